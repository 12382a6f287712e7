package io.ecsinput.internal.input;

import io.ecsinput.device.CancelReason;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.event.ContextRecord;
import io.ecsinput.internal.event.Details;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One change to an action: an event, or a new state of a button's gesture. It is a row of integer columns, so that
 * drivers, network ticks and recordings all copy, compare and encode it in one way. Floats are kept as their bits.
 */
public final class ActionChange {
    // The columns. Those that change most often come first, because the first seven cost the fewest bytes in a packet.
    public static final int KIND = 0;
    /** An axis's position, or a gesture's progress. */
    public static final int X = 1;

    public static final int Y = 2;
    public static final int STEP_X = 3;
    public static final int STEP_Y = 4;
    public static final int CURSOR_X = 5;
    public static final int CURSOR_Y = 6;
    public static final int START_X = 7;
    public static final int START_Y = 8;
    public static final int HELD_NANOS = 9;
    public static final int HELD_SECONDS = 10;
    public static final int REASON = 11;
    public static final int CLICKS = 12;
    public static final int MODIFIERS = 13;
    public static final int BINDING = 14;
    public static final int ENDED_SEQUENCE = 15;
    /** The action's index in its definition. It is the last column. */
    public static final int ACTION = 16;

    // The kinds.
    public static final int RELEASED = 0;
    public static final int PRESSED = 1;
    public static final int REPEATED = 2;
    public static final int CANCELLED = 3;
    public static final int CHANGED = 4;
    /** The state of a gesture whose control is up. */
    public static final int GESTURE_UP = 5;

    public static final int GESTURE_DOWN = 6;

    private static final int NANOS_PER_SECOND = 1_000_000_000;
    private static final List<Phase> PHASES_BY_KIND =
            List.of(Phase.RELEASED, Phase.PRESSED, Phase.REPEATED, Phase.CANCELLED, Phase.CHANGED);
    private static final List<CancelReason> REASONS = List.of(CancelReason.values());

    public final int[] columns = new int[ACTION + 1];

    /** Sets the action and the kind, and every other column to 0. */
    public ActionChange reset(int actionIndex, int kind) {
        Arrays.fill(columns, 0);
        columns[ACTION] = actionIndex;
        columns[KIND] = kind;
        return this;
    }

    public ActionChange copyFrom(ActionChange other) {
        System.arraycopy(other.columns, 0, columns, 0, columns.length);
        return this;
    }

    public int getAction() {
        return columns[ACTION];
    }

    public int getKind() {
        return columns[KIND];
    }

    public boolean isGestureState() {
        return getKind() == GESTURE_UP || getKind() == GESTURE_DOWN;
    }

    public float getFloat(int column) {
        return Float.intBitsToFloat(columns[column]);
    }

    public ActionChange setFloat(int column, float value) {
        columns[column] = Float.floatToIntBits(value);
        return this;
    }

    public boolean hasMotion() {
        return getFloat(STEP_X) != 0 || getFloat(STEP_Y) != 0;
    }

    public long getHeldNanos() {
        return (long) columns[HELD_SECONDS] * NANOS_PER_SECOND + columns[HELD_NANOS];
    }

    public void setHeldNanos(long nanos) {
        columns[HELD_SECONDS] = (int) (nanos / NANOS_PER_SECOND);
        columns[HELD_NANOS] = (int) (nanos % NANOS_PER_SECOND);
    }

    public ActionChange setReason(@Nullable CancelReason reason) {
        columns[REASON] = reason == null ? 0 : REASONS.indexOf(reason);
        return this;
    }

    /** Becomes an event of an action, without an axis's position and motion. */
    public void readFrom(int actionIndex, ContextRecord event) {
        Details details = event.details;
        reset(actionIndex, PHASES_BY_KIND.indexOf(event.getPhase()))
                .setReason(event.reason)
                .setHeldNanos(event.heldNanos);
        setFloat(CURSOR_X, details.cursorX).setFloat(CURSOR_Y, details.cursorY);
        // An axis's event starts where the cursor is, which need not be sent twice.
        if (getKind() != CHANGED) {
            setFloat(START_X, details.startX).setFloat(START_Y, details.startY);
        }
        columns[CLICKS] = details.clicks;
        columns[MODIFIERS] = details.modifiers;
        columns[BINDING] = details.bindingIndex;
        columns[ENDED_SEQUENCE] = details.endedSequence ? 1 : 0;
    }

    void writeTo(ContextRecord event) {
        // Any number stands for some reason, since a change may come from a peer.
        event.reason = event.getPhase() == Phase.CANCELLED
                ? REASONS.get(Math.floorMod(columns[REASON], REASONS.size()))
                : null;
        event.heldNanos = getHeldNanos();
        Details details = event.details;
        details.cursorX = getFloat(CURSOR_X);
        details.cursorY = getFloat(CURSOR_Y);
        details.startX = getFloat(event.getPhase() == Phase.CHANGED ? CURSOR_X : START_X);
        details.startY = getFloat(event.getPhase() == Phase.CHANGED ? CURSOR_Y : START_Y);
        details.clicks = columns[CLICKS];
        details.modifiers = columns[MODIFIERS];
        details.bindingIndex = columns[BINDING];
        details.endedSequence = columns[ENDED_SEQUENCE] != 0;
    }
}
