package io.ecsinput.internal.event;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.event.EntityRef;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values of an action event or of a typed character. */
public final class ContextRecord extends EventRecord {
    public final Details details = new Details();
    public @Nullable EntityRef player;
    public long heldNanos;

    /** How many of an axis's earlier changes this one stands for too, in a {@link Backlog}. */
    public int mergedCount;
    /** The trace's entry for the device event that caused this one. */
    public @Nullable Object cause;

    /** An action of an open context, or that context's typing. Every context event has one as its source. */
    public abstract static class Source extends EventSource {
        public abstract ActiveContext getContext();

        public abstract @Nullable Action<?> getAction();

        /** Returns the topic whose subscribers get the source's events. */
        public abstract Topic getTopic();

        protected abstract ExecutionDomain getDomain();
    }

    @Override
    public void copyFrom(EventRecord other) {
        super.copyFrom(other);
        copySharedValues(other);
        ContextRecord values = (ContextRecord) other;
        details.copyFrom(values.details);
        player = values.player;
        heldNanos = values.heldNanos;
        mergedCount = values.mergedCount;
    }

    public Source getSource() {
        return (Source)
                Objects.requireNonNull(source, "This event's pass is over. Copy what you need instead of keeping it.");
    }
}
