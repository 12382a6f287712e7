package io.ecsinput.internal;

import com.artemis.World;
import io.ecsinput.internal.event.AnnotatedSubscribers;
import io.ecsinput.internal.event.BusPublisher;
import io.ecsinput.internal.event.Dispatcher;
import io.ecsinput.internal.event.EventLog;
import io.ecsinput.internal.event.EventQueue;
import io.ecsinput.internal.event.ExecutionDomain;
import io.ecsinput.internal.event.ExecutionState;
import io.ecsinput.internal.event.PassObserver;
import io.ecsinput.internal.event.SystemScheduler;
import io.ecsinput.internal.input.InputServices;
import io.ecsinput.internal.util.PassKind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The steps of one {@code world.process()}. A strategy calls {@link #begin}, runs the early systems, calls
 * {@link #route}, runs the other systems, and calls {@link #finish}.
 */
public final class InputPass {
    /** Runs a fixed step's ticks in place of it, in a domain of its own. */
    public interface TickHandler {
        /** Is called when a tick is due, after a local pass has taken in this machine's input. */
        void runTick(float seconds);

        /** Plays the input of a pass in the handler's domain. */
        void playInput();
    }

    public @Nullable TickHandler tickHandler;
    /** Whether a recorder observes the passes. */
    public boolean isRecorded;

    private final World world;
    private final ExecutionState state;
    private final SystemScheduler scheduler;
    private final Dispatcher dispatcher;
    private final EventQueue queue;
    private final BusPublisher publisher;
    private final EventLog log;
    private final InputServices input;
    private final AnnotatedSubscribers annotated;

    /** Whether a pass has begun and has not ended. */
    public boolean open;

    private boolean routed;
    private boolean completed;

    InputPass(Engine engine) {
        world = engine.world;
        state = engine.state;
        scheduler = engine.scheduler;
        dispatcher = engine.dispatcher;
        queue = engine.queue;
        publisher = engine.publisher;
        log = engine.log;
        input = engine.input;
        annotated = engine.annotated;
    }

    /** Processes the world once, as a pass of a kind in a domain. */
    public void run(ExecutionDomain domain, PassKind kind, float worldDelta) {
        state.select(domain, kind);
        world.setDelta(worldDelta);
        try {
            world.process();
            if (domain != state.local) {
                // What a system published after the plugin's last one must not reach the local domain.
                scheduler.flush();
            }
        } finally {
            end();
            state.select(state.local, PassKind.WHOLE);
        }
    }

    /** Step 1: takes in the input and the bus events that have come, and retires the events that everyone has read. */
    public void begin() {
        state.guard.adoptThread();
        if (open) {
            // Under a game's own strategy, a system's exception skips the end of a pass.
            end();
        }
        if (scheduler.isBuilding) {
            scheduler.finishBuilding();
        }
        // The cancels of entities that the game deleted between passes come before any new input.
        scheduler.updateEntities();
        state.guard.beginPass();
        open = true;
        routed = false;
        state.select(state.current, state.nextKind);
        if (scheduler.foreignStrategy != null) {
            scheduler.setServing(false);
        }
        for (PassObserver observer : state.observers) {
            observer.beforePass();
        }
        state.beginPass(world.getDelta());
        for (PassObserver observer : state.observers) {
            observer.onPassStart();
        }
        if (scheduler.foreignStrategy != null) {
            scheduler.foreignStrategy.pauseIdleSystems(state.current.clock.delta, completed);
        }
        completed = false;
        log.precedingSystem = 0;
        log.retireFinished();
        if (state.current == state.local) {
            input.deviceQueue.collect(scheduler.earlySystemCount > 0);
            if (publisher.hasOwnEvents || publisher.hasOtherEvents) {
                publisher.drainInbox();
            }
        }
        if (state.hasScheduledWork) {
            queue.resumeCascades();
            if (state.current != state.local) {
                publisher.queueDueEvents();
            }
            annotated.checkPendingActions();
        }
    }

    /** Steps 3 to 5, which serve the receivers. Step 2 is the early systems, and step 6 is the others. */
    public void route() {
        if (!open || routed) {
            begin();
        }
        if (scheduler.earlySystemCount > 0) {
            scheduler.flush();
        }
        routed = true;
        log.precedingSystem = 0;
        scheduler.setServing(true);
        ExecutionDomain domain = state.current;
        long oldestNeeded = scheduler.trimBacklogs(domain);
        for (PassObserver observer : state.observers) {
            oldestNeeded = domain == state.local ? Math.min(oldestNeeded, observer.getOldestRouting()) : oldestNeeded;
        }
        domain.polling.beginRouting(domain.clock, oldestNeeded);
        domain.clock.isRouting = true;

        // 3. Give subscribers the ends that they are owed, and what was published between passes.
        if (state.hasScheduledWork) {
            if (domain == state.local) {
                input.contexts.resumeAfterReset();
            }
            dispatcher.deliverOwedEnds();
        }
        queue.drain();
        if (domain == state.local) {
            for (PassObserver observer : state.observers) {
                observer.onInputStart();
            }
            // 4. Route each device event.
            input.deviceQueue.routeCollected();
            if (state.hasScheduledWork) {
                runScheduledWork();
            }
        } else {
            Objects.requireNonNull(tickHandler).playInput();
        }
        domain.clock.endRouting();
        for (PassObserver observer : state.observers) {
            observer.onInputEnd();
        }
        scheduler.setServing(false);
    }

    /** Step 5: executes what drivers have requested, and lets time act on gestures, axes and delayed events. */
    private void runScheduledWork() {
        input.drivers.run();
        input.timers.run();
        // A tick or a frame before it may route the input. In both, its handlers' deletions precede the delayed events.
        if (state.passKind != PassKind.WHOLE) {
            queue.drain();
            scheduler.updateEntities();
        }
        publisher.queueDueEvents();
        queue.drain();
        // After a handler's reset, axes resume in this pass. The next one may be before or after a tick.
        input.contexts.resumeAfterReset();
        queue.drain();
        state.hasScheduledWork =
                queue.stalled || publisher.hasScheduledWork() || dispatcher.hasOwedEnds() || input.hasScheduledWork();
    }

    /** Step 7: delivers what the last system published, ends the pass, and throws what a handler threw. */
    public void finish() {
        // An observer may remove itself as the pass ends.
        PassObserver[] observers = state.observers;
        try {
            scheduler.flush();
            scheduler.pauseDisabled();
            if (state.tracer != null) {
                scheduler.readAllTags(null);
            }
            completed = true;
            if (state.passKind != PassKind.FRAME && state.current == state.local) {
                scheduler.order.tickRouting = state.local.polling.routing();
                log.tickCount++;
            }
        } finally {
            end();
        }
        if (state.faults.first != null) {
            state.faults.rethrow();
        }
        for (PassObserver observer : observers) {
            observer.afterPass();
        }
    }

    /** Ends the running pass, if there is one, whether or not it is complete. */
    public void end() {
        if (open) {
            open = false;
            if (!completed) {
                scheduler.setServing(false);
            }
            try {
                for (PassObserver observer : state.observers) {
                    observer.onPassEnd();
                }
            } finally {
                state.endPass();
            }
        }
    }

    /** Cancels the actions that are held, and drops every event that does not end something. */
    public void reset() {
        input.deviceQueue.dropForReset();
        queue.dropForReset();
        log.dropForReset();
        publisher.clear();
        input.drivers.dropForReset();
        for (PassObserver observer : state.observers) {
            observer.onReset();
        }
        input.contexts.reset();
    }

    /** Ends the world's use of the library. */
    public void dispose() {
        for (PassObserver observer : state.observers) {
            observer.onDispose();
        }
        publisher.clear();
        state.guard.dispose();
    }
}
