package io.ecsinput.action;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.device.PadAxisEvent;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AxisTest extends Playing {
    private final Device pad = input.plugIn("Pad");

    @Test
    void diagonalsAreNoFasterAndTwoBindingsNoFasterThanOne() {
        inputs.add(game().bind(MOVE, Bindings.wasd(), Bindings.arrows(), Bindings.dpad()));

        input.press(Key.W, Key.UP).press(pad, Pad.DPAD_UP).frame();
        assertThat(input.actions()).containsExactly("game.move CHANGED 0.0 1.0");

        input.release(Key.UP).release(pad, Pad.DPAD_UP).press(Key.A).frame();
        assertVector(MOVE, -0.707, 0.707);

        input.release(Key.A, Key.W).press(Key.S, Key.RIGHT).frame();
        assertVector(MOVE, 0.707, -0.707);
    }

    @ParameterizedTest
    @CsvSource({"CANCEL, 0", "LAST_WINS, 1", "FIRST_WINS, -1"})
    void oppositeKeysFollowThePolicy(Opposites policy, float expected) {
        inputs.add(game().bind(STEER, Bindings.axis(Key.A, Key.D).opposites(policy)));

        input.press(Key.A, Key.D).frame();
        assertThat(inputs.state(STEER).value()).isEqualTo(expected);

        input.release(Key.A).press(Key.A).frame();
        assertThat(inputs.state(STEER).value()).isCloseTo(-expected, within(0f));

        input.release(Key.D).frame();
        assertThat(inputs.state(STEER).value()).isEqualTo(-1);
    }

    @ParameterizedTest
    @CsvSource({"0.08, 0.08, 0, 0", "0.525, 0, 0.5, 0", "0, -0.95, 0, -1", "1, 1, 0.707, 0.707", "0.315, 0.42, 0.3, 0.4"
    })
    void aStickHasARadialDeadZone(float x, float y, double expectedX, double expectedY) {
        inputs.add(game().bind(MOVE, Pad.LEFT_STICK));

        input.move(pad, Pad.LEFT_STICK, x, y).frame();

        assertVector(MOVE, expectedX, expectedY);
    }

    @Test
    void processorsApplyInOrderAfterTheDeadZone() {
        inputs.add(game().bind(
                        MOVE,
                        Bindings.vector(Pad.LEFT_STICK)
                                .deadZone(Processors.axialDeadZone(0.2f, 1))
                                .with(Processors.curve(2), Processors.scale(8), Processors.invertY()))
                .bind(
                        STEER,
                        Bindings.axis(Pad.RIGHT_STICK.y())
                                .with(Processors.invertX(), signal -> signal.set(signal.x() - 2, 9))));

        input.move(pad, Pad.LEFT_STICK, 0.15f, 0.6f)
                .move(pad, Pad.RIGHT_STICK, 0, 1)
                .frame();

        assertVector(MOVE, 0, -2);
        assertThat(inputs.state(STEER).value()).isEqualTo(-3);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void smoothedKeysFeelTheSameAtAnyFrameRate(int rate) {
        inputs.add(game().bind(STEER, Bindings.axis(Key.A, Key.D).with(Processors.smooth())));
        AxisState steer = inputs.state(STEER);

        input.frameRate(rate).press(Key.D).advance(ofMillis(200));
        assertThat(steer.value()).isCloseTo(0.6f, within(1e-3f));
        input.release(Key.D).advance(ofMillis(100));
        assertThat(steer.value()).isCloseTo(0.3f, within(1e-3f));
        input.press(Key.A).advance(ofMillis(100));
        assertThat(steer.value()).as("snapped through zero").isCloseTo(-0.3f, within(1e-3f));
        input.advance(ofSeconds(1));
        assertThat(steer.value()).isEqualTo(-1);

        input.release(Key.A).advance(ofSeconds(1));
        assertThat(input.actions()).endsWith("game.steer CHANGED 0.0");
        assertThat(input.frame().actions()).isEmpty();
    }

    @Test
    void withoutSnapAReversalRunsThroughZeroAndGravityHasItsOwnRate() {
        inputs.add(game().bind(STEER, Bindings.axis(Key.A, Key.D).with(Processors.smooth(5, 1, false))));

        input.press(Key.D).advance(ofSeconds(1)).release(Key.D).advance(ofMillis(200));
        assertThat(inputs.state(STEER).value()).isCloseTo(0.8f, within(1e-3f));
        input.press(Key.A).advance(ofMillis(100));
        assertThat(inputs.state(STEER).value()).isCloseTo(0.3f, within(1e-3f));
    }

    @Test
    void aSmoothedTurnIsNeverFasterThanAStraightLine() {
        inputs.add(game().bind(MOVE, Bindings.wasd().with(Processors.smooth(10, 1, true))));
        input.press(Key.D).advance(ofSeconds(1)).release(Key.D).press(Key.W).advance(ofMillis(100));

        assertThat(Math.hypot(inputs.state(MOVE).x(), inputs.state(MOVE).y())).isCloseTo(1, within(1e-3));
    }

    @Test
    void aModalStopsASmoothedAxisAtOnce() {
        inputs.add(game().bind(STEER, Bindings.axis(Key.A, Key.D).with(Processors.smooth())));
        input.press(Key.D).advance(ofSeconds(1)).release(Key.D).frame();

        inputs.push(menu().modal());

        assertThat(inputs.state(STEER).value()).isZero();
    }

    @Test
    void motionBetweenTwoEdgesIsOneEventAndEndsOnZero() {
        inputs.add(game().bind(LOOK, Mouse.MOTION).bind(FIRE, Mouse.LEFT));

        input.moveMouse(300, 1)
                .moveMouse(100, 1)
                .press(Mouse.LEFT)
                .moveMouse(6, 0)
                .frame();
        assertThat(input.actions())
                .containsExactly("game.look CHANGED 400.0 2.0", "game.fire PRESSED", "game.look CHANGED 6.0 0.0");
        assertVector(LOOK, 406, 2);

        input.moveMouse(6, 0).frame().frame().frame();
        assertThat(input.actions()).containsExactly("game.look CHANGED 6.0 0.0", "game.look CHANGED 0.0 0.0");
        assertVector(LOOK, 0, 0);
    }

    @Test
    void aModalClearsThisPassesMotionAtOnce() {
        inputs.add(game().bind(LOOK, Mouse.MOTION));
        input.moveMouse(6, 0).frame().actions();

        inputs.push(menu().modal());

        assertVector(LOOK, 0, 0);
        assertThat(input.frame().frame().actions()).containsExactly("game.look CHANGED 0.0 0.0");
    }

    @Test
    void fractionsOfANotchAddUp() {
        inputs.add(game().bind(JUMP, Mouse.WHEEL_UP).bind(FIRE, Mouse.WHEEL_DOWN));

        for (int i = 0; i < 9; i++) {
            input.scroll(0.1f).frame();
        }
        assertThat(input.actions()).isEmpty();

        input.scroll(0.1f).scroll(-2).frame();
        assertThat(input.actions())
                .containsExactly(
                        "game.jump PRESSED",
                        "game.jump RELEASED",
                        "game.fire PRESSED",
                        "game.fire RELEASED",
                        "game.fire PRESSED",
                        "game.fire RELEASED");
    }

    @Test
    void eachWayOfTheWheelHasItsOwnTaker() {
        inputs.add(game().bind(STEER, Mouse.WHEEL));
        inputs.push(menu().bind(JUMP, Mouse.WHEEL_UP));

        input.scroll(1).scroll(-0.25f).frame();

        assertThat(input.actions())
                .containsExactly("menu.jump PRESSED", "menu.jump RELEASED", "game.steer CHANGED -0.25");
        assertThat(inputs.state(STEER).delta()).isEqualTo(-0.25f);
    }

    @Test
    void anAxisCanRequireAHeldButton() {
        VectorAction orbit = Action.vector("orbit");
        inputs.add(game().bind(LOOK, Mouse.MOTION)
                .bind(orbit, Bindings.vector(Mouse.MOTION).whileHeld(Mouse.RIGHT)));

        input.moveMouse(1, 0)
                .press(Mouse.RIGHT)
                .moveMouse(10, 0)
                .release(Mouse.RIGHT)
                .moveMouse(2, 0)
                .frame();

        assertVector(LOOK, 3, 0);
        assertVector(orbit, 10, 0);
    }

    @Test
    void aStickThatRequiresAButtonChangesHandsWithIt() {
        inputs.add(game().bind(MOVE, Pad.LEFT_STICK)
                .bind(LOOK, Bindings.vector(Pad.LEFT_STICK).whileHeld(Pad.LEFT_BUMPER)));
        input.move(pad, Pad.LEFT_STICK, 1, 0).frame().actions();

        input.press(pad, Pad.LEFT_BUMPER).frame();

        assertThat(input.actions()).containsExactly("game.move CHANGED 0.0 0.0", "game.look CHANGED 1.0 0.0");
    }

    @Test
    void aHeldAxisFollowsItsCondition() {
        AtomicBoolean driving = new AtomicBoolean(true);
        inputs.add(game().bind(MOVE, Bindings.wasd()));
        inputs.push(menu().bind(STEER, Bindings.axis(Key.A, Key.D).when(driving::get)));
        input.press(Key.D).frame().frame().actions();

        driving.set(false);
        input.frame();

        assertThat(input.actions()).containsExactlyInAnyOrder("menu.steer CHANGED 0.0", "game.move CHANGED 1.0 0.0");
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void mouseAndStickTurnTheSameAtAnyFrameRate(int rate) {
        inputs.add(
                game().bind(LOOK, Mouse.MOTION, Bindings.vector(Pad.RIGHT_STICK).with(Processors.scale(600))));
        input.frameRate(rate).move(pad, Pad.RIGHT_STICK, 0.525f, 0.0f);

        float right = 0;
        float up = 0;
        for (int i = 0; i < rate; i++) {
            input.moveMouse(0, 240f / rate).frame();
            right += inputs.state(LOOK).deltaX();
            up += inputs.state(LOOK).deltaY();
        }

        assertThat(right).isCloseTo(300, within(0.1f));
        assertThat(up).isCloseTo(240, within(0.1f));
    }

    @Test
    void lookCanBeReadInFramesThatHaveNoTick() {
        inputs.add(game().bind(LOOK, Bindings.vector(Mouse.MOTION).with(Processors.scale(2)), Pad.RIGHT_STICK));
        FrameLook look = inputs.frameLook(LOOK);
        input.move(pad, Pad.RIGHT_STICK, 0, 1).frame();

        input.moveMouse(4, 0);
        look.update(0.25f);
        assertThat(List.of(look.x(), look.y())).containsExactly(8f, 0.25f);

        input.moveMouse(6, 0).frame();
        look.update(0);
        assertThat(look.x()).isEqualTo(12);
        assertVector(LOOK, 20, 1);

        inputs.push(menu().modal());
        input.moveMouse(6, 0);
        look.update(1);
        assertThat(List.of(look.x(), look.y())).containsOnly(0f);
    }

    @Test
    void aTriggerAsAButtonDoesNotChatter() {
        inputs.add(game().bind(FIRE, Pad.RIGHT_TRIGGER));

        for (float value : new float[] {0.51f, 0.49f, 0.52f, 0.9f, 0.3f}) {
            input.move(pad, Pad.RIGHT_TRIGGER, value).frame();
        }

        assertThat(input.actions()).containsExactly("game.fire PRESSED", "game.fire RELEASED");
    }

    @Test
    void thePressPointCanBeMoved() {
        inputs.add(game().bind(FIRE, Pad.RIGHT_TRIGGER));
        input.devices().setPressPoint(Pad.RIGHT_TRIGGER, 0.2f, 0.1f);

        input.move(pad, Pad.RIGHT_TRIGGER, 0.2f)
                .move(pad, Pad.RIGHT_TRIGGER, 0.11f)
                .frame();
        assertThat(input.actions()).containsExactly("game.fire PRESSED");
        input.move(pad, Pad.RIGHT_TRIGGER, 0.1f).frame();
        assertThat(input.actions()).containsExactly("game.fire RELEASED");
    }

    @Test
    void triggersGiveGradualValuesAndCanBeAButtonAtOnce() {
        inputs.add(game().bind(STEER, Bindings.axis(Pad.LEFT_TRIGGER, Pad.RIGHT_TRIGGER))
                .bind(FIRE, Pad.RIGHT_TRIGGER));

        input.move(pad, Pad.RIGHT_TRIGGER, 0.75f)
                .move(pad, Pad.LEFT_TRIGGER, 0.25f)
                .frame();

        assertThat(inputs.state(STEER).value()).isEqualTo(0.5f);
        assertThat(inputs.state(FIRE).isPressed()).isTrue();
    }

    @Test
    void leftIsReleasedBeforeRightIsPressed() {
        inputs.add(game().bind(JUMP, Pad.LEFT_STICK_RIGHT).bind(FIRE, Pad.LEFT_STICK_LEFT));

        input.move(pad, Pad.LEFT_STICK, -1, 0)
                .frame()
                .move(pad, Pad.LEFT_STICK, 1, 0)
                .frame();

        assertThat(input.actions()).containsExactly("game.fire PRESSED", "game.fire RELEASED", "game.jump PRESSED");
    }

    @Test
    void bindingOneDirectionTakesTheWholeStick() {
        inputs.add(game().bind(MOVE, Pad.LEFT_STICK).bind(JUMP, Pad.LEFT_STICK_UP));
        inputs.push(menu().bind(CLOSE, Pad.LEFT_STICK_LEFT));

        input.move(pad, Pad.LEFT_STICK, 0, 0.3f)
                .frame()
                .move(pad, Pad.LEFT_STICK, 0, 1)
                .frame();

        assertThat(input.actions()).isEmpty();
    }

    @Test
    void aStickThatChoseAMenuItemWalksNowhereUntilItIsLetGo() {
        inputs.add(game().bind(MOVE, Pad.LEFT_STICK));
        ActiveContext menu = inputs.push(menu().bind(CLOSE, Pad.LEFT_STICK_LEFT));
        input.move(pad, Pad.LEFT_STICK, -1, 0).frame();
        menu.close();
        input.frame().actions();

        input.move(pad, Pad.LEFT_STICK, -0.9f, 0)
                .frame()
                .move(pad, Pad.LEFT_STICK, 0, 0)
                .frame();
        assertThat(input.actions()).isEmpty();

        input.move(pad, Pad.LEFT_STICK, -1, 0).frame();
        assertVector(MOVE, -1, 0);
    }

    @Test
    void aStickThatASubscriberConsumesReadsZeroRatherThanSticking() {
        inputs.add(game().bind(MOVE, Pad.LEFT_STICK));
        input.move(pad, Pad.LEFT_STICK, 1, 0).frame();

        input.bus()
                .subscribe(PadAxisEvent.class, event -> input.bus().consume())
                .push();
        input.move(pad, Pad.LEFT_STICK, 0.9f, 0).frame();

        assertVector(MOVE, 0, 0);
    }

    @Test
    void impossibleValuesNeverReachTheGame() {
        inputs.add(
                game().bind(MOVE, Pad.LEFT_STICK).bind(STEER, Pad.LEFT_TRIGGER).bind(LOOK, Mouse.MOTION));

        input.move(pad, Pad.LEFT_STICK, Float.NaN, Float.NEGATIVE_INFINITY).move(pad, Pad.LEFT_TRIGGER, -3);
        input.scroll(Float.NaN).moveMouse(Float.NaN, 1).frame();

        assertThat(input.actions()).containsExactly("game.move CHANGED 0.0 -1.0");
    }

    @Test
    void aPedalThatRestsAtOneEndPressesNothing() {
        inputs.add(game().bind(FIRE, Pad.axisNegative(2)).bind(JUMP, Pad.axisPositive(2)));

        input.move(pad, Pad.axis(2), -1)
                .frame()
                .move(pad, Pad.axis(2), -0.9f)
                .move(pad, Pad.axis(2), 1)
                .frame();

        assertThat(input.actions()).containsExactly("game.jump PRESSED");
    }

    @Test
    void theDirectionInWhichAPedalRestsNeverPresses() {
        inputs.add(game().bind(FIRE, Pad.axisPositive(2)));

        for (float value : new float[] {1, 0.2f, 1, -1, 0, 1}) {
            input.move(pad, Pad.axis(2), value).frame();
        }

        assertThat(input.actions()).isEmpty();
    }

    @Test
    void aStickThatWasHeldAsItWasPluggedInWorksOnceItHasLainStill() {
        inputs.add(game().bind(FIRE, Pad.axisNegative(0)));
        input.move(pad, Pad.axis(0), -1).frame();
        for (int i = 0; i <= 120; i++) {
            input.move(pad, Pad.axis(0), 0.02f).frame();
        }

        input.move(pad, Pad.axis(0), -1).frame();

        assertThat(input.actions()).containsExactly("game.fire PRESSED");
    }

    @Test
    void theWheelsTwoWaysCanBeTheTwoEndsOfAnAxis() {
        inputs.add(game().bind(MOVE, Bindings.vector(Mouse.WHEEL_UP, Mouse.WHEEL_DOWN, Key.A, Key.D))
                .bind(STEER, Bindings.axis(Mouse.WHEEL_UP, Mouse.WHEEL_DOWN)));

        input.scroll(0.25f).scroll(0.5f).scroll(-0.25f).frame();

        assertThat(input.actions())
                .containsSubsequence("game.move CHANGED 0.0 0.75", "game.move CHANGED 0.0 -0.25")
                .containsSubsequence("game.steer CHANGED -0.75", "game.steer CHANGED 0.25");
        assertThat(inputs.state(STEER).value()).isEqualTo(-0.5f);
    }

    @Test
    void aStickThatMovesTwiceInAPassIsOneEventAndTwoPadsAreTwo() {
        Device first = input.plugIn("First");
        Device second = input.plugIn("Second");
        input.frame();
        input.bus()
                .subscribe(PadAxisEvent.class, event -> calls.add(event.device().name() + " " + event.x()));

        input.move(first, Pad.LEFT_STICK, 0.125f, 0)
                .move(second, Pad.LEFT_STICK, 0.125f, 0)
                .move(first, Pad.LEFT_STICK, 0.25f, 0)
                .frame();

        assertThat(calls).containsExactly("First 0.25", "Second 0.125");
    }

    @Test
    void lostFocusRestsASticksSubscribersAndItsPositionReturnsWithTheFocus() {
        Device stick = input.plugIn("Stick");
        inputs.add(game().bind(MOVE, Pad.LEFT_STICK));
        input.bus()
                .subscribe(PadAxisEvent.class, event -> calls.add(event.x() + " " + event.y()))
                .includingConsumed();

        input.move(stick, Pad.LEFT_STICK, 0, 1).frame().focus(false).frame();
        input.focus(true).move(stick, Pad.LEFT_STICK, 0, 1).frame();

        assertThat(calls).containsExactly("0.0 1.0", "0.0 0.0", "0.0 1.0");
        assertVector(MOVE, 0, 1);
    }

    @Test
    void unpluggingOnePadLeavesAnothersStickAndTheKeys() {
        Device kept = input.plugIn("Kept");
        Device gone = input.plugIn("Gone");
        inputs.add(game().bind(MOVE, Pad.LEFT_STICK).bind(STEER, Key.D));
        input.move(kept, Pad.LEFT_STICK, 1, 0).press(Key.D).frame();

        input.unplug(gone).frame();

        assertVector(MOVE, 1, 0);
        assertThat(inputs.state(STEER).value()).isEqualTo(1);
    }

    @Test
    void aSmoothedAxisRunsDownThroughAnUnrelatedChangeAndStartsAfreshAfterAModal() {
        inputs.add(game().bind(STEER, Bindings.axis(Key.D).with(Processors.smooth(1, 1, false))));
        input.frameRate(4)
                .press(Key.D)
                .advance(Duration.ofSeconds(2))
                .release(Key.D)
                .frame();
        float runningDown = inputs.state(STEER).value();

        inputs.push(menu().bind(CLOSE, Key.X));
        assertThat(inputs.state(STEER).value()).isEqualTo(runningDown).isPositive();

        ActiveContext modal = inputs.push(InputContext.named("pause").modal());
        assertThat(inputs.state(STEER).value()).isZero();
        modal.close();
        assertThat(input.frame().inputs().state(STEER).value()).isZero();
    }

    @Test
    void anAxisThatNeedsAHeldButtonStopsAtThatButtonsOwnEdge() {
        inputs.add(game().bind(STEER, Bindings.axis(Key.D).whileHeld(Key.LEFT_SHIFT))
                .bind(JUMP, Key.SPACE));
        input.press(Key.LEFT_SHIFT, Key.D).frame().actions();

        input.release(Key.LEFT_SHIFT).press(Key.SPACE).frame();

        assertThat(input.actions()).containsExactly("game.steer CHANGED 0.0", "game.jump PRESSED");
    }

    @Test
    void aFramesLookIsOnlyTheMotionSinceTheLastAndNoneThatAContextAboveTakes() {
        inputs.add(game().bind(LOOK, Mouse.MOTION));
        FrameLook look = inputs.frameLook(LOOK);
        input.moveMouse(0, 5);
        look.update(0);

        input.moveMouse(0, 2);
        look.update(0);
        assertThat(look.y()).isEqualTo(2);

        inputs.push(menu().bind(MOVE, Mouse.MOTION));
        input.moveMouse(0, 2);
        look.update(0);
        assertThat(look.y()).isZero();
    }

    @Test
    void aResetRestsKeysAndSticksAtOnce() {
        Device stick = input.plugIn("Stick");
        inputs.add(game().bind(MOVE, Pad.LEFT_STICK).bind(STEER, Key.D));
        input.move(stick, Pad.LEFT_STICK, 0.3f, 0).press(Key.D).frame();

        input.bus().reset();

        assertVector(MOVE, 0, 0);
        assertThat(inputs.state(STEER).value()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"closes", "is switched off", "drops below"})
    void aStickThatASubscriberTookComesBackWithoutMovingWhenThatOne(String leaves) {
        Device stick = input.plugIn("Stick");
        inputs.add(game().bind(STEER, Bindings.axis(Pad.LEFT_STICK.x())));
        var taker = input.bus()
                .subscribe(PadAxisEvent.class, event -> inputs.consume())
                .push();
        input.move(stick, Pad.LEFT_STICK, 0.3f, 0).frame();
        assertThat(inputs.state(STEER).value()).isZero();

        switch (leaves) {
            case "closes" -> taker.close();
            case "is switched off" -> taker.enabled(false);
            default -> taker.priority(-1);
        }

        assertThat(input.frame().inputs().state(STEER).value()).isPositive();
    }
}
