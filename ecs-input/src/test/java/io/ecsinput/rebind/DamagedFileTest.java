package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.device.Key;
import io.ecsinput.device.PadFamily;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedFileTest {
    private final Run run = new Run(Run.G);
    private Path file;

    @BeforeEach
    void resolveFile(@TempDir Path directory) {
        file = directory.resolve("bindings.toml");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\0\0\0\0\0\0\0\0",
                "[g]\njump = \"J\"\n\0\0\0\0",
                "[g]\njump = \"J\"\n[g",
                "[g]\njump = \"J\"\n[g]\nfire = \"K\"\n",
                "jump = \"J\"\n",
                "g = 3\njump = 4\n",
                "[g]\njump = \"J\"\njump = \"K\"\n",
                "<<<<<<< HEAD\n[g]\n"
            })
    void resetAllAndSaveLeaveABackupAndACleanFile(String text) throws IOException {
        Files.writeString(file, text);
        assertThatThrownBy(() -> run.rebinding.load(file)).isInstanceOf(BindingsFileException.class);

        run.rebinding.resetAll();
        run.bind(Run.FIRE, 0, Key.X);
        Path backup = run.rebinding.save(file).orElse(null);

        Run next = new Run(Run.G);
        assertThat(next.rebinding.load(file)).isEmpty();
        assertThat(next.labels(Run.JUMP)).containsExactly("Space");
        assertThat(next.labels(Run.FIRE)).containsExactly("X");
        assertThat(backup).hasContent(text);
        assertThat(run.rebinding.save(file)).isEmpty();
    }

    @Test
    void resetAllKeepsTheCommentsOfAFileWithNoErrorsLeft() throws IOException {
        Files.writeString(file, "# mine\npadFamily = \"xbox\"\n[g]\njump = J\n");

        run.rebinding.resetAll();

        assertThat(run.rebinding.save(file)).isEmpty();
        assertThat(file).content().contains("# mine").doesNotContain("jump", "xbox");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[g]\njump = \"J\"\n"})
    void zerosAreNamedAsTheCause(String start) throws IOException {
        Files.writeString(file, start + "\0".repeat(300));

        assertThatThrownBy(() -> run.rebinding.load(file)).hasMessageContainingAll("zero bytes", "crash");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "padFamily = xbox",
                "padfamily = xbox",
                "padFamily = \"xbox",
                "padFamily = \"xbx\"",
                "padFamily.name = \"xbox\"",
                "padFamily = xbox\npadFamily = \"neutral\""
            })
    void aNewFamilyIsSavedOverAMalformedOneWhichStaysReadable(String line) throws IOException {
        Files.writeString(file, line + "\n[g]\njump = \"J\"\n");
        loadIgnoringErrors(run);

        run.rebinding.choosePadFamily(PadFamily.NINTENDO);
        run.save(file);

        Run next = loadIgnoringErrors(new Run(Run.G));
        assertThat(next.rebinding.chosenPadFamily()).contains(PadFamily.NINTENDO);
        assertThat(next.labels(Run.JUMP)).containsExactly("J");
        assertThat(file).content().contains(line.lines().toList());
    }

    @Test
    void aResetDoesNotPutADuplicateLineInForce() throws IOException {
        Files.writeString(
                file, "padFamily = \"xbox\"\npadFamily = \"neutral\"\n[g]\njump = \"J\"\njump = \"K\"\nfire = \"X\"\n");
        loadIgnoringErrors(run);

        run.rebinding.reset(Run.G, Run.JUMP);
        run.rebinding.choosePadFamily(null);
        run.save(file);

        Run next = Run.loading(file, Run.G);
        assertThat(next.labels(Run.JUMP)).containsExactly("Space");
        assertThat(next.labels(Run.FIRE)).containsExactly("X");
        assertThat(next.rebinding.chosenPadFamily()).isEmpty();
    }

    private Run loadIgnoringErrors(Run target) throws IOException {
        try {
            target.rebinding.load(file);
        } catch (BindingsFileException errors) {
            assertThat(errors.problems()).isNotEmpty();
        }
        return target;
    }
}
