package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.jme.window.Desktop;
import io.ecsinput.jme.window.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Gives {@link WindowApp} real input. Each test plays several situations, because a window takes seconds to open. */
class WindowIT {
    private static final String BUTTON = at(50, 25);
    private static final String FIELD = at(150, 25);
    private static final String LABEL = at(250, 25);
    private static final String WORLD = at(200, 200);

    @AutoClose
    private final Desktop desktop = new Desktop();

    private Program app;
    private String window;

    @BeforeEach
    void openDesktop() throws Exception {
        desktop.open();
    }

    @ParameterizedTest
    @ValueSource(strings = {"lemurFirst", "lemurLast"})
    void lemurAndTheWorldShareTheInput(String setUp) throws Exception {
        start(setUp);

        assertThat(play(WORLD + "mousedown 1 " + BUTTON + "mouseup 1"))
                .as("a drag from the world to a button")
                .containsExactly("game.fire PRESSED", "game.fire RELEASED");
        assertThat(play(LABEL + "click 1 click 4")).as("on a plain label").isEmpty();
        assertThat(play(LABEL + "mousedown 1 " + WORLD + "mouseup 1"))
                .as("a drag off a label")
                .isEmpty();
        assertThat(play("click 4")).containsExactly("game.zoom PRESSED", "game.zoom RELEASED");

        assertThat(playUntil(BUTTON + "click 1", "clicked")).containsExactly("clicked");
        assertThat(play(LABEL + "key space Left"))
                .as("Space and an arrow after a click")
                .containsExactly("game.jump PRESSED", "game.jump RELEASED", "game.walk PRESSED", "game.walk RELEASED");
        playUntil("key F9", "did F9");
        assertThat(play("keydown space")).as("Space on a focused button").isEmpty();
        assertThat(play("keyup space")).containsExactly("clicked");
        playUntil("key F2", "did F2");
        assertThat(play("key space")).as("under a grab").endsWith("game.jump PRESSED", "game.jump RELEASED");
        playUntil("key F3", "did F3");
        playUntil("key F8", "did F8");

        play("keydown Left");
        assertThat(play(FIELD + "click 1")).containsExactly("game.walk CANCELLED BLOCKED", "field \"\"");
        assertThat(play("keyup Left key w x BackSpace Left space")).containsExactly("field \" w\"");

        play(WORLD + "click 1");
        playUntil("key F1", "did F1");
        play(FIELD + "click 1");
        assertThat(play("key Return")).startsWith("chat.send PRESSED", "chat.send RELEASED");

        play(WORLD + "click 4");
        assertThat(play("key x")).as("with the field hidden").containsExactly("typed 78");
    }

    @Test
    void niftyAndTheWorldShareTheInput() throws Exception {
        start("nifty");

        assertThat(play(FIELD + "click 1")).containsExactly("field \"\"");
        assertThat(play("key w space x BackSpace")).containsExactly("field \"w \"");
        assertThat(play(BUTTON + "click 1")).containsExactly("clicked");
        assertThat(play("key space")).containsExactly("game.jump PRESSED", "game.jump RELEASED");
        assertThat(play(LABEL + "click 1 click 4")).isEmpty();

        play(FIELD + "click 1");
        assertThat(play(WORLD + "click 1")).containsExactly("game.fire PRESSED", "game.fire RELEASED");
        assertThat(play("key w")).containsExactly("game.walk PRESSED", "game.walk RELEASED");
    }

    @Test
    void aMenuStopsTheFlyCamera() throws Exception {
        start("flying");
        play("keydown s");
        assertThat(play("sleep 0")).containsExactly("flying");

        playUntil("key m", "did M");

        assertThat(play("sleep 0")).isEmpty();
    }

