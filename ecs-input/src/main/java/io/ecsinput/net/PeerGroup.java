package io.ecsinput.net;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.stream.Stream;

/** Exchanges a rollback's input with all other machines. */
final class PeerGroup {
    /** A flood of packets must not keep a tick from ending. */
    private static final int MAX_PACKETS_PER_TICK = 1024;

    /** A machine that is ahead of another skips one tick in so many, which nobody notices. */
    private static final int TICKS_BETWEEN_SKIPS = 10;

    final Peer[] peers;
    private final Link link;
    private final Departures departures;
    private final ByteBuffer packet = ByteBuffer.allocate(TickStream.MAX_PACKET_BYTES);
    private int ticksSinceSkip;

    PeerGroup(Link link, PlayerSlot[] players, PlayerSlot localPlayer) {
        this.link = link;
        peers = Stream.of(players)
                .filter(player -> player != localPlayer)
                .map(Peer::new)
                .toArray(Peer[]::new);
        departures = new Departures(link, peers);
    }

    /** Reads the packets that have come, and does {@link Peer#deliverInput} for each peer. Returns the lowest result. */
    long receive(long maxTick) {
        for (int count = 0; count < MAX_PACKETS_PER_TICK; count++) {
            int sender = link.receive(packet.clear());
            if (sender == Link.NOBODY) {
                break;
            }
            for (Peer peer : peers) {
                if (peer.player.index == sender && peer.isPresent()) {
                    readPacket(peer);
                }
            }
        }
        for (Peer peer : peers) {
            if (peer.stream.isSilent()) {
                peer.drop("The player has gone silent.");
            }
        }
        departures.update(packet);
        long firstMispredictedTick = Long.MAX_VALUE;
        for (Peer peer : peers) {
            firstMispredictedTick = Math.min(firstMispredictedTick, peer.deliverInput(maxTick));
        }
        return firstMispredictedTick;
    }

    private void readPacket(Peer sender) {
        try {
            if (Departures.isNotice(packet.flip())) {
                departures.read(sender, packet);
            } else {
                sender.stream.read(packet);
            }
        } catch (IllegalArgumentException refused) {
            sender.drop(String.valueOf(refused.getMessage()));
        } catch (BufferUnderflowException _) {
            sender.drop("The packet is cut short.");
        }
    }

    /** Returns whether to skip the tick that is due. Otherwise, the machine that started first would do all predicting. */
    boolean shouldSkipTick() {
        boolean ahead = false;
        for (Peer peer : peers) {
            ahead |= peer.isPresent() && peer.getLeadTicks() > 2;
        }
        ticksSinceSkip = ahead ? (ticksSinceSkip + 1) % TICKS_BETWEEN_SKIPS : 1;
        return ticksSinceSkip == 0;
    }

    /** Adds the local player's next tick to each stream. */
    void addInput(TickInput input) {
        for (Peer peer : peers) {
            if (!peer.stream.canSend()) {
                // An honest player is never so far behind, since the game waits for them long before.
                peer.drop("The player acknowledges no input.");
            } else if (peer.isPresent()) {
                peer.stream.send(input);
            }
        }
    }

    /** Sends each peer a packet, {@code seconds} after the last one. */
    void send(float seconds) {
        for (Peer peer : peers) {
            if (peer.isPresent()) {
                peer.stream.write(packet.clear(), seconds);
                link.send(peer.player.index, packet.flip());
            }
        }
    }
}
