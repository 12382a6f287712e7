package io.ecsinput.jme;

import com.jme3.input.Input;
import com.jme3.input.KeyInput;
import com.jme3.input.event.InputEvent;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import io.ecsinput.action.Inputs;
import io.ecsinput.device.Button;
import io.ecsinput.device.Device;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import java.util.function.BooleanSupplier;
import java.util.function.IntUnaryOperator;

/**
 * Translates jME's key and mouse events, and hides from its mappings those that a context would take. A stale event,
 * which was not meant for the game in its current state, starts nothing in the world. It is still hidden from jME's
 * mappings, so that a bound Escape does not quit the game after a pause.
 */
final class KeyboardAndMouse {
    private static final float WHEEL_UNITS_PER_NOTCH = 120;

    /** Just above the longest usual wait for a first repeat, X11's 660 ms. */
    private static final long REPEAT_DELAY_NANOS = 700_000_000;

    private final Devices devices;
    private final Inputs inputs;
    private final IntUnaryOperator wholeCharacter;
    private final HiddenPresses keys = new HiddenPresses();
    private final HiddenPresses mouseButtons = new HiddenPresses();
    private final BooleanSupplier motionIsJump;
    private char highSurrogate;
    private int lastPressedCode;
    private boolean nextKeyTypes;

    // The code of the key that was held through a restart. Until the given time, a press of it is only a repeat.
    private int restartKeyCode;
    private long restartKeyDeadline;

    KeyboardAndMouse(Devices devices, Inputs inputs, IntUnaryOperator wholeCharacter, BooleanSupplier motionIsJump) {
        this.devices = devices;
        this.inputs = inputs;
        this.wholeCharacter = wholeCharacter;
        this.motionIsJump = motionIsJump;
    }

    void expectTypingKey() {
        nextKeyTypes = true;
    }

    /** A new window takes a held key's next repeat for a press, so a full-screen key would toggle again and again. */
    void expectHeldKeyAgain() {
        Key key = JmeControls.keyOrNull(lastPressedCode);
        restartKeyCode = key != null && devices.isDown(Device.KEYBOARD, key) ? lastPressedCode : KeyInput.KEY_UNKNOWN;
        restartKeyDeadline = Long.MAX_VALUE;
    }

    /** Starts the wait for the held key's repeat. It starts this late because a new window's first frame may be slow. */
    void endFrame(Input clock) {
        if (restartKeyDeadline == Long.MAX_VALUE) {
            restartKeyDeadline = clock.getInputTimeNanos() + REPEAT_DELAY_NANOS;
        }
    }

    /** GLFW sends a character as a press of key 0; other back ends put it on the key's own event. */
    void translateKey(KeyInputEvent event, boolean stale) {
        int code = event.getKeyCode();
        Key key = JmeControls.keyOrNull(code);
        // Back ends differ on whether a repeat counts as pressed or released.
        if (key != null && event.isRepeating()) {
            devices.repeat(key);
        } else if (key != null) {
            boolean stillHeld = false;
            if (code == restartKeyCode) {
                stillHeld = event.getTime() < restartKeyDeadline;
                restartKeyCode = KeyInput.KEY_UNKNOWN;
            }
            lastPressedCode = event.isPressed() ? code : lastPressedCode;
            translateEdge(event, event.isPressed(), stale || stillHeld, Device.KEYBOARD, key, keys, code);
        }
        nextKeyTypes = false;
        if (event.getKeyChar() != 0 && !stale && (event.isPressed() || event.isRepeating())) {
            typeCharacter(event.getKeyChar());
        }
    }

    private void typeCharacter(char unit) {
        int whole = wholeCharacter.applyAsInt(unit);
        boolean pair = whole == unit && Character.isSurrogatePair(highSurrogate, unit);
        devices.type(pair ? Character.toCodePoint(highSurrogate, unit) : whole);
        highSurrogate = unit;
    }

    void translateMouseButton(MouseButtonEvent event, boolean stale) {
        Button button = JmeControls.mouseButtonOrNull(event.getButtonIndex());
        if (button != null) {
            devices.moveMouse(event.getX(), event.getY(), 0, 0);
            translateEdge(event, event.isPressed(), stale, Device.MOUSE, button, mouseButtons, event.getButtonIndex());
        }
    }

    private void translateEdge(
            InputEvent event,
            boolean pressed,
            boolean stale,
            Device device,
            Button button,
            HiddenPresses hidden,
            int code) {
        if (pressed) {
            if (!stale && nextKeyTypes && button instanceof Key key) {
                devices.pressTyping(key);
            } else if (!stale) {
                devices.press(device, button);
            }
            hidden.press(event, code, inputs.wouldTake(device, button));
        } else {
            devices.release(device, button);
            hidden.release(event, code);
        }
    }

    void translateMouseMotion(MouseMotionEvent event, boolean stale) {
        boolean moved = event.getDX() != 0 || event.getDY() != 0;
        boolean counts = moved && !motionIsJump.getAsBoolean() && !stale;
        devices.moveMouse(event.getX(), event.getY(), counts ? event.getDX() : 0, counts ? event.getDY() : 0);
        int wheel = event.getDeltaWheel();
        devices.scroll(stale ? 0 : wheel / WHEEL_UNITS_PER_NOTCH);
        if ((moved && inputs.wouldTake(Device.MOUSE, Mouse.MOTION))
                || (wheel != 0 && inputs.wouldTake(Device.MOUSE, wheel > 0 ? Mouse.WHEEL_UP : Mouse.WHEEL_DOWN))) {
            event.setConsumed();
        }
    }
}
