package io.ecsinput.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.jme.window.Desktop;
import io.ecsinput.jme.window.Program;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Gives the manual's libGDX adapter real input, in a window of libGDX's own back end. */
class GdxIT {
    @AutoClose
    private final Desktop desktop = new Desktop();

    private Program game;

    @Test
    void keysMouseTextAndFocusArrive() throws Exception {
        desktop.open();
        game = desktop.start(Map.of(), Program.java(System.getProperty("java.class.path"), GdxGame.class));
        game.readUntil("ready");
        String window = desktop.findWindow("GdxGame");
        desktop.xdotool("windowactivate --sync " + window + " mousemove --window " + window + " 200 200");
        play("click 3", "game.fire RELEASED");

        assertThat(play("mousemove_relative -- 10 -20", "game.look CHANGED 10.*"))
                .last()
                .asString()
                .matches("game.look CHANGED 10\\.0\\D+20\\.0");
        play("click 4", "game.zoom RELEASED");
        assertThat(play("keydown w", "polled walk")).contains("game.walk PRESSED");

        // libGDX runs no frames while its window is minimised, so the cancel is printed once the window is back.
        List<String> lines = new ArrayList<>(
                play("windowminimize --sync " + window + " keyup w windowactivate --sync " + window, "focused"));
        lines.addAll(play("key w", "game.walk PRESSED"));
        assertThat(lines).containsSubsequence("game.walk CANCELLED FOCUS_LOST", "game.walk PRESSED");

        assertThat(play("keydown t sleep 1 keyup t key h i", "typed i"))
                .as("the key that opens the chat types nothing, even as it repeats")
                .filteredOn(line -> line.startsWith("typed"))
                .containsExactly("typed h", "typed i");
    }

    private List<String> play(String input, String lastLine) throws IOException, InterruptedException {
        desktop.xdotool(input);
        return game.readUntil("> " + lastLine).stream()
                .filter(line -> line.startsWith("> "))
                .map(line -> line.substring(2))
                .toList();
    }
}
