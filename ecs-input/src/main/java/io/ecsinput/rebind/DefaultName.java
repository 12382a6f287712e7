package io.ecsinput.rebind;

import io.ecsinput.action.Binding;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Control;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.binding.Chord;
import io.ecsinput.internal.binding.Notation;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * The name by which a file refers to a default binding, as in {@code like = "hold R"}. Unlike an index, the name still
 * finds that default after an update has added or moved others.
 *
 * @param gesture the gesture's name, which the text omits for a plain press
 * @param controls the controls' ids, or "" if the file names no default
 */
record DefaultName(String gesture, String controls) {
    private static final String PRESS = "press";

    /** The name that applies if a file omits {@code like}. */
    static final DefaultName PLAIN = new DefaultName(PRESS, "");

    static DefaultName of(Binding binding) {
        String gesture = Notation.GESTURES.nameOf(BindingParts.getGesture(binding));
        String controls = BindingParts.isComposite(binding)
                ? Chord.formatHeld(binding.held(), ButtonGroup::id)
                        + binding.controls().stream().map(Control::id).collect(Collectors.joining("/"))
                : Chord.of(binding).getId();
        return new DefaultName(Objects.requireNonNullElse(gesture, "custom"), controls);
    }

    static DefaultName parse(String text) {
        String[] words = text.strip().split("\\s+", 2);
        return words.length == 1 ? new DefaultName(PRESS, words[0]) : new DefaultName(words[0], words[1]);
    }

    boolean hasGestureOf(Binding binding) {
        return gesture.equalsIgnoreCase(of(binding).gesture);
    }

    boolean hasControlsOf(Binding binding) {
        return controls.equalsIgnoreCase(of(binding).controls);
    }

    @Override
    public String toString() {
        return gesture.equals(PRESS) ? controls : gesture + " " + controls;
    }
}
