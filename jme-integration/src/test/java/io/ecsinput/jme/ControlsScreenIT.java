package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.jme.FakePads.Plugged;
import io.ecsinput.jme.window.Program;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The controls screen in a real window, worked through the real GLFW. */
class ControlsScreenIT extends OnDesktop {
    // The numbers of an Xbox pad's buttons on Linux.
    private static final int A = 0;
    private static final int B = 1;
    private static final int Y = 3;
    private static final int START = 7;

    private Plugged pad;

    @Test
    void aPadTheKeysAndTheMouseEachRebind(@TempDir Path folder) throws Exception {
        FakePads pads = new FakePads(desktop, folder);
        pad = pads.plugIn(FakePads.XBOX);
        Path file = folder.resolve("keys.toml");
        app = desktop.start(
                pads.variables(),
                Program.java(System.getProperty("java.class.path"), ControlsApp.class, file.toString()));
        app.readUntil(".* connected");
        String window = desktop.findWindow("ecs-input");
        desktop.xdotool("windowactivate --sync " + window);
        keys("key F1", "Controls: Space");
        keys("key Return", "Jump: waiting");
        keys("key j", "Controls: J");
        keys("key Escape", "closed");

        tap(START, "Controls: J");
        keys("key Right", "Controls: ");
        pad.hatX(1);
        app.readUntil("Controls: A");
        pad.hatX(0);
        tap(A, "Jump: waiting");
        tap(Y, "Controls: Y");

        keys("mousemove --window " + window + " 300 178 click 1", "Fire: waiting");
        keys("click 3", "Controls: Right Mouse");
        tap(B, "closed");
        tap(Y, "onFoot.jump PRESSED");
        assertThat(file).content().contains("\"J\"", "pad.north", "mouse.right");
        assertThat(app.output()).doesNotContain("Exception");
    }

    private void keys(String input, String line) throws Exception {
        desktop.xdotool(input);
        app.readUntil(line);
    }

    private void tap(int button, String line) throws Exception {
        pad.button(button, true);
        app.readUntil(line);
        pad.button(button, false);
    }
}
