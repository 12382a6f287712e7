package io.ecsinput.internal.event;

import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.annotations.Fluid;
import com.artemis.annotations.Transient;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import io.ecsinput.event.EntityRef;
import io.ecsinput.internal.util.ArtemisAccess;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Creates references to entities, and invalidates each one when its entity is deleted. */
public final class EntityHandles {
    /** Artemis IDs have no generation count, so the reference is kept on the entity and is removed with it. */
    @Transient
    @Fluid(exclude = true)
    public static final class Referenced extends PooledComponent {
        private @Nullable EntityHandle handle;

        @Override
        protected void reset() {
            if (handle != null) {
                handle.targetId = EntityRef.NONE;
            }
            handle = null;
        }
    }

    final BitVector deleted;
    private final World world;
    private final ComponentMapper<Referenced> referenced;
    /** Stands for every entity that was deleted before its reference was requested. */
    private final EntityHandle deletedHandle = new EntityHandle(EntityRef.NONE);

    private final TreeMap<Long, AbstractReceiver<?>> orphans = new TreeMap<>();

    public EntityHandles(World world) {
        this.world = world;
        referenced = world.getMapper(Referenced.class);
        deleted = ArtemisAccess.getDeletedEntities(world);
    }

    /** Returns the entity's reference, which is already invalid if the entity was deleted. */
    public EntityHandle of(int entity) {
        requireCreated(entity);
        Referenced holder = referenced.get(entity);
        if (holder == null && world.getEntityManager().isActive(entity) && !deleted.get(entity)) {
            holder = referenced.create(entity);
        }
        if (holder == null) {
            return deletedHandle;
        }
        if (holder.handle == null) {
            holder.handle = new EntityHandle(entity);
        }
        return holder.handle;
    }

    /**
     * Returns the target for an event that is published now, and counts the event as pending there.
     *
     * @param onWorldThread whether a deletion that Artemis has not processed yet may be looked up
     */
    @Nullable
    EntityHandle addPendingEvent(@Nullable EntityHandle target, boolean onWorldThread) {
        if (target == null) {
            return null;
        }
        int id = target.id;
        EntityHandle resolved = id == EntityRef.NONE || (onWorldThread && deleted.get(id)) ? deletedHandle : target;
        resolved.pendingEventCount.incrementAndGet();
        return resolved;
    }

    private void requireCreated(int entity) {
        IndexOutOfBoundsException outOfRange = null;
        try {
            if (world.getEntity(entity) != null) {
                return;
            }
        } catch (IndexOutOfBoundsException e) {
            outOfRange = e;
        }
        throw new IllegalArgumentException(
                "This world has no entity " + entity + ". Pass an id that world.create() returned.", outOfRange);
    }

    /** Closes receivers in the order of their registration, so that the order of their cancels does not depend on IDs. */
    void onEntitiesRemoved(IntBag entities) {
        for (int i = 0; i < entities.size(); i++) {
            Referenced holder = referenced.get(entities.get(i));
            if (holder != null && holder.handle != null) {
                holder.handle.id = EntityRef.NONE;
                holder.handle.dependents.forEach(receiver -> orphans.put(receiver.serial, receiver));
            }
        }
        while (!orphans.isEmpty()) {
            orphans.pollFirstEntry().getValue().onEntityDeleted();
        }
    }
}
