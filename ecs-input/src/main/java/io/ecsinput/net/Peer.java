package io.ecsinput.net;

/** The connection to another machine's player in a rollback. */
final class Peer {
    /** Leaves room for the longest tick in the packet that gives the reason. */
    static final int MAX_REASON_LENGTH = 180;

    final PlayerSlot player;
    final TickStream stream;

    /** Why the game goes on without the player. It is empty while the player is present. */
    String dropReason = "";

    /** Whether all machines that stay have the same ticks of the dropped player, so that no more will come. */
    boolean settled;

    Peer(PlayerSlot player) {
        this.player = player;
        stream = new TickStream(player.context.definition());
        stream.mayRestart = false;
    }

    boolean isPresent() {
        return dropReason.isEmpty();
    }

    boolean isLeaving() {
        return !isPresent() && !settled;
    }

    void drop(String reason) {
        if (isPresent()) {
            dropReason = reason.substring(0, Math.min(reason.length(), MAX_REASON_LENGTH));
        }
    }

    /**
     * Gives the player the input that has come, up to {@code maxTick}. One who has left ends with the ticks that cancel
     * what was held. Returns the first tick that differs from the prediction, or {@code Long.MAX_VALUE}.
     */
    long deliverInput(long maxTick) {
        long firstMispredictedTick = Long.MAX_VALUE;
        while (player.disconnectEvent == null && player.nextTick <= maxTick && (settled || stream.waiting() > 0)) {
            boolean cancels = stream.waiting() == 0;
            stream.cancelWhenEmpty = cancels;
            TickInput input = player.addInput();
            stream.receive(input);
            if (cancels && !input.isFull()) {
                player.disconnectEvent = new PlayerLeft(player.index, dropReason);
            }
            if (cancels || !input.isEmpty()) {
                firstMispredictedTick = Math.min(firstMispredictedTick, player.nextTick - 1);
            }
        }
        return firstMispredictedTick;
    }

    /** Returns by how many ticks this machine is ahead of the player's. The latency counts equally for both. */
    long getLeadTicks() {
        long localLead = stream.outgoing.count - stream.incoming.count;
        long remoteLead = stream.incoming.senderCount - stream.outgoing.firstPendingTick;
        return (localLead - remoteLead) / 2;
    }
}
