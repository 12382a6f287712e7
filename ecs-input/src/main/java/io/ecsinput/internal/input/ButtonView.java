package io.ecsinput.internal.input;

import io.ecsinput.action.ActionDetails;
import io.ecsinput.action.ButtonState;
import io.ecsinput.action.Timeline;
import io.ecsinput.internal.event.PollWindow;
import io.ecsinput.internal.event.PressRecord;
import io.ecsinput.internal.event.SystemReader;
import io.ecsinput.internal.util.Durations;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A button action's state as one reader sees it. A press that was consumed before that reader had it does not count. */
public final class ButtonView implements ButtonState {
    private final ButtonActionState action;
    /** Null for the view that everybody shares, in which no consumed press counts. */
    private final @Nullable SystemReader reader;

    ButtonView(ButtonActionState action, @Nullable SystemReader reader) {
        this.action = action;
        this.reader = reader;
    }

    private void beginPoll() {
        action.services.state.changes.apply();
        action.context.domain.polling.recordButtonPoll(false);
    }

    /** Returns whether the latest press counts for the reader. */
    private boolean isLatestPressVisible() {
        beginPoll();
        return action.isVisibleTo(reader) && action.startRouting <= action.context.domain.polling.buttonLimit;
    }

    @Override
    public boolean isPressed() {
        beginPoll();
        long limit = action.context.domain.polling.buttonLimit;
        PressRecord press = action;
        while (press != null && !press.cancelled && press.startRouting > limit) {
            press = action.findPress(press.serial - 1);
        }
        return press != null
                && press.startRouting <= limit
                && (press.open || (!press.cancelled && press.endRouting > limit))
                && press.isVisibleTo(reader);
    }

    @Override
    public boolean justPressed() {
        return presses() > 0;
    }

    @Override
    public int presses() {
        return countEdges(false);
    }

    @Override
    public boolean justReleased() {
        return countEdges(true) > 0;
    }

    /** Counts the presses or the releases in the poll window. A cancel hides those before it. */
    private int countEdges(boolean releases) {
        beginPoll();
        PollWindow polling = action.context.domain.polling;
        int count = 0;
        for (PressRecord press = action;
                press != null && !press.cancelled && polling.coversButtons(press.endRouting);
                press = action.findPress(press.serial - 1)) {
            long routing = releases ? press.endRouting : press.startRouting;
            boolean inWindow =
                    !(releases && press.open) && polling.coversButtons(routing) && routing <= polling.buttonLimit;
            count += inWindow && press.isVisibleTo(reader) ? 1 : 0;
        }
        return count;
    }

    @Override
    public float heldSeconds() {
        return (float) (Math.max(0, getHeldNanos()) / 1e9);
    }

    /** Returns how long a control has been down, or -1 if none is. */
    public long getHeldNanos() {
        if (!isLatestPressVisible() && action.open) {
            return -1;
        }
        long longest = action.playedDown ? action.context.domain.clock.nanos() - action.playedDownNanos : -1;
        for (int i = 0; i < action.holders.size(); i++) {
            if (action.holders.get(i) instanceof GestureInstance gesture && gesture.isDown()) {
                longest = Math.max(longest, gesture.getHeldNanos());
            }
        }
        return longest;
    }

    @Override
    public float progress() {
        if (!isLatestPressVisible() && action.open) {
            return 0;
        }
        float furthest = action.playedProgress;
        for (int i = 0; i < action.holders.size(); i++) {
            if (action.holders.get(i) instanceof GestureInstance gesture) {
                furthest = Math.max(furthest, gesture.progress);
            }
        }
        return furthest;
    }

    @Override
    public ActionDetails details() {
        beginPoll();
        if (action.open && !action.playedPress) {
            action.details.cursorX = action.services.pointer.x;
            action.details.cursorY = action.services.pointer.y;
        }
        return action.details;
    }

    @Override
    public boolean takePress(Duration within, Timeline timeline) {
        action.context.domain.polling.recordButtonPoll(true);
        boolean taken = hasPress(within, timeline);
        action.pressAvailable &= !taken;
        return taken;
    }

    @Override
    public boolean hasPress(Duration within, Timeline timeline) {
        long maxAge = Durations.nanosOf(within, "The time to look back");
        long age = action.context.domain.clock.nanos(timeline)
                - (timeline == Timeline.GAME ? action.pressGameNanos : action.pressNanos);
        return isLatestPressVisible() && action.pressAvailable && age <= maxAge + Durations.TOLERANCE_NANOS;
    }
}
