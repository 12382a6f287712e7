package io.ecsinput.internal.event;

import io.ecsinput.action.ActionEvent;
import io.ecsinput.device.MouseMotionEvent;
import io.ecsinput.device.PadAxisEvent;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.util.RingBuffer;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Bounds the input that waits for a slow system. It merges motion first, and drops presses only at its limit. */
final class Backlog {
    static final int MAX_INPUT_EVENTS = 65_536;
    static final int MAX_UNMERGED = 1024;

    /** Compactions go by the routing's number, so that a repeated tick has the same ones. */
    static final int ROUTINGS_PER_COMPACTION = 64;

    private Backlog() {}

    /** Merges each axis's changes between two other input events into the last of them. Call it between turns. */
    static void compact(SystemReader reader) {
        RingBuffer<EventRecord> unread = reader.unread;
        // For each axis, the change that takes over from earlier ones.
        IdentityHashMap<Object, EventRecord> successors = new IdentityHashMap<>();
        for (int i = unread.size() - 1; i >= 0; i--) {
            EventRecord event = unread.get(i);
            Object axis = findAxis(event);
            EventRecord successor = successors.get(axis);
            event.readTag();
            if (axis == null && event.type.isInput()) {
                successors.clear();
            } else if (successor != null && canMerge(event, successor)) {
                merge(event, successor);
            } else if (axis != null && !event.dropped) {
                successors.put(axis, event);
            }
        }
        int keptCount = 0;
        int inputCount = 0;
        for (int i = 0; i < unread.size(); i++) {
            EventRecord event = unread.get(i);
            if (event.dropped && !event.isEnd()) {
                reader.log.release(event);
            } else {
                unread.set(keptCount++, event);
                inputCount += event.type.isInput() ? 1 : 0;
            }
        }
        unread.truncate(keptCount);
        if (inputCount > MAX_INPUT_EVENTS) {
            reader.skipEvents(true);
        }
    }

    /** Returns the action, stick or mouse whose change an event is, or null if it is no such change. */
    private static @Nullable Object findAxis(EventRecord event) {
        if (event.payload instanceof MouseMotionEvent) {
            return event.type;
        }
        boolean isChange = event.payload instanceof PadAxisEvent
                || (event.payload instanceof ActionEvent && event.getPhase() == Phase.CHANGED);
        return isChange && event.role != EventRecord.OWED_END ? event.source : null;
    }

    /**
     * Both must wait for the same readers, who share them. A return to zero stays unless motion follows it, and so does
     * the event that says that motion has stopped.
     */
    private static boolean canMerge(EventRecord earlier, EventRecord later) {
        return earlier.readerCount == later.readerCount
                && earlier.consumed == later.consumed
                && !earlier.dropped
                && !later.isEnd()
                && (hasStep(later)
                        || earlier.payload instanceof MouseMotionEvent
                        || !(hasStep(earlier) || earlier.isEnd()));
    }

    private static boolean hasStep(EventRecord event) {
        return event.dx != 0 || event.dy != 0;
    }

    private static void merge(EventRecord earlier, EventRecord later) {
        later.dx += earlier.dx;
        later.dy += earlier.dy;
        // An action's value includes its motion, whereas the mouse's event has the cursor's position.
        if (later instanceof ContextRecord action) {
            action.x += earlier.dx;
            action.y += earlier.dy;
            action.mergedCount = later.pressSerial - earlier.pressSerial + ((ContextRecord) earlier).mergedCount;
        }
        earlier.role = EventRecord.SINGLE;
        earlier.drop();
    }
}
