package io.ecsinput.internal.input;

import io.ecsinput.action.Gestures;
import io.ecsinput.device.Axis2D;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonGroup;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Connects a binding's main button, or one of those that must go down together, to its gesture. */
final class ButtonLink extends BindingGuard {
    final GestureInstance gesture;
    final Button button;
    /** Whether it has the repeat gesture on a stick's direction. */
    final boolean repeatsOnStick;

    ButtonLink(
            GestureInstance gesture,
            Button button,
            List<ButtonGroup> held,
            @Nullable IntPredicate condition,
            int bindingIndex) {
        super(gesture.action, held, condition, bindingIndex);
        this.gesture = gesture;
        this.button = button;
        repeatsOnStick = button.whole() instanceof Axis2D
                && gesture.gesture.getClass() == Gestures.repeat().getClass();
    }
}
