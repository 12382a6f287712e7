package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.Action;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.replay.Recorder;
import io.ecsinput.replay.Replay;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rebinding buttons that count together, an axis's held button, and a drag. */
class SeveralButtonsTest {
    private static final ButtonAction PUNCH = Action.button("punch");
    private static final ButtonAction THROW = Action.button("throw");
    private static final ButtonAction PARRY = Action.button("parry");
    private static final ButtonAction BOX = Action.button("box");
    private static final VectorAction PAN = Action.vector("pan");
    private static final VectorAction ORBIT = Action.vector("orbit");
    private static final AxisAction ZOOM = Action.axis("zoom");
    private static final InputContext GAME = InputContext.named("game")
            .bind(PUNCH, Key.J)
            .bind(THROW, Gestures.together(), Bindings.chord(Key.J, Key.K))
            .bind(PARRY, Gestures.together(), Bindings.chord(Key.N, Key.M))
            .bind(BOX, Gestures.drag(), Mouse.LEFT)
            .bind(PAN, Bindings.vector(Mouse.MOTION).whileHeld(Mouse.RIGHT).sensitivity(2))
            .bind(ORBIT, Bindings.vector(Mouse.MOTION).whileHeld(Mouse.MIDDLE))
            .bind(ZOOM, Bindings.axis(Mouse.WHEEL).whileHeld(Modifier.CTRL));
    private static final BindingSlot THROWING = new BindingSlot(GAME, THROW, 0);
    private static final BindingSlot PANNING = new BindingSlot(GAME, PAN, 0, Part.HELD);

    private final TestInput input = game();
    private final Rebinding rebinding = Rebinding.of(input.world());

    @TempDir
    Path folder;

    private static TestInput game() {
        TestInput game = TestInput.with();
        game.inputs().add(GAME);
        return game;
    }

    private List<String> conflicts(BindingSlot slot, ButtonGroup... buttons) {
        return rebinding.proposeChord(slot, buttons).conflicts().stream()
                .map(conflict -> conflict.slot() + " " + conflict.kind())
                .toList();
    }

    private void rebindAll() {
        rebinding.proposeChord(THROWING, Key.U, Key.I).keepBoth();
        rebinding.propose(PANNING, Key.SPACE).keepBoth();
        rebinding.propose(new BindingSlot(GAME, BOX, 0), Mouse.BACK).keepBoth();
    }

    private static List<String> playRebound(TestInput game) {
        game.frame()
                .press(Key.I)
                .frame()
                .press(Key.U)
                .frame()
                .release(Key.I, Key.U)
                .frame();
        game.press(Key.SPACE).moveMouse(10, 0).release(Key.SPACE).frame();
        game.press(Mouse.BACK).moveMouse(50, 0).release(Mouse.BACK).frame();
        List<String> actions = game.actions();
        assertThat(actions).containsSubsequence("game.throw PRESSED", "game.pan CHANGED 20.0 0.0", "game.box PRESSED");
        return actions;
    }

    @Test
    void aCaptureGathersButtonsUntilOneComesUp() {
        rebinding.capture(THROWING, Proposal::keepBoth);
        input.press(Key.U).frame().press(Key.I).frame().release(Key.U).frame();
        input.release(Key.I).frame();
        assertThat(rebinding.label(THROWING)).isEqualTo("U+I");
        assertThat(input.actions()).isEmpty();

        input.press(Key.I, Key.U).frame();
        assertThat(input.actions()).containsExactly("game.throw PRESSED");
    }

    @Test
    void aNewSlotTakesPadButtonsTogetherAndOneButtonWillDo() {
        Device pad = input.plugIn("Gamepad");
        rebinding.capture(rebinding.newSlot(GAME, THROW), Proposal::keepBoth);
        input.press(pad, Pad.WEST).tap(pad, Pad.SOUTH).release(pad, Pad.WEST).frame();
        rebinding.capture(THROWING, Proposal::keepBoth);
        input.tap(Key.T).frame();

        input.press(pad, Pad.SOUTH).tap(pad, Pad.WEST).release(pad, Pad.SOUTH).frame();
        input.tap(Key.T).frame();

        assertThat(input.actions()).filteredOn("game.throw PRESSED"::equals).hasSize(2);
    }

    @Test
    void buttonsTogetherConflictInAnyOrderButNotWithOneOfThem() {
        assertThat(conflicts(THROWING, Key.M, Key.N)).containsExactly("game.parry[0] SAME_CONTEXT");
        assertThat(conflicts(new BindingSlot(GAME, PARRY, 0), Key.M, Key.J)).isEmpty();
        assertThat(conflicts(new BindingSlot(GAME, PUNCH, 0), Key.M)).isEmpty();

        rebinding.proposeChord(THROWING, Key.M, Key.N).swap();
        assertThat(rebinding.label(new BindingSlot(GAME, PARRY, 0))).isEqualTo("J+K");
    }

