package io.ecsinput.internal.input;

import io.ecsinput.device.Block;
import io.ecsinput.device.BlockEvent;
import io.ecsinput.device.Button;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.CursorPlace;
import io.ecsinput.device.Device;
import io.ecsinput.device.FocusEvent;
import io.ecsinput.device.InterruptEvent;
import io.ecsinput.device.Key;
import io.ecsinput.device.MessageEvent;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Phase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The world's own devices, as an engine or a test reports them. It discards impossible reports. */
public final class LiveInput {
    /** No hand turns a wheel this far in one report, and every notch costs two events. */
    private static final float MAX_NOTCHES = 1000;
    /** Fractions such as tenths fall just short of a notch in floating point. */
    private static final double NOTCH_TOLERANCE = 1e-4;

    public final AnalogInput analog = new AnalogInput(this);
    /** Whether a GUI took the input that is reported now. */
    public boolean guiTakes;

    final DeviceSource source;
    boolean focused = true;

    private final DeviceQueue queue;
    private final DeviceState mouse = new DeviceState(Device.MOUSE);
    /** Every pad by number. An unplugged one is remembered, so that it returns as the same device. */
    private final List<DeviceState> pads = new ArrayList<>();

    private @Nullable CursorPlace cursorPlace;
    private float cursorX;
    private float cursorY;
    private double wheelFraction;
    /** Whether the latest key event can be followed by a character, and whether a GUI took that event. */
    private boolean keyMayType;

    private boolean keyTakenByGui;

    LiveInput(InputServices services) {
        queue = services.deviceQueue;
        source = new DeviceSource(services);
    }

    DeviceState getState(Device device) {
        if (device == Device.KEYBOARD || device.kind() == Device.Kind.KEYBOARD) {
            return source.keyboard;
        }
        return device.kind() == Device.Kind.MOUSE ? mouse : getPad(device);
    }

    private DeviceState getPad(Device device) {
        if (device.number() < 0
                || device.number() >= pads.size()
                || !pads.get(device.number()).device.equals(device)) {
            throw new IllegalArgumentException(
                    device + " was never connected to this world. Use the device that connect() returned.");
        }
        return pads.get(device.number());
    }

    public void press(Device device, Button button) {
        DeviceState state = getState(device);
        if (state == source.keyboard || state == mouse || (state.connected && focused)) {
            DeviceButton pressed = source.getButton(state, button);
            if (!pressed.reportedDown) {
                pressed.heldByGui = guiTakes;
                addButton(pressed, Phase.PRESSED, guiTakes);
            } else if (button instanceof Key key) {
                // A doubled press counts as a repeat, so that its character stays with the key's owner.
                repeat(key);
            }
        }
    }

    public void pressTyping(Key key) {
        press(Device.KEYBOARD, key);
        source.markTyping();
    }

    public void release(Device device, Button button) {
        DeviceButton released = source.getButton(getState(device), button);
        if (released.reportedDown) {
            addButton(released, Phase.RELEASED, released.heldByGui);
            released.heldByGui = false;
        }
    }

    public void repeat(Key key) {
        DeviceButton repeated = source.getButton(source.keyboard, key);
        keyMayType = false;
        if (repeated.reportedDown) {
            addButton(repeated, Phase.REPEATED, guiTakes || repeated.heldByGui);
        }
    }

    private void addButton(DeviceButton button, Phase phase, boolean byGui) {
        source.addButton(button, phase, cursorX, cursorY, byGui);
        if (button.isKey) {
            keyMayType = phase != Phase.RELEASED;
            keyTakenByGui = byGui;
        }
    }

    public void type(int codePoint) {
        if (Character.isValidCodePoint(codePoint)
                && !Character.isISOControl(codePoint)
                && Character.getType(codePoint) != Character.SURROGATE) {
            source.addText(codePoint, keyMayType, guiTakes || (keyMayType && keyTakenByGui));
            keyMayType = false;
        }
    }

    /** A GUI that holds a mouse button gets the motion too. */
    public void moveMouse(float x, float y, float dx, float dy) {
        if (Float.isFinite(x + y + dx + dy) && (dx != 0 || dy != 0 || x != cursorX || y != cursorY)) {
            cursorX = x;
            cursorY = y;
            boolean byGui = guiTakes;
            for (int i = Mouse.LEFT.index(); i < mouse.buttons.length; i++) {
                DeviceButton button = mouse.buttons[i];
                byGui |= button != null && button.heldByGui;
            }
            source.addMotion(x, y, dx, dy, byGui);
        }
    }

