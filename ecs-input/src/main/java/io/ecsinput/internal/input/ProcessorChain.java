package io.ecsinput.internal.input;

import io.ecsinput.action.AxisAction;
import io.ecsinput.action.DeadZone;
import io.ecsinput.action.Processor;
import io.ecsinput.action.Processors;
import io.ecsinput.action.ValueBinding;
import io.ecsinput.internal.event.InputClock;
import io.ecsinput.internal.util.MotionSpan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A binding's dead zone and processors, with what each gave in the pass before. */
final class ProcessorChain {
    private static final Class<?> CURVE = Processors.curve(1).getClass();

    private final AxisActionState axis;

    /** The dead zone comes first. */
    private final Processor[] processors;

    // An x and a y for each processor.
    private final float[] previous;
    final float[] latest;
    private long latestRouting;

    private boolean hasCurve;

    // The motion of one pass so far, before and after the processors.
    private final MutableSignal rawMotion = new MutableSignal();
    private final MutableSignal processedMotion = new MutableSignal();
    private long motionRouting;

    ProcessorChain(AxisActionState axis, ValueBinding<?> binding) {
        this.axis = axis;
        List<Processor> all = new ArrayList<>(binding.processors());
        all.addFirst(binding.deadZone());
        processors = all.toArray(new Processor[0]);
        for (Processor processor : processors) {
            hasCurve |= CURVE.isInstance(processor);
        }
        previous = new float[2 * processors.length];
        latest = new float[2 * processors.length];
    }

    boolean hasOwnProcessors() {
        return processors.length > 1 || !(processors[0] instanceof DeadZone);
    }

    /**
     * During a routing, it starts from the pass before on every call, so that the number of edges does not matter. Outside
     * one, no time passes, so that the length of the latest pass does not matter.
     */
    void applyToPosition(MutableSignal signal) {
        if (signal.x == 0 && signal.y == 0 && isAtRest()) {
            return;
        }
        InputClock clock = axis.context.domain.clock;
        if (!clock.isRouting || latestRouting != axis.context.domain.polling.routing()) {
            latestRouting = axis.context.domain.polling.routing();
            System.arraycopy(latest, 0, previous, 0, latest.length);
        }
        for (int i = 0; i < processors.length; i++) {
            signal.seconds = clock.isRouting ? clock.delta : 0;
            apply(processors[i], signal, previous[2 * i], previous[2 * i + 1]);
            latest[2 * i] = signal.x;
            latest[2 * i + 1] = signal.y;
        }
    }

    /** A click splits a pass's motion in two. So a curve gets the motion so far, and the step is what that adds. */
    void applyToMotion(MutableSignal signal) {
        if (!hasCurve) {
            applyToStep(signal, MotionSpan.UNIT);
            return;
        }
        if (motionRouting != axis.context.domain.polling.routing()) {
            motionRouting = axis.context.domain.polling.routing();
            rawMotion.set(0, 0);
            processedMotion.set(0, 0);
        }
        rawMotion.set(rawMotion.x + signal.x, rawMotion.y + signal.y);
        signal.set(rawMotion.x, rawMotion.y);
        applyToStep(signal, axis.context.domain.clock.motionSpan);
        signal.set(signal.x - processedMotion.x, signal.y - processedMotion.y);
        processedMotion.set(processedMotion.x + signal.x, processedMotion.y + signal.y);
    }

    /** Processes a step that took some seconds. A curve gets its speed, so that the frame rate does not matter. */
    void applyToStep(MutableSignal signal, float seconds) {
        for (int i = 1; i < processors.length; i++) {
            float toSpeed = CURVE.isInstance(processors[i]) ? MotionSpan.UNIT / seconds : 1;
            signal.set(signal.x * toSpeed, signal.y * toSpeed);
            signal.seconds = axis.context.domain.clock.delta;
            apply(processors[i], signal, signal.x, signal.y);
            signal.set(signal.x / toSpeed, signal.y / toSpeed);
        }
    }

    private void apply(Processor processor, MutableSignal signal, float previousX, float previousY) {
        signal.previousX = previousX;
        signal.previousY = previousY;
        try {
            processor.apply(signal);
            if (!Float.isFinite(signal.x) || !Float.isFinite(signal.y)) {
                throw new ArithmeticException(processor + " gave " + signal.x + ", " + signal.y);
            }
        } catch (Throwable thrown) {
            axis.reportFault("A processor", thrown);
            signal.set(0, 0);
        }
        if (axis.action instanceof AxisAction) {
            signal.y = 0;
        }
    }

    boolean isAtRest() {
        for (float value : latest) {
            if (value != 0) {
                return false;
            }
        }
        return true;
    }

    void reset() {
        Arrays.fill(previous, 0);
        Arrays.fill(latest, 0);
    }

    /** Continues from the {@link #latest} outputs of a chain of the same binding. */
    void restore(float[] outputs) {
        reset();
        System.arraycopy(outputs, 0, latest, 0, Math.min(outputs.length, latest.length));
        latestRouting = -1;
    }
}
