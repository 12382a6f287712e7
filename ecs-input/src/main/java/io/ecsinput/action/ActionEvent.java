package io.ecsinput.action;

import com.artemis.annotations.Transient;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Phase;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A button action was pressed, repeated, released or cancelled, or an axis action changed. */
@Transient
public final class ActionEvent extends ContextEvent implements ActionDetails {
    /** For Artemis. */
    public ActionEvent() {}

    /** Returns the action. */
    public Action<?> action() {
        return Objects.requireNonNull(data.getSource().getAction());
    }

    /** Returns what happened to it. */
    public Phase phase() {
        return data.getPhase();
    }

    /** Returns whether an action was pressed. A repeat does not count. */
    public boolean pressed(ButtonAction action) {
        return phase() == Phase.PRESSED && is(action);
    }

    /** Returns whether an action was pressed or repeated, as for stepping through a menu. */
    public boolean pressedOrRepeated(ButtonAction action) {
        return (phase() == Phase.PRESSED || phase() == Phase.REPEATED) && is(action);
    }

    /** Returns whether the player let an action go. A cancel does not count. */
    public boolean released(ButtonAction action) {
        return phase() == Phase.RELEASED && is(action);
    }

    /** Returns whether an action was released or cancelled. Each press has exactly one such event. */
    public boolean ended(ButtonAction action) {
        return (phase() == Phase.RELEASED || phase() == Phase.CANCELLED) && is(action);
    }

    /** Returns whether the event is about an action. */
    public boolean is(Action<?> action) {
        return action().equals(action);
    }

    /** Returns why the action was cancelled, or null in other phases. */
    public @Nullable CancelReason reason() {
        return data.reason;
    }

    /** Returns a 1D action's value, or a vector's to the right. For mouse motion and the wheel, this event's step. */
    public float x() {
        return data.x;
    }

    /** Returns a vector's value upward. For mouse motion, this event's step. */
    public float y() {
        return data.y;
    }

    /** Returns how long a button action's control was down, on the input clock. */
    public float heldSeconds() {
        return (float) (data.heldNanos / 1e9);
    }

    @Override
    public float cursorX() {
        return data.details.cursorX();
    }

    @Override
    public float cursorY() {
        return data.details.cursorY();
    }

    @Override
    public float startX() {
        return data.details.startX();
    }

    @Override
    public float startY() {
        return data.details.startY();
    }

    @Override
    public int clicks() {
        return data.details.clicks();
    }

    @Override
    public boolean wasHeld(Modifier modifier) {
        return data.details.wasHeld(modifier);
    }

    @Override
    public int bindingIndex() {
        return data.details.bindingIndex();
    }

    @Override
    public boolean endedSequence() {
        return data.details.endedSequence();
    }

    /** Returns {@code context.action PHASE}, followed by an axis's values. */
    @Override
    public String toString() {
        return data.source == null
                ? "an action event whose pass is over"
                : context().name() + "." + action().name() + " " + phase() + (phase() == Phase.CHANGED ? " " + x() : "")
                        + (action() instanceof VectorAction ? " " + y() : "");
    }
}
