package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.Action;
import io.ecsinput.action.Binding;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Key;
import io.ecsinput.replay.Recorder;
import io.ecsinput.replay.Replay;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingIndexTest {
    private static final ButtonAction SELECT = Action.button("select");
    private static final InputContext HOTBAR = Run.g().bind(SELECT, Key.DIGIT_1, Key.DIGIT_2, Key.DIGIT_3);

    private final Run run = new Run(HOTBAR);
    private Path file;

    @BeforeEach
    void resolveFile(@TempDir Path directory) {
        file = directory.resolve("bindings.toml");
    }

    @Test
    void clearingABindingKeepsTheOtherIndexes() throws IOException {
        run.rebinding.clear(new BindingSlot(HOTBAR, SELECT, 0));

        assertIndexesEverywhere("2=1 3=2");
        assertThat(file).content().contains("select = { keyboard = [\"2\", \"3\"] }");
    }

    @Test
    void aReplacementKeepsItsIndexAndAnAddedBindingHasNone() throws IOException {
        run.rebinding.clear(new BindingSlot(HOTBAR, SELECT, 0));
        run.bind(SELECT, 0, Key.X).bind(SELECT, 2, Key.Q);

        assertIndexesEverywhere("X=1 3=2 Q=-1");
    }

    @Test
    void swappedKeysExchangeTheirIndexes() throws IOException {
        run.rebinding.propose(new BindingSlot(HOTBAR, SELECT, 0), Key.DIGIT_3).swap();

        assertIndexesEverywhere("3=0 2=1 1=2");
    }

    @Test
    void aClearedDefaultThatIsAddedAgainGetsItsIndexBack() throws IOException {
        run.rebinding.clear(new BindingSlot(HOTBAR, SELECT, 0));
        run.bind(SELECT, 2, Key.DIGIT_1);

        assertIndexesEverywhere("2=1 3=2 1=0");
    }

    @Test
    void aNewSlotCanReplaceADefaultAndTakeAnotherOnesKey() throws IOException {
        run.rebinding.clear(new BindingSlot(HOTBAR, SELECT, 0));
        run.rebinding
                .propose(new BindingSlot(HOTBAR, SELECT, 2, Part.WHOLE, 0), Key.DIGIT_2)
                .replace();

        assertIndexesEverywhere("2=0 3=2");
        assertThatThrownBy(() -> new BindingSlot(HOTBAR, SELECT, 2, Part.WHOLE, 3))
                .hasMessageContaining("but was 3");
    }

    @Test
    void rebindingAListKeepsTheIndexesOfItsUnchangedKeys() throws IOException {
        run.rebind(SELECT, Bindings.button(Key.DIGIT_2), Bindings.button(Key.DIGIT_3))
                .bind(SELECT, 0, Key.X);
        run.rebind(SELECT, Bindings.button(Key.X).with(Gestures.tap()), Bindings.button(Key.DIGIT_3));

        assertIndexesEverywhere("X=1 3=2");
    }

    @Test
    void aDefaultThatAChoiceOverridesShiftsNoIndex() throws IOException {
        Files.writeString(file, "[g]\njump = { keyboard = \"1\" }");

        assertThat(pressKeys(
                        Run.loading(file, Run.g().bind(Run.JUMP, Key.SPACE).bind(SELECT, Key.DIGIT_1, Key.DIGIT_2))))
                .isEqualTo("2=1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | ["2", "3"]                          | 2=1 3=2
            1 | ["3", "2", "1"]                     | 3=0 2=1 1=2
            1 | ["Q", "W", "E", "R"]                | Q=0 W=1 E=2 R=-1
            2 | { keyboard = ["X", "3"] }           | X=0 3=2
            2 | { keyboard = ["2", "1", "3"] }      | 2=0 1=1 3=2
            2 | { control = "X", replaces = 3 }     | X=2
            2 | { control = "X", replaces = 4 }     | X=-1
            2 | { control = "1", replaces = "None" } | 1=-1
            """)
    void aFileGivesIndexesWithOrWithoutReplaces(int version, String entry, String expected) throws IOException {
        Files.writeString(file, "version = " + version + "\n[g]\nselect = " + entry);

        assertThat(run.rebinding.load(file)).isEmpty();
        assertIndexesEverywhere(expected);
    }

    @Test
    void anInvalidReplacesIsAnError() throws IOException {
        Files.writeString(file, "[g]\nselect = { control = \"X\", replaces = 0 }");

        assertThatThrownBy(() -> run.rebinding.load(file))
                .hasMessageContaining("replaces must be the number of a default");
    }

    @Test
    void anIntendedOverlapFollowsTheIndexAndNotThePosition() {
        InputContext context = Run.g().bind(SELECT, Key.DIGIT_1, Key.E).bind(Run.FIRE, Gestures.hold(), Key.E);
        Run other = new Run(context);
        other.rebinding.clear(new BindingSlot(context, SELECT, 0));

        assertThat(other.rebinding
                        .propose(new BindingSlot(context, Run.FIRE, 0), Key.E)
                        .conflicts())
                .isEmpty();
    }

    /** Checks the live world, one that loads its file, one that restores its snapshot, and a replay. */
    private void assertIndexesEverywhere(String expected) throws IOException {
        Path recording = file.resolveSibling("play.rec");
        Recorder recorder = Recorder.start(run.input.world(), recording);
        assertThat(pressKeys(run)).isEqualTo(expected);
        recorder.close();

        run.save(file);
        assertThat(pressKeys(Run.loading(file, HOTBAR))).isEqualTo(expected);

        Run restored = new Run(HOTBAR);
        restored.rebinding.restore(run.rebinding.snapshot());
        assertThat(pressKeys(restored)).isEqualTo(expected);

        Run replayed = new Run(HOTBAR);
        List<Integer> indexes = collectIndexes(replayed);
        try (Replay replay = Replay.open(replayed.input.world(), recording)) {
            while (!replay.isFinished()) {
                replayed.input.frame();
            }
        }
        assertThat(indexes)
                .isEqualTo(run.rebinding.slots(HOTBAR, SELECT).stream()
                        .map(run.rebinding::bindingIndex)
                        .toList());
    }

    private static List<Integer> collectIndexes(Run run) {
        List<Integer> indexes = new ArrayList<>();
        run.input.inputs().subscribe(SELECT, event -> {
            if (event.pressed(SELECT)) {
                indexes.add(event.bindingIndex());
            }
        });
        return indexes;
    }

    /** Taps the key of each binding, and returns its label and the index of its event. */
    private static String pressKeys(Run run) {
        List<Integer> indexes = collectIndexes(run);
        List<String> results = new ArrayList<>();
        for (Binding binding : run.bindings(SELECT)) {
            run.press((Key) binding.controls().getFirst());
            results.add(run.rebinding.label(binding) + "=" + indexes.removeFirst());
        }
        return String.join(" ", results);
    }

    @Test
    void aSwapOutlastsAnUpdateThatAddsADefault(@TempDir Path directory) throws IOException {
        ButtonAction hotbar = Action.button("hotbar");
        InputContext released = InputContext.named("game").bind(hotbar, Key.DIGIT_1, Key.DIGIT_2);
        TestInput before = TestInput.with();
        before.inputs().add(released);
        Rebinding.of(before.world())
                .propose(new BindingSlot(released, hotbar, 0), Key.DIGIT_2)
                .swap();
        Rebinding.of(before.world()).save(directory.resolve("swap.toml"));

        TestInput after = TestInput.with();
        after.inputs().add(InputContext.named("game").bind(hotbar, Key.DIGIT_1, Key.DIGIT_2, Key.DIGIT_3));
        Rebinding.of(after.world()).load(directory.resolve("swap.toml"));
        after.press(Key.DIGIT_1).frame();

        assertThat(after.inputs().state(hotbar).details().bindingIndex()).isOne();
    }
}
