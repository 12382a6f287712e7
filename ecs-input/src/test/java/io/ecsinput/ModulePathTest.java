package io.ecsinput;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles a small game against the library, and runs it in a JVM of its own. */
@Tag("slow")
class ModulePathTest {
    private static final Path LIBRARY = Path.of("target/classes");
    private static final Path GAME = Path.of("src/test/resources/small-game");

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSmallGameRuns(boolean onModulePath, @TempDir Path classes) throws IOException, InterruptedException {
        String path = Stream.concat(
                        Stream.of(LIBRARY.toString(), classes.toString()),
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                                .filter(jar -> jar.matches(
                                        ".*(artemis-odb-2|tomlj|antlr4-runtime|jspecify|checker-qual)[^/\\\\]*\\.jar")))
                .collect(Collectors.joining(File.pathSeparator));
        String option = onModulePath ? "--module-path" : "--class-path";
        List<String> javac = new ArrayList<>(List.of(
                "-proc:none",
                option,
                path,
                "-d",
                classes.toString(),
                GAME.resolve("game/Main.java").toString()));
        List<String> java = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), option, path));
        if (onModulePath) {
            javac.add(GAME.resolve("module-info.java").toString());
        }
        java.addAll(onModulePath ? List.of("--module", "game/game.Main") : List.of("game.Main"));

        StringWriter errors = new StringWriter();
        int status = ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(new PrintWriter(errors), new PrintWriter(errors), javac.toArray(String[]::new));
        assertThat(status).as(errors.toString()).isZero();
        Process game = new ProcessBuilder(java).redirectErrorStream(true).start();
        String output = new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(game.waitFor()).as(output).isZero();
        assertThat(output.lines())
                .endsWith("subscriber: game.fire PRESSED", "plain system: 3", "in a named module: " + onModulePath);
    }

    @Test
    void theModuleExportsTheApiAlone() {
        ModuleDescriptor module =
                ModuleFinder.of(LIBRARY).find("io.ecsinput").orElseThrow().descriptor();

        assertThat(module.exports())
                .extracting(ModuleDescriptor.Exports::source)
                .containsExactlyInAnyOrderElementsOf(module.packages().stream()
                        .filter(name -> !name.contains(".internal"))
                        .toList());
    }
}
