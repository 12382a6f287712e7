package io.ecsinput.jme.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A virtual display with a window manager. Closing it ends every program that was started on it. */
public final class Desktop implements AutoCloseable {
    private final Deque<Program> programs = new ArrayDeque<>();
    private final Map<String, String> environment = new HashMap<>(Map.of("LC_ALL", "C.UTF-8"));

    /** Starts the display. Where programs are missing it skips the test, or fails it in CI. */
    public void open() throws IOException, InterruptedException {
        require("Xvfb", "xdotool", "xkbcomp", "setxkbmap", "openbox");
        List<String> lines = start(Map.of(), words("Xvfb -displayfd 1 -screen 0 1400x900x24 -nolisten tcp -noreset"))
                .readUntil("\\d+");
        environment.put("DISPLAY", ":" + lines.get(lines.size() - 1));
        start(Map.of(), List.of("openbox", "--sm-disable", "--startup", "echo ready"))
                .readUntil("ready");
    }

    /** Skips the test with a message if any of some programs is missing, or fails it in CI. */
    public static void require(String... needed) {
        List<String> missing =
                Stream.of(needed).filter(program -> !isInstalled(program)).toList();
        String reason = "This test needs these programs on the PATH: " + missing;
        if (!missing.isEmpty()) {
            assertThat(System.getenv("CI")).withFailMessage(reason).isNull();
            // Maven counts skipped tests, but does not say why.
            System.err.println("Skipped. " + reason);
        }
        assumeTrue(missing.isEmpty(), reason);
    }

    /** Sets the keyboard's layout, such as "de". A Wayland compositor takes the one that is set as it starts. */
    public void setLayout(String layout) throws IOException, InterruptedException {
        run(List.of("setxkbmap", layout));
    }

    /**
     * Starts a Wayland compositor in a window of the display, so that xdotool's input reaches its clients. Returns the
     * variables that make a program such a client.
     */
    public Map<String, String> startWayland(Path folder) throws IOException, InterruptedException {
        require("weston");
        Map<String, String> client =
                Map.of("XDG_RUNTIME_DIR", folder.toString(), "WAYLAND_DISPLAY", "test", "XDG_SESSION_TYPE", "wayland");
        // Weston places a window at random. On a screen this small, one of 400 by 300 always covers the middle.
        Program weston = start(
                Map.of("XDG_RUNTIME_DIR", folder.toString()),
                words("weston --no-config --backend=x11-backend.so --use-pixman"
                        + " --socket=test --width=600 --height=450 --idle-time=0"));
        List<String> lines = weston.readUntil(".*window id \\d+");
        xdotool("windowactivate --sync " + lines.get(lines.size() - 1).replaceFirst(".* ", ""));
        return client;
    }

    /** Starts a program on the display. */
    public Program start(Map<String, String> variables, List<String> command) throws IOException {
        Map<String, String> all = new HashMap<>(environment);
        all.putAll(variables);
        Program program = new Program(all, command);
        programs.push(program);
        return program;
    }

    /** Runs xdotool with arguments that spaces separate, and returns what it printed. */
    public String xdotool(String arguments) throws IOException, InterruptedException {
        return run(words("xdotool " + arguments));
    }

    /** Waits for a window whose title contains a word, and returns its id. */
    public String findWindow(String word) throws IOException, InterruptedException {
        List<String> search = words("xdotool search --sync --onlyvisible --name " + word);
        // A search fails if any window closes under it, and GLFW opens and closes hidden ones as it starts.
        for (int retries = 5; retries > 0; retries--) {
            Program program = start(Map.of(), search);
            if (program.exitStatus() == 0) {
                return program.output().strip();
            }
        }
        return run(search);
    }

    /**
     * Puts two symbols on the keys to the right of the digits. xdotool can type any symbol by borrowing a key, but gives
     * it back so soon that a busy program misses it.
     */
    public void addKeys(Path folder, String first, String second) throws IOException, InterruptedException {
        Path keymap = Files.writeString(folder.resolve("keymap.xkb"), """
                xkb_keymap {
                  xkb_keycodes { include "evdev" };
                  xkb_types { include "complete" };
                  xkb_compat { include "complete" };
                  xkb_symbols { include "pc+us" replace key <AE11> { [ %s ] }; replace key <AE12> { [ %s ] }; };
                };
                """.formatted(first, second));
        run(List.of("xkbcomp", keymap.toString(), environment.get("DISPLAY")));
    }

    @Override
    public void close() {
        programs.forEach(Program::close);
    }

    /** Runs a command to its end, expects it to succeed, and returns what it printed. */
    public String run(List<String> command) throws IOException, InterruptedException {
        Program program = start(Map.of(), command);
        assertThat(program.exitStatus()).as("%s: %s", command, program.output()).isZero();
        return program.output().strip();
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }

    private static boolean isInstalled(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> new File(folder, program).canExecute());
    }
}
