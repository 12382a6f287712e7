package io.ecsinput.internal.event;

import io.ecsinput.event.EntityRef;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A reference to an entity, with the receivers that end with it and the events that are aimed at it. */
public final class EntityHandle implements EntityRef {
    volatile int id;
    /** The ID until the end of the pass in which the entity is deleted, and then {@link #NONE}. */
    int targetId;

    /** The receivers that end with the entity. */
    final Set<AbstractReceiver<?>> dependents = new LinkedHashSet<>();
    /** The subscribers that listen only to events aimed at the entity. */
    final Topic topic = new Topic();
    /** How many events that are aimed at the entity have yet to reach subscribers. Any thread may publish one. */
    final AtomicInteger pendingEventCount = new AtomicInteger();

    EntityHandle(int id) {
        this.id = id;
        targetId = id;
    }

    /** Returns a reference's ID, or {@link EntityRef#NONE} for null. */
    public static int idOf(@Nullable EntityRef ref) {
        return ref == null ? NONE : ref.id();
    }

    @Override
    public int id() {
        return id;
    }

    /** Counts a pending event as delivered. After the last one, the subscribers of a deleted entity close. */
    void finishEvent() {
        if (pendingEventCount.decrementAndGet() == 0 && id == NONE && !dependents.isEmpty()) {
            List.copyOf(dependents).forEach(AbstractReceiver::closeWithEntity);
        }
    }

    @Override
    public String toString() {
        return id == NONE ? "a deleted entity" : "entity " + id;
    }
}
