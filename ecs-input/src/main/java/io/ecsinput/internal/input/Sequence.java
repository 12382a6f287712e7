package io.ecsinput.internal.input;

import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gesture;
import io.ecsinput.action.GestureState;
import io.ecsinput.internal.util.Checks;
import java.time.Duration;
import java.util.List;

/**
 * Actions pressed in order. Bit n of the count says that the latest presses match the first n + 1 steps, so a false
 * start such as up, up, up, down still ends in "up, up, down".
 *
 * @param isStrict whether it is told of the context's other button actions as well, which then break it
 */
public record Sequence(Duration longestGap, List<ButtonAction> watches, boolean isStrict) implements Gesture {
    public Sequence {
        Checks.positive(longestGap, "The gap between a sequence's steps");
        watches.forEach(step -> Checks.present(step, "A step of the sequence"));
        watches = List.copyOf(watches);
        if (watches.size() < 2 || watches.size() >= Integer.SIZE) {
            throw new IllegalArgumentException("A sequence cannot have " + watches.size() + " steps. Use 2 to 31.");
        }
    }

    @Override
    public void update(GestureState state) {
        if (state.step() == GestureState.Step.WATCHED) {
            int fitting = 0;
            for (int i = 0; i < watches.size(); i++) {
                fitting |= watches.get(i).equals(state.watched()) ? 1 << i : 0;
            }
            state.setCount(((state.count() << 1) | 1) & fitting);
            if (state.count() >> (watches.size() - 1) != 0) {
                state.setCount(0);
                state.pulse();
            }
        } else if (state.step() == GestureState.Step.TICK && state.hasElapsed(longestGap)) {
            state.setCount(0);
        }
    }
}
