package io.ecsinput.action;

import io.ecsinput.action.ValueBinding.Spec;
import io.ecsinput.device.Axis2D;
import io.ecsinput.device.AxisSource;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.ButtonSource;
import io.ecsinput.device.Control;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.device.VectorSource;
import io.ecsinput.internal.util.Checks;
import java.util.Arrays;
import java.util.List;

/** Makes the bindings that are more than a bare control. */
public final class Bindings {
    private Bindings() {}

    /** Returns a button's binding, to add a gesture or a condition to. */
    public static ButtonBinding button(ButtonSource source) {
        return source instanceof ButtonGroup button ? chord(button) : castSource(source, ButtonBinding.class);
    }

    /** Returns the binding of a gesture that needs no controls, such as a sequence, to add a condition to. */
    public static ButtonBinding gesture(Gesture gesture) {
        if (Checks.present(gesture, "The gesture").watches().isEmpty()) {
            throw new IllegalArgumentException(gesture
                    + " follows no actions, so it needs a control. Use Bindings.button(control).with(gesture).");
        }
        return new ButtonBinding(List.of(), gesture, null);
    }

    /** Returns a chord: the last button is pressed while the others are held. The longest chord in a context wins. */
    public static ButtonBinding chord(ButtonGroup... buttons) {
        if (buttons.length == 0) {
            throw new IllegalArgumentException("A chord needs at least its main button.");
        }
        return new ButtonBinding(Arrays.asList(buttons), Gestures.press(), null);
    }

    /** Returns an axis's, a trigger's or a button's binding to a 1D action, to adjust. */
    public static AxisBinding axis(AxisSource source) {
        return source instanceof Control control
                ? new AxisBinding(Spec.of(control))
                : castSource(source, AxisBinding.class);
    }

    /** Returns an axis from -1 to 1 made of two buttons or triggers. */
    public static AxisBinding axis(Button negative, Button positive) {
        return new AxisBinding(Spec.of(negative, positive));
    }

    /** Returns a stick's or the mouse's binding to a 2D action, to adjust. */
    public static VectorBinding vector(VectorSource source) {
        return source instanceof Axis2D control
                ? new VectorBinding(Spec.of(control))
                : castSource(source, VectorBinding.class);
    }

    /** Returns a vector made of four buttons. Its diagonals are 1 long, like its straight lines. */
    public static VectorBinding vector(Button up, Button down, Button left, Button right) {
        return new VectorBinding(Spec.of(up, down, left, right));
    }

    /** Returns a vector on the keys in the W, A, S and D positions. */
    public static VectorBinding wasd() {
        return vector(Key.W, Key.S, Key.A, Key.D);
    }

    /** Returns a vector on the arrow keys. */
    public static VectorBinding arrows() {
        return vector(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT);
    }

    /** Returns a vector on a pad's d-pad. */
    public static VectorBinding dpad() {
        return vector(Pad.DPAD_UP, Pad.DPAD_DOWN, Pad.DPAD_LEFT, Pad.DPAD_RIGHT);
    }

    private static <B> B castSource(Object source, Class<B> type) {
        if (!type.isInstance(Checks.present(source, "The control"))) {
            throw new IllegalArgumentException(
                    source.getClass().getName() + " cannot be bound. Use Key, Mouse, Pad, Modifier or Bindings.");
        }
        return type.cast(source);
    }
}
