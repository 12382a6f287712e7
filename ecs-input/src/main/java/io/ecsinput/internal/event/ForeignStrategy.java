package io.ecsinput.internal.event;

import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import io.ecsinput.action.Actions;
import java.util.IdentityHashMap;
import java.util.Objects;

/**
 * Serves a world whose invocation strategy does not call {@code runSystem}. Only an {@code EventSystem} can report its own
 * turns there, so any other system that needs its turns known is refused.
 */
public final class ForeignStrategy {
    // Unless the strategy runs each system once a pass, a system is paused once it has had no turn for both of these.
    private static final float PAUSE_TIMEOUT_SECONDS = 1;
    private static final int PAUSE_TIMEOUT_PASSES = 10;

    private final SystemScheduler scheduler;
    private final String strategyName;
    private final boolean oncePerPass;
    private final IdentityHashMap<SystemReader, Activity> activities = new IdentityHashMap<>();

    /** What is known of one {@code EventSystem}'s turns. */
    private static final class Activity {
        final boolean overridesBegin;
        final boolean overridesEnd;
        boolean pollsBeforeEvents;
        /** Whether its turn was ended before its {@code end()}, which nothing separates from the next {@code begin()}. */
        boolean endedEarly;
        /** Whether it has polled since then, and has not run again. */
        boolean polledAfterEnd;

        int idlePasses;
        float idleSeconds;

        Activity(SystemReader reader) {
            overridesBegin = reader.overrides("begin");
            overridesEnd = reader.overrides("end");
        }
    }

    /** Takes the strategy's name, and whether the game has declared that it runs every system once a pass. */
    public ForeignStrategy(SystemScheduler scheduler, String strategyName, boolean oncePerPass) {
        this.scheduler = scheduler;
        this.strategyName = strategyName;
        this.oncePerPass = oncePerPass;
        for (SystemReader reader : scheduler.readers) {
            activities.put(reader, new Activity(reader));
        }
    }

    public String describeCure() {
        return strategyName
                + " does not tell the library when a system runs. Let it extend InputInvocationStrategy, and call runSystem(system) in place of system.process().";
    }

    /** Throws for a system that would poll inexactly through {@code Actions} or a field of {@code inputsClass}. */
    public void refusePollingSystems(Class<?> inputsClass, AnnotatedSubscribers annotated) {
        ComponentMapper<Actions> actions = scheduler.log.entities.world.getMapper(Actions.class);
        for (SystemReader reader : scheduler.readers) {
            // A bare system with annotated methods needs the field to consume and to push contexts.
            boolean mayPoll = reader.system instanceof BaseEntitySystem || !annotated.hasMethods(reader.system);
            boolean polls = (mayPoll && !reader.readFields(inputsClass).isEmpty())
                    || reader.readFields(ComponentMapper.class).contains(actions)
                    || reader.findSubscriptions().stream()
                            .anyMatch(it -> it.getAspect()
                                    .getAllSet()
                                    .get(actions.getType().getIndex()));
            if (polls && reader.intervalTimer != null) {
                throw new IllegalStateException(reader + " cannot poll input at an interval, since " + describeCure());
            }
            if (polls && !oncePerPass && (reader.eventClass == null || getActivity(reader).overridesBegin)) {
                throw createPollingError(reader
                        + (reader.eventClass == null
                                ? " cannot poll input"
                                : " can poll only its own state() in begin(), not its Inputs or Actions field,"));
            }
        }
    }

    private IllegalStateException createPollingError(String problem) {
        return new IllegalStateException(
                problem + " exactly, since " + describeCure()
                        + " If it runs every system once a pass, you can instead say so with new EcsInputPlugin().everySystemOncePerPass().");
    }

    /** Pauses the systems that have gone without a turn for too long. Call it as a pass begins. */
    public void pauseIdleSystems(float seconds, boolean lastPassCompleted) {
        for (int i = 0; i < scheduler.readers.size(); i++) {
            SystemReader reader = scheduler.readers.get(i);
            Activity activity = getActivity(reader);
            activity.endedEarly = false;
            if (activity.polledAfterEnd) {
                activity.polledAfterEnd = false;
                throw createPollingError(reader + " cannot poll input in both begin() and end()");
            }
            boolean timedOut = oncePerPass
                    ? activity.idlePasses > 0 && lastPassCompleted
                    : activity.idlePasses >= PAUSE_TIMEOUT_PASSES && activity.idleSeconds >= PAUSE_TIMEOUT_SECONDS;
            activity.idlePasses = Math.min(activity.idlePasses + 1, PAUSE_TIMEOUT_PASSES);
            activity.idleSeconds += seconds;
            if (reader.eventClass != null && ((timedOut && !reader.keepsBacklog) || !reader.system.isEnabled())) {
                reader.pause();
            }
        }
    }

    /** Begins the turn of a system that polls before it reads its events, as in {@code begin()}. */
    public void beforePolling(SystemReader reader) {
        if ((!oncePerPass || reader.keepsBacklog) && !scheduler.isTurnOf(reader) && scheduler.isBetweenTurns()) {
            Activity activity = getActivity(reader);
            activity.pollsBeforeEvents = true;
            activity.polledAfterEnd = activity.endedEarly;
            beginTurn(reader);
        }
    }

    void beginEvents(SystemReader reader) {
        Activity activity = getActivity(reader);
        activity.polledAfterEnd = false;
        if (!scheduler.isTurnOf(reader) || reader.reading) {
            beginTurn(reader);
        }
        activity.idlePasses = 0;
        activity.idleSeconds = 0;
    }

    /** The turn of a system that may poll in {@code end()} lasts until the next one begins. */
    void endEvents(SystemReader reader) {
        Activity activity = getActivity(reader);
        activity.endedEarly =
                activity.overridesEnd && activity.overridesBegin && activity.pollsBeforeEvents && !oncePerPass;
        if (oncePerPass || !activity.overridesEnd || activity.endedEarly) {
            scheduler.endTurn();
        }
    }

    private void beginTurn(SystemReader reader) {
        scheduler.state.guard.adoptThread();
        scheduler.flush();
        // A strategy may run a system that is disabled.
        if (!reader.unread.isEmpty() && !reader.system.isEnabled()) {
            reader.pause();
        }
        scheduler.beginTurn(reader, false);
    }

    private Activity getActivity(SystemReader reader) {
        return Objects.requireNonNull(activities.get(reader));
    }
}
