package io.ecsinput.internal.binding;

import io.ecsinput.action.Action;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.AxisBinding;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.action.Gesture;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.Hold;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.VectorBinding;
import io.ecsinput.device.Mouse;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rejects bindings that an action cannot have. */
public final class BindingChecks {
    private BindingChecks() {}

    /** Throws IllegalArgumentException unless {@code context} has {@code action}, and that can have {@code bindings}. */
    public static void requireFit(InputContext context, Action<?> action, List<Binding> bindings) {
        String name = context.name() + "." + action.name();
        if (!context.binds(action)) {
            throw new IllegalArgumentException("There is no " + name + ". The context has " + context.actions() + ".");
        }
        Class<?> type = action instanceof ButtonAction
                ? ButtonBinding.class
                : action instanceof AxisAction ? AxisBinding.class : VectorBinding.class;
        for (Binding binding : bindings) {
            if (!type.isInstance(binding)) {
                throw new IllegalArgumentException(name + " needs a " + type.getSimpleName() + ", not " + binding);
            }
            Stream<Gesture> declared = context.bindings(action).stream().map(BindingParts::getGesture);
            if (BindingParts.isSequence(binding) && declared.noneMatch(BindingParts.getGesture(binding)::equals)) {
                throw new IllegalArgumentException(name + " cannot be rebound to a sequence that it did not declare.");
            }
        }
    }

    /** Returns why the controls of {@code binding} can never trigger it, or null if they can. */
    public static @Nullable String findUnusableReason(Binding binding) {
        Gesture gesture = BindingParts.getGesture(binding);
        long heldCount = binding.held().stream()
                .filter(it -> it.buttons().getFirst().whole() == Mouse.WHEEL)
                .count();
        boolean isOnWheel = binding.controls().stream().anyMatch(it -> it.whole() == Mouse.WHEEL);
        if (isOnWheel && (gesture instanceof Hold || gesture.equals(Gestures.drag()))) {
            return "The wheel cannot be held down, which a " + Notation.GESTURES.nameOf(gesture) + " requires.";
        }
        // One of the buttons that go down together can be the last, and need not stay down.
        boolean needsHeldWheel = heldCount > (gesture instanceof Together && !isOnWheel ? 1 : 0);
        return needsHeldWheel ? "The wheel cannot be held down, which a chord requires." : null;
    }
}
