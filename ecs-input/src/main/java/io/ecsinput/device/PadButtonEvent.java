package io.ecsinput.device;

import com.artemis.annotations.Transient;

/** A pad's button went down or came up, or a stick or trigger crossed its press point. */
@Transient
public final class PadButtonEvent extends ButtonEvent {
    /** For Artemis. Feed input through {@code Devices}. */
    public PadButtonEvent() {}
}
