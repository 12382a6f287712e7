package io.ecsinput.device;

/**
 * A source of input. A pad that is unplugged and comes back is the same device.
 *
 * @param kind what sort of device it is
 * @param number tells pads apart, from 0 in the order in which they first connected
 * @param name the name that the system gives it
 */
public record Device(Kind kind, int number, String name) {
    /** All keyboards together. */
    public static final Device KEYBOARD = new Device(Kind.KEYBOARD, 0, "Keyboard");

    /** All mice together. */
    public static final Device MOUSE = new Device(Kind.MOUSE, 0, "Mouse");

    /** The source of what no device made, such as a change of focus or a driven action. */
    public static final Device NONE = new Device(Kind.NONE, 0, "No device");

    /** The sorts of device. Wheels and flight sticks count as pads. */
    public enum Kind {
        KEYBOARD,
        MOUSE,
        PAD,
        NONE
    }

    @Override
    public String toString() {
        return kind == Kind.PAD ? "pad " + number + " (" + name + ")" : name;
    }
}
