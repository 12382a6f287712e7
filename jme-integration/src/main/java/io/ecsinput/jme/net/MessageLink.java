package io.ecsinput.jme.net;

import io.ecsinput.net.Link;
import io.ecsinput.net.TickStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.stream.Stream;

/** Hands the packets of one game from SpiderMonkey's threads to the world's. */
final class MessageLink implements Link {
    /** More packets of one player than this are dropped, which the stream makes up for. */
    private static final int MOST_WAITING = 128;

    /** Sends a packet on its way. */
    interface Sender {
        void send(int player, byte[] packet);
    }

    final short game;
    private final int localPlayer;
    private final long firstTick;
    private final Sender sender;
    private final List<Queue<byte[]>> inboxes;

    MessageLink(short game, int players, int localPlayer, long firstTick, Sender sender) {
        this.game = game;
        this.localPlayer = localPlayer;
        this.firstTick = firstTick;
        this.sender = sender;
        inboxes = Stream.<Queue<byte[]>>generate(() -> new ArrayBlockingQueue<>(MOST_WAITING))
                .limit(players)
                .toList();
    }

    /** Returns whether a message is a packet of this game that names one of its players. */
    boolean fits(InputMessage message) {
        return message.kind == InputMessage.PACKET
                && message.game == game
                && message.player >= 0
                && message.player < players()
                && message.bytes().length <= TickStream.MAX_PACKET_BYTES;
    }

    void arrived(int player, byte[] packet) {
        inboxes.get(player).offer(packet);
    }

    @Override
    public int players() {
        return inboxes.size();
    }

    @Override
    public int localPlayer() {
        return localPlayer;
    }

    @Override
    public long firstTick() {
        return firstTick;
    }

    @Override
    public void send(int player, ByteBuffer packet) {
        byte[] bytes = new byte[packet.remaining()];
        packet.get(bytes);
        sender.send(player, bytes);
    }

    @Override
    public int receive(ByteBuffer into) {
        for (int player = 0; player < players(); player++) {
            byte[] packet = inboxes.get(player).poll();
            if (packet != null) {
                into.put(packet);
                return player;
            }
        }
        return NOBODY;
    }
}
