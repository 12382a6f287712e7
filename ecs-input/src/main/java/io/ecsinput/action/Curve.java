package io.ecsinput.action;

import io.ecsinput.internal.util.Checks;

/** A response curve, applied to the length so that it does not bend diagonals. */
record Curve(float exponent) implements Processor {
    Curve {
        Checks.positive(exponent, "A curve's exponent");
    }

    @Override
    public void apply(Signal signal) {
        // StrictMath, so that a recording replays to the same values on every machine.
        signal.setLength((float) Math.min(StrictMath.pow(signal.length(), exponent), Scale.MAX_VALUE));
    }
}
