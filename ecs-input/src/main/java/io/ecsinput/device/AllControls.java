package io.ecsinput.device;

import java.util.ArrayList;
import java.util.List;

/** Holds the list of controls. It is a class of its own so that initializing a control does not depend on the list. */
final class AllControls {
    static final List<Control> LIST = collectControls();

    private AllControls() {}

    private static List<Control> collectControls() {
        List<Control> controls = new ArrayList<>(List.of(Key.values()));
        // Reading a constant initializes its class, which creates all controls of that device kind.
        for (Control constant : List.of(Mouse.LEFT, Pad.SOUTH)) {
            for (NamedControl control : NamedControl.INSTANCES) {
                if (control.deviceKind() == constant.deviceKind()) {
                    controls.add((Control) control);
                }
            }
        }
        return List.copyOf(controls);
    }
}
