package io.ecsinput.jme;

import io.ecsinput.device.Button;
import io.ecsinput.device.Control;

/**
 * Reads a pad by standard names, which jME's own indexes do not give. On LWJGL3 the default asks GLFW; elsewhere it
 * recognises nothing. A pad that is not recognised reports numbered buttons and axes.
 */
public interface PadLayout {
    /** Returns whether the pad with one of jME's joystick ids has a known layout. Asked as it connects. */
    boolean recognises(int joystickId);

    /** Reports every control of a recognised pad, changed or not. Called once a frame. */
    void read(int joystickId, Reading reading);

    /** Takes a pad's state. */
    interface Reading {
        /** Reports whether a button is down. */
        void button(Button button, boolean down);

        /** Reports a stick from -1 to 1 with up positive, or a trigger from 0 to 1 in x. */
        void position(Control control, float x, float y);
    }
}
