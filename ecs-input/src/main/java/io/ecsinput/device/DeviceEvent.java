package io.ecsinput.device;

import com.artemis.PooledComponent;
import io.ecsinput.internal.event.DeviceRecord;
import io.ecsinput.internal.util.ApiAccess;
import io.ecsinput.internal.util.ModifierBits;

/**
 * Something that a device did. An aspect must name one of the concrete classes, while a subscriber or an
 * {@code EventSystem} can name any. These objects are reused, so copy the values that you want to keep.
 */
public abstract sealed class DeviceEvent extends PooledComponent
        permits ButtonEvent,
                TextEvent,
                MouseMotionEvent,
                WheelEvent,
                PadAxisEvent,
                ConnectionEvent,
                FocusEvent,
                InterruptEvent,
                BlockEvent,
                MessageEvent,
                CursorEvent {
    private static final DeviceRecord BLANK = new DeviceRecord();

    static {
        ApiAccess.<DeviceEvent, DeviceRecord>register(
                DeviceEvent.class, event -> event.data, (event, data) -> event.data = data);
    }

    DeviceRecord data = BLANK;

    DeviceEvent() {}

    /** Returns the device. */
    public final Device device() {
        return data.device;
    }

    /** Returns whether a modifier key was down as this happened. */
    public final boolean wasHeld(Modifier modifier) {
        return ModifierBits.contain(data.modifiers, modifier);
    }

    @Override
    protected final void reset() {}
}
