package io.ecsinput.sample.play;

/**
 * A place or a direction on the ground, in metres from the courtyard's centre.
 *
 * @param x to the right
 * @param y away from the viewer
 */
public record Vec(float x, float y) {
    public static final Vec ZERO = new Vec(0, 0);

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y);
    }

    public Vec times(float factor) {
        return new Vec(x * factor, y * factor);
    }

    public float length() {
        return (float) Math.sqrt(x * x + y * y);
    }

    public float distanceTo(Vec other) {
        return minus(other).length();
    }

    /** Returns the direction to another place, 1 long, or zero if that is here. */
    public Vec toward(Vec other) {
        float distance = distanceTo(other);
        return distance == 0 ? ZERO : other.minus(this).times(1 / distance);
    }
}
