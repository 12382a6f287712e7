package io.ecsinput.internal.event;

import com.artemis.utils.Bag;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.Device;
import io.ecsinput.device.Phase;
import io.ecsinput.event.EntityRef;
import org.jspecify.annotations.Nullable;

/**
 * An event with its delivery state. This class serves bus events, and the subclasses add the values of input events.
 * Records are reused: a queue's record lasts for one delivery, and its copy in the {@link EventLog} until the last
 * system has read it.
 */
public sealed class EventRecord permits DeviceRecord, ContextRecord {
    // The roles that an event has in its source's run. They and the phase are integers, because storing a reference in
    // a long-lived object costs a memory fence under G1.
    /** The event belongs to no run. */
    public static final int SINGLE = 0;

    public static final int PRESS = 1;
    public static final int REPEAT = 2;
    /** A character that the key typed. */
    public static final int CHARACTER = 3;
    /** An axis has a value other than zero. */
    public static final int MOVE = 4;
    /** A release, a cancel, or an axis's return to zero. */
    public static final int END = 5;
    /** A copy of an end that was set aside for one reader, which gets it unconditionally. */
    public static final int OWED_END = 6;

    private static final Phase[] PHASES = Phase.values();

    @SuppressWarnings("NullAway.Init") // reset() sets these two before each use.
    public EventType type;

    @SuppressWarnings("NullAway.Init")
    public Object payload;

    public @Nullable EntityHandle target;
    public @Nullable EventSource source;
    /** The ID of {@link #source}, for every role but {@link #SINGLE}. */
    int sourceId;

    public int role;
    public boolean dropped;
    public Privacy privacy = Privacy.NONE;
    /** The trace's entry for this event, while a trace is on. */
    public @Nullable Object trace;

    // The values that device and context events share.
    public Device device = Device.KEYBOARD;
    public @Nullable CancelReason reason;
    public float x;
    public float y;

    /** The step of motion that an event includes, or the wheel's notches. */
    public float dx;

    public float dy;
    public int codePoint;
    private int phaseIndex;

    public int pressSerial;
    /** Whether this event itself has been consumed. Only {@link #consume} and copies set it. */
    public boolean consumed;
    /** Whether subscribers had the event ahead of its turn in the queue, through {@code ask}. */
    boolean asked;
    /** Whether a subscriber other than a catch-all has had the event. */
    boolean heard;
    /** Whether some subscriber may have to be skipped. While it is false, a delivery tests none of them. */
    boolean restricted;

    // The state of a record in the log.
    /** The routing in which it was logged. */
    public long routing;
    /** The index of the last system that had run in that pass, or 0. */
    int precedingSystem;
    /** {@link EventLog#tickCount} when it was logged. The routing cannot tell that of an event that was logged early. */
    long tickCount;

    /** The number of cursors that have yet to pass it. */
    int readerCount;
    /** Whether early systems have it, while the receivers and the later systems do not. */
    public boolean awaitsRouting;
    /** Whether a system has it in its running turn. */
    boolean beingRead;
    /** Whether a system deleted its entity, which hides it from all later systems. */
    boolean deleted;
    /** Whether the engine knows that the entity has the {@code Consumed} tag. */
    boolean tagged;

    int entity = EntityRef.NONE;
    /** The event as its entity holds it. For a pooled component, that is a copy. */
    public @Nullable Object entityPayload;

    /** The API objects that expose this record as each class of input event, by {@link EventType#viewIndex}. */
    private @Nullable Bag<Object> views;

    /** Prepares the record for a new event. */
    public final void reset(EventType eventType) {
        if (type != eventType) {
            type = eventType;
            if (eventType.isInput()) {
                payload = getView();
            }
        }
        resetDeliveryState();
    }

    final void resetDeliveryState() {
        role = SINGLE;
        consumed = false;
        dropped = false;
        restricted = false;
        heard = false;
        trace = null;
        if (privacy != Privacy.NONE) {
            privacy = Privacy.NONE;
        }
    }

    private Object getView() {
        views = views == null ? new Bag<>(2) : views;
        if (views.safeGet(type.viewIndex) == null) {
            views.set(type.viewIndex, type.createView(this));
        }
        return views.get(type.viewIndex);
    }

