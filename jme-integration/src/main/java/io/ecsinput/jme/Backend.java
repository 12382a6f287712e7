package io.ecsinput.jme;

import com.jme3.app.Application;
import com.jme3.math.Vector2f;
import com.jme3.system.JmeContext;
import io.ecsinput.device.Key;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a window system knows or can do beyond what jME passes on. This base class serves those that add nothing. */
class Backend {
    /**
     * Returns the back end of a context.
     *
     * @param events where it notes what happens between jME's events
     * @param isTaken tells whether a context would take a key
     */
    static Backend of(JmeContext context, FrameEvents events, Predicate<Key> isTaken) {
        return isGlfw(context) ? GlfwBackend.create(context, events, isTaken) : new Backend();
    }

    /** Compares a class's name, because LWJGL3 may be missing from the class path. */
    private static boolean isGlfw(JmeContext context) {
        Object keys = context.getKeyInput();
        return keys != null && keys.getClass().getName().equals("com.jme3.input.lwjgl.GlfwKeyInput");
    }

    /** Returns what the keyboard's layout prints on a key, or null if the back end does not know. */
    static @Nullable String keyName(Application app, Key key) {
        Supplier<@Nullable String> ask = () -> app.getInputManager().getKeyName(JmeControls.code(key));
        try {
            String name = isGlfw(app.getContext()) ? GlfwErrors.ignoring(ask) : ask.get();
            // This is a headless application's answer for every key.
            return "Unknown".equals(name) ? null : name;
        } catch (UnsupportedOperationException inAwtCanvas) {
            return null;
        }
    }

    @Nullable
    PadLayout padLayout() {
        return null;
    }

    /** Returns the whole code point of a character that jME has just reported as 16 bits. */
    int wholeCharacter(int unit) {
        return unit;
    }

    /** Returns whether {@code restart()} has made a new window since the last call. */
    boolean windowWasReplaced() {
        return false;
    }

    /** Called at the start of each turn of the window's loop. */
    void startFrame() {}

    /** Lets jME learn of pads that were unplugged. Called only while jME is not polling them. */
    void reportUnplugs() {}

    /** Called once the world has been given a frame's input. */
    void endInput() {}

    /** Says whether a grabbed cursor should report the mouse's motion without the desktop's acceleration. */
    void setRawMotion(boolean raw) {}

    /** Says whether a visible cursor should be kept in the window. */
    void setConfined(boolean confined) {}

    /** Returns whether the pointer is in the window, or true if the back end cannot tell. */
    boolean hasCursor() {
        return true;
    }

    /** Replaces jME's idea of a visible cursor's position with the real one, if the back end knows that. */
    void locateCursor(Vector2f position) {}

    /** Says what takes text now, as an object that is only compared by identity, or null if nothing does. */
    void setTextReceiver(@Nullable Object textReceiver) {}

    void close() {}
}
