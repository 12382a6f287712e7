package io.ecsinput.device;

import com.artemis.BaseSystem;
import com.artemis.World;
import io.ecsinput.internal.Engine;
import io.ecsinput.internal.EngineSystem;
import io.ecsinput.internal.event.ExecutionDomain;
import io.ecsinput.internal.input.LiveInput;
import io.ecsinput.internal.util.ThreadGuard;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where an engine, a test or a recording feeds raw input in. It waits for the next pass, in order. Doubled presses,
 * orphan releases and impossible values are cleaned up here. Artemis injects this into systems; use it on the world's
 * thread.
 */
public final class Devices extends BaseSystem {
    private static final int MAX_MESSAGE = 10_000;

    private Engine engine;
    private ThreadGuard guard;
    private LiveInput input;
    private @Nullable Function<Key, @Nullable String> keyNames;

    Devices() {}

    /** Reports that a key or a mouse button went down. */
    public void press(Button button) {
        press(deviceOf(button), button);
    }

    /** Reports that a button went down on a device. */
    public void press(Device device, Button button) {
        requireDigital("press", device, button);
        input.press(device, button);
    }

    /**
     * Reports that a key went down while AltGr was held, or a digit or the point of the keypad while Num Lock was on. An
     * engine that cannot tell calls {@link #press}: a character that follows before the next pass says the same.
     */
    public void pressTyping(Key key) {
        requireControl("pressTyping", Device.KEYBOARD, key);
        input.pressTyping(key);
    }

    /** Reports that a key or a mouse button came up. */
    public void release(Button button) {
        release(deviceOf(button), button);
    }

    /** Reports that a button came up on a device. A GUI cannot keep this from whoever took the press. */
    public void release(Device device, Button button) {
        requireDigital("release", device, button);
        input.release(device, button);
    }

    /** Reports the system's repeat of a held key. */
    public void repeat(Key key) {
        guard.check("repeat");
        input.repeat(key);
    }

    /** Reports a typed character. Control characters and lone surrogates are no text, and are ignored. */
    public void type(int codePoint) {
        guard.check("type");
        input.type(codePoint);
    }

    /** Reports mouse motion in pixels: where the cursor is, from the bottom left, and how far it went. */
    public void moveMouse(float x, float y, float dx, float dy) {
        guard.check("moveMouse");
        input.moveMouse(x, y, dx, dy);
    }

    /** Reports what the cursor is over. Until an engine calls this, the place is guessed from the mouse's events. */
    public void setCursorPlace(CursorPlace place) {
        guard.check("setCursorPlace");
        input.setCursorPlace(Objects.requireNonNull(place, "The cursor's place is null."));
    }

    /** Reports a turn of the wheel, in notches away from the player. Fractions add up. */
    public void scroll(float notches) {
        guard.check("scroll");
        input.scroll(notches);
    }

    /** Reports a trigger's position from 0 to 1, or a numbered axis's from -1 to 1. */
    public void move(Device pad, Control control, float value) {
        move(pad, control, value, 0);
    }

    /** Reports a stick's position, each way from -1 to 1 with up positive. The same position again is no event. */
    public void move(Device pad, Control control, float x, float y) {
        guard.check("move");
        input.analog.move(pad, control, x, y);
    }

    /**
     * Reports a pad, and returns its device. A pad of the same name as an unplugged one is taken to be that pad.
     *
     * @param slot the engine's number for it, which tells pads of one name apart
     */
    public Device connect(int slot, String name) {
        guard.check("connect");
        return input.connect(slot, Objects.requireNonNull(name, "The pad's name is null."));
    }

    /** Reports that a pad is gone, which cancels what it held. */
    public void disconnect(Device pad) {
        requireControl("disconnect", pad, Pad.SOUTH);
        input.disconnect(pad);
    }

    /** Reports the window's focus. Losing it cancels what is held, and pads do nothing until it is back. */
    public void setFocused(boolean focused) {
        guard.check("setFocused");
        input.setFocused(focused);
    }

    /** Sends a {@link MessageEvent} of at most 10,000 characters, for input that no device made. */
    public void message(String text) {
        guard.check("message");
        if (Objects.requireNonNull(text, "The message is null.").length() > MAX_MESSAGE) {
            throw new IllegalArgumentException(
                    "A message of " + text.length() + " characters is too long. The limit is " + MAX_MESSAGE + ".");
        }
        input.addMessage(text);
    }

    /** Cancels what is held on every device, in the next pass. Buttons must then be pressed anew. */
    public void cancelHeld() {
        guard.check("cancelHeld");
        input.cancelAll(CancelReason.RESET);
    }

