package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.Action;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Button;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.device.Unbound;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest extends Screen {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("bindings.toml");
    }

    private void load(String text) throws IOException {
        rebinding.load(Files.writeString(file, text));
    }

    @Test
    void aFileHoldsOnlyWhatDiffers() throws IOException {
        Path nested = folder.resolve("new/folder/bindings.toml");
        bind(slot(INVENTORY, 0), Key.B);

        assertThat(rebinding.save(nested)).isEmpty();
        assertThat(nested).hasContent("version = 2\n\n[explore]\ninventory = { keyboard = \"B\" }\n");
    }

    @Test
    void savingWithNoChangeLeavesTheTextAsItWas() throws IOException {
        String text = fixture().replace("\n", "\r\n");
        load(text);
        rebinding.save(file);

        assertThat(Files.readString(file)).isEqualTo(text);
    }

    @Test
    void commentsAndUnknownEntriesAreKept() throws IOException {
        load("""
                # mine
                [Explore] # on foot
                # above stop
                STOP = ["K", # inside stop
                        "L"] # after stop
                # above talk
                talk = ["T", # inside talk
                       ] # after talk
                fly = "F" # a mod's
                [boat]
                row = { future = true }
                """);
        bind(slot(STOP, 0), Key.J);
        bind(slot(INVENTORY, 0), Key.B);
        rebinding.reset(EXPLORE, TALK);
        rebinding.save(file);

        assertThat(file)
                .content()
                .contains(
                        "# mine",
                        "# on foot",
                        "# above stop",
                        "# inside stop",
                        "# after stop",
                        "# above talk",
                        "# inside talk",
                        "# after talk")
                .contains(
                        "STOP = { keyboard = [\"J\", \"L\"], pad = [] }",
                        "fly = \"F\" # a mod's",
                        "row = { future = true }")
                .doesNotContain("talk =", "[explore]");
    }

    @Test
    void aResetTakesOutItsEntryAndLeavesTheCommentsAsTyped() throws IOException {
        load("version = 1\n[explore]\n## Talking\n#talk = 'Y'\ntalk = 'T' #after\nstop = 'K'\n  potion = 'L'\n");
        rebinding.reset(EXPLORE, TALK);
        rebinding.reset(EXPLORE, POTION);
        rebinding.save(file);

        assertThat(file).hasContent("version = 1\n[explore]\n## Talking\n#talk = 'Y'\n#after\nstop = 'K'\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "explore.move = { up = 'K' } # mine\nexplore.talk = 'T' # too",
                "explore = { move = { up = 'K' }, # mine\n talk = 'T' # too\n}",
                "[explore]\ntalk = 'T' # too\n[explore.move]\nup = 'K' # mine",
                "[explore]\ntalk = 'T' # too\n[[explore.move]] # mine\nup = 'K'\n[[explore.move]]\nup = 'J'",
                "[explore]\nmove.up = 'K' # mine\ntalk = 'T' # too",
                "[explore.move] # mine\nup = 'K'\n[explore.talk] # too\ncontrol = 'T'"
            })
    void everyWayOfWritingATableCanBeSavedOver(String text) throws IOException {
        load(text);
        bind(move(Part.DOWN), Key.L);
        bind(slot(STOP, 0), Key.B);
        rebinding.reset(EXPLORE, TALK);
        rebinding.save(file);

        assertThat(file).content().contains("# mine", "# too");
        assertThatARestartFindsTheSame();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aMissingVersionIsAddedAboveEveryTable(String lineEnd) throws IOException {
        load("[[explore.talk]]\ncontrol = 'T'\n\n# the end".replace("\n", lineEnd));
        bind(slot(STOP, 0), Key.B);
        rebinding.save(file);

        assertThat(file).content().startsWith("version = 2" + lineEnd);
        assertThatARestartFindsTheSame();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void longRunsOfCommentsAreKept(String lineEnd) throws IOException {
        String run = IntStream.range(0, 2000).mapToObj(i -> "# $" + i + "\n").collect(Collectors.joining());
        String text = ("version = 1\n" + run + "[explore]\n" + run + "talk = 'T'\nstop = [\n" + run + "'K']\n" + run)
                .replace("\n", lineEnd);
        load(text);
        rebinding.save(file);
        assertThat(Files.readString(file)).isEqualTo(text);

        rebinding.reset(EXPLORE, TALK);
        bind(slot(STOP, 0), Key.J);
        rebinding.save(file);
        assertThat(Files.readAllLines(file))
                .filteredOn(line -> line.startsWith("# $"))
                .hasSize(8000);
        assertThatARestartFindsTheSame();
    }

    @Test
    void aFileThatCannotBeReadAtAllIsCopiedAsideFirst() throws IOException {
        Path first = rebinding
                .save(Files.writeString(file, "stop", StandardCharsets.UTF_16))
                .orElseThrow();
        bind(slot(STOP, 0), Key.K);
        String prose = "not a bindings file\n".repeat(300);
        Path second = rebinding.save(Files.writeString(file, prose)).orElseThrow();

        assertThat(first).content(StandardCharsets.UTF_16).isEqualTo("stop");
        assertThat(second).hasFileName("bindings.toml.2.bak").hasContent(prose);
        assertThatARestartFindsTheSame();
    }

    @Test
    void aFileMendedWhileTheGameRunsKeepsItsEntries() throws IOException {
        assertThatThrownBy(() -> load("[explore]\nstop = 'Spcae'")).isInstanceOf(BindingsFileException.class);
        Files.writeString(file, "[explore]\nstop = 'Tab'");
        bind(slot(INVENTORY, 0), Key.B);
        rebinding.save(file);

        assertThat(file).content().contains("stop = 'Tab'", "inventory = { keyboard = \"B\" }");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[explore]\nstop = 'Spcae' # mine",
                "[explore]\nstop = Spcae # mine",
                "[explore]\r\nstop = ['K', # mine\r\n  Spcae]\r\ntalk = 'T'\r\n",
                "[explore]\nstop = 'Spcae\u0001' # mine",
                "[explore]\nstop = { keyboard = 'Spcae', mouse = 'mouse.back' } # mine",
                "[explore]\nstop = 'K' # mine\nSTOP = 'Spcae'",
                "[explore.stop] # mine\nkeyboard = 'Spcae'",
                "explore = { stop = 'Spcae' } # mine"
            })
    void aMistypedEntryThatANewChoiceReplacesStaysAsAComment(String text) throws IOException {
        assertThatThrownBy(() -> load(text)).isInstanceOf(BindingsFileException.class);
        for (Button button : List.of(Pad.NORTH, Pad.WEST)) {
            bind(rebinding.newSlot(EXPLORE, STOP), button);
            rebinding.save(file);
        }

        assertThat(file).content().contains("# mine").containsOnlyOnce("Spcae").containsPattern("#.*Spcae");
        assertThatARestartFindsTheSame();
    }

    @Test
    void aContextDeclaredAfterTheLoadKeepsItsEntries() throws IOException {
        load("[boat]\nstop = 'K'");
        inputs.declare(InputContext.named("boat").bind(STOP, Key.B));
        rebinding.save(file);

        assertThat(file).content().contains("stop = 'K'");
    }

    @Test
    void aResetIsSavedAfterItsContextWasBuiltAnew() throws IOException {
        inputs.declare(InputContext.named("boat").bind(STOP, Key.B));
        load("[boat]\nstop = 'K'");
        inputs.push(InputContext.named("boat").bind(STOP, Key.B));
        rebinding.resetAll();
        rebinding.save(file);

        assertThat(file).content().doesNotContain("stop");
    }

    @Test
    void aFileDeletedWhileTheGameRunsIsWrittenInFull() throws IOException {
        load("[explore]\nstop = 'K'");
        Files.delete(file);
        rebinding.save(file);

        assertThatARestartFindsTheSame();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALinkWhetherItsTargetExistsOrNot() throws IOException {
        Files.createSymbolicLink(file, Path.of("dotfiles/keys.toml"));
        for (Key key : List.of(Key.B, Key.N)) {
            bind(slot(INVENTORY, 0), key);
            rebinding.save(file);

            assertThat(file).isSymbolicLink();
            assertThat(folder.resolve("dotfiles/keys.toml")).content().contains("\"" + key.id() + "\"");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileKeepsItsPermissions() throws IOException {
        Set<PosixFilePermission> shared = PosixFilePermissions.fromString("rw-rw----");
        Files.setPosixFilePermissions(Files.createFile(file), shared);
        rebinding.save(file);

        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(shared);
    }

    @Test
    void aWriteThatFailsHalfwayLeavesTheOldFileWhole() throws IOException {
        Files.writeString(file, "old");
        InputStream closed = InputStream.nullInputStream();
        closed.close();
        InputStream failing = new SequenceInputStream(new ByteArrayInputStream(new byte[100_000]), closed);

        assertThatThrownBy(() -> AtomicFiles.replaceContent(file, failing, file))
                .isInstanceOf(IOException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("bindings.toml");
    }

    @Test
    void bindingsThatTheGameDeclaresWithNoButtonsSurvive() throws IOException {
        InputContext spare = InputContext.named("spare")
                .bind(REST, Gestures.hold(), Unbound.BUTTON)
                .bind(ZOOM, Bindings.axis(Unbound.BUTTON, Unbound.BUTTON));
        inputs.declare(spare);
        spare.actions().forEach(action -> bind(rebinding.newSlot(spare, action), Key.K));
        rebinding.save(file);

        Rebinding next = restarted(spare);
        next.load(file);
        for (Action<?> action : spare.actions()) {
            assertThat(next.bindings(spare, action)).isEqualTo(rebinding.bindings(spare, action));
            assertThat(next.prompt(spare, action)).isEqualTo("K");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"say \"hi\"", "a.b", "two\nlines", "it's \\ #1", "été 🎮", "version", "\0"})
    void oddNamesSurvive(String name) throws IOException {
        ButtonAction action = Action.button(name);
        InputContext context = InputContext.named(name).bind(action, Key.A);
        rebinding.save(file);
        inputs.declare(context);
        bind(new BindingSlot(context, action, 0), Key.K);
        rebinding.save(file);

        Rebinding next = restarted(context);
        assertThat(next.load(file)).isEmpty();
        assertThat(next.prompt(context, action)).isEqualTo("K");
    }

    @Test
    void theSettingsFolderFollowsEachSystemsCustom() {
        Map<String, String> chosen = Map.of(
                "APPDATA",
                folder.resolve("data").toString(),
                "XDG_CONFIG_HOME",
                folder.resolve("xdg").toString());

        assertThat(SettingsFolder.of("game", "Windows 11", folder, chosen)).isEqualTo(folder.resolve("data/game"));
        assertThat(SettingsFolder.of("game", "Mac OS X", folder, chosen))
                .isEqualTo(folder.resolve("Library/Application Support/game"));
        assertThat(SettingsFolder.of("game", "Linux", folder, chosen)).isEqualTo(folder.resolve("xdg/game"));
        assertThat(SettingsFolder.of("game", "Linux", folder, Map.of("XDG_CONFIG_HOME", "")))
                .isEqualTo(folder.resolve(".config/game"));
        assertThatThrownBy(() -> SettingsFolder.of("../game")).hasMessageContaining("plain name");
    }

    private void assertThatARestartFindsTheSame() throws IOException {
        Rebinding next = restarted(EXPLORE);
        next.load(file);
        assertThat(next.snapshot()).isEqualTo(rebinding.snapshot());
    }
}
