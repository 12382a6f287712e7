package io.ecsinput.internal.event;

import io.ecsinput.action.Timeline;
import java.util.List;

/**
 * A timeline with its own clock, poll window and delayed events. Each context and each reader belongs to one. A world
 * has a local domain, and a feature may add another whose passes it runs itself.
 */
public final class ExecutionDomain {
    public final InputClock clock = new InputClock();
    public final PollWindow polling;
    public final DelayedEvents delayedEvents;
    /** Whether new delayed events wait in real time, because another domain has the game's time. */
    public boolean delaysInRealTime;

    final DelayedEvents realTimeEvents;

    /** Creates a domain at time zero. It takes part in passes once {@link ExecutionState#domains} has it. */
    public ExecutionDomain(ExecutionState state) {
        polling = new PollWindow(state, state.systemCount);

        delayedEvents = new DelayedEvents(state.guard, clock, Timeline.GAME);
        realTimeEvents = new DelayedEvents(state.guard, clock, Timeline.INPUT);
        state.hasScheduledWork = true;
    }

    /** Copies the time, and the poll marks of some systems. */
    public void copyFrom(ExecutionDomain other, List<SystemReader> systems) {
        clock.copyFrom(other.clock);

        polling.copyFrom(other.polling, PollWindow.PASS);
        for (int i = 0; i < systems.size(); i++) {
            polling.copyFrom(other.polling, systems.get(i).pollScope);
        }
    }
}
