package io.ecsinput;

import com.artemis.BaseSystem;
import com.artemis.InvocationStrategy;
import io.ecsinput.internal.Engine;
import io.ecsinput.internal.EngineSystem;
import io.ecsinput.internal.event.SystemReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a world's systems, and tells the library whose turn it is. The plugin installs it in place of Artemis's default
 * strategy. A game with a strategy of its own extends this class, overrides {@link #process}, and calls
 * {@link #runSystem} in place of {@code system.process()}. Each system then gets each event, press and pixel of motion
 * once, at any rate.
 */
public class InputInvocationStrategy extends InvocationStrategy {
    private @Nullable Engine engine;

    /** Creates a strategy that runs every system once a pass, in the world's order. */
    public InputInvocationStrategy() {}

    /**
     * Runs one pass. An override may run the game's systems as often as it likes. It must run the other elements of
     * {@code systems} once, in their order, since the steps of a pass are among them.
     */
    @Override
    protected void process() {
        Engine parts = getEngine();
        List<SystemReader> readers = parts.scheduler.readers;
        parts.dispatcher.requireNoHandler();
        try {
            parts.pass.begin();
            for (int i = 0; i < parts.scheduler.earlySystemCount; i++) {
                runSystem(readers.get(i).system);
            }
            parts.pass.route();
            for (int i = parts.scheduler.earlySystemCount; i < readers.size(); i++) {
                runSystem(readers.get(i).system);
            }
        } catch (Throwable thrown) {
            parts.pass.end();
            throw thrown;
        }
        parts.pass.finish();
    }

    /**
     * Gives a system its turn. It first delivers what earlier systems published and updates the entity states. It skips a
     * system that is disabled, or that a fixed step does not run in this pass. Override it to wrap each turn, as for
     * timing.
     */
    protected void runSystem(BaseSystem system) {
        Engine parts = getEngine();
        parts.dispatcher.requireNoHandler();
        if (!parts.pass.open) {
            parts.guard.adoptThread();
        }
        SystemReader reader = parts.scheduler.findReader(system);
        if (reader == null) {
            parts.scheduler.runPluginSystem(system);
        } else {
            parts.scheduler.runSystem(reader);
        }
    }

    /** Returns whether a system is enabled, without Artemis's search through all systems. */
    @Override
    public boolean isEnabled(BaseSystem system) {
        SystemReader reader = getEngine().scheduler.findReader(system);
        return reader == null ? super.isEnabled(system) : !disabled.get(reader.index);
    }

    private Engine getEngine() {
        if (engine == null) {
            engine = EngineSystem.engineOf(world, "InputInvocationStrategy");
        }
        return engine;
    }
}
