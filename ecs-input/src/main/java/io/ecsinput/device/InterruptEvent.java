package io.ecsinput.device;

import com.artemis.annotations.Transient;
import java.util.Objects;

/** Input was cut off, so what it held is cancelled. Consuming this event does not prevent that. */
@Transient
public final class InterruptEvent extends DeviceEvent {
    /** For Artemis. Feed input through {@code Devices}. */
    public InterruptEvent() {}

    /** Returns why. */
    public CancelReason reason() {
        return Objects.requireNonNullElse(data.reason, CancelReason.RESET);
    }

    /** Returns whether a device is among those cut off. Only unplugging spares the others. */
    public boolean affects(Device other) {
        return data.reason != CancelReason.DEVICE_GONE || data.device.equals(other);
    }

    @Override
    public String toString() {
        return "interrupted: " + data.reason;
    }
}
