package io.ecsinput.play;

import com.artemis.BaseSystem;
import com.artemis.SystemInvocationStrategy;
import io.ecsinput.InputInvocationStrategy;
import java.util.Random;

/** How a play's systems are run. */
enum Schedule {
    EACH_PASS,
    FIXED_STEP,

    /** A game's own strategy, which runs each of the game's systems from zero to two times in a pass. */
    RANDOM_RATES;

    static SystemInvocationStrategy randomRates() {
        return new InputInvocationStrategy() {
            private final Random random = new Random(5);
            private int pass;

            @Override
            protected void process() {
                pass++;
                for (int i = 0; i < systems.size(); i++) {
                    BaseSystem system = systems.get(i);
                    boolean reads = system.getClass().getNestHost() == ReadingSystems.class;
                    // Each has a turn in every third pass at least, so that a play can end.
                    for (int turns = reads ? Math.max(random.nextInt(3), pass % 3 == 0 ? 1 : 0) : 1;
                            turns > 0;
                            turns--) {
                        runSystem(system);
                    }
                }
                updateEntityStates();
            }
        };
    }
}
