package io.ecsinput.jme;

import com.jme3.input.InputManager;
import com.jme3.input.event.MouseButtonEvent;
import org.jspecify.annotations.Nullable;

/**
 * The rules of focus that Lemur's and Nifty's bridges share. Left to themselves, both libraries keep the focus on a
 * widget for ever, and with it the keys that the widget uses.
 *
 * @param <W> the library's type of widget
 */
abstract class BuiltInBridge<W> implements GuiBridge {
    final InputManager inputManager;

    /** The widget that had the focus when the cursor was last seen to be free. */
    private @Nullable W focusWhileFree;

    private @Nullable W focusBeforeInput;

    BuiltInBridge(InputManager inputManager) {
        this.inputManager = inputManager;
        // This loads the classes in the methods' signatures. The JIT would have the game's thread do so in mid-play.
        var _ = getClass().getDeclaredMethods();
    }

    /** Returns whether the game has set the library up. It is called in every frame until then, so it must be cheap. */
    abstract boolean isSetUp();

    /** Returns the widget that has the keyboard's focus. */
    abstract @Nullable W focus();

    abstract void dropFocus();

    /** Returns whether a widget would take the mouse at a point. */
    abstract boolean covers(int x, int y);

    abstract boolean isHidden(W widget);

    /** Returns whether a widget is the button that was just clicked, and is not marked to keep the focus. */
    abstract boolean losesFocusAfter(MouseButtonEvent click, W widget);

    @Override
    public final void pressedOutside() {
        if (focus() != null) {
            dropFocus();
        }
    }

    /** A focus that the game gives during a grab stays, as a chat line in a shooter needs. */
    void beforeInput() {
        W focus = focus();
        if (focus != null && (isHidden(focus) || (focus == focusWhileFree && !inputManager.isCursorVisible()))) {
            dropFocus();
        }
        focusBeforeInput = focus();
    }

    /** Takes the last mouse button event of the frame, if there was one. */
    final void afterInput(@Nullable MouseButtonEvent click) {
        W focus = focus();
        boolean free = inputManager.isCursorVisible();
        if (click != null && focus != null) {
            boolean hitByHiddenCursor = !free && focus != focusBeforeInput;
            if (hitByHiddenCursor || (free && click.isReleased() && losesFocusAfter(click, focus))) {
                dropFocus();
            }
        }
        focusWhileFree = free ? focus() : null;
    }
}
