package io.ecsinput.net;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActionDriver;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.CancelReason;
import io.ecsinput.internal.input.ActionChange;
import io.ecsinput.internal.input.Driver;
import io.ecsinput.internal.util.RingBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one player did with one context in one tick: the events in order, with their values, and the state at the end.
 * {@link InputCapture} and {@link TickStream} fill it, and {@code ActionDriver.apply} plays it. It never holds what the
 * definition could not produce. Use one object again and again, so that a tick makes no garbage.
 */
public final class TickInput {
    static final int MAX_CHANGES = 32;
    static final int MAX_MESSAGE_LENGTH = 256;

    final TickLayout layout;
    /** The tick's changes in order. Each has passed through {@link #add}, which validates it. */
    final RingBuffer<ActionChange> changes = new RingBuffer<>();
    /** The state at the tick's end. Each action has two slots: one for its latest event, and one for its gesture. */
    final ActionChange[] latest;
    /** A reusable change, to fill in and pass to {@link #add}. */
    final ActionChange scratch = new ActionChange();

    String message = "";
    /** The motion of each action so far in the tick, as x and y. */
    private final float[] motion;

    /** Starts with every action at rest. */
    public TickInput(InputContext definition) {
        this(new TickLayout(definition));
    }

    TickInput(TickLayout layout) {
        this.layout = layout;
        latest = new ActionChange[2 * layout.actions.size()];
        motion = new float[latest.length];
        for (int action = 0; action < layout.actions.size(); action++) {
            int kind = layout.isButton(action) ? ActionChange.RELEASED : ActionChange.CHANGED;
            latest[2 * action] = new ActionChange().reset(action, kind);
            latest[2 * action + 1] = new ActionChange().reset(action, ActionChange.GESTURE_UP);
        }
    }

    /** Becomes equal to another. */
    public TickInput set(TickInput other) {
        layout.requireSameAs(other.layout);
        if (other != this) {
            predict().message = other.message;
            for (int i = 0; i < other.changes.size(); i++) {
                changes.addRecycled(ActionChange::new).copyFrom(other.changes.get(i));
            }
            for (int slot = 0; slot < latest.length; slot++) {
                latest[slot].copyFrom(other.latest[slot]);
            }
        }
        return this;
    }

    /** Plays it on a driver, as {@code ActionDriver.apply} does. */
    public void applyTo(ActionDriver driver) {
        Driver target = (Driver) driver;
        target.requireOpen("apply");
        layout.requireFits(target.context.definition());
        target.play(changes);
    }

    /** Becomes the guess for the next tick: what is held stays held, and no edge, motion or message comes again. */
    public TickInput predict() {
        changes.truncate(0);
        message = "";
        Arrays.fill(motion, 0);
        return this;
    }

    /** Returns whether nothing happened, so that it equals the prediction from the tick before. */
    public boolean isEmpty() {
        return changes.isEmpty() && message.isEmpty();
    }

    /** Returns whether a button is held at the tick's end. */
    public boolean isPressed(ButtonAction action) {
        return isPressed(layout.indexOf(action));
    }

    boolean isPressed(int action) {
        int kind = latest[2 * action].getKind();
        return kind == ActionChange.PRESSED || kind == ActionChange.REPEATED;
    }

    /** Returns how many times a button was pressed in the tick. */
    public int presses(ButtonAction action) {
        int index = layout.indexOf(action);
        int count = 0;
        for (int i = 0; i < changes.size(); i++) {
            count += changes.get(i).getAction() == index && changes.get(i).getKind() == ActionChange.PRESSED ? 1 : 0;
        }
        return count;
    }

    /** Returns a 1D action's value as polling gives it: its position at the tick's end, plus the tick's motion. */
    public float value(AxisAction action) {
        return getValue(layout.indexOf(action), ActionChange.X, ActionChange.STEP_X);
    }

    /** Returns the same for a 2D action, to the right. */
    public float x(VectorAction action) {
        return getValue(layout.indexOf(action), ActionChange.X, ActionChange.STEP_X);
    }

    /** Returns the same for a 2D action, upward. */
    public float y(VectorAction action) {
        return getValue(layout.indexOf(action), ActionChange.Y, ActionChange.STEP_Y);
    }

