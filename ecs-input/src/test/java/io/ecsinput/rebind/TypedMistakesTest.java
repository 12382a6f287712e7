package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.ecsinput.device.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedMistakesTest extends Screen {
    private final Path file;

    TypedMistakesTest(@TempDir Path folder) {
        file = folder.resolve("bindings.toml");
    }

    private List<Problem> mistakes(String text) {
        return catchThrowableOfType(BindingsFileException.class, () -> rebinding.load(Files.writeString(file, text)))
                .problems();
    }

    static Stream<Arguments> mistypedLines() {
        return Stream.of(
                arguments("stop = Space", "needs quotes. Write \"Space\""),
                arguments("stop = [Left Shift, X]", "Write \"Left Shift\""),
                arguments("stop = é", "Write \"é\""),
                arguments("stop = 'é'", "no control \"é\"."),
                arguments("stop = “Space”", "curly quote"),
                arguments("stop = \"Space", "not closed"),
                arguments("stop = [\"X\",\n  \"Y\"", "bracket or a brace is not closed"),
                arguments("stop = \"X\", \"Y\"", "brackets around them"),
                arguments("stop = \"X, Y\"", "its own quotes"),
                arguments("stop = [\"X\" \"Y\"]", "comma is missing"),
                arguments("stop = \"Ctrl\"+\"S\"", "one pair of quotes"),
                arguments("stop = \"\\\"", "Backslash"),
                arguments("stop =", "value is missing"),
                arguments("stop: \"X\"", "equals sign"),
                arguments("stop\u00A0= \"X\"", "no-break space"),
                arguments("stop = 'Spcae'", "Did you mean \"Space\"?"),
                arguments("rest = { control = 'R', hold = 500 }", "0.5 for 500 milliseconds"),
                arguments("move = { control = 'pad.leftStick', deadZone = 0,2 }", "decimal comma"),
                arguments("move = { control = 'pad.leftStick', deadZone = .2 }", "Write 0.2"),
                arguments("look = { control = 'mouse.motion', invertY = True }", "true or false, in small letters"),
                arguments("inventory = 'N'", "only one of the two"),
                arguments("// mine", "Start it with #"),
                arguments("```", "Markdown fence"));
    }

    @ParameterizedTest
    @MethodSource("mistypedLines")
    void aMistypedLineIsExplainedAndStaysWhileTheOthersWork(String line, String advice) throws IOException {
        assertThat(mistakes("[explore]\ninventory = 'B'\n" + line + "\ntalk = 'T'\n"))
                .singleElement()
                .asString()
                .contains(".toml:3: ", advice);
        assertThat(labels(INVENTORY)).containsExactly("B");
        assertThat(labels(TALK)).containsExactly("T");

        bind(slot(POTION, 0), Key.K);

        assertThat(rebinding.save(file)).isEmpty();
        assertThat(file).content().contains("inventory = 'B'\n" + line + "\ntalk = 'T'\n", "potion = ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stop = Space", "stop = 'Spcae'", "stop = ['X',\n'Y'"})
    void aNewChoiceReplacesAMistypedOne(String line) throws IOException {
        mistakes("[explore]\n" + line + "\n");
        bind(slot(STOP, 0), Key.K);
        rebinding.save(file);

        assertThat(rebinding.load(file)).isEmpty();
        assertThat(labels(STOP)).containsExactly("K", "Pad East");
    }

    /** tomlj 2.2.0 throws on both files. The unclosed array spans the header, so it also throws as one statement. */
    @ParameterizedTest
    @ValueSource(strings = {"stop = { k = 1, b =, } # c", "stop = [{ k = 1, b =, } # c"})
    void reportsAndPreservesAStatementThatMakesTheParserThrow(String statement) throws IOException {
        String text = "inventory = 'B'\n" + statement + "\n[car]\n\n";

        assertThat(mistakes("[explore]\n" + text)).map(Problem::line).containsExactly(3);
        assertThat(labels(INVENTORY)).containsExactly("B");

        bind(slot(POTION, 0), Key.K);

        assertThat(rebinding.save(file)).isEmpty();
        assertThat(file).content().contains("inventory = 'B'\n" + statement + "\n", "potion = ", "[car]\n");
        assertThat(mistakes(Files.readString(file))).hasSize(1);
        assertThat(labels(POTION)).contains("K");
    }

    @Test
    void entriesBelowABrokenHeaderDoNotJoinTheTableAbove() {
        assertThat(mistakes("[explore]\ntalk = 'T'\n[boat\nstop = 'K'"))
                .map(Problem::line)
                .containsExactly(3);
        assertThat(labels(TALK)).containsExactly("T");
        assertThat(rebinding.isDefault(EXPLORE, STOP)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"stop = 'K'", "move = { up = 'K' }"})
    void anEntryWithNoTableIsToldWhereItBelongs(String entry) {
        assertThat(mistakes(entry)).singleElement().asString().contains("no table above it", "[explore]");
    }

    @Test
    void loneCarriageReturnsAreNamedAndUnderstood() {
        assertThat(mistakes("version = 1\r[explore]\rtalk = 'T'\r"))
                .singleElement()
                .asString()
                .contains("lone carriage return");
        assertThat(labels(TALK)).containsExactly("T");
    }

    @ParameterizedTest
    @ValueSource(strings = {"banana", "é", "pad.foo", "mouse.qq"})
    void nothingIsSuggestedWhenNothingIsClose(String name) {
        assertThat(mistakes("[explore]\nstop = '" + name + "'").get(0).message())
                .endsWith("\"" + name + "\".");
    }

    @ParameterizedTest
    @CsvSource({
        "Left Click, Left Mouse",
        "Mouse4, Mouse Back",
        "Scroll Up, Wheel Up",
        "KEY_W, W",
        "KeyW, W",
        "KEY_SPACE, Space",
        "Digit1, 1",
        "pad.cross, Pad South",
        "pad.circle, Pad East"
    })
    void namesFromOtherProgramsAreUnderstood(String name, String label) throws IOException {
        rebinding.load(Files.writeString(file, "[explore]\nstop = '" + name + "'"));

        assertThat(labels(STOP)).containsExactly(label);
    }
}
