package io.ecsinput.rebind;

import static io.ecsinput.rebind.Run.FIRE;
import static io.ecsinput.rebind.Run.G;
import static io.ecsinput.rebind.Run.JUMP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.ButtonAction;
import io.ecsinput.device.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    private final Path file;

    AtomicFilesTest(@TempDir Path directory) {
        file = directory.resolve("bindings.toml");
    }

    @Test
    void twoWorldsThatSaveAtOnceKeepBothChanges() throws Exception {
        for (int round = 0; round < 20; round++) {
            Files.deleteIfExists(file);
            CyclicBarrier start = new CyclicBarrier(2);
            FutureTask<Run> other = new FutureTask<>(() -> saveTogether(start, FIRE, Key.K));
            new Thread(other).start();
            saveTogether(start, JUMP, Key.J);
            other.get();

            assertThat(file).content().contains("\"J\"", "\"K\"");
        }
        assertThat(file.getParent().toFile().list()).containsExactly("bindings.toml");
    }

    private Run saveTogether(CyclicBarrier start, ButtonAction action, Key key) throws Exception {
        Run run = new Run(G).bind(action, 0, key);
        start.await();
        run.save(file);
        return run;
    }

    @Test
    void aFileOfANewerVersionIsNeverWritten() throws IOException {
        String newer = "version = 3\n[g]\njump = <new syntax>\n";
        Files.writeString(file, newer);

        assertThatThrownBy(() -> new Run(G).bind(JUMP, 0, Key.J).save(file)).hasMessageContaining("Update the game");
        assertThat(file).hasContent(newer);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReadOnlyFileIsLeftAloneAndTheChangeWaitsForTheNextSave() throws IOException {
        Run run = Run.loading(Files.writeString(file, "# mine\n"), G).bind(JUMP, 0, Key.J);
        permit(file, "r--r--r--");

        assertThatThrownBy(() -> run.save(file)).hasMessageContainingAll(file.toString(), "read-only");
        assertThat(file).hasContent("# mine\n");

        permit(file, "rw-r--r--");
        run.save(file);
        assertThat(Run.loading(file, G).labels(JUMP)).containsExactly("J");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReadOnlyFolderIsNamed() throws IOException {
        permit(file.getParent(), "r-xr-xr-x");

        assertThatThrownBy(() -> new Run(G).save(file))
                .hasMessageContainingAll("bindings.toml: The folder", "read-only")
                .hasMessageNotContainingAny(".tmp", ".lock");
        permit(file.getParent(), "rwx------");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aBackupIsAsPrivateAsItsFile() throws IOException {
        permit(Files.write(file, new byte[] {-1}), "rw-------");

        assertThat(Files.getPosixFilePermissions(new Run(G).rebinding.save(file).orElseThrow()))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anEditSurvivesALoadThroughALinkAndASaveByTheRealPath() throws IOException {
        Files.writeString(file, "[g]\njump = 'J'\n");
        Run run = Run.loading(Files.createSymbolicLink(file.resolveSibling("link.toml"), file), G);
        Files.writeString(file, "[g]\njump = 'X'\n");
        run.bind(FIRE, 0, Key.K).save(file);

        assertThat(file).content().contains("jump = 'X'", "\"K\"");
    }

    private static void permit(Path path, String permissions) throws IOException {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
    }
}
