package io.ecsinput.device;

import com.artemis.annotations.Transient;

/** A pad was plugged in or out. Pads that are there at the start get one too. No context blocks it. */
@Transient
public final class ConnectionEvent extends DeviceEvent {
    /** For Artemis. Feed input through {@code Devices}. */
    public ConnectionEvent() {}

    /** Returns whether the pad came, rather than went. */
    public boolean isConnected() {
        return data.flag;
    }

    @Override
    public String toString() {
        return data.device + (data.flag ? " connected" : " disconnected");
    }
}
