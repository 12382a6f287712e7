package io.ecsinput.net;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The encoded ticks of one direction of a stream. The sender adds and writes them; the receiver reads and takes them. */
final class TickLog {
    /** How many ticks may be pending, which means not acknowledged or not taken. */
    static final int CAPACITY = 256;

    /** A packet stays under this size, which networks carry in one piece, unless a single tick is larger. */
    private static final int TARGET_PACKET_BYTES = 1200;

    /** The number of ticks so far. */
    long count;
    /** The first tick that has not been acknowledged or taken. */
    long firstPendingTick;
    /** How many ticks the sender had written, as far as the packets that were read show. */
    long senderCount;

    /** Twice the capacity, so that even a refused packet overwrites no tick that may have to be relayed. */
    private final ByteBuffer[] ticks = new ByteBuffer[2 * CAPACITY];

    private final ByteBuffer encoded = ByteBuffer.allocate(TickCodec.MAX_BYTES);
    // Each tick is encoded as its difference from the one before, so both ends of the log need that state.
    private final TickInput newest;
    private final TickInput lastTaken;
    private final TickInput scratch;

    TickLog(TickLayout layout) {
        Arrays.setAll(ticks, _ -> ByteBuffer.allocate(64));
        newest = new TickInput(layout);
        lastTaken = new TickInput(layout);
        scratch = new TickInput(layout);
    }

    /** Starts again at tick 0, from the state {@code initial}. */
    void reset(TickInput initial) {
        count = 0;
        firstPendingTick = 0;
        senderCount = 0;
        newest.set(initial);
        lastTaken.set(initial);
    }

    int getPendingCount() {
        return (int) (count - firstPendingTick);
    }

    int getPendingBytes() {
        int sum = 0;
        for (long tick = firstPendingTick; tick < count; tick++) {
            sum += getBytes(tick).remaining();
        }
        return sum;
    }

    void add(TickInput tick) {
        scratch.advanceTo(tick);
        TickCodec.write(scratch, newest, encoded.clear());
        store(count++, encoded.flip(), encoded.limit());
    }

    /** Returns the first pending tick, which is valid until the next call. */
    TickInput take() {
        TickCodec.read(getBytes(firstPendingTick++), lastTaken);
        return lastTaken;
    }

    /** Writes {@code firstTick}, and then the length and bytes of each tick from that one on, while they fit the packet. */
    void write(long firstTick, ByteBuffer out, int packetStart) {
        TickCodec.putNumber(out, firstTick);
        for (long tick = firstTick; tick < count && count - firstTick <= CAPACITY; tick++) {
            ByteBuffer bytes = getBytes(tick);
            if (tick > firstTick && out.position() - packetStart + 2 + bytes.limit() > TARGET_PACKET_BYTES) {
                return;
            }
            TickCodec.putNumber(out, bytes.limit());
            out.put(bytes);
        }
    }

    /** Reads what {@link #write} wrote, and adds the next ticks that have room. If one is malformed, it adds none. */
    void read(ByteBuffer in) {
        long tick = TickCodec.getNumber(in, count + CAPACITY, "ticks that are too far ahead");
        long nextTick = count;
        scratch.set(newest);
        for (; in.hasRemaining(); tick++) {
            int length = (int) TickCodec.getNumber(in, TickCodec.MAX_BYTES, "a tick that is too long");
            if (length > in.remaining()) {
                throw new BufferUnderflowException();
            }
            if (tick == nextTick && nextTick - firstPendingTick < CAPACITY) {
                TickCodec.read(store(nextTick++, in, length), scratch);
            }
            in.position(in.position() + length);
        }
        newest.set(scratch);
        count = nextTick;
        senderCount = Math.max(senderCount, tick);
    }

    /** Copies {@code length} bytes from the position of {@code source}, which stays the same, and returns the copy. */
    private ByteBuffer store(long tick, ByteBuffer source, int length) {
        if (getBytes(tick).capacity() < length) {
            ticks[Math.floorMod(tick, ticks.length)] = ByteBuffer.allocate(length);
        }
        return getBytes(tick).limit(length).put(0, source, source.position(), length);
    }

    private ByteBuffer getBytes(long tick) {
        return ticks[Math.floorMod(tick, ticks.length)].rewind();
    }
}
