package io.ecsinput.net;

import java.nio.ByteBuffer;

/** How one player's packets reach the others. Packets may be lost, doubled or late, but each must name its true sender. */
public interface Link {
    /** What {@link #receive} returns when no packet is waiting. */
    int NOBODY = -1;

    /** Returns the number of players, which stays the same. */
    int players();

    /** Returns this machine's player, from 0. */
    int localPlayer();

    /** Returns the number of the first tick, which all machines must agree on; 0 by default. */
    default long firstTick() {
        return 0;
    }

    /** Sends the rest of a buffer to another player, without waiting. The buffer is reused afterwards. */
    void send(int player, ByteBuffer packet);

    /** Puts the next packet that has come into an empty buffer, and returns its sender or {@link #NOBODY}. */
    int receive(ByteBuffer into);

    /** Returns the link of a game that has one player. */
    static Link alone() {
        return new Link() {
            @Override
            public int players() {
                return 1;
            }

            @Override
            public int localPlayer() {
                return 0;
            }

            @Override
            public void send(int player, ByteBuffer packet) {}

            @Override
            public int receive(ByteBuffer into) {
                return NOBODY;
            }
        };
    }
}
