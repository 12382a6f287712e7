package io.ecsinput.internal.input;

import io.ecsinput.device.CancelReason;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import org.jspecify.annotations.Nullable;

/** Says which input no longer reaches a context, and why. */
@FunctionalInterface
public interface CancelScope {
    /** Returns why a control is cut off, or null if it is not. */
    @Nullable
    CancelReason getReason(Device device, Control control);

    /** Returns why driven actions end too, or null if they continue. Only a context's end and a reset reach them. */
    default @Nullable CancelReason getDriverReason() {
        CancelReason reason = getReason(Device.KEYBOARD, Key.SPACE);
        return reason == CancelReason.CONTEXT_OFF
                        || reason == CancelReason.CONTEXT_DELETED
                        || reason == CancelReason.RESET
                ? reason
                : null;
    }
}
