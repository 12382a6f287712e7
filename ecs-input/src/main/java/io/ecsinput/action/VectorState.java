package io.ecsinput.action;

/** A 2D action's state. Keys and sticks give a vector at most 1 long, unless their binding scales it. */
public non-sealed interface VectorState extends ActionState {
    /** Returns the position to the right, plus the mouse motion that has just come. */
    float x();

    /** Returns the position upward, plus the mouse motion that has just come. */
    float y();

    /** Returns how far to go right now, at any rate: the position times the seconds that it lasted, plus motion. */
    default float deltaX() {
        return deltaX(Timeline.INPUT);
    }

    /** Returns the same with the seconds of a timeline, in place of the input clock's. Motion counts in full. */
    float deltaX(Timeline timeline);

    /** Returns how far to go up now, at any rate: the position times the seconds that it lasted, plus motion. */
    default float deltaY() {
        return deltaY(Timeline.INPUT);
    }

    /** Returns the same with the seconds of a timeline. */
    float deltaY(Timeline timeline);
}
