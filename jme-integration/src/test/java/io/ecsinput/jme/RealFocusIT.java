package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.jme.window.Desktop;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A grabbed cursor on a desktop that has another window. */
class RealFocusIT extends OnDesktop {
    private static final String STEP = "mousemove_relative 7 0";
    private static final String LOOKED = "game.look CHANGED 7.0 0.0";

    @Test
    void theDesktopMakesNoInput() throws Exception {
        Desktop.require("xev");
        desktop.start(Map.of(), List.of("xev", "-name", "Other", "-geometry", "100x100+0+0"));
        desktop.findWindow("Other");
        start(Map.of());
        String window = activate();
        assertThat(play("key F3")).contains("raw 1");
        assertThat(play(STEP)).startsWith(LOOKED);

        assertThat(play("key Alt_R+q")).as("a plain right Alt").contains("game.alt PRESSED");

        leaveAndComeBack(window);

        desktop.xdotool("windowsize " + window + " 400 500");
        app.readUntil("height 500");
        assertThat(play(STEP + " sleep 0.1 " + STEP))
                .as("a resize")
                .contains(LOOKED)
                .allMatch(line -> line.matches("game.look CHANGED (0|7|14).0 0.0"));

        desktop.xdotool("key F6");
        app.readUntil("INFO: LWJGL .*|INFO: OpenGL Renderer .*");
        activate();
        assertThat(play("key F3")).as("after a restart").contains("raw 1");
        desktop.xdotool("key F7");
        saidUntil("enabled again");
        assertThat(play("key space F3")).as("after the state was off").contains("game.jump PRESSED", "raw 1");
        play("key F5");
        assertThat(play("sleep 0.1 key F3")).contains("raw 0");
        leaveAndComeBack(activate());
        leaveAndComeBack(activate());
    }

    private void leaveAndComeBack(String window) throws Exception {
        play("mousemove_relative 300 0 sleep 0.1");
        desktop.xdotool("keydown alt key Tab sleep 0.3 keyup alt");
        List<String> lines = new ArrayList<>(app.readUntil("background"));
        desktop.xdotool(
                "mousemove 0 0 sleep 0.2 mousemove --window " + window + " 20 20 sleep 0.2 " + STEP + " click 1");
        lines.addAll(app.readUntil("foreground"));
        assertThat(lines).as("Alt+Tab, and a crossing pointer").noneMatch(line -> line.matches("> .*[1-9].*|.*map.*"));
        assertThat(play("sleep 0.3")).as("the click that brings the focus back").isEmpty();
        assertThat(play("click 1")).containsExactly("game.fire PRESSED", "game.fire RELEASED");
        assertThat(play(STEP)).startsWith(LOOKED);
    }

    @Test
    void theCursorIsConfinedAndItsPlaceIsKnown() throws Exception {
        start(Map.of());
        String window = activate();
        assertThat(cursorAfter("mousemove_relative 900 0")).startsWith("cursor GRABBED");

        play("key F8");
        assertThat(cursorAfter("sleep 0")).as("back where the grab began").isEqualTo("cursor GAME 200.0 150.0");
        assertThat(cursorAfter("mousemove_relative 500 0")).isEqualTo("cursor GAME 399.0 150.0");

        play("key F9");
        assertThat(cursorAfter("mousemove_relative 50 0")).startsWith("cursor OUTSIDE");
        assertThat(cursorAfter("mousemove --window " + window + " 10 20")).isEqualTo("cursor GAME 10.0 280.0");
    }

    /** The marks give the game a frame to act on what came before. */
    private String cursorAfter(String input) throws Exception {
        play("sleep 0");
        play(input);
        desktop.xdotool("key F10");
        List<String> lines = saidUntil("cursor .*");
        return lines.get(lines.size() - 1);
    }

    @Test
    void theMouseWorksOnWayland(@TempDir Path folder) throws Exception {
        start(desktop.startWayland(folder));
        String screen = desktop.xdotool("getactivewindow");
        // Weston learns where the pointer is only as it enters.
        play("mousemove 0 0 mousemove --window " + screen + " 300 225 sleep 0.3 click 1");

        assertThat(play("key F3")).contains("raw 1");
        assertThat(play("click 1")).containsSubsequence("game.fire PRESSED", "game.fire RELEASED");
        assertThat(play(STEP + " sleep 0.1")).startsWith(LOOKED);
    }
}
