package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.font.BitmapText;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.jme.overlay.InputOverlay;
import io.ecsinput.trace.Trace;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OverlayTest extends InApp {
    private final InputOverlay overlay = new InputOverlay(ecs.world()).explain(JUMP);

    OverlayTest() {
        inputs.add(game().bind(JUMP, Key.SPACE).bind(LOOK, Bindings.wasd()));
        app.getStateManager().attach(overlay);
        frame();
    }

    /** Returns the lines on the screen, with colour tags taken out as BitmapText does. */
    private List<String> screen() {
        app.frame(1);
        return app.getGuiNode().descendantMatches(BitmapText.class).stream()
                .map(text -> text.getText()
                        .replaceAll("\\\\#\\p{XDigit}{3,8}#", "")
                        .replaceAll(" +", " ")
                        .strip())
                .toList();
    }

    @Test
    void showsWhoTookAKey() {
        inputs.push(InputContext.named("dialogue").bind(FIRE, Key.SPACE));
        inputs.subscribe(Key.Q, event -> {}).priority(-5);
        inputs.subscribe(Mouse.LEFT, event -> {}).priority(7);
        ecs.bus().subscribe(String.class, text -> {});
        ecs.bus().publish("hello");

        hardware.press(Key.SPACE).press(Key.D);

        assertThat(screen())
                .containsSubsequence("1 context dialogue", "0 context game")
                .contains("dialogue.fire down", "game.jump up", "game.look +1.00 +0.00")
                .anyMatch(line -> line.startsWith("-5 "))
                .anyMatch(line -> line.startsWith("7 "))
                .anyMatch(line -> line.startsWith("1 String: "))
                .contains("Space: dialogue.fire (priority 1)")
                .anyMatch(line -> line.matches("game.jump: .* taken by dialogue.*"));
    }

    @Test
    void theGamesTextIsNoMarkUp() {
        Trace.of(ecs.world()).showText(true);
        ecs.bus().publish("\\#f00#red\n");

        assertThat(screen()).anyMatch(line -> line.contains("\\#f00#red"));
    }

    @Test
    void aLongListIsCutWithACount() {
        IntStream.range(0, 100).forEach(i -> inputs.add(game()));

        assertThat(screen()).anyMatch(line -> line.matches("and 9\\d more"));
    }

    @Test
    void disablingLeavesNothingButATraceThatTheGameStarted() {
        Trace trace = Trace.of(ecs.world());
        overlay.setEnabled(false);
        assertThat(trace.isOn()).isFalse();
        assertThat(app.getGuiNode().getChildren()).isEmpty();

        trace.start();
        overlay.setEnabled(true);
        frame();
        overlay.setEnabled(false);

        assertThat(trace.isOn()).isTrue();
    }

    @Test
    void outlivesItsWorld() {
        app.getStateManager().detach(ecs);
        screen();
        overlay.setEnabled(false);

        assertThat(screen()).isEmpty();
    }
}
