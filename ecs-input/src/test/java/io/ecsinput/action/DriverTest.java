package io.ecsinput.action;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import java.util.List;
import org.junit.jupiter.api.Test;

class DriverTest extends Playing {
    private final InputContext game = game().bind(JUMP, Key.SPACE)
            .bind(FIRE, Gestures.repeat(), Key.F)
            .bind(STEER, Bindings.axis(Key.Q, Key.E))
            .bind(MOVE, Bindings.wasd())
            .bind(LOOK, Mouse.MOTION);

    private final ActiveContext local = inputs.add(game);

    @Test
    void aBotDrivesItsOwnContextAndHearsNoDevice() {
        int bot = input.world().create();
        ActionDriver driver = inputs.push(game).ownedBy(bot).withoutDevices().driver();
        inputs.subscribe(JUMP, event -> calls.add((event.player() == bot) + " " + event.device()));

        driver.press(JUMP).press(JUMP).set(MOVE, 0.5f, 0).set(STEER, -1);
        input.press(Key.SPACE, Key.W).frame();

        assertThat(calls).containsExactly("false Keyboard", "true No device");
        assertThat(inputs.state(JUMP, bot).justPressed()).isTrue();
        assertThat(List.of(
                        inputs.state(MOVE, bot).x(),
                        inputs.state(MOVE, bot).y(),
                        inputs.state(STEER, bot).value()))
                .containsExactly(0.5f, 0f, -1f);
    }

    @Test
    void anOnScreenButtonAndAKeyHoldOneAction() {
        ActionDriver button = local.driver().press(JUMP);
        input.frame().tap(Key.SPACE).frame();
        button.release(JUMP);
        input.frame();

        assertThat(input.actions()).containsExactly("game.jump PRESSED", "game.jump RELEASED");
        assertThat(inputs.state(JUMP).takePress(ofSeconds(1))).isTrue();
    }

    @Test
    void aCutsceneDrivesThroughItsModalAndLostFocusAndClosingCancels() {
        ActionDriver cutscene = local.driver().press(JUMP).set(MOVE, 1, 0);
        input.frame().actions();

        inputs.push(menu().modal());
        assertThat(input.focus(false).frame().actions()).isEmpty();

        cutscene.close();
        assertThat(input.frame().actions())
                .containsExactly("game.jump CANCELLED DEVICE_GONE", "game.move CHANGED 0.0 0.0");
        assertThatThrownBy(() -> cutscene.press(JUMP)).hasMessageContaining("closed driver");
    }

    @Test
    void theContextsEndAndAResetEndWhatIsDriven() {
        ActionDriver driver = local.driver().press(JUMP).set(STEER, 1);
        input.frame().actions();
        driver.press(FIRE);
        input.bus().reset();
        assertThat(input.frame().actions()).containsExactly("game.jump CANCELLED RESET", "game.steer CHANGED 0.0");

        driver.press(JUMP).set(STEER, 1);
        input.frame().actions();
        local.close();
        driver.press(FIRE).set(STEER, -1);
        assertThat(input.frame().actions())
                .containsExactly("game.jump CANCELLED CONTEXT_DELETED", "game.steer CHANGED 0.0");
    }

    @Test
    void aSubscriberThatDrivesInAnswerWaitsForTheNextPass() {
        ActionDriver driver = local.driver().press(JUMP);
        inputs.subscribe(JUMP, event -> {
            if (event.pressed(JUMP)) {
                driver.release(JUMP).press(JUMP);
            }
        });

        assertThat(input.frame().actions()).containsExactly("game.jump PRESSED");
        assertThat(input.frame().actions()).containsExactly("game.jump RELEASED", "game.jump PRESSED");
    }

    @Test
    void aCutsceneThatAHandlerStartsAfterAResetGoesOn() {
        ActionDriver cutscene =
                inputs.push(menu().bind(LOOK, Bindings.arrows())).driver();
        input.bus().subscribe(String.class, loaded -> {
            input.bus().reset();
            cutscene.set(LOOK, 0, 1);
        });

        input.bus().publish("loaded");
        input.frame().frame().frame();

        assertVector(LOOK, 0, 1);
    }

    @Test
    void goingDeafCancelsWhatDevicesHeld() {
        ActiveContext puppet = inputs.add(menu().bind(CLOSE, Key.X));
        input.press(Key.X).frame().actions();

        puppet.withoutDevices();

        assertThat(input.frame().actions()).containsExactly("menu.close CANCELLED DEVICE_GONE");
    }

    @Test
    void aDrivenPressCountsItsTimeFromTheFirstOfSeveralPresses() {
        ActionDriver bot = inputs.add(menu().bind(CLOSE, Key.X)).driver();
        inputs.subscribe(CLOSE, event -> calls.add(event.phase() + " " + event.heldSeconds()));

        bot.press(CLOSE);
        input.frameRate(4).frame();
        bot.press(CLOSE);
        input.frame();
        bot.release(CLOSE);
        input.frame();

        assertThat(calls).containsExactly("PRESSED 0.0", "RELEASED 0.5");
    }

    @Test
    void aNewBotMakesNoOtherContextReadItsControlsAgain() {
        int[] readings = {0};
        inputs.push(game().bind(MOVE, Bindings.wasd().when(() -> ++readings[0] > 0)));
        input.press(Key.W).frame();
        int before = readings[0];

        ActiveContext bot =
                inputs.add(menu().bind(MOVE, Bindings.wasd())).withoutDevices().push();
        inputs.contexts();
        bot.close();
        inputs.contexts();
        assertThat(readings[0]).isEqualTo(before);

        inputs.add(menu().bind(MOVE, Bindings.wasd()));
        inputs.contexts();
        assertThat(readings[0]).isGreaterThan(before);
    }
}
