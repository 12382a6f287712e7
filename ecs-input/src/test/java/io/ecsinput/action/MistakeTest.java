package io.ecsinput.action;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.device.ButtonSource;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.device.VectorSource;
import io.ecsinput.event.EventSystem;
import io.ecsinput.testing.TestInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class MistakeTest extends Playing {
    private static void assertRefused(ThrowingCallable call, String... words) {
        assertThatThrownBy(call).hasMessageContainingAll(words);
    }

    @Test
    void aNullBindingNamesItsActionAndPlace() {
        assertRefused(() -> game().bind(JUMP, Key.SPACE, null), "Binding 2 of game.jump is null");
        assertRefused(() -> game().bind(MOVE, (VectorSource) null), "Binding 1 of game.move is null");
        assertRefused(() -> game().bind((ButtonAction) null, Key.SPACE), "\"game\"", "action is null");
        assertRefused(() -> Bindings.chord(Key.A, null), "chord is null");
        assertRefused(() -> Bindings.axis(Key.A, null), "control of the binding is null");
        assertRefused(() -> game().bind(JUMP, new ButtonSource() {}), "cannot be bound", "Use Key");
    }

    @Test
    void twoActionsCannotShareANameInAContext() {
        assertRefused(
                () -> game().bind(JUMP, Key.A).bind(Action.axis("jump"), Key.B), "\"game\"", "\"jump\"", "Rename");
        assertRefused(() -> game().bind(JUMP, Key.A).bind(Action.button("jump"), Key.B), "two actions");
        assertThat(game().bind(JUMP, Key.A).bind(JUMP, Key.B).bindings(JUMP)).hasSize(2);
    }

    @Test
    void aDefinitionInUseCannotChange() {
        InputContext game = game();
        inputs.add(game);

        assertRefused(() -> game.bind(JUMP, Key.A), "\"game\" is in use");
        assertRefused(() -> menu().modal().text(), "both MODAL and TEXT");
        assertRefused(() -> InputContext.named(" "), "needs a name");
    }

    @Test
    void impossibleSettingsAreRefusedWhereTheyAreDeclared() {
        assertRefused(() -> Gestures.hold(ofMillis(-1)), "hold's time");
        assertRefused(() -> Gestures.tap(Duration.ZERO), "tap's time is zero");
        assertRefused(() -> Gestures.repeat(ofMillis(1), Duration.ZERO), "interval");
        assertRefused(() -> Gestures.multiTap(1), "2 or more");
        assertRefused(() -> Gestures.sequence(JUMP), "2 to 31");
        assertRefused(() -> Processors.radialDeadZone(0.9f, 0.2f), "inner < outer");
        assertRefused(() -> Processors.axialDeadZone(Float.NaN, 1), "NaN");
        assertRefused(() -> Processors.scale(Float.NaN), "finite");
        assertRefused(() -> Processors.curve(0), "exponent");
        assertRefused(() -> Processors.smooth(3, -1, true), "gravity");
        assertRefused(() -> Bindings.chord(Key.A, Key.A), "twice");
        assertRefused(() -> input.devices().setPressPoint(Pad.LEFT_STICK, 0.3f, 0.4f), "release < press");
        assertRefused(() -> input.devices().setNextDelta(Float.NaN), "NaN");
        assertRefused(() -> Pad.button(128), "0 to 127");
        assertRefused(() -> inputs.player(-1), "no player -1");
    }

    @Test
    void aSequenceNeedsPlainStepsOfItsOwnContext() {
        assertRefused(
                () -> game().bind(FIRE, Gestures.sequence(JUMP, JUMP)), "game.fire", "\"jump\"", "Bind that one first");
        assertRefused(
                () -> game().bind(JUMP, Key.A)
                        .bind(FIRE, Gestures.sequence(JUMP, JUMP))
                        .bind(JUMP, Gestures.sequence(FIRE, FIRE)),
                "a sequence cannot be a step");
    }

    @Test
    void inputForTheWrongDeviceIsRefused() {
        Device pad = input.plugIn("Pad");

        assertRefused(() -> input.press(Pad.SOUTH), "Say which");
        assertRefused(() -> input.press(pad, Key.A), "has no A");
        assertRefused(() -> input.press(pad, Pad.LEFT_TRIGGER), "move()");
        assertRefused(() -> input.move(pad, Pad.LEFT_STICK.x(), 1), "not a whole stick");
        assertRefused(() -> input.press(new Device(Device.Kind.PAD, 7, "Pad"), Pad.SOUTH), "never connected");
    }

    @Test
    void handlesSayWhatIsWrongWithACall() {
        ActiveContext game = inputs.add(game().bind(JUMP, Key.A));

        assertRefused(() -> game.state(FIRE), "\"game\" does not bind", "fire");
        assertRefused(() -> game.ownedBy(12_345), "no entity 12345");
        assertRefused(() -> game.ownedBy(-1), "no entity -1");
        assertRefused(inputs::consume, "outside a subscriber");
        assertRefused(() -> inputs.setEnabled(false), "cannot be disabled");
        assertRefused(() -> inputs.subscribe(JUMP, event -> {}).aimedAt(0), "never aimed", "event.player()");
        game.close();
        assertRefused(game::push, "context game", "closed");
    }

    @Test
    void useAfterDisposeFailsAtOnceAndClosingDoesNot() {
        ActiveContext game = inputs.add(game());
        input.world().dispose();

        assertRefused(() -> inputs.push(menu()), "after the world was disposed", "Build a new world");
        assertRefused(() -> inputs.state(JUMP), "state()", "disposed");
        assertRefused(() -> input.bus().publish("late"), "publish()", "disposed");
        assertRefused(() -> input.press(Key.A), "press()", "disposed");
        assertRefused(input::frame, "process()", "disposed");
        assertThatCode(game::close).doesNotThrowAnyException();
    }

    @Test
    void aConditionGestureOrProcessorThatThrowsIsNamedAndCostsNobodyTheirInput() {
        input.bus().onError(fault -> calls.add(fault.getMessage()));
        inputs.add(game().bind(JUMP, Key.A));
        inputs.push(menu().bind(CLOSE, Bindings.button(Key.A).when(() -> Integer.parseInt("x") > 0))
                .bind(
                        FIRE,
                        state -> {
                            state.press();
                            throw new IllegalStateException("broken");
                        },
                        Key.B)
                .bind(STEER, Bindings.axis(Key.C).with(signal -> signal.set(Float.NaN, 0))));

        input.press(Key.A, Key.B, Key.C).frame();

        assertThat(input.actions())
                .containsExactly("game.jump PRESSED", "menu.fire PRESSED", "menu.fire CANCELLED RESET");
        assertThat(String.join("\n", calls))
                .contains("A condition of menu.close", "The gesture of menu.fire", "A processor of menu.steer");
    }

    @Test
    void anActionEventThatIsKeptSaysThatItsPassIsOver() {
        List<ActionEvent> kept = new ArrayList<>();
        TestInput watched = TestInput.with(new EventSystem<ActionEvent>() {
            @Override
            protected void process(ActionEvent event) {
                kept.add(event);
            }
        });
        watched.inputs().add(game().bind(JUMP, Key.SPACE));

        watched.press(Key.SPACE).frame().frame();

        assertRefused(() -> kept.get(0).pressed(JUMP), "pass is over");
        assertThat(kept.get(0).toString()).contains("pass is over");
    }
}
