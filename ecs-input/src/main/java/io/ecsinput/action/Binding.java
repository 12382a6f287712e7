package io.ecsinput.action;

import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Control;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One way to work an action. Bindings are immutable values; {@link Bindings} makes them. */
public sealed interface Binding permits ButtonBinding, ValueBinding {
    /** Returns the controls that it takes. */
    List<Control> controls();

    /** Returns the buttons that must be held as well. They are routed as usual, not taken. */
    List<ButtonGroup> held();

    /** Returns the test of the context's owning entity that must pass, or null if there is none. */
    @Nullable
    IntPredicate condition();

    /** Returns whether a controls screen or a file must leave its controls alone; false by default. */
    boolean isLocked();

    /** Returns this binding, locked or not. Lock one that a player must never lose, such as the way to the menu. */
    Binding locked(boolean locked);
}
