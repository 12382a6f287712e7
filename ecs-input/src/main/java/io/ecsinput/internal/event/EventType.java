package io.ecsinput.internal.event;

import io.ecsinput.action.ContextEvent;
import io.ecsinput.device.BlockEvent;
import io.ecsinput.device.ConnectionEvent;
import io.ecsinput.device.CursorEvent;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.FocusEvent;
import io.ecsinput.device.InterruptEvent;
import io.ecsinput.internal.util.ApiAccess;
import io.ecsinput.internal.util.PooledCopier;
import io.ecsinput.internal.util.RingBuffer;
import java.util.ArrayDeque;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a world computes once for each class of event, and the class's spare records. */
public final class EventType {
    private static final Set<Class<?>> LASTING_CHANGES =
            Set.of(ConnectionEvent.class, FocusEvent.class, InterruptEvent.class, BlockEvent.class, CursorEvent.class);

    public final Class<?> eventClass;
    public final Topic topic;
    final EventEntities entities;
    /** The index among the world's classes of input event, or -1 for a bus event. */
    final int viewIndex;
    /** Whether such an event reports a lasting change, which the game must learn of even across a reset. */
    final boolean survivesReset;

    /** The cursors that read such events, and the world's number of aspects when they were found. */
    EventCursor[] readers = {};

    int aspectCount;
    /** Whether a system reads such events, or an aspect matches them. */
    boolean isRead;

    /** Whether it is read, or another cursor needs such events. */
    boolean isLogged;
    /** Whether such an event needs its entity before a system asks for it. */
    boolean requiresEntity;

    @Nullable
    EventShape shape;
    /** How many bus events of this class wait for a system. */
    int waitingCount;

    boolean cascadeLogged;
    private final ArrayDeque<EventRecord> spareRecords = new ArrayDeque<>(0);

    /** Holds the accessors, which only a world with input needs. */
    private static final class Views {
        static final ApiAccess<DeviceEvent, DeviceRecord> DEVICE = ApiAccess.of(DeviceEvent.class);
        static final ApiAccess<ContextEvent, ContextRecord> CONTEXT = ApiAccess.of(ContextEvent.class);
    }

    EventType(Class<?> eventClass, Topic topic, int viewIndex, EventEntities entities) {
        this.eventClass = eventClass;
        this.topic = topic;
        this.viewIndex = viewIndex;
        this.entities = entities;
        survivesReset = LASTING_CHANGES.contains(eventClass);
    }

    public static boolean isInput(Class<?> eventClass) {
        return DeviceEvent.class.isAssignableFrom(eventClass) || ContextEvent.class.isAssignableFrom(eventClass);
    }

    public boolean isInput() {
        return viewIndex >= 0;
    }

    Object createView(EventRecord record) {
        return linkView(PooledCopier.createInstance(eventClass), record);
    }

    /** Makes an input event's API object expose a record, and returns that object. */
    static Object linkView(Object view, EventRecord record) {
        if (record instanceof DeviceRecord values) {
            Views.DEVICE.set((DeviceEvent) view, values);
        } else {
            Views.CONTEXT.set((ContextEvent) view, (ContextRecord) record);
        }
        return view;
    }

    /** Returns a blank record for such an event. */
    public EventRecord obtainRecord() {
        EventRecord record = spareRecords.pollLast();
        if (record == null) {
            record = !isInput()
                    ? new EventRecord()
                    : DeviceEvent.class.isAssignableFrom(eventClass) ? new DeviceRecord() : new ContextRecord();
        }
        record.reset(this);
        return record;
    }

    /** Returns a pooled copy of such an event. */
    public EventRecord copyRecord(EventRecord original) {
        EventRecord copy = obtainRecord();
        copy.copyFrom(original);
        return copy;
    }

    public void recycleRecord(EventRecord record) {
        record.clear();
        record.asked = false;
        record.deleted = false;
        if (spareRecords.size() < RingBuffer.MAX_RETAINED) {
            spareRecords.addLast(record);
        }
    }
}
