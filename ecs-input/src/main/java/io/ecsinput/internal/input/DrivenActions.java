package io.ecsinput.internal.input;

import io.ecsinput.device.CancelReason;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one driver holds in a context. */
public final class DrivenActions {
    private final ContextInstance context;
    private final @Nullable ActionHolder[] holders;
    private final MutableSignal[] positions;

    public DrivenActions(ContextInstance context) {
        this.context = context;
        holders = new ActionHolder[context.actions.size()];
        positions = new MutableSignal[holders.length];
        Arrays.setAll(positions, _ -> new MutableSignal());
    }

    /** Presses, repeats, releases or cancels a button, by a kind of {@link ActionChange}. One that does not fit does nothing. */
    void changeButton(ButtonActionState button, int kind) {
        ActionHolder holder = holders[button.index];
        if (holder == null) {
            holder = new ActionHolder(button);
            holders[button.index] = holder;
        }
        if (!button.holders.contains(holder)) {
            button.holders.add(holder);
        }
        if (kind == ActionChange.PRESSED) {
            holder.downNanos = holder.pressed ? holder.downNanos : holder.getNanos();
            holder.press();
        } else if (kind == ActionChange.RELEASED) {
            holder.upNanos = holder.pressed ? holder.getNanos() : holder.upNanos;
            holder.release();
        } else if (kind == ActionChange.REPEATED) {
            holder.repeat();
        } else {
            holder.cancel(CancelReason.DEVICE_GONE);
        }
    }

    /** Cancels a button for a driver that is closing. */
    void removeHolder(ButtonActionState button) {
        changeButton(button, ActionChange.CANCELLED);
        button.holders.remove(holders[button.index]);
        button.clearPlayedGesture();
    }

    void setPosition(AxisActionState axis, float x, float y) {
        positions[axis.index].set(x, y);
        axis.setDrivenPosition(positions[axis.index]);
    }

    boolean holdsOffZero(AxisActionState axis) {
        return axis.isDrivenBy(positions[axis.index]);
    }

    /** Plays a change that was captured elsewhere, with its own details. */
    public void play(ActionChange change) {
        if (!context.isActive()) {
            return;
        }
        context.playedChange = change;
        switch (context.actions.get(change.getAction())) {
            case AxisActionState axis -> {
                positions[axis.index].set(change.getFloat(ActionChange.X), change.getFloat(ActionChange.Y));
                axis.play(
                        positions[axis.index],
                        change.getFloat(ActionChange.STEP_X),
                        change.getFloat(ActionChange.STEP_Y));
            }
            case ButtonActionState button
            when change.getKind() >= ActionChange.RELEASED && change.getKind() <= ActionChange.CANCELLED ->
                changeButton(button, change.getKind());
            case ButtonActionState button -> {
                button.playedDown = change.getKind() == ActionChange.GESTURE_DOWN;
                button.playedDownNanos = context.domain.clock.nanos() - change.getHeldNanos();
                button.playedProgress = change.getFloat(ActionChange.X);
            }
        }
        context.playedChange = null;
    }

    /** Holds what the actions say is held, after their state has been restored. It must be their only driver. */
    public void adoptState() {
        for (int i = 0; i < positions.length; i++) {
            if (context.actions.get(i) instanceof AxisActionState axis) {
                positions[i].set(axis.getPositionX(), axis.getPositionY());
                axis.holdPosition(positions[i]);
            }
        }
    }
}
