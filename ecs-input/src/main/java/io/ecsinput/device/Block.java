package io.ecsinput.device;

/** What something outside the world, such as a GUI, keeps from it for a while. What it covers is cancelled. */
public enum Block {
    NONE,
    /** The keyboard, as for a focused text field. Only the bindings of text contexts still work. */
    KEYS,
    /** Every control, as for a modal dialog. */
    ALL;

    /** Returns whether it covers a device. */
    public boolean covers(Device device) {
        return this == ALL || (this == KEYS && device.kind() == Device.Kind.KEYBOARD);
    }
}
