package io.ecsinput.sample.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.LINUX;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.io.TempDir;

class CommandLineIT {
    /**
     * The released recording, which is never regenerated. If a change to the rules costs it its win, it must still play
     * to its end. Then add the new win beside it, which RulesTest records as {@code target/win.rec}.
     */
    private static final Path WIN = Path.of("src/test/resources/win.rec");

    @TempDir
    Path folder;

    @Test
    void helpListsTheOptions() throws Exception {
        assertThat(text(0, "--help")).contains("--trace", "--record FILE", "--help");
    }

    @Test
    void aBadCommandLineIsRefusedInOneLine() throws Exception {
        assertThat(line(2, "--trcae")).contains("\"--trcae\"", "--help");
        assertThat(line(2, "--headless")).startsWith("--headless needs --replay FILE.");
        assertThat(line(2, "--record", "--trace")).startsWith("--record needs a file.");
        assertThat(line(2, "--host", "70000")).startsWith("\"70000\" is no port");
        assertThat(line(2, "--join", "localhost:5110")).contains("--code CODE");
        assertThat(line(2, "--trace", "--trace")).startsWith("--trace is given twice.");
        assertThat(line(2, "--record", "a", "--replay", "b")).startsWith("--record and --replay cannot");
    }

    @Test
    @EnabledOnOs(value = LINUX, disabledReason = "Other systems always have a display.")
    void withNoDisplayItSaysSoInOneLine() throws Exception {
        assertThat(line(1, "--trace")).isEqualTo("There is no display to open the game's window on.");
    }

    @Test
    void subscribersAreListedWithNoDisplay() throws Exception {
        assertThat(text(0, "--show-subscribers"))
                .containsSubsequence("HealthChanged", "HealthDisplaySystem", "PlaySound", "AudioSystem");
    }

    @Test
    void theBindingsOfAVersion1FileArePrinted() throws Exception {
        assertThat(run(0, "--print-bindings", "--bindings", "src/test/resources/bindings-v1.toml"))
                .allMatch(line -> line.matches("\\w+\\.\\w+ = .+"))
                .contains(
                        "explore.move = Up/Left/Down/Right, Left Stick",
                        "explore.stop = X, Pad South",
                        "explore.inventory = Ctrl+I",
                        "explore.talk = (none)",
                        "explore.chat = T");
    }

    @Test
    void everyMistakeInABindingsFileIsPrinted() throws Exception {
        Path file = Files.writeString(folder.resolve("bad.toml"), "[explore]\nstop = \"Spcae\"\ntalk = true\n");

        assertThat(run(1, "--print-bindings", "--bindings", file))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith(file + ":2:").contains("Space"),
                        line -> assertThat(line).startsWith(file + ":3:"));
    }

    @Test
    void theRecordedPlayThroughWinsTheGame() throws Exception {
        assertThat(run(0, "--headless", "--replay", WIN))
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("version 1 recording"),
                        result -> assertThat(result).contains("pass=5652 won=true night=3 lanterns=8", "[ENDING]"));
    }

    @Test
    void aCutOffRecordingReplaysUpToTheCutAndSaysSo() throws Exception {
        Path cut = Files.write(folder.resolve("cut.rec"), Arrays.copyOf(Files.readAllBytes(WIN), 20_000));

        assertThat(text(0, "--headless", "--replay", cut)).contains("was cut off", "won=false night=1");
    }

    @Test
    void aBadRecordingIsRefusedInOneLine() throws Exception {
        Path text = Files.writeString(folder.resolve("text.rec"), "This is no recording.");
        for (Path bad : List.of(text, folder, folder.resolve("missing.rec"))) {
            assertThat(line(1, "--headless", "--replay", bad)).contains(bad.toString());
        }
    }

    private String line(int status, Object... options) throws Exception {
        List<String> lines = run(status, options);
        assertThat(lines).hasSize(1);
        return lines.get(0);
    }

    private String text(int status, Object... options) throws Exception {
        return String.join("\n", run(status, options));
    }

    private List<String> run(int status, Object... options) throws Exception {
        return new GameJar(folder).run(status, options);
    }
}
