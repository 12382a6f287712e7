package io.ecsinput.internal.input;

import io.ecsinput.action.Timeline;
import io.ecsinput.internal.event.ContextRecord;
import io.ecsinput.internal.event.PollWindow;
import io.ecsinput.internal.util.RingBuffer;
import java.util.Arrays;

/** What an axis has done in the passes that some system has yet to poll. Each pass in which it changed has an entry. */
final class AxisHistory {
    static final int X = 0;
    static final int Y = 1;

    /** Added to a component, it leaves out what readers have consumed. */
    static final int SHARED = 2;

    private static final class Entry {
        long routing;
        long startNanos;
        /** The position at the end of the pass, and the motion during it, by component. */
        final float[] position = new float[4];

        /** Its shared components hold what readers have consumed, so that consuming all leaves exactly 0. */
        final float[] motion = new float[4];

        /** The serial number of the pass's last change, and whether a reader has consumed that one. */
        int lastSerial;

        boolean taken;

        void setTaken(boolean isTaken) {
            taken = isTaken;
            position[SHARED + X] = taken ? 0 : position[X];
            position[SHARED + Y] = taken ? 0 : position[Y];
        }
    }

    /** Beyond this many entries, those that every poll window has whole are merged. */
    private static final int COMPACTION_SIZE = 1024;

    private final ContextInstance context;
    private final RingBuffer<Entry> entries = new RingBuffer<>();

    AxisHistory(ContextInstance context) {
        this.context = context;
        entries.add(new Entry());
    }

    private Entry getLatest() {
        return entries.get(entries.size() - 1);
    }

    float getPosition(int component) {
        return getLatest().position[component];
    }

    /** Records that the axis has emitted a change. */
    void addChange(int serial) {
        Entry entry = getCurrentEntry();
        entry.lastSerial = serial;
        entry.setTaken(false);
    }

    /** Records that a reader has consumed a change, with the earlier ones that were merged into it. */
    void markConsumed(ContextRecord change) {
        int firstSerial = change.pressSerial - change.mergedCount;
        for (int i = entries.size() - 1; i >= 0 && entries.get(i).lastSerial - firstSerial >= 0; i--) {
            Entry entry = entries.get(i);
            // The oldest entry may also stand for changes that have expired.
            boolean hasChange = i == 0
                    ? entry.lastSerial == change.pressSerial
                    : entries.get(i - 1).lastSerial - change.pressSerial < 0;
            if (!hasChange) {
                continue;
            }
            if (change.mergedCount > 0) {
                System.arraycopy(entry.motion, X, entry.motion, SHARED + X, 2);
            } else {
                entry.motion[SHARED + X] += change.dx;
                entry.motion[SHARED + Y] += change.dy;
            }
            if (entry.lastSerial - change.pressSerial <= 0) {
                entry.setTaken(true);
            }
        }
    }

    boolean isTaken() {
        return getLatest().taken;
    }

    void setPosition(float x, float y) {
        Entry entry = getCurrentEntry();
        entry.position[X] = x;
        entry.position[Y] = y;
    }

    void addMotion(float x, float y) {
        Entry entry = getCurrentEntry();
        entry.motion[X] += x;
        entry.motion[Y] += y;
    }

    boolean hasMotionInThisPass() {
        Entry latest = getLatest();
        return latest.routing == context.domain.polling.routing() && (latest.motion[X] != 0 || latest.motion[Y] != 0);
    }

    void clearMotion() {
        for (int i = 0; i < entries.size(); i++) {
            Arrays.fill(entries.get(i).motion, 0);
        }
    }

    /** Returns the motion in the poll window. */
    float getMotion(int component) {
        float sum = 0;
        for (int i = entries.size() - 1; i >= 0 && context.domain.polling.covers(entries.get(i).routing); i--) {
            float[] motion = entries.get(i).motion;
            sum += component < SHARED ? motion[component] : motion[component - SHARED] - motion[component];
        }
        return sum;
    }

    /** Returns the integral of the position over the poll window. */
    float integrate(int component, Timeline timeline) {
        PollWindow polling = context.domain.polling;
        float seconds = polling.getSeconds();
        if (polling.isOnePass() || (timeline == Timeline.GAME && seconds == 0)) {
            return getPosition(component) * (timeline == Timeline.GAME ? polling.getGameSeconds() : seconds);
        }
        double sum = 0;
        long endNanos = Long.MAX_VALUE;
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            sum += entry.position[component] * polling.getOverlapSeconds(entry.startNanos, endNanos);
            endNanos = entry.startNanos;
            if (!polling.covers(entry.routing)) {
                break;
            }
        }
        return timeline == Timeline.GAME ? (float) sum / seconds * polling.getGameSeconds() : (float) sum;
    }

    void copyFrom(AxisHistory other) {
        entries.truncate(0);
        for (int i = 0; i < other.entries.size(); i++) {
            Entry original = other.entries.get(i);
            Entry copy = addEntry(original.routing, original.startNanos, original);
            System.arraycopy(original.motion, 0, copy.motion, 0, copy.motion.length);
        }
    }

    private Entry getCurrentEntry() {
        PollWindow polling = context.domain.polling;
        if (getLatest().routing == polling.routing()) {
            return getLatest();
        }
        // The oldest entry is kept while a slow system needs it to know where the axis was at its last turn.
        while (entries.size() > 1 && polling.isExpired(entries.get(1).routing)) {
            entries.removeFirst();
        }
        if (entries.size() >= COMPACTION_SIZE) {
            compact(polling);
        }
        return addEntry(polling.routing(), polling.getPassStartNanos(), getLatest());
    }

    /** Merges neighbours into one entry that has their motion and their mean position. The latest stays as it is. */
    private void compact(PollWindow polling) {
        int keptCount = 1;
        for (int i = 1; i < entries.size(); i++) {
            Entry kept = entries.get(keptCount - 1);
            Entry entry = entries.get(i);
            Entry next = i + 1 < entries.size() ? entries.get(i + 1) : null;
            if (next == null || polling.hasMarkIn(kept.routing, next.routing)) {
                entries.set(i, entries.set(keptCount++, entry));
                continue;
            }
            float weight =
                    (float) (next.startNanos - entry.startNanos) / Math.max(1, next.startNanos - kept.startNanos);
            for (int component = 0; component < kept.position.length; component++) {
                kept.position[component] += weight * (entry.position[component] - kept.position[component]);
                kept.motion[component] += entry.motion[component];
            }
            kept.lastSerial = entry.lastSerial;
        }
        entries.truncate(keptCount);
    }

    private Entry addEntry(long routing, long startNanos, Entry previous) {
        Entry entry = entries.addRecycled(Entry::new);
        entry.routing = routing;
        entry.startNanos = startNanos;
        System.arraycopy(previous.position, 0, entry.position, 0, entry.position.length);
        entry.lastSerial = previous.lastSerial;
        entry.taken = previous.taken;
        Arrays.fill(entry.motion, 0);

        return entry;
    }
}
