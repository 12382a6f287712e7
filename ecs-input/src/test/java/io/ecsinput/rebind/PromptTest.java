package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.action.Bindings;
import io.ecsinput.device.Device;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.device.PadFamily;
import java.io.IOException;
import java.io.StringReader;
import java.util.PropertyResourceBundle;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PromptTest extends Screen {
    @Test
    void aPromptHasTheBindingItsControlsAndTheirDevice() {
        Device pad = input.plugIn("PS5 Controller");
        input.tap(pad, Pad.NORTH).frame();

        Prompt prompt = rebinding.promptFor(EXPLORE, STOP).orElseThrow();
        assertThat(prompt).isEqualTo(new Prompt(Bindings.button(Pad.EAST), pad, PadFamily.PLAYSTATION, "Circle"));
        assertThat(prompt.controls()).containsExactly(Pad.EAST);
    }

    @Test
    void aPlayerWithAPadIsNotShownAKey() {
        Device pad = input.plugIn("Pad");
        input.tap(pad, Pad.NORTH).frame();
        assertThat(rebinding.promptFor(EXPLORE, INVENTORY)).isEmpty();
        assertThat(rebinding.prompt(EXPLORE, INVENTORY)).isEqualTo("I");

        inputs.player(0).assign(pad);
        assertThat(rebinding.prompt(EXPLORE, INVENTORY)).isEmpty();
    }

    @Test
    void aPadsNameTellsItsFamilyUnlessThePlayerOverridesIt() {
        assertThat(Stream.of(
                                "Xbox Wireless Controller",
                                "PS5 Controller",
                                "Wireless Controller",
                                "Nintendo Switch Pro Controller",
                                "Pad")
                        .map(name -> {
                            input.tap(input.plugIn(name), Pad.NORTH).frame();
                            return rebinding.label(Pad.SOUTH);
                        }))
                .containsExactly("A", "Cross", "Cross", "B", "Pad South");

        rebinding.choosePadFamily(PadFamily.NINTENDO);
        assertThat(rebinding.prompt(EXPLORE, STOP)).isEqualTo("A");
        assertThat(rebinding.snapshot()).contains("pad.east");
    }

    @Test
    void everyPartOfALabelCanBeTranslated() throws IOException {
        rebinding.translate(new PropertyResourceBundle(new StringReader("""
                control.Ctrl=Strg
                control.mouse.left=Linke Maustaste
                control.pad.south=Taste unten
                control.pad.dpad=Steuerkreuz
                control.playstation.pad.south=Kreuz
                """)));

        assertThat(rebinding.label(Bindings.chord(Modifier.CTRL, Mouse.LEFT))).isEqualTo("Strg+Linke Maustaste");
        assertThat(rebinding.label(Bindings.dpad())).isEqualTo("Steuerkreuz");
        assertThat(rebinding.label(Pad.SOUTH)).isEqualTo("Taste unten");
        rebinding.choosePadFamily(PadFamily.PLAYSTATION);
        assertThat(rebinding.label(Pad.SOUTH)).isEqualTo("Kreuz");
    }

    @Test
    void unpluggingThePadBringsTheKeyboardBack() {
        Device pad = input.plugIn("Pad");
        input.tap(pad, Pad.NORTH).frame().unplug(pad).frame();

        assertThat(rebinding.prompt(EXPLORE, STOP)).isEqualTo("Space");
        assertThat(inputs.lastDevice()).isEqualTo(Device.KEYBOARD);
    }

    @Test
    void aSweepOfTheMouseBringsTheKeyboardBackButJitterAndDriftChangeNothing() {
        Device pad = input.plugIn("Pad");
        input.tap(pad, Pad.NORTH).frame();
        long version = rebinding.version();
        for (int frame = 0; frame < 300; frame++) {
            input.moveMouse(frame % 2 == 0 ? 9 : -7, 1).frame();
        }
        assertThat(rebinding.version()).isEqualTo(version);
        assertThat(rebinding.prompt(EXPLORE, STOP)).isEqualTo("Pad East");

        input.moveMouse(250, 0).frame().move(pad, Pad.LEFT_STICK, 0.2f, 0).frame();
        assertThat(rebinding.version()).isNotEqualTo(version);
        assertThat(rebinding.prompt(EXPLORE, STOP)).isEqualTo("Space");
    }
}
