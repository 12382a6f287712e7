package io.ecsinput.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.BaseSystem;
import com.artemis.SystemInvocationStrategy;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.action.Inputs;
import io.ecsinput.device.Key;
import io.ecsinput.testing.TestInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A strategy that calls {@code system.process()} serves what it can exactly, and refuses the other systems. */
class ForeignStrategyTest {
    /** Calls {@code process()} once a pass for each system but {@code skippedSystem}, as a profiler does. */
    static class ProfilingStrategy extends SystemInvocationStrategy {
        BaseSystem skippedSystem;

        @Override
        protected void process() {
            for (int i = 0; i < systems.size(); i++) {
                if (systems.get(i) != skippedSystem) {
                    updateEntityStates();
                    systems.get(i).process();
                }
            }
            updateEntityStates();
        }
    }

    static class InputsPoller extends BaseSystem {
        Inputs inputs;
        int pressCount;

        @Override
        protected void processSystem() {
            pressCount += inputs.state(RateProbes.JUMP).presses();
        }
    }

    static TestInput createOncePerPassInput(BaseSystem... systems) {
        return TestInput.of(new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin().everySystemOncePerPass())
                .with(systems)
                .register(new ProfilingStrategy())
                .build()));
    }

    static void playTwelveTaps(TestInput input) {
        for (int i = 0; i < 12; i++) {
            input.tap(Key.SPACE).moveMouse(5, 0).frame();
            IntStream.range(0, i % 3).forEach(_ -> input.frame());
        }
        input.advance(Duration.ofMillis(500));
    }

    @ParameterizedTest
    @CsvSource({"5, true", "20, false", "60, true", "144, true", "144, false"})
    void contextsSubscribersAndEventSystemsAreExact(int rate, boolean updatesBetween) {
        RateProbes.TypedReader reader = new RateProbes.TypedReader();
        List<String> subscriberEvents = new ArrayList<>();
        TestInput input = Strategies.play(Strategies.foreignLogicAt(rate, updatesBetween), reader);
        input.inputs().add(RateProbes.GAME);
        input.inputs().subscribe(RateProbes.JUMP, event -> subscriberEvents.add(event.toString()));

        playTwelveTaps(input);

        assertThat(List.of(reader.events, subscriberEvents)).containsOnly(RateProbes.createTapEvents(12));
        assertThat(reader.pressCount).isEqualTo(12);
        assertThat(reader.pixels).isEqualTo(60);
    }

    @Test
    void anAspectReaderIsRefusedAsTheWorldIsBuilt() {
        for (BaseSystem reader : List.of(new RateProbes.IteratingReader(), new RateProbes.WovenReader())) {
            assertThatThrownBy(() -> Strategies.play(new ProfilingStrategy(), reader))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll(
                            reader.getClass().getSimpleName(),
                            "ProfilingStrategy",
                            "InputInvocationStrategy",
                            "runSystem",
                            "EventSystem");
        }
    }

    @Test
    void aPollingSystemIsRefusedAsTheWorldIsBuilt() {
        for (BaseSystem poller :
                List.of(new RateProbes.IteratingPoller(), new RateProbes.WovenPoller(), new InputsPoller())) {
            assertThatThrownBy(() -> Strategies.play(new ProfilingStrategy(), poller))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll(
                            poller.getClass().getSimpleName(),
                            "ProfilingStrategy",
                            "runSystem",
                            "everySystemOncePerPass");
        }
    }

    @Test
    void pollingIsExactIfEverySystemRunsOncePerPass() {
        RateProbes.IteratingPoller iterating = new RateProbes.IteratingPoller();
        RateProbes.TypedReader reader = new RateProbes.TypedReader();
        RateProbes.WovenPoller woven = new RateProbes.WovenPoller();
        InputsPoller bare = new InputsPoller();
        TestInput input = createOncePerPassInput(iterating, reader, woven, bare);
        input.inputs().add(RateProbes.GAME).ownedBy(input.world().create());

        playTwelveTaps(input);

        assertThat(List.of(
                        iterating.pressCount,
                        reader.pressCount,
                        woven.pressCount,
                        woven.inputsPressCount,
                        bare.pressCount))
                .containsOnly(12);
        assertThat(List.of(reader.pixels, woven.pixels)).containsOnly(60f);
        assertThat(reader.events).isEqualTo(RateProbes.createTapEvents(12));
    }

    @ParameterizedTest
    @CsvSource({"60, 55, false", "60, 65, true", "2, 8, false", "2, 12, true"})
    void anEventSystemIsPausedAfterOneSecondAndTenPassesWithoutATurn(
            int framesPerSecond, int skippedPassCount, boolean paused) {
        ProfilingStrategy strategy = new ProfilingStrategy();
        RateProbes.TypedReader reader = new RateProbes.TypedReader();
        TestInput input = Strategies.play(strategy, reader).frameRate(framesPerSecond);
        input.inputs().add(RateProbes.GAME);
        input.press(Key.SPACE).frame();

        strategy.skippedSystem = reader;
        input.release(Key.SPACE).tap(Key.SPACE);
        IntStream.range(0, skippedPassCount).forEach(_ -> input.frame());
        strategy.skippedSystem = null;
        input.frame();

        assertThat(reader.events).isEqualTo(RateProbes.createTapEvents(paused ? 1 : 2));
        assertThat(reader.pressCount).isEqualTo(paused ? 1 : 2);
    }
}
