package io.ecsinput.internal.event;

import io.ecsinput.action.ContextEvent;
import io.ecsinput.bus.Delayed;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.event.EntityRef;
import io.ecsinput.internal.util.PooledCopier;
import io.ecsinput.internal.util.ThreadGuard;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Accepts the game's own events, from any thread and for any time, up to the limit on waiting events. */
public final class BusPublisher {
    /** Other threads may see a new limit a moment late. */
    public int maxWaiting = 1_000_000;
    /** Whether the inbox holds an event from the world's own thread. */
    public boolean hasOwnEvents;

    /** Whether it may hold one from another thread. */
    public volatile boolean hasOtherEvents;

    private final ExecutionState state;
    private final ThreadGuard guard;
    private final EntityHandles handles;
    private final Dispatcher dispatcher;
    private final EventQueue queue;
    private final EventLog log;
    private final Inbox inbox = new Inbox();
    /** The number of delayed events when one was last added, or when the pass began. It spares each publish the count. */
    private int delayedCountBound;
    /** The commonest class of waiting event. It is cached until the next pass, so that repeated refusals are quick. */
    private volatile @Nullable String commonestClass;

    public BusPublisher(Dispatcher dispatcher, EventQueue queue, EventLog log) {
        this.dispatcher = dispatcher;
        this.queue = queue;
        this.log = log;
        state = dispatcher.receivers.state;
        guard = state.guard;
        handles = dispatcher.receivers.handles;
    }

    /** Queues an event. Returns false if the world has been disposed and the caller is another thread. */
    public boolean publish(Object event, @Nullable EntityHandle target) {
        requireBusEvent(event);
        if (!isInPassOrTick()) {
            return addToInbox(event, target);
        }
        if (hasOwnEvents || hasOtherEvents || getInboxCapacity(delayedCountBound) <= 0) {
            requireCapacity(event);
        }
        if (target == null) {
            queue.addBusEvent(event);
        } else {
            queue.addBusRecord(event, handles.addPendingEvent(target, true));
        }
        return true;
    }

    private boolean addToInbox(Object event, @Nullable EntityHandle target) {
        boolean onWorldThread = guard.isWorldThread();
        if (guard.isDisposed()) {
            if (onWorldThread) {
                guard.check("publish");
            }
            return false;
        }
        boolean mayUseWorld = onWorldThread || !guard.hasRun();
        if (target != null || !inbox.offerLockFree(event, getInboxCapacity(delayedCountBound))) {
            synchronized (inbox) {
                requireCapacity(event);
                inbox.addLocked(event, handles.addPendingEvent(target, mayUseWorld), onWorldThread);
            }
        }
        if (mayUseWorld) {
            hasOwnEvents = true;
        }
        if (!onWorldThread) {
            hasOtherEvents = true;
        }
        return true;
    }

    /** A game's strategy may run a tick's systems before or after the plugin's, and their events belong to that tick. */
    private boolean isInPassOrTick() {
        return guard.isInPass() || (state.current != state.local && guard.isWorldThread());
    }

    public Delayed publishAfter(Duration delay, Object event, @Nullable EntityHandle target) {
        requireBusEvent(event);
        requireCapacity(event);
        // Artemis may reset a pooled component long before the event is due.
        PooledCopier copier = PooledCopier.of(event.getClass());
        DelayedEvents schedule =
                state.current.delaysInRealTime ? state.current.realTimeEvents : state.current.delayedEvents;
        Delayed delayed = schedule.add(delay, copier == null ? event : copier.copyOf(event), target);
        delayedCountBound = countDelayed();
        state.hasScheduledWork = true;
        return delayed;
    }

    /** Delivers an event to its subscribers now, and returns whether one consumed it. */
    public boolean ask(Object event, @Nullable EntityHandle target) {
        requireBusEvent(event);
        requireCapacity(event);
        if (!isInPassOrTick()) {
            // Systems must see what this thread published earlier before they see the question.
            drainInbox();
        }
        state.changes.apply();
        boolean consumed = queue.ask(event, target);
        // A handler that threw may have been about to veto, and no pass is about to end and report it.
        if (!guard.isInPass() && !dispatcher.isInHandler()) {
            state.faults.rethrow();
        }
        return consumed;
    }

