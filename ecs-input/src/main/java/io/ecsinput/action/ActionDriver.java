package io.ecsinput.action;

import io.ecsinput.internal.util.Checks;
import io.ecsinput.net.TickInput;

/**
 * Works a context's actions with no device, for a bot, a cutscene, an on-screen button or a remote player. What it is
 * told happens in the next routing, after the device events. It bypasses bindings and gestures, and no modal context
 * blocks it. Closing it cancels what it holds. Use it on the world's thread.
 */
public interface ActionDriver extends AutoCloseable {
    /** Presses an action, unless this driver holds it already. */
    ActionDriver press(ButtonAction action);

    /** Releases an action, if this driver holds it. */
    ActionDriver release(ButtonAction action);

    /** Holds a 1D action at a value, until it is set again. */
    ActionDriver set(AxisAction action, float value);

    /** Holds a 2D action at a value, until it is set again. */
    ActionDriver set(VectorAction action, float x, float y);

    /**
     * Plays a tick's input from a context of the same definition, with the same events, order and values. Apply every tick
     * once and in order, to a context that hears no devices.
     *
     * @throws IllegalArgumentException if it is of another definition
     */
    default ActionDriver apply(TickInput input) {
        Checks.present(input, "The input").applyTo(this);
        return this;
    }

    @Override
    void close();
}
