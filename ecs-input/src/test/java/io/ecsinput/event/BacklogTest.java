package io.ecsinput.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.systems.IntervalIteratingSystem;
import io.ecsinput.FixedStep;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.MouseMotionEvent;
import io.ecsinput.testing.TestInput;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What waits for an interval system while game time stands still. */
class BacklogTest {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final VectorAction LOOK = Action.vector("look");
    private static final AxisAction STEER = Action.axis("steer");

    static class Slow extends IntervalIteratingSystem {
        Inputs inputs;
        int eventCount;
        int pressCount;
        int endCount;
        int busEventCount;
        float eventPixels;
        float devicePixels;
        float lastLook;
        float polledPixels;
        float steeredSeconds;

        Slow() {
            super(Aspect.all(Event.class), 0.5f);
        }

        @Override
        protected void begin() {
            polledPixels += inputs.state(LOOK).deltaX();
            steeredSeconds += inputs.state(STEER).delta();
        }

        @Override
        protected void process(int entity) {
            eventCount++;
            switch (world.getMapper(Event.class).get(entity).payload()) {
                case ActionEvent event
                when event.is(LOOK) -> {
                    eventPixels += event.x();
                    lastLook = event.x();
                }
                case ActionEvent event -> {
                    pressCount += event.pressed(JUMP) ? 1 : 0;
                    endCount += event.ended(JUMP) ? 1 : 0;
                }
                case MouseMotionEvent event -> devicePixels += event.dx();
                case String _ -> busEventCount++;
                default -> {}
            }
        }
    }

    private final Slow slow = new Slow();
    private final TestInput input = TestInput.with(slow);
    private final FixedStep step = new FixedStep(input.world(), 0);

    BacklogTest() {
        input.inputs()
                .add(InputContext.named("game")
                        .bind(JUMP, Key.SPACE)
                        .bind(LOOK, Mouse.MOTION)
                        .bind(STEER, Key.D));
        step.setTimeScale(0);
    }

    private void resume() {
        step.setTimeScale(1);
        step.frame(1);
    }

    @Test
    void motionIsMergedAndNoPixelPressOrEndIsLost() {
        for (int frame = 0; frame < 36_000; frame++) {
            input.moveMouse(frame % 3, 0);
            if (frame % 600 == 0) {
                input.tap(Key.SPACE);
            }
            step.frame(1 / 60f);
        }
        resume();

        assertThat(slow.eventCount).isLessThan(2000);
        assertThat(List.of(slow.eventPixels, slow.devicePixels, slow.polledPixels))
                .containsOnly(36_000f);
        assertThat(List.of(slow.pressCount, slow.endCount)).containsOnly(60);
        assertThat(slow.lastLook).isZero();
    }

    @Test
    void aLongHistoryOfAnAxisKeepsItsIntegral() {
        for (int i = 0; i < 2000; i++) {
            input.press(Key.D);
            step.frame(0.01f);
            input.release(Key.D);
            step.frame(0.03f);
        }
        resume();

        assertThat(slow.steeredSeconds).isCloseTo(20, within(0.01f));
    }

    @Test
    void beyondTheLimitInputIsSkippedButBusEventsAndOwedEndsAreNot() {
        input.press(Key.SPACE);
        resume();
        step.setTimeScale(0);
        input.release(Key.SPACE).bus().publish("kept");
        for (int frame = 0; frame < 1000; frame++) {
            IntStream.range(0, 25).forEach(_ -> input.tap(Key.SPACE));
            step.frame(1 / 60f);
        }
        resume();

        assertThat(slow.eventCount).isLessThan(65_536);
        assertThat(slow.endCount).isEqualTo(slow.pressCount).isGreaterThan(1);
        assertThat(slow.busEventCount).isOne();
    }

    @Test
    void consumingMergedMotionTakesItFromALaterSlowSystemAndFromPolling() {
        class Waiting extends EventSystem<ActionEvent> {
            float pixels;

            @Override
            protected boolean keepsBacklog() {
                return true;
            }

            @Override
            protected boolean checkProcessing() {
                return world.delta > 0.5f;
            }

            @Override
            protected void process(ActionEvent event) {
                pixels += event.x();
                consume();
            }
        }
        class LaterWaiting extends Waiting {}

        List<Waiting> systems = List.of(new Waiting(), new LaterWaiting());
        TestInput game = TestInput.with(systems.toArray(BaseSystem[]::new));
        game.inputs().add(InputContext.named("game").bind(LOOK, Mouse.MOTION));
        IntStream.range(0, 1500).forEach(_ -> game.moveMouse(1, 0).frame());
        game.moveMouse(1, 0).frameRate(1).frame();

        assertThat(systems).map(system -> system.pixels).containsExactly(1501f, 0f);
        assertThat(game.inputs().state(LOOK).x()).isZero();
    }
}
