package io.ecsinput.rebind;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.Action;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Processors;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChangeTest extends Screen {
    @Test
    void rebindingAHeldActionCancelsIt() {
        input.press(Key.SPACE).frame().actions();
        bind(slot(STOP, 0), Key.C);

        assertThat(input.frame().actions()).singleElement().asString().endsWith("REBOUND");
        assertThat(input.release(Key.SPACE).frame().actions()).isEmpty();
        assertThat(input.press(Key.C).frame().actions())
                .singleElement()
                .asString()
                .contains("PRESSED");
    }

    @Test
    void aBindingKeepsItsGestureAndCondition() {
        bind(slot(REST, 1), Key.K);
        bind(rebinding.newSlot(EXPLORE, TALK), Pad.NORTH);

        assertThat(rebinding.bindings(EXPLORE, REST).get(1))
                .isEqualTo(Bindings.button(Key.K).with(Gestures.toggle()));
        assertThat(rebinding.bindings(EXPLORE, TALK).get(1).condition())
                .isSameAs(EXPLORE.bindings(TALK).get(0).condition());
    }

    @Test
    void aStickDoesNotInheritTheMousesProcessors() {
        bind(slot(LOOK, 0), Pad.LEFT_STICK);

        assertThat(rebinding.bindings(EXPLORE, LOOK).get(0))
                .isEqualTo(Bindings.vector(Pad.LEFT_STICK).with(Processors.curve(2)));
    }

    @Test
    void sensitivityAndInversionFollowTheGamesProcessors() {
        rebinding.tune(slot(LOOK, 0), look -> look.sensitivity(3).inverted(false, true));
        input.moveMouse(10, 10).frame();

        assertThat(inputs.state(LOOK).x()).isEqualTo(15);
        assertThat(inputs.state(LOOK).y()).isEqualTo(-15);
    }

    @Test
    void aHoldTimeCanBeChanged() {
        rebinding.setHoldTime(slot(REST, 0), ofSeconds(1));

        assertThat(input.press(Key.R).advance(ofMillis(900)).actions()).isEmpty();
        assertThat(input.advance(ofMillis(200)).actions())
                .singleElement()
                .asString()
                .contains("rest");
    }

    @Test
    void resetsOneActionOrAllForEachPlayerSeparately() {
        Rebinding second = Rebinding.of(input.world(), 1);
        second.propose(slot(STOP, 0), Key.J).keepBoth();
        rebinding.propose(slot(STOP, 0), Key.I).swap();

        rebinding.reset(EXPLORE, STOP);
        assertThat(rebinding.isDefault(EXPLORE, STOP)).isTrue();
        assertThat(labels(INVENTORY)).containsExactly("Space");

        rebinding.resetAll();
        assertThat(labels(INVENTORY)).containsExactly("I");
        assertThat(second.label(slot(STOP, 0))).isEqualTo("J");
    }

    @Test
    void restoringWhatIsInForceCancelsNothing() {
        inputs.player(0).rebind(EXPLORE, STOP, List.of(Bindings.button(Key.K).when(() -> true)));
        input.press(Key.K, Key.W, Key.ESCAPE).frame().actions();
        rebinding.restore(rebinding.snapshot() + "unknown = \"K\"\n");

        assertThat(input.frame().actions()).isEmpty();
    }

    @Test
    void aSnapshotOutlivesAChangeOfDefaults() {
        InputContext updated = InputContext.named("explore").bind(INVENTORY, Key.TAB);
        Rebinding next = restarted(updated);
        next.restore(rebinding.snapshot());

        assertThat(next.prompt(updated, INVENTORY)).isEqualTo("I");
    }

    @Test
    void mistakesInCallsNameTheirCause() {
        assertThatThrownBy(() -> slot(Action.button("fly"), 0)).hasMessageContaining("no explore.fly");
        assertThatThrownBy(() -> new BindingSlot(EXPLORE, STOP, 0, Part.UP)).hasMessageContaining("no slot 0 UP");
        assertThatThrownBy(() -> bind(slot(STOP, 0), Pad.LEFT_STICK)).hasMessageContaining("cannot hold Left Stick");
        assertThatThrownBy(() -> rebinding.tune(slot(STOP, 0), same -> same)).hasMessageContaining("no ValueBinding");
        assertThatThrownBy(() -> rebinding.restore("[explore]\nstop = 'Spcae'")).hasMessageContaining("snapshot:2");
    }
}
