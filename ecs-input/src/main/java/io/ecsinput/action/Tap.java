package io.ecsinput.action;

import io.ecsinput.action.GestureState.Step;
import io.ecsinput.internal.util.Checks;
import io.ecsinput.internal.util.Durations;
import java.time.Duration;

/** A short press. The count is the taps that wait for a multi-tap to fail. */
record Tap(Duration longest) implements Gesture {
    Tap {
        Checks.positive(longest, "A tap's time");
    }

    @Override
    public void update(GestureState state) {
        if (state.step() == Step.UP) {
            state.setCount(state.count() + (state.hasStrayed() ? 0 : 1));
        } else if (state.step() == Step.TICK && state.isDown() && (state.hasElapsed(longest) || state.hasStrayed())) {
            state.ignorePress();
        }
        while (state.count() > 0 && !state.isRivalPending()) {
            state.setCount(state.count() - 1);
            state.pulse();
        }
    }

    @Override
    public int presses() {
        return 1;
    }

    @Override
    public String whyNot(float heldSeconds) {
        return "held for longer than a " + Durations.describe(longest) + " tap";
    }
}
