package io.ecsinput.sample.window;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.jme.window.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Starts the game's jar, kept away from the real settings folder.
 *
 * @param jar the jar
 * @param home the folder that stands in for the user's
 */
record GameJar(Path jar, Path home) {
    GameJar(Path home) {
        this(Path.of(System.getProperty("game.jar")), home);
    }

    List<String> command(Object... options) {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        return Stream.concat(Stream.of(java, "-Duser.home=" + home, "-jar", jar), Stream.of(options))
                .map(Object::toString)
                .toList();
    }

    /** Returns the environment, with no sound device unless the given variables name one. */
    Map<String, String> environment(Map<String, String> variables) {
        Map<String, String> all = new HashMap<>(
                Map.of("XDG_CONFIG_HOME", home.toString(), "APPDATA", home.toString(), "ALSOFT_DRIVERS", "none"));
        all.putAll(variables);
        return all;
    }

    /** Runs it with no display, checks its exit status, and returns its lines. */
    List<String> run(int status, Object... options) throws IOException, InterruptedException {
        try (Program game = new Program(environment(Map.of()), command(options))) {
            assertThat(game.exitStatus()).as(game.output()).isEqualTo(status);
            // Java warns of the use of Unsafe.
            return game.output()
                    .lines()
                    .filter(line -> !line.matches("WARNING: .*(Unsafe|maintainers).*"))
                    .toList();
        }
    }
}
