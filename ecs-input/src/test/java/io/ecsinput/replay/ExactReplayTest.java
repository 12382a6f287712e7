package io.ecsinput.replay;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.InputInvocationStrategy;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Processors;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Block;
import io.ecsinput.device.ButtonEvent;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.event.EventSystem;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A replay is exact although its recording omits keys, starts in mid-game, or has a pass that was not routed. */
class ExactReplayTest {
    private static final VectorAction MOVE = Action.vector("move");
    private static final ButtonAction JUMP = Action.button("jump");
    private static final InputContext GAME = InputContext.named("game")
            .bind(MOVE, Bindings.wasd().with(Processors.smooth()), Pad.LEFT_STICK)
            .bind(Action.vector("look"), Mouse.MOTION)
            .bind(JUMP, Key.SPACE)
            .bind(Action.button("save"), Bindings.chord(Modifier.CTRL, Key.S))
            .bind(Action.button("dash"), Bindings.chord(Modifier.SHIFT, Key.F));
    private static final InputContext LOGIN =
            InputContext.named("login").secret().bind(Action.button("send"), Key.ENTER);

    private final Path file;
    private final TestInput live = createGame();
    private final TestInput viewer = createGame();

    ExactReplayTest(@TempDir Path directory) {
        file = directory.resolve("play.rec");
    }

    /** Returns a game whose early system throws when X or the left mouse button goes down. */
    private static TestInput createGame() {
        return createGame(new InputInvocationStrategy());
    }

    private static TestInput createGame(InputInvocationStrategy strategy) {
        TestInput input = TestInput.of(new World(new WorldConfigurationBuilder()
                .register(strategy)
                .with(new EcsInputPlugin())
                .with(EcsInputPlugin.EARLY, new EventSystem<ButtonEvent>() {
                    @Override
                    protected void process(ButtonEvent event) {
                        if (event.pressed() && (event.button() == Key.X || event.button() == Mouse.LEFT)) {
                            throw new ArithmeticException();
                        }
                    }
                })
                .build()));
        input.inputs().add(GAME);
        return input;
    }

    private List<String> replayActions() throws IOException {
        live.world().dispose();
        Replay.open(viewer.world(), file).runToEnd();
        return viewer.actions();
    }

    @ParameterizedTest
    @EnumSource(names = {"ENTER", "A"})
    void theReleaseOfAKeyThatATextFieldTookMovesNoAxis(Key key) throws IOException {
        Recorder.start(live.world(), file);
        live.devices().setBlock(Block.KEYS);
        live.press(key).frame().devices().setBlock(Block.NONE);
        live.press(Key.D).frame().release(key).moveMouse(3, 0).frame();

        assertThat(replayActions()).isEqualTo(live.actions()).contains("game.look CHANGED 3.0 0.0");
    }

    @ParameterizedTest
    @EnumSource(names = {"Q", "LEFT_CTRL"})
    void aKeyThatAnAxisDoesNotUseNeverChangesItsEvents(Key key) {
        live.press(Key.D).frame().tap(key).moveMouse(3, 0).frame();
        viewer.press(Key.D).frame().moveMouse(3, 0).frame();

        assertThat(live.actions()).isEqualTo(viewer.actions()).hasSize(3);
    }

    @Test
    void keysThatWereTypedIntoASecretDoNothingAfterIt() {
        ActiveContext login = live.inputs().push(LOGIN);
        ActiveContext popup = live.inputs().push(InputContext.named("popup").modal());
        live.press(Key.LEFT_SHIFT, Key.W).frame();
        popup.close();
        login.close();

        assertThat(live.press(Key.F).frame().actions()).isEmpty();
    }

    @Test
    void aKeyThatATextFieldTookTypesNothingAfterIt() {
        live.inputs().push(InputContext.named("chat").text());
        live.devices().setBlock(Block.KEYS);
        live.press(Key.D).characters("d").frame().devices().setBlock(Block.NONE);

        assertThat(live.repeat(Key.D).characters("d").frame().typed()).isEmpty();
    }

    @Test
    void aReplayCrashesOnTheKeyThatCrashedAnEarlySystem() throws IOException {
        Recorder.start(live.world(), file);
        assertThatThrownBy(live.frame().press(Key.X)::frame).isInstanceOf(ArithmeticException.class);
        Path afterCrash = Files.copy(file, file.resolveSibling("crash.rec"));
        live.world().dispose();

        assertThatThrownBy(Replay.open(viewer.world(), afterCrash)::runToEnd).isInstanceOf(ArithmeticException.class);
        assertThat(viewer.devices().pass()).isEqualTo(2);
    }

