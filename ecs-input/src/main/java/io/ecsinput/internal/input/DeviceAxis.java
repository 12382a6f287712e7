package io.ecsinput.internal.input;

import io.ecsinput.device.Button;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.event.DeviceRecord;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.EventSource;
import io.ecsinput.internal.event.EventType;
import org.jspecify.annotations.Nullable;

/** One stick, trigger or numbered axis of one pad, as one source reports it. */
final class DeviceAxis extends EventSource {
    final Device device;
    final Control control;
    final EventType type;

    // The rest is kept only for live input.
    boolean hasReported;
    float x;
    float y;
    /** A bit for each direction that is past its press point, whether or not that was reported as a press. */
    int pastDirections;
    /** The direction in which a numbered axis rests, as a pedal does. Null if it rests in the middle. */
    @Nullable
    Button restDirection;
    /** How many consecutive reports have found it still and in the middle, while it was thought to rest at an end. */
    int centeredReportCount;

    DeviceAxis(EventType type, Device device, Control control) {
        this.type = type;
        this.device = device;
        this.control = control;
    }

    @Override
    public EventRecord createCancel() {
        return createCancel(type, device, control);
    }

    static DeviceRecord createCancel(EventType type, Device device, Control control) {
        DeviceRecord cancel = new DeviceRecord();
        cancel.reset(type);
        cancel.device = device;
        cancel.control = control;
        cancel.setPhase(Phase.CANCELLED);
        return cancel;
    }
}
