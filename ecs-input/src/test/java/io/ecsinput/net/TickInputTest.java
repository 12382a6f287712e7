package io.ecsinput.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.replay.Recorder;
import io.ecsinput.replay.Replay;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TickInputTest extends Wired {
    @Test
    void randomStickPositionsArriveBitForBit() {
        Device pad = client.plugIn("Pad");
        Random random = new Random(1);
        for (int i = 0; i < 100_000; i++) {
            client.move(pad, Pad.LEFT_STICK, random.nextFloat(-1, 1), random.nextFloat(-1, 1))
                    .frame();
            driver.apply(capture.take(tick));
            server.frame();
            if (remote.state(MOVE).x() != local.state(MOVE).x()
                    || remote.state(MOVE).y() != tick.y(MOVE)) {
                throw new AssertionError("Position " + i + " differs.");
            }
        }
        assertThat(arrived.equals(sent) && sent.size() > 90_000).isTrue();
    }

    @Test
    void heldTimesProgressAndClickPositionsArrive() {
        client.press(Key.B, Key.LEFT_SHIFT).moveMouseTo(300, 200).press(Mouse.LEFT);
        for (int i = 0; i <= 60; i++) {
            tick();
            assertThat(remote.state(BOW).heldSeconds())
                    .isEqualTo(local.state(BOW).heldSeconds());
            assertThat(remote.state(BOW).progress()).isEqualTo(local.state(BOW).progress());
        }
        assertThat(remote.state(BOW).heldSeconds()).isBetween(0.999f, 1.001f);

        client.moveMouseTo(310, 220).release(Key.B, Mouse.LEFT);
        tick();

        assertThat(arrived)
                .isEqualTo(sent)
                .contains("game.fire PRESSED null 0.0 300.0 200.0 300.0 200.0 1 true 0 false");
        assertThat(describe(remote.state(FIRE).details()))
                .isEqualTo(describe(local.state(FIRE).details()));
        assertThat(arrived.get(arrived.size() - 1)).startsWith("game.fire RELEASED null 1.01");
        assertThat(remote.state(BOW).heldSeconds()).isZero();
    }

    @Test
    void aHeldAxisCarriesOnOnceTheServersContextIsOnAgain() {
        client.press(Key.W);
        tick();
        remote.enabled(false);
        tick();
        assertThat(remote.state(MOVE).y()).isZero();

        remote.enabled(true);

        assertThat(tick()).containsExactly("game.move CHANGED 0.0 1.0");
        assertThat(tick()).isEmpty();
    }

    @Test
    void theEventsOfOneTickKeepTheirOrder() {
        client.press(Key.DOWN).press(Key.SPACE);

        assertThat(tick()).containsExactly("game.down PRESSED", "game.jump PRESSED");
    }

    @Test
    void aCancelTravelsWithItsReasonEvenIfAPressFollowsIt() {
        client.press(Key.SPACE);
        tick();

        client.focus(false).focus(true).press(Key.SPACE);

        assertThat(tick()).containsExactly("game.jump CANCELLED FOCUS_LOST", "game.jump PRESSED");
    }

    @Test
    void whatDoesNotFitIntoATickComesInTheNext() {
        for (int i = 0; i < 50; i++) {
            client.tap(Key.SPACE);
        }

        assertThat(tick()).hasSize(32);
        settle();
        assertThat(arrived).isEqualTo(sent).hasSize(100);
    }

    @Test
    void moreMotionThanTicksCanCarryIsMergedSoThatNoPixelIsLostAndNoButtonWaits() {
        float pixels = 0;
        int jumps = 0;
        for (int i = 0; i < 203; i++) {
            for (int frame = 0; i < 200 && frame < 50; frame++) {
                client.moveMouse(1, 0).frame();
            }
            if (i < 200 && i % 10 == 9) {
                client.tap(Key.SPACE);
            }
            client.frame();
            pixels += capture.take(tick).x(LOOK);
            jumps += tick.presses(JUMP);
            driver.apply(tick);
            server.frame();
        }

        assertThat(pixels).isEqualTo(10_000);
        assertThat(jumps).isEqualTo(20);
        assertThat(arrived.stream().filter(line -> line.startsWith("game.look")))
                .last()
                .asString()
                .startsWith("game.look CHANGED 0.0 0.0");
    }

    @Test
    void aPredictionKeepsWhatIsHeldAndRepeatsNoEdgeOrMotion() {
        client.press(Key.SPACE, Key.E).moveMouse(3, 4).frame();
        capture.say("hello");
        capture.take(tick);
        TickInput guess = new TickInput(GAME).set(tick);
        assertThat(guess).isEqualTo(tick).hasSameHashCodeAs(tick);
        assertThat(List.of(tick.presses(JUMP), tick.x(LOOK), tick.message())).containsExactly(1, 3f, "hello");

        guess.predict();

        assertThat(guess).isNotEqualTo(tick);
        assertThat(List.of(
                        guess.isPressed(JUMP), guess.presses(JUMP), guess.value(STEER), guess.x(LOOK), guess.isEmpty()))
                .containsExactly(true, 0, 2f, 0f, true);
        client.frame().frame();
        capture.take(tick);
        assertThat(capture.take(tick)).isEqualTo(guess);
    }

    @Test
    void closingTheDriverEndsAllThatItHeld() {
        client.press(Key.SPACE, Key.W, Key.B).moveMouse(1, 1);
        tick();

        driver.close();

        assertThat(server.frame().actions())
                .containsExactly(
                        "game.jump CANCELLED DEVICE_GONE", "game.move CHANGED 0.0 0.0", "game.look CHANGED 0.0 0.0");
        assertThat(remote.state(BOW).heldSeconds()).isZero();
    }

    @Test
    void inputOfAnotherDefinitionIsRefused() {
        assertThatThrownBy(() -> driver.apply(new TickInput(game(3)))).hasMessageContaining("other processors");
        assertThatThrownBy(() -> new InputCapture(local)).hasMessageContaining("captured already");
    }

    @Test
    void aRecordingHoldsWhatWasApplied(@TempDir Path folder) throws IOException {
        Recorder recorder = Recorder.start(server.world(), folder.resolve("server.rec"));
        client.moveMouse(-0.3f, 200).press(Mouse.LEFT, Key.W, Key.A);
        settle();
        recorder.close();
        TestInput again = TestInput.with();
        again.inputs().add(GAME).withoutDevices();
        List<String> replayed = log(again);

        Replay replay = Replay.open(again.world(), folder.resolve("server.rec"));
        while (!replay.isFinished()) {
            again.world().process();
        }

        assertThat(replayed).isEqualTo(arrived).hasSizeGreaterThan(5);
    }
}
