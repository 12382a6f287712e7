package io.ecsinput.action;

/**
 * Ignores a stick's drift near the centre, and its falling short at the rim.
 *
 * @param inner the length up to which it reads 0
 * @param outer the length from which it reads 1
 * @param radial whether it measures the vector's length, or else x and y separately
 */
public record DeadZone(float inner, float outer, boolean radial) implements Processor {
    static final DeadZone STICK = new DeadZone(0.125f, 0.925f, true);
    static final DeadZone NONE = new DeadZone(0, 1, true);

    /** Refuses anything but {@code 0 <= inner < outer <= 1}. */
    public DeadZone {
        if (!(0 <= inner && inner < outer && outer <= 1)) {
            throw new IllegalArgumentException(
                    "A dead zone from " + inner + " to " + outer + " is impossible. Use 0 <= inner < outer <= 1.");
        }
    }

    @Override
    public void apply(Signal signal) {
        if (radial) {
            signal.setLength(rescale(signal.length()));
        } else {
            signal.set(rescale(signal.x()), rescale(signal.y()));
            signal.limitLength(1);
        }
    }

    private float rescale(float value) {
        return Math.copySign(Math.max(0, Math.min(1, (Math.abs(value) - inner) / (outer - inner))), value);
    }
}