    /** Copies an event's values and delivery state, but not its state in the log. */
    public void copyFrom(EventRecord other) {
        reset(other.type);
        if (!type.isInput()) {
            payload = other.payload;
        }
        target = other.target;
        source = other.source;
        sourceId = other.sourceId;
        role = other.role;
        pressSerial = other.pressSerial;
        consumed = other.consumed;
        dropped = other.dropped;
        restricted = true;
        deleted = other.deleted;
        trace = other.trace;
        if (other.privacy != Privacy.NONE) {
            privacy = other.privacy;
        }
    }

    /** Copies the values that device and context events share. */
    final void copySharedValues(EventRecord other) {
        setDevice(other.device);
        reason = other.reason;
        phaseIndex = other.phaseIndex;
        x = other.x;
        y = other.y;
        dx = other.dx;
        dy = other.dy;
        codePoint = other.codePoint;
    }

    /** Returns a copy of a logged event for one cursor alone, which must release it. */
    final EventRecord copyForCursor() {
        EventRecord copy = type.copyRecord(this);
        copy.routing = routing;
        copy.precedingSystem = precedingSystem;
        copy.tickCount = tickCount;
        copy.readerCount = 1;
        return copy;
    }

    /** Returns the same of an axis's change, as that axis's return to zero. */
    final EventRecord copyAsZero() {
        EventRecord zero = copyForCursor();
        zero.role = END;
        zero.consumed = false;
        zero.deleted = false;
        zero.x = 0;
        zero.y = 0;
        zero.dx = 0;
        zero.dy = 0;
        return zero;
    }

    /** Drops the references to the game's objects. */
    @SuppressWarnings("NullAway")
    public void clear() {
        if (getClass() == EventRecord.class) {
            payload = null;
        }
        entityPayload = null;
        target = null;
        source = null;
        trace = null;
    }

    public final Phase getPhase() {
        return PHASES[phaseIndex];
    }

    @SuppressWarnings("EnumOrdinal") // The number is never stored.
    public final void setPhase(Phase phase) {
        phaseIndex = phase.ordinal();
    }

    public final void setDevice(Device newDevice) {
        if (device != newDevice) {
            device = newDevice;
        }
    }

    /** Makes the event a part of its source's latest run. */
    public final void setSource(EventSource newSource, int newRole) {
        source = newSource;
        sourceId = newSource.id;
        role = newRole;
        pressSerial = newSource.serial;
        restricted = true;
    }

    /** Returns the press that the event belongs to, or null if there is none or it has expired. */
    public final @Nullable PressRecord findPress() {
        return role == SINGLE || source == null ? null : source.findPress(pressSerial);
    }

    public final boolean isEnd() {
        return role >= END;
    }

    /** Returns the ID of the entity that the event is aimed at, or {@link EntityRef#NONE} if there is none any more. */
    public final int getTargetId() {
        return target == null ? EntityRef.NONE : target.targetId;
    }

    /** Returns whether someone has consumed the event or, for a repeat or an end, its press. */
    public final boolean isConsumed() {
        PressRecord press = role == REPEAT || role == END ? findPress() : null;
        return consumed || (press != null && press.isConsumed());
    }

    /** Consumes the event, unless it is an end, and returns whether this call did. The first consumer owns a press. */
    public final boolean consume(long readerId) {
        if (consumed || isEnd()) {
            return false;
        }
        consumed = true;
        restricted = true;
        PressRecord press = role == PRESS ? findPress() : null;
        if (press != null) {
            press.consumed = true;
            press.ownerId = readerId;
        } else if (role == MOVE && source != null) {
            source.onChangeConsumed(this, readerId);
        }
        return true;
    }

    /** Consumes the event if a system has tagged or deleted its entity. */
    public final void readTag() {
        if (entity != EntityRef.NONE) {
            type.entities.readTag(this);
        }
    }

    /** Hides the event from everyone who has not had it yet. */
    public final void drop() {
        dropped = true;
        restricted = true;
    }

    /** Drops the event, unless it ends a run or reports a lasting change. */
    public final void dropForReset() {
        if (!isEnd() && !type.survivesReset) {
            drop();
        }
    }
}
