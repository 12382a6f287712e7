package io.ecsinput.jme;

import java.util.ArrayDeque;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWJoystickCallback;

/**
 * Holds back the news that a pad is gone until jME can bear it. GLFW often notices an unplug while jME polls the pads.
 * jME would then rebuild the map that it is iterating, and end the game with a ConcurrentModificationException.
 */
final class GlfwUnplugs {
    private final ArrayDeque<Integer> unreported = new ArrayDeque<>();
    private final GlfwHook<GLFWJoystickCallback> hook =
            new GlfwHook<>(GLFWJoystickCallback.create(this::changed), GLFW::glfwSetJoystickCallback);

    GlfwUnplugs() {
        hook.install();
    }

    private void changed(int id, int event) {
        if (event == GLFW.GLFW_DISCONNECTED && !hook.isRemoved()) {
            unreported.addLast(id);
        } else {
            // A new pad may have taken the id of one that left, so the order must be kept.
            report();
            forward(id, event);
        }
    }

    void report() {
        while (!unreported.isEmpty()) {
            forward(unreported.removeFirst(), GLFW.GLFW_DISCONNECTED);
        }
    }

    private void forward(int id, int event) {
        GLFWJoystickCallback next = hook.next();
        if (next != null) {
            next.invoke(id, event);
        }
    }

    void close() {
        report();
        hook.remove();
    }
}
