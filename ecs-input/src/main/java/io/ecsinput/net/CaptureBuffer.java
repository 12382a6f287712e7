package io.ecsinput.net;

import io.ecsinput.action.Action;
import io.ecsinput.device.CancelReason;
import io.ecsinput.internal.event.ContextRecord;
import io.ecsinput.internal.event.PassObserver;
import io.ecsinput.internal.event.PressRecord;
import io.ecsinput.internal.input.ActionChange;
import io.ecsinput.internal.input.ActionInstance;
import io.ecsinput.internal.input.AxisActionState;
import io.ecsinput.internal.input.ButtonActionState;
import io.ecsinput.internal.input.ContextInstance;
import io.ecsinput.internal.util.RingBuffer;

/** Keeps a context's events until they are taken as changes, by when it is known which presses were consumed. */
final class CaptureBuffer implements PassObserver, ContextInstance.Listener {
    /** A game that stops taking must not fill the memory. */
    private static final int MAX_ENTRIES = 4096;
    /** Two ticks' worth. Beyond it, an axis's events are merged, or they would delay the buttons ever longer. */
    private static final int MERGE_THRESHOLD = 64;

    final ContextInstance context;
    /** For each action, whether it is left out. */
    final boolean[] ignored;

    private final boolean exclusive;
    private final RingBuffer<Entry> entries = new RingBuffer<>();
    private boolean closed;

    private static final class Entry {
        final ActionChange change = new ActionChange();
        int pressSerial;
        long routing;

        /** Whether it was an axis's change that has been consumed, and is now its zero. */
        boolean taken;
    }

    /** Starts to listen. If {@code exclusive}, nobody else gets the events, and what they see held ends now. */
    CaptureBuffer(ContextInstance context, boolean exclusive) {
        context.services.state.guard.check("capture");
        context.services.state.changes.apply();
        if (context.listener != null) {
            throw new IllegalStateException(
                    "The input of " + context + " is being captured already. Close that capture first.");
        }
        this.context = context;
        this.exclusive = exclusive;
        ignored = new boolean[context.actions.size()];
        if (exclusive) {
            context.actions.forEach(CaptureBuffer::endForReaders);
        }
        context.listener = this;
        context.services.state.addObserver(this);
    }

    /** A cancelled toggle resumes by itself, as it does after a menu. */
    private static void endForReaders(ActionInstance action) {
        switch (action) {
            case AxisActionState axis -> axis.emitZero();
            case ButtonActionState button -> button.cancel((_, _) -> CancelReason.BLOCKED);
        }
    }

    /** Tells the readers where an axis is, after a time in which they did not get its events. */
    private static void resumeForReaders(ActionInstance action) {
        if (action instanceof AxisActionState axis && (axis.getPositionX() != 0 || axis.getPositionY() != 0)) {
            axis.emit(0, 0);
        }
    }

    void ignore(Action<?> action) {
        ActionInstance instance = context.getAction(action);
        if (!ignored[instance.index]) {
            ignored[instance.index] = true;
            resumeForReaders(instance);
        }
    }

    @Override
    public void onChangeConsumed(AxisActionState axis, int changeSerial) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            if (entry.change.getAction() == axis.index && entry.pressSerial == changeSerial) {
                entry.change.reset(axis.index, ActionChange.CHANGED);
                entry.taken = true;
                return;
            }
        }
    }

    @Override
    public void onEvent(ActionInstance action, ContextRecord event) {
        if (ignored[action.index]) {
            return;
        }
        if (entries.size() == MAX_ENTRIES) {
            entries.removeFirst();
        }
        Entry entry = entries.addRecycled(Entry::new);
        entry.change.readFrom(action.index, event);
        entry.pressSerial = event.pressSerial;
        entry.taken = false;
        entry.routing = context.domain.polling.routing();
        if (action instanceof AxisActionState axis) {
            readPosition(axis, entry.change)
                    .setFloat(ActionChange.STEP_X, axis.stepX)
                    .setFloat(ActionChange.STEP_Y, axis.stepY);
            if (entries.size() > MERGE_THRESHOLD) {
                mergeEarlierInto(entry.change);
            }
        }
        // An end reaches only those who saw its start, as of a driver's press from before the capture.
        if (exclusive && !event.isEnd()) {
            event.drop();
        }
    }

    /** Replaces an axis's changes since the last button's with the newest one, which takes over their motion. */
    private void mergeEarlierInto(ActionChange newest) {
        boolean moves = newest.hasMotion();
        for (int i = entries.size() - 2; i >= 0 && entries.get(i).change.getKind() == ActionChange.CHANGED; i--) {
            ActionChange earlier = entries.get(i).change;
            if (earlier.getAction() == newest.getAction()) {
                // The event that says that motion has stopped must stay one of its own.
                if (!moves && earlier.hasMotion()) {
                    return;
                }
                for (int step = ActionChange.STEP_X; step <= ActionChange.STEP_Y; step++) {
                    newest.setFloat(step, newest.getFloat(step) + earlier.getFloat(step));
                }
                entries.remove(i);
            }
        }
    }

    /** Moves the oldest events into {@code tick} until it is full, leaving out what has been consumed. */
    void drainTo(TickInput tick) {
        context.services.state.changes.apply();
        for (; !entries.isEmpty() && !tick.isFull(); entries.removeFirst()) {
            Entry entry = entries.get(0);
            PressRecord press = context.actions.get(entry.change.getAction()).findPress(entry.pressSerial);
            if (entry.taken) {
                tick.addIfChanged(entry.change);
            } else if (entry.change.getKind() != ActionChange.PRESSED || press == null || !press.isConsumed()) {
                tick.add(entry.change);
            }
        }
    }

    static ActionChange readPosition(AxisActionState axis, ActionChange into) {
        return into.setFloat(ActionChange.X, axis.getPositionX()).setFloat(ActionChange.Y, axis.getPositionY());
    }

    @Override
    public long getOldestRouting() {
        return entries.isEmpty() || context.isClosed() ? Long.MAX_VALUE : entries.get(0).routing - 1;
    }

    @Override
    public void onPassEnd() {
        if (context.isClosed()) {
            context.services.state.removeObserver(this);
        }
    }

    @Override
    public void onReset() {
        for (int i = entries.size() - 1; !exclusive && i >= 0; i--) {
            if (entries.get(i).change.getKind() == ActionChange.PRESSED) {
                entries.remove(i);
            }
        }
    }

    void close() {
        if (!closed) {
            closed = true;
            context.listener = null;
            context.services.state.removeObserver(this);
            entries.truncate(0);
            for (ActionInstance action : context.actions) {
                // Nobody has had the events of what is held now, so polling would say more than they do.
                if (exclusive && !ignored[action.index]) {
                    endForReaders(action);
                    resumeForReaders(action);
                }
            }
        }
    }
}
