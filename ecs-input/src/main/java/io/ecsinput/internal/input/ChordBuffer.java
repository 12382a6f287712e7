package io.ecsinput.internal.input;

import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.Modifier;
import io.ecsinput.internal.binding.Together;
import io.ecsinput.internal.util.Durations;
import io.ecsinput.internal.util.ModifierBits;
import io.ecsinput.internal.util.RingBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The presses that a context's gestures have not been told of, because other buttons may yet go down together with
 * them. A step of a sequence also waits behind an earlier step that does, so that the two keep their order.
 */
final class ChordBuffer implements Timers.Timer {
    private final InputServices services;
    private final RingBuffer<Entry> entries = new RingBuffer<>();
    /** The entries that {@link #collectGroup} found, in no order. */
    private final List<Entry> group = new ArrayList<>();

    private final Pointer savedPointer = new Pointer();
    /** Windows close only at a tick, so all of a pass's presses are in time. */
    private long lastTickNanos;

    private boolean ticking;

    /** A press with the bindings that matched it, and the state as it went down. */
    static final class Entry {
        final List<ButtonLink> links = new ArrayList<>();
        final Pointer pointer = new Pointer();

        @SuppressWarnings("NullAway.Init") // tryBuffer() sets it.
        DeviceButton press;

        long downNanos;
        long previousTickNanos;

        @Nullable
        Object cause;

        boolean isFor(GestureInstance gesture) {
            for (int i = 0; i < links.size(); i++) {
                if (links.get(i).gesture == gesture) {
                    return true;
                }
            }
            return false;
        }

        boolean isStep() {
            for (int i = 0; i < links.size(); i++) {
                if (!links.get(i).gesture.action.watchers.isEmpty()) {
                    return true;
                }
            }
            return false;
        }
    }

    ChordBuffer(InputServices services) {
        this.services = services;
    }

    /** Returns whether a press must wait, and if so keeps it for a binding that has matched it. */
    boolean tryBuffer(DeviceButton press, ButtonLink link) {
        Entry entry = find(press);
        if (entry == null) {
            if (link.gesture.members.isEmpty() && (findEarlierStep(press) == null || !isBoundToStep(press, link))) {
                return false;
            }
            entry = entries.addRecycled(Entry::new);
            entry.links.clear();
            entry.press = press;
            entry.downNanos = services.state.local.clock.nanos();
            entry.previousTickNanos = lastTickNanos;
            entry.pointer.copyPositionFrom(services.pointer);
            entry.cause = services.cause;
            if (!ticking) {
                ticking = true;
                services.timers.addGesture(this);
            }
        }
        return entry.links.add(link);
    }

