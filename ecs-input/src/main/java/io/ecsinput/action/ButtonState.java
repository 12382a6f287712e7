package io.ecsinput.action;

import java.time.Duration;

/** A button action's state. A press that someone has consumed does not count. */
public non-sealed interface ButtonState extends ActionState {
    /** Returns whether the action is held. */
    boolean isPressed();

    /** Returns whether it has just been pressed. It may have been released as well. */
    boolean justPressed();

    /** Returns how many times it has just been pressed. */
    int presses();

    /** Returns whether it has just been released. A cancel does not count. */
    boolean justReleased();

    /** Returns how long its control has been down, on the input clock, or 0 if it is up. */
    float heldSeconds();

    /** Returns how far a hold has come, from 0 to 1. */
    float progress();

    /** Returns where and how the latest press came about. While it is held, the cursor is kept up to date. */
    ActionDetails details();

    /** Returns whether the latest press is at most so old on the input clock and still unused, and if so uses it up. */
    default boolean takePress(Duration within) {
        return takePress(within, Timeline.INPUT);
    }

    /** Does the same on a timeline. In game time, a press that was made during a hit-stop is still fresh after it. */
    boolean takePress(Duration within, Timeline timeline);

    /** Returns what {@link #takePress} would, without using the press up. */
    boolean hasPress(Duration within, Timeline timeline);
}
