package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Device;
import io.ecsinput.device.Pad;
import io.ecsinput.testing.TestInput;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StrongerDirectionTest {
    private static final ButtonAction DOWN = Action.button("down");
    private static final ButtonAction RIGHT = Action.button("right");
    private static final InputContext LIST = InputContext.named("list")
            .bind(DOWN, Gestures.repeat(), Pad.LEFT_STICK_DOWN)
            .bind(RIGHT, Gestures.repeat(), Pad.LEFT_STICK_RIGHT);

    /** Holds the stick at each angle from straight down toward the right, and then lets it go. */
    private static List<String> presses(InputContext context, int... degrees) {
        return ThreeWays.presses(60, context, input -> {
            Device pad = input.plugIn("Pad");
            IntStream.of(degrees).forEach(angle -> push(input, pad, angle));
            input.move(pad, Pad.LEFT_STICK, 0, 0).frame();
        });
    }

    private static void push(TestInput input, Device pad, int degrees) {
        double angle = Math.toRadians(degrees);
        input.move(pad, Pad.LEFT_STICK, (float) Math.sin(angle), (float) -Math.cos(angle))
                .frame();
    }

    @Test
    void aSlantedStickCountsAsItsStrongerDirection() {
        assertThat(presses(LIST, 35)).containsExactly("down");
        assertThat(presses(LIST, 55)).containsExactly("right");
    }

    @Test
    void itDoesNotFlickerAtTheDiagonalButFollowsARealTurn() {
        assertThat(presses(LIST, 44, 47, 43, 49, 41)).containsExactly("down");
        assertThat(presses(LIST, 0, 40, 56, 45, 34)).containsExactly("down", "right", "down");
        assertThat(presses(LIST, 40, 90)).containsExactly("down", "right");
    }

    @Test
    void plainPressesKeepTheirDiagonals() {
        InputContext plain =
                InputContext.named("plain").bind(DOWN, Pad.LEFT_STICK_DOWN).bind(RIGHT, Pad.LEFT_STICK_RIGHT);

        assertThat(presses(plain, 35)).containsExactly("down", "right");
    }

    @Test
    void theWeakerDirectionNeedsANewPressAfterAModalContext() {
        TestInput input = TestInput.with();
        input.inputs().add(LIST);
        Device pad = input.plugIn("Pad");
        push(input, pad, 40);
        ActiveContext dialog = input.inputs().push(InputContext.named("dialog").modal());
        input.frame();
        dialog.close();
        push(input, pad, 56);
        push(input, pad, 90);

        assertThat(input.actions()).containsExactly("list.down PRESSED", "list.down CANCELLED BLOCKED");
    }
}