    /** Returns the text that travels with this tick, which is empty if there is none. */
    public String message() {
        return message;
    }

    private float getValue(int action, int positionColumn, int stepColumn) {
        float stepSum = 0;
        for (int i = 0; i < changes.size(); i++) {
            stepSum += changes.get(i).getAction() == action ? changes.get(i).getFloat(stepColumn) : 0;
        }
        return latest[2 * action].getFloat(positionColumn) + stepSum;
    }

    boolean isFull() {
        return changes.size() == MAX_CHANGES;
    }

    /** Returns a change's index in {@link #latest}. */
    static int getSlot(ActionChange change) {
        return 2 * change.getAction() + (change.isGestureState() ? 1 : 0);
    }

    /** Adds a change with its values clamped, unless the tick is full or the change does not fit the state. */
    void add(ActionChange change) {
        int kind = change.getKind();
        boolean fits = kind >= ActionChange.CHANGED || (kind == ActionChange.PRESSED) != isPressed(change.getAction());
        if (fits && layout.allows(change.getAction(), kind) && !isFull()) {
            ActionChange added = changes.addRecycled(ActionChange::new).copyFrom(change);
            layout.clamp(added, motion);
            latest[getSlot(added)].copyFrom(added);
        }
    }

    /** Adds an axis's position or a gesture's state, unless that is the state already. */
    void addIfChanged(ActionChange state) {
        layout.clamp(scratch.copyFrom(state).setFloat(ActionChange.STEP_X, 0).setFloat(ActionChange.STEP_Y, 0), motion);
        if (!hasSameState(scratch, latest[getSlot(scratch)])) {
            add(scratch);
        }
    }

    private static boolean hasSameState(ActionChange one, ActionChange other) {
        return Arrays.equals(one.columns, 0, ActionChange.Y + 1, other.columns, 0, ActionChange.Y + 1);
    }

    /** Cancels an action if it is a button and is pressed. */
    void cancel(int action) {
        add(scratch.reset(action, ActionChange.CANCELLED).setReason(CancelReason.DEVICE_GONE));
    }

    /**
     * Advances to {@code next}, which may have followed another state than this one. Nothing stays held that is not held
     * there. Axes take their new values, and buttons wait for their next press.
     */
    void advanceTo(TickInput next) {
        predict().message = next.message;
        for (int i = 0; i < next.changes.size(); i++) {
            add(next.changes.get(i));
        }
        for (int action = 0; action < layout.actions.size(); action++) {
            if (!next.isPressed(action)) {
                cancel(action);
            }
            addIfChanged(next.getState(action));
            if (latest[2 * action].hasMotion() && !next.latest[2 * action].hasMotion()) {
                add(next.latest[2 * action]);
            }
        }
    }

    /** Returns a button's gesture, or an axis's position. */
    private ActionChange getState(int action) {
        return latest[2 * action + (layout.isButton(action) ? 1 : 0)];
    }

    /** Returns whether another has the same events and message, and ends in the same state, bit for bit. */
    @Override
    public boolean equals(@Nullable Object object) {
        if (!(object instanceof TickInput other) || layout.hash != other.layout.hash) {
            return false;
        }
        boolean same = changes.size() == other.changes.size() && message.equals(other.message);
        for (int i = 0; same && i < changes.size(); i++) {
            same = Arrays.equals(changes.get(i).columns, other.changes.get(i).columns);
        }
        for (int i = 0; same && i < layout.actions.size(); i++) {
            same = isPressed(i) == other.isPressed(i) && hasSameState(getState(i), other.getState(i));
        }
        return same;
    }

    @Override
    public int hashCode() {
        int hash = message.hashCode();
        for (int i = 0; i < changes.size(); i++) {
            hash = 31 * hash + Arrays.hashCode(changes.get(i).columns);
        }
        return hash;
    }

    /** Names the context, and the action of each entry in order. */
    @Override
    public String toString() {
        IntStream indexes =
                IntStream.range(0, changes.size()).map(i -> changes.get(i).getAction());
        return layout.definition.name()
                + indexes.mapToObj(layout.actions::get).map(Action::name).toList();
    }
}
