package io.ecsinput.jme;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A German keyboard, on X11 and on Wayland. Numbers are X11's key codes, which name a position. */
class RealKeyboardIT extends OnDesktop {
    private static final String CIRCUMFLEX = "49";
    private static final String ACUTE = "21";
    private static final String ALT_GR = "108";
    private static final String KEYPAD_8 = "80";
    private static final String NUM_LOCK = "77";

    @ParameterizedTest
    @ValueSource(strings = {"X11", "Wayland"})
    void deadKeysAltGrAndTheKeypadMeanOneThingEach(String platform, @TempDir Path folder) throws Exception {
        boolean x11 = platform.equals("X11");
        desktop.setLayout("de");
        assertThat(start(x11 ? Map.of() : desktop.startWayland(folder))).endsWith("ready on " + platform);
        if (x11) {
            activate();
        }

        assertThat(play("key F2")).containsExactly(x11 ? "labels z ^" : "labels z null");
        assertThat(play("keydown " + ALT_GR + " key q Return keyup " + ALT_GR)).isEmpty();
        assertThat(play("key alt+q")).containsExactly("game.alt PRESSED", "game.alt RELEASED");

        assertThat(typedInConsole("key e x i t")).isEqualTo("exit");
        assertThat(typedInConsole("sleep 0.2 key m a p")).isEqualTo("map");
        assertThat(typedInConsole("key shift+a 11")).isEqualTo("A2");
        assertThat(typedInConsole("key space e " + ACUTE + " e")).isEqualTo(" eé");
        assertThat(typedInConsole("key e keydown " + ALT_GR + " key q keyup " + ALT_GR))
                .isEqualTo("e@");
        if (x11) {
            assertThat(typedInConsole("sleep 0.5 key shift+16 e")).isEqualTo("/e");
        }

        play("key " + CIRCUMFLEX + " e");
        assertThat(play("key " + KEYPAD_8)).containsExactly("console.history PRESSED", "console.history RELEASED");
        assertThat(play("key " + NUM_LOCK + " " + KEYPAD_8)).containsExactly("typed 8");
        assertThat(app.output()).doesNotContain("SEVERE");
    }

    /** Opens the console with its dead key, plays some input, and closes the console again. */
    private String typedInConsole(String input) throws Exception {
        return play("key " + CIRCUMFLEX + " " + input + " key " + CIRCUMFLEX).stream()
                .map(line -> line.replaceFirst("^typed ", ""))
                .collect(joining());
    }
}
