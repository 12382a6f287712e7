package io.ecsinput.action;

/** A value on its way through a {@link Processor}. For a 1D action, only x counts. */
public interface Signal {
    /** Returns the value to the right. */
    float x();

    /** Returns the value upward. */
    float y();

    /** Replaces the value. */
    void set(float x, float y);

    /** Returns the length of the value as a vector. */
    default float length() {
        return (float) Math.sqrt((double) x() * x() + (double) y() * y());
    }

    /** Gives the value another length in the same direction. Zero stays zero. */
    default void setLength(float length) {
        float current = length();
        if (current > 0) {
            set(x() / current * length, y() / current * length);
        }
    }

    /** Shortens the value to a length, if it is longer. */
    default void limitLength(float longest) {
        if (length() > longest) {
            setLength(longest);
        }
    }

    /** Returns the x that this processor gave in the pass before, or 0 after a cancel. For motion, it is x itself. */
    float previousX();

    /** Returns the y that this processor gave in the pass before, or 0 after a cancel. For motion, it is y itself. */
    float previousY();

    /** Returns this pass's length on the input clock. */
    float seconds();
}
