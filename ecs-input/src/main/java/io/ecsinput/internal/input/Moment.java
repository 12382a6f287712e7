package io.ecsinput.internal.input;

/** The moment at which a binding's other buttons are tested. */
enum Moment {
    /** As of the event that is being routed. */
    ROUTED,

    /** The same, but for a control that went down earlier. No button action can take that any more. */
    HELD,

    /** As of the latest report from the devices. */
    ARRIVED
}
