package io.ecsinput.net;

import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The start of each packet, which says what connection it is of. Every end of a stream has a number, and a later end has
 * a greater one. An end sends both numbers and the definition's hash until the peer shows that it has them. From then
 * on it sends only a short token that is made of the two numbers.
 */
final class Handshake {
    private static final int VERSION = 1;
    private static final int HELLOS_OF_A_LIVE_PEER = 30;
    private static final AtomicLong LATEST_NUMBER = new AtomicLong();

    private final long own =
            LATEST_NUMBER.updateAndGet(latest -> Math.max(latest + 1, System.currentTimeMillis() << 16));
    private final TickLayout layout;
    /** The peer's number, or 0 before its first packet. */
    long peer;

    private boolean knownToPeer;

    // An end with a smaller number than the peer's, and how often it has said hello while the peer was silent.
    private long caller;
    private int hellos;

    Handshake(TickLayout layout) {
        this.layout = layout;
    }

    void write(ByteBuffer out) {
        if (knownToPeer) {
            writeToken(out.put((byte) (VERSION << 1)));
        } else {
            out.put((byte) (VERSION << 1 | 1)).putInt(layout.hash).putLong(own).putLong(peer);
        }
    }

    /**
     * Reads a header. Returns false if the packet is from an earlier peer, or was meant for an earlier stream.
     *
     * @param silent whether the present peer is silent, so that even one whose clock was set back may replace it
     */
    boolean read(ByteBuffer in, boolean silent) {
        int first = Byte.toUnsignedInt(in.get());
        if (first >> 1 != VERSION) {
            throw new IllegalArgumentException("The packet is of version " + (first >> 1)
                    + " of the input stream, and this is version " + VERSION + ". Use the same release at both ends.");
        }
        if ((first & 1) == 0) {
            boolean current = readToken(in);
            knownToPeer |= current;
            return current;
        }
        if (in.getInt() != layout.hash) {
            throw new IllegalArgumentException("The packet is of another definition than context \""
                    + layout.definition.name() + "\": one with another name, other actions or other processors.");
        }
        long sender = in.getLong();
        long addressee = in.getLong();
        if (sender <= 0 || (addressee != 0 && addressee != own) || (sender < peer && !(silent && persists(sender)))) {
            return false;
        }
        knownToPeer = addressee == own || (knownToPeer && sender == peer);
        peer = sender;
        return true;
    }

    /** A live peer says hello in every packet, while an earlier connection leaves only a few late ones. */
    private boolean persists(long sender) {
        hellos = sender == caller ? hellos + 1 : 1;
        caller = sender;
        return hellos >= HELLOS_OF_A_LIVE_PEER;
    }

    /** Writes and checks the token alone, for a packet that is no part of the stream. */
    void writeToken(ByteBuffer out) {
        out.putInt(token(own, peer));
    }

    boolean readToken(ByteBuffer in) {
        return in.getInt() == token(peer, own) && peer != 0;
    }

    private static int token(long from, long to) {
        return Long.hashCode(from * 0x9E3779B97F4A7C15L + to);
    }
}
