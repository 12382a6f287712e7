package io.ecsinput.jme;

import com.jme3.input.event.JoyAxisEvent;
import com.jme3.input.event.JoyButtonEvent;
import io.ecsinput.action.Inputs;
import io.ecsinput.device.Button;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Pad;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One connected pad. It reports named controls if its layout is known, and otherwise numbered ones, never both. */
final class PadPort implements PadLayout.Reading {
    /** jME's own default dead zone. */
    static final float NEAR = 0.05f;

    private static final float SAME = 1e-3f;

    final int id;
    final Device device;
    private final Devices devices;
    private final Inputs inputs;
    private final @Nullable PadLayout layout;
    private final List<Button> namedDown = new ArrayList<>();
    private boolean resuming;

    // Numbered buttons that were down when jME reloaded its pads, and the frames they have left to be reported again.
    private final BitSet unconfirmed = new BitSet();
    private int framesToConfirm;

    // jME's mappings see raw controls, and GLFW does not say which raw control a named one is. So within a frame, a
    // raw press is matched to a named press, and a raw axis to a named one that has the same value.
    private boolean guiTookPress;
    private boolean namedPressTaken;
    private final float[] takenValues = new float[Pad.MAX_AXES];
    private int takenCount;

    private final HiddenPresses hidden = new HiddenPresses();
    private final float[] rest = new float[Pad.MAX_AXES];
    private final float[] seenByJme = new float[Pad.MAX_AXES];

    PadPort(int id, Device device, Devices devices, Inputs inputs, @Nullable PadLayout layout) {
        this.id = id;
        this.device = device;
        this.devices = devices;
        this.inputs = inputs;
        this.layout = layout;
        Arrays.fill(rest, Float.NaN);
    }

    /** Makes the next reading press nothing, since buttons that went down while input was not read must not count. */
    void resume() {
        resuming = true;
    }

    /**
     * Prepares for the effect of a plug, on which jME forgets which buttons were down. It reports those that are still
     * down as pressed again, and never reports the release of the others.
     */
    void expectPressesAgain() {
        for (int i = 0; i < Pad.MAX_BUTTONS; i++) {
            unconfirmed.set(i, devices.isDown(device, Pad.button(i)));
        }
        // The reload may have come in the middle of this frame's poll.
        framesToConfirm = 2;
    }

    void readNamed(boolean guiTookPress) {
        this.guiTookPress = guiTookPress;
        namedPressTaken = false;
        takenCount = 0;
        if (layout != null) {
            layout.read(id, this);
        }
        resuming = false;
    }

    @Override
    public void button(Button button, boolean down) {
        if (!down && namedDown.remove(button)) {
            devices.release(device, button);
        } else if (down && !namedDown.contains(button)) {
            namedDown.add(button);
            if (!resuming) {
                devices.setGuiTakes(guiTookPress);
                devices.press(device, button);
                devices.setGuiTakes(false);
                namedPressTaken |= inputs.wouldTake(device, button);
            }
        }
    }

    @Override
    public void position(Control control, float x, float y) {
        devices.move(device, control, x, y);
        if ((x != 0 || y != 0) && takenCount + 2 <= takenValues.length && inputs.wouldTake(device, control)) {
            boolean trigger = control instanceof Button;
            takenValues[takenCount++] = trigger ? 2 * x - 1 : x;
            takenValues[takenCount++] = trigger ? x : y;
        }
    }

    void translate(JoyButtonEvent event) {
        int index = event.getButtonIndex();
        if (index < 0 || index >= Pad.MAX_BUTTONS) {
            return;
        }
        Button button = Pad.button(index);
        unconfirmed.clear(index);
        if (!event.isPressed()) {
            devices.release(device, button);
            hidden.release(event, index);
        } else if (layout == null) {
            devices.press(device, button);
            hidden.press(event, index, inputs.wouldTake(device, button));
        } else {
            hidden.press(event, index, namedPressTaken);
        }
    }

    void translate(JoyAxisEvent event) {
        int index = event.getAxisIndex();
        if (index < 0 || index >= Pad.MAX_AXES) {
            return;
        }
        float value = event.getValue();
        if (layout == null) {
            devices.move(device, Pad.axis(index), value);
        }
        if (Float.isNaN(rest[index])) {
            rest[index] = value < NEAR - 1 ? -1 : 0;
            seenByJme[index] = value;
        }
        // jME keeps acting on the last value that it saw. So an axis is hidden from it only if that value was at rest.
        boolean hide = Math.abs(value - rest[index]) >= NEAR
                && Math.abs(seenByJme[index] - rest[index]) < NEAR
                && (layout == null ? inputs.wouldTake(device, Pad.axis(index)) : isTakenByName(event.getRawValue()));
        if (hide) {
            event.setConsumed();
        } else if (!event.isConsumed()) {
            seenByJme[index] = value;
        }
    }

    private boolean isTakenByName(float raw) {
        for (int i = 0; i < takenCount; i++) {
            if (Math.abs(Math.abs(takenValues[i]) - Math.abs(raw)) < SAME) {
                return true;
            }
        }
        return false;
    }

    void endFrame() {
        if (framesToConfirm > 0 && --framesToConfirm == 0) {
            unconfirmed.stream().forEach(index -> devices.release(device, Pad.button(index)));
        }
    }
}
