package io.ecsinput.action;

import io.ecsinput.device.Modifier;

/** Where and how an action came about. Places are in pixels from the window's bottom left corner. */
public interface ActionDetails {
    /** Returns where the cursor was as this happened. For a tap that had to wait, it is where the tap was made. */
    float cursorX();

    /** Returns the same upward. */
    float cursorY();

    /** Returns where the cursor was as the control went down, which is where a drag starts. */
    float startX();

    /** Returns the same upward. */
    float startY();

    /** Returns 1 for a single click or key press, 2 for the second of a double click, and so on. */
    int clicks();

    /** Returns whether a modifier was down. For a press, one that was down as the control went down counts too. */
    boolean wasHeld(Modifier modifier);

    /**
     * Returns the index, from 0, of the default binding that caused this, or that the player's binding replaces. It is
     * -1 for a binding that the player added, and for a driver.
     */
    int bindingIndex();

    /** Returns whether the press was the last step of a sequence, whose own press came just before it. */
    boolean endedSequence();
}
