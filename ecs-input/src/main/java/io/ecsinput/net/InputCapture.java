package io.ecsinput.net;

import io.ecsinput.action.ActiveContext;
import io.ecsinput.internal.input.ActionChange;
import io.ecsinput.internal.input.ActionInstance;
import io.ecsinput.internal.input.AxisActionState;
import io.ecsinput.internal.input.ButtonActionState;
import io.ecsinput.internal.input.ContextInstance;
import io.ecsinput.internal.util.Checks;
import java.util.ArrayDeque;

/** Collects what a context does, to be taken once a tick. Use it on the world's thread. */
public final class InputCapture implements AutoCloseable {
    private static final int MAX_MESSAGES = 1000;

    final CaptureBuffer buffer;
    /** The latest tick that was taken. */
    final TickInput tick;

    private final ArrayDeque<String> messages = new ArrayDeque<>();
    /** When each button's control last went down, which distinguishes a new press from the one that was reported. */
    private final long[] downNanos;

    /** Starts to collect. A context can have one capture at a time. */
    public InputCapture(ActiveContext context) {
        this(context, false);
    }

    /** If {@code exclusive}, nobody else gets the context's events. */
    InputCapture(ActiveContext context, boolean exclusive) {
        tick = new TickInput(Checks.present(context, "The context").definition());
        buffer = new CaptureBuffer((ContextInstance) context, exclusive);
        downNanos = new long[tick.layout.actions.size()];
    }

    /**
     * Puts all that has happened since the last call into a value, and returns that. A press that has been consumed by
     * now is left out, with its repeats and its end, and an axis that has been taken is at zero. So call this after the systems that may consume.
     */
    public TickInput take(TickInput into) {
        into.layout.requireSameAs(tick.layout);
        tick.predict().message = messages.isEmpty() ? "" : messages.removeFirst();
        buffer.drainTo(tick);
        for (int i = 0; i < downNanos.length && !tick.isFull(); i++) {
            if (!buffer.ignored[i]) {
                addState(buffer.context.actions.get(i));
            }
        }
        return into.set(tick);
    }

    /** Events leave out gestures that are under way, and what happened before the first of them was kept. */
    private void addState(ActionInstance action) {
        if (!action.open) {
            tick.cancel(action.index);
        }
        ActionChange state = tick.scratch.reset(action.index, ActionChange.CHANGED);
        switch (action) {
            case AxisActionState axis -> {
                if (!axis.isTaken()) {
                    CaptureBuffer.readPosition(axis, state);
                }
            }
            case ButtonActionState button -> {
                long heldNanos = button.getState(null).getHeldNanos();
                state.reset(action.index, heldNanos < 0 ? ActionChange.GESTURE_UP : ActionChange.GESTURE_DOWN)
                        .setFloat(ActionChange.X, button.getState(null).progress())
                        .setHeldNanos(Math.max(0, heldNanos));
                long pressNanos = action.context.domain.clock.nanos() - heldNanos;
                if (heldNanos >= 0 && pressNanos != downNanos[action.index] && !tick.isFull()) {
                    downNanos[action.index] = pressNanos;
                    tick.add(state);
                }
            }
        }
        tick.addIfChanged(state);
    }

    /** Sends up to 256 characters with the next tick that has no message yet, such as a line of chat. */
    public void say(String message) {
        int length = Checks.present(message, "The message").length();
        if (length == 0 || length > TickInput.MAX_MESSAGE_LENGTH) {
            throw new IllegalArgumentException("A message of " + length + " characters cannot be sent. Use from 1 to "
                    + TickInput.MAX_MESSAGE_LENGTH + ".");
        }
        if (messages.size() == MAX_MESSAGES) {
            throw new IllegalStateException(MAX_MESSAGES + " messages are waiting. Each tick carries only one.");
        }
        messages.addLast(message);
    }

    /** Stops collecting. */
    @Override
    public void close() {
        buffer.close();
    }
}
