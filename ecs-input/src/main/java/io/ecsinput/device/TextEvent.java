package io.ecsinput.device;

import com.artemis.annotations.Transient;

/** A character was typed. It belongs to whoever took the key that typed it. */
@Transient
public final class TextEvent extends DeviceEvent {
    /** For Artemis. Feed input through {@code Devices}. */
    public TextEvent() {}

    /** Returns the character as a Unicode code point. */
    public int codePoint() {
        return data.codePoint;
    }

    /** Returns whether it came directly after a key's press or repeat, rather than alone from an input method. */
    public boolean isFromKey() {
        return data.flag;
    }

    /** Leaves the character out, since this text ends up in logs. */
    @Override
    public String toString() {

        return "text";
    }
}
