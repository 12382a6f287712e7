package io.ecsinput.internal.input;

import io.ecsinput.device.Block;
import io.ecsinput.device.BlockEvent;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonEvent;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.ConnectionEvent;
import io.ecsinput.device.Control;
import io.ecsinput.device.CursorEvent;
import io.ecsinput.device.CursorPlace;
import io.ecsinput.device.Device;
import io.ecsinput.device.InterruptEvent;
import io.ecsinput.device.MouseMotionEvent;
import io.ecsinput.device.PadAxisEvent;
import io.ecsinput.device.Phase;
import io.ecsinput.device.TextEvent;
import io.ecsinput.device.WheelEvent;
import io.ecsinput.internal.event.DeviceRecord;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.EventType;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/**
 * Turns the reports of live devices, of a recording or of a world above into well-formed events. It knows which buttons
 * it has down, so each press starts once and ends once. The movement between two edges is merged into one event.
 */
public final class DeviceSource {
    final DeviceState keyboard = new DeviceState(Device.KEYBOARD);
    boolean closed;
    Block block = Block.NONE;

    private final InputServices services;
    final DeviceQueue queue;
    private final Map<Device, DeviceState> otherDevices = new LinkedHashMap<>();
    /** The devices that are plugged in, in the order in which they are listed. */
    final LinkedHashSet<Device> connected = new LinkedHashSet<>();
    /** Receives the events while another source has silenced this one. */
    private final DeviceRecord discarded = new DeviceRecord();

    private int modifiers;
    /** The index of the key that had the latest event, to which a character may belong, or -1. */
    private int lastKeyIndex = -1;
    /** That event's position in the queue if it was a press, and otherwise -1. */
    private long lastKeyPressPosition = -1;

    private boolean reportsCursor;

    @SuppressWarnings("this-escape")
    DeviceSource(InputServices services) {
        this.services = services;
        queue = services.deviceQueue;
        queue.sources.add(this);
    }

    boolean isHeard() {
        return queue.exclusiveSource == null || queue.exclusiveSource == this;
    }

    DeviceState getState(Device device) {
        return device.kind() == Device.Kind.KEYBOARD
                ? keyboard
                : otherDevices.computeIfAbsent(device, DeviceState::new);
    }

    /** Counts a device as plugged in or not, with no event. */
    public void setConnected(Device device, boolean isConnected) {
        if (device.kind() != Device.Kind.NONE && (isConnected ? connected.add(device) : connected.remove(device))) {
            getState(device).connected = isConnected;
            queue.connectedDevices = null;
        }
    }

    DeviceButton getButton(DeviceState state, Button button) {
        int index = button.index();
        DeviceButton found = index < state.buttons.length ? state.buttons[index] : null;
        return found == null ? createButton(state, button) : found;
    }

    private DeviceButton createButton(DeviceState state, Button button) {
        DeviceButton created = new DeviceButton(services, this, state.device, button);
        state.buttons = Arrays.copyOf(state.buttons, Math.max(state.buttons.length, button.index() + 1));
        state.buttons[button.index()] = created;
        return created;
    }

    DeviceAxis getAxis(DeviceState state, Control control) {
        DeviceAxis axis = state.axes.safeGet(control.index());
        if (axis == null) {
            axis = new DeviceAxis(services.types.get(PadAxisEvent.class), state.device, control);
            state.axes.set(control.index(), axis);
        }
        return axis;
    }

