package io.ecsinput.net;

import io.ecsinput.action.Action;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.ValueBinding;
import io.ecsinput.device.Control;
import io.ecsinput.internal.input.ActionChange;
import io.ecsinput.internal.input.MutableSignal;
import io.ecsinput.internal.util.Checks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The actions of a definition, and the values that its bindings could give each of them. */
final class TickLayout {
    /** The pixels or notches that count in one tick, before processors. */
    private static final float MAX_MOTION = 10_000;

    private static final float MAX_CURSOR_PIXELS = 100_000;
    private static final long MAX_HOLD_NANOS = Duration.ofDays(10_000).toNanos();

    /** A value that exceeds its limit only by rounding must stay as it is, or the two ends would differ. */
    private static final float ROUNDING_TOLERANCE = 1.001f;

    private static final int DIRECTION_COUNT = 32;
    private static final int LENGTH_COUNT = 8;

    final InputContext definition;
    final List<Action<?>> actions;

    /** Equal for definitions whose input means the same. */
    final int hash;

    private final List<Limits> limits = new ArrayList<>();
    /** The latest definition that was found to have this layout, which is slow to compute. */
    private InputContext checkedDefinition;

    /** One action's limits. A button has 0 dimensions. */
    private record Limits(int dimensions, float maxLength, float maxMotion, boolean repeats, int bindingCount) {}

    TickLayout(InputContext definition) {
        this.definition = Checks.present(definition, "The context");
        checkedDefinition = definition;
        actions = definition.actions();
        int sum = definition.name().hashCode();
        for (Action<?> action : actions) {
            List<Binding> bindings = definition.bindings(action);
            int dimensions = action instanceof ButtonAction ? 0 : action instanceof AxisAction ? 1 : 2;
            float maxLength = 1;
            float maxMotion = 0;
            boolean repeats = false;
            for (Binding binding : bindings) {
                repeats |= binding instanceof ButtonBinding button
                        && !Gestures.press().equals(button.gesture());
                for (Control control : binding.controls()) {
                    if (binding instanceof ValueBinding<?> values && control.style() == Control.Style.RELATIVE) {
                        maxMotion = Math.max(maxMotion, measureMaxLength(values, MAX_MOTION));
                    } else if (binding instanceof ValueBinding<?> values) {
                        maxLength = Math.max(maxLength, measureMaxLength(values, 1));
                    }
                }
            }
            limits.add(new Limits(dimensions, maxLength, maxMotion, repeats, bindings.size()));
            sum = Objects.hash(sum, action.name(), dimensions, maxLength, maxMotion, repeats, bindings.size());
        }
        hash = sum;
    }

    /** Processors are code, so the only way to learn what they can give is to sample them. */
    private static float measureMaxLength(ValueBinding<?> binding, float maxInput) {
        MutableSignal signal = new MutableSignal();
        float max = maxInput;
        for (int i = 0; i < DIRECTION_COUNT * LENGTH_COUNT; i++) {
            double angle = 2 * Math.PI * (i % DIRECTION_COUNT) / DIRECTION_COUNT;
            int steps = i / DIRECTION_COUNT + 1;
            float length = maxInput * steps / LENGTH_COUNT;
            signal.set(length * (float) StrictMath.cos(angle), length * (float) StrictMath.sin(angle));
            binding.processors().forEach(signal::settle);
            max = Float.isFinite(signal.length()) ? Math.max(max, signal.length()) : max;
        }
        return max;
    }

    int indexOf(Action<?> action) {
        int index = actions.indexOf(Checks.present(action, "The action"));
        if (index < 0) {
            throw new IllegalArgumentException("Context \"" + definition.name() + "\" does not bind " + action + ".");
        }
        return index;
    }

    boolean isButton(int action) {
        return limits.get(action).dimensions == 0;
    }

    /** Returns whether an action can have changes of a kind. */
    boolean allows(int action, int kind) {
        return switch (kind) {
            case ActionChange.CHANGED -> !isButton(action);
            case ActionChange.REPEATED -> limits.get(action).repeats;
            default -> isButton(action) && kind >= 0 && kind <= ActionChange.GESTURE_DOWN;
        };
    }

    /**
     * Clamps a change's values to what its action could have. It is idempotent.
     *
     * @param motion each action's motion in this tick as x and y, to which the change's is added
     */
    void clamp(ActionChange change, float[] motion) {
        Limits limit = limits.get(change.getAction());
        float x =
                clamp(change, ActionChange.X, limit.dimensions > 0 ? Float.MAX_VALUE : change.isGestureState() ? 1 : 0);
        float y = clamp(change, ActionChange.Y, limit.dimensions > 1 ? Float.MAX_VALUE : 0);
        double length = StrictMath.hypot(x, y);
        if (limit.dimensions == 0) {
            change.setFloat(ActionChange.X, Math.max(0, x));
        } else if (length > limit.maxLength * ROUNDING_TOLERANCE) {
            change.setFloat(ActionChange.X, (float) (x / length * limit.maxLength));
            change.setFloat(ActionChange.Y, (float) (y / length * limit.maxLength));
        }
        for (int axis = 0; axis < 2; axis++) {
            float maxStep = axis < limit.dimensions ? limit.maxMotion - motion[2 * change.getAction() + axis] : 0;
            motion[2 * change.getAction() + axis] += Math.abs(clamp(change, ActionChange.STEP_X + axis, maxStep));
            clamp(change, ActionChange.CURSOR_X + axis, MAX_CURSOR_PIXELS);
            clamp(change, ActionChange.START_X + axis, MAX_CURSOR_PIXELS);
        }
        int binding = change.columns[ActionChange.BINDING];
        change.columns[ActionChange.BINDING] = binding >= 0 && binding < limit.bindingCount ? binding : -1;
        change.columns[ActionChange.CLICKS] = Math.max(0, change.columns[ActionChange.CLICKS]);
        change.setHeldNanos(Math.clamp(change.getHeldNanos(), 0L, limit.dimensions == 0 ? MAX_HOLD_NANOS : 0));
    }

    /** Clamps a float column to the range from {@code -max} to {@code max}, and returns its new value. */
    private static float clamp(ActionChange change, int column, float max) {
        float value = change.getFloat(column);
        return change.setFloat(column, Float.isNaN(value) || max <= 0 ? 0 : Math.clamp(value, -max, max))
                .getFloat(column);
    }

    /** Throws unless input of this layout can be played in a context of the definition {@code target}. */
    void requireFits(InputContext target) {
        if (target != definition && target != checkedDefinition) {
            new TickLayout(target).requireSameAs(this);
            checkedDefinition = target;
        }
    }

    void requireSameAs(TickLayout other) {
        if (hash != other.hash) {
            throw new IllegalArgumentException("The input of context \"" + other.definition.name()
                    + "\" does not fit context \"" + definition.name()
                    + "\", which has another name, other actions or other processors.");
        }
    }
}
