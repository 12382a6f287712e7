package io.ecsinput.internal.event;

import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.EntitySubscription;
import com.artemis.systems.DelayedEntityProcessingSystem;
import com.artemis.systems.DelayedIteratingSystem;
import io.ecsinput.EveryFrame;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.util.ArtemisAccess;
import io.ecsinput.internal.util.Names;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One of the game's systems, with the events that it has yet to read. */
public final class SystemReader extends EventCursor implements EventReader {
    public final BaseSystem system;
    /** Its index among the world's systems. */
    public final int index;

    public final boolean everyFrame;
    public final ReaderState presses;
    /** The accumulated seconds of an interval system, or null for any other system. */
    final @Nullable VarHandle intervalTimer;

    final int pollScope;
    final EventLog log;
    /** The type that an {@code EventSystem} reads, or null for any other system. */
    @Nullable
    Class<?> eventClass;

    boolean keepsBacklog;
    /** What a plain system that reads events iterates over. */
    @Nullable
    EntityList entityList;

    /** Whether the running turn is a frame's, in which it must leave unread what an earlier tick system has yet to get. */
    boolean waitsForTicks;

    /** Whether it has been paused since it last read its events. */
    public boolean paused;

    /** Whether the running turn has got as far as its events. */
    boolean reading;
    /** Whether an {@code EventSystem} is inside {@code processSystem()}. */
    boolean inEventLoop;
    /** How many of the first unread events the running turn has passed. */
    int passedCount;

    /** Whether its latest turn asked for consumed events. */
    private boolean includesConsumed;

    private final ExecutionState state;
    private final SystemScheduler scheduler;

    SystemReader(BaseSystem system, int index, boolean early, SystemScheduler scheduler) {
        super(scheduler.state.local);
        this.system = system;
        this.index = index;
        this.early = early;
        this.scheduler = scheduler;
        state = scheduler.state;
        log = scheduler.log;
        pollScope = PollWindow.FIRST_SYSTEM + index;
        presses = new ReaderState(-index);
        everyFrame = system.getClass().isAnnotationPresent(EveryFrame.class);
        intervalTimer = ArtemisAccess.findIntervalTimer(system);
    }

    /** Declares the system to be an {@code EventSystem}. */
    public void setEventClass(Class<?> type, boolean keepsBacklogWhileIdle) {
        eventClass = type;
        keepsBacklog = keepsBacklogWhileIdle;
    }

    /** Returns the seconds that an interval system has waited for its next turn, or 0 for any other system. */
    public float getIntervalSeconds() {
        return intervalTimer == null ? 0 : (float) intervalTimer.get(system);
    }

    public void setIntervalSeconds(float seconds) {
        if (intervalTimer != null) {
            intervalTimer.set(system, seconds);
        }
    }

    @Override
    public boolean reads(EventType type) {
        boolean byType = eventClass != null && eventClass.isAssignableFrom(type.eventClass);
        List<EntitySubscription> matching = new ArrayList<>();
        for (EntitySubscription subscription : findSubscriptions()) {
            if (log.entities.getShape(type).isReadBy(subscription.getAspect())) {
                matching.add(subscription);
            }
        }
        String refusal = matching.isEmpty() ? null : findRefusal(matching);
        if (refusal != null) {
            IllegalStateException error = new IllegalStateException(
                    this + " cannot read " + Names.of(type.eventClass) + " events through an aspect, since " + refusal);
            // A component is known to be an event only once it is published, and that must not abort its delivery.
            if (scheduler.isBuilding) {
                throw error;
            }
            state.faults.report("The delivery", "a " + Names.of(type.eventClass), error);
        } else if (!matching.isEmpty()) {
            entityList = entityList == null ? new EntityList(this, matching.getFirst()) : entityList;
            return true;
        }
        return byType;
    }

    private @Nullable String findRefusal(List<EntitySubscription> matching) {
        if (system instanceof DelayedIteratingSystem || system instanceof DelayedEntityProcessingSystem) {
            return "a delayed system needs entities that last. Use an EventSystem or an IteratingSystem, and bus.publishAfter() for the delay.";
        }
        if (matching.size() > 1
                || eventClass != null
                || (entityList != null && entityList.subscription != matching.getFirst())) {
            return "it would read events in two ways, and each system has one cursor among them. Use Aspect.one(), an EventSystem of a common supertype, or two systems.";
        }
        return scheduler.foreignStrategy == null
                ? null
                : scheduler.foreignStrategy.describeCure() + " Or make it an EventSystem.";
    }

    /** Returns the subscriptions through which it may read events: that of its own aspect, and those in its fields. */
    Set<EntitySubscription> findSubscriptions() {
        Set<EntitySubscription> subscriptions = new LinkedHashSet<>();
        if (system instanceof BaseEntitySystem plain) {
            subscriptions.add(plain.getSubscription());
        }
        subscriptions.addAll(readFields(EntitySubscription.class));
        return subscriptions;
    }

