package io.ecsinput.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.testing.TestInput;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TickStreamTest extends Wired {
    private byte[] packetOf(TickStream stream) {
        stream.write(packet.clear(), TICK);
        return Arrays.copyOf(packet.array(), packet.position());
    }

    /** Returns a client's first packet, with one tick of some numbers. */
    private ByteBuffer forged(long... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(1000);
        Arrays.stream(numbers).forEach(number -> TickCodec.putNumber(bytes, number));
        ByteBuffer whole = ByteBuffer.allocate(2000).put(packetOf(atClient));
        TickCodec.putNumber(whole, bytes.position());
        return whole.put(bytes.flip()).flip();
    }

    private static long bitsOf(float value) {
        return Integer.toUnsignedLong(Integer.MAX_VALUE - Integer.rotateLeft(Float.floatToIntBits(value), 1)) << 1 | 1;
    }

    @Test
    void everyJumpAndEveryPixelArrivesOnceAndInOrderThroughABadNetwork() {
        makeNetworkBad();
        float pixels = 0;
        int jumps = 0;
        for (int i = 0; i < 1100; i++) {
            if (i < 1000 && i % 10 == 0) {
                client.tap(Key.SPACE).moveMouse(20, 0);
            }
            tick();
            pixels += remote.state(LOOK).deltaX();
            jumps += remote.state(JUMP).presses();
        }

        assertThat(List.of(jumps, pixels)).containsExactly(100, 2000f);
        assertThat(arrived).isEqualTo(sent);
    }

    @ParameterizedTest
    @CsvSource({"idle, 1200", "keys, 1800", "mouse, 3000", "stick, 2900"})
    void sixteenActionsNeedFewBytes(String play, int mostPerSecond) {
        network.loss(0.2).delay(Duration.ofMillis(49), Duration.ofMillis(49));
        Random random = new Random(2);
        Device pad = client.plugIn("Pad");
        List<Key> keys = List.of(Key.W, Key.A, Key.SPACE, Key.DIGIT_1, Key.E);
        long bytes = 0;
        for (int i = 0; i < 3600; i++) {
            if (!play.equals("idle") && i % 6 == 0) {
                Key key = keys.get(random.nextInt(keys.size()));
                if (client.devices().isDown(Device.KEYBOARD, key)) {
                    client.release(key);
                } else {
                    client.press(key);
                }
            }
            if (play.equals("mouse")) {
                client.moveMouse(random.nextInt(-9, 10), random.nextInt(-9, 10));
            } else if (play.equals("stick")) {
                client.move(pad, Pad.LEFT_STICK, random.nextFloat(-1, 1), random.nextFloat(-1, 1));
            }
            client.frame();
            atClient.send(capture.take(tick));
            long before = network.bytesSent();
            exchange(atClient, network.link(0));
            bytes += network.bytesSent() - before;
            exchange(atServer, network.link(1));
            network.advance(TICK);
            while (atServer.receive(tick)) {
                driver.apply(tick);
            }
            server.frame();
        }

        System.out.println("Bytes a second, " + play + ": " + bytes / 60);
        assertThat(bytes / 60).isLessThan(mostPerSecond);
    }

    @Test
    void aClientThatRestartsIsHeardAtOnceAndItsOldKeysAreCancelled() {
        client.press(Key.SPACE);
        atClient.send(capture.take(tick));
        byte[] oldGreeting = packetOf(atClient);
        settle();
        byte[] oldPacket = packetOf(atClient);
        TestInput restarted = TestInput.with();
        InputCapture anew = new InputCapture(restarted.inputs().add(GAME));
        atClient = new TickStream(GAME);
        restarted.press(Key.DOWN).frame();

        atClient.send(anew.take(tick));

        assertThat(serve()).containsExactly("game.jump CANCELLED DEVICE_GONE", "game.down PRESSED");
        atServer.read(ByteBuffer.wrap(oldGreeting));
        atServer.read(ByteBuffer.wrap(oldPacket));
        restarted.release(Key.DOWN).frame();
        atClient.send(anew.take(tick));
        assertThat(serve()).containsExactly("game.down RELEASED");
    }

    @Test
    void aSilentPeerIsCancelledAndItsAxesCarryOnWhenItIsBack() {
        client.press(Key.SPACE, Key.W);
        tick();
        network.loss(1);
        for (int i = 0; i < 190; i++) {
            tick();
        }
        assertThat(atServer.isSilent()).isTrue();
        assertThat(remote.state(JUMP).isPressed()).isFalse();
        assertThat(remote.state(MOVE).y()).isZero();

        network.loss(0);

        assertThat(tick()).containsExactly("game.move CHANGED 0.0 1.0");
    }

    @Test
    void aLateGreetingDoesNotReplaceASilentPeer() {
        byte[] oldGreeting = packetOf(atClient);
        atClient = new TickStream(GAME);
        tick();
        settle();
        network.loss(1);
        for (int i = 0; i < 190; i++) {
            tick();
        }

        atServer.read(ByteBuffer.wrap(oldGreeting));
        network.loss(0);
        client.press(Key.SPACE);
        tick();
        settle();

        assertThat(remote.state(JUMP).isPressed()).isTrue();
    }

    @Test
    void forgedValuesAreCutToWhatTheDefinitionCouldGive() {
        atServer.read(forged(
                16,
                0b10,
                bitsOf(1e9f),
                20,
                0b1100,
                bitsOf(-1e9f),
                bitsOf(5),
                24,
                0b1000,
                bitsOf(1e9f),
                24,
                0b10,
                bitsOf(Float.NaN)));

        serve();

        assertThat(remote.state(STEER).value()).isEqualTo(2);
        assertThat(List.of(remote.state(MOVE).x(), remote.state(MOVE).y())).containsExactly(0f, -1f);
        assertThat(remote.state(LOOK).x()).isBetween(10_000f, 10_001f);
    }

    @Test
    void aFloodOfPacketsKeepsOnlySoManyTicks() {
        for (int i = 0; i < 100_000; i++) {
            if (atClient.canSend()) {
                atClient.send(tick);
            }
            atServer.read(ByteBuffer.wrap(packetOf(atClient)));
            atClient.read(ByteBuffer.wrap(packetOf(atServer)));
        }

        assertThat(atServer.waiting()).isEqualTo(256);
        assertThatThrownBy(() -> atClient.send(tick)).hasMessageContaining("canSend");
    }

    @Test
    void aBadPacketIsRefusedWithTheCause() {
        byte[] newer = packetOf(atClient);
        newer[0] = (byte) (newer[0] + 2);

        assertThatThrownBy(() -> atServer.read(ByteBuffer.wrap(newer))).hasMessageContaining("version 2");
        assertThatThrownBy(() -> atServer.read(ByteBuffer.wrap(packetOf(new TickStream(game(3))))))
                .hasMessageContaining("another definition");
        assertThatThrownBy(() -> atServer.read(forged(0, 1))).hasMessageContaining("cut short");
        assertThatThrownBy(() -> atServer.read(forged(99))).hasMessageContaining("action that the context lacks");
        assertThatThrownBy(() -> atServer.read(forged(new long[66]))).hasMessageContaining("too many events");
        assertThatThrownBy(() -> atServer.read(ByteBuffer.allocate(5000))).hasMessageContaining("too many bytes");
        assertThat(atServer.waiting()).isZero();
    }

    @Test
    void damagedPacketsGiveAResultOrAClearErrorAndNeverAnImpossibleValue() {
        Random random = new Random(6);
        for (int i = 0; i < 4; i++) {
            client.tap(Key.SPACE)
                    .press(Key.W, Key.A, Key.B, Mouse.LEFT)
                    .moveMouse(0.3f, i)
                    .frame();
            capture.say("tick " + i);
            atClient.send(capture.take(tick));
        }
        byte[] good = packetOf(atClient);
        int refused = 0;
        for (int i = 0; i < 3000; i++) {
            byte[] bytes = Arrays.copyOf(good, random.nextInt(8) == 0 ? 1 + random.nextInt(400) : good.length);
            for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            }
            TickStream stream = new TickStream(GAME);
            try {
                stream.read(ByteBuffer.wrap(bytes));
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageStartingWith("The packet ");
                refused++;
            }
            while (stream.receive(tick)) {
                driver.apply(tick);
                server.frame();
                assertThat(Math.hypot(remote.state(MOVE).x(), remote.state(MOVE).y()))
                        .isLessThan(1.002);
                assertThat(Math.abs(remote.state(LOOK).y())).isLessThan(10_001);
            }
        }
        driver.close();
        server.frame();

        assertThat(refused).isBetween(300, 2700);
        assertThat(remote.state(FIRE).isPressed()).isFalse();
        assertThat(remote.state(MOVE).y()).isZero();
    }
}
