package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Block;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import org.junit.jupiter.api.Test;

class GuiBlockTest extends Playing {
    private final ActiveContext game =
            inputs.add(game().bind(JUMP, Key.SPACE).bind(FIRE, Mouse.LEFT).bind(MOVE, Bindings.wasd()));

    @Test
    void aTextFieldCancelsAndSilencesTheKeysAndLeavesTheMouse() {
        observer("subscriber", Key.E);
        observer("spy", Key.E).includingConsumed();
        input.press(Key.SPACE, Key.W).frame().actions();

        input.devices().setBlock(Block.KEYS);
        input.press(Key.E, Key.D, Mouse.LEFT).frame();
        assertThat(input.actions())
                .containsExactly("game.jump CANCELLED BLOCKED", "game.move CHANGED 0.0 0.0", "game.fire PRESSED");
        assertThat(inputs.wouldTake(Device.KEYBOARD, Key.X)).isTrue();

        input.devices().setBlock(Block.NONE);
        input.release(Key.E).frame();
        assertVector(MOVE, 0, 1);
        assertThat(calls).containsExactly("spy PRESSED", "spy RELEASED");
    }

    @Test
    void aTextContextsBindingsWorkBesideATextFieldUnlessAModalCoversThem() {
        inputs.push(InputContext.named("chat").text().bind(CLOSE, Key.ESCAPE));
        input.devices().setBlock(Block.KEYS);

        input.type("aé").tap(Key.ESCAPE).frame();
        assertThat(input.actions()).containsExactly("chat.close PRESSED", "chat.close RELEASED");
        assertThat(input.typed()).isEmpty();

        inputs.push(menu().modal());
        assertThat(input.tap(Key.ESCAPE).frame().actions()).isEmpty();
    }

    @Test
    void aFullBlockKeepsEverythingAndASticksAxisCarriesOnAfterIt() {
        Device pad = input.plugIn("Pad");
        game.close();
        inputs.add(game().bind(FIRE, Mouse.LEFT).bind(LOOK, Mouse.MOTION).bind(MOVE, Pad.LEFT_STICK));
        input.devices().setBlock(Block.ALL);

        input.press(Mouse.LEFT)
                .moveMouse(1, 1)
                .move(pad, Pad.LEFT_STICK, 0.325f, 0)
                .frame();
        assertThat(input.actions()).isEmpty();

        input.devices().setBlock(Block.NONE);
        input.frame();
        assertVector(MOVE, 0.25, 0);
    }
}
