package io.ecsinput.device;

/** A key, mouse button or pad button went down, repeated, came up or was cut off. */
public abstract sealed class ButtonEvent extends DeviceEvent permits KeyEvent, MouseButtonEvent, PadButtonEvent {
    ButtonEvent() {}

    /** Returns the button. */
    public final Button button() {
        return (Button) data.control;
    }

    /** Returns what it did; never {@link Phase#CHANGED}. */
    public final Phase phase() {
        return data.getPhase();
    }

    /** Returns whether a button went down. A repeat does not count. */
    public final boolean pressed() {
        return phase() == Phase.PRESSED;
    }

    /** Returns whether the given button went down. A repeat does not count. */
    public final boolean pressed(Button button) {
        return pressed() && button() == button;
    }

    /** Returns whether the player let the given button go. */
    public final boolean released(Button button) {
        return phase() == Phase.RELEASED && button() == button;
    }

    @Override
    public final String toString() {
        return button().id() + " " + phase();
    }
}
