package io.ecsinput.internal.event;

import java.util.Arrays;

/**
 * The presses that one reader has seen begin. A reader gets a source's events in order, so one entry for each source is
 * enough however far the reader lags. {@link #accepts} is the one rule that decides who gets an event.
 */
public final class ReaderState {
    private static final byte OPEN = 1;
    /** The latest press was already consumed when the reader got it. */
    private static final byte FOUND_CONSUMED = 2;

    /** The reader's ID as the owner of a press. */
    final long id;

    private byte[] flags = {};

    public ReaderState(long id) {
        this.id = id;
    }

    /** Returns whether the reader gets an event. It gets a repeat or an end only if it got the start. */
    public boolean accepts(EventRecord event, boolean includingConsumed) {
        if (event.isEnd()) {
            return event.role == EventRecord.OWED_END || isOpen(event);
        }
        return !event.dropped
                && (event.role != EventRecord.REPEAT || isOpen(event))
                && (includingConsumed || !looksConsumed(event));
    }

    /** Returns whether an event counts as consumed for the reader. An end looks as its press did. */
    public boolean looksConsumed(EventRecord event) {
        if (event.role == EventRecord.REPEAT || event.role == EventRecord.CHARACTER) {
            PressRecord press = event.findPress();
            boolean owned = press != null && press.isConsumed() && press.ownerId == id;
            return event.role == EventRecord.REPEAT
                    ? hasFlag(event.sourceId, FOUND_CONSUMED) || (event.consumed && !owned)
                    : (press != null && press.isOwnedBySystem()) ? !owned : event.consumed;
        }
        return event.role == EventRecord.END ? hasFlag(event.sourceId, FOUND_CONSUMED) : event.consumed;
    }

    /** Returns whether an event is the consumed change of an axis that the reader last saw off zero. */
    boolean isTakenBy(EventRecord event) {
        return event.role == EventRecord.MOVE && event.consumed && !event.dropped && isOpen(event);
    }

    /** Returns whether a paused reader is owed an end for an event. */
    boolean isEndedBy(EventRecord event, boolean includingConsumed) {
        return (event.role == EventRecord.END && isOpen(event)) || (!includingConsumed && isTakenBy(event));
    }

    /** Records that the reader gets an event which it accepts. */
    public void markRead(EventRecord event) {
        if (event.role == EventRecord.END) {
            flags[event.sourceId] &= ~OPEN;
        } else if (event.role == EventRecord.PRESS || event.role == EventRecord.MOVE) {
            int sourceId = event.sourceId;
            if (sourceId >= flags.length) {
                flags = Arrays.copyOf(flags, 2 * sourceId + 1);
            }
            flags[sourceId] = event.consumed && event.role == EventRecord.PRESS ? OPEN | FOUND_CONSUMED : OPEN;
        }
    }

    /** Returns a copy of an end, or a taken axis's zero, for the reader to get later, and treats the press as over. */
    public EventRecord deferEnd(EventRecord end) {
        EventRecord owed = end.role == EventRecord.MOVE ? end.copyAsZero() : end.copyForCursor();
        owed.consumed = looksConsumed(owed);
        markRead(owed);
        owed.role = EventRecord.OWED_END;
        return owed;
    }

    /** Returns whether the reader has never seen a press or an axis. */
    boolean isBlank() {
        return flags.length == 0;
    }

    public boolean isOpen(EventRecord event) {
        return isOpen(event.sourceId);
    }

    boolean isOpen(int sourceId) {
        return hasFlag(sourceId, OPEN);
    }

    /** Returns what the reader has seen of one source, for {@link #setFlags}. It is 0 for a source that it has not seen. */
    public int getFlags(EventSource source) {
        return source.hasId() && source.id < flags.length ? flags[source.id] : 0;
    }

    public void setFlags(EventSource source, int sourceFlags) {
        if (source.hasId() && source.id < flags.length) {
            flags[source.id] = (byte) sourceFlags;
        }
    }

    public void copyFrom(ReaderState other) {
        if (flags.length < other.flags.length) {
            flags = new byte[other.flags.length];
        }
        System.arraycopy(other.flags, 0, flags, 0, other.flags.length);
        Arrays.fill(flags, other.flags.length, flags.length, (byte) 0);
    }

    private boolean hasFlag(int sourceId, byte flag) {
        return sourceId < flags.length && (flags[sourceId] & flag) != 0;
    }
}
