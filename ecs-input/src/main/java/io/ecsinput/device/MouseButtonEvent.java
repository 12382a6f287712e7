package io.ecsinput.device;

import com.artemis.annotations.Transient;

/** A mouse button went down or came up. Each wheel notch does both. */
@Transient
public final class MouseButtonEvent extends ButtonEvent {
    /** For Artemis. Feed input through {@code Devices}. */
    public MouseButtonEvent() {}

    /** Returns the cursor's distance from the window's left edge, in pixels. */
    public float x() {
        return data.x;
    }

    /** Returns the cursor's distance from the window's bottom edge, in pixels. */
    public float y() {
        return data.y;
    }
}
