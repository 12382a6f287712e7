package io.ecsinput.internal.input;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActionDriver;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Device;
import io.ecsinput.internal.util.Checks;
import io.ecsinput.internal.util.RingBuffer;

/** Turns a driver's calls into requests that wait for the next routing, and then executes them. */
public final class Driver implements ActionDriver {
    public final ContextInstance context;
    /** Its number among the context's drivers, by which a recording identifies it. */
    public final int number;

    private final DriverQueue queue;
    private final DrivenActions held;
    /** The x and y at which the played changes have left each axis. */
    private final float[] playedPositions;

    private boolean closed;

    Driver(ContextInstance context, int number) {
        this.context = context;
        this.number = number;
        queue = context.services.drivers;
        held = new DrivenActions(context);
        playedPositions = new float[2 * context.actions.size()];
    }

    @Override
    public ActionDriver press(ButtonAction action) {
        return request("press", action, DriverQueue.Command.PRESS, 0, 0);
    }

    @Override
    public ActionDriver release(ButtonAction action) {
        return request("release", action, DriverQueue.Command.RELEASE, 0, 0);
    }

    @Override
    public ActionDriver set(AxisAction action, float value) {
        return request("set", action, DriverQueue.Command.SET, value, 0);
    }

    @Override
    public ActionDriver set(VectorAction action, float x, float y) {
        return request("set", action, DriverQueue.Command.SET, x, y);
    }

    /** Requests a tick's changes. Those omit what is unchanged, so an axis that a reset has cleared is set again first. */
    public void play(RingBuffer<ActionChange> changes) {
        for (int i = 0; i < context.actions.size(); i++) {
            if ((playedPositions[2 * i] != 0 || playedPositions[2 * i + 1] != 0)
                    && context.isActive()
                    && context.actions.get(i) instanceof AxisActionState axis
                    && !held.holdsOffZero(axis)) {
                queue.request(this, DriverQueue.Command.SET, i, playedPositions[2 * i], playedPositions[2 * i + 1]);
            }
        }
        for (int i = 0; i < changes.size(); i++) {
            ActionChange change = changes.get(i);
            queue.request(this, DriverQueue.Command.PLAY, change);
            if (change.getKind() == ActionChange.CHANGED) {
                playedPositions[2 * change.getAction()] = change.getFloat(ActionChange.X);
                playedPositions[2 * change.getAction() + 1] = change.getFloat(ActionChange.Y);
            }
        }
    }

    @Override
    public void close() {
        if (!closed && !context.services.state.guard.isDisposed()) {
            requireOpen("close");
            for (int i = 0; i < context.actions.size(); i++) {
                queue.request(this, DriverQueue.Command.CANCEL, i, 0, 0);
            }
        }
        closed = true;
    }

    private ActionDriver request(String call, Action<?> action, DriverQueue.Command command, float x, float y) {
        requireOpen(call);
        ActionInstance instance = context.getAction(Checks.present(action, "The action"));
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            throw new IllegalArgumentException(
                    instance + " cannot be set to " + x + ", " + y + ". Use finite numbers.");
        }
        queue.request(this, command, instance.index, x, y);
        return this;
    }

    void execute(DriverQueue.Command command, ActionChange change) {
        ActionInstance action = context.actions.get(change.getAction());
        float x = change.getFloat(ActionChange.X);
        float y = change.getFloat(ActionChange.Y);
        if (command == DriverQueue.Command.PLAY) {
            held.play(change);
        } else if (action instanceof AxisActionState axis && command != DriverQueue.Command.MOVE) {
            held.setPosition(axis, x, y);
        } else if (action instanceof AxisActionState axis && context.isActive()) {
            axis.addMotion(Device.NONE, -1, x, y);
        } else if (action instanceof ButtonActionState button) {
            switch (command) {
                case PRESS -> held.changeButton(button, ActionChange.PRESSED);
                case REPEAT -> held.changeButton(button, ActionChange.REPEATED);
                case RELEASE -> held.changeButton(button, ActionChange.RELEASED);
                default -> held.removeHolder(button);
            }
        }
        if (closed && command == DriverQueue.Command.CANCEL) {
            context.drivers.remove(number);
        }
    }

    public void requireOpen(String call) {
        context.services.state.guard.check(call);
        if (closed) {
            throw new IllegalStateException(
                    call + "() was called on a closed driver of " + context + ". Open another.");
        }
    }
}
