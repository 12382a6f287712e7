package io.ecsinput.internal.event;

/** Lets a feature follow a world's passes. The methods of a pass are listed in the order of their calls. */
public interface PassObserver {
    /** Called before the pass takes its times, so that the observer can supply them. */
    default void beforePass() {}

    /** Called once the pass has its times, and before anybody has seen its input. */
    default void onPassStart() {}

    /** Called in a local pass once the events from before it have been delivered, and before its input is routed. */
    default void onInputStart() {}

    /** Called after the receivers have had an event, and before the systems. The record is reused afterwards. */
    default void onEvent(EventRecord event) {}

    /** Called once the pass's input has been routed. */
    default void onInputEnd() {}

    /** Called at the end of the pass, even if a system threw. */
    default void onPassEnd() {}

    /** Called after a pass that nothing aborted. An exception reaches the caller of {@code world.process()}. */
    default void afterPass() {}

    default void onReset() {}

    default void onDispose() {}

    /** Returns the earliest local routing whose presses the observer may still look up. */
    default long getOldestRouting() {
        return Long.MAX_VALUE;
    }
}
