package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.Action;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Processors;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.event.Priority;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConflictTest extends Screen {
    private static final ButtonAction HONK = Action.button("honk");

    private static InputContext car() {
        return InputContext.named("car").bind(HONK, Key.H, Pad.LEFT_STICK_UP);
    }

    private List<Conflict.Kind> kinds(BindingSlot slot, ButtonGroup... chord) {
        return rebinding.proposeChord(slot, chord).conflicts().stream()
                .map(Conflict::kind)
                .toList();
    }

    @Test
    void aProposalChangesNothing() {
        assertThat(rebinding.propose(slot(STOP, 0), Key.I).conflicts())
                .containsExactly(new Conflict(slot(INVENTORY, 0), Conflict.Kind.SAME_CONTEXT, false));
        assertThat(labels(STOP)).startsWith("Space");
        assertThat(kinds(slot(STOP, 0), Key.SPACE)).isEmpty();
    }

    @Test
    void replacingEmptiesTheOtherSlotAndKeepingBothDoesNot() {
        rebinding.propose(slot(STOP, 0), Key.Q).replace();
        rebinding.propose(slot(TALK, 0), Key.I).keepBoth();

        assertThat(labels(STOP)).containsExactly("Q", "Pad East");
        assertThat(labels(POTION)).containsExactly("1");
        assertThat(labels(TALK)).isEqualTo(labels(INVENTORY)).containsExactly("I");
    }

    @Test
    void aCompositeThatLosesAKeyKeepsItsOtherDirections() {
        rebinding.propose(slot(STOP, 0), Key.A).replace();
        input.press(Key.A, Key.D).frame();

        assertThat(labels(MOVE)).startsWith("W/(none)/S/D");
        assertThat(inputs.state(MOVE).x()).isEqualTo(1);

        Stream.of(Part.UP, Part.DOWN, Part.RIGHT).forEach(part -> rebinding.clear(move(part)));
        assertThat(labels(MOVE)).containsExactly("Left Stick");
    }

    @Test
    void partsOfOneCompositeCanSwap() {
        rebinding.propose(move(Part.UP), Key.S).swap();

        assertThat(labels(MOVE)).startsWith("S/A/W/D");
    }

    @Test
    void swappedSticksKeepTheirActionsProcessors() {
        rebinding.propose(slot(MOVE, 1), Pad.RIGHT_STICK).swap();

        assertThat(rebinding.bindings(EXPLORE, LOOK).get(1))
                .isEqualTo(Bindings.vector(Pad.LEFT_STICK).with(Processors.curve(2)));
    }

    @Test
    void aSwapNeedsAnOldControlThatFitsTheOtherSlot() {
        rebinding.proposeChord(slot(STOP, 0), Modifier.CTRL, Key.K).keepBoth();
        Proposal chordForAPart = rebinding.propose(slot(STOP, 0), Key.W);

        assertThat(rebinding.propose(rebinding.newSlot(EXPLORE, STOP), Key.I).canSwap())
                .isFalse();
        assertThatThrownBy(chordForAPart::swap).hasMessageContaining("canSwap()");
        assertThat(labels(STOP)).startsWith("Ctrl+K");
    }

    @Test
    void aSwapStartsNoConflictInAnotherContext() {
        inputs.declare(car().bind(Action.button("brake"), Key.SPACE));

        assertThat(rebinding.propose(slot(STOP, 0), Key.H).canSwap()).isFalse();
        assertThat(rebinding.propose(slot(INVENTORY, 0), Key.H).canSwap()).isTrue();
    }

    @Test
    void aSwapDoesNotPutSlotsThatWereApartOnOneControl() {
        InputContext editor = InputContext.named("editor")
                .bind(HONK, Key.K, Key.L)
                .bind(Action.button("save"), Bindings.chord(Modifier.CTRL, Key.K))
                .bind(Action.button("load"), Key.L);
        inputs.add(editor).priority(-1);

        assertThat(rebinding.propose(slot(STOP, 0), Key.K).canSwap()).isFalse();
        assertThat(rebinding.propose(slot(STOP, 0), Key.L).canSwap()).isTrue();
    }

    @Test
    void aSwapNeedsAnOldControlThatNoThirdSlotIsOn() {
        bind(slot(TALK, 0), Key.SPACE);

        assertThat(rebinding.propose(slot(STOP, 0), Key.I).canSwap()).isFalse();
    }

    @Test
    void aSwapThatWouldLeaveTheConflictIsNotOffered() {
        inputs.add(car()).priority(-1);
        bind(slot(TALK, 0), Key.I);
        rebinding.proposeChord(slot(STOP, 0), Modifier.CTRL, Key.H).keepBoth();

        assertThat(rebinding.propose(slot(TALK, 0), Key.I).canSwap()).isFalse();
        assertThat(rebinding.propose(slot(STOP, 0), Key.H).canSwap()).isFalse();
    }

    @Test
    void aLongerChordConflictsOnlyWithAContextAbove() {
        inputs.push(car());

        assertThat(kinds(slot(STOP, 0), Modifier.CTRL, Key.I)).isEmpty();
        assertThat(kinds(slot(STOP, 0), Modifier.CTRL, Key.H)).containsExactly(Conflict.Kind.HIDDEN_BY_OTHER);
    }

    @Test
    void aDirectionConflictsWithItsStick() {
        inputs.push(car());

        assertThat(kinds(slot(STOP, 1), Pad.LEFT_STICK_DOWN))
                .containsExactly(Conflict.Kind.SAME_CONTEXT, Conflict.Kind.HIDDEN_BY_OTHER);
        assertThat(kinds(slot(STOP, 0), Mouse.WHEEL_UP)).containsExactly(Conflict.Kind.SAME_CONTEXT);
    }

    @Test
    void findsConflictsWithLowerAndClosedContexts() {
        InputContext car = car();
        inputs.declare(car);
        assertThat(kinds(slot(STOP, 0), Key.H)).containsExactly(Conflict.Kind.EITHER_ORDER);

        inputs.add(car).priority(-1);
        assertThat(kinds(slot(STOP, 0), Key.H)).containsExactly(Conflict.Kind.HIDES_OTHER);

        rebinding.neverTogether(car, EXPLORE);
        assertThat(kinds(slot(STOP, 0), Key.H)).isEmpty();
    }

    @Test
    void aMenuConflictsOnlyWithWhatStaysAboveIt() {
        InputContext menu = InputContext.named("menu").modal().bind(HONK, Key.ENTER);
        inputs.declare(menu, car().passThrough());
        inputs.add(InputContext.named("console").bind(TALK, Key.GRAVE)).priority(Priority.ABOVE_SCREENS);

        assertThat(kinds(slot(STOP, 0), Key.ENTER)).isEmpty();
        assertThat(kinds(slot(STOP, 0), Key.H)).isEmpty();
        assertThat(kinds(new BindingSlot(menu, HONK, 0), Key.GRAVE)).containsExactly(Conflict.Kind.HIDDEN_BY_OTHER);
    }

    @Test
    void overlapsThatTheGameIntendsAreNotReported() {
        InputContext car = InputContext.named("car").bind(HONK, Key.SPACE).bind(INVENTORY, Key.B);
        inputs.declare(car);
        bind(new BindingSlot(car, HONK, 0), Key.K);

        assertThat(kinds(slot(STOP, 0), Key.K)).isEmpty();
        assertThat(kinds(slot(INVENTORY, 0), Key.B)).isEmpty();
    }

    @Test
    void aLockedBindingCannotBeChangedOrTaken() {
        Proposal proposal = rebinding.propose(slot(STOP, 0), Key.ESCAPE);

        assertThat(proposal.conflicts()).map(Conflict::isLocked).containsExactly(true);
        assertThat(proposal.canSwap()).isFalse();
        assertThatThrownBy(proposal::replace).hasMessageContaining("canReplace()");
        assertThatThrownBy(() -> rebinding.clear(slot(PAUSE, 0))).hasMessageContaining("explore.pause[0] is locked");
        assertThatThrownBy(() -> rebinding.capture(slot(PAUSE, 0), Proposal::swap))
                .hasMessageContaining("locked");
        assertThat(rebinding.isLocked(slot(PAUSE, 1))).isFalse();
        assertThatThrownBy(() -> rebinding.setGesture(slot(PAUSE, 1), Gestures.toggle()))
                .hasMessageContaining("locked");
    }
}
