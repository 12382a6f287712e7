package io.ecsinput.jme;

import com.jme3.input.event.InputEvent;
import com.jme3.input.event.JoyButtonEvent;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;

/** jME's events have no common notion of a press. */
final class Presses {
    private Presses() {}

    /** Returns whether an event is a new press or a turn of the wheel. */
    static boolean starts(InputEvent event) {
        return (event instanceof KeyInputEvent key && key.isPressed() && !key.isRepeating())
                || (event instanceof MouseButtonEvent click && click.isPressed())
                || (event instanceof MouseMotionEvent motion && motion.getDeltaWheel() != 0)
                || (event instanceof JoyButtonEvent button && button.isPressed());
    }
}