    /** Returns the values of the system's fields that are declared with a type, static ones included. */
    <T> List<T> readFields(Class<T> type) {
        List<T> values = new ArrayList<>();
        for (Class<?> declaring : getGameClasses()) {
            for (Field field : declaring.getDeclaredFields()) {
                try {
                    if (field.getType() == type && field.trySetAccessible() && field.get(system) != null) {
                        values.add(type.cast(field.get(system)));
                    }
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException("Cannot read " + field + ".", e);
                }
            }
        }
        return values;
    }

    /** Returns whether the game's code overrides a method. */
    boolean overrides(String methodName) {
        for (Class<?> declaring : getGameClasses()) {
            for (Method method : declaring.getDeclaredMethods()) {
                if (method.getName().equals(methodName)) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<Class<?>> getGameClasses() {
        List<Class<?>> classes = new ArrayList<>();
        for (Class<?> type = system.getClass();
                !Set.of("com.artemis", "com.artemis.systems").contains(type.getPackageName());
                type = type.getSuperclass()) {
            classes.add(type);
        }
        return classes;
    }

    /** Returns whether the system gets an event now. */
    boolean accepts(EventRecord event, boolean includingConsumed) {
        event.readTag();
        return presses.accepts(event, includingConsumed) && (!event.deleted || event.isEnd());
    }

    /** Records that the system gets an event which it accepts. */
    void markRead(EventRecord event) {
        presses.markRead(event);
        PressRecord press = event.role == EventRecord.PRESS && !event.consumed ? event.findPress() : null;
        if (press != null) {
            press.addEarlyReader(index);
        }
    }

    /**
     * Returns an unread event, or null if the running turn ends before it. If someone else has taken an axis that the system
     * saw off zero, the axis's zero replaces that change.
     */
    @Nullable
    EventRecord peekEvent(int unreadIndex, boolean includingConsumed) {
        includesConsumed = includingConsumed;
        EventRecord event = unreadIndex < unread.size() ? unread.get(unreadIndex) : null;
        if (event == null || (waitsForTicks && scheduler.order.awaitsTick(event, this))) {
            return null;
        }
        if (event.role == EventRecord.MOVE) {
            event.readTag();
            if ((!includingConsumed || event.deleted) && presses.isTakenBy(event)) {
                log.release(unread.set(unreadIndex, event.copyAsZero()));
                return unread.get(unreadIndex);
            }
        }
        return event;
    }

    /** Returns an {@code EventSystem}'s next event, or null if there is none. */
    public @Nullable EventRecord nextEvent(boolean includingConsumed) {
        for (EventRecord event = peekEvent(passedCount, includingConsumed);
                event != null;
                event = peekEvent(passedCount, includingConsumed)) {
            passedCount++;
            if (accepts(event, includingConsumed)) {
                markRead(event);
                event.beingRead = true;
                return event;
            }
        }
        return null;
    }

    public Object getPayload(EventRecord event) {
        return log.entities.getPayload(event);
    }

    public int getEntity(EventRecord event) {
        return log.entities.getEntity(event);
    }

    public void consume(EventRecord event) {
        log.entities.consume(event, system);
    }

    /** Reads the tags that the system has put on the events of its turn, and releases those events. */
    void releasePassed() {
        for (; passedCount > 0; passedCount--) {
            EventRecord event = unread.get(0);
            event.readTag();
            event.beingRead = false;
            log.release(event);
            unread.removeFirst();
        }
    }

    /** Makes the system miss what has happened so far, except the ends of the presses that it has seen. */
    public void pause() {
        skipEvents(false);
        paused = true;
    }

    /** Drops the unread events, except for the ends that the system is owed and, if {@code inputOnly}, bus events. */
    void skipEvents(boolean inputOnly) {
        int keptCount = 0;
        for (int i = 0; i < unread.size(); i++) {
            EventRecord event = unread.get(i);
            if (event.role == EventRecord.OWED_END || (inputOnly && !event.type.isInput())) {
                unread.set(keptCount++, event);
                continue;
            }
            if (presses.isEndedBy(event, includesConsumed)) {
                unread.set(keptCount++, presses.deferEnd(event));
            } else if (state.tracer != null && accepts(event, false)) {
                state.tracer.skipped(event, toString());
            }
            log.release(event);
        }
        unread.truncate(keptCount);
        state.moveMarks(pollScope);
    }

    /** Queues a cancel, or an axis's zero, for a source that the system has seen start. */
    public void addCancel(EventSource source, CancelReason reason) {
        EventRecord cancel = source.createCancel();
        cancel.setSource(source, EventRecord.END);
        cancel.reason = cancel.getPhase() == Phase.CANCELLED ? reason : null;
        unread.add(presses.deferEnd(cancel));
    }

    @Override
    public boolean isListening() {
        return !paused && system.isEnabled();
    }

    @Override
    public String toString() {
        return Names.of(system.getClass());
    }
}
