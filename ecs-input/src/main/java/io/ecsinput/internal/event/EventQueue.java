package io.ecsinput.internal.event;

import io.ecsinput.internal.util.Names;
import io.ecsinput.internal.util.RingBuffer;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Holds the action and bus events that subscribers have yet to get, delivers them, and then passes them to the systems.
 * That gives all events one order. Actions go first, so that an endless cascade on the bus cannot hold up input.
 */
public final class EventQueue {
    public int maxRounds = 64;

    /** Each element is a bus event itself or, for one that has a target or was asked, its {@link EventRecord}. */
    final RingBuffer<Object> busEvents = new RingBuffer<>();

    private final RingBuffer<ContextRecord> contextEvents = new RingBuffer<>();
    /** Holds a context's event that is queued while nothing else is waiting or being delivered, as most are. */
    private final ContextRecord firstEvent = new ContextRecord();

    private boolean hasFirstEvent;

    private final Cascade busCascade = new Cascade();
    private final Cascade contextCascade = new Cascade();
    /** Serves each bus event that has no record of its own. */
    private final EventRecord busRecord = new EventRecord();

    private final ExecutionState state;
    private final EventTypes types;
    private final Dispatcher dispatcher;
    private final EventLog log;

    /** How many of the first bus events a reset has dropped. */
    private int droppedCount;

    private int askDepth;
    /** Whether either ring has had an event since the last drain ended, or a cascade that stalled may continue. */
    private boolean hasEvents;
    /** Whether the last drain stopped at the limit on rounds. */
    public boolean stalled;

    /** Counts the rounds of one queue. A round is the events that were waiting when the previous round ended. */
    private final class Cascade {
        int round;
        int remainingCount;
        String lastPublisher = "A handler";

        /** Returns whether the next of {@code queueSize} events is within the limit, and if so counts it. */
        boolean tryAdvance(int queueSize) {
            if (remainingCount == 0) {
                if (round >= maxRounds) {
                    return false;
                }
                round++;
                remainingCount = queueSize;
            }
            remainingCount--;
            return true;
        }

        void recordPublisher() {
            if (round >= maxRounds && dispatcher.isInHandler()) {
                lastPublisher = dispatcher.describeHandler();
            }
        }

        void logStall(EventType type) {
            if (!type.cascadeLogged) {
                type.cascadeLogged = true;
                Logger.getLogger("io.ecsinput.event")
                        .warning(
                                lastPublisher + " is still causing " + Names.of(type.eventClass) + " after " + maxRounds
                                        + " rounds of handlers answering events. The rest waits for the next pass.");
            }
        }
    }

    public EventQueue(EventTypes types, Dispatcher dispatcher, EventLog log) {
        this.types = types;
        this.dispatcher = dispatcher;
        this.log = log;
        state = dispatcher.receivers.state;
    }

    /** Queues an event of a context, and returns its record to fill in. */
    public ContextRecord addContextEvent(EventType type) {
        ContextRecord event = firstEvent;
        if (hasFirstEvent || hasEvents || stalled) {
            contextCascade.recordPublisher();
            hasEvents = true;
            event = contextEvents.addRecycled(ContextRecord::new);
        } else {
            hasFirstEvent = true;
        }
        event.reset(type);
        return event;
    }

    /** Queues a bus event. */
    void addBusEvent(Object event) {
        busCascade.recordPublisher();
        busEvents.add(event);
        hasEvents = true;
    }

    /** Queues a range of an array of bus events. */
    void addBusEvents(@Nullable Object[] events, int from, int count) {
        busEvents.addAll(events, from, count);
        hasEvents = true;
    }

    /** Queues a bus event with a record of its own, which it returns. */
    EventRecord addBusRecord(Object event, @Nullable EntityHandle target) {
        EventRecord record = createRecord(event);
        record.target = target;
        addBusEvent(record);
        return record;
    }

    private EventRecord createRecord(Object event) {
        EventRecord record = types.get(event.getClass()).obtainRecord();
        record.payload = event;
        return record;
    }

    /** Delivers a bus event now, and returns whether it was consumed. For systems, it keeps its position in the queue. */
    boolean ask(Object event, @Nullable EntityHandle target) {
        if (askDepth >= maxRounds) {
            throw new IllegalStateException(dispatcher.describeHandler() + " asks about " + Names.of(event.getClass())
                    + " from " + maxRounds + " asks deep. Publish the event instead, which queues it.");
        }
        EventRecord record = addBusRecord(event, dispatcher.receivers.handles.addPendingEvent(target, true));
        record.asked = true;
        askDepth++;
        try {
            traceStart(record);
            dispatcher.deliverNested(record);
        } finally {
            askDepth--;
        }
        return record.consumed;
    }

    /** Returns whether {@link #drain} has anything to do. */
    boolean hasWork() {
        return hasFirstEvent || hasEvents || state.changes.due;
    }

    /** Delivers what is queued, and whatever that causes, up to the limit on rounds. */
    public void drain() {
        if (hasFirstEvent) {
            if (state.changes.due) {
                state.changes.apply();
            }
            int waitingCount = hasEvents ? contextEvents.size() : 0;
            deliver(firstEvent);
            hasFirstEvent = false;
            if (hasEvents || state.changes.due) {
                contextCascade.round = 1;
                contextCascade.remainingCount = waitingCount;
            }
        }
        if (hasEvents || state.changes.due) {
            drainRings();
        }
    }

