package io.ecsinput.internal.event;

import com.artemis.EntitySubscription;
import com.artemis.utils.Bag;
import io.ecsinput.internal.util.RingBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Keeps a copy of each event that a cursor or an aspect asks for, until the last cursor has passed it. */
public final class EventLog {
    public final EventTypes types;
    final EventEntities entities;
    /** How many bus events have reached their subscribers, and wait for a cursor. */
    int waitingBusEventCount;

    /** The index of the last system that has run in this pass, or 0. */
    public int precedingSystem;
    /** The number of local ticks that have finished. */
    public long tickCount;

    private final ExecutionState state;
    private final Bag<EntitySubscription> aspects;

    /** The number of aspects as the pass began. A new one may ask for device events that no cached route creates. */
    private int aspectCount;

    private final boolean entitiesOnDemand;
    private final List<EventCursor> cursors = new ArrayList<>();
    /** The records that every cursor has passed. They stay valid until the next pass has deleted their entities. */
    private final RingBuffer<EventRecord> finished = new RingBuffer<>();
    /** How many of the first finished records have lost their entities. */
    int retiredCount;

    public EventLog(ReceiverRegistry receivers, boolean entitiesOnDemand) {
        this.entitiesOnDemand = entitiesOnDemand;
        state = receivers.state;
        aspects = (Bag<EntitySubscription>)
                receivers.world.getAspectSubscriptionManager().getSubscriptions();
        entities = new EventEntities(receivers);
        types = new EventTypes(receivers.topics, entities);
    }

    public void addCursor(EventCursor cursor) {
        cursors.add(cursor);
        invalidateReaders();
    }

    public void removeCursor(EventCursor cursor) {
        releaseUnread(cursor);
        cursors.remove(cursor);
        invalidateReaders();
    }

    void invalidateReaders() {
        state.invalidateRoutes();
        for (EventType type : types.all) {
            type.aspectCount = 0;
        }
    }

    /** Returns whether a system reads a type, or an aspect matches it. */
    boolean isRead(EventType type) {
        return findReaders(type).isRead;
    }

    /** Returns whether events of a type need a record in the log. */
    public boolean isLogged(EventType type) {
        return findReaders(type).isLogged;
    }

    /** Brings a type's readers up to date, and returns the type. Artemis never removes an aspect, so their count is a version. */
    EventType findReaders(EventType type) {
        if (type.aspectCount != aspects.size()) {
            updateReaders(type);
        }
        return type;
    }

    private void updateReaders(EventType type) {
        state.invalidateRoutes();
        List<EventCursor> readers = new ArrayList<>();
        EventShape shape = entities.getShape(type);
        type.requiresEntity = shape.isInAnAspect();
        type.isRead = type.requiresEntity;
        for (EventCursor cursor : cursors) {
            if (cursor.reads(type)) {
                readers.add(cursor);
                if (cursor instanceof SystemReader system) {
                    type.isRead = true;
                    type.requiresEntity |= system.entityList != null || shape.copier != null;
                }
            }
        }
        type.readers = readers.toArray(new EventCursor[0]);
        type.isLogged = type.isRead || !readers.isEmpty();
        type.aspectCount = aspects.size();
    }

    /** Hands an event to those of a domain's cursors that do not have it yet. */
    public void append(EventRecord event, ExecutionDomain domain) {
        if (event.awaitsRouting) {
            finishRouting(event, domain);
        } else if (!event.dropped && isLogged(event.type)) {
            appendOwn(event.type.copyRecord(event), domain);
        }
    }

    /** Does the same with a record that the log may keep. */
    void appendOwn(EventRecord record, ExecutionDomain domain) {
        addRecord(record, domain);
        addToCursors(record, domain, true, true);
        release(record);
    }

    /** Hands a device event to the early systems, and returns the record that must be routed in its place. */
    public DeviceRecord appendEarly(DeviceRecord event) {
        if (event.awaitsRouting || event.dropped || !isRead(event.type)) {
            return event;
        }
        EventRecord record = addRecord(event.type.copyRecord(event), state.local);
        record.awaitsRouting = true;
        addToCursors(record, state.local, true, false);
        return (DeviceRecord) record;
    }