    @Test
    void underAGamesOwnStrategyClosingTheRecorderWritesTheKeyThatCrashed() throws IOException {
        TestInput crashing = createGame(new InputInvocationStrategy() {
            @Override
            protected void process() {
                systems.forEach(this::runSystem);
            }
        });
        try (Recorder _ = Recorder.start(crashing.world(), file)) {
            assertThatThrownBy(crashing.press(Key.X)::frame).isInstanceOf(ArithmeticException.class);
        }

        assertThatThrownBy(Replay.open(viewer.world(), file)::runToEnd).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void aReplayIgnoresTheBlockOfTheViewersGui() throws IOException {
        Recorder.start(live.world(), file);
        live.press(Key.SPACE).frame();
        viewer.devices().setBlock(Block.ALL);
        viewer.frame();

        assertThat(replayActions()).containsExactly("game.jump PRESSED");
    }

    @Test
    void aGameThatSurvivesAnEarlySystemsExceptionReplaysEachEventOnce() throws IOException {
        Recorder recorder = Recorder.start(live.world(), file);
        assertThatThrownBy(live.tap(Key.X).tap(Key.SPACE)::frame).isInstanceOf(ArithmeticException.class);
        live.tap(Key.Q).frame();
        recorder.close();

        Replay replay = Replay.open(viewer.world(), file);
        assertThatThrownBy(replay::runToEnd).isInstanceOf(ArithmeticException.class);
        assertThat(viewer.devices().pass()).isEqualTo(1);
        replay.runToEnd();

        assertThat(viewer.deviceEvents()).isEqualTo(live.deviceEvents()).hasSize(6);
    }

    @Test
    void anEarlySystemsExceptionRevealsNoTyping() throws IOException {
        Recorder.start(live.world(), file);
        live.devices().setBlock(Block.KEYS);
        assertThatThrownBy(live.press(Key.PERIOD).tap(Mouse.LEFT)::frame).isInstanceOf(ArithmeticException.class);
        live.devices().setBlock(Block.NONE);
        live.frame();
        assertThatThrownBy(live.release(Key.PERIOD).tap(Mouse.LEFT)::frame).isInstanceOf(ArithmeticException.class);
        live.frame().inputs().push(LOGIN);
        assertThatThrownBy(live.tap(Key.COMMA).tap(Mouse.LEFT)::frame).isInstanceOf(ArithmeticException.class);
        live.world().dispose();

        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                .contains(Mouse.LEFT.id())
                .doesNotContain(Key.PERIOD.id(), Key.COMMA.id());
    }

    @Test
    void aHeldKeyCarriesOnWhenARecordingStartsAndReplays() throws IOException {
        TestInput unrecorded = createGame().press(Key.W).advance(ofMillis(100));
        live.press(Key.W).advance(ofMillis(100)).actions();
        unrecorded.actions();

        Recorder.start(live.world(), file);
        List<String> actions = live.advance(ofMillis(100))
                .release(Key.W)
                .advance(ofMillis(400))
                .actions();

        assertThat(actions)
                .isEqualTo(unrecorded
                        .advance(ofMillis(100))
                        .release(Key.W)
                        .advance(ofMillis(400))
                        .actions())
                .endsWith("game.move CHANGED 0.0 0.0");
        assertThat(replayActions()).isEqualTo(actions);
    }

    @Test
    void aRecordingThatASubscriberStartsKeepsAStickAndAModifier() throws IOException {
        Device pad = live.plugIn("Gamepad");
        live.inputs().subscribe(Key.F9, _ -> startRecorder()).once();
        live.move(pad, Pad.LEFT_STICK, 1, 0)
                .press(Key.LEFT_CTRL, Key.F9)
                .frame()
                .actions();

        List<String> actions = live.frame().press(Key.S).frame().actions();

        assertThat(actions).containsExactly("game.move CHANGED 1.0 0.0", "game.save PRESSED");
        assertThat(replayActions()).isEqualTo(actions);
    }

    private void startRecorder() {
        try {
            Recorder.start(live.world(), file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void aReplayCrashesEvenIfAGuiTookAnotherKeyOfThatFrame() throws IOException {
        Recorder.start(live.world(), file);
        live.devices().setGuiTakes(true);
        live.press(Key.DOWN).devices().setGuiTakes(false);
        assertThatThrownBy(live.press(Key.X)::frame).isInstanceOf(ArithmeticException.class);

        assertThatThrownBy(this::replayActions).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void aRecordingThatStartsAfterAnEarlySystemsExceptionDoesNotRepeatIt() throws IOException {
        assertThatThrownBy(live.frame().press(Key.D, Key.X)::frame).isInstanceOf(ArithmeticException.class);
        Recorder.start(live.world(), file);
        live.frame().frame();

        assertThat(replayActions()).isNotEmpty().isEqualTo(live.actions());
    }
}
