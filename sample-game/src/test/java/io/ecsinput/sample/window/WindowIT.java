package io.ecsinput.sample.window;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.jme.window.Desktop;
import io.ecsinput.jme.window.Program;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowIT {
    private final Desktop desktop = new Desktop();

    @TempDir
    Path folder;

    @BeforeEach
    void openDesktop() throws Exception {
        desktop.open();
    }

    @AfterEach
    void closeDesktop() {
        desktop.close();
    }

    @Test
    void spaceAndEscapeEachDoOneThingAtATime() throws Exception {
        GameWindow game = start();

        assertThat(game.play("key e space Escape", "dialogue.close CANCELLED"))
                .containsExactly(
                        "explore.talk PRESSED", "explore.talk RELEASED",
                        "dialogue.continue PRESSED", "dialogue.continue RELEASED",
                        "dialogue.close PRESSED", "dialogue.close CANCELLED");
        assertThat(game.play("key t w space e Return", "chat: .*"))
                .containsExactly(
                        "explore.chat PRESSED",
                        "explore.chat CANCELLED",
                        "chat.send PRESSED",
                        "chat.send CANCELLED",
                        "chat: w e");
        assertThat(game.play(game.pointAt(200, 400) + " click 1 key space", "explore.stop RELEASED"))
                .containsExactly(
                        "explore.target PRESSED",
                        "explore.target RELEASED",
                        "explore.stop PRESSED",
                        "explore.stop RELEASED");
        assertThat(game.play("key i Escape Escape space w Escape", "menu.close CANCELLED"))
                .containsExactly(
                        "explore.inventory PRESSED", "explore.inventory RELEASED",
                        "inventory.close PRESSED", "inventory.close CANCELLED",
                        "explore.menu PRESSED", "explore.menu CANCELLED",
                        "menu.close PRESSED", "menu.close CANCELLED");
    }

    @Test
    void theMouseDragsTurnsTheWheelAndClicksAMenuEntry() throws Exception {
        GameWindow game = start();

        assertThat(game.play(game.pointAt(200, 400) + " click 4 click 5", "explore.previousItem RELEASED"))
                .containsExactly(
                        "explore.nextItem PRESSED", "explore.nextItem RELEASED",
                        "explore.previousItem PRESSED", "explore.previousItem RELEASED");

        assertThat(game.play("mousedown 1 " + game.pointAt(300, 400), "explore.lead PRESSED"))
                .containsExactly("explore.target PRESSED", "explore.lead PRESSED");
        game.play(game.pointAt(400, 500), "explore.lead REPEATED");
        game.play("mouseup 1", "explore.lead RELEASED");

        game.play("key Escape", "explore.menu CANCELLED");
        // An answer to a later key shows that the menu has been drawn.
        game.play("key Down", "menu.down RELEASED");
        game.play("key Up", "menu.up RELEASED");
        int quitEntry = 402;
        desktop.xdotool(game.pointAt(640, quitEntry) + " click 1");
        assertThat(game.program.exitStatus()).isZero();
    }

    @Test
    void aSecondPlayerJoinsOnTheKeyboard() throws Exception {
        GameWindow game = start();
        game.play("key Up", "lobby.join CANCELLED");

        assertThat(game.play("keydown period", "guest.light .*")).containsExactly("guest.light PRESSED");
    }

    @Test
    void anyCharacterCanBeTyped() throws Exception {
        desktop.addKeys(folder, "eacute", "U1F600");
        GameWindow game = start();

        assertThat(game.play("key t eacute U1F600 Return", "chat: .*")).endsWith("chat: é😀");
    }

    @Test
    void losingTheFocusCancelsAHeldKey() throws Exception {
        GameWindow game = start();
        game.play("keydown space", "explore.stop PRESSED");

        assertThat(game.play("windowminimize " + game.id, "explore.stop .*")).containsExactly("explore.stop CANCELLED");
    }

    @Test
    void soundReachesTheDevice() throws Exception {
        Path wave = folder.resolve("out.wav");
        Path settings = Files.writeString(folder.resolve("alsoft.conf"), "sample-type=int16\n[wave]\nfile=" + wave);
        GameWindow game = start(Map.of("ALSOFT_DRIVERS", "wave", "ALSOFT_CONF", settings.toString()));

        // The hold lasts long enough for some notes of the theme.
        game.play("keydown f", "explore.light PRESSED");

        ShortBuffer samples = ByteBuffer.wrap(Files.readAllBytes(wave))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        assertThat(IntStream.range(0, samples.limit())
                        .filter(i -> samples.get(i) > 500)
                        .count())
                .as("samples well above silence")
                .isGreaterThan(1000);
    }

    @Test
    void aSwapIsStillInForceAfterARestart() throws Exception {
        GameWindow game = start();
        game.play("key Escape Down Down Return" + " Down".repeat(6) + " Return", ".*ScreenChoose CANCELLED");
        // Stop takes Talk's key, and the first answer to the conflict is to swap.
        game.play("key e Return Escape Escape", "menu.close CANCELLED");
        game.quit();
        assertThat(folder.resolve("lantern-keeper/bindings.toml")).content().contains("stop", "talk");

        assertThat(start().play("key e space", "explore.talk RELEASED"))
                .containsExactly(
                        "explore.stop PRESSED", "explore.stop RELEASED",
                        "explore.talk PRESSED", "explore.talk RELEASED");
    }

    @Test
    void aBadBindingsFileIsReportedAndCanBeMendedWhileTheGameRuns() throws Exception {
        Path file = Files.writeString(folder.resolve("mine.toml"), "explore.stop = \"Spcae\"");
        GameWindow game = start(Map.of(), "--bindings", file);
        assertThat(game.program.output()).contains(file.toString(), "Line 1: ");
        game.play("key space", "explore.stop RELEASED");

        Files.writeString(file, "explore.stop = \"X\"");
        game.play("key Escape Down Down Return Up Up Right Return", ".*ScreenChoose RELEASED");
        game.play("key Escape Escape", "menu.close CANCELLED");
        assertThat(game.play("key space x", "explore.stop RELEASED")).hasSize(2);
    }

    @Test
    void realPlayReplaysAlikeWhateverTheBindingsFileHolds() throws Exception {
        Path recording = folder.resolve("play.rec");
        Path bindings = Files.writeString(folder.resolve("mine.toml"), "explore.chat = \"Y\"");
        GameWindow game = start(Map.of(), "--record", recording, "--bindings", bindings);
        game.play("key F3 y h i Return", "chat: hi");
        game.play("key F3 " + game.pointAt(300, 500) + " click 1 keydown f", "explore.light PRESSED");
        game.play("keyup f key Escape", "explore.menu CANCELLED");
        game.play("key Down", "menu.down RELEASED");
        int controlsEntry = 368;
        game.play(
                game.pointAt(640, controlsEntry) + " click 1 sleep 1 key Up",
                "controlsScreen.controlsScreenUp RELEASED");
        // These keys reach a capture only if the click has opened the controls screen.
        game.play("key Down", "controlsScreen.controlsScreenDown RELEASED");
        int stopsSecondKey = 416;
        game.play(
                game.pointAt(660, stopsSecondKey) + " click 1 sleep 1 key x Up",
                "controlsScreen.controlsScreenUp RELEASED");
        game.play("key Escape Escape x", "explore.stop RELEASED");
        game.quit();
        List<String> played = outcome(game.program.output().lines());
        assertThat(played).last().asString().startsWith("final: ");

        Files.writeString(bindings, "explore.chat = []");
        Object[] replay = {"--trace", "--replay", recording, "--bindings", bindings};
        GameJar jar = new GameJar(folder);
        assertThat(jar.run(0, with("--headless", replay))).isEqualTo(played);
        Program watched = desktop.start(jar.environment(Map.of()), jar.command(replay));
        assertThat(watched.exitStatus()).isZero();
        assertThat(outcome(watched.output().lines())).isEqualTo(played);
        assertThat(bindings).hasContent("explore.chat = []");
    }

    @Test
    void theJarRunsAloneInAnotherFolder() throws Exception {
        Path elsewhere = Files.createDirectory(folder.resolve("my games"));
        Files.copy(new GameJar(folder).jar(), elsewhere.resolve("game.jar"));
        GameJar copy = new GameJar(Path.of("game.jar"), folder);
        List<String> command = new ArrayList<>(List.of("env", "-C", elsewhere.toString()));
        command.addAll(copy.command("--trace"));
        GameWindow game = new GameWindow(desktop, copy.environment(Map.of()), command);

        assertThat(game.play("key e", "explore.talk .*")).containsExactly("explore.talk PRESSED");
    }

    private GameWindow start() throws Exception {
        return start(Map.of());
    }

    private GameWindow start(Map<String, String> variables, Object... options) throws Exception {
        GameJar jar = new GameJar(folder);
        return new GameWindow(desktop, jar.environment(variables), jar.command(with("--trace", options)));
    }

    private static Object[] with(String flag, Object... options) {
        return Stream.concat(Stream.of(flag), Stream.of(options)).toArray();
    }

    /** Keeps the trace and the final state, and drops what the drivers of a window print. */
    private static List<String> outcome(Stream<String> output) {
        return output.filter(line -> line.matches("(\\d+|final:) .*")).toList();
    }
}
