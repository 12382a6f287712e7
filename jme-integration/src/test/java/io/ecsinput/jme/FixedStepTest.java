package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.artemis.BaseSystem;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.action.Action;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonState;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixedStepTest {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final VectorAction LOOK = Action.vector("look");

    private final ScriptedApp app = new ScriptedApp(settings -> {});
    private final List<String> ticks = new ArrayList<>();
    private final List<Float> deltas = new ArrayList<>();
    private final EcsInputAppState ecs = new EcsInputAppState(new WorldConfigurationBuilder().with(new BaseSystem() {
        Inputs inputs;

        @Override
        protected void processSystem() {
            ButtonState jump = inputs.state(JUMP);
            ticks.add(jump.justPressed() + " " + jump.justReleased() + " "
                    + inputs.state(LOOK).x());
            deltas.add(world.getDelta());
        }
    }));

    FixedStepTest() {
        ecs.setTicksPerSecond(10);
        app.getStateManager().attach(ecs);
    }

    @Test
    void eachEdgeAndEachPixelReachesExactlyOneTick() {
        ecs.inputs().add(InputContext.named("game").bind(JUMP, Key.SPACE).bind(LOOK, Mouse.MOTION));

        app.hardware.press(Key.SPACE).move(4, 0);
        app.frame(0.02f);
        app.hardware.release(Key.SPACE).move(6, 0);
        app.frame(0.02f);
        assertThat(ecs.interpolation()).isCloseTo(0.4f, within(1e-4f));
        app.frame(0.18f);

        assertThat(ticks).containsExactly("true true 10.0", "false false 0.0");
        assertThat(deltas).containsOnly(0.1f);
        assertThat(ecs.interpolation()).isCloseTo(0.2f, within(1e-4f));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void aSecondIsSixtyTicksAtAnyFrameRate(int rate) {
        ecs.setTicksPerSecond(60);

        IntStream.range(0, rate).forEach(frame -> app.frame(1f / rate));

        assertThat(ticks).hasSize(60);
    }

    @Test
    void aStallIsCaughtUpOnlyToTheCap() {
        app.frame(100.05f);
        assertThat(ticks).hasSize(5);

        ecs.setMaxTicksPerFrame(2);
        app.frame(0.01f);
        app.frame(100);
        assertThat(ticks).hasSize(7);
    }

    @Test
    void aPausedGameCanBeUnpausedEvenByAHold() {
        ecs.inputs().push(InputContext.named("menu").modal().bind(JUMP, Gestures.hold(), Key.ESCAPE));
        ecs.inputs().subscribe(JUMP, event -> ecs.setTimeScale(2));
        ecs.setTimeScale(0);

        app.hardware.press(Key.ESCAPE);
        IntStream.range(0, 6).forEach(frame -> app.frame(0.1f));

        assertThat(deltas).containsExactly(0f, 0f, 0f, 0f, 0f, 0.1f, 0.1f);
    }

    @Test
    void withNoFixedStepEachFrameIsOnePass() {
        ecs.setTicksPerSecond(0);
        ecs.setTimeScale(0.5f);

        app.frame(0.5f);

        assertThat(deltas).containsExactly(0.25f);
        assertThat(ecs.interpolation()).isEqualTo(1);
    }

    @Test
    void impossibleSettingsAreRefused() {
        assertThatThrownBy(() -> ecs.setTicksPerSecond(-1)).hasMessageContaining("setTicksPerSecond(-1.0)");
        assertThatThrownBy(() -> ecs.setTimeScale(Float.NaN)).hasMessageContaining("setTimeScale(NaN)");
        assertThatThrownBy(() -> ecs.setMaxTicksPerFrame(0)).hasMessageContaining("setMaxTicksPerFrame");
    }
}
