package io.ecsinput.action;

import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.ButtonSource;
import io.ecsinput.device.Control;
import io.ecsinput.internal.util.Checks;
import java.util.HashSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A button or a chord that works a button action.
 *
 * @param chord the buttons to hold, then the main one; empty for a gesture that follows other actions
 * @param gesture what decides when the action is pressed
 * @param condition the test of the context's owning entity that must pass, or null
 * @param isLocked whether a controls screen or a file must leave the chord alone
 */
public record ButtonBinding(
        List<ButtonGroup> chord, Gesture gesture, @Nullable IntPredicate condition, boolean isLocked)
        implements Binding, ButtonSource {
    /** Refuses nulls, and a chord that names a button twice. */
    public ButtonBinding {
        chord.forEach(button -> Checks.present(button, "A button of the chord"));
        chord = List.copyOf(chord);
        Checks.present(gesture, "The gesture");
        if (new HashSet<>(chord).size() < chord.size()) {
            throw new IllegalArgumentException("The chord " + chord + " names a button twice. Leave one out.");
        }
    }

    /** Makes a binding that is not locked. */
    public ButtonBinding(List<ButtonGroup> chord, Gesture gesture, @Nullable IntPredicate condition) {
        this(chord, gesture, condition, false);
    }

    /** Returns this binding on other buttons: those to hold, then the main one. */
    public ButtonBinding withChord(List<ButtonGroup> chord) {
        return new ButtonBinding(chord, gesture, condition, isLocked);
    }

    @Override
    public ButtonBinding locked(boolean locked) {
        return new ButtonBinding(chord, gesture, condition, locked);
    }

    /** Returns this binding with a gesture, in place of a plain press. */
    public ButtonBinding with(Gesture gesture) {
        return new ButtonBinding(chord, gesture, condition, isLocked);
    }

    /** Returns this binding with a condition. While it is false, a press falls through to the receivers below. */
    public ButtonBinding when(BooleanSupplier condition) {
        Checks.present(condition, "The condition");
        return when(player -> condition.getAsBoolean());
    }

    /** Returns this binding with a condition on the entity that owns the context, for a context that players share. */
    public ButtonBinding when(IntPredicate condition) {
        return new ButtonBinding(chord, gesture, Checks.present(condition, "The condition"), isLocked);
    }

    @Override
    public List<Control> controls() {
        return chord.isEmpty() ? List.of() : List.copyOf(chord.getLast().buttons());
    }

    @Override
    public List<ButtonGroup> held() {
        return chord.subList(0, Math.max(0, chord.size() - 1));
    }
}
