package io.ecsinput.jme.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.network.Client;
import com.jme3.network.Network;
import com.jme3.network.Server;
import com.jme3.network.base.DefaultServer;
import com.jme3.network.kernel.tcp.SelectorKernel;
import com.jme3.network.kernel.udp.UdpKernel;
import com.jme3.network.serializing.Serializer;
import io.ecsinput.FixedStep;
import io.ecsinput.action.Action;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Key;
import io.ecsinput.net.Link;
import io.ecsinput.net.PlayerMessage;
import io.ecsinput.net.Rollback;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Each test starts its own server, on the loopback address. */
@Timeout(60)
class ServicesTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final int port;
    private final Server server;
    private final InputHost host = new InputHost(3);
    private final List<Client> clients = new ArrayList<>();

    ServicesTest() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, LOOPBACK)) {
            port = free.getLocalPort();
        }
        // A server that starts locks the registry, and the next one could then not be made.
        Serializer.setReadOnly(false);
        server = new DefaultServer("game", 1, new SelectorKernel(LOOPBACK, port), new UdpKernel(LOOPBACK, port));
        server.getServices().addService(host);
        server.start();
        assertThat(await(() -> host.newLink(0)).players()).isOne();
    }

    @AfterEach
    void closeAll() {
        clients.stream().filter(Client::isStarted).forEach(Client::close);
        if (server.isRunning()) {
            server.close();
        }
    }

    private InputClient join(String code, int version) throws IOException {
        Client client = Network.connectToServer("game", version, LOOPBACK.getHostAddress(), port);
        clients.add(client);
        InputClient guest = new InputClient(code);
        client.getServices().addService(guest);
        client.start();
        return guest;
    }

    private static <T> T await(Supplier<@Nullable T> source) {
        for (T value = source.get(); !Thread.currentThread().isInterrupted(); value = source.get()) {
            if (value != null) {
                return value;
            }
            LockSupport.parkNanos(1_000_000);
        }
        throw new AssertionError("Nothing came in time.");
    }

    private List<Link> startWithTwoGuests() throws IOException {
        InputClient first = join(host.joinCode().toLowerCase(Locale.ROOT), 1);
        await(() -> host.newLink(0));
        await(first::newLink);
        InputClient second = join(host.joinCode(), 1);
        return List.of(await(() -> host.newLink(500)), await(first::newLink), await(second::newLink));
    }

    @Test
    void everyMachineGetsEachPlayersInputInTheSameTick() throws IOException {
        ButtonAction jump = Action.button("jump");
        InputContext game = InputContext.named("game").bind(jump, Key.SPACE);
        List<FixedStep> steps = new ArrayList<>();
        List<List<String>> logs = new ArrayList<>();
        for (Link link : startWithTwoGuests()) {
            TestInput input = TestInput.with();
            Rollback rollback = new Rollback(input.world(), input.inputs().add(game), link);
            rollback.setTimeout(Duration.ofHours(1));
            List<String> log = new ArrayList<>();
            input.bus()
                    .subscribe(
                            PlayerMessage.class,
                            message -> log.add(rollback.tick() + " " + message.player() + message.text()));
            input.inputs().subscribe(jump, event -> log.add(rollback.tick() + " jump"));
            rollback.say("=" + link.localPlayer());
            input.press(Key.SPACE);
            steps.add(new FixedStep(input.world(), 60));
            logs.add(log);
        }

        await(() -> {
            steps.forEach(step -> step.frame(1 / 60f));
            return logs.stream().allMatch(log -> log.size() == 6) ? logs : null;
        });

        assertThat(logs).containsOnly(List.of("500 jump", "500 0=0", "500 jump", "500 1=1", "500 jump", "500 2=2"));
    }

    @Test
    void aPacketCountsOnlyForThePlayerWhoseConnectionItCameOn() throws IOException {
        List<Link> links = startWithTwoGuests();
        Client stranger = Network.connectToServer("game", 1, LOOPBACK.getHostAddress(), port);
        clients.add(stranger);
        stranger.start();
        short game = ((MessageLink) links.get(0)).game;
        AtomicInteger handled = new AtomicInteger();
        server.addMessageListener((source, message) -> handled.incrementAndGet(), InputMessage.class);

        stranger.send(new InputMessage(InputMessage.PACKET, game, 0, 1, new byte[] {7}).setReliable(true));
        clients.get(1).send(new InputMessage(InputMessage.PACKET, game, 0, 1, new byte[] {8}).setReliable(true));
        await(() -> handled.get() == 2 ? handled : null);

        ByteBuffer packet = ByteBuffer.allocate(1);
        assertThat(links.get(0).receive(packet)).isEqualTo(2);
        assertThat(packet.get(0)).isEqualTo((byte) 8);
        assertThat(links.get(0).receive(packet.clear())).isEqualTo(Link.NOBODY);
    }

    @Test
    void eachRefusalSaysWhy() throws IOException {
        assertThat(await(join("WRONG", 1)::trouble)).isEqualTo("The join code is wrong.");
        assertThat(await(join(host.joinCode(), 2)::trouble)).contains("another version");
        assertThat(host.newLink(0)).isNull();
        startWithTwoGuests();
        assertThat(await(join(host.joinCode(), 1)::trouble)).isEqualTo("The game is full.");
    }

    @Test
    void aGuestWhoLeavesFreesTheSeatAndALostHostIsReported() throws IOException {
        join(host.joinCode(), 1);
        await(() -> host.newLink(0));
        clients.get(0).close();
        assertThat(await(() -> host.newLink(0)).players()).isOne();
        InputClient dismissed = join(host.joinCode(), 1);
        await(() -> host.newLink(0));
        host.dismiss(1, "Go\nhome.");
        assertThat(await(dismissed::trouble)).isEqualTo("Go home.");
        await(() -> host.newLink(0));
        InputClient last = join(host.joinCode(), 1);
        await(() -> host.newLink(0));

        server.close();

        assertThat(await(last::trouble)).contains("lost");
    }

    @Test
    void wrongCodesMakeAnAddressWaitLongerAndLonger() {
        JoinCode code = new JoinCode();
        byte[] right = JoinCode.bytesOf(code.text);
        long tried = IntStream.range(0, 3600)
                .mapToObj(second -> code.objectionTo(new byte[0], "guesser", TimeUnit.SECONDS.toNanos(second)))
                .filter("The join code is wrong."::equals)
                .count();
        long now = TimeUnit.SECONDS.toNanos(3599);

        assertThat(tried).isBetween(60L, 70L);
        assertThat(code.objectionTo(right, "guesser", now)).contains("Try again in");
        assertThat(code.objectionTo(right, "friend", now)).isNull();
        assertThat(code.text).hasSize(8).isNotEqualTo(new JoinCode().text);
    }
}
