package io.ecsinput.device;

import java.util.List;

/** A part of a device that a player works. The constants are in {@link Key}, {@link Mouse} and {@link Pad}. */
public sealed interface Control permits Button, Axis, Axis2D {
    /** Returns every control: keys, then the mouse's, then pads', with the parts and directions of each. */
    static List<Control> all() {
        return AllControls.LIST;
    }

    /** Returns the name that bindings files use, such as {@code Space} or {@code pad.leftStick}. */
    String id();

    /** Returns a small number that no other control has, for tables. It may differ from run to run. */
    int index();

    /** Returns the sort of device that has this control. */
    Device.Kind deviceKind();

    /** Returns how the control reports. */
    default Style style() {
        return Style.DIGITAL;
    }

    /** Returns the stick, wheel or axis that this is a part or a direction of, or else the control itself. */
    default Control whole() {
        return this;
    }

    /** Returns the buttons that a whole analog control presses as it moves. */
    default List<Button> directions() {
        return List.of();
    }

    /** Returns this control's value when its {@link #whole} is at a position. */
    default float valueAt(float x, float y) {
        return x;
    }

    /** How a control reports. */
    enum Style {
        /** It is down or up. */
        DIGITAL,
        /** It has a position, as a stick or a trigger does. */
        ANALOG,
        /** It reports how far it went, as the mouse and its wheel do. */
        RELATIVE
    }
}
