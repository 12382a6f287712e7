package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.action.Player;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PadsAndPlayersTest extends Screen {
    private final Device first = input.plugIn("Xbox Controller");
    private final Device second = input.plugIn("PS5 Controller");

    @Test
    void aCaptureTakesTheKindOfDeviceThatItsSlotHas() {
        rebinding.capture(slot(STOP, 1), Proposal::keepBoth);
        input.tap(Key.Z).tap(first, Pad.NORTH).frame();
        rebinding.capture(slot(STOP, 0), Proposal::keepBoth);
        input.tap(first, Pad.WEST).tap(Mouse.RIGHT).frame();

        assertThat(labels(STOP)).containsExactly("Right Mouse", "Y");
    }

    @Test
    void startBacksOutOfACapture() {
        Capture capture = rebinding.capture(slot(STOP, 1), Proposal::keepBoth);
        input.tap(first, Pad.START).frame();

        assertThat(capture.isWaiting()).isFalse();
        assertThat(rebinding.isDefault(EXPLORE, STOP)).isTrue();
    }

    @Test
    void aSwapNeverLeavesAnActionOutOfADevicesReach() {
        assertThat(rebinding.propose(slot(POTION, 0), Pad.EAST).canSwap()).isFalse();
        assertThat(rebinding.propose(slot(STOP, 1), Key.Q).canSwap()).isFalse();

        bind(rebinding.newSlot(EXPLORE, STOP), Pad.WEST);
        assertThat(rebinding.propose(slot(POTION, 0), Pad.EAST).canSwap()).isTrue();
    }

    @Test
    void aKeyThatAChordHoldsIsAConflictEitherWayRound() {
        rebinding.proposeChord(slot(INVENTORY, 0), Modifier.CTRL, Key.S).keepBoth();
        assertThat(rebinding.propose(slot(STOP, 0), Key.LEFT_CTRL).conflicts())
                .containsExactly(new Conflict(slot(INVENTORY, 0), Conflict.Kind.HELD_IN_CHORD, false));

        bind(slot(STOP, 0), Key.LEFT_ALT);
        assertThat(rebinding
                        .proposeChord(slot(INVENTORY, 0), Modifier.ALT, Key.S)
                        .conflicts())
                .containsExactly(new Conflict(slot(STOP, 0), Conflict.Kind.HELD_IN_CHORD, false));
    }

    @Test
    void twoPlayersCaptureSideBySideWhileAThirdPlaysOn() {
        seat(0, first);
        seat(1, second);
        int third = seat(2, Device.KEYBOARD);
        input.press(Key.W).frame();
        Rebinding other = Rebinding.of(input.world(), 1);
        rebinding.capture(slot(STOP, 1), Proposal::keepBoth);
        other.capture(slot(STOP, 1), Proposal::keepBoth);
        input.actions();

        input.tap(Key.SPACE).tap(Key.ESCAPE).frame();
        assertThat(input.actions()).contains("explore.stop PRESSED");
        assertThat(inputs.state(MOVE, third).y()).isEqualTo(1);

        input.tap(second, Pad.WEST).tap(first, Pad.NORTH).frame();
        assertThat(rebinding.label(slot(STOP, 1))).isEqualTo("Y");
        assertThat(other.label(slot(STOP, 1))).isEqualTo("Square");
    }

    @Test
    void padsThatReturnUnderOtherNamesGoToTheHeroesThatLackOne() {
        seat(0, first);
        seat(1, second);
        List<Player> joined = new ArrayList<>();
        inputs.onJoin(Pad.START, joined::add);
        input.frame().unplug(first).unplug(second).frame();

        Device sony = input.plugIn("DualSense Wireless Controller");
        Device wired = input.plugIn("Generic USB pad");
        input.tap(sony, Pad.START).tap(wired, Pad.START).frame();

        assertThat(joined).isEmpty();
        assertThat(inputs.player(0).devices()).containsExactly(wired);
        assertThat(inputs.player(1).devices()).containsExactly(sony);
        input.tap(input.plugIn("Third pad"), Pad.START).frame();
        assertThat(joined).containsExactly(inputs.player(2));
    }

    private int seat(int player, Device device) {
        explore.close();
        return inputs.player(player)
                .assign(device)
                .control(input.world().create(), EXPLORE)
                .entity();
    }
}
