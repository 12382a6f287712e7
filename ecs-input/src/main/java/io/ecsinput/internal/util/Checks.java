package io.ecsinput.internal.util;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Refuses impossible settings where they are declared. */
public final class Checks {
    private Checks() {}

    public static String name(@Nullable String name, String whose) {
        if (name == null || name.isBlank()) {
            throw new IllegalArgumentException(
                    whose + " needs a name, but got " + (name == null ? "null." : "a blank one."));
        }
        return name;
    }

    public static <T> T present(@Nullable T value, String what) {
        if (value == null) {
            throw new NullPointerException(what + " is null. If it is a constant, declare it above its first use.");
        }
        return value;
    }

    public static void positive(Duration time, String what) {
        if (Durations.nanosOf(time, what) == 0) {
            throw new IllegalArgumentException(what + " is zero. Use a longer time.");
        }
    }

    public static void positive(float value, String what) {
        if (!(value > 0) || Float.isInfinite(value)) {
            throw new IllegalArgumentException(what + " is " + value + ". Use a finite number above 0.");
        }
    }
}