    /** Adds an event that was made elsewhere. For any class of button event, {@code eventClass} may be {@code ButtonEvent}. */
    public void addCopy(Class<?> eventClass, DeviceRecord values, boolean consumed, boolean dropped) {
        long position = queue.tailPosition;
        if (ButtonEvent.class.isAssignableFrom(eventClass)) {
            setConnected(values.device, true);
            addButton(
                    getButton(getState(values.device), (Button) values.control),
                    values.getPhase(),
                    values.x,
                    values.y,
                    consumed);
            if (values.flag) {
                markTyping();
            }
        } else if (eventClass == PadAxisEvent.class) {
            setConnected(values.device, true);
            addPosition(getAxis(getState(values.device), values.control), values.x, values.y, consumed);
        } else if (eventClass == TextEvent.class) {
            addText(values.codePoint, values.flag, consumed);
        } else if (eventClass == MouseMotionEvent.class) {
            addMotion(values.x, values.y, values.dx, values.dy, consumed);
        } else if (eventClass == WheelEvent.class) {
            addWheel(values.dx, consumed);
        } else if (eventClass == ConnectionEvent.class) {
            addConnection(values.device, values.flag, 0, 0);
        } else if (eventClass == BlockEvent.class) {
            setBlock(values.block);
        } else if (eventClass == CursorEvent.class) {
            addCursor(values.place, values.x, values.y, values.flag);
        } else {
            DeviceRecord event = addStatus(eventClass, values.device);
            event.copyValues(values);
            event.modifiers = modifiers;
        }
        DeviceRecord added = dropped ? queue.findModifiable(position) : null;
        if (added != null) {
            added.arrivedDropped = true;
            added.drop();
        }
    }

    /** Adds a button's event, unless it is a press of a button that is down, or follows no press. */
    void addButton(DeviceButton button, Phase phase, float x, float y, boolean consumed) {
        if (button.reportedDown == (phase == Phase.PRESSED)) {
            return;
        }
        if (phase != Phase.REPEATED) {
            button.reportedDown = phase == Phase.PRESSED;
            modifiers ^= button.modifierBit;
        }
        boolean isHeard = isHeard();
        if (button.isKey) {
            lastKeyIndex = button.index;
            lastKeyPressPosition = phase == Phase.PRESSED && isHeard ? queue.tailPosition : -1;
        }
        if (isHeard) {
            DeviceRecord report = queue.add(false, modifiers, consumed);
            report.reportedButton = button.index;
            report.role = phase == Phase.PRESSED
                    ? EventRecord.PRESS
                    : phase == Phase.REPEATED ? EventRecord.REPEAT : EventRecord.END;
            report.setPhase(phase);
            report.flag = false;
            report.x = x;
            report.y = y;
        } else {
            button.endRouting = 0;
        }
    }

    /** Records that the player is typing with the key that has just gone down, unless its press has been collected. */
    void markTyping() {
        DeviceRecord press = queue.findModifiable(lastKeyPressPosition);
        if (press != null) {
            press.flag = true;
        }
    }

    /** Cancels one button, if it is down. */
    void cancelButton(Device device, Button button) {
        addButton(getButton(getState(device), button), Phase.CANCELLED, 0, 0, false);
    }

    /** Cancels a device's buttons, and returns its axes to zero. */
    void cancelDevice(DeviceState state, float cursorX, float cursorY) {
        for (DeviceButton held : state.getHeldButtons()) {
            held.heldByGui = false;
            addButton(held, Phase.CANCELLED, cursorX, cursorY, false);
        }
        for (DeviceAxis axis : state.getAxes()) {
            if (axis.open) {
                addPosition(axis, 0, 0, false);
            }
            // The next report is then an event even if the stick has not moved.
            axis.x = 0;
            axis.y = 0;
        }
    }

    void addText(int codePoint, boolean fromKey, boolean consumed) {
        DeviceRecord event = addEvent(services.types.get(TextEvent.class), Device.KEYBOARD, false, consumed);
        if (fromKey && lastKeyIndex >= 0 && queue.buttons[lastKeyIndex].reportedDown) {
            event.reportedButton = lastKeyIndex;
            event.role = EventRecord.CHARACTER;
            markTyping();
        }
        event.codePoint = codePoint;
        event.flag = fromKey;
    }

    void addMotion(float x, float y, float dx, float dy, boolean consumed) {
        DeviceRecord event = addMovement(MouseMotionEvent.class, dx, dy, consumed);
        event.x = x;
        event.y = y;
        if (!consumed && isHeard()) {
            queue.travelX += dx;
            queue.travelY += dy;
        }
    }

