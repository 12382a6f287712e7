package io.ecsinput.internal.event;

import io.ecsinput.internal.util.RingBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bus events that were published outside a pass, by any thread, in the order of their arrival. */
final class Inbox {
    private static final int RING_CAPACITY = 1024;
    private static final Object NO_TARGET = new Object();

    // One thread fills the ring with no lock, since a lock would cost as much as the delivery. The world's thread
    // empties it. That is usually the same thread, but the world may move to another at any time.
    private final @Nullable Object[] ring = new Object[RING_CAPACITY];
    private final AtomicInteger ringHead = new AtomicInteger();
    private final AtomicInteger ringTail = new AtomicInteger();
    private @Nullable Thread ringProducer;

    /** Each event after those of the ring, followed by its target. The monitor guards it. */
    private final RingBuffer<Object> lockedEvents = new RingBuffer<>();

    private final AtomicInteger lockedCount = new AtomicInteger();

    /** Returns the number of events, which may lag behind other threads unless the caller holds the monitor. */
    int size() {
        return lockedCount.getPlain() + ringTail.getPlain() - ringHead.getPlain();
    }

    /** Adds an event that has no target, and returns false if that would need the lock. */
    boolean offerLockFree(Object event, int maxSize) {
        int tail = ringTail.getPlain();
        if (ringProducer != Thread.currentThread()
                || lockedCount.getAcquire() != 0
                || tail - ringHead.getAcquire() >= Math.min(maxSize, RING_CAPACITY)) {
            return false;
        }
        ring[tail & (RING_CAPACITY - 1)] = event;
        ringTail.setRelease(tail + 1);
        return true;
    }

    /** Adds an event. The caller holds the monitor. */
    void addLocked(Object event, @Nullable EntityHandle target, boolean onWorldThread) {
        if (onWorldThread && ringProducer == null) {
            ringProducer = Thread.currentThread();
        }
        lockedEvents.add(event);
        lockedEvents.add(target == null ? NO_TARGET : target);
        lockedCount.setRelease(lockedCount.getPlain() + 1);
    }

    /** Moves all events to a queue, or discards them if {@code queue} is null. */
    void drainTo(@Nullable EventQueue queue) {
        int tail = ringTail.getAcquire();
        if (lockedCount.getAcquire() == 0) {
            if (tail != ringHead.getPlain()) {
                drainRing(queue, tail);
            }
            return;
        }
        synchronized (this) {
            drainRing(queue, ringTail.getAcquire());
            for (int i = 0; i < lockedEvents.size(); i += 2) {
                Object event = lockedEvents.set(i, null);
                EntityHandle target = lockedEvents.set(i + 1, null) instanceof EntityHandle handle ? handle : null;
                if (queue == null && target != null) {
                    target.finishEvent();
                } else if (queue != null && target != null) {
                    queue.addBusRecord(event, target);
                } else if (queue != null) {
                    queue.addBusEvent(event);
                }
            }
            lockedEvents.truncate(0);
            lockedCount.setRelease(0);
        }
    }

    private void drainRing(@Nullable EventQueue queue, int tail) {
        for (int next = ringHead.getPlain(); next != tail; ) {
            int from = next & (RING_CAPACITY - 1);
            int count = Math.min(tail - next, RING_CAPACITY - from);
            if (queue != null) {
                queue.addBusEvents(ring, from, count);
            }
            Arrays.fill(ring, from, from + count, null);
            next += count;
        }
        ringHead.setRelease(tail);
    }

    synchronized List<Object> listEvents() {
        return Stream.concat(
                        Arrays.stream(ring).filter(Objects::nonNull),
                        IntStream.range(0, lockedCount.get()).mapToObj(i -> lockedEvents.get(2 * i)))
                .toList();
    }
}
