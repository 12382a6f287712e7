package io.ecsinput.internal;

import com.artemis.BaseSystem;
import com.artemis.InvocationStrategy;
import com.artemis.SystemInvocationStrategy;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.ImmutableBag;
import io.ecsinput.internal.event.ForeignStrategy;
import io.ecsinput.internal.event.SystemReader;
import io.ecsinput.internal.util.ArtemisAccess;
import io.ecsinput.internal.util.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds a world's engine, and is where the API's classes find it. */
@SkipWire
public final class EngineSystem extends BaseSystem {
    private final Settings settings;
    private @Nullable Engine engine;

    /**
     * What the plugin configures.
     *
     * @param facades the plugin's other systems. The first marks where receivers are served in the world's order.
     * @param defaultStrategy replaces Artemis's default strategy. It and its subclasses call {@code runSystem}.
     */
    public record Settings(
            boolean entitiesOnDemand,
            boolean everySystemOncePerPass,
            List<BaseSystem> facades,
            SystemInvocationStrategy defaultStrategy) {}

    public EngineSystem(Settings settings) {
        this.settings = settings;
    }

    /**
     * Returns a world's engine. It works while the world is being built, too.
     *
     * @param user who needs it, for the error if the world lacks the plugin
     */
    public static Engine engineOf(World world, String user) {
        // The bag's one iterator is in use while the world is being built, and getSystem() knows only earlier systems.
        for (int i = 0; i < world.getSystems().size(); i++) {
            if (world.getSystems().get(i) instanceof EngineSystem holder) {
                return holder.getEngine(world);
            }
        }
        throw new IllegalStateException(
                user
                        + " needs the ecs-input plugin, which this world lacks. Add .with(new EcsInputPlugin()) to its WorldConfigurationBuilder.");
    }

    private Engine getEngine(World asking) {
        if (engine == null) {
            engine = new Engine(asking, settings.entitiesOnDemand);
            attach(engine);
        } else if (engine.world != asking) {
            throw new IllegalStateException(
                    "One WorldConfiguration was used for two worlds. Build each with its own EcsInputPlugin.");
        }
        return engine;
    }

    private void attach(Engine created) {
        ImmutableBag<BaseSystem> systems = created.world.getSystems();
        boolean early = true;
        for (int i = WorldConfiguration.ASPECT_SUBSCRIPTION_MANAGER_IDX + 1; i < systems.size(); i++) {
            early &= systems.get(i) != settings.facades.getFirst();
            if (systems.get(i) != this && !settings.facades.contains(systems.get(i))) {
                created.scheduler.addSystem(systems.get(i), i, early);
            }
        }
        SystemInvocationStrategy strategy = created.world.getInvocationStrategy();
        if (strategy.getClass() == InvocationStrategy.class) {
            ArtemisAccess.setStrategy(created.world, settings.defaultStrategy);
        } else if (!settings.defaultStrategy.getClass().isInstance(strategy)) {
            created.scheduler.foreignStrategy = new ForeignStrategy(
                    created.scheduler, Names.of(strategy.getClass()), settings.everySystemOncePerPass);
        }
    }

    /** Refuses to disable one of the plugin's systems, which would lose events. */
    public static void requireEnabled(BaseSystem system, boolean enabled) {
        if (!enabled) {
            throw new UnsupportedOperationException(system.getClass().getSimpleName()
                    + " is a step of every pass and cannot be disabled. Push a modal context to pause input.");
        }
    }

    @Override
    public void setEnabled(boolean enabled) {
        requireEnabled(this, enabled);
    }

    /** Runs once the systems have been injected, and before those of the game are initialized. */
    @Override
    protected void initialize() {
        Engine parts = getEngine(world);
        for (SystemReader reader : parts.scheduler.readers) {
            if (parts.annotated.hasMethods(reader.system)) {
                parts.annotated.register(reader.system, true);
            }
        }
    }

    /** Only a game's own strategy calls this. Early systems need the pass to have begun before their turn. */
    @Override
    protected void processSystem() {
        if (getEngine(world).scheduler.earlySystemCount > 0) {
            getEngine(world).dispatcher.requireNoHandler();
            getEngine(world).pass.begin();
        }
    }
}
