package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChordTest extends Playing {
    private static final ButtonAction SAVE = Action.button("save");
    private static final ButtonAction STEP = Action.button("step");
    private static final ButtonBinding CTRL_S = Bindings.chord(Modifier.CTRL, Key.S);

    @ParameterizedTest
    @EnumSource(
            value = Key.class,
            names = {"LEFT_CTRL", "RIGHT_CTRL"})
    void theLongestChordWinsAndEndsWithItsMainKey(Key ctrl) {
        inputs.add(game().bind(STEP, Key.S).bind(SAVE, CTRL_S));

        input.press(ctrl).frame().press(Key.S).frame().release(ctrl).frame();
        assertThat(input.actions()).containsExactly("game.save PRESSED");

        input.release(Key.S).frame().press(Key.S).frame();
        assertThat(input.actions()).containsExactly("game.save RELEASED", "game.step PRESSED");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aChordBeatsAnAxisOnItsMainKey(boolean passThrough) {
        InputContext game = game().bind(MOVE, Bindings.wasd()).bind(SAVE, CTRL_S);
        inputs.add(passThrough ? game.passThrough() : game);

        input.press(Key.LEFT_CTRL)
                .frame()
                .press(Key.S)
                .frame()
                .release(Key.LEFT_CTRL)
                .frame();

        assertThat(input.actions()).containsExactly("game.save PRESSED");
    }

    @Test
    void matchesOfEqualLengthAllFire() {
        inputs.add(game().bind(SAVE, CTRL_S)
                .bind(FIRE, Bindings.chord(Modifier.SHIFT, Key.S))
                .bind(STEP, Key.S));

        input.press(Key.LEFT_CTRL, Key.LEFT_SHIFT, Key.S).frame();

        assertThat(input.actions()).containsExactly("game.save PRESSED", "game.fire PRESSED");
    }

    @Test
    void aModifierIsRoutedAsUsualAndAnExtraOneBlocksNothing() {
        inputs.add(game().bind(SAVE, Bindings.chord(Modifier.SHIFT, Key.S)).bind(JUMP, Key.SPACE));
        inputs.push(menu().bind(Action.button("sprint"), Modifier.SHIFT));

        input.press(Key.RIGHT_SHIFT, Key.S, Key.SPACE).frame();

        assertThat(input.actions()).containsExactly("menu.sprint PRESSED", "game.save PRESSED", "game.jump PRESSED");
    }

    @Test
    void aModifierThatComesAfterTheMainKeyMakesNoChord() {
        inputs.add(game().bind(SAVE, CTRL_S));

        input.press(Key.S, Key.LEFT_CTRL).frame();

        assertThat(input.actions()).isEmpty();
    }

    @Test
    void chordsMixDevices() {
        Device pad = input.plugIn("Pad");
        inputs.add(game().bind(FIRE, Bindings.chord(Modifier.ALT, Mouse.LEFT))
                .bind(JUMP, Bindings.chord(Pad.LEFT_TRIGGER, Pad.SOUTH)));

        input.press(Key.LEFT_ALT, Mouse.LEFT)
                .move(pad, Pad.LEFT_TRIGGER, 1)
                .press(pad, Pad.SOUTH)
                .frame();

        assertThat(input.actions()).containsExactly("game.fire PRESSED", "game.jump PRESSED");
    }

    @Test
    void altGrTypesItsCharacterAndTriggersNoChord() {
        inputs.push(game().text()
                .bind(SAVE, Bindings.chord(Modifier.CTRL, Modifier.ALT, Key.Q))
                .bind(STEP, Bindings.chord(Modifier.CTRL, Key.Q))
                .bind(FIRE, Bindings.chord(Modifier.ALT, Key.Q)));

        input.press(Key.LEFT_CTRL, Key.RIGHT_ALT, Key.Q).characters("@").release(Key.Q, Key.LEFT_CTRL);
        input.press(Key.Q).characters("@").release(Key.Q, Key.RIGHT_ALT).frame();
        assertThat(input.actions()).isEmpty();
        assertThat(input.typed()).isEqualTo("@@");

        input.press(Key.LEFT_CTRL, Key.LEFT_ALT, Key.Q).frame();
        assertThat(input.actions()).containsExactly("game.save PRESSED");
    }

    @Test
    void outsideTextTheRightAltIsAltUnlessItComesWithTheLeftCtrl() {
        inputs.add(game().bind(FIRE, Bindings.chord(Modifier.ALT, Key.Q)));

        input.press(Key.LEFT_CTRL, Key.RIGHT_ALT).tap(Key.Q).frame();
        assertThat(input.actions()).isEmpty();

        input.release(Key.LEFT_CTRL).press(Key.Q).frame();
        assertThat(input.actions()).containsExactly("game.fire PRESSED");
    }

    @Test
    void aChordOnTheWheelBeatsThePlainWheelAxis() {
        inputs.add(game().bind(STEER, Mouse.WHEEL).bind(JUMP, Bindings.chord(Modifier.CTRL, Mouse.WHEEL_UP)));

        input.press(Key.LEFT_CTRL).scroll(1).frame();

        assertThat(input.actions()).containsExactly("game.jump PRESSED", "game.jump RELEASED");
    }

    @Test
    void aChordCountsThoughItsPadIsUnpluggedLaterInTheFrame() {
        inputs.add(game().bind(FIRE, Bindings.chord(Pad.LEFT_BUMPER, Pad.SOUTH)).bind(JUMP, Pad.SOUTH));
        Device pad = input.plugIn("Gamepad");

        input.press(pad, Pad.LEFT_BUMPER).tap(pad, Pad.SOUTH).unplug(pad).frame();

        assertThat(input.actions()).containsExactly("game.fire PRESSED", "game.fire RELEASED");
    }
}
