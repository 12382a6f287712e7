package io.ecsinput.device;

import com.artemis.annotations.Transient;

/**
 * Input from outside the world that no device made, such as a click on a GUI's button or a new window size. Unlike a
 * bus event, it keeps its place among the device events, and recordings hold it. No context blocks it.
 */
@Transient
public final class MessageEvent extends DeviceEvent {
    /** For Artemis. Feed input through {@code Devices}. */
    public MessageEvent() {}

    /** Returns the message, whose meaning is up to the game. */
    public String text() {
        return data.text;
    }

    @Override
    public String toString() {
        return "message " + data.text;
    }
}
