package io.ecsinput.event;

import com.artemis.PooledComponent;
import com.artemis.annotations.Fluid;
import com.artemis.annotations.Transient;
import io.ecsinput.internal.event.ReceiverEntity;
import io.ecsinput.internal.util.ApiAccess;
import org.jspecify.annotations.Nullable;

/**
 * A receiver's place in line: the highest is offered an event first, and ties go to the one registered first. Any
 * {@code int} is valid. Removing the component closes the receiver.
 */
@Fluid(exclude = true)
@Transient
public final class Priority extends PooledComponent {
    /** Pushed receivers stay below this value, so a console added here is always on top. */
    public static final int ABOVE_SCREENS = 10_000;

    static {
        ApiAccess.<Priority, @Nullable ReceiverEntity>register(
                Priority.class, priority -> priority.link, (priority, link) -> priority.link = link);
    }

    private int value;
    private @Nullable ReceiverEntity link;

    /** For Artemis. Use a mapper's {@code create}. */
    public Priority() {}

    /** Returns the priority, 0 by default. */
    public int get() {
        return value;
    }

    /** Reorders the entity's receiver, from the next event on. */
    public void set(int value) {
        this.value = value;
        Receiver<?> receiver = receiver();
        if (receiver != null && receiver.priority() != value) {
            receiver.priority(value);
        }
    }

    /** Returns the context or subscription that this entity stands for, or null if it has none. */
    public @Nullable Receiver<?> receiver() {
        return link == null ? null : link.receiver;
    }

    @Override
    protected void reset() {
        if (link != null) {
            link.onComponentRemoved();
        }
        link = null;
        value = 0;
    }
}
