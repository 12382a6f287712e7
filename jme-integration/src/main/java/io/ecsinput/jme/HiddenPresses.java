package io.ecsinput.jme;

import com.jme3.input.event.InputEvent;
import java.util.Arrays;

/**
 * Hides taken presses, and their releases, from later listeners. A release whose press was delivered is never hidden,
 * since those listeners would then hold the button for ever.
 */
final class HiddenPresses {
    private static final byte UP = 0;
    private static final byte HIDDEN = 1;
    private static final byte DELIVERED = 2;

    private byte[] states = {};

    /** Handles a press or a release. It ignores a negative {@code button}, and {@code taken} for a release. */
    void handleEdge(InputEvent event, int button, boolean pressed, boolean taken) {
        if (button >= 0 && pressed) {
            press(event, button, taken);
        } else if (button >= 0) {
            release(event, button);
        }
    }

    void press(InputEvent event, int button, boolean taken) {
        if (event.isConsumed()) {
            return;
        }
        if (taken) {
            event.setConsumed();
        }
        if (button >= states.length) {
            states = Arrays.copyOf(states, 2 * button + 1);
        }
        // If a release was lost, the listeners still hold the button from an earlier press, and need the next release.
        states[button] = taken && states[button] != DELIVERED ? HIDDEN : DELIVERED;
    }

    boolean isHidden(int button) {
        return button >= 0 && button < states.length && states[button] == HIDDEN;
    }

    void release(InputEvent event, int button) {
        if (isHidden(button)) {
            event.setConsumed();
        }
        if (button < states.length) {
            states[button] = UP;
        }
    }
}
