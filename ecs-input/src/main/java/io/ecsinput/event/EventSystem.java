package io.ecsinput.event;

import com.artemis.BaseSystem;
import com.artemis.World;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionState;
import io.ecsinput.internal.Engine;
import io.ecsinput.internal.EngineSystem;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.SystemReader;
import io.ecsinput.internal.input.UnboundState;
import io.ecsinput.internal.util.Names;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A system that reads the events of one type and its subtypes. At each turn it gets those that have come since its last
 * one, once each and in order, and skips those that a receiver or another system has consumed.
 *
 * @param <T> the type of event: a class, a record or an interface
 */
public abstract class EventSystem<T> extends BaseSystem {
    private final Class<T> type;
    private Engine engine;
    private SystemReader reader;
    private @Nullable EventRecord current;

    /** Takes the type of event from the {@code extends} clause. */
    @SuppressWarnings("unchecked")
    protected EventSystem() {
        type = (Class<T>) typeArgument(getClass());
    }

    /** Names the type of event, for a subclass that is generic itself. */
    protected EventSystem(Class<T> type) {
        this.type = type;
    }

    /** Handles one event. */
    protected abstract void process(T event);

    /** Returns whether to see consumed events too; false by default. */
    protected boolean includesConsumed() {
        return false;
    }

    /**
     * Returns whether events wait for this system while its {@code checkProcessing()} sits passes out. By default they
     * do not, and it is paused. A disabled system is always paused. This is asked once, as the world is built.
     */
    protected boolean keepsBacklog() {
        return false;
    }

    /**
     * Consumes the current event, which hides it from the systems that have not had it yet. If it is a press, this
     * system owns it: those systems get neither its repeats nor its end, and polling treats it as not pressed. An end
     * cannot be consumed.
     */
    protected final void consume() {
        reader.consume(requireCurrent("consume"));
    }

    /** Returns whether the current event has been consumed. For an end, it returns whether the press had been. */
    protected final boolean isConsumed() {
        EventRecord event = requireCurrent("isConsumed");
        event.readTag();
        return reader.presses.looksConsumed(event);
    }

    /** Returns the entity that the current event is aimed at, as {@link Event#target} does. */
    protected final int target() {
        return requireCurrent("target").getTargetId();
    }

    /** Returns the current event's own entity. */
    protected final int eventEntity() {
        return reader.getEntity(requireCurrent("eventEntity"));
    }

    /**
     * Returns an action's state as this system sees it, in the topmost active context that binds the action. Unlike in
     * shared polling, a press still counts if this system consumed it, or had it before someone else did.
     */
    protected final <S extends ActionState> S state(Action<S> action) {
        beforePolling();
        return UnboundState.getState(engine.contexts.findTopmost(action), reader);
    }

    /** Returns the same among the contexts that an entity owns. */
    protected final <S extends ActionState> S state(Action<S> action, int entity) {
        beforePolling();
        return UnboundState.getState(engine.contexts.findTopmost(action, entity), reader);
    }

    private void beforePolling() {
        engine.guard.check("state");
        if (engine.scheduler.foreignStrategy != null) {
            engine.scheduler.foreignStrategy.beforePolling(reader);
        }
    }

    @Override
    protected final void processSystem() {
        engine.scheduler.beginEvents(reader);
        try {
            for (current = reader.nextEvent(includesConsumed());
                    current != null;
                    current = reader.nextEvent(includesConsumed())) {
                process(type.cast(reader.getPayload(current)));
            }
        } finally {
            current = null;
            engine.scheduler.endEvents(reader);
        }
    }

    @Override
    protected void setWorld(World world) {
        super.setWorld(world);
        engine = EngineSystem.engineOf(world, Names.of(getClass()));
        reader = Objects.requireNonNull(engine.scheduler.findReader(this));
        reader.setEventClass(type, keepsBacklog());
    }

    private EventRecord requireCurrent(String call) {
        if (current == null) {
            throw new IllegalStateException(Names.of(getClass()) + " called " + call
                    + "() with no current event. Call it from process(event).");
        }
        return current;
    }

    private static Class<?> typeArgument(Class<?> system) {
        Map<Type, Type> arguments = new HashMap<>();
        for (Class<?> child = system; child != EventSystem.class; child = child.getSuperclass()) {
            if (child.getGenericSuperclass() instanceof ParameterizedType parent) {
                Type[] given = parent.getActualTypeArguments();
                for (int i = 0; i < given.length; i++) {
                    arguments.put(
                            child.getSuperclass().getTypeParameters()[i], arguments.getOrDefault(given[i], given[i]));
                }
            }
        }
        Type argument = arguments.get(EventSystem.class.getTypeParameters()[0]);
        if ((argument instanceof ParameterizedType generic ? generic.getRawType() : argument)
                instanceof Class<?> found) {
            return found;
        }
        throw new IllegalStateException(Names.of(system)
                + " does not say which events it reads. Extend EventSystem<MyEvent>, or call super(MyEvent.class).");
    }
}
