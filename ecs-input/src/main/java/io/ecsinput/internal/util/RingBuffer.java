package io.ecsinput.internal.util;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A growable queue with indexed access. A removed element stays in its slot, so that {@link #addRecycled} can reuse it
 * without allocating.
 */
public final class RingBuffer<E> {
    /** The number of pooled objects that covers a busy frame. The memory of a larger burst is released afterwards. */
    public static final int MAX_RETAINED = 16_384;

    private @Nullable Object[] slots = new Object[2];
    private int head;
    private int size;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Slots below size are never null.
    public E get(int index) {
        return (E) slots[(head + index) & (slots.length - 1)];
    }

    /** Replaces an element, and returns the old one. */
    public E set(int index, @Nullable E element) {
        E old = get(index);
        slots[(head + index) & (slots.length - 1)] = element;
        return old;
    }

    public void add(E element) {
        if (size == slots.length) {
            grow();
        }
        slots[(head + size++) & (slots.length - 1)] = element;
    }

    /** Appends a range of an array. A bulk copy costs less than the write barriers of its elements. */
    public void addAll(@Nullable Object[] source, int from, int count) {
        while (size + count > slots.length) {
            grow();
        }
        int tail = (head + size) & (slots.length - 1);
        int countBeforeWrap = Math.min(count, slots.length - tail);
        System.arraycopy(source, from, slots, tail, countBeforeWrap);
        System.arraycopy(source, from + countBeforeWrap, slots, 0, count - countBeforeWrap);
        size += count;
    }

    /** Appends the element that the next slot last held, or a new one, and returns it for the caller to overwrite. */
    @SuppressWarnings({"unchecked", "NullAway"})
    public E addRecycled(Supplier<E> factory) {
        if (size == slots.length) {
            grow();
        }
        int index = (head + size++) & (slots.length - 1);
        if (slots[index] == null) {
            slots[index] = factory.get();
        }
        return (E) slots[index];
    }

    private void grow() {
        @Nullable Object[] larger = new Object[2 * slots.length];
        System.arraycopy(slots, head, larger, 0, slots.length - head);
        System.arraycopy(slots, 0, larger, slots.length - head, head);
        slots = larger;
        head = 0;
    }

    /** Removes the first element, and leaves no reference to it for {@link #addRecycled}. */
    public void discardFirst() {
        slots[head] = null;
        removeFirst();
    }

    public void removeFirst() {
        head = (head + 1) & (slots.length - 1);
        if (--size == 0) {
            truncate(0);
        }
    }

    /** Removes an element, keeping the order of the others. */
    public void remove(int index) {
        for (int i = index + 1; i < size; i++) {
            set(i, set(i - 1, get(i)));
        }
        truncate(size - 1);
    }

    /** Keeps only the first {@code newSize} elements. */
    public void truncate(int newSize) {
        size = newSize;
        if (size == 0) {
            head = 0;
            if (slots.length > MAX_RETAINED) {
                slots = new Object[MAX_RETAINED];
            }
        }
    }
}
