package io.ecsinput.event;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import com.artemis.SystemInvocationStrategy;
import io.ecsinput.EveryFrame;
import io.ecsinput.FixedStep;
import io.ecsinput.InputInvocationStrategy;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.device.Key;
import io.ecsinput.event.Strategies.Logic;
import io.ecsinput.net.Link;
import io.ecsinput.net.Rollback;
import io.ecsinput.testing.SyncTest;
import io.ecsinput.testing.TestInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A subclass of {@link InputInvocationStrategy} gets exact events and polling at any rate. */
class StrategySubclassTest {
    private static final float TICK_SECONDS = 1 / 60f;

    @EveryFrame
    static class FrameReader extends RateProbes.TypedReader {}

    /** Runs the systems in the world's order, and each {@link Logic} system as often as the pass's run count says. */
    static class PatternStrategy extends InputInvocationStrategy {
        private final int[] runCounts;
        private int passIndex;

        PatternStrategy(String pattern) {
            runCounts = pattern.chars().map(digit -> digit - '0').toArray();
        }

        @Override
        protected void process() {
            int runCount = runCounts[passIndex++ % runCounts.length];
            for (int i = 0; i < systems.size(); i++) {
                BaseSystem system = systems.get(i);
                for (int run = system instanceof Logic ? runCount : 1; run > 0; run--) {
                    runSystem(system);
                }
            }
        }
    }

    private final RateProbes.TypedReader typedReader = new RateProbes.TypedReader();
    private final RateProbes.IteratingReader iteratingReader = new RateProbes.IteratingReader();
    private final RateProbes.WovenReader wovenReader = new RateProbes.WovenReader();
    private final RateProbes.IteratingPoller iteratingPoller = new RateProbes.IteratingPoller();
    private final RateProbes.WovenPoller wovenPoller = new RateProbes.WovenPoller();
    private final FrameReader frameReader = new FrameReader();

    private TestInput createInput(SystemInvocationStrategy strategy) {
        return Strategies.play(
                strategy, typedReader, iteratingReader, wovenReader, iteratingPoller, wovenPoller, frameReader);
    }

    private TestInput createInputWithPlayer(SystemInvocationStrategy strategy) {
        TestInput input = createInput(strategy);
        input.inputs().add(RateProbes.GAME).ownedBy(input.world().create());
        return input;
    }

    /** Plays 12 presses and 60 pixels of motion, and then enough frames for the slowest system to run. */
    private static void playTwelvePresses(TestInput input, Runnable frame) {
        for (int i = 0; i < 12; i++) {
            input.press(Key.SPACE).moveMouse(5, 0);
            IntStream.range(0, i % 3).forEach(_ -> frame.run());
            input.release(Key.SPACE);
            frame.run();
        }
        IntStream.range(0, 130).forEach(_ -> frame.run());
    }

