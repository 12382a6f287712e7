package io.ecsinput.device;

/** What an event says of a button or an action. Every {@link #PRESSED} ends in one {@link #RELEASED} or {@link #CANCELLED}. */
public enum Phase {
    PRESSED,
    /** Still held: the system's key repeat for a key, the repeat gesture for an action, or a drag's move. */
    REPEATED,
    RELEASED,
    /** Ended by something other than the player letting go. */
    CANCELLED,
    /** An axis action has a new value. */
    CHANGED
}
