package io.ecsinput.play;

import io.ecsinput.device.Block;
import io.ecsinput.device.Button;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Works the devices, sloppily, and knows which edges and how much motion must come of that. */
final class DeviceSimulator {
    private static final List<Float> POSITIONS = List.of(0f, 0f, 1f, -1f, 0.45f, 0.55f, -0.2f, Float.NaN, 7f);

    private final Devices devices;
    private final Device[] pads = new Device[2];
    private final Set<Button> down = new LinkedHashSet<>();
    private boolean focused = true;
    private float cursorX;
    private float cursorY;

    /** The presses and ends of keys that must come. */
    final ExpectedEvents keyEdges = new ExpectedEvents("the keyboard's edges");

    /** The keys that were down at a reset, which may have dropped their presses. */
    private final Set<Button> maybeDropped = new HashSet<>();

    double motion;

    DeviceSimulator(Devices devices) {
        this.devices = devices;
    }

    void make(Move move) {
        Button button = move.first(Contexts.BUTTONS);
        Device pad = pads[move.b() % 2];
        switch (move.kind()) {
            case PRESS -> press(button);
            case RELEASE -> release(button);
            case REPEAT -> {
                devices.repeat(button instanceof Key key ? key : Key.W);
                devices.type('r');
            }
            case TYPE -> {
                press(button);
                devices.type('t');
            }
            case MOUSE -> {
                cursorX += move.a() % 9 - 4;
                cursorY += move.b() % 5 * 4;
                devices.moveMouse(cursorX, cursorY, move.a() % 9 - 4, move.b() % 5 * 4);
                motion += move.a() % 9 - 4;
            }
            case WHEEL -> devices.scroll((move.a() % 9 - 4) / 2f);
            case PAD_BUTTON -> workPadButton(pad, move);
            case STICK -> workStick(pad, move);
            case PLUG -> plug(move.b() % 2);
            case FOCUS -> focus(move.a() % 3 != 0);
            case GUI_TAKES -> devices.setGuiTakes(move.a() % 4 == 0);
            case GUI_BLOCKS ->
                devices.setBlock(move.first(List.of(Block.NONE, Block.NONE, Block.NONE, Block.KEYS, Block.ALL)));
            default -> throw new AssertionError(move);
        }
    }

    private void press(Button button) {
        if (down.add(button) && button instanceof Key) {
            keyEdges.add(button.id() + " PRESSED", true);
        }
        devices.press(button);
    }

    private void release(Button button) {
        if (down.remove(button) && button instanceof Key) {
            keyEdges.add(button.id() + " RELEASED", !maybeDropped.remove(button));
        }
        devices.release(button);
    }

    private void workPadButton(Device pad, Move move) {
        if (pad != null && move.b() / 2 % 2 == 0) {
            devices.press(pad, move.first(Contexts.PAD_BUTTONS));
        } else if (pad != null) {
            devices.release(pad, move.first(Contexts.PAD_BUTTONS));
        }
    }

    private void workStick(Device pad, Move move) {
        if (pad != null) {
            Control control = move.b() / 2 % 3 == 0 ? Pad.RIGHT_TRIGGER : Pad.LEFT_STICK;
            devices.move(pad, control, move.first(POSITIONS), POSITIONS.get(move.a() / 9 % 9));
        }
    }

    void plug(int slot) {
        if (pads[slot] == null) {
            pads[slot] = devices.connect(slot, "Pad");
        } else {
            devices.disconnect(pads[slot]);
            pads[slot] = null;
        }
    }

    private void focus(boolean gained) {
        if (focused && !gained) {
            forgetHeld();
        }
        focused = gained;
        devices.setFocused(gained);
    }

    void noteReset() {
        keyEdges.markAllOptional();
        maybeDropped.addAll(down);
    }

    private void forgetHeld() {
        down.stream()
                .filter(Key.class::isInstance)
                .sorted(Comparator.comparing(Button::id))
                .forEach(key -> keyEdges.add(key.id() + " CANCELLED", !maybeDropped.remove(key)));
        down.clear();
    }

    Device device(int choice) {
        Device pad = pads[choice % 2];
        return choice % 4 < 2 && pad != null ? pad : Device.KEYBOARD;
    }

    void releaseAll() {
        Contexts.BUTTONS.forEach(this::release);
        for (Device pad : pads) {
            if (pad != null) {
                Contexts.PAD_BUTTONS.forEach(button -> devices.release(pad, button));
                devices.move(pad, Pad.LEFT_STICK, 0, 0);
                devices.move(pad, Pad.RIGHT_TRIGGER, 0);
            }
        }
    }
}
