package io.ecsinput.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IntervalIteratingSystem;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.InputInvocationStrategy;
import io.ecsinput.action.Actions;
import io.ecsinput.action.Inputs;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Key;
import io.ecsinput.event.Strategies.Logic;
import io.ecsinput.testing.TestInput;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Turns that cross an exception, a reset or a foreign strategy. */
class TurnBoundaryTest {
    record Score(int points) {}

    @Test
    void aCustomLoopThatThrowsTwiceStillGetsTheEnd() {
        ThrowingLoopTest.CustomLoop loop = new ThrowingLoopTest.CustomLoop();
        TestInput input = TestInput.with(loop).press(Key.A).frame();

        loop.failing = true;
        assertThatThrownBy(input.release(Key.A)::frame).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(input::frame).isInstanceOf(ArithmeticException.class);
        loop.failing = false;
        input.frame().frame();

        assertThat(loop.events).containsExactly("A PRESSED", "A CANCELLED");
    }

    @Test
    void anIntervalSystemThatPollsIsRefusedEvenIfEverySystemRunsOncePerPass() {
        class SlowPoller extends IntervalIteratingSystem {
            ComponentMapper<Actions> actions;
            final List<Integer> pressCounts = new ArrayList<>();

            SlowPoller() {
                super(Aspect.all(Actions.class), 0.05f);
            }

            @Override
            protected void process(int entity) {
                pressCounts.add(actions.get(entity).state(RateProbes.JUMP).presses());
            }
        }

        assertThatThrownBy(() -> ForeignStrategyTest.createOncePerPassInput(new SlowPoller()))
                .hasMessageContainingAll("SlowPoller", "interval", "runSystem");
    }

    @Test
    void anEventSystemThatMayPollInputsInBeginIsRefusedUnderAForeignStrategy() {
        class Poller extends Reader<Score> implements Logic {
            Inputs inputs;
            final List<Integer> pressCounts = new ArrayList<>();

            @Override
            protected void begin() {
                pressCounts.add(inputs.state(RateProbes.JUMP).presses());
            }
        }

        assertThatThrownBy(() -> Strategies.play(Strategies.foreignLogicAt(20, true), new Poller()))
                .hasMessageContainingAll("Poller", "begin()", "state()", "runSystem");
    }

    @Test
    void anEventSystemThatPollsInBeginAndEndIsRefusedAtOnceUnderAForeignStrategy() {
        TestInput input = Strategies.play(Strategies.foreignLogicAt(60, true), new RateProbes.TypedReader() {
            @Override
            protected void end() {
                events.add("pressed: " + state(RateProbes.JUMP).isPressed());
            }
        });

        assertThatThrownBy(() -> input.frame().frame()).hasMessageContainingAll("begin() and end()", "runSystem");
    }

    @Test
    void anEventSystemThatPollsInBeginAndOverridesEndRunsTwiceAPassUnderAForeignStrategy() {
        RateProbes.TypedReader reader = new RateProbes.TypedReader() {
            @Override
            protected void end() {
                events.clear();
            }
        };
        TestInput input = Strategies.play(Strategies.foreignLogicAt(60, true), reader);
        input.inputs().add(RateProbes.GAME);
        input.tap(Key.SPACE).frame();

        input.frameRate(30).frame();

        assertThat(reader.pressCount).isOne();
    }

    @Test
    void aKeepsBacklogEventSystemPollsInBeginIfEverySystemRunsOncePerPass() {
        RateProbes.TypedReader reader = new RateProbes.TypedReader() {
            private int passCount;

            @Override
            protected boolean keepsBacklog() {
                return true;
            }

            @Override
            protected boolean checkProcessing() {
                return ++passCount % 3 == 0;
            }
        };
        TestInput input = ForeignStrategyTest.createOncePerPassInput(reader);
        input.inputs().add(RateProbes.GAME);

        ForeignStrategyTest.playTwelveTaps(input);

        assertThat(reader.events).isEqualTo(RateProbes.createTapEvents(12));
        assertThat(reader.pressCount).isEqualTo(12);
    }

    @Test
    void aStrategyThatCatchesAnEarlySystemsExceptionAdvancesTheClockOnce() {
        Step early = new Step();
        List<RuntimeException> failures = new ArrayList<>();
        TestInput input = TestInput.of(new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin())
                .with(EcsInputPlugin.EARLY, early)
                .register(new InputInvocationStrategy() {
                    @Override
                    protected void runSystem(BaseSystem system) {
                        try {
                            super.runSystem(system);
                        } catch (RuntimeException failure) {
                            failures.add(failure);
                        }
                    }
                })
                .build()));
        long passBefore = input.frame().devices().pass();
        early.next(() -> {
            throw new ArithmeticException("Simulated failure.");
        });

        input.tap(Key.A).frame();

        assertThat(failures).hasSize(1);
        assertThat(input.deviceEvents()).containsExactly("A PRESSED", "A RELEASED");
        assertThat(input.devices().pass()).isEqualTo(passBefore + 1);
    }

    @Test
    void aResetInAnIteratingSystemDropsTheRestOfItsTurn() {
        List<Object> payloads = new ArrayList<>();
        TestInput input = TestInput.with(new IteratingSystem(Aspect.all(Event.class)) {
            @Override
            protected void process(int entity) {
                payloads.add(world.getMapper(Event.class).get(entity).payload());
                world.getSystem(EventBus.class).reset();
            }
        });
        input.bus().publish(new Score(1));
        input.bus().publish(new Score(2));

        input.frame().frame();

        assertThat(payloads).containsExactly(new Score(1));
    }
}
