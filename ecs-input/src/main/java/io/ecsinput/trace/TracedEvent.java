package io.ecsinput.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one event. {@link #toString} gives it in a line.
 *
 * @param pass the pass in which receivers were offered it
 * @param event what it was, with typing masked
 * @param offeredTo the receivers that were offered it, in order
 * @param consumedBy the context, subscriber, system or GUI that consumed it, or null if nobody did
 * @param actions the action events that came of it
 * @param skippedBy the systems that read such events, but missed this one because they were paused
 */
public record TracedEvent(
        long pass,
        String event,
        List<String> offeredTo,
        @Nullable String consumedBy,
        List<String> actions,
        List<String> skippedBy) {
    /** Describes an event that no system skipped. */
    public TracedEvent(
            long pass, String event, List<String> offeredTo, @Nullable String consumedBy, List<String> actions) {
        this(pass, event, offeredTo, consumedBy, actions, List.of());
    }

    @Override
    public String toString() {
        return pass + " " + event + (consumedBy == null ? ": not consumed" : ": taken by " + consumedBy)
                + (actions.isEmpty() ? "" : " -> " + String.join(", ", actions))
                + (skippedBy.isEmpty() ? "" : "; skipped by paused " + String.join(", ", skippedBy));
    }
}
