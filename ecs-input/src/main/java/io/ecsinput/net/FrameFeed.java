package io.ecsinput.net;

import io.ecsinput.internal.Engine;
import io.ecsinput.internal.event.EventCursor;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.EventType;
import io.ecsinput.internal.event.ExecutionDomain;
import io.ecsinput.internal.event.ReaderState;
import java.util.ArrayList;
import java.util.List;

/** Gives the frame systems copies of the events of a rollback's ticks, which no repeat of a tick affects. */
final class FrameFeed extends EventCursor {
    private final Engine engine;
    /** The presses that the frame systems have been shown. */
    private final ReaderState shownPresses = new ReaderState(0);

    private final List<EventRecord> unmatched = new ArrayList<>();

    FrameFeed(Engine engine, ExecutionDomain domain) {
        super(domain);
        this.engine = engine;
    }

    @Override
    protected boolean reads(EventType type) {
        return engine.scheduler.readers.stream().anyMatch(system -> system.everyFrame && system.reads(type));
    }

    /** An event from outside the ticks, such as the cancel of a reset, belongs to no tick that could be repeated. */
    @Override
    protected boolean intercept(EventRecord record) {
        if (engine.state.current != domain) {
            EventRecord copy = record.type.copyRecord(record);
            show(copy);
            copy.type.recycleRecord(copy);
        }
        return engine.state.current != domain;
    }

    /**
     * Gives the frame systems those events of a tick that they have not had from an earlier run of it. An event counts as
     * shown if an earlier run had an equal one or, failing that, one of its class that has no equal now.
     *
     * @param shown copies of what they have had of this tick, which are brought up to date
     */
    void showTick(List<EventRecord> shown, boolean repeated) {
        while (!repeated && !shown.isEmpty()) {
            shown.getLast().type.recycleRecord(shown.removeLast());
        }
        unmatched.clear();
        for (int i = 0; i < shown.size(); i++) {
            unmatched.add(shown.get(i));
        }
        removeShown(true);
        removeShown(false);
        for (int i = 0; i < unread.size(); i++) {
            EventRecord event = unread.get(i);
            event.readTag();
            shown.add(event.type.copyRecord(event));
            show(shown.getLast());
        }
        engine.log.releaseUnread(this);
    }

    private void removeShown(boolean exactly) {
        for (int i = 0; i < unread.size(); i++) {
            for (int j = 0; j < unmatched.size(); j++) {
                if (isAlike(unread.get(i), unmatched.get(j), exactly)) {
                    unmatched.remove(j);
                    engine.log.release(unread.get(i));
                    unread.remove(i--);
                    break;
                }
            }
        }
    }

    private static boolean isAlike(EventRecord one, EventRecord other, boolean exactly) {
        return one.type == other.type
                && (one.type.isInput()
                        ? one.source == other.source && one.getPhase() == other.getPhase()
                        : !exactly || (one.target == other.target && one.payload.equals(other.payload)));
    }

    /** Skips an edge that does not follow from those that were shown. */
    private void show(EventRecord event) {
        if (event.role == EventRecord.SINGLE
                || event.role == EventRecord.MOVE
                || (event.role == EventRecord.PRESS) != shownPresses.isOpen(event)) {
            shownPresses.markRead(event);
            // A frame system that consumes the copy must not consume the simulation's press.
            event.pressSerial = -1;
            engine.log.append(event, engine.state.local);
        }
    }
}
