package io.ecsinput.device;

import com.artemis.annotations.Transient;

/** The window gained or lost the keyboard focus. No context blocks it. */
@Transient
public final class FocusEvent extends DeviceEvent {
    /** For Artemis. Feed input through {@code Devices}. */
    public FocusEvent() {}

    /** Returns whether the window has the focus now. */
    public boolean isFocused() {
        return data.flag;
    }

    @Override
    public String toString() {
        return data.flag ? "focus gained" : "focus lost";
    }
}
