package io.ecsinput.event;

import com.artemis.BaseSystem;
import com.artemis.SystemInvocationStrategy;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.InputInvocationStrategy;
import io.ecsinput.testing.TestInput;
import java.util.function.Consumer;

/** Invocation strategies as games write them. */
final class Strategies {
    /** Marks a system that runs at the fixed rate. */
    interface Logic {}

    private Strategies() {}

    /** Returns a strategy that runs the marked systems at a fixed rate, and then the others once, with {@code runSystem}. */
    static SystemInvocationStrategy logicAt(int rate) {
        return new InputInvocationStrategy() {
            private final Schedule schedule = new Schedule(rate);

            @Override
            protected void process() {
                schedule.run(world, this::runSystem);
            }
        };
    }

    /** Returns the same as a game would write it without the library. It updates the entity states only if {@code updatesBetween}. */
    static SystemInvocationStrategy foreignLogicAt(int rate, boolean updatesBetween) {
        return new SystemInvocationStrategy() {
            private final Schedule schedule = new Schedule(rate);

            @Override
            protected void process() {
                schedule.run(world, system -> {
                    if (system.isEnabled()) {
                        system.process();
                    }
                    if (updatesBetween) {
                        updateEntityStates();
                    }
                });
                updateEntityStates();
            }
        };
    }

    private static final class Schedule {
        private final int rate;
        private double dueTicks;

        Schedule(int rate) {
            this.rate = rate;
        }

        void run(World world, Consumer<BaseSystem> runner) {
            for (dueTicks += world.delta * rate; dueTicks >= 1 - 1e-4; dueTicks--) {
                runGroup(world, true, runner);
            }
            runGroup(world, false, runner);
        }

        private static void runGroup(World world, boolean logic, Consumer<BaseSystem> runner) {
            for (int i = 0; i < world.getSystems().size(); i++) {
                if (world.getSystems().get(i) instanceof Logic == logic) {
                    runner.accept(world.getSystems().get(i));
                }
            }
        }
    }

    static TestInput play(SystemInvocationStrategy strategy, BaseSystem... systems) {
        return TestInput.of(new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin())
                .with(systems)
                .register(strategy)
                .build()));
    }
}
