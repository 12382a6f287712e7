package io.ecsinput.event;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.FixedStep;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionDriver;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.FrameLook;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.device.PadAxisEvent;
import io.ecsinput.net.InputCapture;
import io.ecsinput.net.Link;
import io.ecsinput.net.Rollback;
import io.ecsinput.net.TickInput;
import io.ecsinput.testing.SyncTest;
import io.ecsinput.testing.TestInput;
import io.ecsinput.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Consuming a change of an axis takes the axis from later systems, later subscribers, polling and captured input. */
class TakenAxisTest {
    private static final VectorAction MOVE = Action.vector("move");
    private static final VectorAction LOOK = Action.vector("look");
    private static final InputContext GAME =
            InputContext.named("game").bind(MOVE, Bindings.wasd()).bind(LOOK, Mouse.MOTION);

    static class Taker extends EventSystem<ActionEvent> {
        boolean consuming;
        boolean running = true;
        float ownX;

        @Override
        protected boolean checkProcessing() {
            return running;
        }

        @Override
        protected void process(ActionEvent event) {
            if (consuming) {
                consume();
            }
        }

        @Override
        protected void end() {
            ownX = state(MOVE).x();
        }
    }

    static class Later extends Reader<ActionEvent> {
        float pixels;

        @Override
        protected void end() {
            pixels += state(LOOK).deltaX();
        }
    }

    static class Plain extends IteratingSystem {
        final List<String> seen = new ArrayList<>();

        Plain() {
            super(Aspect.all(ActionEvent.class).exclude(Consumed.class));
        }

        @Override
        protected void process(int event) {
            seen.add(world.getMapper(ActionEvent.class).get(event).toString());
        }
    }

    private final Taker taker = new Taker();
    private final Later later = new Later();
    private final Plain plain = new Plain();
    private final TestInput input = TestInput.with(taker, later, plain);
    private final ActiveContext context = input.inputs().add(GAME);

    private void changeDirection() {
        input.release(Key.S).press(Key.D).release(Key.W).frame().frame();
    }

    private void takeBySystem() {
        input.press(Key.W).frame();
        taker.consuming = true;
        changeDirection();
    }

    private void assertLatest(float x, float y) {
        assertThat(later.seen).isEqualTo(plain.seen).endsWith("game.move CHANGED " + x + " " + y);
        assertThat(List.of(
                        input.inputs().state(MOVE).x(),
                        input.inputs().state(MOVE).y()))
                .containsExactly(x, y);
    }

