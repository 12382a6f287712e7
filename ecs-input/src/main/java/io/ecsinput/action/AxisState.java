package io.ecsinput.action;

/** A 1D action's state. */
public non-sealed interface AxisState extends ActionState {
    /** Returns the position of keys, triggers and sticks, plus the mouse motion or wheel notches that have just come. */
    float value();

    /** Returns how far to move now, at any rate: the position times the seconds that it lasted, plus motion. */
    default float delta() {
        return delta(Timeline.INPUT);
    }

    /** Returns the same with the seconds of a timeline, in place of the input clock's. Motion counts in full. */
    float delta(Timeline timeline);
}
