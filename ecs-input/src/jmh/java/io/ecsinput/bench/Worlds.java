package io.ecsinput.bench;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.action.Action;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Key;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;

/** Builds the worlds that benchmarks run in. */
final class Worlds {
    public static final class A extends Component {}

    public static final class B extends Component {}

    public static final class C extends Component {}

    public static final class D extends Component {}

    public static final class E extends Component {}

    public static final class F extends Component {}

    private static final List<Class<? extends Component>> PARTS =
            List.of(A.class, B.class, C.class, D.class, E.class, F.class);

    private Worlds() {}

    static WorldConfigurationBuilder createBuilder() {
        return createBuilder(new EcsInputPlugin());
    }

    /** Waits for the warm-up, which would otherwise compete with the first iterations. */
    static WorldConfigurationBuilder createBuilder(EcsInputPlugin plugin) {
        try {
            EcsInputPlugin.startWarmUp().get();
        } catch (ExecutionException | InterruptedException e) {
            throw new AssertionError("The warm-up did not complete.", e);
        }
        return new WorldConfigurationBuilder().with(plugin);
    }

    static World build(WorldConfigurationBuilder builder) {
        World world = new World(builder.build());
        world.setDelta(1 / 60f);
        return world;
    }

    /** Builds a world with 32 further subscriptions, and entities that match various of them. */
    static World populated(WorldConfigurationBuilder builder, int entities) {
        World world = build(builder);
        for (int mask = 1; mask <= 32; mask++) {
            world.getAspectSubscriptionManager().get(Aspect.all(partsOf(mask)));
        }
        for (int i = 0; i < entities; i++) {
            int entity = world.create();
            partsOf(1 + i % 63).forEach(part -> world.edit(entity).create(part));
        }
        world.process();
        return world;
    }

    private static List<Class<? extends Component>> partsOf(int mask) {
        return IntStream.range(0, PARTS.size())
                .filter(bit -> (mask & 1 << bit) != 0)
                .<Class<? extends Component>>mapToObj(PARTS::get)
                .toList();
    }

    /** Returns a context with one action on Space, and many more on the letters. */
    static InputContext contextOf(ButtonAction first, int others) {
        InputContext context = InputContext.named("game").bind(first, Key.SPACE);
        for (int i = 0; i < others; i++) {
            context.bind(Action.button("action" + i), Key.valueOf(Character.toString('A' + i % 26)));
        }
        return context;
    }

    static void require(long actual, long expected, String what) {
        if (actual != expected || expected == 0) {
            throw new AssertionError(what + ": expected " + expected + " but got " + actual);
        }
    }
}
