package io.ecsinput.testing;

import io.ecsinput.internal.util.Durations;
import io.ecsinput.net.Link;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;

/** Links players in one process, and loses, doubles, delays and reorders their packets. A seed always does the same. */
public final class SimulatedNetwork {
    private record Packet(long dueNanos, long sequenceNumber, int sender, ByteBuffer bytes) {}

    private final Random random;
    private final List<Queue<Packet>> inboxes = new ArrayList<>();
    private double lossProbability;
    private double duplicationProbability;
    private long minDelayNanos;
    private long maxDelayNanos;
    private long nowNanos;
    private long packetCount;
    private long byteCount;

    /** Starts a network that is perfect. */
    public SimulatedNetwork(int players, long seed) {
        random = new Random(seed);
        for (int i = 0; i < players; i++) {
            inboxes.add(new PriorityQueue<>(
                    Comparator.comparingLong(Packet::dueNanos).thenComparingLong(Packet::sequenceNumber)));
        }
    }

    /** Sets the share of packets that are lost, from 0 to 1. */
    public SimulatedNetwork loss(double share) {
        lossProbability = requireProbability(share);
        return this;
    }

    /** Sets the share of packets that come twice, from 0 to 1. */
    public SimulatedNetwork doubling(double share) {
        duplicationProbability = requireProbability(share);
        return this;
    }

    /** Gives each packet a time on the way between two limits, so that it can overtake others. */
    public SimulatedNetwork delay(Duration shortest, Duration longest) {
        if (shortest.compareTo(longest) > 0) {
            throw new IllegalArgumentException("The shortest delay, " + shortest + ", is above the longest.");
        }
        minDelayNanos = Durations.nanosOf(shortest, "The shortest delay");
        maxDelayNanos = Durations.nanosOf(longest, "The longest delay");
        return this;
    }

    /** Lets time go by. */
    public void advance(float seconds) {
        nowNanos += Durations.nanosOf(seconds);
    }

    /** Returns how many bytes all players have sent, lost ones too. */
    public long bytesSent() {
        return byteCount;
    }

    /** Returns a player's end. */
    public Link link(int player) {
        Queue<Packet> inbox = inboxes.get(player);
        return new Link() {
            @Override
            public int players() {
                return inboxes.size();
            }

            @Override
            public int localPlayer() {
                return player;
            }

            @Override
            public void send(int to, ByteBuffer packet) {
                byte[] copy = new byte[packet.remaining()];
                packet.get(copy);
                byteCount += copy.length;
                int copies = random.nextDouble() < lossProbability
                        ? 0
                        : random.nextDouble() < duplicationProbability ? 2 : 1;
                for (int i = 0; i < copies; i++) {
                    long dueNanos = nowNanos + random.nextLong(minDelayNanos, maxDelayNanos + 1);
                    inboxes.get(to).add(new Packet(dueNanos, packetCount++, player, ByteBuffer.wrap(copy)));
                }
            }

            @Override
            public int receive(ByteBuffer into) {
                if (inbox.isEmpty() || inbox.element().dueNanos > nowNanos) {
                    return NOBODY;
                }
                into.put(inbox.element().bytes);
                return inbox.remove().sender;
            }
        };
    }

    private static double requireProbability(double share) {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("A share of " + share + " is impossible. Use from 0 to 1.");
        }
        return share;
    }
}
