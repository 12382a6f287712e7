package io.ecsinput.rebind;

import io.ecsinput.action.Action;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.action.DeadZone;
import io.ecsinput.action.Gesture;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.Hold;
import io.ecsinput.action.Opposites;
import io.ecsinput.action.Processor;
import io.ecsinput.action.ValueBinding;
import io.ecsinput.action.VectorAction;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.binding.Notation;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A property of a binding, other than its controls, that a file can set. Values have TOML's types, with lists for arrays. */
enum Setting {
    HOLD("hold", "a number of seconds above 0, such as 0.5 for 500 milliseconds"),
    GESTURE("gesture", "one of " + Notation.GESTURES.formatExamples() + ", with times in seconds"),
    DEAD_ZONE("deadZone", "a number from 0 to below the outer edge, such as 0.2, or both edges, such as [0.2, 0.9]"),
    AXIAL("axial", "true or false"),
    SENSITIVITY("sensitivity", "a number above 0, such as 1.5"),
    INVERT("invert", "true or false"),
    INVERT_X("invertX", "true or false"),
    INVERT_Y("invertY", "true or false"),
    OPPOSITES("opposites", "\"cancel\", \"lastWins\" or \"firstWins\""),
    /** These are appended to the processors of the binding's template. */
    PROCESSORS("processors", "a list of any of " + Notation.PROCESSORS.formatExamples());

    final String key;
    final String expected;

    Setting(String key, String expected) {
        this.key = key;
        this.expected = expected;
    }

    /** Returns the settings of an action's bindings, in the order in which they are applied and written. */
    static List<Setting> of(Action<?> action) {
        return switch (action) {
            case ButtonAction _ -> List.of(HOLD, GESTURE);
            case AxisAction _ -> List.of(DEAD_ZONE, AXIAL, SENSITIVITY, INVERT, OPPOSITES, PROCESSORS);
            case VectorAction _ -> List.of(DEAD_ZONE, AXIAL, SENSITIVITY, INVERT_X, INVERT_Y, OPPOSITES, PROCESSORS);
        };
    }

    /** Returns the value that gives {@code base} this setting of {@code goal}, or null if none is needed or possible. */
    @Nullable
    Object findChange(Binding base, Binding goal) {
        Object value = getValue(goal, base);
        return Objects.equals(value, getValue(base, base)) ? null : value;
    }

    /** Returns the value of {@code binding} relative to {@code base}, or null if a file cannot express it. */
    private @Nullable Object getValue(Binding binding, Binding base) {
        if (!(binding instanceof ValueBinding<?> axis)) {
            Gesture gesture = ((ButtonBinding) binding).gesture();
            Double holdSeconds = gesture instanceof Hold(Duration time) ? time.toNanos() / 1e9 : null;
            return this == HOLD ? holdSeconds : Notation.GESTURES.write(gesture);
        }
        return switch (this) {
            case DEAD_ZONE -> axis.deadZone() instanceof DeadZone zone ? writeEdges(zone, getDeadZone(base)) : null;
            case AXIAL -> axis.deadZone() instanceof DeadZone zone ? !zone.radial() : null;
            case SENSITIVITY -> toDouble(axis.sensitivity());
            case INVERT, INVERT_X -> axis.isInvertedX();
            case INVERT_Y -> axis.isInvertedY();
            case OPPOSITES -> axis.opposites().name().toLowerCase(Locale.ROOT).replace("_w", "W");
            default ->
                BindingParts.addedProcessors(axis).stream()
                        .skip(BindingParts.addedProcessors((ValueBinding<?>) base)
                                .size())
                        .map(Notation.PROCESSORS::write)
                        .filter(Objects::nonNull)
                        .toList();
        };
    }

    /** Returns {@code binding} with this setting, or throws IllegalArgumentException if {@code value} is invalid. */
    Binding applyValue(Binding binding, Object value) {
        if (!(binding instanceof ValueBinding<?> axis)) {
            Gesture gesture = this == HOLD ? readHold(value) : Notation.GESTURES.read(value.toString());
            return ((ButtonBinding) binding).with(gesture);
        }
        DeadZone zone = getDeadZone(axis);
        return switch (this) {
            case DEAD_ZONE -> axis.deadZone(readEdges(value, zone));
            case AXIAL -> axis.deadZone(new DeadZone(zone.inner(), zone.outer(), !readBoolean(value)));
            case SENSITIVITY -> axis.sensitivity((float) readNumber(value));
            case INVERT, INVERT_X -> axis.inverted(readBoolean(value), axis.isInvertedY());
            case INVERT_Y -> axis.inverted(axis.isInvertedX(), readBoolean(value));
            case OPPOSITES -> axis.opposites(readOpposites(value));
            default -> axis.with(readProcessors(value instanceof List<?> list ? list : List.of(value)));
        };
    }

    private static Gesture readHold(Object value) {
        // A save writes a decimal point, so a long hold that the game did set still loads.
        if (value instanceof Long seconds && seconds >= Notation.IMPLAUSIBLE_SECONDS) {
            throw new IllegalArgumentException(value + " is too long a hold.");
        }
        return Gestures.hold(Duration.ofNanos(Math.round(readNumber(value) * 1e9)));
    }

    private static DeadZone getDeadZone(Binding binding) {
        return ((ValueBinding<?>) binding).deadZone() instanceof DeadZone zone ? zone : new DeadZone(0, 1, true);
    }

    /** Omits the outer edge if it equals that of {@code base}. */
    private static Object writeEdges(DeadZone zone, DeadZone base) {
        double inner = toDouble(zone.inner());
        return zone.outer() == base.outer() ? inner : List.of(inner, toDouble(zone.outer()));
    }

    private static DeadZone readEdges(Object value, DeadZone base) {
        List<?> edges = value instanceof List<?> pair && pair.size() == 2 ? pair : List.of(value, base.outer());
        return new DeadZone((float) readNumber(edges.get(0)), (float) readNumber(edges.get(1)), base.radial());
    }

    private static Opposites readOpposites(Object value) {
        String name = ControlNames.normalizeName(value.toString());
        return Opposites.valueOf(name.replace("wins", "_wins").toUpperCase(Locale.ROOT));
    }

    private static Processor[] readProcessors(List<?> texts) {
        return texts.stream()
                .map(String::valueOf)
                .map(Notation.PROCESSORS::read)
                .toArray(Processor[]::new);
    }

    private static boolean readBoolean(Object value) {
        if (value instanceof Boolean flag) {
            return flag;
        }
        throw new IllegalArgumentException(value + " is neither true nor false.");
    }

    /** Returns NaN if {@code value} is not a number. */
    static double readNumber(Object value) {
        return value instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    /** Converts through decimal text, since a cast would write 0.2f as 0.20000000298023224. */
    private static double toDouble(float value) {
        return Double.parseDouble(Float.toString(value));
    }
}
