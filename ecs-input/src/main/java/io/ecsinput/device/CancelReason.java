package io.ecsinput.device;

/** Why something that was held ended without being released. */
public enum CancelReason {
    /** Its context was switched off. */
    CONTEXT_OFF,
    /** Its context was closed, or lost its entity. */
    CONTEXT_DELETED,
    /** A modal or text context now covers it, or a rollback has started or closed. */
    BLOCKED,
    /** Its action was bound to something else. */
    REBOUND,
    /** The window lost the keyboard focus. */
    FOCUS_LOST,
    /** Its device was unplugged, or taken from its player. */
    DEVICE_GONE,
    /** Input was stopped or reset: the app state was disabled, or the level is changing. */
    RESET,

    /** The condition of a hold's binding turned false. */
    CONDITION_FALSE
}