    @Test
    void laterReadersGetOneZeroUntilAChangeThatNobodyConsumes() {
        takeBySystem();
        taker.consuming = false;
        input.advance(ofSeconds(1));
        assertThat(later.seen).hasSize(2);
        assertLatest(0, 0);
        assertThat(input.inputs().state(MOVE).deltaX()).isZero();
        assertThat(taker.ownX).isOne();

        input.press(Key.A).release(Key.D).frame();
        assertLatest(-1, 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theValueReturnsOnceTheSystemIsPaused(boolean byDisabling) {
        takeBySystem();
        taker.setEnabled(!byDisabling);
        taker.running = byDisabling;
        input.frame().frame();

        assertLatest(1, 0);
        assertThat(later.seen).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theValueReturnsOnceTheSubscriberIsPausedOrClosed(boolean byClosing) {
        List<String> lower = new ArrayList<>();
        input.inputs().subscribe(MOVE, event -> lower.add(event.toString()));
        input.press(Key.W).frame();
        Subscription menu =
                input.inputs().subscribe(MOVE, _ -> input.inputs().consume()).push();
        changeDirection();
        assertLatest(0, 0);
        assertThat(lower).isEqualTo(later.seen);

        if (byClosing) {
            menu.close();
        } else {
            menu.enabled(false);
        }
        input.frame();
        assertLatest(1, 0);
        assertThat(lower).isEqualTo(later.seen);
    }

    @Test
    void consumedMotionIsNotPolled() {
        input.moveMouse(3, 0).frame();
        taker.consuming = true;
        input.moveMouse(40, 0).frame().moveMouse(50, 0).frame();
        assertThat(input.inputs().state(LOOK).deltaX()).isZero();
        taker.consuming = false;
        input.moveMouse(4, 0).frame();

        assertThat(later.pixels).isEqualTo(7);
        assertThat(later.seen)
                .containsExactly("game.look CHANGED 3.0 0.0", "game.look CHANGED 0.0 0.0", "game.look CHANGED 4.0 0.0");
    }

    @Test
    void aSticksDeviceEventsEndOnZeroToo() {
        List<Float> positions = new ArrayList<>();
        input.bus().subscribe(PadAxisEvent.class, event -> positions.add(event.x()));
        Device pad = input.plugIn("Pad");
        input.move(pad, Pad.LEFT_STICK, 0.25f, 0).frame();
        input.bus().subscribe(PadAxisEvent.class, _ -> input.bus().consume()).push();
        input.move(pad, Pad.LEFT_STICK, 0.3f, 0)
                .frame()
                .move(pad, Pad.LEFT_STICK, 0.4f, 0)
                .frame();

        assertThat(positions).containsExactly(0.25f, 0f);
    }

    @Test
    void capturedInputHasItAtZero() {
        TestInput remote = TestInput.with();
        ActionDriver driver = remote.inputs().add(GAME).withoutDevices().driver();
        InputCapture capture = new InputCapture(context);
        Runnable sendTick = () -> {
            capture.take(new TickInput(GAME)).applyTo(driver);
            remote.frame();
        };
        input.press(Key.W).frame();
        sendTick.run();
        taker.consuming = true;
        changeDirection();
        sendTick.run();
        taker.setEnabled(false);
        input.frame();
        sendTick.run();

        assertThat(remote.actions())
                .containsExactly("game.move CHANGED 0.0 1.0", "game.move CHANGED 0.0 0.0", "game.move CHANGED 1.0 0.0");
    }

    @Test
    void aGuiCannotConsumeASticksReturnToZero() {
        Device pad = input.plugIn("Pad");
        input.move(pad, Pad.LEFT_STICK, 0.25f, 0).frame();
        Trace trace = Trace.of(input.world());
        input.inputs().add(InputContext.named("pad").bind(MOVE, Pad.LEFT_STICK));
        trace.start();
        input.devices().setGuiTakes(true);
        input.move(pad, Pad.LEFT_STICK, 0, 0).frame();

        assertThat(trace.events())
                .filteredOn(event -> event.toString().contains("leftStick"))
                .singleElement()
                .satisfies(event -> assertThat(event.offeredTo()).isNotEmpty());
    }

    @Test
    void readersThatWerePausedAsItWasTakenGetItsZero() {
        List<String> heard = new ArrayList<>();
        Subscription lower = input.inputs().subscribe(MOVE, event -> heard.add(event.toString()));
        FrameLook look = input.inputs().frameLook(MOVE);
        input.press(Key.W).frame();
        later.setEnabled(false);
        lower.enabled(false);
        input.inputs().subscribe(MOVE, _ -> input.inputs().consume()).push();
        changeDirection();
        later.setEnabled(true);
        lower.enabled(true);
        input.frame();
        look.update(1);

        assertLatest(0, 0);
        assertThat(heard).isEqualTo(later.seen);
        assertThat(look.x()).isZero();
    }

    @Test
    void aCaptureHasTheMotionThatPollingHasWhenOnlyAPartOfAPassIsConsumed() {
        InputCapture capture = new InputCapture(context);
        input.inputs().subscribe(LOOK, _ -> input.inputs().consume()).once();
        input.moveMouse(100, 0).tap(Key.X).moveMouse(5, 0).frame();

        assertThat(capture.take(new TickInput(GAME)).x(LOOK))
                .isEqualTo(later.pixels)
                .isEqualTo(5);
    }

    @Test
    void aRepeatedTickAgreesOnWhenTheConsumerWasPaused() {
        long[] state = new long[2];
        class Stunning extends Taker {
            @Override
            protected boolean checkProcessing() {
                consuming = true;
                return ++state[0] < 40;
            }
        }
        TestInput game = TestInput.with(new Stunning(), new BaseSystem() {
            @Override
            protected void processSystem() {
                state[1] += (long) world.getSystem(Inputs.class).state(MOVE).y();
            }
        });
        FixedStep step = new FixedStep(game.world(), 60);
        Rollback rollback = new Rollback(game.world(), game.inputs().add(GAME), Link.alone());
        rollback.predict(8, state::clone, saved -> System.arraycopy(saved, 0, state, 0, 2));
        SyncTest.watch(rollback, () -> state[1]);
        game.press(Key.W);
        IntStream.range(0, 90).forEach(_ -> step.frame(1 / 60f));

        assertThat(state[1]).isEqualTo(50);
    }
}