    private void finishRouting(EventRecord record, ExecutionDomain domain) {
        record.awaitsRouting = false;
        if (record.dropped) {
            entities.delete(record);
        } else {
            addToCursors(record, domain, false, true);
            entities.setTag(record, record.isConsumed());
        }
        release(record);
    }

    /** Logs a record, schedules its entity, and returns it. The caller must {@link #release} it. */
    public EventRecord addRecord(EventRecord record, ExecutionDomain domain) {
        EventType type = findReaders(record.type);
        record.routing = domain.polling.routing();

        record.precedingSystem = precedingSystem;
        record.tickCount = tickCount;
        record.readerCount = 1;
        countWaiting(type, 1);

        if (type.requiresEntity || (type.isRead && !entitiesOnDemand && !entities.isInBurst())) {
            entities.addPending(record);
        }
        return record;
    }

    private void addToCursors(EventRecord record, ExecutionDomain domain, boolean early, boolean late) {
        for (EventCursor cursor : findReaders(record.type).readers) {
            if (cursor.domain == domain && (cursor.early ? early : late) && !cursor.intercept(record)) {
                addToCursor(record, cursor);
            }
        }
    }

    public void addToCursor(EventRecord record, EventCursor cursor) {
        record.readerCount++;
        cursor.unread.add(record);
    }

    /** Returns whether a system that has no interval and keeps no backlog has yet to read a record. */
    public boolean isAwaitedByPromptSystem(EventRecord record) {
        for (EventCursor cursor : record.type.readers) {
            if (cursor instanceof SystemReader system && system.intervalTimer == null && !system.keepsBacklog) {
                for (int i = 0; i < cursor.unread.size(); i++) {
                    if (cursor.unread.get(i) == record) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Notes that one cursor has passed a record. */
    public void release(EventRecord record) {
        if (--record.readerCount == 0) {
            countWaiting(record.type, -1);
            finished.add(record);
        }
    }

    public void releaseUnread(EventCursor cursor) {
        for (int i = 0; i < cursor.unread.size(); i++) {
            release(cursor.unread.get(i));
        }
        cursor.unread.truncate(0);
    }

    private void countWaiting(EventType type, int change) {
        if (!type.isInput()) {
            waitingBusEventCount += change;
            type.waitingCount += change;
        }
    }

    /** Gives up the entities of the records that every cursor has passed. Call it as a pass begins. */
    public void retireFinished() {
        if (aspectCount != aspects.size()) {
            aspectCount = aspects.size();
            state.invalidateRoutes();
        }
        for (; retiredCount < finished.size(); retiredCount++) {
            entities.retire(finished.get(retiredCount));
        }
    }

    /** Reuses the retired records. Call it after an update, when listeners can no longer read their entities. */
    void recycleRetired() {
        entities.detachComponents();
        for (; retiredCount > 0; retiredCount--) {
            EventRecord record = finished.get(0);
            record.type.recycleRecord(record);
            finished.removeFirst();
        }
    }

    /** Calls {@code visitor} for the finished records, and for those of each cursor that has fewer than {@code maxBacklog}. */
    void forEachRecord(int maxBacklog, Consumer<EventRecord> visitor) {
        for (int i = retiredCount; i < finished.size(); i++) {
            visitor.accept(finished.get(i));
        }
        for (EventCursor cursor : cursors) {
            for (int i = 0; cursor.unread.size() < maxBacklog && i < cursor.unread.size(); i++) {
                visitor.accept(cursor.unread.get(i));
            }
        }
    }

    public void dropForReset() {
        forEachRecord(Integer.MAX_VALUE, record -> {
            record.dropForReset();
            // A system that is reading the event may still tag it, and Artemis would leave that tag on the ID for good.
            if (record.dropped && !record.beingRead) {
                entities.delete(record);
                if (state.tracer != null && record.readerCount > 0 && record.type.isRead) {
                    state.tracer.dropped(record);
                }
            }
        });
    }
}
