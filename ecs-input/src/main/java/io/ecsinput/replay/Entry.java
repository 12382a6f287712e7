package io.ecsinput.replay;

import io.ecsinput.device.Device;
import org.jspecify.annotations.Nullable;

/** A decoded record of a pass's input. */
sealed interface Entry
        permits Definition, Drive, RecordedEvent, Resume, Entry.Arrival, Entry.Pad, Entry.Snapshot, Entry.Rebound {

    /**
     * Starts a list of all device events that arrived {@code passesAgo}, which replaces any earlier list for that pass. It
     * ends with the next list or with this pass. Events have such lists only if an exception delayed their routing.
     */
    record Arrival(int passesAgo) implements Entry {}

    /** A pad that later events may refer to. */
    record Pad(Device device) implements Entry {}

    /** All of a player's bindings in the format of a file, as version 1 recorded them. */
    record Snapshot(int player, String text) implements Entry {}

    /** An action's new bindings as {@link BindingsText}. The text is null if the action has its defaults again. */
    record Rebound(ActionKey key, @Nullable String text) implements Entry {}
}
