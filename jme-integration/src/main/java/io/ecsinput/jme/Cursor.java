package io.ecsinput.jme;

import com.jme3.input.InputManager;
import io.ecsinput.action.CursorMode;
import org.jspecify.annotations.Nullable;

/** Grabs and frees the cursor for the contexts, and recognises the false motion that follows the end of a grab. */
final class Cursor {
    /** Whether a grabbed cursor should report the mouse's motion without the desktop's acceleration. */
    boolean raw = true;

    /** How the application had the cursor before a context took charge of it; null while none has. */
    private @Nullable Boolean wasVisible;

    /**
     * Whether the cursor has moved while grabbed. Its coordinates then differ from the real pointer's, and jME reports
     * that difference as part of the first motion after the grab.
     */
    private boolean drifted;

    private boolean jumpIsNext;

    void follow(CursorMode mode, InputManager inputManager) {
        if (mode != CursorMode.ANY) {
            if (wasVisible == null) {
                wasVisible = inputManager.isCursorVisible();
            }
            inputManager.setCursorVisible(mode != CursorMode.GRABBED);
        } else if (wasVisible != null) {
            inputManager.setCursorVisible(wasVisible);
            wasVisible = null;
        }
        observe(inputManager);
    }

    /** Notes that a grab has ended. The jump will come even if the cursor is grabbed again before it next moves. */
    void observe(InputManager inputManager) {
        jumpIsNext |= drifted && inputManager.isCursorVisible();
    }

    /** Notes a motion, and returns whether it is the jump. */
    boolean moved(InputManager inputManager) {
        boolean jump = jumpIsNext;
        jumpIsNext = false;
        drifted = !inputManager.isCursorVisible();
        return jump;
    }
}
