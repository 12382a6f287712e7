package io.ecsinput.action;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.ecsinput.FixedStep;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.replay.Recorder;
import io.ecsinput.replay.Replay;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FeelTest extends Playing {
    /** What a second of 10 pixels a pass gives at 60 passes a second. */
    private static final float CURVED = (float) (60 * Math.pow(10, 1.5));

    private static final InputContext CURVED_LOOK =
            game().bind(LOOK, Bindings.vector(Mouse.MOTION).with(Processors.curve(1.5f)));

    private float turned;

    private void pan() {
        inputs.add(game().bind(
                        LOOK,
                        Bindings.vector(Mouse.MOTION).whileHeld(Mouse.RIGHT),
                        Bindings.vector(Mouse.MOTION).whileHeld(Mouse.MIDDLE),
                        Bindings.vector(Mouse.MOTION).whileHeld(Modifier.ALT)));
    }

    private void pass(float worldDelta) {
        input.devices().setNextDelta(0.02f);
        input.world().setDelta(worldDelta);
        input.world().process();
    }

    @Test
    void motionThatMatchesTwoBindingsCountsOnce() {
        pan();
        FrameLook look = inputs.frameLook(LOOK);

        input.press(Mouse.RIGHT, Mouse.MIDDLE).moveMouse(10, 0);
        look.update(0.01f);
        input.frame();

        assertThat(List.of(look.x(), inputs.state(LOOK).deltaX())).containsOnly(10f);
    }

    @Test
    void aButtonThatWasTakenAboveIsNotHeldBelowEvenOnceItsTakerHasClosed() {
        pan();
        ActiveContext placing = inputs.push(menu().bind(CLOSE, Mouse.RIGHT));
        inputs.subscribe(CLOSE, event -> placing.close());
        FrameLook look = inputs.frameLook(LOOK);

        input.press(Mouse.RIGHT).moveMouse(10, 0);
        look.update(0.01f);
        input.frame().moveMouse(10, 0).frame();
        assertThat(look.x()).isZero();
        assertThat(input.actions()).noneMatch(action -> action.startsWith("game.look"));

        input.release(Mouse.RIGHT).press(Mouse.RIGHT).moveMouse(10, 0).frame();
        assertVector(LOOK, 10, 0);
    }

    @Test
    void aModifierThatWasTakenAboveStaysShared() {
        pan();
        inputs.push(menu().bind(CLOSE, Key.LEFT_ALT));

        input.press(Key.LEFT_ALT).moveMouse(10, 0).frame();

        assertVector(LOOK, 10, 0);
    }

    @Test
    void aPressOutlastsAHitStopInGameTimeAndCanBeLookedAt() {
        inputs.add(game().bind(JUMP, Key.SPACE));
        ButtonState jump = inputs.state(JUMP);

        input.tap(Key.SPACE);
        for (int i = 0; i < 20; i++) {
            pass(0);
        }
        pass(0.02f);

        assertThat(jump.takePress(ofMillis(100))).isFalse();
        assertThat(jump.hasPress(ofMillis(10), Timeline.GAME)).isFalse();
        assertThat(jump.hasPress(ofMillis(100), Timeline.GAME)).isTrue();
        assertThat(jump.takePress(ofMillis(100), Timeline.GAME)).isTrue();
        assertThat(jump.hasPress(ofMillis(100), Timeline.GAME)).isFalse();
    }

    @Test
    void anAxisCanBeReadInGameTime() {
        inputs.add(game().bind(MOVE, Bindings.wasd()));
        input.press(Key.D);

        pass(0.005f);
        assertThat(inputs.state(MOVE).deltaX()).isCloseTo(0.02f, withinPercentage(0.1));
        assertThat(inputs.state(MOVE).deltaX(Timeline.GAME)).isCloseTo(0.005f, withinPercentage(0.1));

        pass(0);
        assertThat(inputs.state(MOVE).deltaX(Timeline.GAME)).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void aCurveGivesTheSameTurnAtAnyRateWithOrWithoutClicks(int rate) {
        inputs.add(CURVED_LOOK);
        input.frameRate(rate);
        FrameLook look = inputs.frameLook(LOOK);
        float previewed = 0;

        for (int frame = 0; frame < rate; frame++) {
            input.moveMouse(200f / rate, 0)
                    .press(Mouse.LEFT)
                    .release(Mouse.LEFT)
                    .moveMouse(400f / rate, 0);
            look.update(1f / rate);
            previewed += look.x();
            turned += input.frame().inputs().state(LOOK).deltaX();
        }

        assertThat(turned).isCloseTo(CURVED, withinPercentage(0.01));
        assertThat(previewed).isCloseTo(CURVED, withinPercentage(0.01));
    }

    @Test
    void aCurveAllowsForAMouseThatIsSlowerThanTheGame() {
        inputs.add(CURVED_LOOK);
        input.frameRate(240);

        for (int report = 0; report < 120; report++) {
            turned += input.frame().moveMouse(5, 0).frame().inputs().state(LOOK).deltaX();
        }

        assertThat(turned).isCloseTo(CURVED, withinPercentage(0.01));
    }

    @ParameterizedTest
    @ValueSource(ints = {25, 144})
    void aCurveGivesTheSameTurnUnderAFixedStepAndInItsReplay(int rate, @TempDir Path folder) throws IOException {
        inputs.add(CURVED_LOOK);
        inputs.subscribe(LOOK, event -> turned += event.x());
        FixedStep step = new FixedStep(input.world(), 60);
        Path recording = folder.resolve("look.rec");
        Recorder recorder = Recorder.start(input.world(), recording);
        for (int frame = 0; frame < rate; frame++) {
            input.moveMouse(600f / rate, 0);
            step.frame(1f / rate);
        }
        recorder.close();
        float live = turned;

        turned = 0;
        TestInput again = TestInput.with();
        again.inputs().add(CURVED_LOOK);
        again.inputs().subscribe(LOOK, event -> turned += event.x());
        Replay.open(again.world(), recording).runToEnd();

        assertThat(live).isCloseTo(CURVED, withinPercentage(0.01)).isEqualTo(turned);
    }

    private List<Float> signsOf(float... positions) {
        inputs.add(game().bind(MOVE, Pad.LEFT_STICK));
        Device pad = input.plugIn("Pad");
        List<Float> signs = new ArrayList<>();
        for (float x : positions) {
            signs.add(Math.signum(input.move(pad, Pad.LEFT_STICK, x, 0)
                    .frame()
                    .inputs()
                    .state(MOVE)
                    .x()));
        }
        return signs;
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 240})
    void aStickThatSpringsPastItsCentreTurnsNobodyRound(int rate) {
        input.frameRate(rate);

        assertThat(signsOf(1, 1, 0.4f, -0.35f, -0.2f, 0.05f, 0)).containsExactly(1f, 1f, 1f, 0f, 0f, 0f, 0f);
    }

    @Test
    void aFullTurnWaitsOneFrame() {
        assertThat(signsOf(1, 0.4f, -0.35f, -0.8f)).containsExactly(1f, 1f, 0f, -1f);
    }

    @Test
    void aGentleTurnWaitsTwoFrames() {
        assertThat(signsOf(1, -0.35f, -0.35f, -0.35f, -0.3f)).containsExactly(1f, 0f, 0f, -1f, -1f);
    }

    @Test
    void aTurnAfterARestDoesNotWait() {
        assertThat(signsOf(1, 0, 0, 0, -0.35f)).endsWith(-1f);
    }
}
