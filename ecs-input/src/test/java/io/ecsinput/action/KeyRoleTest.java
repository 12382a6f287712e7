package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.event.EventSystem;
import io.ecsinput.replay.Recorder;
import io.ecsinput.replay.Replay;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys that mean something else because of the desktop, AltGr or Num Lock. */
class KeyRoleTest extends Playing {
    private static final ButtonBinding ALT_Q = Bindings.chord(Modifier.ALT, Key.Q);

    @ParameterizedTest
    @CsvSource({"LEFT_ALT, TAB", "RIGHT_ALT, TAB", "LEFT_ALT, F4", "LEFT_ALT, ESCAPE", "LEFT_META, D", "RIGHT_META, Q"})
    void aShortcutOfTheDesktopTriggersNoPlainBinding(Key modifier, Key key) {
        inputs.add(game().bind(JUMP, key));
        input.tap(key).frame();
        assertThat(input.actions()).hasSize(2);

        input.press(modifier, key).frame();
        assertThat(inputs.state(JUMP).isPressed()).isFalse();
        input.release(modifier, key).frame();
        assertThat(input.actions()).isEmpty();

        input.press(key).frame();
        assertThat(input.actions()).containsExactly("game.jump PRESSED");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aShortcutOfTheDesktopMovesNoAxis(boolean passThrough) {
        InputContext game = game().bind(MOVE, Bindings.wasd());
        inputs.add(passThrough ? game.passThrough() : game);

        input.press(Key.LEFT_META, Key.D).frame().release(Key.LEFT_META).frame();

        assertThat(input.actions()).isEmpty();
    }

    @Test
    void aChordMayUseAShortcutOfTheDesktop() {
        inputs.add(game().bind(JUMP, Key.Q).bind(FIRE, Bindings.chord(Modifier.META, Key.Q)));

        input.press(Key.LEFT_META, Key.Q).frame();

        assertThat(input.actions()).containsExactly("game.fire PRESSED");
    }

    @ParameterizedTest
    @CsvSource({"LEFT_ALT", "LEFT_META"})
    void aPlayerWhoCrouchesWithAModifierCanStillJump(Key crouch) {
        inputs.add(game().bind(FIRE, crouch).bind(JUMP, Key.SPACE, Key.TAB));

        input.press(crouch).tap(Key.TAB).press(Key.SPACE).frame();

        assertThat(input.actions()).containsExactly("game.fire PRESSED", "game.jump PRESSED");
    }

    @Test
    void theRightAltIsAltGrFromTheMomentThatItTypesUntilItComesUp() {
        inputs.add(game().bind(FIRE, ALT_Q).bind(JUMP, Bindings.chord(Modifier.ALT, Key.ENTER)));

        input.press(Key.RIGHT_ALT, Key.Q)
                .characters("@")
                .release(Key.Q)
                .tap(Key.ENTER)
                .frame();
        assertThat(input.actions()).isEmpty();

        input.release(Key.RIGHT_ALT).press(Key.RIGHT_ALT, Key.Q).frame();
        assertThat(input.actions()).containsExactly("game.fire PRESSED");
    }

    @Test
    void anEngineCanSayThatAltGrIsHeldForAKeyThatTypesNothing() {
        inputs.add(game().bind(FIRE, Bindings.chord(Modifier.ALT, Key.ENTER)));
        inputs.push(menu().text().bind(JUMP, Key.BACKSPACE)).priority(-10_000);

        input.press(Key.RIGHT_ALT).devices().pressTyping(Key.ENTER);
        input.devices().pressTyping(Key.BACKSPACE);
        input.frame();

        assertThat(input.actions()).containsExactly("menu.jump PRESSED");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void inATextContextTheThirdLevelOfAKeyTypesWhateverIsBoundToIt(boolean altGr) {
        inputs.push(game().text()
                .bind(FIRE, Bindings.chord(Modifier.CTRL, Modifier.ALT, Key.Q))
                .bind(JUMP, Key.Q));

        input.press(altGr ? new Key[] {Key.RIGHT_ALT} : new Key[] {Key.LEFT_CTRL, Key.LEFT_ALT});
        input.press(Key.Q).characters("@").frame();

        assertThat(input.typed()).isEqualTo("@");
        assertThat(input.actions()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"UP", "NUMPAD_8"})
    void inATextContextTheKeypadTypesWithNumLockAndIsAnArrowWithout(Key bound) {
        inputs.push(game().text().bind(JUMP, bound));

        input.press(Key.NUMPAD_8).characters("8").release(Key.NUMPAD_8).frame();
        assertThat(input.typed()).isEqualTo("8");
        assertThat(input.actions()).isEmpty();

        input.press(Key.NUMPAD_8).frame();
        assertThat(inputs.state(JUMP).isPressed()).isTrue();
        input.release(Key.NUMPAD_8).frame();
        assertThat(input.actions()).containsExactly("game.jump PRESSED", "game.jump RELEASED");
    }

    @Test
    void aCharacterThatAnInputMethodDelaysIsNotLostToABinding() {
        inputs.push(game().text().bind(JUMP, Key.UP));

        input.devices().pressTyping(Key.NUMPAD_8);
        input.frame().characters("8").frame();

        assertThat(input.typed()).isEqualTo("8");
        assertThat(input.actions()).isEmpty();
    }

    @Test
    void outsideTextTheKeypadIsItselfInBothStates() {
        inputs.add(game().bind(JUMP, Key.UP).bind(FIRE, Key.NUMPAD_8));

        input.tap(Key.NUMPAD_8).press(Key.NUMPAD_8).characters("8").frame();

        assertThat(input.actions()).containsExactly("game.fire PRESSED", "game.fire RELEASED", "game.fire PRESSED");
    }

    @Test
    void anArrowOfTheKeypadIsCancelledLikeAnyKey() {
        inputs.push(game().text().bind(JUMP, Key.UP));

        input.press(Key.NUMPAD_8).frame().focus(false).frame();

        assertThat(input.actions()).first().isEqualTo("game.jump PRESSED");
        assertThat(inputs.state(JUMP).isPressed()).isFalse();
    }

    @Test
    void theTextContextIsTheOneThatTypingWouldReach() {
        assertThat(inputs.textContext()).isNull();
        ActiveContext chat = inputs.push(game().text());
        assertThat(inputs.textContext()).isSameAs(chat);
        inputs.push(menu().modal());
        assertThat(inputs.textContext()).isNull();
    }

    @Test
    void systemsSeeTheSameInALowerWorldAndInAReplay(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("keys.rec");
        Log lower = new Log();
        Log replayed = new Log();
        TestInput below = worldWith(lower);
        inputs.passOnTo(below.inputs());
        Recorder recorder = Recorder.start(below.world(), file);

        input.devices().pressTyping(Key.NUMPAD_8);
        input.release(Key.NUMPAD_8).tap(Key.NUMPAD_8).press(Key.RIGHT_ALT);
        input.devices().pressTyping(Key.Q);
        input.release(Key.Q, Key.RIGHT_ALT).frame();
        below.frame();
        recorder.close();
        try (Replay replay = Replay.open(worldWith(replayed).world(), file)) {
            replay.runToEnd();
        }

        assertThat(lower.lines).containsExactly("menu.jump PRESSED", "menu.jump RELEASED");
        assertThat(replayed.lines).isEqualTo(lower.lines);
    }

    private static TestInput worldWith(Log log) {
        TestInput world = TestInput.with(log);
        world.inputs().push(menu().text().bind(JUMP, Key.UP));
        world.inputs().push(game().bind(FIRE, ALT_Q));
        return world;
    }

    private static final class Log extends EventSystem<ActionEvent> {
        final List<String> lines = new ArrayList<>();

        @Override
        protected void process(ActionEvent event) {
            lines.add(event.toString());
        }
    }
}
