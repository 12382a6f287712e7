package io.ecsinput.jme;

import com.jme3.input.AbstractJoystick;
import com.jme3.input.InputManager;
import com.jme3.input.JoyInput;
import com.jme3.input.JoystickAxis;

/** A joystick whose first two axes are its stick. A subclass adds the controls. */
abstract class ScriptedJoystick extends AbstractJoystick {
    ScriptedJoystick(InputManager manager, JoyInput input, int id, String name) {
        super(manager, input, id, name);
    }

    @Override
    public JoystickAxis getXAxis() {
        return getAxes().get(0);
    }

    @Override
    public JoystickAxis getYAxis() {
        return getAxes().get(1);
    }

    @Override
    public JoystickAxis getPovXAxis() {
        return getXAxis();
    }

    @Override
    public JoystickAxis getPovYAxis() {
        return getYAxis();
    }
}
