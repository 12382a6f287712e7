package io.ecsinput.device;

import com.artemis.annotations.Transient;

/** The mouse moved. All motion between two edges is one event. */
@Transient
public final class MouseMotionEvent extends DeviceEvent {
    /** For Artemis. Feed input through {@code Devices}. */
    public MouseMotionEvent() {}

    /** Returns the cursor's distance from the window's left edge, in pixels. */
    public float x() {
        return data.x;
    }

    /** Returns the cursor's distance from the window's bottom edge, in pixels. */
    public float y() {
        return data.y;
    }

    /** Returns how far it went to the right, in pixels. */
    public float dx() {
        return data.dx;
    }

    /** Returns how far it went up, in pixels. */
    public float dy() {
        return data.dy;
    }

    @Override
    public String toString() {
        return "mouse.motion " + data.dx + " " + data.dy;
    }
}
