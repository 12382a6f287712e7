package io.ecsinput.internal.input;

import io.ecsinput.action.Opposites;
import io.ecsinput.action.ValueBinding;
import io.ecsinput.device.Axis2D;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Mouse;
import io.ecsinput.internal.event.AbstractReceiver;
import io.ecsinput.internal.util.Controls;
import io.ecsinput.internal.util.MotionSpan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One binding of an axis action. It combines its controls into a value, and processes that. */
final class AxisLink extends BindingGuard {
    final AxisActionState axis;
    final ProcessorChain processors;
    // Where its latest value came from, which decides whether a block reaches a value that is settling.
    Device device = Device.KEYBOARD;

    @Nullable
    Control lastControl;

    private final List<ControlState> channels = new ArrayList<>();
    private final Opposites opposites;
    private final AxisPart right;
    private final @Nullable AxisPart left;
    private final @Nullable AxisPart up;
    private final @Nullable AxisPart down;
    private final MutableSignal signal = new MutableSignal();

    AxisLink(AxisActionState axis, ValueBinding<?> binding, int bindingIndex) {
        super(axis, binding.held(), binding.condition(), bindingIndex);
        this.axis = axis;
        processors = new ProcessorChain(axis, binding);
        opposites = binding.opposites();
        List<Control> controls = binding.controls();
        int count = controls.size();
        Axis2D plane = controls.getFirst() instanceof Axis2D whole ? whole : null;
        right = new AxisPart(this, plane != null ? plane.x() : controls.getLast());
        up = plane != null
                ? new AxisPart(this, plane.y())
                : count == 4 ? new AxisPart(this, controls.getFirst()) : null;
        left = count > 1 ? new AxisPart(this, controls.get(count - 2)) : null;
        down = count == 4 ? new AxisPart(this, controls.get(1)) : null;
        for (Control control : controls) {
            for (Control channel : Controls.channelsOf(control)) {
                axis.context.listenTo(channel, true).addAxis(this);
                channels.add(axis.services.controls.get(channel));
            }
        }
    }

    /** Returns whether a chord with a button of {@code heldChannel} competes for one of its controls, in any context. */
    boolean isGuardedBy(Control heldChannel) {
        for (int i = 0; i < channels.size(); i++) {
            ControlState channel = channels.get(i);
            for (AbstractReceiver<?> receiver : channel.contexts.getReceivers()) {
                ControlBindings bindings = ((ContextInstance) receiver).findBindings(channel);
                if (bindings != null && bindings.hasChordWith(heldChannel, channel.analog)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Restores the processors' {@code outputs} if a control is held. Otherwise a value that is settling ends. */
    void resume(float[] outputs) {
        lastControl = null;
        readControls();
        processors.restore(lastControl == null ? new float[0] : outputs);
    }

    private void readControls() {
        signal.set(combine(left, right), up == null ? 0 : combine(down, up));
    }

    MutableSignal readPosition() {
        readControls();
        signal.limitLength(1);
        processors.applyToPosition(signal);
        axis.needsUpdate |= !processors.isAtRest();
        return signal;
    }

    private float combine(@Nullable AxisPart negative, AxisPart positive) {
        float plus = positive.read();
        float minus = negative == null ? 0 : negative.read();
        if (negative == null || plus == 0 || minus == 0 || opposites == Opposites.CANCEL) {
            return plus - minus;
        }
        return (positive.pressOrder > negative.pressOrder) == (opposites == Opposites.LAST_WINS) ? plus : -minus;
    }

    /** Returns whether another binding gives the same action the same motion, rather than the other direction of it. */
    boolean duplicates(AxisLink other) {
        boolean areTwoHalves = up == null
                && other.up == null
                && right.control.whole() == Mouse.MOTION
                && other.right.control != right.control;
        return axis == other.axis && !areTwoHalves;
    }

    /** Gives the action a step of the mouse's motion or of its wheel. */
    void move(Control whole, float dx, float dy) {
        setStep(whole, dx, dy);
        if (whole == Mouse.WHEEL) {
            processors.applyToStep(signal, MotionSpan.UNIT);
        } else {
            processors.applyToMotion(signal);
        }
        axis.addMotion(Device.MOUSE, bindingIndex, signal.x, signal.y);
    }

    MutableSignal previewMotion(float dx, float dy, float seconds) {
        setStep(Mouse.MOTION, dx, dy);
        processors.applyToStep(signal, seconds);
        return signal;
    }

    private void setStep(Control whole, float dx, float dy) {
        signal.set(
                getStep(right, whole, dx, dy) - getStep(left, whole, dx, dy),
                getStep(up, whole, dx, dy) - getStep(down, whole, dx, dy));
        device = Device.MOUSE;
        lastControl = whole == Mouse.WHEEL ? (dx > 0 ? Mouse.WHEEL_UP : Mouse.WHEEL_DOWN) : whole;
    }

    private static float getStep(@Nullable AxisPart part, Control whole, float dx, float dy) {
        return part != null && part.control.whole() == whole ? part.control.valueAt(dx, dy) : 0;
    }

    /** If its latest value came from input that is now cut off, forgets that value. Returns true if it cancels motion. */
    boolean cancel(CancelScope scope) {
        Control last = lastControl;
        if (last == null
                || (scope.getReason(device, last) == null && !axis.context.filter.isHiddenFromAxes(device, last))) {
            return false;
        }
        lastControl = null;
        processors.reset();
        // Motion that came before another context took the control still counts.
        return last.style() == Control.Style.RELATIVE && scope.getReason(device, last) != null;
    }
}
