package io.ecsinput;

import com.artemis.ArtemisPlugin;
import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.WorldConfigurationBuilder.Priority;
import io.ecsinput.action.Inputs;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Devices;
import io.ecsinput.internal.EngineSystem;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/**
 * Installs input and the bus in a world. A system gets them by declaring fields of type {@link Inputs},
 * {@link EventBus} and {@link Devices}. Other code calls {@code world.getSystem}.
 */
public final class EcsInputPlugin implements ArtemisPlugin {
    /** The system priority at which to add an early system, which may consume device events before any receiver. */
    public static final int EARLY = Priority.HIGHEST - 1_000;

    /** The system priority at which receivers are served. Systems of any lower priority come after them. */
    public static final int ROUTING = Priority.HIGHEST - 2_000;

    private boolean entitiesOnDemand;
    private boolean everySystemOncePerPass;

    /** Creates the plugin, with an entity for every event that a system reads. */
    public EcsInputPlugin() {}

    /**
     * Skips the entities of events that only an {@code EventSystem} reads, until it asks for one. That saves time in a big
     * world. Deliveries stay the same, though entity ids may differ.
     */
    public EcsInputPlugin entitiesOnDemand() {
        entitiesOnDemand = true;
        return this;
    }

    /**
     * Declares that the world's own invocation strategy runs every system exactly once a pass, in the world's order. Polling
     * is then exact under a strategy that cannot be made an {@link InputInvocationStrategy}.
     */
    public EcsInputPlugin everySystemOncePerPass() {
        everySystemOncePerPass = true;
        return this;
    }

    /**
     * Starts loading and linking the library's code on a background daemon thread, so that no frame stalls on a feature's
     * first use. Building the first world starts it too; call this early in {@code main} to make that build faster. It
     * runs once per JVM, and any thread may call this.
     *
     * @return its completion, which the game need not wait for; a failure is logged, and affects only speed
     */
    public static Future<?> startWarmUp() {
        return WarmUpThread.startOnce();
    }

    /**
     * Queues {@code task} on the warm-up thread, after the library's own warm-up, which this starts if necessary. An
     * adapter for a game engine uses it to load its own code. The task gets a temporary world with the plugin, and must
     * not touch the game's state or call {@code WorldConfigurationBuilder.build()}, which is not thread-safe.
     *
     * @return the task's completion; a failure is logged
     */
    public static Future<?> addWarmUpTask(Consumer<World> task) {
        Objects.requireNonNull(task, "task must not be null.");
        return WarmUpThread.submitTask(() -> {
            World world = WarmUp.createWorld();
            task.accept(world);
            world.dispose();
        });
    }

    @Override
    public void setup(WorldConfigurationBuilder world) {
        Systems systems = createSystems();
        world.with(Priority.HIGHEST, systems.engine, systems.devices)
                .with(ROUTING, systems.inputs)
                .with(Priority.LOWEST, systems.starter, systems.bus);
    }

    /** One world's systems, in execution order. The game's ordinary systems run after {@code inputs}. */
    record Systems(BaseSystem engine, Devices devices, Inputs inputs, BaseSystem starter, EventBus bus) {}

    Systems createSystems() {
        Devices devices = create(Devices.class);
        Inputs inputs = create(Inputs.class);
        EventBus bus = create(EventBus.class);
        BaseSystem starter = new WarmUpThread.Starter();
        BaseSystem engine = new EngineSystem(new EngineSystem.Settings(
                entitiesOnDemand,
                everySystemOncePerPass,
                List.of(inputs, devices, starter, bus),
                new InputInvocationStrategy()));
        return new Systems(engine, devices, inputs, starter, bus);
    }

    /** The facades have no public constructors, since they are of no use without the plugin. */
    private static <F> F create(Class<F> facade) {
        try {
            Constructor<F> constructor = facade.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot create " + facade.getName() + ".", e);
        }
    }
}
