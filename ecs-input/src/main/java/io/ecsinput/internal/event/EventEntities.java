package io.ecsinput.internal.event;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.link.EntityLinkManager;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import io.ecsinput.event.Consumed;
import io.ecsinput.event.EntityRef;
import io.ecsinput.event.Event;
import io.ecsinput.event.LibraryEntity;
import io.ecsinput.internal.util.ApiAccess;
import io.ecsinput.internal.util.ArtemisAccess;
import io.ecsinput.internal.util.Names;
import io.ecsinput.internal.util.RingBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Creates and deletes the entities of events, and synchronizes their {@code Consumed} tags. It works in batches, since
 * every batch of changes makes Artemis scan all of its subscriptions. Where no listener could tell the difference, a
 * retired event's entity goes to a new event of its class, which needs no batch at all.
 */
final class EventEntities implements EntitySubscription.SubscriptionListener {
    /** Beyond this many, an entity is created only on demand. Artemis's tables never shrink, and slow every later pass. */
    private static final int MAX_UNREQUESTED = 1024;

    private static final long UNKNOWN_SYSTEM = -1;

    /** The records that get their entities with the next batch. */
    private final RingBuffer<EventRecord> pending = new RingBuffer<>();

    private final ComponentMapper<Event> events;
    /** The system whose turn it is. An unsigned tag on one of its events is attributed to it. */
    @Nullable
    SystemReader currentReader;

    final World world;
    private final ExecutionState state;
    private final ComponentMapper<Consumed> tags;
    private final EntityHandles handles;
    private final BitVector deleted;
    private final List<EventShape> retiringShapes = new ArrayList<>();
    /** The IDs of a batch that is being created. A bit set sorts them without allocating. */
    private final BitVector newIds = new BitVector();

    final IntBag removedIds = new IntBag();
    /** The record of each entity that has an event, which is quicker to read than its component. */
    private @Nullable EventRecord[] records = {};

    private int entityCount;
    /** Whether {@link #applyBatch} has work. */
    boolean hasBatch;

    /** Holds the accessors, which only a world with event entities needs. */
    private static final class Links {
        static final ApiAccess<Event, EventRecord> RECORD = ApiAccess.of(Event.class);
        static final ApiAccess<Consumed, BaseSystem> SIGNER = ApiAccess.of(Consumed.class);
    }

    EventEntities(ReceiverRegistry receivers) {
        world = receivers.world;
        state = receivers.state;
        handles = receivers.handles;
        deleted = handles.deleted;
        events = world.getMapper(Event.class);
        tags = world.getMapper(Consumed.class);
        // Every world has this subscription already, and each further one would slow every structural change.
        world.getAspectSubscriptionManager().get(Aspect.all()).addSubscriptionListener(this);
    }

    EventShape getShape(EventType type) {
        if (type.shape == null) {
            type.shape = new EventShape(world, type);
        }
        return type.shape;
    }

    int getConsumedIndex() {
        return tags.getType().getIndex();
    }

    boolean isInBurst() {
        return entityCount + pending.size() >= MAX_UNREQUESTED;
    }

    void addPending(EventRecord record) {
        pending.add(record);
        hasBatch = true;
    }

    /** Gives the pending records their entities, and deletes the retired entities that they do not need. */
    void applyBatch() {
        hasBatch = false;
        for (int i = 0; i < retiringShapes.size(); i++) {
            // A link manager follows entities by ID alone, and would keep a link to a reused one.
            if (retiringShapes.get(i).hasGameListener() || world.getSystem(EntityLinkManager.class) != null) {
                deleteRetired(retiringShapes.get(i));
            }
        }
        int nextId = Integer.MAX_VALUE;
        for (int i = 0; i < pending.size(); i++) {
            if (lacksEntity(pending.get(i)) && !reuseRetiredEntity(pending.get(i))) {
                int id = world.create();
                newIds.set(id);
                nextId = Math.min(nextId, id);
            }
        }
        // Artemis reuses IDs in any order, but tells its listeners of new entities by ascending ID.
        for (int i = 0; nextId != Integer.MAX_VALUE && i < pending.size(); i++) {
            if (lacksEntity(pending.get(i))) {
                nextId = newIds.nextSetBit(nextId);
                newIds.clear(nextId);
                assignEntity(pending.get(i), nextId, true);
            }
        }
        pending.truncate(0);
        while (!retiringShapes.isEmpty()) {
            deleteRetired(retiringShapes.removeLast());
        }
    }

    private static boolean lacksEntity(EventRecord record) {
        return !record.dropped && record.entity == EntityRef.NONE;
    }

    private boolean reuseRetiredEntity(EventRecord record) {
        EventShape shape = getShape(record.type);
        while (!shape.retiredEntities.isEmpty()) {
            int entity = shape.retiredEntities.removeIndex(shape.retiredEntities.size() - 1);
            if (!deleted.unsafeGet(entity) && shape.isUnmodified(entity)) {
                assignEntity(record, entity, false);
                return true;
            }
            world.delete(entity);
        }
        return false;
    }

    private void deleteRetired(EventShape shape) {
        for (int i = 0; i < shape.retiredEntities.size(); i++) {
            world.delete(shape.retiredEntities.get(i));
        }
        shape.retiredEntities.setSize(0);
    }

