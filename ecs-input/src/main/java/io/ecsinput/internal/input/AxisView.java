package io.ecsinput.internal.input;

import io.ecsinput.action.AxisState;
import io.ecsinput.action.Timeline;
import io.ecsinput.action.VectorState;
import org.jspecify.annotations.Nullable;

/** An axis's state as polling shows it. */
final class AxisView implements AxisState, VectorState {
    private final AxisActionState axis;

    /** Is added to each component of the history: 0, or {@link AxisHistory#SHARED}. */
    private final int offset;

    AxisView(AxisActionState axis, int offset) {
        this.axis = axis;
        this.offset = offset;
    }

    @Override
    public float value() {
        return x();
    }

    @Override
    public float delta(Timeline timeline) {
        return deltaX(timeline);
    }

    @Override
    public float x() {
        return poll(AxisHistory.X, null);
    }

    @Override
    public float y() {
        return poll(AxisHistory.Y, null);
    }

    @Override
    public float deltaX(Timeline timeline) {
        return poll(AxisHistory.X, timeline);
    }

    @Override
    public float deltaY(Timeline timeline) {
        return poll(AxisHistory.Y, timeline);
    }

    /** Returns the position, or its integral on a {@code timeline}, plus the motion. */
    private float poll(int component, @Nullable Timeline timeline) {
        axis.services.state.changes.apply();
        AxisHistory history = axis.history;
        return (timeline == null
                        ? history.getPosition(component + offset)
                        : history.integrate(component + offset, timeline))
                + history.getMotion(component + offset);
    }
}
