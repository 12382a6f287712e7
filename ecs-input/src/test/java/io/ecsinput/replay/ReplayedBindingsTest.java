package io.ecsinput.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Binding;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.action.GestureState;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Opposites;
import io.ecsinput.action.Processors;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.device.Unbound;
import io.ecsinput.internal.binding.IndexedBinding;
import io.ecsinput.rebind.BindingSlot;
import io.ecsinput.rebind.Rebinding;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ReplayedBindingsTest {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final ButtonAction FIRE = Action.button("fire");
    private static final VectorAction LOOK = Action.vector("look");
    private static final InputContext GAME = game(JUMP, 1);
    private static final BindingSlot JUMP_KEY = new BindingSlot(GAME, JUMP, 0);

    private final Path recording;
    private final Path choices;
    private final TestInput recorder = TestInput.with();
    private final TestInput viewer = TestInput.with();

    ReplayedBindingsTest(@TempDir Path folder) {
        recording = folder.resolve("play.rec");
        choices = folder.resolve("bindings.toml");
    }

    private static InputContext game(ButtonAction jump, float sensitivity) {
        return InputContext.named("g")
                .bind(jump, Bindings.button(Key.SPACE).when(() -> true))
                .bind(FIRE, Key.F)
                .bind(
                        LOOK,
                        Bindings.vector(Mouse.MOTION)
                                .with(signal -> signal.limitLength(50))
                                .sensitivity(sensitivity));
    }

    private List<String> record(Runnable play) throws IOException {
        Recorder started = Recorder.start(recorder.world(), recording);
        play.run();
        started.close();
        return recorder.actions();
    }

    private List<String> recordSomePlay() throws IOException {
        return record(() -> recorder.tap(Key.SPACE)
                .tap(Key.J)
                .frame()
                .moveMouse(3, 4)
                .frame()
                .tap(Key.F)
                .frame());
    }

    private List<String> replay() throws IOException {
        Replay.open(viewer.world(), recording).runToEnd();
        return viewer.actions();
    }

    private void bothPlay(InputContext context) {
        recorder.inputs().add(context);
        viewer.inputs().add(context);
    }

    private static void bindJump(TestInput input, Key key) {
        Rebinding.of(input.world()).propose(JUMP_KEY, key).keepBoth();
    }

    private static String jumpKey(TestInput input) {
        return Rebinding.of(input.world()).prompt(GAME, JUMP);
    }

    @Test
    void neitherTheRecordersNorTheViewersGesturesAndProcessorsChangeAReplay() throws IOException {
        bothPlay(GAME);
        ButtonBinding jump = (ButtonBinding) GAME.bindings(JUMP).get(0);
        recorder.inputs().player(0).rebind(GAME, JUMP, List.of(jump.with(Gestures.toggle())));
        Rebinding.of(recorder.world())
                .tune(
                        new BindingSlot(GAME, LOOK, 0),
                        look -> look.with(Processors.curve(2)).sensitivity(0.3f).inverted(false, true));
        viewer.inputs()
                .player(0)
                .rebind(GAME, FIRE, List.of(Bindings.button(Key.F).with(Gestures.hold())));
        List<String> recorded = recordSomePlay();

        assertThat(replay())
                .isEqualTo(recorded)
                .contains("g.jump PRESSED", "g.fire PRESSED")
                .doesNotContain("g.jump RELEASED");
    }

    @Test
    void everyPartOfABindingIsRecorded() throws IOException {
        InputContext context = InputContext.named("all")
                .bind(FIRE, Key.F)
                .bind(JUMP, Gestures.sequence(FIRE, FIRE))
                .bind(
                        JUMP,
                        Bindings.chord(Modifier.CTRL, Key.A, Modifier.SHIFT)
                                .with(GestureState::pulse)
                                .locked(true))
                .bind(
                        LOOK,
                        Bindings.vector(Key.W, Unbound.BUTTON, Key.A, Key.D)
                                .opposites(Opposites.LAST_WINS)
                                .inverted(true, false),
                        Bindings.vector(Pad.LEFT_STICK)
                                .deadZone(signal -> {})
                                .whileHeld(Pad.SOUTH)
                                .when(() -> true));

        for (Action<?> action : context.actions()) {
            BindingsText text = new BindingsText(context, action);
            List<IndexedBinding> bindings = IndexedBinding.indexByPosition(context.bindings(action));
            assertThat(text.read(text.write(bindings), List.of())).isEqualTo(bindings);
        }
    }

    static Stream<Arguments> changedGames() {
        return Stream.of(
                Arguments.of(game(Action.button("leap"), 1), "g.leap was not there"),
                Arguments.of(game(JUMP, 2), "sensitivity 2.0"),
                Arguments.of(game(JUMP, 1).modal(), "is now MODAL"),
                Arguments.of(
                        InputContext.named("g").bind(Action.vector("fire"), Bindings.wasd()),
                        "g.fire was button [F], and is now vector"));
    }

    @ParameterizedTest
    @MethodSource("changedGames")
    void aChangedGameIsReportedAtOpen(InputContext changed, String difference) throws IOException {
        recorder.inputs().add(GAME);
        recordSomePlay();
        viewer.inputs().add(changed);

        assertThatThrownBy(this::replay).isInstanceOf(RecordingException.class).hasMessageContaining(difference);
    }

    @Test
    void aRenamedContextIsReportedAtOpen() throws IOException {
        recorder.inputs().add(InputContext.named("walk").bind(JUMP, Key.SPACE));
        recordSomePlay();
        viewer.inputs().add(InputContext.named("run").bind(JUMP, Key.SPACE));

        assertThatThrownBy(this::replay)
                .isInstanceOf(RecordingException.class)
                .hasMessageContaining("walk is now named run");
    }

    @Test
    void aChangedContextThatAppearsLaterIsReportedThen() throws IOException {
        recorder.inputs().subscribe(Key.SPACE, event -> recorder.inputs().push(GAME));
        viewer.inputs().subscribe(Key.SPACE, event -> viewer.inputs().push(game(JUMP, 2)));
        record(() -> recorder.press(Key.SPACE).frame().frame());

        assertThatThrownBy(this::replay).hasMessageContainingAll("pass 2", "g.look was");
    }

    @Test
    void aRetypedActionInAVersionOneRecordingIsReportedAtOpen() {
        viewer.inputs().add(InputContext.named("game").bind(Action.vector("jump"), Bindings.wasd()));

        assertThatThrownBy(() -> Replay.open(viewer.world(), Path.of("src/test/resources/recordings/version-1.rec")))
                .isInstanceOf(RecordingException.class)
                .hasMessageContaining("game.jump");
    }

    @Test
    void aLambdaThatNoDefaultHasMustComeFromTheGame() throws IOException {
        bothPlay(GAME);
        List<Binding> pulsing = List.of(Bindings.button(Key.J).with(GestureState::pulse));
        recorder.inputs().player(0).rebind(GAME, JUMP, pulsing);
        List<String> recorded = recordSomePlay();

        assertThatThrownBy(this::replay).isInstanceOf(RecordingException.class).hasMessageContaining("g.jump");
        viewer.inputs().player(0).rebind(GAME, JUMP, pulsing);
        assertThat(replay()).isEqualTo(recorded).contains("g.jump PRESSED");
    }

    @Test
    void aContextOpenedInMidPassHasItsRecordedKeysAtOnce() throws IOException {
        Rebinding.of(recorder.world()).load(Files.writeString(choices, "[g]\njump = 'J'"));
        List.of(recorder, viewer)
                .forEach(input ->
                        input.inputs().subscribe(Key.O, event -> input.inputs().push(GAME)));
        List<String> recorded =
                record(() -> recorder.press(Key.O, Key.J).frame().frame());

        assertThat(replay()).isEqualTo(recorded).contains("g.jump PRESSED");
    }

    @Test
    void aSaveDuringAReplayWritesThePlayersOwnChoices() throws IOException {
        bothPlay(GAME);
        bindJump(recorder, Key.J);
        recordSomePlay();
        bindJump(viewer, Key.K);
        Replay.open(viewer.world(), recording);
        viewer.frame();
        Rebinding.of(viewer.world()).save(choices);

        assertThat(jumpKey(viewer)).isEqualTo("J");
        assertThat(choices).content().contains("\"K\"").doesNotContain("\"J\"");
    }

    @Test
    void aLoadAndARebindBetweenReplayedPassesWaitForTheEnd() throws IOException {
        bothPlay(GAME);
        List<String> recorded = recordSomePlay();
        Replay replay = Replay.open(viewer.world(), recording);
        viewer.frame();
        Rebinding.of(viewer.world()).load(Files.writeString(choices, "[g]\nfire = 'X'"));
        bindJump(viewer, Key.K);
        replay.runToEnd();
        Rebinding.of(viewer.world()).save(choices);

        assertThat(viewer.actions()).isEqualTo(recorded);
        assertThat(jumpKey(viewer)).isEqualTo("K");
        assertThat(choices).content().contains("fire = 'X'", "\"K\"");
    }

    @Test
    void aViewersRebindDoesNotReorderTheEventsOfAnAxis() throws IOException {
        bothPlay(GAME);
        List<String> recorded =
                record(() -> recorder.moveMouse(3, 4).frame().tap(Key.F).frame());
        Replay replay = Replay.open(viewer.world(), recording);
        viewer.frame();
        bindJump(viewer, Key.K);
        replay.runToEnd();

        assertThat(viewer.actions()).isEqualTo(recorded);
    }

    @Test
    void whatTheReplayedGameRebindsOrResetsIsNotThePlayersChoice() throws IOException {
        bothPlay(GAME);
        for (TestInput input : List.of(recorder, viewer)) {
            input.inputs().subscribe(Key.R, event -> {
                Rebinding.of(input.world()).resetAll();
                bindJump(input, Key.J);
            });
        }
        List<String> recorded = record(() ->
                recorder.press(Key.R, Key.J).frame().frame().release(Key.J).frame());
        bindJump(viewer, Key.K);

        assertThat(replay()).isEqualTo(recorded).containsExactly("g.jump PRESSED", "g.jump RELEASED");
        assertThat(jumpKey(viewer)).isEqualTo("K");
    }

    @Test
    void aNewContextCostsOnlyItsOwnDefinition() throws IOException {
        recorder.inputs().add(GAME);
        bindJump(recorder, Key.J);
        record(() -> {
            for (int i = 0; i < 1000; i++) {
                ActiveContext dialogue = recorder.inputs()
                        .push(InputContext.named("dialogue" + i).bind(FIRE, Key.ENTER));
                recorder.frame();
                dialogue.close();
            }
        });

        assertThat(Files.size(recording)).isLessThan(100_000);
    }
}
