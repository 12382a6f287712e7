package io.ecsinput.jme;

import com.jme3.input.InputManager;
import com.jme3.input.event.MouseButtonEvent;

/** Recognises mouse events that the window system made up, or that the player meant for the desktop. */
final class SpuriousMouseDetector {
    /** The click that gives a window the focus reaches it within this time, or within two frames if those are slow. */
    private static final long FOCUS_CLICK_NANOS = 150_000_000;

    private final InputManager inputManager;
    private boolean focused = true;
    private long focusClickUntil = Long.MIN_VALUE;
    private int focusClickFrames;

    /** jME measures y from the window's bottom, so the first motion after a resize includes the change of height. */
    private boolean resized;

    /** As the pointer enters, GLFW reports where it really is, however far a grabbed cursor has drifted from there. */
    private boolean entered;

    SpuriousMouseDetector(InputManager inputManager) {
        this.inputManager = inputManager;
    }

    void focusChanged(boolean hasFocus, long time) {
        focused = hasFocus;
        focusClickUntil = time + FOCUS_CLICK_NANOS;
        focusClickFrames = 2;
    }

    void windowResized() {
        resized = true;
    }

    void cursorEntered() {
        entered = true;
    }

    /** Notes a motion, and returns whether it is only a jump in the cursor's coordinates. */
    boolean moved() {
        boolean jump = resized || entered;
        resized = false;
        entered = false;
        return jump;
    }

    /** Returns whether a motion now is meant for the desktop. A game that has grabbed the cursor loses it with the focus. */
    boolean isMotionForDesktop() {
        return !focused && !inputManager.isCursorVisible();
    }

    /** Records a button event, and returns whether it is the press that restores the focus and the grab. */
    boolean checkFocusClick(MouseButtonEvent event) {
        if (!event.isPressed()) {
            return false;
        }
        boolean isFocusClick = !focused || focusClickFrames > 0 || event.getTime() < focusClickUntil;
        focusClickFrames = 0;
        focusClickUntil = Long.MIN_VALUE;
        return isFocusClick && !inputManager.isCursorVisible();
    }

    /** A jump comes with the pointer's entering or not at all, so later motion is real. */
    void endFrame() {
        entered = false;
        focusClickFrames = Math.max(0, focusClickFrames - 1);
    }
}
