package io.ecsinput.event;

import com.artemis.PooledComponent;
import com.artemis.annotations.Transient;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.util.ApiAccess;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Marks an entity as an event. The entity lasts until every system that reads such events has had it. */
@Transient
public final class Event extends PooledComponent {
    static {
        ApiAccess.<Event, EventRecord>register(
                Event.class, event -> event.record, (event, record) -> event.record = record);
    }

    private @Nullable EventRecord record;

    /** For Artemis. Use the bus to make an event. */
    public Event() {}

    /** Returns what happened. A payload that is a component is also on the entity, for aspects to match. */
    public Object payload() {
        return Objects.requireNonNull(
                record == null ? null : record.entityPayload,
                "This event's pass is over. Copy what you need instead of keeping it.");
    }

    /**
     * Returns the entity that the event is aimed at, or {@link EntityRef#NONE} if there is none. An entity that is
     * deleted after the event was published stays its target until the end of that pass.
     */
    public int target() {
        return record == null ? EntityRef.NONE : record.getTargetId();
    }

    @Override
    protected void reset() {
        record = null;
    }
}
