package io.ecsinput.device;

import io.ecsinput.device.Control.Style;

/** The mouse's controls. */
public final class Mouse {
    public static final Button LEFT = createButton("left");
    public static final Button RIGHT = createButton("right");
    public static final Button MIDDLE = createButton("middle");
    public static final Button BACK = createButton("back");
    public static final Button FORWARD = createButton("forward");
    public static final Button BUTTON_6 = createButton("button6");
    public static final Button BUTTON_7 = createButton("button7");
    public static final Button BUTTON_8 = createButton("button8");

    /** Movement in pixels, never clamped or scaled by time. */
    public static final Axis2D MOTION = new NamedControl.OfAxis2D("mouse.motion", Device.Kind.MOUSE, Style.RELATIVE);

    /** The wheel in notches, away from the player being positive. A trackpad gives fractions. */
    public static final Axis WHEEL = new NamedControl.OfAxis("mouse.wheel", Device.Kind.MOUSE, Style.RELATIVE);

    /** Pressed and released once for each whole notch away from the player. */
    public static final Button WHEEL_UP = new NamedControl.OfButton(WHEEL, "Up", 1);

    /** Pressed and released once for each whole notch toward the player. */
    public static final Button WHEEL_DOWN = new NamedControl.OfButton(WHEEL, "Down", -1);

    private Mouse() {}

    private static Button createButton(String name) {
        return new NamedControl.OfButton("mouse." + name, Device.Kind.MOUSE, Style.DIGITAL);
    }
}
