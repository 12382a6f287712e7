package io.ecsinput.rebind;

import io.ecsinput.action.Action;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Axis2D;
import io.ecsinput.device.Button;
import io.ecsinput.device.Control;
import io.ecsinput.internal.binding.Chord;
import java.util.List;
import java.util.Locale;

/** The piece of a binding that one control fills. */
public enum Part {
    /** All of a binding: a button, a chord, a stick or an axis. */
    WHOLE,
    NEGATIVE,
    POSITIVE,
    UP,
    DOWN,
    LEFT,
    RIGHT,
    /** The button or chord that a 1D or 2D binding needs {@linkplain io.ecsinput.action.ValueBinding#whileHeld held}. */
    HELD;

    /** Returns the parts of an action's composites, in the order of {@link Binding#controls}. */
    public static List<Part> of(Action<?> action) {
        return action instanceof VectorAction
                ? List.of(UP, DOWN, LEFT, RIGHT)
                : action instanceof AxisAction ? List.of(NEGATIVE, POSITIVE) : List.of();
    }

    /** Returns whether this part of a binding of {@code action} holds a chord. Any other holds one control. */
    boolean acceptsChords(Action<?> action) {
        return action instanceof ButtonAction || this == HELD;
    }

    /** Returns whether this part of a binding of {@code action} can hold {@code chord}. */
    boolean accepts(Action<?> action, Chord chord) {
        Control main = chord.main().getFirst();
        if (acceptsChords(action)) {
            return main instanceof Button;
        }
        boolean isOneControl = chord.held().isEmpty() && chord.main().size() == 1;
        boolean matchesDimensions = (main instanceof Axis2D) == (action instanceof VectorAction);
        return isOneControl && (this == WHOLE ? matchesDimensions : main instanceof Button);
    }

    /** Returns whether both are the same part, or one of them is the whole binding. */
    boolean overlaps(Part other) {
        return this == other || this == WHOLE || other == WHOLE;
    }

    /** Returns its name in files. */
    String getKey() {
        return name().toLowerCase(Locale.ROOT);
    }
}
