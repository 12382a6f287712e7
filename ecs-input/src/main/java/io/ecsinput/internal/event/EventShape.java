package io.ecsinput.internal.event;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentType;
import com.artemis.EntitySubscription;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.World;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import io.ecsinput.event.Consumed;
import io.ecsinput.event.Event;
import io.ecsinput.event.LibraryEntity;
import io.ecsinput.internal.util.ArtemisAccess;
import io.ecsinput.internal.util.PooledCopier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The components that one class of event has as an entity, and the aspects that match them. */
final class EventShape {
    /** Copies an event that is one of the game's pooled components, which Artemis would otherwise reset. */
    final @Nullable PooledCopier copier;
    /** The entities of retired events, which the pass's first batch either reuses or deletes. */
    final IntBag retiredEntities = new IntBag();

    private final World world;
    private final EventType type;
    private final EntityTransmuter transmuter;
    /** The components of the event's own class by entity, or null if that class is no component. */
    private final @Nullable Bag<@Nullable Object> instances;
    /** Copies that were taken back from deleted entities, because they share objects with the game's events. */
    private final ArrayDeque<Object> spareCopies = new ArrayDeque<>(0);

    private final BitVector components = new BitVector();
    private final BitVector consumedComponents = new BitVector();
    /** The components by which an aspect can name such events. */
    private final BitVector names = new BitVector();

    private final int compositionId;
    private final int consumedCompositionId;
    /** The listeners of each subscription that matches such an entity. */
    private final List<Bag<?>> listeners = new ArrayList<>();

    private int scannedAspectCount;
    private boolean inAnAspect;

    EventShape(World world, EventType type) {
        this.world = world;
        this.type = type;
        copier = type.isInput() ? null : PooledCopier.of(type.eventClass);
        EntityTransmuterFactory factory =
                new EntityTransmuterFactory(world).add(Event.class).add(LibraryEntity.class);
        names.set(getType(Event.class).getIndex());
        if (PooledCopier.isComponent(type.eventClass)) {
            ComponentType own = getType(type.eventClass.asSubclass(Component.class));
            factory.add(own.getType());
            names.set(own.getIndex());
            instances = ArtemisAccess.getComponents(world, own);
        } else {
            instances = null;
        }
        transmuter = factory.build();
        components.or(names);
        components.set(getType(LibraryEntity.class).getIndex());
        consumedComponents.or(components);
        consumedComponents.set(getType(Consumed.class).getIndex());
        names.set(getType(Consumed.class).getIndex());
        compositionId = world.getComponentManager().compositionIdentity(components);
        consumedCompositionId = world.getComponentManager().compositionIdentity(consumedComponents);
    }

    private ComponentType getType(Class<? extends Component> componentClass) {
        return world.getMapper(componentClass).getType();
    }

    /** Gives an entity the event's components, and returns the event as systems will see it. */
    Object applyTo(int entity, EventRecord record, boolean isNew) {
        if (instances != null && (copier == null ? !type.isInput() : isNew && !spareCopies.isEmpty())) {
            // A transmuter keeps a component that is already there.
            instances.unsafeSet(entity, copier == null ? record.payload : spareCopies.removeLast());
        }
        if (isNew) {
            transmuter.transmute(entity);
        }
        Object component = instances == null ? record.payload : Objects.requireNonNull(instances.get(entity));
        if (copier != null) {
            copier.copy(record.payload, component);
        }
        return type.isInput() ? EventType.linkView(component, record) : component;
    }

    /** Takes the event's component off a deleted entity, so that Artemis neither resets nor pools it. */
    void detachComponent(int entity, boolean inBurst) {
        Object component = instances == null ? null : instances.get(entity);
        boolean sharesObjects = copier != null && copier.sharesObjects();
        if (instances != null && component != null && (inBurst || sharesObjects)) {
            instances.unsafeSet(entity, null);
            if (copier != null && !inBurst) {
                spareCopies.addLast(copier.clear(component));
            }
        }
    }

    /** Returns whether an entity has exactly the components that the engine gave it. */
    boolean isUnmodified(int entity) {
        return world.compositionId(entity) == compositionId || world.compositionId(entity) == consumedCompositionId;
    }

    /** Returns whether the game listens to a subscription that would report such an entity's removal or insertion. */
    boolean hasGameListener() {
        scanAspects();
        for (int i = 0; i < listeners.size(); i++) {
            for (int j = 0; j < listeners.get(i).size(); j++) {
                if (!(listeners.get(i).get(j) instanceof EventEntities)) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Returns whether an aspect asks for such events: it names their class, {@code Event} or {@code Consumed}, and
     * excludes none of their components. It may need further components, which an earlier system adds to the event.
     */
    boolean isReadBy(Aspect aspect) {
        return (aspect.getAllSet().intersects(names) || aspect.getOneSet().intersects(names))
                && !aspect.getExclusionSet().intersects(components);
    }

    /** Returns whether any of the world's aspects matches such events and does more than exclude. */
    boolean isInAnAspect() {
        scanAspects();
        return inAnAspect;
    }

    private void scanAspects() {
        ImmutableBag<EntitySubscription> subscriptions =
                world.getAspectSubscriptionManager().getSubscriptions();
        for (; scannedAspectCount < subscriptions.size(); scannedAspectCount++) {
            Aspect aspect = subscriptions.get(scannedAspectCount).getAspect();
            if (aspect.isInterested(components) || aspect.isInterested(consumedComponents)) {
                listeners.add(ArtemisAccess.getListeners(subscriptions.get(scannedAspectCount)));
                inAnAspect |=
                        !(aspect.getAllSet().isEmpty() && aspect.getOneSet().isEmpty());
            }
        }
    }
}
