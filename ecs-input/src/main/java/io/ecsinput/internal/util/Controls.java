package io.ecsinput.internal.util;

import io.ecsinput.device.Control;
import io.ecsinput.device.Mouse;
import java.util.List;

/** Facts about controls that several parts of the engine need. */
public final class Controls {

    private Controls() {}

    /**
     * Returns what a context takes as a whole when it takes a control. That is the stick or the mouse's motion for one
     * of their parts, and otherwise the control itself. The wheel's two directions can have different takers.
     */
    public static Control channelOf(Control control) {
        return control.whole() == Mouse.WHEEL ? control : control.whole();
    }

    /** Returns the channels that binding a control takes. */
    public static List<Control> channelsOf(Control control) {
        return control == Mouse.WHEEL ? List.copyOf(control.directions()) : List.of(channelOf(control));
    }
}