    private void drainRings() {
        hasEvents = true;
        do {
            state.changes.apply();
        } while ((!contextEvents.isEmpty() && deliverContextEvent()) || (!busEvents.isEmpty() && deliverBusEvents()));
        contextCascade.round = contextEvents.isEmpty() ? 0 : contextCascade.round;
        busCascade.round = busEvents.isEmpty() ? 0 : busCascade.round;
        stalled = contextCascade.round + busCascade.round > 0;
        state.hasScheduledWork |= stalled;
        hasEvents = false;
    }

    private boolean deliverContextEvent() {
        ContextRecord event = contextEvents.get(0);
        if (!contextCascade.tryAdvance(contextEvents.size())) {
            contextCascade.logStall(event.type);
            return false;
        }
        deliver(event);
        contextEvents.removeFirst();
        return true;
    }

    private void deliver(ContextRecord event) {
        ContextRecord.Source source = event.getSource();
        traceStart(event);
        dispatcher.deliver(source.getTopic(), event, event.payload);
        if (state.isObserved || log.isLogged(event.type)) {
            passToSystems(event, source.getDomain());
        }
        event.source = null;
    }

    /** Delivers bus events until other work comes first. Returns false if it stopped at the limit on rounds. */
    private boolean deliverBusEvents() {
        if (contextEvents.isEmpty()) {
            contextCascade.round = 0;
        }
        EventType type = null;
        do {
            Object next = busEvents.get(0);
            EventRecord own = next instanceof EventRecord record ? record : null;
            if (type == null || type.eventClass != next.getClass()) {
                type = own == null ? types.get(next.getClass()) : own.type;
            }
            // An asked or dropped event calls no handler, so it cannot prolong a cascade.
            if (!busCascade.tryAdvance(busEvents.size()) && (own == null || !own.asked) && droppedCount == 0) {
                busCascade.logStall(type);
                return false;
            }
            if (own == null && droppedCount == 0 && !state.isObserved) {
                if (busRecord.restricted) {
                    busRecord.resetDeliveryState();
                }
                deliverWithSharedRecord(type, next);
            } else {
                // A reset in a handler finds the record there.
                own = own == null ? createRecord(next) : own;
                busEvents.set(0, own);
                deliverWithOwnRecord(own);
            }
            if (droppedCount > 0) {
                droppedCount--;
            }
            busEvents.discardFirst();
        } while (!busEvents.isEmpty() && contextEvents.isEmpty() && !state.changes.due);
        return true;
    }

    /** Delivers an event that has no target and no observer. It gets a record only if a system will read it. */
    private void deliverWithSharedRecord(EventType type, Object payload) {
        dispatcher.deliver(type.topic, busRecord, payload);
        if (!busRecord.dropped && log.isLogged(type)) {
            EventRecord record = type.obtainRecord();
            record.payload = payload;
            record.consumed = busRecord.consumed;
            log.appendOwn(record, state.current);
        }
    }

    private void deliverWithOwnRecord(EventRecord event) {
        if (droppedCount > 0) {
            event.drop();
        }
        if (!event.asked) {
            traceStart(event);
            dispatcher.deliver(event.type.topic, event);
        }
        finishBusEvent(event);
        event.type.recycleRecord(event);
    }

    private void finishBusEvent(EventRecord event) {
        if (state.unheardObserver != null && !event.heard && !event.dropped && !log.isRead(event.type)) {
            reportUnheard(event, state.unheardObserver);
        }
        if (event.target != null) {
            event.target.finishEvent();
        }
        passToSystems(event, state.current);
    }

    private void traceStart(EventRecord event) {
        if (state.tracer != null) {
            state.tracer.routing(event);
        }
    }

    /** Hands an event that the receivers have had to the observers, and to the systems of a domain. */
    public void passToSystems(EventRecord event, ExecutionDomain domain) {
        if (state.tracer != null) {
            state.tracer.routed(event, log.isRead(event.type));
        }
        for (PassObserver observer : state.observers) {
            observer.onEvent(event);
        }
        log.append(event, domain);
    }

    private void reportUnheard(EventRecord event, Consumer<Object> observer) {
        try {
            observer.accept(event.payload);
        } catch (Throwable thrown) {
            state.faults.report("The observer of unheard events", event.payload, thrown);
        }
    }

    /** Lets a cascade that stalled in the last pass continue. */
    public void resumeCascades() {
        hasEvents |= stalled;
        busCascade.round = 0;
        contextCascade.round = 0;
    }

    public void dropForReset() {
        if (hasFirstEvent) {
            firstEvent.dropForReset();
        }
        for (int i = 0; i < contextEvents.size(); i++) {
            contextEvents.get(i).dropForReset();
        }
        // The event whose handler called reset() is still the first in the queue.
        droppedCount = busEvents.size();
        busRecord.drop();
        for (int i = 0; i < busEvents.size(); i++) {
            if (busEvents.get(i) instanceof EventRecord record) {
                record.drop();
            }
        }
    }
}
