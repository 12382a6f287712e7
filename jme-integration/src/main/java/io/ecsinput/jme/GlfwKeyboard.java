package io.ecsinput.jme;

import com.jme3.input.lwjgl.GlfwKeyMap;
import io.ecsinput.device.Key;
import java.util.ArrayDeque;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWCharCallback;
import org.lwjgl.glfw.GLFWKeyCallback;
import org.lwjgl.glfw.GLFWNativeX11;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.linux.X11;
import org.lwjgl.system.linux.XEvent;

/**
 * Hears GLFW's keys and characters before jME does. jME drops their modifiers, and cuts characters to 16 bits. What is
 * repaired here is right for GUIs too.
 */
final class GlfwKeyboard {
    private static final int COMMAND_MODIFIERS = GLFW.GLFW_MOD_CONTROL | GLFW.GLFW_MOD_ALT | GLFW.GLFW_MOD_SUPER;
    private static final int X11_KEY_PRESS = 2;

    /** X11's lowest key code, which belongs to no key. */
    private static final int X11_NO_KEY = 8;

    private final LongSupplier window;
    private final Runnable beforeTypingKey;
    private final Predicate<Key> isTaken;
    private final GlfwHook<GLFWKeyCallback> keys;
    private final GlfwHook<GLFWCharCallback> characters;
    private final DeadKey deadKey = new DeadKey();
    private final boolean isX11 = GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_X11;

    /** The characters beyond U+FFFF that jME has yet to report. */
    private final ArrayDeque<Integer> wide = new ArrayDeque<>();

    GlfwKeyboard(LongSupplier window, Runnable beforeTypingKey, Predicate<Key> isTaken) {
        this.window = window;
        this.beforeTypingKey = beforeTypingKey;
        this.isTaken = isTaken;
        keys = new GlfwHook<>(
                GLFWKeyCallback.create(this::key), callback -> GLFW.glfwSetKeyCallback(window.getAsLong(), callback));
        characters = new GlfwHook<>(
                GLFWCharCallback.create(this::character),
                callback -> GLFW.glfwSetCharCallback(window.getAsLong(), callback));
    }

    /** Call it once for each window. */
    void install() {
        GLFW.glfwSetInputMode(window.getAsLong(), GLFW.GLFW_LOCK_KEY_MODS, GLFW.GLFW_TRUE);
        keys.install();
        characters.install();
    }

    private void key(long handle, int key, int scancode, int action, int modifiers) {
        int replacement = keys.isRemoved() ? 0 : inspect(key, scancode, action, modifiers);
        GLFWKeyCallback next = keys.next();
        if (next != null) {
            next.invoke(handle, key, scancode, action, modifiers);
        }
        if (replacement != 0) {
            type(handle, replacement);
        }
    }

    /** Returns the character that the key must type in place of the system's, or 0. */
    private int inspect(int key, int scancode, int action, int modifiers) {
        if (isX11 && scancode == X11_NO_KEY) {
            deadKey.forgotten();
        }
        deadKey.otherKey();
        if (action == GLFW.GLFW_RELEASE || key == GLFW.GLFW_KEY_UNKNOWN || key >= GLFW.GLFW_KEY_LEFT_SHIFT) {
            return 0;
        }
        boolean altGr = isAltGr(modifiers);
        if (action == GLFW.GLFW_PRESS && (altGr || isKeypadDigit(key, modifiers))) {
            beforeTypingKey.run();
        }
        if (key >= GLFW.GLFW_KEY_ESCAPE || (!altGr && (modifiers & COMMAND_MODIFIERS) != 0)) {
            return 0;
        }
        String label = key == GLFW.GLFW_KEY_SPACE ? " " : GlfwErrors.ignoring(() -> GLFW.glfwGetKeyName(key, 0));
        Key known = JmeControls.keyOrNull(GlfwKeyMap.toJmeKeyCode(key));
        return deadKey.keyDown(
                label == null || label.isEmpty() ? null : label,
                label == null || label.isEmpty() || altGr ? 0 : withCase(label.codePointAt(0), modifiers),
                action == GLFW.GLFW_REPEAT,
                known != null && isTaken.test(known));
    }

    /** On Linux, AltGr does not count as the Alt modifier. On Windows it counts as Ctrl too, though no Ctrl is down. */
    private boolean isAltGr(int modifiers) {
        boolean ctrlKey = isDown(GLFW.GLFW_KEY_LEFT_CONTROL) || isDown(GLFW.GLFW_KEY_RIGHT_CONTROL);
        return isDown(GLFW.GLFW_KEY_RIGHT_ALT)
                && !ctrlKey
                && ((modifiers & GLFW.GLFW_MOD_ALT) == 0 || (modifiers & GLFW.GLFW_MOD_CONTROL) != 0);
    }

    private boolean isDown(int key) {
        return GLFW.glfwGetKey(window.getAsLong(), key) == GLFW.GLFW_PRESS;
    }

    /** Shift turns Num Lock's digits back into arrows. */
    private static boolean isKeypadDigit(int key, int modifiers) {
        return key >= GLFW.GLFW_KEY_KP_0
                && key <= GLFW.GLFW_KEY_KP_DECIMAL
                && (modifiers & (GLFW.GLFW_MOD_NUM_LOCK | GLFW.GLFW_MOD_SHIFT)) == GLFW.GLFW_MOD_NUM_LOCK;
    }

    /** Returns what a key with this label types, or 0 if Shift makes it a symbol that only the system knows. */
    private static int withCase(int label, int modifiers) {
        boolean shift = (modifiers & GLFW.GLFW_MOD_SHIFT) != 0;
        boolean capsLock = (modifiers & GLFW.GLFW_MOD_CAPS_LOCK) != 0;
        if (Character.toUpperCase(label) == Character.toLowerCase(label)) {
            return shift && label != ' ' ? 0 : label;
        }
        return shift != capsLock ? Character.toUpperCase(label) : Character.toLowerCase(label);
    }

    private void character(long handle, int codePoint) {
        if (characters.isRemoved() || deadKey.accepts(codePoint)) {
            type(handle, codePoint);
        }
    }

    private void type(long handle, int codePoint) {
        if (Character.isSupplementaryCodePoint(codePoint) && !characters.isRemoved()) {
            wide.addLast(codePoint);
        }
        GLFWCharCallback next = characters.next();
        if (next != null) {
            next.invoke(handle, codePoint);
        }
    }

    int wholeCharacter(int unit) {
        Integer next = wide.peekFirst();
        return next != null && (char) next.intValue() == unit ? wide.removeFirst() : unit;
    }

    void endInput() {
        wide.clear();
    }

    void setTextReceiver(@Nullable Object textReceiver) {
        if (deadKey.follow(textReceiver) && isX11) {
            cancelAccent();
        }
    }

    /** X11 drops a pending accent when a key follows that it cannot combine with. So this window sends itself one. */
    private void cancelAccent() {
        long display = GLFWNativeX11.glfwGetX11Display();
        long target = GLFWNativeX11.glfwGetX11Window(window.getAsLong());
        try (MemoryStack stack = MemoryStack.stackPush()) {
            XEvent event = XEvent.calloc(stack);
            event.xkey().type(X11_KEY_PRESS).display(display).window(target).keycode(X11_NO_KEY);
            X11.XSendEvent(display, target, false, 0, event);
        }
    }

    void close() {
        keys.remove();
        characters.remove();
    }
}
