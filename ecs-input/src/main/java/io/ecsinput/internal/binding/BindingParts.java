package io.ecsinput.internal.binding;

import io.ecsinput.action.Action;
import io.ecsinput.action.AxisBinding;
import io.ecsinput.action.Binding;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.action.Gesture;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.Processor;
import io.ecsinput.action.ValueBinding;
import io.ecsinput.action.VectorBinding;
import io.ecsinput.device.Axis2D;
import io.ecsinput.device.AxisSource;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Unbound;
import java.util.List;
import java.util.function.IntFunction;

/** Inspects and builds bindings of any type. A bare binding has controls, and default values for all its settings. */
public final class BindingParts {
    private BindingParts() {}

    /** Returns a bare binding on one control, or on one button for each direction. */
    public static Binding bare(Action<?> action, List<ButtonGroup> held, List<Control> controls) {
        if (action instanceof ButtonAction) {
            return Bindings.chord(new Chord(held, controls).getButtons().toArray(ButtonGroup[]::new));
        }
        Control first = controls.getFirst();
        IntFunction<Button> button = index -> (Button) controls.get(index);
        ValueBinding<?> binding = switch (controls.size()) {
            case 1 -> first instanceof Axis2D plane ? Bindings.vector(plane) : Bindings.axis((AxisSource) first);
            case 2 -> Bindings.axis(button.apply(0), button.apply(1));
            default -> Bindings.vector(button.apply(0), button.apply(1), button.apply(2), button.apply(3));
        };
        return binding.whileHeld(held.toArray(ButtonGroup[]::new));
    }

    /** Returns {@code template} with the controls and held buttons of {@code source}, which has the same type. */
    public static Binding copyControls(Binding source, Binding template) {
        return switch (template) {
            case ButtonBinding button -> button.withChord(((ButtonBinding) source).chord());
            case AxisBinding axis -> axis.withControlsOf((AxisBinding) source);
            case VectorBinding vector -> vector.withControlsOf((VectorBinding) source);
        };
    }

    /** Returns whether a binding is an axis or a vector made of buttons. */
    public static boolean isComposite(Binding binding) {
        return binding instanceof ValueBinding && binding.controls().size() > 1;
    }

    /** Returns a button binding's gesture, or a plain press for an axis or a vector. */
    public static Gesture getGesture(Binding binding) {
        return binding instanceof ButtonBinding button ? button.gesture() : Gestures.press();
    }

    /** Returns whether a binding's gesture watches other actions. */
    public static boolean isSequence(Binding binding) {
        return !getGesture(binding).watches().isEmpty();
    }

    public static boolean isUnbound(List<Control> controls) {
        return controls.stream().allMatch(control -> control == Unbound.BUTTON);
    }

    /** Returns the device kind of a binding's first bound control. It is NONE only for a sequence, which has no controls. */
    public static Device.Kind deviceOf(Binding binding) {
        return binding.controls().stream()
                .filter(control -> control != Unbound.BUTTON)
                .map(Control::deviceKind)
                .findFirst()
                .orElse(binding.controls().isEmpty() ? Device.Kind.NONE : Device.Kind.KEYBOARD);
    }

    public static boolean isOnPad(Binding binding) {
        return deviceOf(binding) == Device.Kind.PAD;
    }

    /** Counts the keyboard and the mouse as one device. */
    public static boolean hasSameDevice(Binding a, Binding b) {
        return isOnPad(a) == isOnPad(b);
    }

    public static boolean hasSameControls(Binding a, Binding b) {
        return a.controls().equals(b.controls()) && a.held().equals(b.held());
    }

    /** Returns the processors that were added to a binding, without the one for sensitivity and inversion. */
    public static List<Processor> addedProcessors(ValueBinding<?> binding) {
        return binding.sensitivity(1).inverted(false, false).processors();
    }
}
