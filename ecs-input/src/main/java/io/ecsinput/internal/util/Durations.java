package io.ecsinput.internal.util;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Objects;

/** Turns times into the whole nanoseconds that the library's clocks count. */
public final class Durations {
    /** Far beyond any game, and far from overflowing when added to a clock. */
    private static final Duration LONGEST = Duration.ofDays(10_000);

    /** Exceeds the rounding errors of a sum of frame times, which would otherwise decide the pass of a timeout. */
    public static final long TOLERANCE_NANOS = 10_000;

    private Durations() {}

    /** Returns whether {@code elapsedNanos} on the input clock has reached {@code timeoutNanos}. */
    public static boolean hasElapsed(long elapsedNanos, long timeoutNanos) {
        return elapsedNanos + TOLERANCE_NANOS >= timeoutNanos;
    }

    /** Returns a pass's length. Durations never run backward, so a negative or invalid one counts as 0. */
    public static long nanosOf(float seconds) {
        return seconds > 0 && Float.isFinite(seconds)
                ? Math.round(Math.min(seconds, (double) LONGEST.toSeconds()) * 1e9)
                : 0;
    }

    /** Writes a time for people, such as {@code 0.25 s}. */
    public static String describe(double seconds) {
        return BigDecimal.valueOf(Math.round(seconds * 100), 2)
                        .stripTrailingZeros()
                        .toPlainString() + " s";
    }

    /** Writes a time for people. */
    public static String describe(Duration time) {
        return describe(time.toNanos() / 1e9);
    }

    /** Returns a time that the game declares, and refuses an impossible one. */
    public static long nanosOf(Duration time, String what) {
        Objects.requireNonNull(time, () -> what + " is null.");
        if (time.isNegative() || time.compareTo(LONGEST) > 0) {
            throw new IllegalArgumentException(what + " is " + time + ". Use a time from zero to 10,000 days.");
        }
        return time.toNanos();
    }
}
