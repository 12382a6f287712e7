package io.ecsinput.rebind;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.ecsinput.action.Bindings;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.Opposites;
import io.ecsinput.action.Processors;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.device.Unbound;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoadTest extends Screen {
    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("bindings.toml"), text);
    }

    private List<Problem> mistakes(Path file) {
        return catchThrowableOfType(BindingsFileException.class, () -> rebinding.load(file))
                .problems();
    }

    @Test
    void version1AlwaysLoads() throws IOException {
        assertThat(rebinding.load(file(fixture()))).isEmpty();

        assertThat(labels(STOP)).containsExactly("X", "Pad South");
        assertThat(labels(INVENTORY)).containsExactly("Ctrl+I");
        assertThat(labels(TALK)).isEmpty();
        assertThat(rebinding.bindings(EXPLORE, MOVE))
                .containsExactly(
                        Bindings.arrows(),
                        Bindings.vector(Pad.LEFT_STICK).deadZone(Processors.radialDeadZone(0.2f, 0.925f)));
        assertThat(rebinding.bindings(EXPLORE, LOOK))
                .containsExactly(
                        Bindings.vector(Mouse.MOTION)
                                .with(Processors.scale(0.5f))
                                .sensitivity(1.5f)
                                .inverted(false, true),
                        Bindings.vector(Pad.RIGHT_STICK)
                                .with(Processors.curve(2))
                                .deadZone(Processors.radialDeadZone(0.1f, 0.8f))
                                .inverted(true, false));
        assertThat(rebinding.bindings(EXPLORE, ZOOM))
                .containsExactly(
                        Bindings.axis(Key.MINUS, Key.EQUALS)
                                .whileHeld(Modifier.CTRL)
                                .inverted(true, false),
                        Bindings.axis(Unbound.BUTTON, Key.PAGE_UP));
        assertThat(rebinding.bindings(EXPLORE, REST))
                .containsExactly(Bindings.button(Key.T).with(Gestures.hold(ofMillis(750))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[explore]\nstop = ['Ctrl+Escape', 'Enter']",
                "Version = 1\n[EXPLORE]\nStop = ['CTRL+escape', { Control = 'ENTER' }]",
                "[explore]\nstop = [' Control + Esc ', 'Return']",
                "\uFEFFversion = 1\r\n[explore]\r\nstop = ['Ctrl+Escape',\r\n 'Enter']\r\n"
            })
    void waysOfTypingGiveOneResult(String text) throws IOException {
        assertThat(rebinding.load(file(text))).isEmpty();
        assertThat(labels(STOP)).containsExactly("Ctrl+Escape", "Enter");
    }

    @Test
    void allMistakesAreReportedTogetherAndTheOtherEntriesApply() throws IOException {
        Path file = file("""
                [explore]
                inventory = "B"
                stop = ["X",
                        "Spcae"]
                talk = "E
                move = { control = "pad.leftStik", deadZone = 2 }
                """);

        List<Problem> mistakes = mistakes(file);
        assertThat(mistakes).map(Problem::line).containsExactly(4, 5, 6, 6);
        assertThat(mistakes.get(0))
                .hasToString(file + ":4: In explore.stop, there is no control \"Spcae\". Did you mean \"Space\"?");
        assertThat(mistakes.get(2).message()).contains("\"pad.leftStick\"");
        assertThat(labels(INVENTORY)).containsExactly("B");
        assertThat(rebinding.isDefault(EXPLORE, STOP)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stop = { control = "K", gesture = "tap 200" } | times in seconds
            stop = { control = "K", gesture = "wave" } | "toggle"
            stop = { keyboard = { control = "K", slot = 0 } } | slot must be
            stop = { keyboard = "K", joystick = [] }   | no setting "joystick"
            move = { up = "W", processors = "curve -1" } | "curve 2"
            stop = "Ctrl+"                             | a name is missing
            stop = "Alt+Alt+K"                         | twice
            stop = "mouse.wheel+K"                     | cannot be held
            stop = true                                | name in quotes
            stop = [["K"]]                             | name in quotes
            stop = { hold = 1 }                        | needs a control
            stop = { control = "K", hold = 0 }         | hold must be
            stop = { control = "K", hold = inf }       | hold must be
            stop = { control = "K", like = 0 }         | like must be
            move = { up = "Shift" }                    | LeftShift or RightShift
            move = { up = "" }                         | Unbound for a direction
            move = { up = "Ctrl+W" }                   | one button
            move = { up = "W", UP = "K" }              | given twice
            move = { up = "W", sensitivity = nan }     | sensitivity must be
            move = { up = "W", invertY = "yes" }       | true or false
            """)
    void aMistakeNamesItsLineAndCause(String entry, String cause) throws IOException {
        assertThat(mistakes(file("[explore]\n" + entry)))
                .singleElement()
                .asString()
                .contains(".toml:2: ", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stop = "pad.leftStick"                     | Use a button
            stop = { control = "K", deadZone = 0.1 }   | no setting "deadZone"
            move = "W"                                 | Use a stick
            zoom = "mouse.motion"                      | an axis or a button
            """)
    void anEntryForAnotherTypeOfActionIsReturnedAndTheRestLoads(String entry, String cause) throws IOException {
        assertThat(rebinding.load(file("[explore]\n" + entry + "\ninventory = 'B'")))
                .singleElement()
                .asString()
                .contains(".toml:2: ", cause, "another type of action");
        assertThat(labels(INVENTORY)).containsExactly("B");
    }

    @Test
    void version2AlwaysLoads() throws IOException {
        assertThat(rebinding.load(Path.of("src/test/resources/bindings/version-2.toml")))
                .isEmpty();

        assertThat(labels(STOP)).containsExactly("I", "Pad East");
        assertThat(labels(INVENTORY)).containsExactly("I");
        assertThat(labels(POTION)).containsExactly("Pad North", "1", "Q");
        assertThat(rebinding.bindings(EXPLORE, TALK))
                .containsExactly(Bindings.button(Key.K).with(Gestures.multiTap(3, ofMillis(250), ofMillis(300))));
        assertThat(rebinding.bindings(EXPLORE, REST))
                .containsExactly(Bindings.button(Key.T).with(Gestures.toggle()));
        assertThat(rebinding.bindings(EXPLORE, MOVE))
                .containsExactly(Bindings.arrows().opposites(Opposites.LAST_WINS));
        assertThat(rebinding.bindings(EXPLORE, LOOK))
                .containsExactly(
                        Bindings.vector(Mouse.MOTION).with(Processors.scale(0.5f), Processors.invertY()),
                        EXPLORE.bindings(LOOK).get(1));
    }

    @Test
    void unknownEntriesAreReportedAndTheRestLoads() throws IOException {
        List<Problem> unknown = rebinding.load(file("[explore]\nfly = 'F'\nstop = 'K'\n[boat]\nrow = 'R'"));

        assertThat(unknown).map(Problem::line).containsExactly(2, 4);
        assertThat(unknown.get(0).message()).contains("\"fly\"");
        assertThat(labels(STOP)).containsExactly("K");
    }

    @Test
    void aFileCannotRemoveALockedBindingOrASequence() throws IOException {
        rebinding.load(file("[explore]\npause = 'K'\ncombo = []"));

        assertThat(labels(PAUSE)).containsExactly("Escape", "K");
        assertThat(explore.bindings(COMBO)).isEqualTo(EXPLORE.bindings(COMBO));
    }

    @Test
    void aNewerVersionIsRefusedWithNoOtherComplaint() throws IOException {
        assertThat(mistakes(file("version = 3\n[explore]\nstop = { future = 1 }")))
                .singleElement()
                .asString()
                .contains("version 3", "Update the game");
    }

    @Test
    void oversizedFilesAndOtherEncodingsAreRefused() throws IOException {
        assertThat(rebinding.load(file("#".repeat(1 << 20)))).isEmpty();
        assertThat(mistakes(file("#".repeat((1 << 20) + 1))))
                .singleElement()
                .asString()
                .contains("1 MiB");
        assertThat(mistakes(Files.writeString(file(""), fixture(), StandardCharsets.UTF_16)))
                .singleElement()
                .asString()
                .contains("UTF-8");
        assertThat(mistakes(file("a b\n".repeat(250_000))))
                .singleElement()
                .asString()
                .contains("50,000 lines");
        assertThatThrownBy(() -> rebinding.load(folder)).hasMessageContaining("not a regular file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[", "{a=", "[{a=", "{a.a="})
    void absurdNestingIsRefused(String opening) throws IOException {
        assertThat(mistakes(file("x = " + opening.repeat(100_000))).get(0).message())
                .containsIgnoringCase("nest");
    }

    @Test
    void linesAreCountedThroughLongRunsOfComments() throws IOException {
        String run = "# note\n\n".repeat(10_000);
        List<Problem> mistakes = mistakes(file(run + "[explore]\nstop = 'Spcae'\n" + run + "stop = 'K'"));

        assertThat(mistakes).map(Problem::line).containsExactly(20_002, 40_003);
        assertThat(mistakes.get(1).message()).contains("line 20002");
    }

    @Test
    void absurdlyDottedKeysAreRefused() throws IOException {
        assertThat(mistakes(file("a.".repeat(100_000) + "a = 1")).get(0).message())
                .containsIgnoringCase("nest");
    }

    @Test
    void reloadingChangesOnlyWhatTheFileChanged() throws IOException {
        rebinding.load(file("[explore]\nstop = 'K'\ninventory = 'B'\npotion = 2"));
        input.press(Key.K, Key.B).frame().actions();
        rebinding.load(file("[explore]\nstop = 'K'\ninventory = 'N'"));

        assertThat(input.frame().actions()).singleElement().asString().contains("inventory", "REBOUND");
        assertThat(labels(POTION)).containsExactly("1", "Q");

        rebinding.load(folder.resolve("missing.toml"));
        assertThat(rebinding.isDefault(EXPLORE, STOP)).isTrue();
    }
}
