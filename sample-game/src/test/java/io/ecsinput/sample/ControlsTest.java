package io.ecsinput.sample;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.World;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.menu.Cell;
import io.ecsinput.menu.ControlsFile;
import io.ecsinput.menu.ControlsMenu;
import io.ecsinput.menu.Line;
import io.ecsinput.replay.Replay;
import io.ecsinput.sample.play.Vec;
import io.ecsinput.sample.screen.MenuSystem;
import io.ecsinput.sample.screen.Screen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The library's controls screen, as the game has set it up. */
class ControlsTest {
    private HeadlessGame game = new HeadlessGame();

    @TempDir
    Path folder;

    @Test
    void aFreeKeyIsBoundAtOnceAndWorks() {
        open();
        click("Talk", 0);
        game.tap(Key.X);
        leave();

        game.tap(Key.E);
        assertThat(game.screens()).isEmpty();
        game.tap(Key.X);
        assertThat(game.screens()).containsExactly(Screen.DIALOGUE);
    }

    @Test
    void theKeyThatOpensTheMenuCannotBeTakenOrShared() {
        open();
        game.tap(Key.PAGE_UP);
        click("Overlay", 0);
        game.tap(Key.ENTER);

        assertThat(menu().pages().get(1).lines().get(0).cells())
                .extracting(Cell::text)
                .containsExactly("Cancel");
    }

    @Test
    void theSecondPlayersPadIsCapturedAndStaysTheirs() {
        Device pad = game.input.plugIn("Pad");
        game.input.tap(pad, Pad.RIGHT_STICK_PRESS).frame();
        open();
        click("Dash", 2);
        game.input.tap(pad, Pad.LEFT_STICK_PRESS).frame();
        leave();
        Vec first = game.position(0);
        Vec second = game.position(1);
        game.input.tap(pad, Pad.LEFT_STICK_PRESS);
        game.pass(0.5);

        assertThat(game.position(0)).isEqualTo(first);
        assertThat(game.position(1).distanceTo(second)).isGreaterThan(2);
    }

    @Test
    void whatTheSecondPlayerAnswersIsSaved() {
        Path path = folder.resolve("bindings.toml");
        ControlsFile file = new ControlsFile(menu(), path);
        Device pad = game.input.plugIn("Pad");
        game.input.tap(pad, Pad.RIGHT_STICK_PRESS).frame();
        open();
        click("Dash", 2);
        game.input.tap(pad, Pad.LEFT_STICK_PRESS).frame();
        file.update();

        assertThat(path).content().contains("dash", "pad.leftStickPress");
    }

    @Test
    void theSecondPlayerGetsAKeyThatIsSwappedWithTheFirst() {
        game.tap(Key.UP);
        open();
        game.tap(Key.TAB);
        click("Right", 0);
        game.tap(Key.A, Key.ENTER);
        leave();
        Vec first = game.position(0);
        Vec second = game.position(1);
        game.input.press(Key.A, Key.RIGHT);
        game.pass(0.5);

        assertThat(game.position(0).x()).isLessThan(first.x() - 1);
        assertThat(game.position(1).x()).isGreaterThan(second.x() + 1);
    }

    @Test
    void withTheReleasedFileAFirstPlayerOnTheArrowsWalksAlone() {
        new ControlsFile(menu(), Path.of("src/test/resources/bindings-v1.toml"));
        game.input.press(Key.LEFT);
        game.pass(0.5);

        assertThat(game.position(0).x()).isLessThan(-2);
        assertThat(game.trace).noneMatch(line -> line.contains("lobby.join"));
    }

    @Test
    void aReloadAndAChangeReplayWithoutTheFile() throws IOException {
        Path recording = folder.resolve("play.rec");
        game = new HeadlessGame(recording);
        ControlsFile file = new ControlsFile(menu(), folder.resolve("bindings.toml"));
        Files.writeString(folder.resolve("bindings.toml"), "explore.talk = \"X\"\n");
        open();
        game.tap(Key.UP, Key.UP, Key.RIGHT, Key.ENTER);
        file.update();
        // Only the reloaded file makes this a conflict, and Enter its swap.
        click("Stop", 0);
        game.tap(Key.X, Key.ENTER);
        leave();
        game.tap(Key.SPACE);
        assertThat(game.screens()).containsExactly(Screen.DIALOGUE);
        game.input.world().dispose();

        List<String> trace = new ArrayList<>();
        Replay.open(
                        new World(Simulation.systems()
                                .with(new TraceSystem(trace::add))
                                .build()),
                        recording)
                .runToEnd();
        assertThat(trace).isEqualTo(game.trace);
    }

    private ControlsMenu menu() {
        return game.system(MenuSystem.class).controls();
    }

    private void open() {
        game.tap(Key.ESCAPE);
        game.choose("Controls");
    }

    private void click(String row, int cell) {
        menu().pointer()
                .click(
                        menu().pages().get(0).lines().stream()
                                .map(Line::label)
                                .toList()
                                .indexOf(row),
                        cell);
        game.input.frame();
    }

    private void leave() {
        game.tap(Key.ESCAPE, Key.ESCAPE);
        assertThat(game.screens()).isEmpty();
    }
}
