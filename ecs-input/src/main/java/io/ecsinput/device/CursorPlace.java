package io.ecsinput.device;

/** What the mouse cursor is over. */
public enum CursorPlace {
    /** The game's own picture. */
    GAME,
    /** A GUI. */
    GUI,
    /** Nothing of the game's: it has left the window, or has not been in it yet. */
    OUTSIDE,
    /** Nothing, since it is hidden and grabbed for mouse look. */
    GRABBED
}
