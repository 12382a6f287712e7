package io.ecsinput.action;

/** What a context wants of the mouse cursor. The topmost active context that cares decides. */
public enum CursorMode {
    /** Leave it to the contexts below, or else to the application. This is the default. */
    ANY,
    /** Visible and free to move, for menus. */
    FREE,
    /** Hidden and kept in the window, for mouse look. */
    GRABBED,

    /** Visible and kept in the window, for edge scrolling. It is free where the back end cannot confine it. */
    CONFINED
}
