package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LockedBindingTest {
    private static final ButtonAction MENU = Action.button("menu");
    private static final ButtonAction CLOSE = Action.button("close");
    private static final InputContext SYSTEM = InputContext.named("system")
            .bind(
                    MENU,
                    Bindings.button(Key.ESCAPE).locked(true),
                    Bindings.chord(Key.TAB, Key.M).locked(true));
    private static final InputContext GAME = Run.g().bind(Run.JUMP, Key.SPACE).bind(Run.LOOK, Bindings.wasd());

    private final Run run = new Run(GAME, true);
    private final ActiveContext system = run.input.inputs().add(SYSTEM);
    private Path file;

    @BeforeEach
    void resolveFile(@TempDir Path directory) {
        file = directory.resolve("bindings.toml");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jump = 'Escape'",
                "jump = { keyboard = 'Escape', sharesWith = ['system.menu'] }",
                "jump = { control = 'J+Escape', gesture = 'together' }",
                "jump = 'Tab'",
                "jump = 'M'",
                "look = { up = 'Escape', down = 'S' }"
            })
    void aFileCannotHideALockedBindingAndIsReported(String entry) throws IOException {
        assertThat(run.rebinding.load(Files.writeString(file, "[g]\n" + entry)))
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("system.menu", "locked");
        run.input.inputs().push(GAME);

        assertThat(run.press(Key.ESCAPE)).containsExactly("system.menu PRESSED");
        assertThat(run.input.press(Key.TAB, Key.M).frame().actions()).containsExactly("system.menu PRESSED");
    }

    @Test
    void theChoiceWorksWhileTheLockedContextIsOffAndItsOtherKeysAlways() {
        run.input.inputs().push(GAME);
        run.bind(Run.JUMP, 0, Key.ESCAPE).bind(Run.JUMP, 1, Key.J);
        assertThat(run.press(Key.ESCAPE)).containsExactly("system.menu PRESSED");
        assertThat(run.press(Key.J)).containsExactly("g.jump PRESSED");

        system.enabled(false);
        assertThat(run.press(Key.ESCAPE)).containsExactly("g.jump PRESSED");

        system.enabled(true);
        assertThat(run.press(Key.ESCAPE)).containsExactly("system.menu PRESSED");

        system.close();
        assertThat(run.press(Key.ESCAPE)).containsExactly("g.jump PRESSED");

        run.input.inputs().add(SYSTEM).priority(-5);
        assertThat(run.press(Key.ESCAPE)).containsExactly("system.menu PRESSED");
    }

    @Test
    void aDefaultOfTheGameStillHidesALockedBinding() throws IOException {
        InputContext dialog = InputContext.named("dialog").bind(CLOSE, Key.ESCAPE);
        run.input.inputs().push(dialog);

        assertThat(run.rebinding.load(Files.writeString(file, "[dialog]\nclose = ['Escape', 'X']")))
                .isEmpty();
        assertThat(run.press(Key.ESCAPE)).containsExactly("dialog.close PRESSED");
    }

    @Test
    void aSwapCannotMoveAnActionOntoALockedControl() {
        InputContext dialog =
                InputContext.named("dialog").bind(CLOSE, Key.ESCAPE).bind(Run.FIRE, Key.F);
        run.input.inputs().push(dialog);

        assertThat(run.rebinding
                        .propose(new BindingSlot(dialog, CLOSE, 0), Key.F)
                        .canSwap())
                .isFalse();
    }
}
