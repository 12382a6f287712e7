package io.ecsinput.jme;

import com.jme3.input.event.InputEvent;

/**
 * Tells a world what a GUI library uses but does not consume. What the library's raw listener consumes is the GUI's
 * anyway. The bridges for Lemur and Nifty are built in; pass others to {@link EcsInputAppState#addGui}. A bridge is
 * called on the render thread.
 */
public interface GuiBridge {
    /** Set this user data to {@code true} on a Lemur widget, or on a node above it, to let the mouse through. */
    String CLICK_THROUGH = "io.ecsinput.clickThrough";

    /**
     * Set this user data to {@code true} on a Lemur or Nifty button, or on anything above it, to leave the focus on the
     * button after a mouse click. It suits a menu in which the player moves on with keys or a pad.
     */
    String KEEPS_FOCUS = "io.ecsinput.keepsFocus";

    /**
     * Returns whether a press of a key, a mouse button or a pad button, or a turn of the wheel, is the GUI's. It is asked
     * before the GUI has seen the frame's input, and about the mouse only while the cursor is visible.
     */
    boolean takes(InputEvent event);

    /** Returns whether a text field has the focus, which silences all keys but the bindings of text contexts. */
    default boolean isTyping() {
        return false;
    }

    /** Called when a mouse press has missed every GUI, so that a focused widget can give the keys back. */
    default void pressedOutside() {}
}
