package io.ecsinput.device;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.testing.TestInput;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeviceEventTest {
    private final TestInput input = TestInput.with();
    private final Devices devices = input.devices();
    private final List<Object> seen = new ArrayList<>();

    @Test
    void eventsCarryWhatWasReported() {
        input.bus().subscribe(ConnectionEvent.class, event -> seen.add(event.isConnected()));
        input.bus().subscribe(FocusEvent.class, event -> seen.add(event.isFocused()));
        input.bus().subscribe(MessageEvent.class, event -> seen.add(event.text()));
        input.bus().subscribe(MouseMotionEvent.class, event -> seen.add(List.of(event.x(), event.y())));

        input.unplug(input.plugIn("Pad")).focus(false).focus(true).moveMouseTo(3, 4);
        devices.message("clicked");
        input.frame();

        assertThat(seen).containsExactly(true, false, false, true, List.of(3f, 4f), "clicked");
    }

    @Test
    void aResetKeepsTheEventsThatEndSomethingOrChangeAState() {
        Device pad = input.plugIn("Pad");
        input.bus()
                .subscribe(DeviceEvent.class, event -> seen.add(event.toString()))
                .includingConsumed();
        input.move(pad, Pad.LEFT_STICK, 0.25f, 0)
                .move(pad, Pad.RIGHT_STICK, 0, 0.25f)
                .frame();
        seen.clear();
        input.plugIn("Other");
        input.tap(Key.A)
                .scroll(0.5f)
                .characters("a")
                .move(pad, Pad.LEFT_STICK, 0, 0)
                .focus(false);
        devices.setBlock(Block.KEYS);

        input.bus().reset();
        input.frame();

        assertThat(seen)
                .containsExactly(
                        "pad 1 (Other) connected",
                        "pad.leftStick 0.0 0.0",
                        "interrupted: FOCUS_LOST",
                        "pad.rightStick 0.0 0.0",
                        "focus lost",
                        "blocked outside: KEYS");
    }

    @Test
    void theListOfDevicesAndOfWhatIsDownFollowsTheReports() {
        assertThat(devices.connected()).containsExactly(Device.KEYBOARD, Device.MOUSE);
        Device pad = input.plugIn("Pad");
        devices.press(pad, Pad.SOUTH);
        assertThat(devices.connected()).contains(pad);
        assertThat(devices.isDown(pad, Pad.SOUTH)).isTrue();

        devices.disconnect(pad);

        assertThat(devices.connected()).doesNotContain(pad);
        assertThat(devices.isDown(pad, Pad.SOUTH)).isFalse();
    }

    @Test
    void partOfANotchIsForgottenWithTheFocus() {
        input.inputs().subscribe(Mouse.WHEEL_UP, event -> seen.add(event.phase()));

        input.scroll(0.75f).focus(false).focus(true).scroll(0.75f).frame();
        assertThat(seen).isEmpty();

        input.scroll(0.25f).frame();
        assertThat(seen).containsExactly(Phase.PRESSED, Phase.RELEASED);
    }

    @Test
    void theControlsIndexesFillATable() {
        assertThat(Stream.concat(Control.all().stream(), Stream.of(Unbound.BUTTON))
                        .map(Control::index)
                        .sorted())
                .containsExactlyElementsOf(
                        IntStream.range(0, Control.all().size() + 1).boxed().toList());
    }
}
