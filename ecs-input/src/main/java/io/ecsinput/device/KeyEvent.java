package io.ecsinput.device;

import com.artemis.annotations.Transient;

/** A key went down, repeated or came up. What it typed is a {@link TextEvent}. */
@Transient
public final class KeyEvent extends ButtonEvent {
    /** For Artemis. Feed input through {@code Devices}. */
    public KeyEvent() {}

    /** Returns the key's physical position. */
    public Key key() {
        return (Key) button();
    }

    /**
     * Returns whether this is a press with which the player is typing: a character follows it, or the engine said that
     * AltGr or Num Lock applies to it.
     */
    public boolean isTyping() {
        return data.flag;
    }
}
