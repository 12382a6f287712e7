package io.ecsinput.internal.input;

import io.ecsinput.device.CursorPlace;
import io.ecsinput.internal.event.Details;

/** The cursor and the modifier keys, as of the event that is being routed. */
public final class Pointer {
    /** How many pixels a shaky hand may move the cursor within a click, or between the clicks of a double click. */
    private static final float CLICK_TOLERANCE = 8;

    public float x;
    public float y;
    public CursorPlace place = CursorPlace.OUTSIDE;
    /** Whether the engine says where the cursor is. If it does not, the place is guessed from the mouse's events. */
    public boolean placeIsReported;

    int modifiers;
    /** Whether a context asks for the cursor to be grabbed. */
    boolean grabRequested;

    void moveTo(float newX, float newY, boolean overGui) {
        x = newX;
        y = newY;
        if (!placeIsReported) {
            place = overGui ? CursorPlace.GUI : CursorPlace.GAME;
        }
    }

    /** Copies the position and the modifiers. */
    void copyPositionFrom(Pointer other) {
        x = other.x;
        y = other.y;
        modifiers = other.modifiers;
    }

    /** Fills in the details of something that starts now. */
    void describe(Details details, int bindingIndex) {
        details.cursorX = x;
        details.cursorY = y;
        details.startX = x;
        details.startY = y;
        details.clicks = 0;
        details.modifiers = modifiers;
        details.bindingIndex = bindingIndex;
        details.endedSequence = false;
    }

    boolean isFree() {
        return !grabRequested && place != CursorPlace.GRABBED;
    }

    boolean isFarFrom(float otherX, float otherY) {
        return (x - otherX) * (x - otherX) + (y - otherY) * (y - otherY) > CLICK_TOLERANCE * CLICK_TOLERANCE;
    }
}
