package io.ecsinput.menu;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.rebind.Rebinding;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ControlsFileTest extends InMenu {
    @TempDir
    Path folder;

    @Test
    void mistakesAreReportedInWordsAndSurviveASave() throws IOException {
        Path path = Files.writeString(folder.resolve("keys.toml"), "[walking]\nfire = \"Spcae\"\n");
        ControlsFile file = new ControlsFile(menu, path);
        assertThat(file.report().get(0)).contains("could not be used", "keys.toml");
        assertThat(file.report().get(1)).startsWith("Line 2: ").contains("Spcae");

        tap(Key.F1, Key.ENTER, Key.J);
        file.update();
        assertThat(path).content().contains("Spcae", "\"J\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{ control = 'F1', gesture = 'toggle' }",
                "{ control = 'F1', gesture = 'drag' }",
                "{ control = 'F1', gesture = 'tap 0.001s' }",
                "{ keyboard = { control = 'F1', gesture = 'multiTap 50' } }",
                "{ keyboard = { control = 'F1', hold = 99 } }",
                "{ keyboard = ['F1', { control = 'O', gesture = 'toggle' }] }"
            })
    void noGestureInAFileSpoilsTheWayInOrOut(String entry) throws IOException {
        ControlsFile file =
                new ControlsFile(menu, Files.writeString(folder.resolve("keys.toml"), "[walking]\noptions = " + entry));

        for (int round = 0; round < 2; round++) {
            tap(Key.O, Key.ESCAPE);
            input.frame().frame();
            assertThat(menu.isOpen()).isFalse();
            input.press(Key.F1).frame();
            assertThat(menu.isOpen()).isTrue();
            input.release(Key.F1).frame();
            tap(Key.ESCAPE);
            input.frame().frame();
            assertThat(menu.isOpen()).isFalse();
        }
        assertThat(file.report()).last().asString().contains("Line 2", "walking.options", "locked");
    }

    @Test
    void aFailedSaveIsReportedAndTheChangeStaysInForce() throws IOException {
        ControlsFile file = new ControlsFile(menu, folder.resolve("blocked/keys.toml"));
        Files.createFile(folder.resolve("blocked"));
        tap(Key.F1, Key.ENTER, Key.J);
        file.update();

        assertThat(file.report().get(0)).contains("could not all be saved");
        assertThat(cells("Jump")).startsWith("J");
    }

    @Test
    void eachPlayerHasBindingsAndAFileOfTheirOwn() throws IOException {
        Files.writeString(folder.resolve("keys-player2.toml"), "walking.fire = \"pad.west\"\n");
        ControlsFile file = new ControlsFile(menu, folder.resolve("keys.toml"));
        Device pad = input.plugIn("Pad");
        inputs.player(1).assign(pad);
        file.update();
        tap(pad, Pad.START);
        assertThat(cells("Fire")).contains("Pad West");

        click("Jump", 2);
        tap(pad, Pad.NORTH);
        file.update();
        press("Player 2");

        assertThat(cells("Jump")).contains("Pad South");
        assertThat(folder.resolve("keys-player2.toml")).content().contains("pad.north");
        assertThat(folder.resolve("keys.toml")).doesNotExist();
    }

    @Test
    void whatWasLoadedBeforeTheSharingBeganIsSharedToo() throws IOException {
        new ControlsFile(menu, Files.writeString(folder.resolve("keys.toml"), "walking.reviveAlly = \"R\"\n"));

        menu.shareAmong(2);

        assertThat(Rebinding.of(input.world(), 1).isDefault(WALKING, REVIVE)).isFalse();
    }

    @Test
    void aPlayerBeyondThoseWhoShareCannotOverwriteTheirBindings() throws IOException {
        Path path = Files.writeString(folder.resolve("keys.toml"), "walking.reviveAlly = \"R\"\n");
        ControlsFile file = new ControlsFile(menu.shareAmong(2), path);
        Device pad = input.plugIn("Pad");
        inputs.player(2).assign(pad);
        tap(Key.F1);
        click("Jump", 2);
        tap(pad, Pad.NORTH);
        tap(Key.ESCAPE, Key.ESCAPE);
        file.update();
        assertThat(rebinding.prompt(WALKING, REVIVE)).isEqualTo("R");

        tap(pad, Pad.START);
        click("Jump", 2);
        tap(pad, Pad.NORTH);
        file.update();
        assertThat(path).content().contains("\"R\"").doesNotContain("pad.north");
        assertThat(folder.resolve("keys-player3.toml")).content().contains("pad.north");
        assertThat(rebinding.isDefault(WALKING, JUMP)).isTrue();
    }

    @Test
    void theChosenFamilyIsKeptAndTheControlsStayNeutral() throws IOException {
        Path path = Files.writeString(folder.resolve("keys.toml"), "[walking]\njump = \"pad.north\"\n# The end.\n");
        ControlsFile file = new ControlsFile(menu, path);
        tap(Key.F1);
        press("Symbols: automatic");
        file.update();
        press("Symbols: neutral");
        file.update();

        TestInput next = TestInput.with();
        assertThat(new ControlsFile(new ControlsMenu(next.world(), WALKING), path).report())
                .isEmpty();
        assertThat(Rebinding.of(next.world()).label(Pad.NORTH)).isEqualTo("Y");
        assertThat(path).content().contains("padFamily = \"xbox\"", "pad.north");

        press("Reset all");
        press("Reset all");
        file.update();
        assertThat(path).content().doesNotContain("padFamily");
    }
}
