package io.ecsinput.sample;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.rebind.Rebinding;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.controls.WindowMessage;
import io.ecsinput.sample.play.Vec;
import io.ecsinput.sample.screen.Dialogue;
import io.ecsinput.sample.screen.MenuSystem;
import io.ecsinput.sample.screen.Screen;
import io.ecsinput.testing.TestInput;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScreensTest {
    private final HeadlessGame game = new HeadlessGame();
    private final TestInput input = game.input;

    @Test
    void spaceStopsTheWalk() {
        game.click(new Vec(100, 300));
        game.pass(0.5);
        game.tap(Key.SPACE);
        Vec stopped = game.position(0);
        game.pass(1);

        assertThat(stopped.x()).isLessThan(-2);
        assertThat(game.position(0)).isEqualTo(stopped);
    }

    @Test
    void theDialogueGoesThroughItsLinesAndEnds() {
        game.tap(Key.E);
        List<String> lines = new ArrayList<>();
        while (game.screens().contains(Screen.DIALOGUE) && lines.size() < 10) {
            lines.add(game.system(Dialogue.class).line());
            game.tap(Key.SPACE);
        }

        assertThat(lines).hasSize(4).doesNotHaveDuplicates();
    }

    @Test
    void walkingAwayEndsTheDialogueButNotTheInventory() {
        game.tap(Key.E, Key.I);
        input.press(Key.A);
        game.pass(1);
        game.tap(Key.E);

        assertThat(game.screens()).containsExactly(Screen.INVENTORY);
    }

    @Test
    void escapeClosesTheNewestScreenFirst() {
        game.tap(Key.I, Key.E, Key.ESCAPE);
        assertThat(game.screens()).containsExactly(Screen.INVENTORY);

        game.tap(Key.ESCAPE, Key.ESCAPE);
        assertThat(game.screens()).containsExactly(Screen.MENU);
    }

    @Test
    void backspaceErasesAWholeCharacterAndBlankLinesAreNotSent() {
        game.tap(Key.T);
        input.type(" ")
                .tap(Key.ENTER)
                .tap(Key.T)
                .type("a b😀")
                .tap(Key.BACKSPACE)
                .tap(Key.ENTER)
                .frame();

        assertThat(game.trace).filteredOn(line -> line.contains("chat: ")).containsExactly("3 chat: a b");
    }

    @Test
    void theMenuPausesTheCreatures() {
        int shade = game.lureShade(5);
        game.tap(Key.ESCAPE);
        Vec paused = game.courtyard.positionOf(shade);
        game.pass(5);
        assertThat(game.courtyard.positionOf(shade)).isEqualTo(paused);

        game.tap(Key.ENTER);
        assertThat(game.courtyard.positionOf(shade)).isNotEqualTo(paused);
    }

    @Test
    void aPadWorksTheMenu() {
        Device pad = input.plugIn("Pad");
        input.press(pad, Pad.START)
                .press(pad, Pad.DPAD_UP)
                .press(pad, Pad.SOUTH)
                .frame();

        assertThat(input.published()).contains(new MenuSystem.Quit());
    }

    @Test
    void aClickOnAnEntryCountsOnlyWhileTheMenuIsOpen() {
        game.tap(Key.ESCAPE, Key.ESCAPE);
        game.send(WindowMessage.CHOOSE_ENTRY, 3);
        assertThat(input.published()).doesNotContain(new MenuSystem.Quit());

        game.tap(Key.ESCAPE);
        game.send(WindowMessage.CHOOSE_ENTRY, 3);
        assertThat(input.published()).contains(new MenuSystem.Quit());
    }

    @Test
    void promptsFollowTheDeviceThatWasUsedLast() {
        Rebinding rebinding = Rebinding.of(input.world());
        assertThat(rebinding.prompt(Controls.EXPLORE, Controls.HEAL)).isEqualTo("Ctrl+Q");

        input.press(input.plugIn("Pad"), Pad.WEST).frame();
        assertThat(rebinding.prompt(Controls.EXPLORE, Controls.HEAL)).isEqualTo("Left Trigger+Pad North");
    }
}
