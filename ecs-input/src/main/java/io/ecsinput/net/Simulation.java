package io.ecsinput.net;

import io.ecsinput.device.ButtonEvent;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.PadAxisEvent;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.Engine;
import io.ecsinput.internal.event.ContextRecord;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.EventSource;
import io.ecsinput.internal.event.ExecutionDomain;
import io.ecsinput.internal.event.PassObserver;
import io.ecsinput.internal.event.SystemReader;
import io.ecsinput.internal.input.ActionInstance;
import java.util.Arrays;
import java.util.List;

/**
 * The domain in which a rollback's ticks run, with a context for each player. It takes the world's tick systems over, so
 * that they get only the events of the simulation.
 */
final class Simulation implements PassObserver {
    final Engine engine;
    final ExecutionDomain domain;
    final List<SystemReader> tickSystems;
    final PlayerSlot[] players;
    final FrameFeed frameFeed;

    private boolean inputCancelled;
    private boolean started;

    Simulation(Engine engine, TickLayout layout, int playerCount, long firstTick) {
        this.engine = engine;
        domain = new ExecutionDomain(engine.state);
        frameFeed = new FrameFeed(engine, domain);
        domain.clock.pass = firstTick - 1;
        tickSystems = engine.scheduler.readers.stream()
                .filter(system -> !system.everyFrame)
                .toList();
        players = new PlayerSlot[playerCount];
        Arrays.setAll(
                players, i -> new PlayerSlot(i, engine.contexts.add(layout.definition, domain), layout, firstTick));
        engine.state.domains = new ExecutionDomain[] {engine.state.local, domain};
        engine.state.addObserver(this);
        engine.log.addCursor(frameFeed);
    }

    /** Puts the cancels ahead of the bus events that were queued at the start, as action events always are. */
    @Override
    public void onEvent(EventRecord event) {
        if (!started && !inputCancelled && !event.type.isInput()) {
            inputCancelled = true;
            tickSystems.forEach(this::cancelInput);
        }
    }

    /** An early tick system would run before the routing, outside any tick, so it must be taken over sooner. */
    @Override
    public void onPassStart() {
        if (!started && tickSystems.stream().anyMatch(system -> system.early)) {
            engine.publisher.drainInbox();
            engine.scheduler.deliverPending();
            onInputStart();
        }
    }

    /** Takes the tick systems over, once they have been given what was published before the start. */
    @Override
    public void onInputStart() {
        if (!started) {
            engine.state.local.delayedEvents.moveTo(domain.delayedEvents);
            // What is delayed outside the ticks belongs to this machine alone, and never moves into a later rollback.
            engine.state.local.delaysInRealTime = true;
            tickSystems.forEach(this::cancelInput);
            tickSystems.forEach(system -> system.domain = domain);
            started = true;
        }
    }

    /** Only this machine had the input from before the start, so a system gets cancels for what it has seen held. */
    private void cancelInput(SystemReader system) {
        for (int remaining = system.unread.size(); remaining > 0; remaining--) {
            EventRecord event = system.unread.get(0);
            system.unread.removeFirst();
            if (!event.type.isInput() || event.role == EventRecord.OWED_END) {
                system.unread.add(cancelIfRelease(event));
                continue;
            }
            if (event.role == EventRecord.END && system.presses.isOpen(event)) {
                system.unread.add(cancelIfRelease(system.presses.deferEnd(event)));
            }
            engine.log.release(event);
        }
        engine.log.types.findOpenSources(system.presses).stream()
                .sorted(Simulation::compareSources)
                .forEach(source -> system.addCancel(source, CancelReason.BLOCKED));
    }

    /** Orders buttons by their IDs, then sticks, and then actions from the topmost context down. */
    private static int compareSources(EventSource one, EventSource other) {
        if (one instanceof ActionInstance first && other instanceof ActionInstance second) {
            return first.context == second.context
                    ? first.index - second.index
                    : first.context.compareTo(second.context);
        }
        return getSortKey(one).compareTo(getSortKey(other));
    }

    private static String getSortKey(EventSource source) {
        return switch (source.createCancel().payload) {
            case ButtonEvent event -> "0" + event.button().id();
            case PadAxisEvent _ -> "1";
            default -> "2";
        };
    }

    private static EventRecord cancelIfRelease(EventRecord event) {
        if (event instanceof ContextRecord && event.getPhase() == Phase.RELEASED) {
            event.setPhase(Phase.CANCELLED);
            event.reason = CancelReason.BLOCKED;
        }
        return event;
    }

    /** Cancels what the players hold, and returns the tick systems and the delayed events to the local domain. */
    void close() {
        ExecutionDomain local = engine.state.local;
        engine.state.removeObserver(this);
        engine.log.removeCursor(frameFeed);
        engine.state.domains = new ExecutionDomain[] {local};
        local.delaysInRealTime = false;
        domain.delayedEvents.moveTo(local.delayedEvents);
        tickSystems.forEach(system -> system.domain = local);
        for (PlayerSlot player : players) {
            player.context.close();
            player.context.domain = local;
        }
    }
}