    @Test
    void losingTheFocusCancelsWhatIsHeld() throws Exception {
        start("plain");
        // Keys only: a window that is being restored is not yet under the pointer, so the wheel would reach the
        // desktop.
        for (String behaviour : List.of("F6", "F5")) {
            playUntil("key " + behaviour, "did " + behaviour);
            playUntil("keydown w", "game.walk PRESSED");
            desktop.xdotool("windowminimize --sync " + window);
            List<String> lines = new ArrayList<>(said(app.readUntil("window in the background")));
            desktop.xdotool("keyup w");
            activate();
            lines.addAll(said(app.readUntil("window in the foreground")));

            lines.addAll(playUntil("key w", "game.walk RELEASED"));
            assertThat(lines)
                    .as(behaviour)
                    .containsExactly("game.walk CANCELLED FOCUS_LOST", "game.walk PRESSED", "game.walk RELEASED");
        }
    }

    @Test
    void aRestartEndsWhatIsHeldAndKeepsTheCursorGrabbed() throws Exception {
        start("plain");
        playUntil("key F2", "did F2");
        play("keydown w");

        assertThat(playUntil("keydown F4", "game.walk CANCELLED .*")).contains("did F4");
        findWindow();
        // Long enough for the system to repeat the key, of which nothing may be printed.
        desktop.xdotool("sleep 1 keyup F4 keyup w");

        assertThat(play("key w"))
                .containsSubsequence("game.walk PRESSED", "game.walk RELEASED")
                .doesNotContain("did F4");
        assertThat(travel("mousemove_relative 150 0")
                        + travel("mousemove_relative 150 0")
                        + travel("mousemove_relative 150 0"))
                .as("motion beyond the window's width")
                .isEqualTo(450);
    }

    @Test
    void theCursorIsGrabbedAndFreedWithNoJump() throws Exception {
        start("plain");
        playUntil("key F2", "did F2");
        assertThat(travel("mousemove_relative 100 0")).isEqualTo(100);

        playUntil("key F3", "did F3");
        assertThat(travel("mousemove_relative 1 0") + travel("mousemove_relative 5 0"))
                .isBetween(5f, 6f);

        playUntil("key F2", "did F2");
        assertThat(travel("mousemove_relative 100 0")).isEqualTo(100);
        playUntil("key F3", "did F3");
        playUntil("key F2", "did F2");
        assertThat(travel("mousemove_relative 1 0") + travel("mousemove_relative 5 0"))
                .isBetween(5f, 6f);
    }

    @Test
    void charactersBeyondSixteenBitsArriveWhole(@TempDir Path folder) throws Exception {
        desktop.addKeys(folder, "U1F600", "eacute");
        start("plain");
        playUntil("key F1", "did F1");

        assertThat(play("key U1F600 eacute")).containsExactly("typed 1f600", "typed e9");
    }

    private void start(String setUp) throws IOException, InterruptedException {
        app = desktop.start(Map.of(), Program.java(System.getProperty("java.class.path"), WindowApp.class, setUp));
        app.readUntil("> ready");
        findWindow();
        play(WORLD.strip());
    }

    private void findWindow() throws IOException, InterruptedException {
        window = desktop.findWindow("WindowApp");
        activate();
    }

    private void activate() throws IOException, InterruptedException {
        desktop.xdotool("windowactivate --sync " + window);
    }

    /** Returns all that some input causes. A turn of the wheel towards the player marks its end. */
    private List<String> play(String input) throws IOException, InterruptedException {
        List<String> lines = playUntil(input + " click 5", "mark");
        return lines.subList(0, lines.size() - 1);
    }

    private List<String> playUntil(String input, String lastLine) throws IOException, InterruptedException {
        desktop.xdotool(input.replace("WINDOW", window));
        return said(app.readUntil("> " + lastLine));
    }

    private static List<String> said(List<String> output) {
        return output.stream()
                .filter(line -> line.startsWith("> "))
                .map(line -> line.substring(2))
                .toList();
    }

    /** Returns how far to the right the world saw the mouse go. */
    private float travel(String input) throws IOException, InterruptedException {
        return (float) play(input).stream()
                .filter(line -> line.startsWith("view.look CHANGED"))
                .mapToDouble(line -> Double.parseDouble(line.split(" ", -1)[2]))
                .sum();
    }

    private static String at(int x, int y) {
        return "mousemove --window WINDOW " + x + " " + y + " ";
    }
}
