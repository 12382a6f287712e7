package io.ecsinput.play;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.EveryFrame;
import io.ecsinput.FixedStep;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Processors;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.Mouse;
import io.ecsinput.event.EventSystem;
import io.ecsinput.event.Step;
import io.ecsinput.testing.TestInput;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Cases in which the frame rate could decide what a tick sees. There are 60 ticks a second, and each case starts after tick 10. */
@ParameterizedClass
@ValueSource(ints = {30, 60, 144, 240})
class SameTicksTest {
    private static final ButtonAction CHARGE = Action.button("charge");
    private static final VectorAction MOVE = Action.vector("move");
    private static final InputContext GAME = InputContext.named("game")
            .bind(CHARGE, Gestures.hold(ofMillis(50)), Key.E)
            .bind(MOVE, Bindings.wasd().with(Processors.smooth()));

    private final int framesPerSecond;
    private final List<String> log = new ArrayList<>();
    private final Step step = new Step();
    private final BaseSystem reader = new EventSystem<Object>() {
        @Override
        protected void process(Object event) {
            log.add(world.getSystem(Devices.class).pass() + " " + event);
        }
    };
    private final TestInput input = TestInput.of(new World(new WorldConfigurationBuilder()
            .with(new EcsInputPlugin())
            .with(EcsInputPlugin.EARLY, new EventSystem<KeyEvent>() {
                @Override
                protected void process(KeyEvent event) {}
            })
            .with(step, reader, new KeyConsumer())
            .build()));
    private final FixedStep fixedStep = new FixedStep(input.world(), 60);
    private final ActiveContext game = input.inputs().add(GAME);

    @EveryFrame
    private static final class KeyConsumer extends EventSystem<KeyEvent> {
        @Override
        protected void process(KeyEvent event) {
            consume();
        }
    }

    SameTicksTest(int framesPerSecond) {
        this.framesPerSecond = framesPerSecond;
    }

    @BeforeEach
    void runTenTicks() {
        for (int i = 0; i < framesPerSecond / 6; i++) {
            fixedStep.frame(1f / framesPerSecond);
        }
    }

    @Test
    void aTickSystemGetsAKeyBeforeALaterFrameSystemDespiteAnEarlySystem() {
        input.press(Key.Q);
        runTenTicks();

        assertThat(log).containsExactly("11 Q PRESSED");
    }

    @Test
    void aHoldOfThreeTicksAlwaysTakesThree() {
        for (int i = 0; i < 5; i++) {
            input.press(Key.E);
            runTenTicks();
            input.release(Key.E);
        }

        assertThat(log)
                .filteredOn(line -> line.endsWith("game.charge PRESSED"))
                .extracting(line -> line.substring(0, 2))
                .containsExactly("14", "24", "34", "44", "54");
    }

    @Test
    void aSubscribersDelayCountsFromTheTickThatGetsItsInput() {
        input.inputs().subscribe(Key.Q, _ -> input.bus().publishAfter(ofMillis(40), "due"));
        input.press(Key.Q);
        runTenTicks();

        assertThat(log).containsExactly("11 Q PRESSED", "14 due");
    }

    @Test
    void aDelayedEventFollowsTheInputOfItsTick() {
        input.bus().publishAfter(ofMillis(1), "due");
        input.press(Key.Q);
        runTenTicks();

        assertThat(log).containsExactly("11 Q PRESSED", "11 due");
    }

    @Test
    void aSystemThatIsEnabledBeforeItsTurnGetsThatTicksInput() {
        reader.setEnabled(false);
        step.next(() -> reader.setEnabled(true));
        input.press(Mouse.LEFT);
        runTenTicks();

        assertThat(log).containsExactly("11 mouse.left PRESSED");
    }

    @Test
    void smoothingStartsAfterTheTickThatUncoversItsAxis() {
        ActiveContext menu = input.inputs().push(InputContext.named("menu").modal());
        input.press(Key.W);
        step.next(menu::close);
        runTenTicks();

        assertThat(game.state(MOVE).y()).isCloseTo(9 * 0.05f, within(1e-4f));
    }

    @Test
    void anAxisResumesInTheTickInWhichASubscriberResets() {
        input.inputs().subscribe(Key.Q, _ -> input.bus().reset());
        input.press(Key.W, Key.Q);
        runTenTicks();

        assertThat(game.state(MOVE).y()).isCloseTo(10 * 0.05f, within(1e-4f));
    }
}
