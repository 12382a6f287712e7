package io.ecsinput.jme.net;

import com.jme3.network.HostedConnection;
import com.jme3.network.Message;
import com.jme3.network.MessageListener;
import com.jme3.network.Server;
import com.jme3.network.kernel.KernelException;
import com.jme3.network.serializing.Serializer;
import com.jme3.network.service.AbstractHostedService;
import com.jme3.network.service.HostedServiceManager;
import io.ecsinput.net.Link;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The service of the machine that hosts a game, whose player is number 0. It admits the guests that give its join code,
 * and passes their input on to each other. Add it to a server before that starts. The traffic is not encrypted.
 */
public final class InputHost extends AbstractHostedService {
    static final int MOST_PLAYERS = 64;
    private static final long TIME_TO_PART = Duration.ofSeconds(1).toNanos();
    private static final long TIME_TO_JOIN = Duration.ofSeconds(10).toNanos();

    /** A link, with its guests in the order of their numbers, from 1. */
    private record Game(MessageLink link, List<HostedConnection> guests) {}

    private final int seats;
    private final JoinCode code = new JoinCode();
    private final MessageListener<HostedConnection> listener = this::receive;

    // The lock guards the guests and the code. No connection is closed under it, since SpiderMonkey has locks of its
    // own.
    private final Object lock = new Object();
    private final List<HostedConnection> admitted = new ArrayList<>();

    /** When each connection that has not given a code yet was made. */
    private final Map<HostedConnection, Long> strangers = new ConcurrentHashMap<>();

    private volatile @Nullable Game game;

    /** Takes the most players that the game has, counting the host's. */
    public InputHost(int players) {
        if (players < 2 || players > MOST_PLAYERS) {
            throw new IllegalArgumentException(
                    "A game of " + players + " players cannot be hosted. Use from 2 to " + MOST_PLAYERS + ".");
        }
        seats = players - 1;
    }

    /** Returns the code that guests must give. It is random, and upper and lower case count the same. */
    public String joinCode() {
        return code.text;
    }

    /**
     * Returns a link the first time, and then whenever a guest has come or gone; otherwise null. The guests get theirs
     * at the same time. Call it in every frame, and start a new {@code Rollback} on each link.
     *
     * @param firstTick the number at which a new link's ticks start
     */
    public @Nullable Link newLink(long firstTick) {
        strangers.forEach((stranger, since) -> {
            if (System.nanoTime() - since > TIME_TO_JOIN && strangers.remove(stranger) != null) {
                close(stranger, "No join code was given.");
            }
        });
        Game old = game;
        List<HostedConnection> guests;
        synchronized (lock) {
            if (old != null && old.guests.equals(admitted)) {
                return null;
            }
            guests = List.copyOf(admitted);
        }
        short number = (short) (old == null ? 0 : old.link.game + 1);
        MessageLink link = new MessageLink(
                number,
                guests.size() + 1,
                0,
                firstTick,
                (player, packet) ->
                        send(guests.get(player - 1), new InputMessage(InputMessage.PACKET, number, 0, 0, packet)));
        game = new Game(link, guests);
        byte[] tick = ByteBuffer.allocate(Long.BYTES).putLong(firstTick).array();
        for (int player = 1; player < link.players(); player++) {
            send(guests.get(player - 1), new InputMessage(InputMessage.START, number, player, link.players(), tick));
        }
        return link;
    }

    /** Disconnects a guest of the latest link, who is told the reason. Call it for a {@code PlayerLeft}, to free the seat. */
    public void dismiss(int player, String reason) {
        Game current = game;
        if (current == null || player < 1 || player > current.guests.size()) {
            throw new IllegalArgumentException("Player " + player + " is no guest of the latest link.");
        }
        close(current.guests.get(player - 1), reason);
    }

    @Override
    protected void onInitialize(HostedServiceManager services) {
        // The server sends its registry to each client, so clients need not register anything.
        Serializer.registerClass(InputMessage.class);
        getServer().addMessageListener(listener, InputMessage.class);
    }

    /** A server that closes leaves its connections open, and sends nothing more. So this waits briefly for the farewells. */
    @Override
    public void stop() {
        List.copyOf(getServer().getConnections())
                .forEach(
                        connection -> close(connection, "The connection was lost, since the host has ended the game."));
        long start = System.nanoTime();
        while (getServer().hasConnections() && System.nanoTime() - start < TIME_TO_PART) {
            LockSupport.parkNanos(TIME_TO_PART / 100);
        }
    }

    @Override
    public void terminate(HostedServiceManager services) {
        getServer().removeMessageListener(listener, InputMessage.class);
    }

    @Override
    public void connectionAdded(Server server, HostedConnection connection) {
        strangers.put(connection, System.nanoTime());
    }

    @Override
    public void connectionRemoved(Server server, HostedConnection connection) {
        strangers.remove(connection);
        synchronized (lock) {
            admitted.remove(connection);
        }
    }

    private void receive(HostedConnection source, Message received) {
        InputMessage message = (InputMessage) received;
        Game current = game;
        if (message.kind == InputMessage.JOIN && strangers.remove(source) != null) {
            String objection = admit(source, message);
            if (objection != null) {
                close(source, objection);
            }
        } else if (current != null && current.link.fits(message) && current.guests.contains(source)) {
            // The connection says who the sender is. Nothing in the message does.
            int sender = current.guests.indexOf(source) + 1;
            if (message.player == 0) {
                current.link.arrived(sender, message.bytes());
            } else {
                send(
                        current.guests.get(message.player - 1),
                        new InputMessage(InputMessage.PACKET, message.game, sender, 0, message.bytes()));
            }
        }
    }

    private @Nullable String admit(HostedConnection guest, InputMessage request) {
        if (request.number != InputMessage.VERSION) {
            return InputClient.OTHER_VERSION;
        }
        String address = guest.getAddress().replaceFirst(":\\d+$", "");
        synchronized (lock) {
            String objection = code.objectionTo(request.bytes(), address, System.nanoTime());
            if (objection != null || admitted.size() == seats) {
                return objection == null ? "The game is full." : objection;
            }
            admitted.add(guest);
            return null;
        }
    }

    private void send(HostedConnection guest, InputMessage message) {
        try {
            guest.send(message);
        } catch (KernelException closed) {
            connectionRemoved(getServer(), guest);
        }
    }

    private void close(HostedConnection connection, String reason) {
        connectionRemoved(getServer(), connection);
        try {
            connection.close(reason);
        } catch (KernelException closedAlready) {
            // Nobody is left to tell.
        }
    }
}
