package io.ecsinput.action;

import io.ecsinput.internal.util.Durations;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What a {@link Gesture} knows and can do. It is valid during {@link Gesture#update} only. */
public interface GestureState {
    /** Why a gesture is called. */
    enum Step {
        /** Its control went down. */
        DOWN,
        /** Its control came up. */
        UP,
        /** An action that it watches was pressed. */
        WATCHED,
        /** The pass's edges are over. Test times here, so that edges come before the timers that expire with them. */
        TICK
    }

    /** Returns why the gesture is called. */
    Step step();

    /** Returns the action that was pressed in a {@link Step#WATCHED} step, and null in the others. */
    @Nullable
    ButtonAction watched();

    /** Returns whether the control is down. */
    boolean isDown();

    /** Returns whether the control is a mouse button, and a free cursor has left the spot where it last went down. */
    boolean hasStrayed();

    /** Returns whether the cursor has moved since the gesture was last called. */
    boolean hasMoved();

    /** Returns the input clock's nanoseconds since the last step that was not a tick. */
    long elapsedNanos();

    /** Returns whether a time has passed since the last step that was not a tick. */
    default boolean hasElapsed(Duration time) {
        return Durations.hasElapsed(elapsedNanos(), time.toNanos());
    }

    /** Returns the gesture's one number of memory, which starts at 0. */
    int count();

    /** Sets the number. Ticks go on for as long as it is not 0. */
    void setCount(int count);

    /** Sets what {@link ButtonState#progress} reads, from 0 to 1. */
    void setProgress(float progress);

    /** Returns whether this gesture holds its action pressed. */
    boolean isPressed();

    /** Presses the action, unless this gesture holds it already. */
    void press();

    /** Repeats the action, if this gesture holds it. */
    void repeat();

    /** Releases the action, if this gesture holds it. */
    void release();

    /** Presses the action and releases it at once. */
    default void pulse() {
        press();
        release();
    }

    /** Forgets that the control is down, so that no {@link Step#UP} follows. */
    void ignorePress();

    /** Returns whether a gesture of more {@link Gesture#presses presses} on the same button may still succeed. */
    boolean isRivalPending();

    /** Makes the other competing gestures on the same button start over, and ignore this press. */
    void excludeRivals();
}
