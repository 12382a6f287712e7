package io.ecsinput.internal.event;

import io.ecsinput.internal.util.RingBuffer;

/** A reader of the {@link EventLog}, with the records that it has not passed yet. */
public abstract class EventCursor {
    public final RingBuffer<EventRecord> unread = new RingBuffer<>();
    /** The domain whose events it gets. */
    public ExecutionDomain domain;

    /** Whether it gets device events before the receivers do. */
    public boolean early;

    protected EventCursor(ExecutionDomain domain) {
        this.domain = domain;
    }

    /** Returns whether it reads a type. The answer is cached until the world has a new aspect or cursor. */
    protected abstract boolean reads(EventType type);

    /** Returns true if the cursor has handled a new record at once, and does not need it queued. */
    protected boolean intercept(EventRecord record) {
        return false;
    }

    /** Returns the latest routing whose presses it will not look up again. */
    public final long getPassedRouting() {
        for (int i = 0; i < unread.size(); i++) {
            if (unread.get(i).role != EventRecord.OWED_END) {
                return unread.get(i).routing - 1;
            }
        }
        return Long.MAX_VALUE;
    }
}