    private void assertTwelvePresses() {
        assertThat(List.of(typedReader.events, iteratingReader.events, wovenReader.events, frameReader.events))
                .containsOnly(RateProbes.createTapEvents(12));
        assertThat(List.of(
                        typedReader.pressCount,
                        iteratingPoller.pressCount,
                        wovenPoller.pressCount,
                        wovenPoller.inputsPressCount))
                .containsOnly(12);
        assertThat(List.of(typedReader.pixels, wovenPoller.pixels)).containsOnly(60f);
        assertThat(wovenPoller.jumpHeld).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "3", "001", "0120003"})
    void systemsAreExactAtAnyRunCountPerPass(String pattern) {
        TestInput input = createInputWithPlayer(new PatternStrategy(pattern));

        playTwelvePresses(input, input::frame);

        assertTwelvePresses();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20, 60, 144})
    void systemsAreExactWhenTheyRunBeforeThePluginsSystems(int rate) {
        TestInput input = createInputWithPlayer(Strategies.logicAt(rate));

        playTwelvePresses(input, input::frame);

        assertTwelvePresses();
    }

    @Test
    void anOverrideOfRunSystemWrapsEachTurnOnce() {
        List<BaseSystem> timedSystems = new ArrayList<>();
        TestInput input = createInputWithPlayer(new InputInvocationStrategy() {
            @Override
            protected void runSystem(BaseSystem system) {
                super.runSystem(system);
                timedSystems.add(system);
            }
        });

        input.frame();
        assertThat(timedSystems)
                .containsExactly(typedReader, iteratingReader, wovenReader, iteratingPoller, wovenPoller, frameReader);

        playTwelvePresses(input, input::frame);
        assertTwelvePresses();
    }

    @ParameterizedTest
    @CsvSource({"1, 20", "1, 144", "2, 20", "01203, 60", "01203, 144"})
    void aFixedStepIsExactForTickAndFrameSystems(String pattern, int ticksPerSecond) {
        TestInput input = createInputWithPlayer(new PatternStrategy(pattern));
        FixedStep step = new FixedStep(input.world(), ticksPerSecond);

        playTwelvePresses(input, () -> step.frame(TICK_SECONDS));

        assertTwelvePresses();
        assertThat(frameReader.pressCount).isEqualTo(12);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "2", "01203", "logic first"})
    void aRollbackIsExactForTickAndFrameSystems(String pattern) {
        TestInput input =
                createInput(pattern.equals("logic first") ? Strategies.logicAt(120) : new PatternStrategy(pattern));
        FixedStep step = new FixedStep(input.world(), 60);
        try (Rollback rollback = new Rollback(input.world(), input.inputs().add(RateProbes.GAME), Link.alone())) {
            rollback.control(0, input.world().create());

            playTwelvePresses(input, () -> step.frame(TICK_SECONDS));

            assertTwelvePresses();
        }
    }

    @Test
    void aRepeatedTickSeesTheSameInputWhenSystemsRunTwiceAPass() {
        TestInput input = createInput(new PatternStrategy("2"));
        FixedStep step = new FixedStep(input.world(), 60);
        try (Rollback rollback = new Rollback(input.world(), input.inputs().add(RateProbes.GAME), Link.alone())) {
            rollback.control(0, input.world().create());
            rollback.predict(3, () -> List.of(wovenPoller.pressCount, wovenReader.events.size()), saved -> {
                wovenPoller.pressCount = saved.get(0);
                wovenReader
                        .events
                        .subList(saved.get(1), wovenReader.events.size())
                        .clear();
            });
            SyncTest.watch(rollback, () -> 100L * wovenPoller.pressCount + wovenReader.events.size());

            playTwelvePresses(input, () -> step.frame(TICK_SECONDS));

            assertThat(wovenPoller.pressCount).isEqualTo(12);
            assertThat(List.of(wovenReader.events, frameReader.events)).containsOnly(RateProbes.createTapEvents(12));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRollbackThatStartsWhileAKeyIsHeldCancelsItAndAcceptsTheNextPress(boolean predicts) {
        TestInput input = createInput(new PatternStrategy("1"));
        FixedStep step = new FixedStep(input.world(), 60);
        ActiveContext controls = input.inputs().add(RateProbes.GAME);
        Runnable runFrames = () -> IntStream.range(0, 10).forEach(_ -> step.frame(TICK_SECONDS));
        input.press(Key.SPACE);
        runFrames.run();

        try (Rollback rollback = new Rollback(input.world(), controls, Link.alone())) {
            rollback.control(0, input.world().create());
            if (predicts) {
                rollback.predict(3, () -> 0, _ -> {});
            }
            runFrames.run();
            assertThat(wovenPoller.jumpHeld).isFalse();
            input.release(Key.SPACE).tap(Key.SPACE);
            runFrames.run();

            assertThat(List.of(typedReader.events, iteratingReader.events, wovenReader.events, frameReader.events))
                    .containsOnly(
                            List.of(RateProbes.PRESSED, RateProbes.CANCELLED, RateProbes.PRESSED, RateProbes.RELEASED));
            assertThat(wovenPoller.pressCount).isOne();
            assertThat(wovenPoller.jumpHeld).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "1, 2", "00001, 0", "00001, 2", "00001, 7", "2, 2"})
    void aSystemThatConsumesAPressStillPollsItAfterTheRelease(String pattern, int heldFrameCount) {
        class Owner extends EventSystem<ActionEvent> implements Logic {
            int pressCount;
            int releaseCount;

            @Override
            protected void process(ActionEvent event) {
                if (event.pressed(RateProbes.JUMP)) {
                    consume();
                }
            }

            @Override
            protected void end() {
                pressCount += state(RateProbes.JUMP).presses();
                releaseCount += state(RateProbes.JUMP).justReleased() ? 1 : 0;
            }
        }
        Owner owner = new Owner();
        TestInput input = Strategies.play(new PatternStrategy(pattern), owner, wovenPoller, typedReader);
        input.inputs().add(RateProbes.GAME).ownedBy(input.world().create());

        for (int i = 0; i < 3; i++) {
            input.press(Key.SPACE);
            IntStream.range(0, heldFrameCount).forEach(_ -> input.frame());
            input.release(Key.SPACE).advance(Duration.ofMillis(250));
        }

        assertThat(List.of(owner.pressCount, owner.releaseCount)).containsOnly(3);
        assertThat(List.of(wovenPoller.pressCount, typedReader.pressCount)).containsOnly(0);
        assertThat(typedReader.events).isEmpty();
    }
}
