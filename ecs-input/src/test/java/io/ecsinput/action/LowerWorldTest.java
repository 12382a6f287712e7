package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.device.ConnectionEvent;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.event.EventSystem;
import io.ecsinput.testing.TestInput;
import io.ecsinput.trace.Trace;
import org.junit.jupiter.api.Test;

/** The inherited world is the lower one. */
class LowerWorldTest extends Playing {
    private final TestInput upper = TestInput.with(new EventSystem<KeyEvent>() {
        @Override
        protected void process(KeyEvent event) {
            if (event.button() == Key.Q) {
                consume();
            }
        }
    });

    LowerWorldTest() {
        upper.inputs().passOnTo(inputs);
        inputs.add(game().bind(JUMP, Key.SPACE, Pad.SOUTH)
                .bind(FIRE, Key.E, Key.Q, Mouse.LEFT)
                .bind(MOVE, Bindings.wasd(), Pad.LEFT_STICK));
    }

    private void frame() {
        upper.frame();
        input.frame();
    }

    @Test
    void getsOnlyWhatNoContextOrSystemAboveTook() {
        upper.inputs().add(menu().bind(CLOSE, Key.E));

        upper.tap(Key.E).tap(Key.Q).tap(Key.SPACE);
        frame();

        assertThat(input.actions()).containsExactly("game.jump PRESSED", "game.jump RELEASED");
    }

    @Test
    void aModalContextAboveCancelsButtonsAndRestsAxesUntilItCloses() {
        upper.press(Key.SPACE, Key.W);
        frame();

        ActiveContext menu = upper.inputs().push(menu().modal());
        frame();
        assertThat(input.actions()).contains("game.jump CANCELLED BLOCKED");
        assertVector(MOVE, 0, 0);

        menu.close();
        frame();
        assertThat(inputs.state(JUMP).isPressed()).isFalse();
        assertVector(MOVE, 0, 1);
    }

    @Test
    void aTextContextAboveLeavesTheMouse() {
        upper.press(Key.SPACE, Mouse.LEFT);
        frame();

        upper.inputs().push(menu().text());
        frame();

        assertThat(inputs.state(JUMP).isPressed()).isFalse();
        assertThat(inputs.state(FIRE).isPressed()).isTrue();
    }

    @Test
    void aBotsModalContextBlocksNothing() {
        upper.inputs().push(menu().modal()).withoutDevices();
        frame();

        upper.press(Key.SPACE);
        frame();

        assertThat(input.actions()).containsExactly("game.jump PRESSED");
    }

    @Test
    void aSecretIsNotPassedOn() {
        upper.inputs().push(menu().secret());

        upper.press(Key.P);
        frame();

        assertThat(input.devices().isDown(Device.KEYBOARD, Key.P)).isFalse();
    }

    @Test
    void padsComeAndGo() {
        Device pad = upper.plugIn("Pad");
        upper.press(pad, Pad.SOUTH).move(pad, Pad.LEFT_STICK, 1, 0);
        frame();
        assertThat(input.devices().connected()).contains(pad);
        assertVector(MOVE, 1, 0);

        upper.devices().disconnect(pad);
        frame();

        assertThat(input.actions()).contains("game.jump CANCELLED DEVICE_GONE");
        assertThat(input.devices().connected()).doesNotContain(pad);
        assertVector(MOVE, 0, 0);
    }

    @Test
    void disposingTheUpperWorldCancelsWhatIsHeld() {
        upper.press(Key.SPACE);
        frame();

        upper.world().dispose();
        input.frame();

        assertThat(input.actions()).containsExactly("game.jump PRESSED", "game.jump CANCELLED RESET");
    }

    @Test
    void theUpperWorldOutlivesTheLower() {
        upper.inputs().add(menu().bind(CLOSE, Key.E));
        input.world().dispose();

        upper.press(Key.SPACE, Key.E).frame();

        assertThat(upper.actions()).containsExactly("menu.close PRESSED");
        assertThat(upper.inputs().wouldTake(Device.KEYBOARD, Key.SPACE)).isFalse();
    }

    @Test
    void aLoopIsRefused() {
        assertThatThrownBy(() -> inputs.passOnTo(upper.inputs())).hasMessageContaining("below itself");
    }

