package io.ecsinput.net;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Makes the machines that stay agree on the last tick of a player who has left. Each stops listening to that player, and
 * tells the others how many of the player's ticks it has. One that has more relays them, since it may have confirmed
 * them. The departure is settled once all who remain have the same, and none listens to anyone who might bring more.
 *
 * <p>A notice is a packet of its own: a marker, the connection's token, whether it requests a reply, the players whom the
 * sender has dropped, one of those, the reason, and how many of their ticks it has, followed by those that are missing.
 */
final class Departures {
    /** No packet of a stream starts with this. */
    private static final byte MARKER = 0;

    private final Link link;
    private final Peer[] peers;

    /** The reports by sender and by leaver. Their values are monotonic, so notices may come in any order. */
    private final Report[][] reports;

    private static final class Report {
        /** A bit for each player whom the sender had dropped by then. */
        long droppedMask;

        long tickCount;
        String reason = "";
        boolean requestsReply;
    }

    Departures(Link link, Peer[] peers) {
        this.link = link;
        this.peers = peers;
        reports = new Report[link.players()][link.players()];
        Stream.of(reports).forEach(row -> Arrays.setAll(row, _ -> new Report()));
    }

    static boolean isNotice(ByteBuffer packet) {
        return packet.hasRemaining() && packet.get(packet.position()) == MARKER;
    }

    void read(Peer sender, ByteBuffer packet) {
        if (!sender.stream.handshake.readToken(packet.position(packet.position() + 1))) {
            return;
        }
        boolean requestsReply = packet.get() != 0;
        long droppedMask = packet.getLong();
        int player = packet.get();
        Peer leaver = Stream.of(peers)
                .filter(peer -> peer.player.index == player && peer != sender)
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("The packet holds a player whom the game lacks."));
        int reasonLength = (int) TickCodec.getNumber(packet, Peer.MAX_REASON_LENGTH, "a reason that is too long");
        String reason = TickCodec.getText(packet, reasonLength);
        long tickCount = TickCodec.getNumber(packet, Long.MAX_VALUE, "an impossible number");
        Report report = reports[sender.player.index][player];
        report.tickCount = Math.max(report.tickCount, tickCount);
        report.reason = chooseReason(report.reason, reason);
        report.droppedMask |= droppedMask;
        report.requestsReply |= requestsReply;

        // One player's report drops nobody. But of two who have dropped each other, only one can stay.
        if (leaver.isPresent() && reports[player][sender.player.index].droppedMask != 0) {
            (player > sender.player.index ? leaver : sender).drop("The player has lost touch with another.");
        }
        if (leaver.isLeaving() && sender.isPresent()) {
            leaver.dropReason = chooseReason(leaver.dropReason, report.reason);
            if (packet.hasRemaining()) {
                leaver.stream.incoming.read(packet);
            }
        }
    }

    /** Returns the lexicographically smaller reason that is not empty, so that every peer publishes the same one. */
    private static String chooseReason(String one, String other) {
        return one.isEmpty() || (!other.isEmpty() && other.compareTo(one) < 0) ? other : one;
    }

    /** Settles the departures on which all peers agree, and sends the notices that are due. */
    void update(ByteBuffer packet) {
        long droppedMask = 0;
        for (Peer peer : peers) {
            droppedMask |= peer.isPresent() ? 0 : 1L << peer.player.index;
        }
        for (Peer leaver : peers) {
            leaver.settled |= leaver.isLeaving() && allAgreeOn(leaver, droppedMask);
            for (int i = 0; !leaver.isPresent() && i < peers.length; i++) {
                sendNoticeIfDue(peers[i], leaver, droppedMask, packet.clear());
            }
        }
    }

    private boolean allAgreeOn(Peer leaver, long droppedMask) {
        boolean agree = true;
        for (Peer peer : peers) {
            Report report = reports[peer.player.index][leaver.player.index];
            agree &= !peer.isPresent()
                    || ((droppedMask & ~report.droppedMask) == 0
                            && report.tickCount == leaver.stream.incoming.count
                            && report.reason.equals(leaver.dropReason));
        }
        return agree;
    }

    private void sendNoticeIfDue(Peer recipient, Peer leaver, long droppedMask, ByteBuffer out) {
        Report report = reports[recipient.player.index][leaver.player.index];
        if (recipient.isPresent() && (leaver.isLeaving() || report.requestsReply)) {
            report.requestsReply = false;
            recipient.stream.handshake.writeToken(out.put(MARKER));
            out.put((byte) (leaver.isLeaving() ? 1 : 0)).putLong(droppedMask).put((byte) leaver.player.index);
            TickCodec.putText(out, leaver.dropReason.length(), leaver.dropReason);
            TickCodec.putNumber(out, leaver.stream.incoming.count);
            if (report.droppedMask != 0 && report.tickCount < leaver.stream.incoming.count) {
                leaver.stream.incoming.write(report.tickCount, out, 0);
            }
            link.send(recipient.player.index, out.flip());
        }
    }
}
