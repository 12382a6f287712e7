package io.ecsinput.menu;

import io.ecsinput.device.Control;

/** The stick, trigger or axis whose dead zone a dialog sets, as it moves. */
public final class StickView {
    final Control control;
    float deadZone;
    float x;
    float y;

    StickView(Control control) {
        this.control = control;
    }

    /** Returns the distance from the centre up to which the game ignores it, from 0 to 1. */
    public float deadZone() {
        return deadZone;
    }

    /** Returns its position to the right, from -1 to 1, before the dead zone. */
    public float x() {
        return x;
    }

    /** Returns its position upward, from -1 to 1, before the dead zone. */
    public float y() {
        return y;
    }
}
