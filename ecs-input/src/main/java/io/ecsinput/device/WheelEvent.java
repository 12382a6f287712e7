package io.ecsinput.device;

import com.artemis.annotations.Transient;

/** The wheel turned. Each whole notch follows as a press and a release, which belong to whoever took this. */
@Transient
public final class WheelEvent extends DeviceEvent {
    /** For Artemis. Feed input through {@code Devices}. */
    public WheelEvent() {}

    /** Returns how far it turned away from the player. A trackpad gives fractions. */
    public float notches() {
        return data.dx;
    }

    /** Returns {@link Mouse#WHEEL_UP} or {@link Mouse#WHEEL_DOWN}. */
    public Button direction() {
        return data.dx > 0 ? Mouse.WHEEL_UP : Mouse.WHEEL_DOWN;
    }

    @Override
    public String toString() {
        return "mouse.wheel " + data.dx;
    }
}
