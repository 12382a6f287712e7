package io.ecsinput.action;

import io.ecsinput.action.GestureState.Step;
import io.ecsinput.internal.util.Checks;
import io.ecsinput.internal.util.Durations;
import java.time.Duration;

/** Several quick presses. The count is the presses so far. */
record MultiTap(int presses, Duration longestTap, Duration longestGap) implements Gesture {
    MultiTap {
        if (presses < 2) {
            throw new IllegalArgumentException(
                    "A multi-tap of " + presses + " is impossible. Use 2 or more, or tap().");
        }
        Checks.positive(longestTap, "A tap's time");
        Checks.positive(longestGap, "The gap between taps");
    }

    @Override
    public void update(GestureState state) {
        if (state.step() == Step.DOWN) {
            state.setCount(state.count() + 1);
        }
        if (state.count() >= presses) {
            if (!state.isRivalPending()) {
                state.setCount(0);
                state.excludeRivals();
                state.press();
            }
        } else if (state.hasStrayed()
                || (state.step() == Step.TICK && state.hasElapsed(state.isDown() ? longestTap : longestGap))) {
            state.setCount(0);
        }
        if (!state.isDown()) {
            state.release();
        }
    }

    @Override
    public String whyNot(float heldSeconds) {
        return "it needs " + presses + " taps, with under " + Durations.describe(longestGap) + " between them";
    }
}
