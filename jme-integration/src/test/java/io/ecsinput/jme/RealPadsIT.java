package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.jme.FakePads.Plugged;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pads as the real GLFW and jME report them. */
class RealPadsIT extends OnDesktop {
    @Test
    void padsAreReadPluggedAndTornOut(@TempDir Path folder) throws Exception {
        FakePads pads = new FakePads(desktop, folder);
        Plugged xbox = pads.plugIn(FakePads.XBOX);
        assertThat(start(pads.variables())).containsExactly("connected", "ready on X11");
        activate();

        xbox.axis(1, -1);
        assertThat(saidUntil("game.move.*")).containsExactly("game.move CHANGED 0.0 1.0");
        xbox.axis(1, 0);
        saidUntil("game.move.*");
        xbox.hatX(-1);
        assertThat(saidUntil("game.map.*")).containsExactly("game.map PRESSED");
        xbox.hatX(0);
        saidUntil("game.map.*");

        Plugged snes = pads.plugIn(FakePads.SNES);
        saidUntil("connected");
        snes.button(2, true);
        assertThat(saidUntil("game.jump.*")).as("a pad with no triggers").containsExactly("game.jump PRESSED");

        xbox.axis(5, 1);
        assertThat(saidUntil("game.fire.*")).containsExactly("game.fire PRESSED");
        xbox.tearOut();
        assertThat(saidUntil("game.fire.*"))
                .as("the first of two pads is torn out")
                .containsExactlyInAnyOrder("game.fire CANCELLED DEVICE_GONE", "disconnected");
        snes.button(2, false);
        assertThat(saidUntil("game.jump.*")).endsWith("game.jump RELEASED");

        Plugged wheel = pads.plugIn(FakePads.WHEEL);
        saidUntil("connected");
        wheel.axis(1, 1);
        assertThat(saidUntil("game.gas.*")).containsExactly("game.gas PRESSED");
        wheel.axis(1, -1);
        saidUntil("game.gas RELEASED");
        assertThat(play("sleep 0")).as("a pedal that is back at rest").isEmpty();

        snes.button(2, true);
        saidUntil("game.jump PRESSED");
        snes.unplug();
        assertThat(saidUntil("game.jump.*")).endsWith("game.jump CANCELLED DEVICE_GONE");
        assertThat(app.output()).doesNotContain("Exception");
    }
}
