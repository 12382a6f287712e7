package io.ecsinput.internal.util;

/** Selects the game's systems that a pass runs. */
public enum PassKind {
    /** All of them, as in a world with no fixed step. */
    WHOLE,
    /** Those that run at the fixed rate. */
    TICK,
    /** Those that run once a frame. */
    FRAME
}
