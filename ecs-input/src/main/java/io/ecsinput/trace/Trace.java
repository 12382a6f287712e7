package io.ecsinput.trace;

import com.artemis.World;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.event.Priority;
import io.ecsinput.event.SubscriberListing;
import io.ecsinput.internal.Engine;
import io.ecsinput.internal.EngineSystem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Answers "why didn't my key work?". While it is on, it notes who was offered each event, who consumed it and what came
 * of it. Typed text, the keys that typed it and the contents of bus events are masked by default. It is off until
 * {@link #start}, and costs nothing then. Use it on the world's thread.
 */
public final class Trace {
    private final Engine engine;
    private final History history = new History();
    private @Nullable TraceRecorder recorder;
    private boolean showText;

    private Trace(Engine engine) {
        this.engine = engine;
    }

    /** Returns a world's one trace. */
    public static Trace of(World world) {
        Engine engine = EngineSystem.engineOf(world, "Trace");
        engine.guard.check("Trace.of");
        return engine.feature(Trace.class, () -> new Trace(engine));
    }

    /** Starts tracing, unless it is on. */
    public Trace start() {
        engine.guard.check("start");
        if (recorder == null) {
            recorder = new TraceRecorder(engine.state.local.clock, history);
            engine.state.setTracer(recorder);
        }
        return this;
    }

    /** Stops tracing, and forgets the history. */
    public void stop() {
        if (recorder != null) {
            if (!engine.guard.isDisposed()) {
                engine.guard.check("stop");
            }
            engine.state.setTracer(null);
            recorder = null;
            history.clear();
        }
    }

    /** Returns whether it is tracing. */
    public boolean isOn() {
        return recorder != null;
    }

    /** Sets how many events it keeps; 256 by default. */
    public Trace capacity(int events) {
        engine.guard.check("capacity");
        if (events < 1) {
            throw new IllegalArgumentException("A trace of " + events + " events would show nothing. Use 1 or more.");
        }
        history.capacity = events;
        history.trim();
        return this;
    }

    /** Sets whether typing and the contents of bus events are shown. What a secret context takes never is. */
    public Trace showText(boolean showText) {
        this.showText = showText;
        return this;
    }

    /** Returns the recent events, oldest first. Of a run of movement or repeats, only the latest is kept. */
    public List<TracedEvent> events() {
        engine.guard.check("events");
        return history.recent.stream().map(entry -> entry.snapshot(showText)).toList();
    }

    /** Returns the buttons that went down since the trace began and are still down, with their owners. */
    public List<HeldControl> held() {
        engine.guard.check("held");
        List<HeldControl> controls = new ArrayList<>();
        for (Entry press : history.held.values()) {
            if (press.control != null) {
                String name = press.isMasked(showText) ? Entry.MASK : press.control.id();
                controls.add(new HeldControl(press.device, name, press.consumedBy));
            }
        }
        return List.copyOf(controls);
    }

    /** Returns how many events a receiver of a listing has been offered since the trace began. */
    public long callsOf(SubscriberListing.Line line) {
        engine.guard.check("callsOf");
        Priority priority = engine.world.getMapper(Priority.class).getSafe(line.entity(), null);
        return recorder == null || priority == null ? 0 : recorder.calls.getOrDefault(priority.receiver(), 0L);
    }

    /** Says in a sentence what became of the latest input for an action, in the topmost context that binds it. */
    public String explain(Action<?> action) {
        return explain(context -> context.binds(action), action, action.name() + ": no open context binds it");
    }

    /** Says what became of the latest input for an action, in the topmost context of a definition. */
    public String explain(InputContext definition, Action<?> action) {
        return explain(
                context -> context.name().equals(definition.name()),
                action,
                definition.name() + "." + action.name() + ": the context is not open; add or push it");
    }

    /** Says what became of the latest input for an action in one context, such as one player's. */
    public String explain(ActiveContext context, Action<?> action) {
        if (recorder == null) {
            throw new IllegalStateException("explain() has no history to go by. Call start() before the input comes.");
        }
        Explainer explainer = new Explainer(engine.contexts.players.all(), context, action, showText);
        return context.name() + "." + action.name() + ": " + explainer.explain(history);
    }

    private String explain(Predicate<InputContext> filter, Action<?> action, String fallback) {
        return engine.world.getSystem(Inputs.class).contexts().stream()
                .filter(context -> filter.test(context.definition()))
                .min(Comparator.comparing(context -> !context.isActive()))
                .map(context -> explain(context, action))
                .orElse(fallback);
    }
}