    private void assignEntity(EventRecord record, int entity, boolean isNew) {
        record.entityPayload = getShape(record.type).applyTo(entity, record, isNew);
        if (entity >= records.length) {
            records = Arrays.copyOf(records, 2 * entity + 1);
        }
        if (isNew || records[entity] != record) {
            records[entity] = record;
            Links.RECORD.set(events.get(entity), record);
        }
        entityCount += record.entity == EntityRef.NONE ? 1 : 0;
        record.entity = entity;
        record.tagged = record.isConsumed();
        // Artemis leaves a tag on an ID if it came after the deletion, and that tag would consume this event.
        if (record.tagged || tags.get(entity) != null) {
            tags.set(entity, record.tagged);
        }
        PressRecord press = record.role == EventRecord.PRESS ? record.findPress() : null;
        if (press != null && press.entityEvent == null) {
            press.entityEvent = record;
        }
    }

    /** Returns an event's entity. It creates one if the event has none yet, or if the game has deleted it. */
    int getEntity(EventRecord record) {
        if (!isAlive(record)) {
            assignEntity(record, world.create(), true);
        }
        return record.entity;
    }

    /** Returns the event as systems see it, with any changes that earlier systems made to a pooled component. */
    Object getPayload(EventRecord record) {
        return isAlive(record) ? Objects.requireNonNull(record.entityPayload) : record.payload;
    }

    /** The game may have deleted the entity, and Artemis may have given its ID to another. */
    boolean isAlive(EventRecord record) {
        return record.entity != EntityRef.NONE && records[record.entity] == record && !deleted.unsafeGet(record.entity);
    }

    boolean hasEvent(int entity) {
        return entity < records.length && records[entity] != null;
    }

    /** Puts the {@code Consumed} tag on an event's entity or removes it, and returns whether that was a change. */
    boolean setTag(EventRecord record, boolean consumed) {
        if (consumed == record.tagged || !isAlive(record)) {
            return false;
        }
        record.tagged = consumed;
        tags.set(record.entity, consumed);
        return true;
    }

    void readTag(EventRecord record) {
        readTag(record, record.beingRead ? currentReader : null);
    }

    /** Consumes an event whose entity has been tagged or deleted, by {@code suspect} unless the tag is signed. */
    void readTag(EventRecord record, @Nullable SystemReader suspect) {
        if (!record.beingRead && (record.entity == EntityRef.NONE || tags.get(record.entity) == null)) {
            return;
        }
        if (!isAlive(record)) {
            // Only a reader consumes an event by deleting it. After a change of level, later readers get a new entity.
            if (record.beingRead && record.entity != EntityRef.NONE) {
                record.deleted = true;
                consume(record, suspect == null ? null : suspect.system);
            }
        } else if (!record.tagged && tags.get(record.entity) != null && tags.has(record.entity)) {
            record.tagged = true;
            BaseSystem signer = Links.SIGNER.get(tags.get(record.entity));
            consume(record, signer != null || suspect == null ? signer : suspect.system);
        }
    }

    /** Consumes an event for a system, or with null for an unknown one. */
    void consume(EventRecord record, @Nullable BaseSystem system) {
        long ownerId = UNKNOWN_SYSTEM;
        for (int i = 0; i < world.getSystems().size(); i++) {
            ownerId = world.getSystems().get(i) == system ? -i : ownerId;
        }
        if (record.consume(ownerId)) {
            setTag(record, true);
            if (state.tracer != null) {
                state.tracer.consumedBySystem(record, system == null ? "a system" : Names.of(system.getClass()));
            }
        }
    }

    /** Takes the entity from a record that every cursor has passed, for the next batch to reuse or delete. */
    void retire(EventRecord record) {
        // A record that is still pending must not get an entity any more.
        record.dropped = true;
        if (record.role == EventRecord.PRESS) {
            record.readTag();
        }
        if (isAlive(record)) {
            EventShape shape = getShape(record.type);
            if (shape.retiredEntities.isEmpty()) {
                retiringShapes.add(shape);
                hasBatch = true;
            }
            shape.retiredEntities.add(record.entity);
        }
        unlinkEntity(record);
    }

    void delete(EventRecord record) {
        if (isAlive(record)) {
            world.delete(record.entity);
        }
        unlinkEntity(record);
    }

    private void unlinkEntity(EventRecord record) {
        PressRecord press = record.role == EventRecord.PRESS ? record.findPress() : null;
        if (press != null && press.entityEvent == record) {
            press.entityEvent = null;
        }
        entityCount -= record.entity == EntityRef.NONE ? 0 : 1;
        record.entity = EntityRef.NONE;
    }

    @Override
    public void inserted(IntBag entities) {}

    @Override
    public void removed(IntBag entities) {
        handles.onEntitiesRemoved(entities);
        for (int i = 0; i < entities.size(); i++) {
            if (hasEvent(entities.get(i))) {
                records[entities.get(i)] = null;
                removedIds.add(entities.get(i));
            }
        }
    }

    /**
     * Keeps some components of the deleted events out of Artemis's pools: copies that share objects with the game's
     * events, and the excess of a burst. Call it after an update, since listeners may read them until then.
     */
    void detachComponents() {
        for (int i = 0; i < removedIds.size(); i++) {
            int entity = removedIds.get(i);
            EventRecord record =
                    deleted.get(entity) && events.has(entity) ? Links.RECORD.get(events.get(entity)) : null;
            if (record != null) {
                getShape(record.type).detachComponent(entity, i >= RingBuffer.MAX_RETAINED);
            }
        }
        if (removedIds.size() > RingBuffer.MAX_RETAINED) {
            for (Class<? extends Component> shared : List.of(Event.class, LibraryEntity.class, Consumed.class)) {
                Bag<@Nullable Object> components = ArtemisAccess.getComponents(
                        world, world.getMapper(shared).getType());
                IntStream.range(RingBuffer.MAX_RETAINED, removedIds.size())
                        .map(removedIds::get)
                        .filter(deleted::get)
                        .forEach(entity -> components.unsafeSet(entity, null));
            }
        }
        removedIds.setSize(0);
    }
}
