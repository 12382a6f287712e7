package io.ecsinput.internal.event;

import io.ecsinput.action.Timeline;
import io.ecsinput.bus.Delayed;
import io.ecsinput.internal.util.Durations;
import io.ecsinput.internal.util.ThreadGuard;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A domain's delayed events, in the order of their due times. */
public final class DelayedEvents {
    /** The number of entries of each class. Another thread reads it when the bus is full. */
    final Map<Class<?>, Integer> classCounts = new ConcurrentHashMap<>();

    final TreeSet<Entry> entries = new TreeSet<>();
    private final ThreadGuard guard;
    private final InputClock clock;
    private final Timeline timeline;
    private long nextSerial;

    /** One delayed event. */
    public static final class Entry implements Delayed, Comparable<Entry> {
        final Object event;
        final @Nullable EntityHandle target;
        private DelayedEvents owner;
        private long dueNanos;
        private long serial;

        private Entry(DelayedEvents owner, Object event, @Nullable EntityHandle target) {
            this.owner = owner;
            this.event = event;
            this.target = target;
        }

        @Override
        public boolean cancel() {
            if (owner.guard.isDisposed()) {
                return false;
            }
            owner.guard.check("cancel");
            return owner.setScheduled(this, false);
        }

        @Override
        public int compareTo(Entry other) {
            return dueNanos != other.dueNanos
                    ? Long.compare(dueNanos, other.dueNanos)
                    : Long.compare(serial, other.serial);
        }
    }

    DelayedEvents(ThreadGuard guard, InputClock clock, Timeline timeline) {
        this.guard = guard;
        this.timeline = timeline;
        this.clock = clock;
    }

    Delayed add(Duration delay, Object event, @Nullable EntityHandle target) {
        return schedule(new Entry(this, event, target), Durations.nanosOf(delay, "The delay"));
    }

    private Entry schedule(Entry entry, long delayNanos) {
        entry.owner = this;
        entry.dueNanos = clock.getEventNanos(timeline) + delayNanos;
        entry.serial = nextSerial++;
        setScheduled(entry, true);
        return entry;
    }

    /** Adds or removes an entry, and returns whether that was a change. */
    private boolean setScheduled(Entry entry, boolean scheduled) {
        boolean changed = scheduled ? entries.add(entry) : entries.remove(entry);
        if (changed) {
            classCounts.merge(entry.event.getClass(), scheduled ? 1 : -1, Integer::sum);
        }
        return changed;
    }

    /** Removes and returns the first event that is due, or returns null if there is none. */
    @Nullable
    Entry pollDue() {
        Entry first = entries.isEmpty() ? null : entries.first();
        return first != null && first.dueNanos <= clock.nanos(timeline) && setScheduled(first, false) ? first : null;
    }

    void clear() {
        while (!entries.isEmpty()) {
            setScheduled(entries.first(), false);
        }
    }

    /** Moves all events, with their remaining delays, to {@code other}. */
    public void moveTo(DelayedEvents other) {
        long now = clock.nanos(timeline);
        List<Entry> moved = List.copyOf(entries);
        clear();
        moved.forEach(entry -> other.schedule(entry, entry.dueNanos - now));
    }

    /** Overwrites {@code snapshot} with the entries, without allocating an iterator. */
    public void saveTo(List<Entry> snapshot) {
        snapshot.clear();
        for (Entry entry = entries.isEmpty() ? null : entries.first(); entry != null; entry = entries.higher(entry)) {
            snapshot.add(entry);
        }
    }

    public void restoreFrom(List<Entry> snapshot) {
        clear();
        for (int i = 0; i < snapshot.size(); i++) {
            setScheduled(snapshot.get(i), true);
        }
    }
}
