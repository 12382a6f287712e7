package io.ecsinput.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.World;
import io.ecsinput.action.ActionDriver;
import io.ecsinput.action.Binding;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private final Path file;

    ReplayTest(@TempDir Path folder) {
        file = folder.resolve("play.rec");
    }

    @Test
    void aReplayGivesTheSameEventsOnTheSamePasses() throws IOException {
        List<String> recorded = Playthrough.record(file);

        assertThat(Playthrough.replay(file)).isEqualTo(recorded);
        assertThat(String.join("\n", recorded))
                .contains("game.light PRESSED", "chat text é", "message menu 2", "game.move CHANGED 0.7", "focus lost");
    }

    @Test
    void liveInputIsIgnoredUntilTheEndAndOwnBindingsReturn() throws IOException {
        List<String> recorded = Playthrough.record(file);
        Playthrough live = new Playthrough();
        List<Binding> own = List.of(Bindings.button(Key.K));
        live.input.inputs().player(0).rebind(Playthrough.GAME, Playthrough.JUMP, own);
        live.input.plugIn("Wheel");
        ActionDriver button = live.game.driver();

        Replay replay = Replay.open(live.world, file);
        while (!replay.isFinished()) {
            button.press(Playthrough.JUMP);
            live.input.devices().message("live");
            live.input.frameRate(7).tap(Key.SPACE).press(Key.K).moveMouse(9, 9).frame();
        }
        assertThat(live.log).isEqualTo(recorded);
        assertThat(replay.isCutOff()).isFalse();

        live.input.actions();
        live.input.deviceEvents();
        assertThat(live.input.press(Key.K).frame().actions()).containsExactly("game.jump PRESSED");
        assertThat(live.input.deviceEvents()).contains("pad 0 (Wheel) connected");
    }

    @Test
    void ownBindingsReturnToAContextThatWasBuiltAnewDuringTheReplay() throws IOException {
        Supplier<InputContext> boat = () -> InputContext.named("boat").bind(Playthrough.JUMP, Key.B);
        Consumer<Playthrough> script = game -> {
            for (int i = 0; i < 2; i++) {
                game.input.inputs().declare(boat.get());
                game.input.frame();
            }
        };
        record(script);

        Playthrough game = new Playthrough();
        List<Binding> own = List.of(Bindings.button(Key.K));
        game.input.inputs().player(0).rebind(boat.get(), Playthrough.JUMP, own);
        Replay.open(game.world, file);
        script.accept(game);

        assertThat(game.input.inputs().player(0).bindings(boat.get(), Playthrough.JUMP))
                .isEqualTo(own);
    }

    @Test
    void aRecordingThatIsCutAnywhereReplaysUpToTheCutAndSaysSo() throws IOException {
        List<String> recorded = Playthrough.record(file);
        byte[] whole = Files.readAllBytes(file);
        Logger logger = Logger.getLogger("io.ecsinput.replay");
        List<String> logged = new ArrayList<>();
        logger.setFilter(entry -> !logged.add(entry.getMessage()));
        try {
            long passes = 0;
            for (int length = Format.HEADER_BYTES; length < whole.length; length += 23) {
                Files.write(file, Arrays.copyOf(whole, length));
                Playthrough game = new Playthrough();
                Replay replay = Replay.open(game.world, file);
                replay.runToEnd();

                assertThat(replay.isCutOff()).isTrue();
                assertThat(replay.passes()).isGreaterThanOrEqualTo(passes);
                assertThat(game.log).isEqualTo(recorded.subList(0, game.log.size()));
                passes = replay.passes();
                assertThat(logged).last().asString().contains("cut off after " + passes + " passes");
            }
            assertThat(passes).isGreaterThan(15);
        } finally {
            logger.setFilter(null);
        }
    }

    @Test
    void zerosFromAPowerCutAreACutWhereverTheyBegin() throws IOException {
        List<String> recorded = Playthrough.record(file);
        byte[] whole = Files.readAllBytes(file);
        for (int written = whole.length - 60; written < whole.length; written++) {
            Files.write(file, Arrays.copyOf(Arrays.copyOf(whole, written), whole.length));
            Playthrough game = new Playthrough();
            Replay replay = Replay.open(game.world, file);
            replay.runToEnd();

            assertThat(replay.isCutOff()).isTrue();
            assertThat(game.log).isNotEmpty().isEqualTo(recorded.subList(0, game.log.size()));
        }
    }

    @Test
    void aCrashKeepsTheInputThatCausedItAndItsKeysAreCancelledAfterwards() throws IOException {
        Playthrough crashing = new Playthrough();
        Recorder recorder = Recorder.start(crashing.world, file);
        crashing.step.next(() -> Integer.parseInt("x"));
        assertThatThrownBy(crashing.input.press(Key.SPACE)::frame).isInstanceOf(NumberFormatException.class);
        Path afterPowerCut =
                Files.write(file.resolveSibling("copy.rec"), Arrays.copyOf(Files.readAllBytes(file), 9000));
        recorder.close();

        Playthrough game = new Playthrough();
        Replay.open(game.world, afterPowerCut).runToEnd();

        assertThat(game.input.frame().actions()).containsExactly("game.jump PRESSED", "game.jump CANCELLED RESET");
    }

    @Test
    @Tag("slow")
    void everyDamagedByteIsRefusedWithThePlaceAndTheWorldIsUntouched() throws IOException {
        Playthrough.record(file);
        byte[] whole = Files.readAllBytes(file);
        Playthrough game = new Playthrough();
        game.input.press(Key.SPACE).frame().actions();

        for (int at = Format.HEADER_BYTES; at < whole.length; at += 3) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x10;
            Files.write(file, damaged);

            assertThatThrownBy(() -> Replay.open(game.world, file))
                    .isInstanceOf(RecordingException.class)
                    .hasMessageMatching(".*play.rec is damaged at byte \\d+: a chunk's (length|checksum) is wrong.");
        }
        assertThat(game.input.release(Key.SPACE).frame().actions()).containsExactly("game.jump RELEASED");
    }

    @Test
    @Tag("slow")
    void nonsenseWithTheRightChecksumsGivesAResultOrAClearError() throws IOException {
        Playthrough.record(file);
        ByteBuffer whole = ByteBuffer.wrap(Files.readAllBytes(file)).position(Format.HEADER_BYTES);
        ByteArrayOutputStream records = new ByteArrayOutputStream();
        while (whole.hasRemaining()) {
            int size = whole.getInt();
            records.write(whole.array(), whole.position() + 8, size);
            whole.position(whole.position() + 8 + size);
        }
        Random random = new Random(9);
        int refused = 0;
        for (int i = 0; i < 600; i++) {
            byte[] bytes = records.toByteArray();
            bytes[random.nextInt(bytes.length)] = (byte) (random.nextBoolean() ? random.nextInt(16) : random.nextInt());
            try (ChunkWriter chunks = new ChunkWriter(Files.newOutputStream(file))) {
                chunks.records.write(bytes);
                chunks.flush();
            }
            Playthrough game = new Playthrough();
            try (Replay replay = Replay.open(game.world, file)) {
                replay.runToEnd();
            } catch (RecordingException | IllegalStateException e) {
                assertThat(e).hasMessageContaining("play.rec");
                refused++;
            }
            game.input.frame();
            assertThat(game.game.state(Playthrough.JUMP).isPressed()).isFalse();
        }
        assertThat(refused).isBetween(1, 599);
    }

    @Test
    void otherFilesAndNewerFormatsAreRefusedAndNeverOverwritten() throws IOException {
        World world = new Playthrough().world;
        Files.writeString(file, "a saved game");
        assertThatThrownBy(() -> Replay.open(world, file)).hasMessageContaining("is not a recording");
        assertThatThrownBy(() -> Recorder.start(world, file)).hasMessageContaining("Record to another file");
        assertThat(file).hasContent("a saved game");

        Files.writeString(file, Format.MAGIC + "\0\4");
        assertThatThrownBy(() -> Replay.open(world, file)).hasMessageContaining("format version 4");
    }

    @Test
    void aSecretContextsTypingIsLeftOutAndItsBindingsStillReplay() throws IOException {
        Playthrough login = new Playthrough(InputContext.named("chat").secret());
        Recorder.start(login.world, file);
        login.input
                .type("tq7é")
                .press(Key.Z)
                .repeat(Key.Z)
                .frame()
                .press(Key.LEFT_CTRL, Key.S)
                .release(Key.Z)
                .frame();
        List<String> actions = login.input.actions();
        login.world.dispose();

        Playthrough game = new Playthrough();
        Replay replay = Replay.open(game.world, file);
        replay.runToEnd();

        assertThat(login.input.typed()).isEqualTo("q7é");
        assertThat(game.input.deviceEvents())
                .containsExactly("T PRESSED", "T RELEASED", "LeftCtrl PRESSED", "S PRESSED");
        assertThat(game.input.actions()).isEqualTo(actions).contains("chat.send PRESSED");
        assertThat(replay.isCutOff()).isFalse();
    }

    @Test
    void aRecordingThatStartsInMidPlayCancelsButtonActions() throws IOException {
        Playthrough live = new Playthrough();
        Device pad = live.input.plugIn("Gamepad");
        live.input.press(Key.SPACE).frame().actions();

        Recorder recorder = Recorder.start(live.world, file);
        assertThatThrownBy(() -> Recorder.start(live.world, file)).hasMessageContaining("already");
        live.input.release(Key.SPACE).press(pad, Pad.SOUTH).frame();
        recorder.close();

        assertThat(live.input.actions()).containsExactly("game.jump CANCELLED RESET", "game.jump PRESSED");
        assertThat(Playthrough.replay(file))
                .filteredOn(line -> line.contains("game."))
                .singleElement()
                .asString()
                .endsWith("game.jump PRESSED");
    }

    @Test
    void aDriverThatIsUsedInAndBetweenPassesAndIsResetReplaysTheSame() throws IOException {
        Consumer<Playthrough> script = game -> {
            ActionDriver driver = game.game.driver();
            game.step.next(() -> driver.press(Playthrough.JUMP));
            game.input.frame().frame();
            driver.release(Playthrough.JUMP);
            game.input.frame();
            driver.press(Playthrough.JUMP);
            game.input.bus().reset();
            game.input.frame();
        };
        record(script);

        Playthrough game = new Playthrough();
        Replay.open(game.world, file);
        script.accept(game);

        assertThat(game.input.actions()).containsExactly("game.jump PRESSED", "game.jump RELEASED");
    }

    @Test
    void movementsThatAnOmittedKeyKeptApartStayApart() throws IOException {
        Playthrough live = new Playthrough(InputContext.named("chat").secret());
        Recorder.start(live.world, file);
        live.input
                .type("t")
                .moveMouse(1, 0)
                .type("q")
                .moveMouse(2, 0)
                .frame()
                .world()
                .dispose();

        Playthrough game = new Playthrough();
        Replay.open(game.world, file).runToEnd();

        assertThat(game.input.actions())
                .isEqualTo(live.input.actions())
                .endsWith("game.look CHANGED 1.0 0.0", "game.look CHANGED 2.0 0.0");
    }

    @Test
    void aFullDiskStopsTheRecordingAndNotTheGame() throws IOException {
        Playthrough live = new Playthrough();
        Recorder recorder = Recorder.start(live.world, new OutputStream() {
            private int room = 100;

            @Override
            public void write(int value) throws IOException {
                if (room-- <= 0) {
                    throw new IOException("No space left");
                }
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                for (int i = 0; i < length; i++) {
                    write(0);
                }
            }
        });

        assertThat(live.input.tap(Key.SPACE).frame().frame().actions()).hasSize(2);
        assertThatThrownBy(recorder::close).hasMessageContainingAll("stopped early", "No space left");
    }

    @Test
    void aNameThatIsTooLongToEncodeStopsTheRecordingAndKeepsEarlierPasses() throws IOException {
        Playthrough live = new Playthrough();
        Recorder recorder = Recorder.start(live.world, file);
        live.input.tap(Key.SPACE).frame().actions();
        live.input.inputs().declare(InputContext.named("n".repeat(70_000)));

        assertThat(live.input.tap(Key.SPACE).frame().actions()).hasSize(2);
        assertThatThrownBy(recorder::close).hasMessageContainingAll("stopped early", "too long");
        try (Replay replay = Replay.open(new Playthrough().world, file)) {
            assertThat(replay.passes()).isEqualTo(1);
            assertThat(replay.isCutOff()).isTrue();
        }
    }

    private void record(Consumer<Playthrough> script) throws IOException {
        Playthrough live = new Playthrough();
        Recorder.start(live.world, file);
        script.accept(live);
        live.world.dispose();
    }
}
