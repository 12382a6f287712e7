package io.ecsinput.internal.util;

import java.time.Duration;

/** Tells a deliberate sweep of the mouse from jitter and from a slow slide. */
public final class Sweep {
    private static final float PIXELS = 100;
    private static final long NANOS = Duration.ofMillis(250).toNanos();

    private long start;
    private float x;
    private float y;

    /** Adds motion, and returns whether the mouse has now gone far enough in a short time. */
    public boolean add(float dx, float dy, long nanos) {
        if (nanos - start > NANOS) {
            restart(nanos);
        }
        x += dx;
        y += dy;
        return x * x + y * y >= PIXELS * PIXELS;
    }

    public void restart(long nanos) {
        start = nanos;
        x = 0;
        y = 0;
    }

    public boolean isSideways() {
        return Math.abs(x) > Math.abs(y);
    }
}
