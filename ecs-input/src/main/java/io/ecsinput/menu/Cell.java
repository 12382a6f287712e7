package io.ecsinput.menu;

import io.ecsinput.action.Binding;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One thing on a {@link Page} that the player can select. */
public final class Cell {
    static final Cell BLANK = new Cell(Kind.BLANK, "", () -> {});

    private final Kind kind;
    private final String text;
    private @Nullable Binding binding;
    final Runnable onChoose;
    float value;

    /** Does nothing unless the cell shows a binding that is not locked. */
    Runnable onClear = () -> {};

    /** Handles left (-1) and right (1). If it is null, they move the selection. */
    @Nullable
    IntConsumer onStep;

    /** Takes a slider's new value, from 0 to 1. */
    DoubleConsumer onSlide = _ -> {};

    /** How to draw a cell. */
    public enum Kind {
        /** A gap in the table, which cannot be selected. */
        BLANK,
        /** A tab, whose value is 1 if it is the open one. */
        TAB,
        /** A binding, or an empty place for one. */
        BINDING,
        /** A binding that cannot be changed. */
        LOCKED,
        /** The way to an action's options. Its value is 1 if the action differs from its defaults. */
        OPTIONS,
        BUTTON,
        /** A number, whose value is its place between the least and the greatest. */
        SLIDER,
        /** One of two settings. Its value is 0 or 1. */
        SWITCH
    }

    Cell(Kind kind, String text, Runnable onChoose) {
        this.kind = kind;
        this.text = text;
        this.onChoose = onChoose;
    }

    Cell withBinding(Binding binding) {
        this.binding = binding;
        return this;
    }

    Cell withState(boolean isOn) {
        value = isOn ? 1 : 0;
        return this;
    }

    /** Returns how to draw it. */
    public Kind kind() {
        return kind;
    }

    /** Returns its words. Those of a binding are its label, and an empty place has none. */
    public String text() {
        return text;
    }

    /** Returns the controls to draw symbols for. One direction of a composite comes as a button's binding. */
    public Optional<Binding> binding() {
        return Optional.ofNullable(binding);
    }

    /** Returns a number from 0 to 1, whose meaning depends on the kind. */
    public float value() {
        return value;
    }
}