    /**
     * Says whether a GUI took the input that is reported from now on. Such events arrive consumed. The GUI owns a press
     * that it took until the release, and the mouse's motion while it holds a mouse button.
     */
    public void setGuiTakes(boolean guiTakes) {
        guard.check("setGuiTakes");
        input.guiTakes = guiTakes;
    }

    /** Says what a GUI keeps from the world until further notice, as a focused text field keeps the keys. */
    public void setBlock(Block block) {
        guard.check("setBlock");
        input.setBlock(Objects.requireNonNull(block, "The block is null. Pass Block.NONE."));
    }

    /** Returns what a GUI last said that it keeps from the world. */
    public Block block() {
        return input.getBlock();
    }

    /** Sets the source of what the current keyboard layout prints on each key, or null for a key it has no name for. */
    public void setKeyNames(Function<Key, @Nullable String> names) {
        guard.check("setKeyNames");
        keyNames = Objects.requireNonNull(names, "The source of key names is null.");
    }

    /** Returns what the current keyboard layout prints on a key, or null if it does not say. */
    public @Nullable String keyName(Key key) {
        guard.check("keyName");
        return keyNames == null ? null : keyNames.apply(key);
    }

    /** Sets where sticks, triggers and axes work as buttons. By default they press at 0.5 and release at 0.375. */
    public void setPressPoint(Control control, float press, float release) {
        guard.check("setPressPoint");
        input.analog.setPressPoint(control, press, release);
    }

    /** Sets the seconds by which the next pass advances the input clock, in place of {@code world.delta}. */
    public void setNextDelta(float seconds) {
        guard.check("setNextDelta");
        if (!(seconds >= 0) || Float.isInfinite(seconds)) {
            throw new IllegalArgumentException("A pass cannot take " + seconds + " seconds. Pass 0 or more.");
        }
        engine.state.local.clock.nextDelta = seconds;
    }

    /** Returns the number of the running or the last pass. The first is 1. Under a fixed step, only ticks count. */
    public long pass() {
        return engine.state.current.clock.pass;
    }

    /** Returns the input clock, on which gestures run: the nanoseconds that all passes so far have taken. */
    public long nanos() {
        return engine.state.current.clock.nanos();
    }

    /**
     * Returns the seconds by which this pass advanced the input clock. For a system whose last turn was longer ago, as
     * under a fixed step, it returns the seconds since then.
     */
    public float delta() {
        ExecutionDomain domain = engine.state.current;
        return engine.scheduler.isInLateTurn() ? domain.polling.getSeconds() : domain.clock.delta;
    }

    /** Returns the keyboard, the mouse and the pads that are plugged in. */
    public List<Device> connected() {
        return engine.input.deviceQueue.getConnectedDevices();
    }

    /** Returns whether a button is physically down, whoever owns it. Game logic should poll an action instead. */
    public boolean isDown(Device device, Button button) {
        return engine.input.deviceQueue.isDown(device, button);
    }

    /** Returns all the pixels to the right that have been reported, whether routed yet or not, less a GUI's. */
    public double travelX() {
        return engine.input.deviceQueue.travelX;
    }

    /** Returns all the pixels upward that have been reported, whether routed yet or not, less a GUI's. */
    public double travelY() {
        return engine.input.deviceQueue.travelY;
    }

    /** Returns whether the world has been disposed. Any thread may ask. */
    public boolean isDisposed() {
        return guard.isDisposed();
    }

    /** Refuses to be disabled, which would lose events. */
    @Override
    public void setEnabled(boolean enabled) {
        EngineSystem.requireEnabled(this, enabled);
    }

    @Override
    protected void setWorld(World world) {
        super.setWorld(world);
        engine = EngineSystem.engineOf(world, "Devices");
        guard = engine.guard;
        input = engine.input.liveInput;
    }

    /** Does nothing. This is a system only so that Artemis injects it. */
    @Override
    protected void processSystem() {}

    private void requireControl(String call, Device device, Control control) {
        guard.check(call);
        if (control.deviceKind() != device.kind()) {
            throw new IllegalArgumentException(call + "(): " + device + " has no " + control.id() + ".");
        }
    }

    private void requireDigital(String call, Device device, Button button) {
        if (device == Device.KEYBOARD && button instanceof Key) {
            guard.check(call);
        } else if (button.style() == Control.Style.DIGITAL) {
            requireControl(call, device, button);
        } else {
            throw new IllegalArgumentException(
                    button.id() + " is pressed by moving " + button.whole().id() + ". Call move() or scroll().");
        }
    }

    private static Device deviceOf(Button button) {
        return switch (button.deviceKind()) {
            case KEYBOARD -> Device.KEYBOARD;
            case MOUSE -> Device.MOUSE;
            case PAD, NONE ->
                throw new IllegalArgumentException(button.id() + " is on a pad. Say which, as the first argument.");
        };
    }
}
