package io.ecsinput.net;

import io.ecsinput.internal.input.ActionChange;
import java.nio.ByteBuffer;

/**
 * A tick's input as bytes, given the tick before. Each row is its slot, a mask of the columns that differ from that
 * slot's latest row, and their differences. A message comes last, in a slot of its own. A tick with no rows has no bytes.
 */
final class TickCodec {
    /** More than the longest rows and the longest message need together, and small enough to relay in a notice. */
    static final int MAX_BYTES = 3500;

    /** Differences of whole pixels up to this size are sent as whole numbers. */
    private static final int SMALL = 1 << 20;

    /** The mask of a stick's move, for which a bit beside the slot stands. */
    private static final int STICK = 1 << ActionChange.X | 1 << ActionChange.Y;

    private static final int JUST_BELOW_TWO = Float.floatToIntBits(2) - 1;

    private TickCodec() {}

    /** Writes a tick that follows {@code base}, and makes {@code base} that tick. */
    static void write(TickInput tick, TickInput base, ByteBuffer out) {
        base.predict();
        for (int i = 0; i < tick.changes.size(); i++) {
            int slot = TickInput.getSlot(tick.changes.get(i));
            int[] next = tick.changes.get(i).columns;
            int[] before = base.latest[slot].columns;
            int mask = 0;
            for (int column = 0; column < ActionChange.ACTION; column++) {
                mask |= next[column] == before[column] ? 0 : 1 << column;
            }
            putNumber(out, slot << 1 | (mask == STICK ? 1 : 0));
            if (mask != STICK) {
                putNumber(out, mask);
            }
            for (int column = 0; column < ActionChange.ACTION; column++) {
                if (next[column] != before[column]) {
                    putNumber(out, difference(column, before[column], next[column]));
                }
            }
            base.add(tick.changes.get(i));
        }
        if (!tick.message.isEmpty()) {
            putText(out, base.latest.length << 1, tick.message);
        }
    }

    /** Reads all that remains of a buffer as the tick after {@code tick}, in its place. */
    static void read(ByteBuffer in, TickInput tick) {
        tick.predict();
        for (int rows = 0; in.hasRemaining(); rows++) {
            int head = (int) getNumber(in, tick.latest.length << 1, "an action that the context lacks");
            int slot = head >> 1;
            if (slot == tick.latest.length) {
                tick.message = getText(in, TickInput.MAX_MESSAGE_LENGTH);
                require(!in.hasRemaining(), "a message that is too long");
                return;
            }
            require(rows < TickInput.MAX_CHANGES, "too many events in one tick");
            int[] row = tick.scratch.copyFrom(tick.latest[slot]).columns;
            long mask = (head & 1) == 1
                    ? STICK
                    : getNumber(in, (1L << ActionChange.ACTION) - 1, "values that no event has");
            for (int column = 0; column < ActionChange.ACTION; column++) {
                if ((mask & 1L << column) != 0) {
                    row[column] = sum(column, row[column], getNumber(in, (1L << 33) - 1, "an impossible number"));
                }
            }
            tick.add(tick.scratch);
        }
    }

    private static boolean isFloat(int column) {
        return column >= ActionChange.X && column <= ActionChange.START_Y;
    }

    /** Writes the number {@code header}, and then each character of {@code text} as a number. */
    static void putText(ByteBuffer out, int header, String text) {
        putNumber(out, header);
        for (int i = 0; i < text.length(); i++) {
            putNumber(out, text.charAt(i));
        }
    }

    /** Reads characters until there are {@code maxLength} or the buffer ends. */
    static String getText(ByteBuffer in, int maxLength) {
        StringBuilder text = new StringBuilder();
        while (in.hasRemaining() && text.length() < maxLength) {
            text.append((char) getNumber(in, Character.MAX_VALUE, "an impossible character"));
        }
        return text.toString();
    }

    /** A float's lowest bit says whether its own bits follow, or a whole difference that gives exactly those bits. */
    private static long difference(int column, int before, int next) {
        if (!isFloat(column)) {
            return zigzag(next - before);
        }
        int whole = (int) (Float.intBitsToFloat(next) - Float.intBitsToFloat(before));
        boolean exact = whole > -SMALL && whole < SMALL && sum(column, before, zigzag(whole) << 1) == next;
        return exact ? zigzag(whole) << 1 : Integer.toUnsignedLong(mirror(Integer.rotateLeft(next, 1))) << 1 | 1;
    }

    private static int sum(int column, int before, long difference) {
        if (!isFloat(column)) {
            return before + unzigzag(difference);
        }
        return (difference & 1) == 1
                ? Integer.rotateRight(mirror((int) (difference >>> 1)), 1)
                : Float.floatToIntBits(Float.intBitsToFloat(before) + unzigzag(difference >>> 1));
    }

    /**
     * Counts a float's bits, with the sign last, down from 2. Sizes from there to 1/128, which are nearly all that a stick
     * has, then need four bytes rather than five. A second time gives the bits back.
     */
    private static int mirror(int bits) {
        return (JUST_BELOW_TWO << 1 | 1) - bits;
    }

    /** Makes numbers that are near zero small, whatever their sign. */
    private static long zigzag(int value) {
        return Integer.toUnsignedLong(value << 1 ^ value >> 31);
    }

    private static int unzigzag(long value) {
        return (int) value >>> 1 ^ -((int) value & 1);
    }

    /** Writes a number that is not negative, seven bits to a byte. */
    static void putNumber(ByteBuffer out, long value) {
        long rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            out.put((byte) (rest | 0x80));
        }
        out.put((byte) rest);
    }

    /** Reads such a number, and says what the packet holds if it is greater than {@code max}. */
    static long getNumber(ByteBuffer in, long max, String otherwise) {
        long value = 0;
        byte part = -1;
        for (int shift = 0; part < 0 && shift < 63; shift += 7) {
            part = in.get();
            value |= (part & 0x7FL) << shift;
        }
        require(part >= 0 && value <= max, otherwise);
        return value;
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException("The packet holds " + otherwise + ".");
        }
    }
}
