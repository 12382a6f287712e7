package io.ecsinput.internal.input;

import io.ecsinput.action.ActionDetails;
import io.ecsinput.action.ActionState;
import io.ecsinput.action.AxisState;
import io.ecsinput.action.ButtonState;
import io.ecsinput.action.Timeline;
import io.ecsinput.action.VectorState;
import io.ecsinput.internal.event.Details;
import io.ecsinput.internal.event.SystemReader;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The state of an action that no active context binds. */
public enum UnboundState implements ButtonState, AxisState, VectorState {
    STATE;

    private static final ActionDetails NO_DETAILS = new Details();

    /** Returns an action's state for a reader, or this one if there is no action. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Each kind of action has one kind of state.
    public static <S extends ActionState> S getState(@Nullable ActionInstance action, @Nullable SystemReader reader) {
        return (S) (action == null ? STATE : action.getState(reader));
    }

    @Override
    public int presses() {
        return 0;
    }

    @Override
    public boolean isPressed() {
        return false;
    }

    @Override
    public boolean justPressed() {
        return false;
    }

    @Override
    public boolean justReleased() {
        return false;
    }

    @Override
    public boolean takePress(Duration within, Timeline timeline) {
        return false;
    }

    @Override
    public boolean hasPress(Duration within, Timeline timeline) {
        return false;
    }

    @Override
    public ActionDetails details() {
        return NO_DETAILS;
    }

    @Override
    public float heldSeconds() {
        return 0;
    }

    @Override
    public float progress() {
        return 0;
    }

    @Override
    public float value() {
        return 0;
    }

    @Override
    public float delta(Timeline timeline) {
        return 0;
    }

    @Override
    public float x() {
        return 0;
    }

    @Override
    public float y() {
        return 0;
    }

    @Override
    public float deltaX(Timeline timeline) {
        return 0;
    }

    @Override
    public float deltaY(Timeline timeline) {
        return 0;
    }
}
