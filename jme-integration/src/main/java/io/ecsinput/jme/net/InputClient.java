package io.ecsinput.jme.net;

import com.jme3.network.Client;
import com.jme3.network.ClientStateListener;
import com.jme3.network.Message;
import com.jme3.network.service.AbstractClientService;
import com.jme3.network.service.ClientServiceManager;
import io.ecsinput.net.Link;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The service of a machine that joins an {@link InputHost}. Add it to a client before that starts. */
public final class InputClient extends AbstractClientService {
    static final String OTHER_VERSION = "The host has another game, or another version of it.";

    private static final String LOST = "The connection to the host was lost.";
    private static final long TIME_TO_JOIN = Duration.ofSeconds(10).toNanos();
    private static final int LONGEST_TEXT = 200;

    private final byte[] code;
    private final AtomicReference<@Nullable Link> untaken = new AtomicReference<>();
    private final AtomicReference<@Nullable String> trouble = new AtomicReference<>();
    private volatile @Nullable MessageLink link;
    private volatile long addedAt;

    /** Takes the code that the host shows. */
    public InputClient(String joinCode) {
        code = JoinCode.bytesOf(joinCode.substring(0, Math.min(joinCode.length(), LONGEST_TEXT)));
    }

    /** Returns a link whenever the host has started one, and otherwise null. Start a new {@code Rollback} on each. */
    public @Nullable Link newLink() {
        return untaken.getAndSet(null);
    }

    /** Returns a sentence for the player once the host has refused this machine or is lost, and null until then. */
    public @Nullable String trouble() {
        if (link == null && addedAt != 0 && System.nanoTime() - addedAt > TIME_TO_JOIN) {
            trouble.compareAndSet(null, "The host does not answer. Its port must be open for both TCP and UDP.");
        }
        return trouble.get();
    }

    @Override
    protected void onInitialize(ClientServiceManager services) {
        addedAt = System.nanoTime();
        getClient().addMessageListener((source, message) -> receive(message), InputMessage.class);
        getClient().addClientStateListener(new ClientStateListener() {
            @Override
            public void clientConnected(Client client) {
                send(new InputMessage(InputMessage.JOIN, 0, 0, InputMessage.VERSION, code));
            }

            @Override
            public void clientDisconnected(Client client, @Nullable DisconnectInfo info) {
                trouble.compareAndSet(null, explain(info));
            }
        });
    }

    /** The reason comes from the host, so it is kept from doing anything to a terminal. */
    private static String explain(ClientStateListener.@Nullable DisconnectInfo info) {
        if (info == null || info.reason == null || info.error != null) {
            return LOST;
        }
        return info.reason.startsWith("Server client mismatch")
                ? OTHER_VERSION
                : info.reason
                        .substring(0, Math.min(info.reason.length(), LONGEST_TEXT))
                        .replaceAll("\\p{Cc}", " ");
    }

    private void receive(Message received) {
        InputMessage message = (InputMessage) received;
        MessageLink current = link;
        if (current != null && current.fits(message)) {
            current.arrived(message.player, message.bytes());
        } else if (message.kind == InputMessage.START && message.bytes().length == Long.BYTES) {
            long firstTick = ByteBuffer.wrap(message.bytes()).getLong();
            if (message.player > 0
                    && message.player < message.number
                    && message.number <= InputHost.MOST_PLAYERS
                    && firstTick >= 0
                    && firstTick < Long.MAX_VALUE / 2) {
                link = new MessageLink(
                        message.game,
                        message.number,
                        message.player,
                        firstTick,
                        (player, packet) ->
                                send(new InputMessage(InputMessage.PACKET, message.game, player, 0, packet)));
                untaken.set(link);
            }
        }
    }

    private void send(InputMessage message) {
        try {
            getClient().send(message);
        } catch (IllegalStateException closed) {
            // The listener is told why.
        }
    }
}
