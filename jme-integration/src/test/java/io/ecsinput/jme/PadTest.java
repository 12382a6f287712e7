package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.input.controls.JoyAxisTrigger;
import com.jme3.input.controls.JoyButtonTrigger;
import com.jme3.system.JmeContext;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.ConnectionEvent;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.jme.Hardware.ScriptedPad;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

class PadTest extends InApp {
    private final Map<Integer, ScriptedPad> standard = new HashMap<>();

    /** Stands in for GLFW's database: raw button 0 is A, axes 0 and 1 the left stick, and axis 2 the right trigger. */
    PadTest() {
        ecs.setPadLayout(new PadLayout() {
            private final GlfwPadLayout glfw = new GlfwPadLayout();

            @Override
            public boolean recognises(int id) {
                return standard.containsKey(id);
            }

            @Override
            public void read(int id, Reading reading) {
                ScriptedPad pad = standard.get(id);
                GLFWGamepadState state = GLFWGamepadState.create()
                        .buttons(GLFW.GLFW_GAMEPAD_BUTTON_A, (byte) (pad.buttons[0] ? 1 : 0))
                        .buttons(GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT, (byte) (pad.buttons[1] ? 1 : 0))
                        .axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X, pad.axes[0])
                        .axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y, pad.axes[1])
                        .axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, -1)
                        .axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, pad.axes[2]);
                glfw.translate(id, state, reading);
            }
        });
    }

    private ScriptedPad plugInStandard(int id) {
        ScriptedPad pad = hardware.plugIn(id, "Gamepad");
        pad.axes[2] = -1;
        standard.put(id, pad);
        return pad;
    }

    @Test
    void aRecognisedPadReportsByNameAndNotByNumberToo() {
        inputs.add(game().bind(JUMP, Pad.SOUTH)
                .bind(FIRE, Pad.button(0))
                .bind(LOOK, Pad.LEFT_STICK)
                .bind(STEER, Pad.DPAD_LEFT));
        ScriptedPad pad = plugInStandard(0);

        pad.buttons[0] = true;
        pad.buttons[1] = true;
        pad.axes[1] = -1;

        assertThat(frame()).containsExactly("game.jump PRESSED", "game.steer CHANGED 1.0", "game.look CHANGED 0.0 1.0");
        assertThat(frame()).isEmpty();
    }

    @Test
    void aTriggerThatRestsAtMinusOneReadsZero() {
        inputs.add(game().bind(STEER, Pad.RIGHT_TRIGGER));
        ScriptedPad pad = plugInStandard(0);
        List<Float> values = new ArrayList<>();

        for (float raw : new float[] {-1, 0.2f, -1}) {
            pad.axes[2] = raw;
            frame();
            values.add(inputs.state(STEER).value());
        }

        assertThat(values).containsExactly(0f, 0.6f, 0f);
    }

    @Test
    void aTriggerThatThePadLacksIsNotHalfPulled() {
        inputs.add(game().bind(FIRE, Pad.RIGHT_TRIGGER));
        ScriptedPad pad = plugInStandard(0);
        pad.axes[2] = 0;
        assertThat(frame()).isEmpty();

        pad.axes[2] = -1;
        frame();
        pad.axes[2] = 0;
        assertThat(frame()).as("a real trigger, half pulled").containsExactly("game.fire PRESSED");
    }

    @Test
    void aWheelWorksByIndexWhateverItsId() {
        inputs.add(game().bind(FIRE, Pad.button(2)).bind(STEER, Pad.axis(0)));
        ScriptedPad wheel = hardware.plugIn(7, "Wheel");

        wheel.axes[0] = -0.05f;
        wheel.buttons[2] = true;

        assertThat(frame()).containsExactly("game.steer CHANGED -0.05", "game.fire PRESSED");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void unpluggingOnePadCancelsOnlyItsPlayerWhoLaterGetsItBack(boolean recognised) {
        Function<Integer, ScriptedPad> plugIn = id -> recognised ? plugInStandard(id) : hardware.plugIn(id, "Stick");
        InputContext game = game().bind(JUMP, Pad.SOUTH, Pad.button(0));
        List<Integer> heroes = List.of(ecs.world().create(), ecs.world().create());
        ecs.bus().subscribe(ConnectionEvent.class, event -> {
            int number = event.device().number();
            if (inputs.player(number).devices().isEmpty()) {
                inputs.player(number).assign(event.device()).control(heroes.get(number), game);
            }
        });
        ScriptedPad first = plugIn.apply(0);
        first.buttons[0] = true;
        plugIn.apply(1).buttons[0] = true;
        assertThat(frame()).containsExactly("game.jump PRESSED", "game.jump PRESSED");

        first.unplug();
        assertThat(frame()).containsExactly("game.jump CANCELLED DEVICE_GONE");
        assertThat(frame()).isEmpty();
        assertThat(frame()).isEmpty();

        plugIn.apply(3).buttons[0] = true;
        assertThat(frame()).containsExactly("game.jump PRESSED");
        assertThat(heroes).allMatch(hero -> inputs.state(JUMP, hero).isPressed());
    }

    @Test
    void aReleaseThatAReloadSwallowsStillArrives() {
        inputs.add(game().bind(FIRE, Pad.button(0)));
        ScriptedPad stick = hardware.plugIn(0, "Stick");
        stick.buttons[0] = true;
        frame();

        stick.buttons[0] = false;
        hardware.plugIn(1, "Wheel");
        frame();

        assertThat(frame()).containsExactly("game.fire RELEASED");
    }

    @Test
    void aPadThatIsReplacedBetweenTwoFramesIsNoticed() {
        List<String> connections = new ArrayList<>();
        ecs.bus().subscribe(ConnectionEvent.class, event -> connections.add(event.toString()));
        ScriptedPad pad = hardware.plugIn(0, "Stick");
        frame();

        pad.unplug();
        hardware.plugIn(0, "Stick");
        frame();

        assertThat(connections)
                .containsExactly("pad 0 (Stick) connected", "pad 0 (Stick) disconnected", "pad 0 (Stick) connected");
    }

    @Test
    void aButtonThatWentDownWhileDisabledIsNoPress() {
        inputs.add(game().bind(JUMP, Pad.SOUTH));
        ScriptedPad pad = plugInStandard(0);
        frame();

        ecs.setEnabled(false);
        pad.buttons[0] = true;
        frame();
        ecs.setEnabled(true);

        assertThat(frame()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void takenPadControlsAreKeptFromJmeAndNothingSticksThere(boolean recognised) {
        ScriptedPad pad = recognised ? plugInStandard(0) : hardware.plugIn(0, "Stick");
        mapAction(new JoyButtonTrigger(0, 0));
        mapAnalog(new JoyAxisTrigger(0, 0, false));
        frame();
        pad.axes[0] = 0.8f;
        frame();
        assertThat(mapped).contains("moved");

        inputs.add(game().bind(JUMP, Pad.SOUTH, Pad.button(0)).bind(STEER, Pad.LEFT_STICK.x(), Pad.axis(0)));
        pad.axes[0] = 0;
        frame();
        mapped.clear();
        pad.axes[0] = 0.9f;
        pad.buttons[0] = true;
        frame();
        pad.buttons[0] = false;
        frame();

        assertThat(mapped).isEmpty();
    }

    @Test
    void bindingAPadWhileJoysticksAreOffLogsTheSettingOnce() {
        ScriptedApp plain = new ScriptedApp(settings -> settings.setUseJoysticks(false));
        EcsInputAppState state = new EcsInputAppState();
        plain.getStateManager().attach(state);
        List<String> logged = new ArrayList<>();
        Logger logger = Logger.getLogger("io.ecsinput.jme");
        logger.setFilter(entry -> !logged.add(entry.getMessage()));
        try {
            state.inputs().add(game().bind(JUMP, Key.SPACE));
            plain.frame();
            assertThat(logged).isEmpty();
            state.inputs().add(game().bind(JUMP, Pad.SOUTH));
            plain.type = JmeContext.Type.Headless;
            plain.frame();
            assertThat(logged).isEmpty();
            plain.type = JmeContext.Type.Display;
            plain.frame();
            plain.frame();
        } finally {
            logger.setFilter(null);
        }

        assertThat(logged).singleElement().asString().contains("setUseJoysticks(true)");
    }
}
