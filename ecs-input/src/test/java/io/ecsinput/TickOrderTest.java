package io.ecsinput;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.Timeline;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.Mouse;
import io.ecsinput.event.Consumed;
import io.ecsinput.event.EventSystem;
import io.ecsinput.event.Reader;
import io.ecsinput.event.Step;
import io.ecsinput.testing.TestInput;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The world's order decides between tick systems and frame systems, at 60 ticks a second. */
@ParameterizedClass(name = "at {0} frames a second")
@ValueSource(ints = {30, 60, 144, 240})
class TickOrderTest {
    private static final int PRESS_COUNT = 1000;
    private static final ButtonAction JUMP = Action.button("jump");
    private static final VectorAction LOOK = Action.vector("look");

    private final int rate;
    private TestInput input;
    private FixedStep step;

    static class Consuming extends EventSystem<ActionEvent> {
        int pressCount;

        @Override
        protected void process(ActionEvent event) {
            if (event.pressed(JUMP)) {
                pressCount++;
                consume();
            }
        }
    }

    static class Tagging extends IteratingSystem {
        int pressCount;

        Tagging() {
            super(Aspect.all(ActionEvent.class).exclude(Consumed.class));
        }

        @Override
        protected void process(int event) {
            if (world.getMapper(ActionEvent.class).get(event).pressed(JUMP)) {
                pressCount++;
                world.getMapper(Consumed.class).create(event);
            }
        }
    }

    static class Polling extends BaseSystem {
        final List<Float> steps = new ArrayList<>();
        Inputs inputs;
        int pressCount;
        int releaseCount;
        boolean sawHeld;

        @Override
        protected void processSystem() {
            pressCount += inputs.state(JUMP).presses();
            releaseCount += inputs.state(JUMP).justReleased() ? 1 : 0;
            sawHeld |= inputs.state(JUMP).isPressed() || inputs.state(JUMP).hasPress(ofSeconds(1), Timeline.INPUT);
            steps.add(inputs.state(LOOK).deltaX());
        }
    }

    static class TickReader extends Reader<Object> {}

    @EveryFrame
    static class FrameReader extends Reader<Object> {}

    @EveryFrame
    static class FrameConsuming extends Consuming {}

    @EveryFrame
    static class FrameTagging extends Tagging {}

    @EveryFrame
    static class FramePolling extends Polling {}

    TickOrderTest(int rate) {
        this.rate = rate;
    }

    private void build(BaseSystem... systems) {
        input = TestInput.with(systems);
        input.inputs().add(InputContext.named("game").bind(JUMP, Key.SPACE).bind(LOOK, Mouse.MOTION));
        step = new FixedStep(input.world(), 60);
    }

    private void runFrames(int frameCount) {
        for (int i = 0; i < frameCount; i++) {
            step.frame(1f / rate);
        }
    }

    private void pressRepeatedly() {
        for (int i = 0; i < PRESS_COUNT; i++) {
            input.press(Key.SPACE).moveMouse(1, 0);
            runFrames(4);
            input.release(Key.SPACE);
            runFrames(5);
        }
    }

