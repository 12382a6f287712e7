package io.ecsinput.action;

import java.util.List;

/**
 * Decides when a button action is pressed and released. {@link Gestures} has the built-in ones. A gesture keeps no
 * state of its own: the library keeps it in a {@link GestureState}, for each player, and clears it on a cancel.
 */
@FunctionalInterface
public interface Gesture {
    /** Called at each edge, and once at the end of each pass while a control is down, or a count or a press lasts. */
    void update(GestureState state);

    /**
     * Returns how many presses make up a gesture that competes for its button, as tap (1), hold (1) and double tap (2)
     * do. Such a gesture follows each binding separately. With 0, the default, an action's bindings count as one button.
     */
    default int presses() {
        return 0;
    }

    /** Returns the actions of the same context whose presses it is told of; none by default. */
    default List<ButtonAction> watches() {
        return List.of();
    }

    /**
     * Says for a trace why a press came to nothing.
     *
     * @param heldSeconds how long the control was down, or 0 if the gesture gave up before it came up
     */
    default String whyNot(float heldSeconds) {
        return "its gesture was not completed";
    }
}
