package io.ecsinput.device;

import java.util.List;

/**
 * A control that is pressed and released. Triggers, stick directions and wheel notches are buttons too; bound to an
 * axis, they give their gradual value.
 */
public sealed interface Button extends Control, ButtonGroup, AxisSource permits Key, NamedControl.OfButton {
    @Override
    default List<Button> buttons() {
        return List.of(this);
    }
}