    @Test
    void aTickSystemThatComesFirstKeepsEveryPressFromFrameSystems() {
        Consuming hero = new Consuming();
        FrameConsuming menu = new FrameConsuming();
        FrameTagging plain = new FrameTagging();
        FramePolling polling = new FramePolling();
        build(hero, polling, menu, plain);
        pressRepeatedly();

        assertThat(hero.pressCount).isEqualTo(PRESS_COUNT);
        assertThat(List.of(menu.pressCount, plain.pressCount, polling.pressCount, polling.releaseCount))
                .containsOnly(0);
        assertThat(polling.sawHeld).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFrameSystemThatComesFirstKeepsEveryPressFromTickSystems(boolean byTag) {
        FrameConsuming menu = new FrameConsuming();
        FrameTagging plainMenu = new FrameTagging();
        Consuming hero = new Consuming();
        Polling polling = new Polling();
        build(byTag ? plainMenu : menu, polling, hero);
        pressRepeatedly();

        assertThat(menu.pressCount + plainMenu.pressCount).isEqualTo(PRESS_COUNT);
        assertThat(List.of(hero.pressCount, polling.pressCount)).containsOnly(0);
        assertThat(polling.sawHeld).isFalse();
    }

    @Test
    void aFrameSystemThatWaitsGetsEachEventOnceAndPollsMotionAtOnce() {
        TickReader tickReader = new TickReader();
        FrameReader frameReader = new FrameReader();
        FramePolling polling = new FramePolling();
        build(tickReader, frameReader, polling);
        pressRepeatedly();

        assertThat(frameReader.seen)
                .isEqualTo(tickReader.seen)
                .filteredOn("game.jump PRESSED"::equals)
                .hasSize(PRESS_COUNT);
        assertThat(List.of(polling.pressCount, polling.releaseCount)).containsOnly(PRESS_COUNT);
        assertThat(polling.sawHeld).isTrue();
        assertThat(polling.steps)
                .isEqualTo(IntStream.range(0, 9 * PRESS_COUNT)
                        .mapToObj(frame -> frame % 9 == 0 ? 1f : 0f)
                        .toList());
    }

    @Test
    void aBusEventGoesToTheFirstOfTheTwoKindsOfSystem() {
        class Taking extends EventSystem<String> {
            int count;

            @Override
            protected void process(String event) {
                count++;
                consume();
            }
        }
        @EveryFrame
        class FrameTaking extends Taking {}

        for (List<Taking> order :
                List.of(List.of(new Taking(), new FrameTaking()), List.of(new FrameTaking(), new Taking()))) {
            build(order.toArray(BaseSystem[]::new));
            for (int i = 0; i < 100; i++) {
                input.bus().publish("event");
                runFrames(1);
            }
            runFrames(5);
            assertThat(order).map(system -> system.count).containsExactly(100, 0);
        }
    }

    @Test
    void aDisabledTickSystemMakesNobodyWait() {
        Consuming hero = new Consuming();
        FrameConsuming menu = new FrameConsuming();
        build(hero, menu);
        hero.setEnabled(false);
        step.setTimeScale(0.01f);
        input.press(Key.SPACE);
        runFrames(1);

        assertThat(menu.pressCount).isOne();
    }

    @Test
    void aSystemThatOnlyPollsHasItsPositionInTheOrderToo() {
        class Taking extends BaseSystem {
            int count;

            @Override
            protected void processSystem() {
                count += input.inputs().state(JUMP).takePress(ofMillis(20)) ? 1 : 0;
            }
        }
        @EveryFrame
        class FrameTaking extends Taking {}

        Polling hero = new Polling();
        build(hero, new FrameConsuming());
        runFrames(5);
        pressRepeatedly();
        assertThat(hero.pressCount).isEqualTo(PRESS_COUNT);

        for (List<Taking> order :
                List.of(List.of(new Taking(), new FrameTaking()), List.of(new FrameTaking(), new Taking()))) {
            build(order.toArray(BaseSystem[]::new));
            runFrames(5);
            pressRepeatedly();
            assertThat(order).map(system -> system.count).containsExactly(PRESS_COUNT, 0);
        }
    }

    @Test
    void aPressIsPolledOnceWhenItEnablesAnEarlierTickSystem() {
        Consuming hero = new Consuming();
        @EveryFrame
        class Resuming extends Polling {
            @Override
            protected void processSystem() {
                super.processSystem();
                hero.setEnabled(hero.isEnabled() || inputs.state(JUMP).justPressed());
            }
        }
        Resuming resuming = new Resuming();
        build(hero, resuming);
        for (int i = 0; i < 100; i++) {
            hero.setEnabled(false);
            runFrames(i % 7);
            input.tap(Key.SPACE);
            runFrames(5);
        }

        assertThat(resuming.pressCount).isEqualTo(100);
    }

    @Test
    void theOrderHoldsForKeysThatAnEarlySystemReadsAndForALaterSystemsEvents() {
        class Taking extends EventSystem<Object> {
            int count;

            @Override
            protected void process(Object event) {
                count += event instanceof String || (event instanceof KeyEvent key && key.pressed()) ? 1 : 0;
                consume();
            }
        }
        @EveryFrame
        class FrameTaking extends Taking {}

        Taking first = new Taking();
        Step publisher = new Step();
        input = TestInput.of(new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin())
                .with(EcsInputPlugin.EARLY, new TickReader())
                .with(first, new FrameTaking(), publisher)
                .build()));
        step = new FixedStep(input.world(), 60);
        for (int i = 0; i < 100; i++) {
            input.tap(Key.X);
            publisher.next(() -> input.bus().publish("event"));
            runFrames(9);
        }

        assertThat(first.count).isEqualTo(200);
    }
}
