package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.action.Bindings;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Control;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.internal.binding.Chord;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ListingTest extends Screen {
    @Test
    void listsDeclaredContextsButNotACapture() {
        InputContext menu = InputContext.named("menu").bind(STOP, Key.ENTER);
        inputs.declare(menu);
        rebinding.capture(slot(STOP, 0), Proposal::keepBoth);

        assertThat(rebinding.contexts()).containsExactly(EXPLORE, menu);
    }

    @Test
    void aCompositeHasASlotForEachPartAndASequenceHasNone() {
        assertThat(rebinding.slots(EXPLORE, MOVE))
                .map(rebinding::label)
                .containsExactly("W", "S", "A", "D", "Left Stick");
        assertThat(labels(MOVE)).containsExactly("W/A/S/D", "Left Stick");
        assertThat(rebinding.slots(EXPLORE, COMBO)).isEmpty();
        assertThat(rebinding.label(rebinding.newSlot(EXPLORE, STOP))).isEmpty();
    }

    @Test
    void theWholeDpadHasOneShortLabel() {
        inputs.player(0).rebind(EXPLORE, MOVE, List.of(Bindings.dpad()));

        assertThat(labels(MOVE)).containsExactly("D-pad");
    }

    @Test
    void labelsAreFitForAPrompt() {
        assertThat(rebinding.label(Bindings.chord(Modifier.CTRL, Key.S))).isEqualTo("Ctrl+S");
        assertThat(rebinding.label(Bindings.button(Modifier.SHIFT))).isEqualTo("Shift");
        assertThat(Stream.of(
                                Mouse.LEFT,
                                Mouse.WHEEL_UP,
                                Key.F10,
                                Key.PAGE_UP,
                                Key.NUMPAD_1,
                                Key.COMMA,
                                Pad.SOUTH,
                                Pad.DPAD_UP,
                                Pad.axisPositive(2))
                        .map(rebinding::label))
                .containsExactly(
                        "Left Mouse",
                        "Wheel Up",
                        "F10",
                        "Page Up",
                        "Numpad 1",
                        ",",
                        "Pad South",
                        "D-pad Up",
                        "Pad Axis 2 Positive");
    }

    @Test
    void everyControlIsFoundByItsIdAndByItsLabel() {
        assertThat(Control.all()).allSatisfy(control -> {
            assertThat(ControlNames.find(control.id())).isEqualTo(Chord.of(control));
            assertThat(ControlNames.find(rebinding.label(control))).isEqualTo(Chord.of(control));
        });
    }

    @Test
    void keysAreLabelledByLayoutAndStoredByPosition() {
        input.devices().setKeyNames(Map.of(Key.W, "z", Key.A, "q", Key.MINUS, "ß", Key.NUMPAD_1, "1")::get);

        assertThat(labels(MOVE)).startsWith("Z/Q/S/D");
        assertThat(rebinding.label(Key.MINUS)).isEqualTo("ß");
        assertThat(rebinding.label(Key.NUMPAD_1)).isEqualTo("Numpad 1");
        assertThat(rebinding.snapshot()).contains("up = \"W\"");
    }

    @Test
    void aPromptFollowsTheLastDevice() {
        input.press(input.plugIn("pad"), Pad.NORTH).frame();
        assertThat(rebinding.prompt(EXPLORE, STOP)).isEqualTo("Pad East");
        assertThat(rebinding.prompt(EXPLORE, INVENTORY)).isEqualTo("I");

        input.tap(Mouse.LEFT).frame();
        assertThat(rebinding.prompt(EXPLORE, STOP)).isEqualTo("Space");
    }
}
