package io.ecsinput.net;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.testing.SimulatedNetwork;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The machines that stay must agree on a player who leaves, though each has had other packets from them. */
class LeavingTest {
    /** What happens to a packet before it is sent. One with nothing remaining is lost. */
    private interface Fault {
        void strike(int from, int to, ByteBuffer packet);
    }

    private final Random random = new Random(8);
    private final List<Machine> machines = new ArrayList<>();
    private SimulatedNetwork network = new SimulatedNetwork(1, 0);
    private Fault fault = (from, to, packet) -> {};

    private void start(int players, int window, int seed) {
        network = new SimulatedNetwork(players, seed)
                .loss(0.2)
                .doubling(0.1)
                .delay(Duration.ofMillis(30), Duration.ofMillis(90));
        fault = (from, to, packet) -> {};
        machines.clear();
        IntStream.range(0, players).forEach(player -> machines.add(new Machine(faulty(network.link(player)), window)));
        run(60);
    }

    private Link faulty(Link link) {
        return new Link() {
            @Override
            public int players() {
                return link.players();
            }

            @Override
            public int localPlayer() {
                return link.localPlayer();
            }

            @Override
            public void send(int player, ByteBuffer packet) {
                fault.strike(link.localPlayer(), player, packet);
                if (packet.hasRemaining()) {
                    link.send(player, packet);
                }
            }

            @Override
            public int receive(ByteBuffer into) {
                return link.receive(into);
            }
        };
    }

    private void run(int frames) {
        for (int i = 0; i < frames; i++) {
            for (Machine machine : machines) {
                machine.playAtRandom(random);
                machine.input.moveMouse(1, 0);
                machine.frame();
            }
            network.advance(Wired.TICK);
        }
    }

    private void lose(int sender, int receiver) {
        fault = (from, to, packet) -> packet.limit(from == sender && to == receiver ? 0 : packet.limit());
    }

    private void allAgreeThatTheseLeft(Integer... players) {
        Machine first = machines.get(0);
        int before = machines.stream().mapToInt(it -> it.checksums.size()).max().orElseThrow();
        run(900);
        for (Machine machine : machines) {
            assertThat(machine.news)
                    .isEqualTo(first.news)
                    .map(news -> ((PlayerLeft) news).player())
                    .containsExactlyInAnyOrder(players);
            assertThat(machine.checksums.subList(0, before + 60)).isEqualTo(first.checksums.subList(0, before + 60));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 8})
    void thePlayersLastTicksReachedOnlySomeMachines(int window) {
        start(4, window, 1);
        lose(3, 1);
        run(20);

        machines.remove(3);

        allAgreeThatTheseLeft(3);
    }

    @Test
    void aSecondPlayerLeavesWhileTheOthersAgreeOnTheFirst() {
        for (int frames = 165; frames < 200; frames += 3) {
            start(4, 8, frames);
            fault = (from, to, packet) -> packet.limit(from == 3 && to != 2 ? 0 : packet.limit());
            run(10);
            machines.remove(3);
            run(frames);

            machines.remove(2);

            allAgreeThatTheseLeft(2, 3);
        }
    }

    @Test
    void onlyOneMachineGetsABadPacket() {
        start(3, 8, 2);
        fault = (from, to, packet) -> packet.limit(from == 2 && to == 1 ? 3 : packet.limit());
        run(400);

        machines.remove(2);

        allAgreeThatTheseLeft(2);
        assertThat(machines.get(0).news).containsExactly(new PlayerLeft(2, "The packet is cut short."));
    }

    @Test
    void ofTwoWhoCannotReachEachOtherTheLowerNumberStays() {
        start(3, 8, 3);
        lose(0, 1);
        run(700);

        Machine left = machines.remove(1);

        assertThat(left.news).hasSize(2);
        allAgreeThatTheseLeft(1);
    }

    @Test
    void damagedNoticesCostAtMostTheirSenderAndNeverThrow() {
        for (int seed = 0; seed < 20; seed++) {
            start(3, 8, seed);
            machines.forEach(machine -> machine.rollback.setTimeout(Duration.ofMillis(500)));
            lose(2, 0);
            run(10);
            machines.remove(2);
            fault = (from, to, packet) -> {
                if (from == 1 && Departures.isNotice(packet) && random.nextBoolean()) {
                    packet.put(random.nextInt(1, packet.limit()), (byte) random.nextInt());
                    packet.limit(random.nextInt(4) == 0 ? random.nextInt(packet.limit()) : packet.limit());
                }
            };
            run(60);
            machines.remove(1);
            run(120);

            assertThat(machines.get(0).news)
                    .filteredOn(PlayerLeft.class::isInstance)
                    .hasSize(2);
        }
    }

    @Test
    void aPlayerStartsAgain() {
        start(3, 8, 4);
        lose(2, 0);
        run(10);
        fault = (from, to, packet) -> {};
        machines.set(2, new Machine(network.link(2), 8));
        run(30);

        machines.remove(2);

        allAgreeThatTheseLeft(2);
        assertThat(machines.get(0).news).containsExactly(new PlayerLeft(2, "The player's game has started again."));
    }
}
