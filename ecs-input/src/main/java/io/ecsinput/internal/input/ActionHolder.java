package io.ecsinput.internal.input;

import io.ecsinput.device.CancelReason;
import io.ecsinput.device.Device;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.event.Details;
import io.ecsinput.internal.event.EventRecord;

/** Something that can hold a button action down. This class serves a driver, and its subclass a gesture. */
sealed class ActionHolder permits GestureInstance {
    final ButtonActionState action;
    boolean pressed;
    long downNanos;
    long upNanos;

    ActionHolder(ButtonActionState action) {
        this.action = action;
    }

    /** Returns the device to name in an event. */
    Device getDevice() {
        return Device.NONE;
    }

    /** Returns how long the control has been down, or was the last time. */
    long getHeldNanos() {
        return (pressed ? getNanos() : Math.max(upNanos, downNanos)) - downNanos;
    }

    void describe(Details details, Phase phase) {
        action.services.pointer.describe(details, -1);
    }

    final long getNanos() {
        return action.context.domain.clock.nanos();
    }

    public void press() {
        if (!pressed && action.context.isActive()) {
            pressed = true;
            action.addHolder(this);
        }
    }

    public final void repeat() {
        if (pressed) {
            action.finishEvent(action.addEvent(this, Phase.REPEATED, EventRecord.REPEAT));
        }
    }

    public final void release() {
        if (pressed) {
            pressed = false;
            action.removeHolder(this, null);
        }
    }

    void cancel(CancelScope scope) {
        CancelReason reason = scope.getDriverReason();
        if (reason != null) {
            cancel(reason);
        }
    }

    void cancel(CancelReason reason) {
        upNanos = getNanos();
        action.pressAvailable &= action.presser != this;
        if (pressed) {
            pressed = false;
            action.removeHolder(this, reason);
        }
    }
}
