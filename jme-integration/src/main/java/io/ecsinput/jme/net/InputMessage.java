package io.ecsinput.jme.net;

import com.jme3.network.AbstractMessage;
import com.jme3.network.serializing.Serializable;
import org.jspecify.annotations.Nullable;

/** What the two services send each other. It is public only so that SpiderMonkey can create it. */
@Serializable
public final class InputMessage extends AbstractMessage {
    /** From a guest, with its version as the number and the code as the bytes. */
    static final byte JOIN = 0;

    /** From the host, with the receiver as the player and the first tick as the bytes. The number counts the players. */
    static final byte START = 1;

    /** A packet of input. On the way to the host the player is its receiver, and from the host its sender. */
    static final byte PACKET = 2;

    static final byte VERSION = 1;

    byte kind;

    /** Counts the host's links, so that a late packet does not get into the next game. */
    short game;

    byte player;
    byte number;
    byte @Nullable [] bytes;

    /** For SpiderMonkey. */
    public InputMessage() {}

    InputMessage(byte kind, int game, int player, int number, byte[] bytes) {
        super(kind != PACKET);
        this.kind = kind;
        this.game = (short) game;
        this.player = (byte) player;
        this.number = (byte) number;
        this.bytes = bytes;
    }

    byte[] bytes() {
        return bytes == null ? new byte[0] : bytes;
    }
}
