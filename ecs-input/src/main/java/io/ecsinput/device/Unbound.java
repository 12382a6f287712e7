package io.ecsinput.device;

/** What fills a gap in an axis or a vector made of buttons, so that its other directions still work. */
public final class Unbound {
    /** A button that no device has. */
    public static final Button BUTTON = new NamedControl.OfButton("unbound", Device.Kind.NONE, Control.Style.DIGITAL);

    private Unbound() {}
}
