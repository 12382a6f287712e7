package io.ecsinput.internal.binding;

import io.ecsinput.action.Gesture;
import io.ecsinput.action.GestureState;
import io.ecsinput.action.Gestures;
import io.ecsinput.internal.util.Checks;
import io.ecsinput.internal.util.Durations;
import java.time.Duration;

/** A chord whose buttons may go down in any order within a window. */
public record Together(Duration window) implements Gesture {
    public Together {
        Checks.positive(window, "The time within which buttons count as together");
    }

    @Override
    public void update(GestureState state) {
        Gestures.press().update(state);
    }

    @Override
    public String whyNot(float heldSeconds) {
        return "its other buttons did not go down within " + Durations.describe(window);
    }
}
