package io.ecsinput.internal.event;

import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.EntitySubscription;
import com.artemis.EntitySystem;
import com.artemis.systems.EntityProcessingSystem;
import com.artemis.systems.IntervalEntityProcessingSystem;
import com.artemis.systems.IntervalIteratingSystem;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import io.ecsinput.device.CancelReason;
import io.ecsinput.internal.util.ArtemisAccess;
import java.util.Objects;

/**
 * Shows a plain system its own events through a subscription that other systems may share. For the length of a turn, the
 * subscription lists the game's entities that match, followed by the system's unread events in order.
 */
final class EntityList {
    final EntitySubscription subscription;
    /** Whether the game's own {@code checkProcessing()} may look at the list. */
    final boolean neededForCheck;

    private static final IntBag NO_ENTITIES = new IntBag(0);

    private final SystemReader reader;
    private final BaseSystem system;
    private final EventEntities entities;
    private final boolean includesConsumed;
    /** Whether the system's loop is Artemis's, so that the engine can run it and knows how far it has got. */
    private final boolean hasStandardLoop;

    private final ReaderState savedPresses = new ReaderState(0);
    /** The subscription's own list, while it is replaced. */
    private final IntBag savedIds = new IntBag();
    /** For each of the unread events that were considered, its entity, or {@link #NOT_ACCEPTED} or {@link #NOT_MATCHED}. */
    private final IntBag eventIds = new IntBag();

    private static final int NOT_ACCEPTED = -1;
    private static final int NOT_MATCHED = -2;

    private int gameEntityCount;
    private boolean shown;

    EntityList(SystemReader reader, EntitySubscription subscription) {
        this.reader = reader;
        this.subscription = subscription;
        system = reader.system;
        entities = reader.log.entities;
        includesConsumed = !subscription.getAspect().getExclusionSet().get(entities.getConsumedIndex());
        neededForCheck = reader.overrides("checkProcessing");
        hasStandardLoop = system instanceof BaseEntitySystem plain
                && plain.getSubscription() == subscription
                && (system instanceof IteratingSystem
                        || system instanceof IntervalIteratingSystem
                        || system instanceof EntityProcessingSystem
                        || system instanceof IntervalEntityProcessingSystem)
                && !reader.overrides("processSystem")
                && !reader.overrides("getEntities")
                && !reader.overrides("processEntities");
    }

    /** Gives each event that the system accepts an entity, tagged as that system sees it. Returns whether an update must follow. */
    boolean prepareEvents() {
        boolean changed = false;
        // Whether an end is accepted depends on the presses before it, so these are marked, and unmarked afterwards.
        savedPresses.copyFrom(reader.presses);
        eventIds.setSize(0);
        for (EventRecord event = reader.peekEvent(0, includesConsumed);
                event != null;
                event = reader.peekEvent(eventIds.size(), includesConsumed)) {
            boolean accepted = reader.accepts(event, includesConsumed);
            if (accepted && !entities.isAlive(event)) {
                entities.getEntity(event);
                changed = true;
            }
            eventIds.add(accepted ? event.entity : NOT_ACCEPTED);
            if (accepted) {
                reader.presses.markRead(event);
                changed |= entities.setTag(event, reader.presses.looksConsumed(event));
            }
        }
        reader.presses.copyFrom(savedPresses);
        return changed;
    }

    /** Replaces the subscription's contents with the system's own. */
    void show() {
        IntBag ids = subscription.getEntities();
        BitVector activeIds = subscription.getActiveEntityIds();
        for (int i = 0; i < eventIds.size(); i++) {
            if (eventIds.get(i) >= 0 && !activeIds.unsafeGet(eventIds.get(i))) {
                eventIds.set(i, NOT_MATCHED);
            }
        }
        copyIds(ids, savedIds);
        ids.setSize(0);
        for (int i = 0; i < savedIds.size(); i++) {
            if (!entities.hasEvent(savedIds.get(i))) {
                ids.add(savedIds.get(i));
            } else {
                activeIds.unsafeClear(savedIds.get(i));
            }
        }
        gameEntityCount = ids.size();
        for (int i = 0; i < eventIds.size(); i++) {
            if (eventIds.get(i) >= 0) {
                ids.add(eventIds.get(i));
                activeIds.unsafeSet(eventIds.get(i));
            }
        }
        setShown(true);
    }

    /** Restores the subscription's contents. */
    void hide() {
        if (shown) {
            copyIds(savedIds, subscription.getEntities());
            for (int i = 0; i < savedIds.size(); i++) {
                subscription.getActiveEntityIds().unsafeSet(savedIds.get(i));
            }
            setShown(false);
        }
    }

    /** {@code IntBag.addAll} copies one ID at a time. */
    private static void copyIds(IntBag from, IntBag to) {
        to.ensureCapacity(from.size());
        System.arraycopy(from.getData(), 0, to.getData(), 0, from.size());
        to.setSize(from.size());
    }

    /** An {@code EntitySystem} caches the list, and reads it again only after a notice of new entities. */
    private void setShown(boolean isShown) {
        shown = isShown;
        if (system instanceof EntitySystem caching) {
            caching.inserted(NO_ENTITIES);
        }
    }

    /** Does the work of the system's {@code processSystem()}. After an exception, the events beyond it stay unread. */
    void process() throws Throwable {
        IntBag ids = subscription.getEntities();
        for (int i = 0; hasStandardLoop && i < gameEntityCount; i++) {
            processEntity(ids.get(i));
        }
        while (reader.passedCount < eventIds.size()) {
            EventRecord event = reader.unread.get(reader.passedCount);
            int entity = eventIds.get(reader.passedCount++);
            if (hasStandardLoop && !reader.presses.accepts(event, true)) {
                // A reset in this turn has dropped the event, or its press.
                entity = NOT_ACCEPTED;
            }
            if (entity >= 0 || (entity == NOT_MATCHED && event.isEnd())) {
                reader.markRead(event);
            }
            event.beingRead = entity >= 0;
            if (hasStandardLoop && entity >= 0) {
                processEntity(entity);
            }
        }
        if (!hasStandardLoop) {
            processCustomLoop();
        }
    }

    private void processEntity(int entity) throws Throwable {
        if (system instanceof IteratingSystem iterating) {
            ArtemisAccess.Steps.PROCESS_ID.invokeExact(iterating, entity);
        } else if (system instanceof IntervalIteratingSystem iterating) {
            ArtemisAccess.Steps.PROCESS_INTERVAL_ID.invokeExact(iterating, entity);
        } else if (system instanceof EntityProcessingSystem processing) {
            ArtemisAccess.Steps.PROCESS_ENTITY.invokeExact(processing, entities.world.getEntity(entity));
        } else {
            ArtemisAccess.Steps.PROCESS_INTERVAL_ENTITY.invokeExact(
                    (IntervalEntityProcessingSystem) system, entities.world.getEntity(entity));
        }
    }

    /** If the game's own loop throws, it may have missed any of the turn's ends, so a cancel follows for each. */
    private void processCustomLoop() throws Throwable {
        try {
            ArtemisAccess.Steps.PROCESS_SYSTEM.invokeExact(system);
        } catch (Throwable thrown) {
            for (int i = 0; i < eventIds.size(); i++) {
                EventRecord event = reader.unread.get(i);
                if (eventIds.get(i) >= 0 && event.isEnd() && !reader.presses.isOpen(event)) {
                    reader.addCancel(Objects.requireNonNull(event.source), CancelReason.RESET);
                }
            }
            throw thrown;
        }
    }
}