    /** Queues the events that were published outside a pass. */
    public void drainInbox() {
        hasOwnEvents = false;
        if (hasOtherEvents) {
            hasOtherEvents = false;
        }
        inbox.drainTo(queue);
    }

    /** Returns whether a domain has delayed events, or can get some back by restoring its state. */
    public boolean hasScheduledWork() {
        return delayedCountBound > 0 || state.domains.length > 1;
    }

    /** Queues the running domain's delayed events that are due. */
    public void queueDueEvents() {
        commonestClass = null;
        delayedCountBound = countDelayed();
        if (delayedCountBound > 0) {
            queueDueEvents(state.current.realTimeEvents);
            queueDueEvents(state.current.delayedEvents);
        }
    }

    private void queueDueEvents(DelayedEvents delayed) {
        for (DelayedEvents.Entry due = delayed.pollDue(); due != null; due = delayed.pollDue()) {
            EventRecord event = queue.addBusRecord(due.event, handles.addPendingEvent(due.target, true));
            if (due.target != null && event.getTargetId() == EntityRef.NONE) {
                event.drop();
            }
        }
    }

    /** Discards the events that have not been queued yet. */
    public void clear() {
        inbox.drainTo(null);
        for (ExecutionDomain domain : state.domains) {
            if (state.canAccess(domain)) {
                domain.delayedEvents.clear();
                domain.realTimeEvents.clear();
            }
        }
    }

    private int getInboxCapacity(int delayedCount) {
        return maxWaiting - queue.busEvents.size() - log.waitingBusEventCount - delayedCount;
    }

    private int countDelayed() {
        int count = 0;
        for (ExecutionDomain domain : state.domains) {
            count += domain.delayedEvents.entries.size() + domain.realTimeEvents.entries.size();
        }
        return count;
    }

    private void requireCapacity(Object event) {
        if (inbox.size() >= getInboxCapacity(delayedCountBound) && inbox.size() >= getInboxCapacity(countDelayed())) {
            String commonest = commonestClass;
            commonest = commonest == null ? findCommonestClass(event) : commonest;
            commonestClass = commonest;
            state.hasScheduledWork = true;
            throw new IllegalStateException(
                    "Cannot publish " + event.getClass().getName() + ": " + maxWaiting + " events are waiting, "
                            + commonest + ". Is the world being processed? setMaxWaiting() raises the limit.");
        }
    }

    /** On another thread than the world's, the counts are approximate. */
    private String findCommonestClass(Object refused) {
        Map<Class<?>, Integer> counts = new HashMap<>(Map.of(refused.getClass(), 0));
        Stream.concat(
                        inbox.listEvents().stream(),
                        IntStream.range(0, queue.busEvents.size()).mapToObj(queue.busEvents::get))
                .filter(Objects::nonNull)
                .forEach(event -> counts.merge(
                        event instanceof EventRecord record ? record.type.eventClass : event.getClass(),
                        1,
                        Integer::sum));
        for (EventType type : log.types.all) {
            counts.merge(type.eventClass, type.waitingCount, Integer::sum);
        }
        for (ExecutionDomain domain : state.domains) {
            domain.delayedEvents.classCounts.forEach((type, count) -> counts.merge(type, count, Integer::sum));
            domain.realTimeEvents.classCounts.forEach((type, count) -> counts.merge(type, count, Integer::sum));
        }
        Map.Entry<Class<?>, Integer> commonest = Collections.max(counts.entrySet(), Map.Entry.comparingByValue());
        return commonest.getValue() + " of them " + commonest.getKey().getName();
    }

    private static void requireBusEvent(Object event) {
        Objects.requireNonNull(event, "The event is null. Publish an object, such as a record.");
        if (event instanceof DeviceEvent || event instanceof ContextEvent) {
            throw new IllegalArgumentException(event.getClass().getSimpleName()
                    + " objects are reused and cannot be published. Publish a record with the values that you need.");
        }
    }
}
