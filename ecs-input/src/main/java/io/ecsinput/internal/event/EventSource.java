package io.ecsinput.internal.event;

import io.ecsinput.internal.util.RingBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A button, stick or action whose events come in runs that each have a start and an end. The object itself holds the
 * latest press. Earlier ones move to a history for as long as a slow reader needs them.
 */
public abstract non-sealed class EventSource extends PressRecord {
    private static final int NO_ID = -1;

    /** The index under which each {@link ReaderState} tracks this source. It is assigned no later than its first event. */
    int id = NO_ID;

    private @Nullable RingBuffer<PressRecord> history;

    /** Returns a new event that cancels the source, or returns an axis to zero. */
    public abstract EventRecord createCancel();

    /** Is called when a reader consumes one of an axis's changes. */
    protected void onChangeConsumed(EventRecord change, long readerId) {}

    /** Returns the press that has a serial number, or null if it has expired. */
    public final @Nullable PressRecord findPress(int pressSerial) {
        int age = serial - pressSerial;
        return age == 0
                ? this
                : history == null || age < 0 || age > history.size() ? null : history.get(history.size() - age);
    }

    /** Gives the source its ID.  */
    protected final void register(EventTypes types) {
        id = types.registerSource(this);
    }

    /** Starts a press, or a run of an axis off zero. */
    public final void beginPress(EventTypes types, PollWindow polling) {
        if (id == NO_ID) {
            register(types);
        }
        while (history != null
                && !history.isEmpty()
                && (polling.isExpired(history.get(0).endRouting) || history.size() >= Backlog.MAX_INPUT_EVENTS)) {
            history.removeFirst();
        }
        if (!polling.isExpired(endRouting) || (history != null && !history.isEmpty())) {
            PressRecord previous = addToHistory(this);
            previous.entityEvent = entityEvent;
        }
        clearReaders();
        serial++;
        open = true;
        consumed = false;

        cancelled = false;
        startRouting = polling.routing();
        polling.pressRouting = startRouting;
        endRouting = Long.MAX_VALUE;
    }

    private PressRecord addToHistory(PressRecord press) {
        history = history == null ? new RingBuffer<>() : history;
        PressRecord copy = history.addRecycled(PressRecord::new);
        copy.copyPress(press);
        return copy;
    }

    /** Makes {@code event} the next value of an axis, whose run starts as it leaves zero and ends as it returns. */
    public final void addAxisEvent(EventRecord event, boolean atZero, EventTypes types) {
        if (id == NO_ID) {
            register(types);
        }
        event.setSource(this, !atZero ? EventRecord.MOVE : open ? EventRecord.END : EventRecord.SINGLE);
        open = !atZero;
    }

    /** Copies all presses of another source. */
    protected final void copyPresses(EventSource other) {
        copyPress(other);
        if (history != null) {
            history.truncate(0);
        }
        for (int i = 0; other.history != null && i < other.history.size(); i++) {
            addToHistory(other.history.get(i));
        }
    }

    final boolean hasId() {
        return id != NO_ID;
    }
}
