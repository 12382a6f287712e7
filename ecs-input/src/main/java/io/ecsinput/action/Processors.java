package io.ecsinput.action;

/** The built-in value processors. */
public final class Processors {
    private Processors() {}

    /** Reads 0 up to one length and 1 from another, rescaling between them. It keeps a stick's direction. */
    public static Processor radialDeadZone(float inner, float outer) {
        return new DeadZone(inner, outer, true);
    }

    /** Applies a dead zone to x and y separately, which makes straight lines easy to hold. */
    public static Processor axialDeadZone(float inner, float outer) {
        return new DeadZone(inner, outer, false);
    }

    /** Multiplies the value. */
    public static Processor scale(float factor) {
        return scale(factor, factor);
    }

    /** Multiplies x and y separately. */
    public static Processor scale(float x, float y) {
        return new Scale(x, y);
    }

    /** Reverses a 1D value, or a vector's left and right. */
    public static Processor invertX() {
        return scale(-1, 1);
    }

    /** Reverses a vector's up and down. */
    public static Processor invertY() {
        return scale(1, -1);
    }

    /** Raises the value's length to a power. Above 1, small movements become finer. For the mouse it goes by speed. */
    public static Processor curve(float exponent) {
        return new Curve(exponent);
    }

    /** Smooths keys: 3 units a second toward the target, 3 back to rest, and a reversal snaps through zero. */
    public static Processor smooth() {
        return smooth(3, 3, true);
    }

    /**
     * Smooths keys, the same at any frame rate.
     *
     * @param sensitivity units a second toward the target
     * @param gravity units a second back to rest
     * @param snap whether a reversal starts from zero
     */
    public static Processor smooth(float sensitivity, float gravity, boolean snap) {
        return new Smooth(sensitivity, gravity, snap);
    }
}
