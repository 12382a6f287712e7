package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import com.jme3.input.DefaultJoystickAxis;
import com.jme3.input.DefaultJoystickButton;
import com.jme3.input.InputManager;
import com.jme3.input.JoystickButton;
import com.jme3.input.event.JoyAxisEvent;
import com.jme3.input.event.JoyButtonEvent;
import com.jme3.system.JmeVersion;
import io.ecsinput.device.Button;
import io.ecsinput.device.Pad;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scripts pads as jME 3.10's SDL back end reports them: only changes, and plugs with no new list of joysticks. */
class SdlPadsTest extends InApp {
    private static final List<String> STANDARD = List.of("x", "y", "z", "rz", "rx", "ry");

    private final InputManager manager = app.getInputManager();

    SdlPadsTest() {
        // On older cores the setting is made up, so that these tests run there too.
        if (!JmeVersion.VERSION_NUMBER.startsWith("3.10")) {
            app.getContext().getSettings().putString("JoysticksMapper", "JOYSTICKS_XBOX_MAPPER");
        }
        frame();
    }

    private final class SdlPad extends ScriptedJoystick {
        SdlPad(int id, List<String> axes) {
            super(manager, hardware.joysticks, id, "Pad " + id);
            for (String axis : axes) {
                addAxis(new DefaultJoystickAxis(manager, this, axes.indexOf(axis), axis, axis, true, false, 0));
            }
            for (int i = 0; i < 16; i++) {
                addButton(new DefaultJoystickButton(manager, this, i, "button", Integer.toString(i)));
            }
            hardware.padEvents.add(() -> manager.fireJoystickConnectedEvent(this));
            app.frame();
        }

        SdlPad button(String id, boolean down) {
            hardware.padEvents.add(() -> manager.onJoyButtonEvent(new JoyButtonEvent(getButton(id), down)));
            return this;
        }

        SdlPad axis(String id, float value) {
            hardware.padEvents.add(() -> manager.onJoyAxisEvent(new JoyAxisEvent(getAxis(id), value)));
            return this;
        }

        void unplug() {
            hardware.padEvents.add(() -> manager.fireJoystickDisconnectedEvent(this));
        }
    }

    @Test
    void aPluggedPadWorksByNameUntilItIsPulledOut() {
        inputs.add(game().bind(JUMP, Pad.SOUTH).bind(FIRE, Pad.button(2)));
        SdlPad pad = new SdlPad(7, STANDARD);

        pad.button("2", true).button("2", false).button("2", true);
        assertThat(frame()).containsExactly("game.jump PRESSED", "game.jump RELEASED", "game.jump PRESSED");
        assertThat(frame()).isEmpty();

        pad.unplug();
        assertThat(frame()).containsExactly("game.jump CANCELLED DEVICE_GONE");
    }

    @Test
    void sticksPointUpAndTriggersRestAtZero() {
        inputs.add(game().bind(LOOK, Pad.RIGHT_STICK).bind(FIRE, Pad.RIGHT_TRIGGER));
        SdlPad pad = new SdlPad(1, STANDARD).axis("ry", 0);
        assertThat(frame()).isEmpty();

        pad.axis("rz", -1).axis("ry", 1);
        frame();
        frame();

        assertThat(inputs.state(LOOK).y()).isEqualTo(1);
        assertThat(inputs.state(FIRE).isPressed()).isTrue();
    }

    @Test
    void anUnknownPadIsNumberedAndKeepsItsButtonWhenAnotherIsPlugged() {
        inputs.add(game().bind(JUMP, Pad.SOUTH).bind(FIRE, Pad.button(2)));
        new SdlPad(1, List.of("0", "1")).button("2", true);
        assertThat(frame()).containsExactly("game.fire PRESSED");

        new SdlPad(2, STANDARD);
        app.frame();

        assertThat(frame()).isEmpty();
    }

    @Test
    void padsWorkAfterTheStateWasOffEvenIfPluggedMeanwhile() {
        inputs.add(game().bind(JUMP, Pad.SOUTH));
        SdlPad first = new SdlPad(1, STANDARD).button("2", true);
        frame();
        ecs.setEnabled(false);
        first.button("2", false);
        SdlPad second = new SdlPad(2, STANDARD);
        ecs.setEnabled(true);
        frame();

        for (SdlPad pad : List.of(first, second)) {
            pad.button("2", true).button("2", false);
            assertThat(frame()).containsExactly("game.jump PRESSED", "game.jump RELEASED");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "A, SOUTH",
        "B, EAST",
        "X, WEST",
        "Y, NORTH",
        "LB, LEFT_BUMPER",
        "RB, RIGHT_BUMPER",
        "BACK, SELECT",
        "START, START",
        "L3, LEFT_STICK_PRESS",
        "R3, RIGHT_STICK_PRESS",
        "DPAD_UP, DPAD_UP",
        "DPAD_DOWN, DPAD_DOWN",
        "DPAD_LEFT, DPAD_LEFT",
        "DPAD_RIGHT, DPAD_RIGHT"
    })
    void theLayoutAgreesWithJmesConstants(String theirs, String ours) throws ReflectiveOperationException {
        assumeThat(JmeVersion.VERSION_NUMBER).startsWith("3.10");
        inputs.add(game().bind(JUMP, (Button) Pad.class.getField(ours).get(null)));

        new SdlPad(1, STANDARD)
                .button(
                        (String) JoystickButton.class
                                .getField("BUTTON_XBOX_" + theirs)
                                .get(null),
                        true);

        assertThat(frame()).containsExactly("game.jump PRESSED");
    }
}
