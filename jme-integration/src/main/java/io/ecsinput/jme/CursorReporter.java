package io.ecsinput.jme;

import com.jme3.input.InputManager;
import com.jme3.math.Vector2f;
import io.ecsinput.device.CursorPlace;
import io.ecsinput.device.Devices;
import org.jspecify.annotations.Nullable;

/** Tells the world what the cursor is over. */
final class CursorReporter {
    private final InputManager inputManager;
    private final Devices devices;
    private final Backend backend;
    private final GuiArbiter guis;
    private final Vector2f position = new Vector2f();
    private @Nullable CursorPlace reportedPlace;

    /** Whether the last frame had input, to which the game may have responded by showing or hiding a widget. */
    private boolean hadInput;

    private boolean located;

    CursorReporter(InputManager inputManager, Devices devices, Backend backend, GuiArbiter guis) {
        this.inputManager = inputManager;
        this.devices = devices;
        this.backend = backend;
        this.guis = guis;
    }

    /** Call it after a frame's input has been fed. It looks for a widget only around input, since that makes garbage. */
    void report(boolean hasInput) {
        CursorPlace place = reportedPlace;
        boolean wasInWindow = place == CursorPlace.GAME || place == CursorPlace.GUI;
        if (!inputManager.isCursorVisible()) {
            place = CursorPlace.GRABBED;
        } else if (!backend.hasCursor()) {
            place = CursorPlace.OUTSIDE;
        } else if (!wasInWindow || hasInput || hadInput) {
            // After a grab, jME keeps the hidden cursor's position until the mouse moves.
            position.set(inputManager.getCursorPosition());
            backend.locateCursor(position);
            // Until the mouse first moves, jME gives the window's corner, where a game would scroll for ever.
            located |= position.x != 0 || position.y != 0;
            if (located && !wasInWindow) {
                devices.moveMouse(position.x, position.y, 0, 0);
            }
            place = !located
                    ? CursorPlace.OUTSIDE
                    : guis.covers((int) position.x, (int) position.y) ? CursorPlace.GUI : CursorPlace.GAME;
        }
        hadInput = hasInput;
        // A reference store costs a GC barrier, even if the value is unchanged.
        if (place != reportedPlace) {
            reportedPlace = place;
        }
        if (place != null) {
            devices.setCursorPlace(place);
        }
    }
}
