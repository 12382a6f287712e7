package io.ecsinput.internal.input;

import io.ecsinput.device.Control;
import io.ecsinput.internal.event.ExecutionState;
import java.util.ArrayList;
import java.util.List;

/** The gestures, axes and timeouts that time may change. Those at rest are not listed, and cost nothing. */
public final class Timers {
    /** Something that needs a tick in each pass, after the pass's edges. */
    public interface Timer {
        /** Returns whether it needs further ticks. */
        boolean tick();

        /** Returns its rank among gestures. Higher ones tick first, so a tap fires in the pass in which a double tap fails. */
        default int getRank() {
            return 0;
        }
    }

    private final ExecutionState state;
    private final List<Timer> gestures = new ArrayList<>();
    private final List<Timer> dueGestures = new ArrayList<>();
    private final List<AxisActionState> axes = new ArrayList<>();
    private final List<Timer> others = new ArrayList<>();
    private long lastRouting;

    Timers(ExecutionState state) {
        this.state = state;
    }

    void addGesture(Timer gesture) {
        int index = gestures.size();
        while (index > 0 && gestures.get(index - 1).getRank() < gesture.getRank()) {
            index--;
        }
        gestures.add(index, gesture);
        state.hasScheduledWork = true;
    }

    void addAxis(AxisActionState axis) {
        axes.add(axis);
        state.hasScheduledWork = true;
    }

    public void add(Timer timer) {
        others.add(timer);
        state.hasScheduledWork = true;
    }

    /** Returns whether this pass's edges are over. */
    boolean haveRun() {
        return lastRouting == state.local.polling.routing();
    }

    void clearAxes() {
        axes.clear();
    }

    boolean hasAxes() {
        return !axes.isEmpty();
    }

    /** Refreshes the axes that are off their rest and depend on whether a button of {@code channel} is held. */
    void refreshAxesGuardedBy(Control channel) {
        for (int i = 0; i < axes.size(); i++) {
            if (axes.get(i).isGuardedBy(channel)) {
                axes.get(i).refresh();
            }
        }
    }

    boolean isEmpty() {
        return gestures.isEmpty() && axes.isEmpty() && others.isEmpty();
    }

    /** Ticks the timers. */
    public void run() {
        lastRouting = state.local.polling.routing();
        // A gesture that fires can start a sequence, which adds to the list, so the loop runs over a copy.
        for (int i = 0; i < gestures.size(); i++) {
            dueGestures.add(gestures.get(i));
        }
        for (int i = 0; i < dueGestures.size(); i++) {
            if (!dueGestures.get(i).tick()) {
                gestures.remove(dueGestures.get(i));
            }
        }
        dueGestures.clear();
        tickAll(axes);
        tickAll(others);
    }

    private static void tickAll(List<? extends Timer> timers) {
        for (int i = 0; i < timers.size(); i++) {
            if (!timers.get(i).tick()) {
                timers.remove(i--);
            }
        }
    }
}
