package io.ecsinput.jme;

import io.ecsinput.device.Button;
import io.ecsinput.device.Pad;
import java.util.BitSet;
import java.util.List;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

/** Reads pads through GLFW's database of layouts. This class is loaded only on LWJGL3. */
final class GlfwPadLayout implements PadLayout {
    /** In the order of GLFW's GAMEPAD_BUTTON constants. */
    private static final List<Button> BUTTONS = List.of(
            Pad.SOUTH,
            Pad.EAST,
            Pad.WEST,
            Pad.NORTH,
            Pad.LEFT_BUMPER,
            Pad.RIGHT_BUMPER,
            Pad.SELECT,
            Pad.START,
            Pad.GUIDE,
            Pad.LEFT_STICK_PRESS,
            Pad.RIGHT_STICK_PRESS,
            Pad.DPAD_UP,
            Pad.DPAD_RIGHT,
            Pad.DPAD_DOWN,
            Pad.DPAD_LEFT);

    private final GLFWGamepadState state = GLFWGamepadState.create();

    // The pads, by id, that are known to have each trigger.
    private final BitSet withLeftTrigger = new BitSet();
    private final BitSet withRightTrigger = new BitSet();

    @Override
    public boolean recognises(int joystickId) {
        withLeftTrigger.clear(joystickId);
        withRightTrigger.clear(joystickId);
        return GLFW.glfwJoystickIsGamepad(joystickId);
    }

    @Override
    public void read(int joystickId, Reading reading) {
        if (GLFW.glfwGetGamepadState(joystickId, state)) {
            translate(joystickId, state, reading);
        }
    }

    /** GLFW counts a stick's y downward, so it is flipped. */
    void translate(int joystickId, GLFWGamepadState state, Reading reading) {
        for (int i = 0; i < BUTTONS.size(); i++) {
            reading.button(BUTTONS.get(i), state.buttons(i) == GLFW.GLFW_PRESS);
        }
        reading.position(
                Pad.LEFT_STICK, state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X), -state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y));
        reading.position(
                Pad.RIGHT_STICK,
                state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X),
                -state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y));
        reading.position(
                Pad.LEFT_TRIGGER,
                pull(state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER), withLeftTrigger, joystickId),
                0);
        reading.position(
                Pad.RIGHT_TRIGGER,
                pull(state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER), withRightTrigger, joystickId),
                0);
    }

    /**
     * GLFW's triggers run from -1 to 1, and one that the pad lacks stays at 0, which would mean half pulled. So a trigger
     * counts only once it has had some other value.
     */
    private static float pull(float value, BitSet padsWithIt, int joystickId) {
        if (value != 0) {
            padsWithIt.set(joystickId);
        }
        return padsWithIt.get(joystickId) ? (value + 1) / 2 : 0;
    }
}
