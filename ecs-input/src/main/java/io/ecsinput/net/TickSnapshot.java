package io.ecsinput.net;

import com.artemis.utils.IntBag;
import io.ecsinput.internal.event.AbstractReceiver;
import io.ecsinput.internal.event.DelayedEvents;
import io.ecsinput.internal.event.EntityHandle;
import io.ecsinput.internal.event.EventLog;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.ExecutionDomain;
import io.ecsinput.internal.event.ReaderState;
import io.ecsinput.internal.event.Subscriber;
import io.ecsinput.internal.event.SystemReader;
import io.ecsinput.internal.input.ActionInstance;
import io.ecsinput.internal.util.RingBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A reusable copy of a rollback's state before one tick, with the results of that tick. {@link #save} overwrites the
 * state without allocating.
 *
 * @param <S> the type of the game's own state
 */
final class TickSnapshot<S> {
    /** Copies of the tick's events that the frame systems have had. */
    final List<EventRecord> shownEvents = new ArrayList<>();
    /** The game's checksum after the tick. */
    long checksum;

    private final Simulation simulation;
    private final EventLog log;
    private final Supplier<S> saveGame;
    private final Consumer<S> loadGame;
    private @Nullable S gameState;

    private final ExecutionDomain domain;
    private final List<DelayedEvents.Entry> delayedEvents = new ArrayList<>();
    private final @Nullable EntityHandle[] owners;
    private final SavedAction[] actions;
    private final SavedSystem[] systems;
    /** Copies of the events that some tick system had not read. */
    private final RingBuffer<EventRecord> unreadEvents = new RingBuffer<>();

    private final IdentityHashMap<EventRecord, EventRecord> copies = new IdentityHashMap<>();

    /** A copy of an action's state, and what each of its subscribers had seen of it if it was held. */
    private record SavedAction(ActionInstance action, ActionInstance copy, List<Subscriber> subscribers, IntBag flags) {
        void save() {
            copy.copyFrom(action);
            subscribers.clear();
            flags.setSize(0);
            for (int i = 0; action.open && i < action.getTopic().getReceivers().length; i++) {
                subscribers.add((Subscriber) action.getTopic().getReceivers()[i]);
                flags.add(subscribers.getLast().presses.getFlags(action));
            }
        }

        void restore() {
            action.copyFrom(copy);
            for (AbstractReceiver<?> subscriber : action.getTopic().getReceivers()) {
                ((Subscriber) subscriber).presses.setFlags(action, 0);
            }
            for (int i = 0; i < subscribers.size(); i++) {
                subscribers.get(i).presses.setFlags(action, flags.get(i));
            }
        }
    }

    private static final class SavedSystem {
        final ReaderState presses = new ReaderState(0);
        /** The indexes of its own events in {@link #unreadEvents}. */
        final IntBag unreadIndexes = new IntBag();

        float intervalSeconds;
        boolean paused;
    }

    TickSnapshot(Simulation simulation, Supplier<S> saveGame, Consumer<S> loadGame) {
        this.simulation = simulation;
        this.saveGame = saveGame;
        this.loadGame = loadGame;
        log = simulation.engine.log;
        domain = new ExecutionDomain(simulation.engine.state);
        owners = new EntityHandle[simulation.players.length];
        systems = simulation.tickSystems.stream().map(_ -> new SavedSystem()).toArray(SavedSystem[]::new);
        actions = Stream.of(simulation.players)
                .flatMap(player -> player.context.actions.stream())
                .map(action -> new SavedAction(action, action.createSnapshot(), new ArrayList<>(4), new IntBag(4)))
                .toArray(SavedAction[]::new);
    }

    void save() {
        for (; !unreadEvents.isEmpty(); unreadEvents.removeFirst()) {
            unreadEvents.get(0).type.recycleRecord(unreadEvents.get(0));
        }
        for (int i = 0; i < systems.length; i++) {
            SystemReader system = simulation.tickSystems.get(i);
            systems[i].presses.copyFrom(system.presses);
            systems[i].intervalSeconds = system.getIntervalSeconds();
            systems[i].paused = system.paused;
            systems[i].unreadIndexes.setSize(0);
            for (int j = 0; j < system.unread.size(); j++) {
                systems[i].unreadIndexes.add(saveEvent(system.unread.get(j)));
            }
        }
        if (!copies.isEmpty()) {
            copies.clear();
        }
        domain.copyFrom(simulation.domain, simulation.tickSystems);
        simulation.domain.delayedEvents.saveTo(delayedEvents);
        for (PlayerSlot player : simulation.players) {
            owners[player.index] = player.context.ownerHandle;
        }
        for (SavedAction action : actions) {
            action.save();
        }
        gameState = Objects.requireNonNull(saveGame.get(), "The game's saved state is null.");
    }

    /** Returns the index of an event's copy. The copy is in no log, so its {@code routing} field holds that index. */
    private int saveEvent(EventRecord event) {
        EventRecord copy = copies.get(event);
        if (copy == null) {
            event.readTag();
            copy = event.type.copyRecord(event);
            copy.routing = unreadEvents.size();
            copies.put(event, copy);
            unreadEvents.add(copy);
        }
        return (int) copy.routing;
    }

    void restore() {
        for (int i = 0; i < systems.length; i++) {
            log.releaseUnread(simulation.tickSystems.get(i));
        }
        // Retiring reads the tags of the abandoned events, which must not affect the restored presses.
        log.retireFinished();
        simulation.domain.copyFrom(domain, simulation.tickSystems);
        simulation.domain.delayedEvents.restoreFrom(delayedEvents);
        for (SavedAction action : actions) {
            action.restore();
        }
        for (PlayerSlot player : simulation.players) {
            player.context.setWeakOwner(owners[player.index]);
            player.driver.adoptState();
        }
        restoreSystems();
        loadGame.accept(Objects.requireNonNull(gameState));
    }

    private void restoreSystems() {
        int savedCount = unreadEvents.size();
        for (int i = 0; i < savedCount; i++) {
            EventRecord saved = unreadEvents.get(i);
            unreadEvents.add(log.addRecord(saved.type.copyRecord(saved), simulation.domain));
        }
        for (int i = 0; i < systems.length; i++) {
            SystemReader system = simulation.tickSystems.get(i);
            system.presses.copyFrom(systems[i].presses);
            system.setIntervalSeconds(systems[i].intervalSeconds);
            system.paused = systems[i].paused;
            for (int j = 0; j < systems[i].unreadIndexes.size(); j++) {
                log.addToCursor(unreadEvents.get(savedCount + systems[i].unreadIndexes.get(j)), system);
            }
        }
        for (int i = 0; i < savedCount; i++) {
            log.release(unreadEvents.get(savedCount + i));
        }
        unreadEvents.truncate(savedCount);
    }
}
