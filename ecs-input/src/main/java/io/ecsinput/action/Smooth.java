package io.ecsinput.action;

import io.ecsinput.internal.util.Checks;

/** Moves toward the input at a constant rate, which comes out the same however time is sliced. */
record Smooth(float sensitivity, float gravity, boolean snap) implements Processor {
    private static final float MAX_LIMITED_STEP_SECONDS = 0.001f;

    /** Exceeds the rounding errors of the steps, which would otherwise decide the pass in which the target is reached. */
    private static final float TOLERANCE = 1e-5f;

    Smooth {
        Checks.positive(sensitivity, "Smoothing's sensitivity");
        Checks.positive(gravity, "Smoothing's gravity");
    }

    @Override
    public void apply(Signal signal) {
        float targetX = signal.x();
        float targetY = signal.y();
        float target = signal.length();
        signal.set(signal.previousX(), signal.previousY());
        advance(signal, targetX, targetY, target, signal.seconds());
    }

    /** In a turn, one part can rise faster than the other falls, so the length is limited. That takes short steps. */
    private void advance(Signal signal, float targetX, float targetY, float target, float seconds) {
        float fromX = signal.x();
        float fromY = signal.y();
        float limit = Math.max(target, signal.length());
        signal.set(approach(fromX, targetX, seconds), approach(fromY, targetY, seconds));
        if (signal.length() > limit && seconds > MAX_LIMITED_STEP_SECONDS) {
            signal.set(fromX, fromY);
            advance(signal, targetX, targetY, target, seconds / 2);
            advance(signal, targetX, targetY, target, seconds / 2);
        }
        signal.limitLength(limit);
    }

    private float approach(float value, float target, float seconds) {
        boolean reversing = value * target < 0;
        float from = reversing && snap ? 0 : value;
        float step = (reversing || Math.abs(target) > Math.abs(from) ? sensitivity : gravity) * seconds;
        return Math.abs(target - from) <= step + TOLERANCE ? target : from + Math.copySign(step, target - from);
    }
}
