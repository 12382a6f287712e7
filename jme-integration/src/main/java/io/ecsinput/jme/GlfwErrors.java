package io.ecsinput.jme;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/**
 * Keeps harmless GLFW errors from jME, which ends the game on any. The name of a dead key raises one on Wayland, and
 * a platform may refuse to confine the cursor.
 */
final class GlfwErrors {
    private GlfwErrors() {}

    static <T> @Nullable T ignoring(Supplier<@Nullable T> call) {
        long errorCallback = GLFW.nglfwSetErrorCallback(0);
        try {
            return call.get();
        } finally {
            GLFW.nglfwGetError(0);
            GLFW.nglfwSetErrorCallback(errorCallback);
        }
    }
}
