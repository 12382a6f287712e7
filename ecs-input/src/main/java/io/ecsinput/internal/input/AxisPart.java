package io.ecsinput.internal.input;

import io.ecsinput.device.Button;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.event.Receiver;
import java.util.List;
import java.util.Objects;

/** One control of an axis binding, such as the W of W, A, S and D. It reads the strongest device that reaches the context. */
final class AxisPart {
    final Control control;
    /** The position of its button's press among all presses, which decides between opposite keys. */
    long pressOrder;

    private final AxisLink link;
    private final ContextInstance context;
    private final ControlState state;
    private float value;
    private Device device = Device.KEYBOARD;

    AxisPart(AxisLink link, Control control) {
        this.link = link;
        this.control = control;
        context = link.action.context;
        state = context.services.controls.get(control);
    }

    /** Returns its position. Motion and the wheel have none. */
    float read() {
        value = 0;
        // A context that is not told when the control comes to rest must not start to watch it.
        if (control.style() == Control.Style.RELATIVE || !context.isActive() || context.filter.withoutDevices) {
            return 0;
        }
        if (state.analog) {
            readAnalog();
        } else {
            readButton();
        }
        if (value == 0 || !hasLongestChord()) {
            return 0;
        }
        link.device = device;
        link.lastControl = control;
        return value;
    }

    /** Of several devices that hold the button, the one that pressed it first counts. */
    private void readButton() {
        for (DeviceButton button = state.firstButton; button != null; button = button.next) {
            boolean isReadable = button.routedDown && button.isReadableBy(context);
            link.axis.needsUpdate |= isReadable;
            if (isReadable && (value == 0 || button.pressOrder < pressOrder) && reachesContext(button.device)) {
                value = 1;
                device = button.device;
                pressOrder = button.pressOrder;
            }
        }
    }

    private void readAnalog() {
        for (int i = 0; i < state.channel.positions.size(); i++) {
            ControlState.StickPosition position = state.channel.positions.get(i);
            float candidate = position.springBack != null && position.springBack.isSwinging()
                    ? 0
                    : control.valueAt(position.x, position.y);
            if (Math.abs(candidate) <= Math.abs(value)) {
                continue;
            }
            link.axis.needsUpdate = true;
            Receiver<?> taker = position.withheldBy;
            if (position.withheld && (taker == null || (taker.isActive() && taker.isAbove(context)))) {
                link.axis.stickWithheld = true;
            } else if (areDirectionsReadable(position.device) && reachesContext(position.device)) {
                DeviceButton press = state.findRouted(position.device);
                value = candidate;
                device = position.device;
                pressOrder = press == null ? 0 : press.pressOrder;
            }
        }
    }

    /** A stick whose direction went to a button action stays out of the axes until that direction is released. */
    private boolean areDirectionsReadable(Device pad) {
        List<Button> directions = state.channel.control.directions();
        for (int i = 0; i < directions.size(); i++) {
            DeviceButton press =
                    context.services.controls.get(directions.get(i)).findRouted(pad);
            if (press != null && !press.isReadableBy(context)) {
                return false;
            }
        }
        return true;
    }

    private boolean reachesContext(Device from) {
        return context.filter.hears(from, control) && !context.filter.isHiddenFromAxes(from, control);
    }

    private boolean hasLongestChord() {
        int length = link.match(device, Moment.ROUTED);
        ControlBindings rivals = Objects.requireNonNull(context.findBindings(state));
        return length > 0 && (rivals.axes.length == 1 || length == rivals.matchAxes(device, Moment.ROUTED));
    }
}
