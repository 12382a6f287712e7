package io.ecsinput.net;

import io.ecsinput.action.InputContext;
import io.ecsinput.internal.util.Durations;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.time.Duration;

/**
 * One end of a connection that carries ticks of input both ways, over any transport. Packets repeat the ticks that
 * the peer has not acknowledged, so every tick arrives once and in order, whatever packets are lost, doubled or late.
 * Both ends must write packets, even one that sends no ticks. The peer is not trusted. Use it on one thread.
 */
public final class TickStream {
    /** The size of a buffer that any packet fits into. */
    public static final int MAX_PACKET_BYTES = 4096;

    /** While more bytes than this are unacknowledged, as when a stick moves, only some packets repeat them all. */
    private static final int MAX_ALWAYS_REPEATED_BYTES = 32;

    private static final int PACKETS_PER_REPEAT = 4;

    /** A peer may still be loading, so the wait for its first packet is this many time-outs. */
    private static final int FIRST_WAIT = 10;

    private final TickLayout layout;
    final Handshake handshake;
    final TickLog outgoing;
    final TickLog incoming;
    /** The latest tick that the game has taken. */
    private final TickInput delivered;

    private final TickInput atRest;
    private long timeout = Duration.ofSeconds(3).toNanos();
    private long silence;
    private boolean silent;
    // Whether what the peer holds must be cancelled: after a silence once no tick is waiting, after a restart at once.
    boolean cancelWhenEmpty;
    private boolean cancelNow;

    private int packetCount;
    // How many ticks had been sent as the last packet was written, and the one before.
    private long lastTickCount;
    private long secondLastTickCount;

    /** False in a rollback, which needs the ticks that it has had from the peer. */
    boolean mayRestart = true;

    /** Starts an end for a definition, which the peer must have too. */
    public TickStream(InputContext definition) {
        layout = new TickLayout(definition);
        handshake = new Handshake(layout);
        outgoing = new TickLog(layout);
        incoming = new TickLog(layout);
        delivered = new TickInput(layout);
        atRest = new TickInput(layout);
    }

    /** Sets how long the peer may be silent before its actions are cancelled; 3 seconds by default. */
    public void setTimeout(Duration silence) {
        timeout = Durations.nanosOf(silence, "The time-out");
    }

    /** Returns whether there is room for another tick. There is none while 256 are not acknowledged. */
    public boolean canSend() {
        return outgoing.getPendingCount() < TickLog.CAPACITY;
    }

    /**
     * Adds a tick to those that packets carry.
     *
     * @throws IllegalStateException if there is no room
     */
    public void send(TickInput tick) {
        layout.requireSameAs(tick.layout);
        if (!canSend()) {
            throw new IllegalStateException(
                    "The peer has not acknowledged " + TickLog.CAPACITY + " ticks. Wait until canSend() is true.");
        }
        outgoing.add(tick);
    }

    /**
     * Writes a packet for the peer at a buffer's position. Call it about once a tick.
     *
     * @param packet has room for {@link #MAX_PACKET_BYTES}
     * @param seconds the time since the last call, by which silence is measured
     */
    public void write(ByteBuffer packet, float seconds) {
        if (packet.remaining() < MAX_PACKET_BYTES) {
            throw new IllegalArgumentException("The buffer has room for " + packet.remaining()
                    + " bytes. Clear it, and allocate at least " + MAX_PACKET_BYTES + ".");
        }
        silence += Durations.nanosOf(seconds);
        if (!silent && silence / (handshake.peer != 0 ? 1 : FIRST_WAIT) > timeout) {
            silent = true;
            cancelWhenEmpty = true;
        }
        int start = packet.position();
        handshake.write(packet);
        TickCodec.putNumber(packet, incoming.count);
        boolean repeatsAll =
                ++packetCount % PACKETS_PER_REPEAT == 0 || outgoing.getPendingBytes() <= MAX_ALWAYS_REPEATED_BYTES;
        outgoing.write(Math.max(outgoing.firstPendingTick, repeatsAll ? 0 : secondLastTickCount), packet, start);
        secondLastTickCount = lastTickCount;
        lastTickCount = outgoing.count;
    }

    /**
     * Reads the rest of a buffer as a packet from the peer. One from an earlier connection is ignored. If the peer has
     * started again, what it held is cancelled, and the stream starts again with it.
     *
     * @throws IllegalArgumentException if it is malformed, or of another definition or version; none of its ticks counts
     */
    public void read(ByteBuffer packet) {
        TickCodec.require(packet.remaining() <= MAX_PACKET_BYTES, "too many bytes");
        try {
            long previousPeer = handshake.peer;
            if (!handshake.read(packet, silent)) {
                return;
            }
            if (previousPeer != 0 && handshake.peer != previousPeer) {
                if (!mayRestart) {
                    throw new IllegalArgumentException("The player's game has started again.");
                }
                outgoing.reset(atRest);
                incoming.reset(atRest);
                lastTickCount = 0;
                secondLastTickCount = 0;
                cancelNow = true;
            }
            long acknowledged = TickCodec.getNumber(packet, outgoing.count, "a receipt for ticks that were never sent");
            incoming.read(packet);
            outgoing.firstPendingTick = Math.max(outgoing.firstPendingTick, acknowledged);
            silence = 0;
            silent = false;
            cancelWhenEmpty = false;
        } catch (BufferUnderflowException e) {
            throw new IllegalArgumentException("The packet is cut short.", e);
        }
    }

    /**
     * Takes the peer's next tick, and returns false if it has not come yet. After a silence or a restart, there is an
     * extra tick that cancels what the peer held.
     */
    public boolean receive(TickInput into) {
        layout.requireSameAs(into.layout);
        boolean cancels = cancelNow || (cancelWhenEmpty && waiting() == 0);
        if (!cancels && waiting() == 0) {
            return false;
        }
        delivered.advanceTo(cancels ? atRest : incoming.take());
        // More may be held than one tick can end.
        if (cancels && !delivered.isFull()) {
            cancelWhenEmpty &= cancelNow;
            cancelNow = false;
        }
        into.set(delivered);
        return true;
    }

    /** Returns how many of the peer's ticks have come and are not taken yet. */
    public int waiting() {
        return incoming.getPendingCount();
    }

    /** Returns whether no packet has come for the time-out. */
    public boolean isSilent() {
        return silent;
    }
}
