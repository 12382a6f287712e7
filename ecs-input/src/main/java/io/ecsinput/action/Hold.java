package io.ecsinput.action;

import io.ecsinput.action.GestureState.Step;
import io.ecsinput.internal.util.Checks;
import io.ecsinput.internal.util.Durations;
import java.time.Duration;

/**
 * A long press, as {@link Gestures#hold} makes it.
 *
 * @param time how long the control must be down
 */
public record Hold(Duration time) implements Gesture {
    /** Refuses a time that is not above zero. */
    public Hold {
        Checks.positive(time, "A hold's time");
    }

    @Override
    public void update(GestureState state) {
        if (state.step() == Step.UP) {
            state.setProgress(0);
            state.release();
        } else if (state.step() == Step.TICK && !state.isPressed()) {
            state.setProgress((float) state.elapsedNanos() / time.toNanos());
            if (state.hasElapsed(time)) {
                state.excludeRivals();
                state.press();
            }
        }
    }

    @Override
    public int presses() {
        return 1;
    }

    @Override
    public String whyNot(float heldSeconds) {
        return "released after " + Durations.describe(heldSeconds) + " of a " + Durations.describe(time) + " hold";
    }
}
