package io.ecsinput.action;

import io.ecsinput.action.GestureState.Step;
import io.ecsinput.internal.util.Checks;
import io.ecsinput.internal.util.Durations;
import java.time.Duration;

/** A press that repeats on the input clock. The count is the repeats so far. */
record Repeat(Duration delay, Duration interval) implements Gesture {
    /** After a long stall, the repeats beyond this many are skipped. */
    private static final int MAX_PER_PASS = 100;

    Repeat {
        Durations.nanosOf(delay, "A repeat's delay");
        Checks.positive(interval, "A repeat's interval");
    }

    @Override
    public void update(GestureState state) {
        if (state.step() == Step.DOWN) {
            state.press();
        } else if (state.step() == Step.UP) {
            state.setCount(0);
            state.release();
        } else if (state.hasElapsed(delay)) {
            long due = 1 + (state.elapsedNanos() + Durations.TOLERANCE_NANOS - delay.toNanos()) / interval.toNanos();
            for (long i = Math.max(state.count(), due - MAX_PER_PASS); i < due; i++) {
                state.repeat();
            }
            state.setCount((int) Math.min(due, Integer.MAX_VALUE));
        }
    }
}
