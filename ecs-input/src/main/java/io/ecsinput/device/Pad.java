package io.ecsinput.device;

import io.ecsinput.device.Control.Style;
import io.ecsinput.device.NamedControl.OfAxis;
import io.ecsinput.device.NamedControl.OfAxis2D;
import io.ecsinput.device.NamedControl.OfButton;

/**
 * A gamepad's controls by position, the same on every system. A device with no standard layout, such as a wheel or a
 * flight stick, has numbered controls instead: {@link #button} and {@link #axis}.
 */
public final class Pad {
    /** How many numbered buttons a device can have. */
    public static final int MAX_BUTTONS = 128;

    /** How many numbered axes a device can have. */
    public static final int MAX_AXES = 32;

    /** A on an Xbox pad, cross on a PlayStation pad. */
    public static final Button SOUTH = createButton("south");

    public static final Button EAST = createButton("east");
    public static final Button WEST = createButton("west");
    public static final Button NORTH = createButton("north");
    public static final Button LEFT_BUMPER = createButton("leftBumper");
    public static final Button RIGHT_BUMPER = createButton("rightBumper");
    public static final Button SELECT = createButton("select");
    public static final Button START = createButton("start");
    public static final Button GUIDE = createButton("guide");
    public static final Button LEFT_STICK_PRESS = createButton("leftStickPress");
    public static final Button RIGHT_STICK_PRESS = createButton("rightStickPress");
    public static final Button DPAD_UP = createButton("dpadUp");
    public static final Button DPAD_DOWN = createButton("dpadDown");
    public static final Button DPAD_LEFT = createButton("dpadLeft");
    public static final Button DPAD_RIGHT = createButton("dpadRight");

    /** A button, or an axis from 0 at rest to 1. */
    public static final Button LEFT_TRIGGER = new OfButton("pad.leftTrigger", Device.Kind.PAD, Style.ANALOG);

    /** A button, or an axis from 0 at rest to 1. */
    public static final Button RIGHT_TRIGGER = new OfButton("pad.rightTrigger", Device.Kind.PAD, Style.ANALOG);

    public static final Axis2D LEFT_STICK = new OfAxis2D("pad.leftStick", Device.Kind.PAD, Style.ANALOG);
    public static final Button LEFT_STICK_UP = new OfButton(LEFT_STICK.y(), "Up", 1);
    public static final Button LEFT_STICK_DOWN = new OfButton(LEFT_STICK.y(), "Down", -1);
    public static final Button LEFT_STICK_LEFT = new OfButton(LEFT_STICK.x(), "Left", -1);
    public static final Button LEFT_STICK_RIGHT = new OfButton(LEFT_STICK.x(), "Right", 1);

    public static final Axis2D RIGHT_STICK = new OfAxis2D("pad.rightStick", Device.Kind.PAD, Style.ANALOG);
    public static final Button RIGHT_STICK_UP = new OfButton(RIGHT_STICK.y(), "Up", 1);
    public static final Button RIGHT_STICK_DOWN = new OfButton(RIGHT_STICK.y(), "Down", -1);
    public static final Button RIGHT_STICK_LEFT = new OfButton(RIGHT_STICK.x(), "Left", -1);
    public static final Button RIGHT_STICK_RIGHT = new OfButton(RIGHT_STICK.x(), "Right", 1);

    private static final Button[] BUTTONS = new Button[MAX_BUTTONS];
    private static final Axis[] AXES = new Axis[MAX_AXES];

    static {
        for (int index = 0; index < MAX_BUTTONS; index++) {
            BUTTONS[index] = createButton("button" + index);
        }
        for (int index = 0; index < MAX_AXES; index++) {
            AXES[index] = new OfAxis("pad.axis" + index, Device.Kind.PAD, Style.ANALOG);
            // Each direction adds itself to the axis's directions().
            var _ = new OfButton(AXES[index], "Positive", 1);
            var _ = new OfButton(AXES[index], "Negative", -1);
        }
    }

    private Pad() {}

    /** Returns a numbered button, from 0. */
    public static Button button(int index) {
        return getNumberedControl(BUTTONS, index, "button");
    }

    /** Returns a numbered axis, from 0. It reads from -1 to 1 as the device reports it, with no dead zone. */
    public static Axis axis(int index) {
        return getNumberedControl(AXES, index, "axis");
    }

    /** Returns the positive half of a numbered axis, as a button. */
    public static Button axisPositive(int index) {
        return axis(index).directions().get(0);
    }

    /** Returns the negative half of a numbered axis, as a button. */
    public static Button axisNegative(int index) {
        return axis(index).directions().get(1);
    }

    private static <C> C getNumberedControl(C[] controls, int index, String typeName) {
        if (index < 0 || index >= controls.length) {
            throw new IllegalArgumentException(
                    "There is no pad " + typeName + " " + index + ". Use 0 to " + (controls.length - 1) + ".");
        }
        return controls[index];
    }

    private static Button createButton(String name) {
        return new OfButton("pad." + name, Device.Kind.PAD, Style.DIGITAL);
    }
}