    public void scroll(float reported) {
        if (reported == 0 || !Float.isFinite(reported)) {
            return;
        }
        float notches = Math.clamp(reported, -MAX_NOTCHES, MAX_NOTCHES);
        source.addWheel(notches, guiTakes);
        wheelFraction += guiTakes ? 0 : notches;
        while (Math.abs(wheelFraction) >= 1 - NOTCH_TOLERANCE) {
            Button notch = wheelFraction > 0 ? Mouse.WHEEL_UP : Mouse.WHEEL_DOWN;
            wheelFraction -= Math.signum(wheelFraction);
            press(Device.MOUSE, notch);
            release(Device.MOUSE, notch);
        }
    }

    public void setCursorPlace(CursorPlace place) {
        if (cursorPlace != place) {
            cursorPlace = place;
            announceCursor();
        }
    }

    void announceCursor() {
        if (cursorPlace != null) {
            source.addCursor(cursorPlace, cursorX, cursorY, true);
        }
    }

    /** Engines give pads no lasting identity, so one that returns is recognized by its name, and among twins by its slot. */
    public Device connect(int slot, String name) {
        DeviceState state = pads.stream()
                .filter(pad -> !pad.connected && pad.device.name().equals(name))
                .min(Comparator.comparing(pad -> pad.slot != slot))
                .orElse(null);
        if (state == null) {
            state = source.getState(new Device(Device.Kind.PAD, pads.size(), name));
            pads.add(state);
        }
        state.slot = slot;
        source.addConnection(state.device, true, cursorX, cursorY);
        // Live pads are listed by number, whichever came first.
        pads.stream().filter(pad -> pad.connected).forEach(pad -> source.connected.addLast(pad.device));
        return state.device;
    }

    public void disconnect(Device pad) {
        DeviceState state = getState(pad);
        if (state.connected) {
            source.addStatus(InterruptEvent.class, pad).reason = CancelReason.DEVICE_GONE;
            source.addConnection(pad, false, cursorX, cursorY);
            state.getAxes().forEach(axis -> axis.hasReported = false);
        }
    }

    public void setFocused(boolean isFocused) {
        if (focused != isFocused) {
            focused = isFocused;
            if (!focused) {
                cancelAll(CancelReason.FOCUS_LOST);
            }
            source.addStatus(FocusEvent.class, Device.NONE).flag = focused;
        }
    }

    public void addMessage(String text) {
        source.addStatus(MessageEvent.class, Device.NONE).text = text;
    }

    public void setBlock(Block block) {
        source.setBlock(block);
    }

    /** Returns what a GUI last said that it keeps from the world. That may be ahead of what has been routed. */
    public Block getBlock() {
        return source.block;
    }

    public void cancelAll(CancelReason reason) {
        source.addStatus(InterruptEvent.class, Device.NONE).reason = reason;
        Stream.concat(Stream.of(source.keyboard, mouse), pads.stream())
                .forEach(state -> source.cancelDevice(state, cursorX, cursorY));
        keyMayType = false;
        wheelFraction = 0;
    }

    /** Cancels what is held, and opens a source that silences all others until {@link #resume}. */
    public DeviceSource suspend() {
        cancelAll(CancelReason.RESET);
        DeviceSource exclusive = queue.openExclusiveSource();
        if (queue.tailPosition > queue.headPosition) {
            // The world has run, so a GUI's block may be in force.
            exclusive.block = source.block;
            exclusive.setBlock(Block.NONE);
        }
        return exclusive;
    }

    /** Closes the exclusive source, and returns to live input. */
    public void resume(DeviceSource exclusive) {
        // The devices are still silenced here, so buttons that are held now must be pressed again.
        cancelAll(CancelReason.RESET);
        exclusive.close();
        source.addStatus(BlockEvent.class, Device.NONE).block = source.block;
        pads.stream()
                .filter(pad -> pad.connected)
                .forEach(pad -> source.addConnection(pad.device, true, cursorX, cursorY));
    }
}
