package io.ecsinput.action;

/** The two kinds of time in which a state can be read. */
public enum Timeline {
    /** The input clock, which goes on through slow motion and pauses. This is the default. */
    INPUT,
    /** The sum of {@code world.delta}, which slows down and stops with the game. */
    GAME
}
