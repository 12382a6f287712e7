package io.ecsinput.device;

import com.artemis.annotations.Transient;

/** A stick, trigger or numbered axis has a new position. No dead zone has been applied. */
@Transient
public final class PadAxisEvent extends DeviceEvent {
    /** For Artemis. Feed input through {@code Devices}. */
    public PadAxisEvent() {}

    /** Returns the whole stick, trigger or axis. */
    public Control control() {
        return data.control;
    }

    /** Returns a stick's position to the right or an axis's, from -1 to 1, or a trigger's from 0 to 1. */
    public float x() {
        return data.x;
    }

    /** Returns a stick's position upward, from -1 to 1; 0 for other controls. */
    public float y() {
        return data.y;
    }

    @Override
    public String toString() {
        return data.control.id() + " " + data.x + " " + data.y;
    }
}
