package io.ecsinput.jme;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Callback;

/** Puts a callback in front of the one that jME or the game has set, since GLFW keeps only one of each kind. */
final class GlfwHook<C extends Callback> {
    private final C callback;
    private final UnaryOperator<@Nullable C> swap;
    private @Nullable C next;
    private boolean removed;

    /** Takes the callback, and a function that sets a callback in GLFW and returns the previous one. */
    GlfwHook(C callback, UnaryOperator<@Nullable C> swap) {
        this.callback = callback;
        this.swap = swap;
    }

    /** Call it once for each window. */
    void install() {
        next = swap.apply(callback);
    }

    /** Returns the callback that this one displaced, to which it must forward. */
    @Nullable
    C next() {
        return next;
    }

    /** Returns whether the callback must do nothing but forward. */
    boolean isRemoved() {
        return removed;
    }

    void remove() {
        removed = true;
        C current = swap.apply(next);
        if (current != null && current.address() == callback.address()) {
            callback.free();
        } else {
            // Somebody has put another callback in front, which may forward to this one. So this one has to stay.
            var _ = swap.apply(current);
        }
    }
}
