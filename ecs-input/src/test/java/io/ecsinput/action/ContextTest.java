package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.event.Subscription;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class ContextTest extends Playing {
    @Test
    void aPressAndReleaseInOneFrameGiveBothEvents() {
        inputs.add(game().bind(JUMP, Key.SPACE));
        ButtonState jump = inputs.state(JUMP);

        input.tap(Key.SPACE).frame();
        assertThat(input.actions()).containsExactly("game.jump PRESSED", "game.jump RELEASED");
        assertThat(List.of(jump.justPressed(), jump.justReleased(), jump.isPressed()))
                .containsExactly(true, true, false);

        input.frame();
        assertThat(List.of(jump.justPressed(), jump.justReleased())).containsOnly(false);
    }

    @Test
    void anActionIsHeldWhileAnyOfItsBindingsIs() {
        inputs.add(game().bind(JUMP, Key.W, Key.UP));

        input.press(Key.W).frame().press(Key.UP).frame().release(Key.W).frame();
        assertThat(input.actions()).containsExactly("game.jump PRESSED");

        input.release(Key.UP).frame();
        assertThat(input.actions()).containsExactly("game.jump RELEASED");
    }

    @Test
    void aContextTakesWhatItBindsAndLetsTheRestThrough() {
        ActiveContext game = inputs.add(game().bind(JUMP, Key.SPACE).bind(FIRE, Key.F));
        inputs.push(menu().bind(CLOSE, Key.SPACE));

        input.press(Key.SPACE, Key.F).frame();

        assertThat(input.actions()).containsExactly("menu.close PRESSED", "game.fire PRESSED");
        assertThat(game.state(JUMP).isPressed()).isFalse();
    }

    @Test
    void aPassThroughContextActsAndTakesNothing() {
        inputs.add(game().bind(JUMP, Key.SPACE, Key.D));
        ActiveContext hud =
                inputs.push(menu().passThrough().bind(FIRE, Key.SPACE).bind(MOVE, Bindings.wasd()));

        input.tap(Key.SPACE).frame();
        assertThat(input.actions())
                .containsExactly("menu.fire PRESSED", "game.jump PRESSED", "menu.fire RELEASED", "game.jump RELEASED");

        input.press(Key.D).frame();
        assertThat(hud.state(MOVE).x()).isEqualTo(1);
        assertThat(inputs.state(JUMP).isPressed()).isTrue();
    }

    @Test
    void aPlayerWhoJoinsStaysUnderAnOpenMenu() {
        inputs.push(menu().modal());
        inputs.add(game().bind(MOVE, Bindings.wasd()));

        input.press(Key.W).frame();

        assertThat(input.actions()).isEmpty();
        assertVector(MOVE, 0, 0);
    }

    @Test
    void aPressFallsThroughWhileAConditionIsFalse() {
        AtomicBoolean carNear = new AtomicBoolean();
        inputs.add(game().bind(Action.button("talk"), Key.E));
        inputs.push(menu().bind(Action.button("enter"), Bindings.button(Key.E).when(carNear::get)));

        input.press(Key.E).frame();
        carNear.set(true);
        input.release(Key.E).press(Key.E).frame();
        carNear.set(false);
        input.release(Key.E).frame();

        assertThat(input.actions())
                .containsExactly(
                        "game.talk PRESSED", "game.talk RELEASED", "menu.enter PRESSED", "menu.enter RELEASED");
    }

    @Test
    void ofTwoAxesOnOneKeyOnlyTheTopOneReads() {
        InputContext steering = game().bind(STEER, Bindings.axis(Key.A, Key.D));
        ActiveContext lower = inputs.add(steering);
        ActiveContext upper = inputs.push(steering);

        input.press(Key.D).frame();
        assertThat(List.of(upper.state(STEER).value(), lower.state(STEER).value()))
                .containsExactly(1f, 0f);

        lower.push();
        assertThat(List.of(upper.state(STEER).value(), lower.state(STEER).value()))
                .containsExactly(0f, 1f);
    }

    @Test
    void afterAModalButtonsWaitAndAxesCarryOn() {
        inputs.add(game().bind(FIRE, Key.SPACE).bind(MOVE, Bindings.wasd()));
        input.press(Key.SPACE, Key.W).frame().actions();

        ActiveContext menu = inputs.push(menu().modal());
        assertThat(inputs.state(FIRE).isPressed()).isFalse();
        assertThat(inputs.state(FIRE).justPressed()).isFalse();
        assertVector(MOVE, 0, 0);
        input.frame().release(Key.SPACE).frame();
        assertThat(input.actions()).containsExactly("game.fire CANCELLED BLOCKED", "game.move CHANGED 0.0 0.0");

        menu.close();
        input.frame();
        assertThat(input.actions()).containsExactly("game.move CHANGED 0.0 1.0");
        assertThat(inputs.state(FIRE).isPressed()).isFalse();
    }

    @Test
    void anAxisPicksUpAKeyThatAModalMerelyBlocked() {
        inputs.add(game().bind(MOVE, Bindings.wasd()).bind(JUMP, Key.SPACE));
        ActiveContext menu = inputs.push(menu().modal().bind(CLOSE, Key.D));

        input.press(Key.W, Key.D, Key.SPACE).frame();
        menu.close();
        input.frame();

        assertVector(MOVE, 0, 1);
        assertThat(inputs.state(JUMP).isPressed()).isFalse();
    }

    @Test
    void anAxisIgnoresAPressThatASubscriberTookEvenOnceThatIsGone() {
        Subscription taker = taker("taker", Key.W);
        inputs.add(game().bind(MOVE, Bindings.wasd()));

        input.press(Key.W).frame();
        taker.close();
        inputs.push(menu().bind(MOVE, Bindings.wasd()));
        input.frame();

        assertThat(input.actions()).isEmpty();
    }

    @Test
    void aButtonThatIsPushedOverAHeldAxisKeyLeavesTheAxisAlone() {
        inputs.add(game().bind(MOVE, Bindings.wasd()));
        input.press(Key.W).frame().actions();

        inputs.push(menu().bind(JUMP, Key.W));
        input.frame();

        assertThat(input.actions()).isEmpty();
        assertVector(MOVE, 0, 1);
    }

    @Test
    void switchingAContextOffCancelsWhatItHolds() {
        ActiveContext game = inputs.add(game().bind(FIRE, Key.SPACE).bind(MOVE, Bindings.wasd()));
        input.press(Key.SPACE, Key.D).frame().actions();

        game.enabled(false).enabled(true);
        input.frame().release(Key.SPACE).frame();

        assertThat(input.actions())
                .containsExactly(
                        "game.fire CANCELLED CONTEXT_OFF", "game.move CHANGED 0.0 0.0", "game.move CHANGED 1.0 0.0");
    }

    @Test
    void aModalThatAKeySubscriberOpensCancelsWhatTheSamePressStarts() {
        inputs.subscribe(Key.SPACE, event -> {
            inputs.push(menu().modal());
            calls.add("polled " + inputs.state(JUMP).isPressed());
        });
        inputs.add(game().bind(JUMP, Key.SPACE));

        input.press(Key.SPACE).frame();

        assertThat(input.actions()).containsExactly("game.jump PRESSED", "game.jump CANCELLED BLOCKED");
    }

    @Test
    void aModalBlocksNeitherFocusNorConnectionsNorMessagesNorTheBus() {
        inputs.push(menu().modal());
        input.bus().subscribe(Object.class, event -> calls.add(event.toString()));

        input.plugIn("Pad");
        input.devices().message("hello");
        input.devices().setFocused(false);
        input.bus().publish("news");
        input.press(Mouse.LEFT).moveMouse(1, 1).scroll(1).type("a").frame();

        assertThat(calls)
                .containsExactly(
                        "news", "pad 0 (Pad) connected", "message hello", "interrupted: FOCUS_LOST", "focus lost");
    }

    @Test
    void pollingReadsTheTopmostActiveContextThatBindsTheAction() {
        assertThat(inputs.state(JUMP).isPressed()).isFalse();
        inputs.add(game().bind(JUMP, Key.SPACE));
        input.press(Key.SPACE).frame();

        ActiveContext upper = inputs.push(menu().bind(JUMP, Key.ENTER));
        assertThat(inputs.state(JUMP).isPressed()).isFalse();

        upper.enabled(false);
        assertThat(inputs.state(Action.button("jump")).isPressed()).isTrue();
    }

    @Test
    void lostFocusCancelsAndTheNextPressIsFresh() {
        inputs.add(game().bind(FIRE, Key.W).bind(JUMP, Gestures.onRelease(), Key.SPACE));
        input.press(Key.W, Key.SPACE).frame();

        input.devices().setFocused(false);
        input.release(Key.SPACE).frame();
        input.devices().setFocused(true);
        input.frame().press(Key.W).frame();

        assertThat(input.actions())
                .containsExactly("game.fire PRESSED", "game.fire CANCELLED FOCUS_LOST", "game.fire PRESSED");
    }

    @Test
    void anActionEventSaysWhereTheCursorWasAtItsClick() {
        inputs.add(game().bind(FIRE, Mouse.LEFT));
        inputs.subscribe(FIRE, event -> calls.add(event.cursorX() + " " + event.cursorY() + " " + event.device()));

        input.moveMouse(3, 3)
                .moveMouseTo(10, 20)
                .press(Mouse.LEFT)
                .moveMouse(5, 5)
                .frame();

        assertThat(calls).containsExactly("10.0 20.0 Mouse");
    }

    @Test
    void theTopmostContextThatCaresDecidesTheCursor() {
        assertThat(inputs.cursor()).isEqualTo(CursorMode.ANY);
        inputs.add(game().cursor(CursorMode.GRABBED));
        ActiveContext menu = inputs.push(menu().cursor(CursorMode.FREE));
        inputs.push(InputContext.named("hud"));
        assertThat(inputs.cursor()).isEqualTo(CursorMode.FREE);

        menu.close();
        assertThat(inputs.cursor()).isEqualTo(CursorMode.GRABBED);
    }

    @Test
    void aBotsContextLeavesTheCursorAndTheGuiAlone() {
        inputs.add(game().exclusive().cursor(CursorMode.GRABBED)).withoutDevices();

        assertThat(inputs.cursor()).isEqualTo(CursorMode.ANY);
        assertThat(inputs.excludesGui()).isFalse();
    }
}
