package io.ecsinput.rebind;

import static io.ecsinput.rebind.Run.FIRE;
import static io.ecsinput.rebind.Run.G;
import static io.ecsinput.rebind.Run.JUMP;
import static io.ecsinput.rebind.Run.LOOK;
import static io.ecsinput.rebind.Run.g;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.Binding;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.Gesture;
import io.ecsinput.action.GestureState;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Opposites;
import io.ecsinput.action.Processors;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ChoicesTest {
    private final Path file;

    ChoicesTest(@TempDir Path folder) {
        file = folder.resolve("bindings.toml");
    }

    @Test
    void aSaveWithNoLoadKeepsTheFilesEntries() throws IOException {
        Files.writeString(file, "[g]\njump = 'J'");
        new Run(G).bind(FIRE, 0, Key.K).save(file);

        Run next = Run.loading(file, G);
        assertThat(next.press(Key.J)).containsExactly("g.jump PRESSED");
        assertThat(next.press(Key.K)).containsExactly("g.fire PRESSED");
    }

    @Test
    void aSaveKeepsWhatTheFileHasForTheActionsOtherDevices() throws IOException {
        Files.writeString(file, "[g]\njump = 'F'");
        Run run = new Run(G);
        run.bind(JUMP, 1, Pad.NORTH).save(file);
        run.bind(JUMP, 1, Pad.SOUTH).save(file);

        Run next = Run.loading(file, G);
        assertThat(next.labels(JUMP)).containsExactly("F", "Pad South");
        assertThat(next.labels(FIRE)).containsExactly("F");
    }

    @Test
    void twoRunsThatChangeOneActionOnDifferentDevicesKeepBoth() throws IOException {
        Files.writeString(file, "[g]\njump = 'J'");
        Run first = Run.loading(file, G);
        Run second = Run.loading(file, G);
        first.bind(JUMP, 0, Key.K).save(file);
        second.bind(JUMP, 1, Pad.SOUTH).save(file);

        assertThat(Run.loading(file, G).labels(JUMP)).containsExactly("K", "Pad South");
    }

    @Test
    void aResetBeforeAChangeClearsTheFilesOtherDevices() throws IOException {
        Files.writeString(file, "[g]\njump = 'J'");
        Run run = Run.loading(file, G);
        run.rebinding.reset(G, JUMP);
        run.bind(JUMP, 1, Pad.SOUTH).save(file);

        assertThat(Run.loading(file, G).labels(JUMP)).containsExactly("Space", "Pad South");
    }

    @Test
    void aContextFirstPushedAfterTheLoadGetsItsKeysAndKeepsThem() throws IOException {
        Files.writeString(file, "[g]\njump = 'J'");
        Run run = Run.loading(file, InputContext.named("title"));
        run.input.inputs().push(G);

        assertThat(run.press(Key.J)).containsExactly("g.jump PRESSED");
        run.rebinding.propose(new BindingSlot(G, JUMP, 1), Pad.SOUTH).keepBoth();
        run.save(file);
        assertThat(Run.loading(file, G).labels(JUMP)).containsExactly("J", "Pad South");
    }

    @Test
    void resetAllReachesAContextThatIsNotKnownYet() throws IOException {
        Files.writeString(file, "[g]\njump = 'J'");
        Run run = Run.loading(file, InputContext.named("title"));
        run.rebinding.resetAll();
        run.save(file);

        assertThat(run.rebinding.isDefault(G, JUMP)).isTrue();
        assertThat(Run.loading(file, G).labels(JUMP)).containsExactly("Space");
    }

    @Test
    void aSaveToAnotherFileTakesTheLoadedChoicesAlong() throws IOException {
        Files.writeString(file, "[g]\njump = 'J'\n[boat]\nrow = 'R'");
        Path other = Files.writeString(file.resolveSibling("other.toml"), "[g]\njump = 'X'\nfire = 'K'");
        Run.loading(file, G).save(other);

        assertThat(other).content().contains("jump = \"J\"", "fire = 'K'", "row = \"R\"");
    }

    static Stream<Gesture> gestures() {
        return Stream.of(
                Gestures.press(),
                Gestures.toggle(),
                Gestures.onRelease(),
                Gestures.tap(ofMillis(123)),
                Gestures.hold(Duration.ofMinutes(3)),
                Gestures.multiTap(3),
                Gestures.repeat(Duration.ZERO, Duration.ofNanos(1)));
    }

    @ParameterizedTest
    @MethodSource("gestures")
    void everyBuiltInGestureIsSaved(Gesture gesture) throws IOException {
        InputContext holding = g().bind(JUMP, Gestures.hold(), Key.SPACE);
        Binding chosen = Bindings.button(Key.SPACE).with(gesture);
        new Run(holding).rebind(JUMP, chosen).save(file);

        assertThat(Run.loading(file, holding).bindings(JUMP)).containsExactly(chosen);
    }

    @Test
    void builtInProcessorsAreSavedOnTopOfTheGamesOwn() throws IOException {
        InputContext game = g().bind(LOOK, Bindings.wasd().with(signal -> signal.limitLength(0.5f)));
        Run run = new Run(game);
        run.rebinding.tune(
                new BindingSlot(game, LOOK, 0),
                look -> look.with(
                                Processors.curve(1.5f),
                                Processors.invertY(),
                                Processors.smooth(),
                                Processors.scale(1e-10f))
                        .opposites(Opposites.FIRST_WINS));
        run.save(file);

        assertThat(Run.loading(file, game).bindings(LOOK)).isEqualTo(run.bindings(LOOK));
    }

    @Test
    void aSaveSaysWhatAFileCannotHoldAndWritesTheRest() throws IOException {
        Run run = new Run(G)
                .rebind(JUMP, Bindings.button(Key.J).with(GestureState::pulse))
                .bind(FIRE, 0, Key.K);

        assertThatThrownBy(() -> run.save(file))
                .isInstanceOf(BindingsFileException.class)
                .hasMessageContaining("g.jump was saved only in part")
                .hasMessageNotContaining("g.fire");
        assertThat(Run.loading(file, G).labels(JUMP)).containsExactly("J");
        assertThat(Run.loading(file, G).labels(FIRE)).containsExactly("K");
    }

    @Test
    void aChoiceIsSavedAfterAnotherDefinitionTookItsContextsName() throws IOException {
        Run run = new Run(G);
        run.input.inputs().declare(g().bind(LOOK, Mouse.MOTION));
        run.bind(JUMP, 0, Key.J).save(file);

        assertThat(Run.loading(file, G).labels(JUMP)).containsExactly("J");
        assertThat(run.rebinding.load(file)).isEmpty();
    }

    @Test
    void aPlayerGetsNoKeyFromAnEntryForAContextThatTheyDoNotUse() throws IOException {
        InputContext guest = InputContext.named("guest").bind(JUMP, Key.UP);
        TestInput input = TestInput.with();
        input.inputs().player(0).assign(Device.KEYBOARD).control(input.world().create(), G);
        input.inputs().player(1).assignKeys(guest).control(input.world().create(), guest);
        Files.writeString(file, "[g]\njump = 'J'\n[guest]\njump = 'K'");
        Rebinding.of(input.world(), 0).load(file);
        Rebinding.of(input.world(), 1).load(file);

        assertThat(input.press(Key.J, Key.K).frame().actions()).containsExactly("g.jump PRESSED", "guest.jump PRESSED");
    }

    @Test
    void aDefinitionThatGrowsAfterItWasAskedAboutIsWorkedOutAnew() {
        InputContext growing = g().bind(JUMP, Key.SPACE).bind(FIRE, Key.F);
        Run run = new Run(growing, false).rebind(JUMP, Bindings.button(Key.J));
        assertThat(run.labels(FIRE)).containsExactly("F");
        run.input.inputs().player(0).bindings(InputContext.named("other").bind(JUMP, Key.K), JUMP);

        growing.bind(FIRE, Pad.WEST);

        assertThat(run.labels(FIRE)).containsExactly("F", "Pad West");
    }
}
