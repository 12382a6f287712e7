package io.ecsinput.device;

import com.artemis.annotations.Transient;

/** The cursor entered or left the window or a GUI, or was grabbed or freed. No context blocks it. */
@Transient
public final class CursorEvent extends DeviceEvent {
    /** For Artemis. Feed input through {@code Devices}. */
    public CursorEvent() {}

    /** Returns what the cursor is over now. */
    public CursorPlace place() {
        return data.place;
    }

    @Override
    public String toString() {
        return "cursor " + data.place;
    }
}