    void addWheel(float notches, boolean consumed) {
        addMovement(WheelEvent.class, notches, 0, consumed);
    }

    private DeviceRecord addMovement(Class<?> eventClass, float dx, float dy, boolean consumed) {
        EventType type = services.types.get(eventClass);
        DeviceRecord event = isHeard() ? queue.findMergeable(type, null, consumed) : null;
        // Each direction of the wheel can have another owner, so a turn back is an event of its own.
        if (event == null || (eventClass == WheelEvent.class && (event.dx > 0) != (dx > 0))) {
            event = addEvent(type, Device.MOUSE, true, consumed);
            event.source = null;
            event.dx = 0;
            event.dy = 0;
        }
        event.dx += dx;
        event.dy += dy;
        return event;
    }

    /** A return to zero is an end, which somebody may be owed, so it is never merged with another position. */
    void addPosition(DeviceAxis axis, float x, float y, boolean consumed) {
        boolean atZero = x == 0 && y == 0;
        DeviceRecord event = atZero || !isHeard() ? null : queue.findMergeable(axis.type, axis, consumed);
        if (event == null || (event.x == 0 && event.y == 0)) {
            event = addEvent(axis.type, axis.device, true, consumed && !atZero);
            event.arrivedConsumed = consumed;
            axis.addAxisEvent(event, atZero, services.types);
            event.control = axis.control;
            event.dx = 0;
            event.dy = 0;
        }
        event.x = x;
        event.y = y;
    }

    /** Reports that a pad has come or gone. The cursor's position is for the cancels of one that has gone. */
    void addConnection(Device pad, boolean connected, float cursorX, float cursorY) {
        setConnected(pad, connected);
        if (!connected) {
            cancelDevice(getState(pad), cursorX, cursorY);
        }
        addStatus(ConnectionEvent.class, pad).flag = connected;
    }

    void setBlock(Block next) {
        if (block != next) {
            block = next;
            addStatus(BlockEvent.class, Device.NONE).block = next;
        }
    }

    /** Reports where the cursor is. Unless {@code isReported}, the mouse's next event replaces the place with a guess. */
    void addCursor(CursorPlace place, float x, float y, boolean isReported) {
        reportsCursor = isReported;
        DeviceRecord event = addStatus(CursorEvent.class, Device.NONE);
        event.place = place;
        event.x = x;
        event.y = y;
        event.flag = isReported;
    }

    /** Adds an event that is never merged, and returns its record to fill in. */
    DeviceRecord addStatus(Class<?> eventClass, Device device) {
        return addEvent(services.types.get(eventClass), device, false, false);
    }

    /** A recording's events were merged as they came, and must stay as they are. */
    private DeviceRecord addEvent(EventType type, Device device, boolean isMergeable, boolean consumed) {
        DeviceRecord event =
                isHeard() ? queue.add(isMergeable && queue.exclusiveSource == null, modifiers, consumed) : discarded;
        event.reportedButton = DeviceRecord.COMPLETE;
        event.reset(type);
        event.setDevice(device);
        event.applyArrival();
        return event;
    }

    /** Cancels what it holds, unplugs its pads, and stops. */
    void close() {
        addStatus(InterruptEvent.class, Device.NONE).reason = CancelReason.RESET;
        for (Device device : List.copyOf(connected)) {
            cancelDevice(getState(device), 0, 0);
            setConnected(device, false);
            if (device.kind() == Device.Kind.PAD) {
                addConnection(device, false, 0, 0);
            }
        }
        setBlock(Block.NONE);
        if (reportsCursor) {
            addCursor(CursorPlace.OUTSIDE, 0, 0, false);
        }
        closed = true;
        queue.exclusiveSource = queue.exclusiveSource == this ? null : queue.exclusiveSource;
        queue.connectedDevices = null;
        services.liveInput.announceCursor();
    }
}
