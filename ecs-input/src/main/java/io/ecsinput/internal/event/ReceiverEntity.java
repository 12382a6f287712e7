package io.ecsinput.internal.event;

import io.ecsinput.event.EntityRef;
import io.ecsinput.event.Priority;
import io.ecsinput.internal.util.ApiAccess;
import org.jspecify.annotations.Nullable;

/** The entity that stands for a receiver, and the link from its {@link Priority} component. */
public final class ReceiverEntity {
    private static final ApiAccess<Priority, @Nullable ReceiverEntity> LINK = ApiAccess.of(Priority.class);

    public final AbstractReceiver<?> receiver;
    private final ReceiverRegistry registry;

    @SuppressWarnings("NullAway.Init") // The constructor sets it through attach().
    EntityHandle handle;

    private @Nullable Priority component;
    private boolean ownsEntity;
    private boolean ownsComponent;

    ReceiverEntity(ReceiverRegistry registry, AbstractReceiver<?> receiver) {
        this.registry = registry;
        this.receiver = receiver;
        createEntity();
    }

    void createEntity() {
        unlinkComponent();
        attach(registry.handles.of(registry.world.create(registry.archetype)), true);
        updateComponent();
    }

    void moveTo(EntityHandle host) {
        if (handle == host) {
            return;
        }
        Priority existing = registry.priorities.get(host.id);
        if (existing != null && existing.receiver() != null) {
            throw new IllegalStateException(host + " already is the receiver " + existing.receiver()
                    + ", so it cannot be " + receiver + " too. Use ownedBy(" + host.id + ") for further receivers.");
        }
        detach();
        ownsComponent = existing == null;
        registry.addPriority.transmute(host.id);
        attach(host, false);
        if (existing == null) {
            updateComponent();
        } else {
            receiver.priority(existing.get());
        }
    }

    private void attach(EntityHandle entity, boolean isOwnEntity) {
        handle = entity;
        ownsEntity = isOwnEntity;
        handle.dependents.add(receiver);
        linkComponent();
    }

    void updateComponent() {
        if (component != null) {
            component.set(receiver.priority());
        }
    }

    /** The game may be about to add a new component, which reorders the receiver. With none, the receiver closes. */
    public void onComponentRemoved() {
        component = null;
        registry.state.changes.add(() -> {
            if (!receiver.isClosed() && component == null && handle.id != EntityRef.NONE) {
                linkComponent();
                if (component == null) {
                    receiver.close();
                } else {
                    receiver.priority(component.get());
                }
            }
        });
    }

    void detach() {
        boolean wasLinked = component != null;
        unlinkComponent();
        handle.dependents.remove(receiver);
        if (handle.id != EntityRef.NONE && ownsEntity) {
            registry.world.delete(handle.id);
        } else if (handle.id != EntityRef.NONE && ownsComponent && wasLinked) {
            registry.removePriority.transmute(handle.id);
        }
    }

    private void linkComponent() {
        component = registry.priorities.get(handle.id);
        if (component != null) {
            LINK.set(component, this);
        }
    }

    @SuppressWarnings("NullAway") // LINK's value type is nullable, but NullAway does not read type arguments.
    private void unlinkComponent() {
        if (component != null) {
            LINK.set(component, null);
        }
        component = null;
    }
}