    @Test
    void aStickThatShiftedUnderAModalAboveCarriesOnAfterIt() {
        Device pad = upper.plugIn("Gamepad");
        upper.move(pad, Pad.LEFT_STICK, 0.9f, 0).frame();
        ActiveContext menu = upper.inputs().push(menu().modal());
        upper.frame().move(pad, Pad.LEFT_STICK, 1, 0);
        frame();
        assertVector(MOVE, 0, 0);

        menu.close();
        frame();

        assertVector(MOVE, 1, 0);
    }

    @Test
    void theUpperWorldAnswersForTheLowerOnesContexts() {
        assertThat(upper.inputs().wouldTake(Device.KEYBOARD, Key.SPACE)).isTrue();
        assertThat(upper.inputs().wouldTake(Device.KEYBOARD, Key.P)).isFalse();
        assertThat(upper.inputs().hasBound(Device.Kind.PAD)).isTrue();
        assertThat(upper.inputs().hasBound(Device.Kind.NONE)).isFalse();
        assertThat(upper.inputs().excludesGui()).isFalse();

        inputs.push(menu().exclusive().cursor(CursorMode.GRABBED));
        assertThat(upper.inputs().excludesGui()).isTrue();
        assertThat(upper.inputs().cursor()).isEqualTo(CursorMode.GRABBED);

        upper.inputs().push(menu().cursor(CursorMode.FREE));
        assertThat(upper.inputs().cursor()).isEqualTo(CursorMode.FREE);
    }

    @Test
    void partingEndsEveryPressPadAndBlockAndJoiningAgainBringsThePadsBack() {
        Device pad = upper.plugIn("Pad");
        taker("owner", Pad.NORTH);
        upper.press(pad, Pad.NORTH);
        frame();
        assertThat(input.devices().isDown(pad, Pad.NORTH)).isTrue();
        upper.inputs().push(menu().text());
        frame();
        input.deviceEvents();

        upper.inputs().passOnTo(null);
        upper.press(Mouse.LEFT);
        frame();
        assertThat(calls).containsExactly("owner PRESSED", "owner CANCELLED");
        assertThat(input.devices().isDown(pad, Pad.NORTH)).isFalse();
        assertThat(input.devices().connected()).doesNotContain(pad);
        assertThat(input.press(Key.SPACE).frame().actions()).containsExactly("game.jump PRESSED");

        input.bus()
                .subscribe(
                        ConnectionEvent.class,
                        event -> calls.add("met " + event.device().name()));
        upper.inputs().passOnTo(inputs);
        frame();
        assertThat(calls).endsWith("owner CANCELLED", "met Pad");
        assertThat(input.devices().connected()).contains(pad);
    }

    @Test
    void aKeyJustAfterAScreenClosesAboveGetsThroughAndSoDoesOneJustBeforeItOpens() {
        InputContext screen = menu().modal().bind(CLOSE, Key.ESCAPE);
        upper.inputs().subscribe(Key.M, event -> upper.inputs().push(screen)).once();
        upper.inputs().subscribe(CLOSE, event -> event.context().close());

        upper.tap(Key.SPACE).tap(Key.M);
        frame();
        upper.tap(Key.ESCAPE).tap(Key.E);
        frame();
        frame();

        assertThat(input.actions())
                .containsExactly("game.jump PRESSED", "game.jump RELEASED", "game.fire PRESSED", "game.fire RELEASED");
    }

    @Test
    void aSecretFieldBelowGetsItsTyping() {
        inputs.push(menu().secret());

        upper.type("pw");
        frame();

        assertThat(input.typed()).isEqualTo("pw");
    }

    @Test
    void stoppingATraceAboveLeavesTheInputFlowing() {
        Trace.of(upper.world()).start().stop();

        upper.press(Key.SPACE);
        frame();

        assertThat(input.actions()).containsExactly("game.jump PRESSED");
    }

    @Test
    void ofTwoPressesOfOneKeyTheOlderEndsFirst() {
        TestInput above = TestInput.with();
        TestInput below = TestInput.with();
        above.inputs().passOnTo(below.inputs());
        above.inputs().add(menu().bind(CLOSE, Key.SPACE));
        below.inputs().add(game().bind(JUMP, Key.SPACE));
        below.press(Key.SPACE).frame().actions();
        above.press(Key.SPACE).frame();
        below.frame();

        assertThat(below.release(Key.SPACE).frame().actions()).containsExactly("game.jump RELEASED");
    }
}
