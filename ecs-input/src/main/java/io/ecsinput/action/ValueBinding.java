package io.ecsinput.action;

import io.ecsinput.device.Axis2D;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Control;
import io.ecsinput.internal.util.Checks;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Controls that work a 1D or 2D action. A value passes through the dead zone, then through the processors in the order
 * in which they were added, then through the sensitivity and inversion that a player can set.
 *
 * @param <B> the concrete type, which chained calls return
 */
public abstract sealed class ValueBinding<B extends ValueBinding<B>> implements Binding
        permits AxisBinding, VectorBinding {
    private final Spec spec;
    private final Function<Spec, B> constructor;

    record Spec(
            List<Control> controls,
            List<ButtonGroup> held,
            @Nullable IntPredicate condition,
            Opposites opposites,
            Processor deadZone,
            List<Processor> processors,
            Scale feel,
            boolean locked) {
        static Spec of(Control... controls) {
            List<Control> all = append(List.of(), controls, "A control of the binding");
            return new Spec(all, List.of(), null, Opposites.CANCEL, usualDeadZone(all), List.of(), Scale.NONE, false);
        }

        static DeadZone usualDeadZone(List<Control> controls) {
            boolean stick = controls.stream()
                    .anyMatch(it -> it.style() == Control.Style.ANALOG && it.whole() instanceof Axis2D);
            return stick ? DeadZone.STICK : DeadZone.NONE;
        }
    }

    /** A copy of the spec, for one call to change. */
    private final class Draft {
        List<Control> controls = spec.controls;
        List<ButtonGroup> held = spec.held;

        @Nullable
        IntPredicate condition = spec.condition;

        Opposites opposites = spec.opposites;
        Processor deadZone = spec.deadZone;
        List<Processor> processors = spec.processors;
        Scale feel = spec.feel;
        boolean locked = spec.locked;

        Spec finish() {
            return new Spec(controls, held, condition, opposites, deadZone, processors, feel, locked);
        }
    }

    ValueBinding(Spec spec, Function<Spec, B> constructor) {
        this.spec = spec;
        this.constructor = constructor;
    }

    private B edit(Consumer<Draft> change) {
        Draft draft = new Draft();
        change.accept(draft);
        return constructor.apply(draft.finish());
    }

    /** Returns one control; or the negative and positive buttons; or up, down, left and right. */
    @Override
    public final List<Control> controls() {
        return spec.controls;
    }

    @Override
    public final List<ButtonGroup> held() {
        return spec.held;
    }

    @Override
    public final @Nullable IntPredicate condition() {
        return spec.condition;
    }

    /** Returns the policy for opposite buttons. */
    public final Opposites opposites() {
        return spec.opposites;
    }

    /** Returns this binding with a policy for opposite buttons. */
    public final B opposites(Opposites policy) {
        Checks.present(policy, "The policy for opposite buttons");
        return edit(draft -> draft.opposites = policy);
    }

    /** Returns the dead zone: radial from 0.125 to 0.925 for a stick, and none for anything else, by default. */
    public final Processor deadZone() {
        return spec.deadZone;
    }

    /** Returns this binding with another dead zone. Mouse motion and the wheel never pass through it. */
    public final B deadZone(Processor zone) {
        Checks.present(zone, "The dead zone");
        return edit(draft -> draft.deadZone = zone);
    }

    /** Returns the processors, in order. A sensitivity or an inversion shows as a last one. */
    public final List<Processor> processors() {
        return spec.feel.equals(Scale.NONE)
                ? spec.processors
                : append(spec.processors, new Processor[] {spec.feel}, "");
    }

    /** Returns this binding with further processors. */
    public final B with(Processor... processors) {
        List<Processor> all = append(spec.processors, processors, "A processor");
        return edit(draft -> draft.processors = all);
    }

    /** Returns this binding, reading only while some buttons are held. */
    public final B whileHeld(ButtonGroup... buttons) {
        List<ButtonGroup> all = append(spec.held, buttons, "A button to hold");
        return edit(draft -> draft.held = all);
    }

    /** Returns this binding with a condition. While it is false, its controls fall through to the receivers below. */
    public final B when(BooleanSupplier condition) {
        Checks.present(condition, "The condition");
        return when(player -> condition.getAsBoolean());
    }

    /** Returns this binding with a condition on the entity that owns the context, for a context that players share. */
    public final B when(IntPredicate condition) {
        Checks.present(condition, "The condition");
        return edit(draft -> draft.condition = condition);
    }

    /** Returns the factor that follows the processors, 1 by default. */
    public final float sensitivity() {
        return Math.abs(spec.feel.x());
    }

    /** Returns this binding with another sensitivity, above 0. */
    public final B sensitivity(float factor) {
        Checks.positive(factor, "The sensitivity");
        return withFeel(factor, isInvertedX(), isInvertedY());
    }

    /** Returns whether a 1D value, or a vector's left and right, is reversed after the processors. */
    public final boolean isInvertedX() {
        return spec.feel.x() < 0;
    }

    /** Returns whether a vector's up and down is reversed after the processors. */
    public final boolean isInvertedY() {
        return spec.feel.y() < 0;
    }

    /** Returns this binding with each direction reversed or not. A 1D value has only x. */
    public final B inverted(boolean x, boolean y) {
        return withFeel(sensitivity(), x, y);
    }

    private B withFeel(float factor, boolean invertX, boolean invertY) {
        Scale feel = new Scale(invertX ? -factor : factor, invertY && this instanceof VectorBinding ? -factor : factor);
        return edit(draft -> draft.feel = feel);
    }

    /** Returns this binding on another's controls and held buttons. A dead zone that was never set follows them. */
    public final B withControlsOf(B other) {
        Processor zone = spec.deadZone.equals(Spec.usualDeadZone(spec.controls))
                ? Spec.usualDeadZone(other.controls())
                : spec.deadZone;
        return edit(draft -> {
            draft.controls = other.controls();
            draft.held = other.held();
            draft.deadZone = zone;
        });
    }

    @Override
    public final boolean isLocked() {
        return spec.locked;
    }

    @Override
    public final B locked(boolean locked) {
        return edit(draft -> draft.locked = locked);
    }

    private static <T> List<T> append(List<T> list, T[] more, String what) {
        return Stream.concat(list.stream(), Stream.of(more).map(item -> Checks.present(item, what)))
                .toList();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof ValueBinding<?> binding && spec.equals(binding.spec);
    }

    @Override
    public final int hashCode() {
        return spec.hashCode();
    }

    @Override
    public final String toString() {
        return spec.toString();
    }
}
