package io.ecsinput;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.artemis.BaseSystem;
import com.artemis.InvocationStrategy;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.Mouse;
import io.ecsinput.event.EventSystem;
import io.ecsinput.event.Reader;
import io.ecsinput.replay.Recorder;
import io.ecsinput.replay.Replay;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixedStepTest {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final VectorAction LOOK = Action.vector("look");
    private static final InputContext GAME =
            InputContext.named("game").bind(JUMP, Key.SPACE).bind(LOOK, Mouse.MOTION);

    /** A system that only polls. */
    static class Logic extends BaseSystem {
        final List<Float> deltas = new ArrayList<>();
        Inputs inputs;
        int jumps;
        float pixels;

        @Override
        protected void processSystem() {
            deltas.add(world.getDelta());
            jumps += inputs.state(JUMP).justPressed() ? 1 : 0;
            pixels += inputs.state(LOOK).deltaX();
        }
    }

    @EveryFrame
    static class Drawing extends Logic {}

    static class TickReader extends Reader<ActionEvent> {}

    @EveryFrame
    static class FrameReader extends TickReader {}

    private final Logic logic = new Logic();
    private final Drawing drawing = new Drawing();
    private final TickReader tickReader = new TickReader();
    private final FrameReader frameReader = new FrameReader();
    private final TestInput input = TestInput.with(drawing, frameReader, logic, tickReader);
    private final FixedStep step = new FixedStep(input.world(), 20);

    FixedStepTest() {
        input.inputs().add(GAME);
    }

    private void frames(int count, float seconds) {
        IntStream.range(0, count).forEach(frame -> step.frame(seconds));
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 20, 144})
    void bothSortsOfSystemAndCodeOutsideSeeEachPressAndPixelOnce(int framesPerSecond) {
        int outside = 0;
        for (int frame = 0; frame < 330; frame++) {
            if (frame < 300) {
                input.moveMouse(1, 0);
            }
            if (frame < 300 && frame % 10 == 0) {
                input.tap(Key.SPACE);
            }
            step.frame(1f / framesPerSecond);
            outside += input.inputs().state(JUMP).presses();
        }

        assertThat(List.of(logic.jumps, drawing.jumps, outside)).containsOnly(30);
        assertThat(List.of(logic.pixels, drawing.pixels)).containsOnly(300f);
        assertThat(tickReader.seen)
                .isEqualTo(frameReader.seen)
                .filteredOn("game.jump PRESSED"::equals)
                .hasSize(30);
        assertThat(drawing.deltas).hasSize(330).containsOnly(1f / framesPerSecond);
        assertThat(logic.deltas).hasSize(330 * 20 / framesPerSecond).containsOnly(0.05f);
        assertThat(input.devices().pass()).isEqualTo(logic.deltas.size());
    }

    @ParameterizedTest
    @CsvSource({"3, 120, 0.05", "0.25, 10, 0.05", "30, 1200, 0.05", "0, 40, 0"})
    void speedChangesTheNumberOfTicksAndNeverTheirLength(float speed, int ticks, float delta) {
        step.setTimeScale(speed);

        frames(120, 1 / 60f);

        assertThat(logic.deltas).hasSize(ticks).containsOnly(delta);
        assertThat(input.devices().nanos() / 1e9).isCloseTo(2, within(1e-4));
    }

    @Test
    void aMenuAnswersInTheSameFrameInSlowMotion() {
        step.setTimeScale(0.01f);

        input.press(Key.SPACE);
        step.frame(1 / 60f);

        assertThat(input.actions()).containsExactly("game.jump PRESSED");
        assertThat(frameReader.seen).containsExactly("game.jump PRESSED");
        assertThat(logic.deltas).isEmpty();
    }

    @Test
    void aDelayRunsOnTheTicksAlone() {
        input.bus().publishAfter(Duration.ofSeconds(1), "due");

        frames(95, 0.01f);
        assertThat(input.published()).isEmpty();
        frames(11, 0.01f);
        assertThat(input.published()).containsExactly("due");
    }

    @Test
    void anEarlySystemComesFirstEvenInAFrameWithNoTick() {
        TestInput guarded = TestInput.of(new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin())
                .with(EcsInputPlugin.EARLY, new EventSystem<KeyEvent>() {
                    @Override
                    protected void process(KeyEvent event) {
                        consume();
                    }
                })
                .build()));
        guarded.inputs().add(GAME);

        guarded.press(Key.SPACE);
        new FixedStep(guarded.world(), 20).frame(0.001f);

        assertThat(guarded.deviceEvents()).containsExactly("Space PRESSED");
        assertThat(guarded.actions()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aReplayHasTheSameTicksAndFramesWithOrWithoutAFixedStep(boolean paced, @TempDir Path folder)
            throws IOException {
        Recorder recorder = Recorder.start(input.world(), folder.resolve("play.rec"));
        for (int frame = 0; frame < 200; frame++) {
            input.tap(Key.SPACE).moveMouse(frame, 0);
            step.frame(0.01f);
        }
        recorder.close();

        FixedStepTest viewer = new FixedStepTest();
        Replay replay = Replay.open(viewer.input.world(), folder.resolve("play.rec"));
        if (paced) {
            viewer.step.setTimeScale(3);
            viewer.frames(55, 1 / 30f);
            assertThat(viewer.logic.deltas).hasSizeBetween(34, 37);
        }
        replay.runToEnd();

        assertThat(viewer.logic)
                .usingRecursiveComparison()
                .comparingOnlyFields("deltas", "jumps", "pixels")
                .isEqualTo(logic);
        assertThat(viewer.drawing.deltas).isEqualTo(drawing.deltas);
        assertThat(viewer.tickReader.seen).isEqualTo(tickReader.seen);
    }

    @Test
    void aForeignStrategyCannotHaveFrameSystems() {
        World world = new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin().everySystemOncePerPass())
                .with(new Drawing())
                .register(new InvocationStrategy() {})
                .build());

        assertThatThrownBy(() -> new FixedStep(world, 60))
                .hasMessageContainingAll("Drawing", "@EveryFrame", "strategy");
    }
}
