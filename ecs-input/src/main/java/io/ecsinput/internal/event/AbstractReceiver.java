package io.ecsinput.internal.event;

import io.ecsinput.event.EntityRef;
import io.ecsinput.event.Receiver;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What contexts and subscribers have in common: a priority, an entity, an owner and some topics. The natural order is
 * the order of delivery.
 *
 * @param <S> the API type that chained calls return
 */
public abstract class AbstractReceiver<S extends Receiver<S>> implements Receiver<S>, Comparable<AbstractReceiver<?>> {
    /** The position in the order of registration, which is also the receiver's ID as the owner of a press. */
    public final long serial;
    /** The entity that owns the receiver. */
    public @Nullable EntityHandle ownerHandle;
    /** Whether it gets a new entity when its own is deleted, as a system's annotated method does. */
    public boolean permanent;

    final ReceiverRegistry registry;
    private final ReceiverEntity entity;
    private final List<Topic> topics = new ArrayList<>();
    /** The entities whose deletion closes it, apart from its own. */
    private final List<EntityHandle> dependencies = new ArrayList<>();

    private int priority;
    private long tieBreak;
    private boolean active = true;
    private boolean closed;
    private boolean closedWithEntity;

    /** Starts at priority 0, on an entity of its own. */
    @SuppressWarnings("this-escape")
    protected AbstractReceiver(ReceiverRegistry registry) {
        this.registry = registry;
        serial = ++registry.lastSerial;
        tieBreak = serial;
        registry.countPriority(priority, 1);
        entity = new ReceiverEntity(registry, this);
    }

    /** Called after a change of order, owner or activity. */
    protected abstract void onChanged();

    /** Returns whether it stays open for the pending events that were aimed at a deleted entity. */
    boolean awaitLastEvents(EntityHandle deleted) {
        return false;
    }

    @Override
    public final int priority() {
        return priority;
    }

    @Override
    public final S priority(int newPriority) {
        if (checkOpen("priority")) {
            registry.countPriority(priority, -1);
            setOrder(newPriority, serial);
        }
        return self();
    }

    @Override
    public final S push() {
        if (checkOpen("push")) {
            registry.countPriority(priority, -1);
            // The newest push wins ties, so pushing still works when no higher number is left.
            long pushSerial = ++registry.lastSerial;
            setOrder(registry.getPushPriority(), -pushSerial);
        }
        return self();
    }

    private void setOrder(int newPriority, long newTieBreak) {
        priority = newPriority;
        tieBreak = newTieBreak;
        registry.countPriority(priority, 1);
        entity.updateComponent();
        invalidateTopics();
        onChanged();
    }

    @Override
    public final S ownedBy(int newOwner) {
        if (checkOpen("ownedBy")) {
            EntityHandle next = registry.handles.of(newOwner);
            if (ownerHandle != null
                    && dependencies.remove(ownerHandle)
                    && !dependencies.contains(ownerHandle)
                    && entity.handle != ownerHandle) {
                ownerHandle.dependents.remove(this);
            }
            ownerHandle = next;
            addDependency(next);
            onChanged();
        }
        return self();
    }

    /** Sets an owner whose deletion does not close the receiver. A deleted entity counts as none. */
    public final void setWeakOwner(@Nullable EntityHandle next) {
        EntityHandle alive = EntityHandle.idOf(next) == EntityRef.NONE ? null : next;
        if (ownerHandle != alive) {
            ownerHandle = alive;
            onChanged();
        }
    }

    @Override
    public final S on(int host) {
        if (!checkOpen("on")) {
            return self();
        }
        EntityHandle handle = registry.handles.of(host);
        if (handle.id != EntityRef.NONE) {
            entity.moveTo(handle);
        }
        return ownedBy(host);
    }

    @Override
    public final int entity() {
        return closed ? EntityRef.NONE : entity.handle.id;
    }

    @Override
    public final int owner() {
        return EntityHandle.idOf(ownerHandle);
    }

    @Override
    public final S enabled(boolean enabled) {
        if (checkOpen("enabled") && active != enabled) {
            active = enabled;
            onChanged();
        }
        return self();
    }

    @Override
    public final boolean isActive() {
        return active;
    }

    @Override
    public final boolean isClosed() {
        return closed;
    }

    @Override
    public final boolean isAbove(Receiver<?> other) {
        return compareTo((AbstractReceiver<?>) other) < 0;
    }

    @Override
    public final int compareTo(AbstractReceiver<?> other) {
        return priority != other.priority
                ? Integer.compare(other.priority, priority)
                : Long.compare(tieBreak, other.tieBreak);
    }

    @Override
    public final void close() {
        if (closed || registry.state.guard.isDisposed()) {
            return;
        }
        registry.state.guard.check("close");
        closed = true;
        active = false;
        registry.countPriority(priority, -1);
        leaveTopics();
        for (EntityHandle dependency : dependencies) {
            dependency.dependents.remove(this);
        }
        entity.detach();
        onChanged();
    }

    public final void joinTopic(Topic topic) {
        if (topic.members.add(this)) {
            topics.add(topic);
            topic.invalidate();
            registry.state.invalidateRoutes();
        }
    }

    final void invalidateTopics() {
        registry.state.invalidateRoutes();
        for (Topic topic : topics) {
            topic.invalidate();
        }
    }

    final void leaveTopics() {
        for (Topic topic : topics) {
            registry.topics.removeMember(topic, this);
        }
        topics.clear();
    }

    final void addDependency(EntityHandle handle) {
        if (handle.id == EntityRef.NONE) {
            closeWithEntity();
        } else {
            dependencies.add(handle);
            handle.dependents.add(this);
        }
    }

    /** Called when its own entity, its owner or its target has been deleted. */
    final void onEntityDeleted() {
        boolean lostDependency = false;
        for (EntityHandle handle : dependencies) {
            lostDependency |= handle.id == EntityRef.NONE;
            if (handle.id == EntityRef.NONE && handle.pendingEventCount.get() > 0 && awaitLastEvents(handle)) {
                return;
            }
        }
        if (permanent && !closed && !lostDependency) {
            entity.createEntity();
        } else {
            closeWithEntity();
        }
    }

    final void closeWithEntity() {
        closedWithEntity |= !closed;
        close();
    }

    /**
     * Returns false if the receiver has closed with an entity, which can happen in the middle of a chain of calls.
     *
     * @throws IllegalStateException if the game has closed it
     */
    final boolean checkOpen(String call) {
        registry.state.guard.check(call);
        if (closed && !closedWithEntity) {
            throw new IllegalStateException(call + "() was called on " + this + ", which is closed. Register it anew.");
        }
        return !closed;
    }

    @SuppressWarnings("unchecked")
    private S self() {
        return (S) this;
    }
}