    @Test
    void betweenContextsEachButtonCountsAloneAndAHeldOneHidesNothing() {
        input.inputs().push(InputContext.named("above").bind(Action.button("a"), Key.A, Key.LEFT_ALT));
        input.inputs()
                .add(InputContext.named("below").bind(Action.button("b"), Key.B))
                .priority(-1);
        input.frame();

        assertThat(conflicts(THROWING, Key.A, Key.I)).containsExactly("above.a[0] HIDDEN_BY_OTHER");
        assertThat(conflicts(THROWING, Key.B, Key.I)).containsExactly("below.b[0] HIDES_OTHER");
        assertThat(conflicts(PANNING, Key.A)).containsExactly("above.a[0] HIDDEN_BY_OTHER");
        assertThat(conflicts(PANNING, Key.LEFT_ALT)).isEmpty();
        assertThat(conflicts(PANNING, Key.B)).isEmpty();

        input.press(Key.B).frame();
        rebinding.propose(PANNING, Key.B).keepBoth();
        input.release(Key.B).frame().tap(Key.B).frame();
        assertThat(input.actions()).filteredOn("below.b PRESSED"::equals).hasSize(2);
    }

    @Test
    void aHeldButtonHasASlotThatACaptureFills() {
        assertThat(rebinding.slots(GAME, PAN)).containsExactly(new BindingSlot(GAME, PAN, 0), PANNING);
        assertThat(rebinding.label(PANNING)).isEqualTo("Right Mouse");

        rebinding.capture(PANNING, Proposal::keepBoth);
        input.moveMouse(300, 0).scroll(1).frame().tap(Key.SPACE).frame();

        assertThat(rebinding.bindings(GAME, PAN))
                .containsExactly(
                        Bindings.vector(Mouse.MOTION).whileHeld(Key.SPACE).sensitivity(2));
    }

    @Test
    void axesShareAHeldButtonOnlyIfTheirControlsDiffer() {
        assertThat(conflicts(PANNING, Modifier.CTRL)).isEmpty();
        assertThat(conflicts(PANNING, Key.J)).containsExactly("game.punch[0] SAME_CONTEXT");
        assertThat(conflicts(PANNING, Mouse.MIDDLE)).containsExactly("game.orbit[0].held SAME_CONTEXT");

        rebinding.propose(PANNING, Mouse.MIDDLE).swap();
        assertThat(rebinding.label(new BindingSlot(GAME, ORBIT, 0, Part.HELD))).isEqualTo("Right Mouse");
    }

    @Test
    void anAxisGoesWithItsHeldButton() {
        rebinding.propose(new BindingSlot(GAME, PUNCH, 0), Mouse.RIGHT).replace();

        assertThat(rebinding.bindings(GAME, PAN)).isEmpty();
        assertThatThrownBy(() -> rebinding.propose(PANNING, Key.A)).hasMessageContaining("Fill the binding first");
        assertThatThrownBy(() -> new BindingSlot(GAME, PUNCH, 0, Part.HELD)).hasMessageContaining("Only an axis");
    }

    @Test
    void replacingBothButtonsOfAnAxisLeavesItsNextBinding() {
        InputContext below =
                InputContext.named("below").bind(ZOOM, Bindings.axis(Key.A).whileHeld(Key.B), Key.C);
        input.inputs().add(below).priority(-1);
        input.frame();

        rebinding.proposeChord(THROWING, Key.A, Key.B).replace();

        assertThat(rebinding.bindings(below, ZOOM)).containsExactly(Bindings.axis(Key.C));
    }

    @Test
    void onASharedKeyboardTheNewKeysBecomeThePlayers() {
        TestInput shared = TestInput.with();
        shared.inputs().player(1).assignKeys(GAME).control(shared.world().create(), GAME);
        Rebinding.of(shared.world(), 1).proposeChord(THROWING, Key.U, Key.I).keepBoth();

        shared.frame().press(Key.U, Key.I).frame();

        assertThat(shared.actions()).containsExactly("game.throw PRESSED");
    }

    @Test
    void aFileKeepsThem() throws IOException {
        rebindAll();
        rebinding.save(folder.resolve("bindings.toml"));

        TestInput next = game();
        assertThat(Rebinding.of(next.world()).load(folder.resolve("bindings.toml")))
                .isEmpty();

        playRebound(next);
    }

    @Test
    void aFileCanNameTheGestures() throws IOException {
        rebinding.load(Files.writeString(folder.resolve("bindings.toml"), """
                version = 2
                [game]
                punch = [{ control = "A+B", gesture = "together 0.1s" }, { control = "mouse.back", gesture = "drag" }]
                """));

        assertThat(rebinding.bindings(GAME, PUNCH))
                .containsExactly(
                        Bindings.chord(Key.A, Key.B).with(Gestures.together(Duration.ofMillis(100))),
                        Bindings.button(Mouse.BACK).with(Gestures.drag()));
    }

    @Test
    void aReplayFollowsThem() throws IOException {
        Path file = folder.resolve("play.rec");
        Recorder.start(input.world(), file);
        input.frame();
        rebindAll();
        List<String> played = playRebound(input);
        input.world().dispose();

        TestInput again = game();
        try (Replay replay = Replay.open(again.world(), file)) {
            replay.runToEnd();
        }

        assertThat(again.actions()).isEqualTo(played);
    }
}
