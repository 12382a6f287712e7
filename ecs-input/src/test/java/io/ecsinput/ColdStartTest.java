package io.ecsinput;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ColdStartTest {
    /** Loading a class, or generating one for a lambda or a method handle, is what makes a first use slow. */
    @Test
    void theGamesThreadLoadsNoClassForAFeaturesFirstUse() throws Exception {
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xlog:class+load:stdout:tid",
                        // The second compiler has classes loaded at moments that differ from run to run.
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FirstUses.class.getName(),
                        "play")
                .redirectErrorStream(true)
                .start();
        List<String> output;
        try (BufferedReader reader = jvm.inputReader()) {
            output = reader.readAllLines();
        }
        String gameThread = output.getFirst().substring(0, output.getFirst().indexOf(']') + 1);
        List<String> play = output.stream()
                .dropWhile(line -> !line.startsWith("nothing "))
                .takeWhile(line -> !line.startsWith("reset "))
                .toList();

        assertThat(jvm.waitFor()).isZero();
        assertThat(play).anyMatch(line -> line.startsWith("bot "));
        assertThat(play).noneMatch(line -> line.startsWith(gameThread));
    }
}
