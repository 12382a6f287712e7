package io.ecsinput.sample.window;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.jme.window.Desktop;
import io.ecsinput.jme.window.Program;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The game's jar, running with {@code --trace} and ready for input. */
final class GameWindow {
    final Program program;
    final String id;
    private final Desktop desktop;

    GameWindow(Desktop desktop, Map<String, String> environment, List<String> command)
            throws IOException, InterruptedException {
        this.desktop = desktop;
        program = desktop.start(environment, command);
        id = desktop.findWindow("ecs-input");
        desktop.xdotool("windowactivate --sync " + id);

        // Input is lost until the game listens. Turn the wheel until it shows, then read past the rest to a key.
        long deadline = System.nanoTime() + Program.PATIENCE.toNanos();
        while (!program.output().contains("explore.previousItem") && System.nanoTime() < deadline) {
            desktop.xdotool(pointAt(200, 400) + " click --delay 200 5");
        }
        play("key Tab", "explore.nextItem RELEASED");
    }

    /** Chooses Quit from the pause menu, and waits for the game to end. */
    void quit() throws IOException, InterruptedException {
        desktop.xdotool("key Escape Up Return");
        assertThat(program.exitStatus()).as(program.output()).isZero();
    }

    /** Runs xdotool, waits for a line of the trace, and returns the new lines without their pass numbers. */
    List<String> play(String xdotool, String lastLine) throws IOException, InterruptedException {
        desktop.xdotool(xdotool);
        return program.readUntil("\\d+ " + lastLine).stream()
                .filter(line -> line.matches("\\d+ .*"))
                .map(line -> line.substring(line.indexOf(' ') + 1))
                .toList();
    }

    /** Returns xdotool's command to point at a pixel, which counts from the window's top left. */
    String pointAt(int x, int y) {
        return "mousemove --window " + id + " " + x + " " + y;
    }
}