    private static boolean isBoundToStep(DeviceButton press, ButtonLink matched) {
        for (ButtonLink link : matched.gesture.getLinks(press)) {
            if (link.button == press.button && !link.gesture.action.watchers.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    @Nullable
    Entry find(DeviceButton press) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).press == press) {
                return entries.get(i);
            }
        }
        return null;
    }

    boolean hasPressFor(GestureInstance gesture) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).isFor(gesture)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the same player's first step of a sequence that waits ahead of a press. */
    private @Nullable Entry findEarlierStep(DeviceButton press) {
        for (int i = 0; i < entries.size() && entries.get(i).press != press; i++) {
            if (entries.get(i).press.isCompatibleWith(press) && entries.get(i).isStep()) {
                return entries.get(i);
            }
        }
        return null;
    }

    @Override
    public int getRank() {
        return Integer.MAX_VALUE;
    }

    @Override
    public boolean tick() {
        lastTickNanos = services.state.local.clock.nanos();
        flushDecided();
        ticking = !entries.isEmpty();
        return ticking;
    }

    /** Passes on the presses that need wait no longer. */
    void flushDecided() {
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if ((!entry.isStep() || findEarlierStep(entry.press) == null) && !mayGrow(entry)) {
                flush(entry);
                i = -1;
            }
        }
    }

    /** Ends the wait of a press that is coming up, or drops one that is cancelled. */
    void end(DeviceButton press, @Nullable CancelReason reason) {
        for (Entry entry = find(press); entry != null; entry = find(press)) {
            if (reason == null) {
                flush(Objects.requireNonNullElse(entry.isStep() ? findEarlierStep(press) : null, entry));
            } else {
                drop(entry, entry.links.size() - 1, reason);
            }
        }
    }

    /** Drops the presses that wait for a gesture, as far as {@code scope} applies to them. */
    void cancel(GestureInstance gesture, CancelScope scope) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            CancelReason reason = scope.getReason(entry.press.device, entry.press.button);
            for (int j = entry.links.size() - 1; reason != null && j >= 0; j--) {
                if (entry.links.get(j).gesture == gesture) {
                    drop(entry, j, reason);
                }
            }
        }
    }

    private void drop(Entry entry, int linkIndex, CancelReason reason) {
        entry.links.remove(linkIndex).gesture.traceAbandoned(entry.cause, "its gesture was cancelled (" + reason + ")");
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).links.isEmpty()) {
                entries.remove(i);
            }
        }
    }

    /** Returns whether a binding of more buttons includes all those that are there, and may yet succeed. */
    private boolean mayGrow(Entry entry) {
        int completeSize = getSize(collectLargestGroup(entry));
        for (int i = 0; i < entry.links.size(); i++) {
            GestureInstance other = entry.links.get(i).gesture;
            if (getSize(other) > completeSize
                    && !Durations.hasElapsed(lastTickNanos - entry.downNanos, getWindowNanos(other))
                    && isGroupFor(other)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the complete binding of the most buttons that includes a press, and makes its presses the group. */
    private @Nullable GestureInstance collectLargestGroup(Entry entry) {
        GestureInstance largest = null;
        for (int i = 0; i < entry.links.size(); i++) {
            GestureInstance gesture = entry.links.get(i).gesture;
            largest = getSize(gesture) > getSize(largest) && collectGroup(entry, gesture) ? gesture : largest;
        }
        collectGroup(entry, largest);
        return largest;
    }

    private boolean collectGroup(Entry first, @Nullable GestureInstance gesture) {
        group.clear();
        group.add(first);
        boolean found = true;
        for (int i = 0; found && gesture != null && i < gesture.members.size(); i++) {
            ButtonGroup member = gesture.members.get(i);
            found = isIn(member, first.press);
            for (int j = 0; j < entries.size() && !found; j++) {
                found = isIn(member, entries.get(j).press)
                        && fitsGroup(entries.get(j), gesture)
                        && group.add(entries.get(j));
            }
        }
        return found;
    }

    private boolean fitsGroup(Entry entry, GestureInstance gesture) {
        boolean fits = entry.isFor(gesture);
        for (int i = 0; fits && i < group.size(); i++) {
            Entry other = group.get(i);
            fits = entry.press.isCompatibleWith(other.press)
                    && !Durations.hasElapsed(
                            Math.max(
                                    entry.previousTickNanos - other.downNanos,
                                    other.previousTickNanos - entry.downNanos),
                            getWindowNanos(gesture));
        }
        return fits;
    }

    private boolean isGroupFor(GestureInstance gesture) {
        boolean all = true;
        for (int i = 0; all && i < group.size(); i++) {
            all = group.get(i).isFor(gesture);
        }
        return all;
    }

    private static int getSize(@Nullable GestureInstance gesture) {
        return gesture == null ? 0 : gesture.members.size();
    }

    private static long getWindowNanos(GestureInstance gesture) {
        return ((Together) gesture.gesture).window().toNanos();
    }

    private static boolean isIn(ButtonGroup member, DeviceButton press) {
        return member == press.button
                || (member instanceof Modifier modifier && ModifierBits.contain(press.modifierBit, modifier));
    }

    /** Gives a press to the binding whose buttons it completes, or else to its own gestures. */
    private void flush(Entry entry) {
        GestureInstance winner = collectLargestGroup(entry);
        Object cause = services.cause;
        for (int i = 0; i < entries.size(); i++) {
            if (group.contains(entries.get(i))) {
                hold(entries.get(i), winner);
                entries.remove(i--);
            }
        }
        for (int i = 0; i < entry.links.size(); i++) {
            entry.links.get(i).gesture.announceDown(entry.press);
        }
        services.cause = cause;
    }

    /** A gesture starts from the cursor and the modifiers as its button went down. */
    private void hold(Entry entry, @Nullable GestureInstance winner) {
        services.cause = entry.cause;
        savedPointer.copyPositionFrom(services.pointer);
        services.pointer.copyPositionFrom(entry.pointer);
        for (int i = 0; i < entry.links.size(); i++) {
            GestureInstance gesture = entry.links.get(i).gesture;
            // Two actions on the same buttons both get them, as they do with a single key.
            if (getSize(gesture) == getSize(winner) && isGroupFor(gesture)) {
                gesture.hold(entry.press, entry.links.get(i), entry.downNanos);
            } else if (entry.cause != null) {
                gesture.traceAbandoned(
                        entry.cause,
                        winner == null
                                ? gesture.gesture.whyNot(0)
                                : "it was pressed together with the other buttons of " + winner.action);
            }
        }
        services.pointer.copyPositionFrom(savedPointer);
    }
}
