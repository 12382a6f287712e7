package io.ecsinput.event;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.EntitySubscription;
import com.artemis.SystemInvocationStrategy;
import com.artemis.World;
import io.ecsinput.FixedStep;
import io.ecsinput.InputInvocationStrategy;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.VectorAction;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.event.Strategies.Logic;
import io.ecsinput.net.Link;
import io.ecsinput.net.Rollback;
import io.ecsinput.testing.SyncTest;
import io.ecsinput.testing.TestInput;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A strategy may run the game's systems before, between or after the plugin's. */
class SystemOrderTest {
    private static final float TICK_SECONDS = 1 / 60f;

    public static class Wall extends Component {}

    record Shot() {}

    static class Gun extends EventSystem<ActionEvent> implements Logic {
        EventBus bus;

        @Override
        protected void process(ActionEvent event) {
            if (event.pressed(RateProbes.JUMP)) {
                bus.publish(new Shot());
            }
        }
    }

    static class ShotCounter extends EventSystem<Shot> implements Logic {
        int shotCount;

        @Override
        protected void process(Shot shot) {
            shotCount++;
        }
    }

    /** Returns a strategy that runs the {@link Logic} systems "before", "between" or "after" the plugin's. */
    static SystemInvocationStrategy createStrategy(String position, boolean updatesLast) {
        return new InputInvocationStrategy() {
            @Override
            protected void process() {
                if (position.equals("between")) {
                    super.process();
                    return;
                }
                runGroup(position.equals("before"));
                runGroup(position.equals("after"));
                if (updatesLast) {
                    updateEntityStates();
                }
            }

            private void runGroup(boolean logic) {
                for (int i = 0; i < systems.size(); i++) {
                    if (systems.get(i) instanceof Logic == logic) {
                        runSystem(systems.get(i));
                    }
                }
            }
        };
    }

    @ParameterizedTest
    @CsvSource({"before, false", "between, false", "after, false", "before, true", "between, true", "after, true"})
    void whatTheLastSystemOfARollbacksTickPublishesReachesTheNextTick(String position, boolean repeatsTicks) {
        ShotCounter counter = new ShotCounter();
        TestInput input = Strategies.play(createStrategy(position, true), counter, new Gun());
        FixedStep step = new FixedStep(input.world(), 60);
        try (Rollback rollback = new Rollback(input.world(), input.inputs().add(RateProbes.GAME), Link.alone())) {
            if (repeatsTicks) {
                rollback.predict(3, () -> counter.shotCount, saved -> counter.shotCount = saved);
                SyncTest.watch(rollback, () -> counter.shotCount);
            }

            for (int i = 0; i < 12; i++) {
                input.tap(Key.SPACE);
                IntStream.range(0, 5).forEach(_ -> step.frame(TICK_SECONDS));
            }

            assertThat(counter.shotCount).isEqualTo(12);
        }
    }

    @ParameterizedTest
    @CsvSource({"before, false", "between, false", "after, false", "after, true"})
    void anEntityThatTheLastSystemDeletesGetsItsEventAndFreesItsId(String position, boolean updatesLast) {
        class LogicStep extends Step implements Logic {}
        LogicStep step = new LogicStep();
        List<Shot> shots = new ArrayList<>();
        TestInput input = Strategies.play(createStrategy(position, updatesLast), step);
        World world = input.world();
        EntitySubscription walls = world.getAspectSubscriptionManager().get(Aspect.all(Wall.class));
        int barrel = world.create();
        input.bus().subscribe(Shot.class, shots::add).aimedAt(barrel);
        input.frame();
        step.next(() -> {
            input.bus().publishTo(barrel, new Shot());
            world.delete(barrel);
        });

        input.frame();
        world.getMapper(Wall.class).create(world.create());
        input.frame();

        assertThat(shots).hasSize(1);
        assertThat(walls.getEntities().size()).isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "before, 0",
        "before, 1",
        "before, 5",
        "between, 0",
        "between, 1",
        "between, 5",
        "after, 0",
        "after, 1",
        "after, 5"
    })
    void aRollbackThatStartsAndClosesWhileKeysAreHeldEndsEachPress(String position, int heldFrameCount) {
        VectorAction move = Action.vector("move");
        class Keys extends Reader<KeyEvent> implements Logic {
            @Override
            protected boolean includesConsumed() {
                return true;
            }
        }
        class Walker extends EventSystem<ActionEvent> implements Logic {
            float eventSpeed;
            float polledSpeed;

            @Override
            protected void process(ActionEvent event) {
                eventSpeed = event.is(move) ? event.y() : eventSpeed;
            }

            @Override
            protected void end() {
                polledSpeed = state(move).y();
            }
        }
        Keys keys = new Keys();
        Walker walker = new Walker();
        RateProbes.WovenReader reader = new RateProbes.WovenReader();
        TestInput input = Strategies.play(createStrategy(position, true), keys, walker, reader);
        FixedStep step = new FixedStep(input.world(), 60);
        Runnable runFrames = () -> IntStream.range(0, 10).forEach(_ -> step.frame(TICK_SECONDS));
        ActiveContext controls = input.inputs()
                .add(InputContext.named("game").bind(RateProbes.JUMP, Key.SPACE).bind(move, Bindings.wasd()));
        input.press(Key.SPACE, Key.W);
        IntStream.range(0, heldFrameCount).forEach(_ -> step.frame(TICK_SECONDS));

        Rollback rollback = new Rollback(input.world(), controls, Link.alone());
        runFrames.run();
        assertThat(List.of(walker.eventSpeed, walker.polledSpeed)).containsOnly(1f);
        input.release(Key.SPACE).press(Key.SPACE);
        runFrames.run();
        rollback.close();
        runFrames.run();
        input.release(Key.SPACE, Key.W);
        runFrames.run();

        assertThat(List.of(walker.eventSpeed, walker.polledSpeed)).containsOnly(0f);
        for (List<String> events : List.of(keys.seen, reader.events)) {
            assertThat(events).filteredOn(event -> event.endsWith("PRESSED")).hasSize(events.size() / 2);
            assertThat(events.size()).isEven();
        }
        assertThat(reader.events).endsWith(RateProbes.PRESSED, RateProbes.CANCELLED);
    }
}
