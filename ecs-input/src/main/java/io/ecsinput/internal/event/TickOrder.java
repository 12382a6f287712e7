package io.ecsinput.internal.event;

import io.ecsinput.action.ActionEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the world's order between the tick systems and the frame systems of a fixed step, which run in separate passes. */
public final class TickOrder {
    /** The local routing of the latest tick that ran to its end. */
    public long tickRouting;

    private final List<SystemReader> systems;
    private final EventLog log;

    TickOrder(List<SystemReader> systems, EventLog log) {
        this.systems = systems;
        this.log = log;
    }

    /** Returns whether a frame system could keep from a later tick system an event that it reads, or any input. */
    boolean precedesTickReader(SystemReader frameSystem) {
        boolean mayTakePress = frameSystem.domain.polling.mayTakePress(frameSystem.pollScope);
        if ((frameSystem.unread.isEmpty() && !mayTakePress)
                || !hasTickReader(null, frameSystem, frameSystem.index, Integer.MAX_VALUE)) {
            return false;
        }
        for (int i = 0; !mayTakePress && i < frameSystem.unread.size(); i++) {
            EventType type = frameSystem.unread.get(i).type;
            if (type.isInput() || hasTickReader(type, frameSystem, frameSystem.index, Integer.MAX_VALUE)) {
                return true;
            }
        }
        return mayTakePress;
    }

    /** Returns whether a frame system must leave an event for an earlier tick system to read first. */
    boolean awaitsTick(EventRecord event, SystemReader frameSystem) {
        // What a later system has published goes first to the first reader of the next tick.
        boolean isFromLaterSystem = event.precedingSystem >= frameSystem.index;
        return event.role != EventRecord.OWED_END
                && (isFromLaterSystem ? event.routing >= tickRouting : event.tickCount == log.tickCount)
                && hasTickReader(
                        event.type, frameSystem, isFromLaterSystem ? 0 : event.precedingSystem, frameSystem.index);
    }

    /** Returns the latest routing whose presses no tick system ahead of a frame system can still consume. */
    long getButtonLimit(SystemReader frameSystem) {
        EventType actions = log.findReaders(log.types.get(ActionEvent.class));
        return hasTickReader(actions, frameSystem, 0, frameSystem.index) ? tickRouting : Long.MAX_VALUE;
    }

    /**
     * Returns whether a tick system whose index lies strictly between two others reads a type, or with null exists at all.
     * One that polls buttons reads actions.
     */
    private boolean hasTickReader(@Nullable EventType type, SystemReader frameSystem, int afterIndex, int beforeIndex) {
        for (int i = 0; i < systems.size() && systems.get(i).index < beforeIndex; i++) {
            SystemReader system = systems.get(i);
            if (system.index > afterIndex
                    && (type == null || readsType(system, type))
                    && isTickSystem(system, frameSystem.domain)) {
                return true;
            }
        }
        return false;
    }

    private static boolean readsType(SystemReader system, EventType type) {
        boolean isReader = type.eventClass == ActionEvent.class && system.domain.polling.pollsButtons(system.pollScope);
        for (EventCursor cursor : type.readers) {
            isReader |= cursor == system;
        }
        return isReader;
    }

    /** An early system does not count, since it reads its events in every pass. */
    private static boolean isTickSystem(SystemReader system, ExecutionDomain domain) {
        return !system.everyFrame && !system.early && system.domain == domain && system.system.isEnabled();
    }
}
