package io.ecsinput.jme;

import com.jme3.math.Vector2f;
import com.jme3.system.JmeContext;
import com.jme3.system.lwjgl.LwjglWindow;
import com.jme3.system.lwjgl.WindowSizeListener;
import io.ecsinput.device.Key;
import io.ecsinput.jme.FrameEvents.Marker;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWCursorEnterCallback;

/** Works with GLFW directly, and follows it from window to window. This class is loaded only on LWJGL3. */
final class GlfwBackend extends Backend {
    private final LwjglWindow window;
    private final FrameEvents events;
    private final GlfwKeyboard keyboard;
    private final GlfwUnplugs unplugs = new GlfwUnplugs();
    private final GlfwHook<GLFWCursorEnterCallback> crossings;
    private final WindowSizeListener resizes;
    private final @Nullable InputMethod inputMethod;
    private long windowMark;
    private boolean replaced;
    private boolean hovered;
    private boolean confined;

    /** Whether raw motion has been switched on here for the present window. */
    private boolean rawMotion;

    private GlfwBackend(LwjglWindow window, FrameEvents events, Predicate<Key> isTaken) {
        this.window = window;
        this.events = events;
        keyboard = new GlfwKeyboard(window::getWindowHandle, () -> addMarker(Marker.Kind.NEXT_KEY_TYPES), isTaken);
        crossings = new GlfwHook<>(
                GLFWCursorEnterCallback.create(this::crossed),
                callback -> GLFW.glfwSetCursorEnterCallback(window.getWindowHandle(), callback));
        resizes = (width, height) -> addMarker(Marker.Kind.RESIZED);
        window.registerWindowSizeListener(resizes);
        inputMethod = inputMethodOf(window);
        startFrame();
        replaced = false;
    }

    static Backend create(JmeContext context, FrameEvents events, Predicate<Key> isTaken) {
        return new GlfwBackend((LwjglWindow) context, events, isTaken);
    }

    /**
     * Only Windows has a switch that is safe to use. GLFW's does nothing on X11 and Wayland, and on macOS it changes the
     * keyboard layout of the whole desktop.
     */
    private static @Nullable InputMethod inputMethodOf(LwjglWindow window) {
        if (GLFW.glfwGetPlatform() != GLFW.GLFW_PLATFORM_WIN32) {
            return null;
        }
        try {
            int mode = GLFW.class.getField("GLFW_IME").getInt(null);
            return new InputMethod(
                    () -> GLFW.glfwGetInputMode(window.getWindowHandle(), mode) == GLFW.GLFW_TRUE,
                    on -> GLFW.glfwSetInputMode(window.getWindowHandle(), mode, on ? GLFW.GLFW_TRUE : GLFW.GLFW_FALSE));
        } catch (ReflectiveOperationException olderLwjgl) {
            return null;
        }
    }

    private void crossed(long handle, boolean entered) {
        hovered = entered;
        if (entered && !crossings.isRemoved()) {
            addMarker(Marker.Kind.CURSOR_ENTERED);
        }
        GLFWCursorEnterCallback next = crossings.next();
        if (next != null) {
            next.invoke(handle, entered);
        }
    }

    private void addMarker(Marker.Kind kind) {
        events.add(new Marker(kind, window.getKeyInput().getInputTimeNanos()));
    }

    @Override
    PadLayout padLayout() {
        return new GlfwPadLayout();
    }

    @Override
    int wholeCharacter(int unit) {
        return keyboard.wholeCharacter(unit);
    }

    @Override
    boolean windowWasReplaced() {
        boolean result = replaced;
        replaced = false;
        return result;
    }

    /** Looks for a new window, because jME does not announce that {@code restart()} has made one. */
    @Override
    void startFrame() {
        long previous = windowMark;
        windowMark = markWindow();
        if (windowMark != previous && hasWindow()) {
            replaced = true;
            rawMotion = false;
            hovered = GLFW.glfwGetWindowAttrib(window.getWindowHandle(), GLFW.GLFW_HOVERED) == GLFW.GLFW_TRUE;
            keyboard.install();
            crossings.install();
        }
    }

    /** A new window often gets the old one's address, so each is told apart by a mark in its user pointer. */
    private long markWindow() {
        long handle = window.getWindowHandle();
        if (handle != 0 && GLFW.glfwGetWindowUserPointer(handle) == 0) {
            GLFW.glfwSetWindowUserPointer(handle, GLFW.glfwGetTimerValue());
        }
        return handle == 0 ? 0 : GLFW.glfwGetWindowUserPointer(handle);
    }

    private boolean hasWindow() {
        return window.getWindowHandle() != 0;
    }

    @Override
    void reportUnplugs() {
        unplugs.report();
    }

    @Override
    void endInput() {
        keyboard.endInput();
    }

    /** GLFW applies the mode only while the cursor is grabbed. */
    @Override
    void setRawMotion(boolean raw) {
        if (raw != rawMotion && hasWindow() && GLFW.glfwRawMouseMotionSupported()) {
            GLFW.glfwSetInputMode(
                    window.getWindowHandle(), GLFW.GLFW_RAW_MOUSE_MOTION, raw ? GLFW.GLFW_TRUE : GLFW.GLFW_FALSE);
        }
        rawMotion = raw;
    }

    /** Compares with GLFW's mode each time, because a new window or the end of a grab resets it. */
    @Override
    void setConfined(boolean requested) {
        // On macOS, GLFW would hide the cursor and still let it leave.
        if (requested && GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_COCOA) {
            return;
        }
        long handle = window.getWindowHandle();
        int from = requested ? GLFW.GLFW_CURSOR_NORMAL : GLFW.GLFW_CURSOR_CAPTURED;
        if ((requested || confined) && hasWindow() && GLFW.glfwGetInputMode(handle, GLFW.GLFW_CURSOR) == from) {
            GlfwErrors.ignoring(() -> {
                GLFW.glfwSetInputMode(
                        handle, GLFW.GLFW_CURSOR, requested ? GLFW.GLFW_CURSOR_CAPTURED : GLFW.GLFW_CURSOR_NORMAL);
                return null;
            });
        }
        confined = requested;
    }

    @Override
    boolean hasCursor() {
        return hovered;
    }

    /** Converts as jME does, to the framebuffer's pixels from the bottom left. */
    @Override
    void locateCursor(Vector2f position) {
        double[] x = {0};
        double[] y = {0};
        GLFW.glfwGetCursorPos(window.getWindowHandle(), x, y);
        window.getWindowContentScale(position);
        double fromBottom = window.getSettings().getWindowHeight() - y[0];
        position.set((int) Math.round(x[0] * position.x), (int) Math.round(fromBottom * position.y));
    }

    @Override
    void setTextReceiver(@Nullable Object textReceiver) {
        if (hasWindow()) {
            keyboard.setTextReceiver(textReceiver);
            if (inputMethod != null) {
                inputMethod.follow(textReceiver != null);
            }
        }
    }

    @Override
    void close() {
        window.removeWindowSizeListener(resizes);
        unplugs.close();
        if (hasWindow()) {
            setRawMotion(false);
            setConfined(false);
            keyboard.close();
            crossings.remove();
            if (inputMethod != null) {
                inputMethod.follow(true);
            }
        }
    }
}
