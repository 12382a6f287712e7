package io.ecsinput.action;

/** Sensitivity and inversion. */
record Scale(float x, float y) implements Processor {
    static final Scale NONE = new Scale(1, 1);

    /** The limit of a scale's or a curve's result. It is so far below Float.MAX_VALUE that sums of motion stay finite. */
    static final float MAX_VALUE = 1e9f;

    Scale {
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            throw new IllegalArgumentException("A scale of " + x + " by " + y + " is impossible. Use finite numbers.");
        }
    }

    @Override
    public void apply(Signal signal) {
        signal.set(
                Math.clamp(signal.x() * x, -MAX_VALUE, MAX_VALUE), Math.clamp(signal.y() * y, -MAX_VALUE, MAX_VALUE));
    }
}
