package io.ecsinput.internal.input;

import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.event.Receiver;
import io.ecsinput.internal.event.Topic;
import io.ecsinput.internal.util.Controls;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One control's receivers, and its state on every device. */
final class ControlState {
    final Control control;
    /** The state of what a context takes as a whole when it takes the control. See {@link Controls#channelOf}. */
    final ControlState channel;
    /** The contexts that bind the channel or may block it. */
    final Topic contexts;

    final int index;
    final boolean analog;
    /** Where each pad has a stick, trigger or axis, as of the event that is being routed. */
    final List<StickPosition> positions = new ArrayList<>(0);

    /** The first of the button's states on each device and source, which are linked by {@link DeviceButton#next}. */
    @Nullable
    DeviceButton firstButton;
    /** Whether any context has ever bound the channel to an axis. */
    boolean feedsAxes;
    /** The receivers of the control's button events, and those of its movement. Each is created on first use. */
    @Nullable
    Topic buttonTopic;

    @Nullable
    Topic movementTopic;

    /** A pad's position, and what has taken it. */
    static final class StickPosition {
        final Device device;
        float x;
        float y;
        /** Whether something other than a context consumed the latest move. */
        boolean withheld;
        /** The subscriber that did so, or null for a GUI or an early system. */
        @Nullable
        Receiver<?> withheldBy;
        /** Null for a trigger or a numbered axis. */
        @Nullable
        SpringBackFilter springBack;

        StickPosition(Device device) {
            this.device = device;
        }
    }

    /** With a null {@code channel}, the control is its own. */
    ControlState(Control control, @Nullable ControlState channel, Topic blockers) {
        this.control = control;
        this.channel = channel == null ? this : channel;
        contexts = channel == null ? new Topic(blockers) : channel.contexts;
        index = control.index();
        analog = control.style() == Control.Style.ANALOG;
    }

    /** Returns the button's state on a device on which it is down as of routing, or null. */
    @Nullable
    DeviceButton findRouted(Device device) {
        DeviceButton button = firstButton;
        while (button != null && !(button.routedDown && button.device.equals(device))) {
            button = button.next;
        }
        return button;
    }

    StickPosition getPosition(Device device) {
        for (int i = 0; i < positions.size(); i++) {
            if (positions.get(i).device.equals(device)) {
                return positions.get(i);
            }
        }
        positions.add(new StickPosition(device));
        return positions.getLast();
    }
}
