package io.ecsinput.internal.input;

import io.ecsinput.internal.util.RingBuffer;
import org.jspecify.annotations.Nullable;

/** What drivers have requested, waiting for the next routing. */
public final class DriverQueue {
    /** What a driver can do to an action. Recordings store these names. */
    public enum Command {
        PRESS,
        REPEAT,
        RELEASE,
        CANCEL,
        SET,
        /** Adds motion. Only recordings of version 1 have it. */
        MOVE,
        /** Sets a column of the next played change. It occurs only in recordings. */
        COLUMN,
        /** Plays a change with all of its columns. */
        PLAY
    }

    /** One request. Unless the command is {@code PLAY}, its change has only an action, an x and a y. */
    public static final class Request {
        public final ActionChange change = new ActionChange();
        /** Null once a reset has dropped the request. */
        public @Nullable Driver driver;

        public Command command = Command.PRESS;
        /** Whether it came from outside a pass, which makes it input, and no recorder has taken it yet. */
        public boolean isUnrecordedInput;
    }

    public final RingBuffer<Request> requests = new RingBuffer<>();
    private final InputServices services;
    private final ActionChange scratch = new ActionChange();

    DriverQueue(InputServices services) {
        this.services = services;
    }

    void request(Driver driver, Command command, int actionIndex, float x, float y) {
        request(
                driver,
                command,
                scratch.reset(actionIndex, 0).setFloat(ActionChange.X, x).setFloat(ActionChange.Y, y));
    }

    /** Driving from outside a pass is ignored while a replay supplies it. */
    void request(Driver driver, Command command, ActionChange change) {
        boolean isInput = !services.state.guard.isInPass();
        if (!driver.context.isClosed() && !(isInput && services.deviceQueue.hasExclusiveSource())) {
            add(driver, command, change, isInput);
        }
    }

    public void add(Driver driver, Command command, ActionChange change, boolean isInput) {
        Request request = requests.addRecycled(Request::new);
        services.state.hasScheduledWork = true;
        request.driver = driver;
        request.command = command;
        request.change.copyFrom(change);
        request.isUnrecordedInput = isInput;
    }

    /** Executes what is waiting. What subscribers request in answer waits for the next pass. */
    public void run() {
        for (int remaining = requests.size(); remaining > 0; remaining--) {
            Request request = requests.get(0);
            if (request.driver != null) {
                request.driver.execute(request.command, request.change);
                request.driver = null;
            }
            requests.removeFirst();
            services.eventQueue.drain();
        }
    }

    /** Drops the requests from outside a pass, since a replay that is starting supplies its own. */
    public void dropInput() {
        for (int i = 0; i < requests.size(); i++) {
            if (requests.get(i).isUnrecordedInput) {
                requests.get(i).driver = null;
            }
        }
    }

    public void dropForReset() {
        for (int i = 0; i < requests.size(); i++) {
            requests.get(i).driver = null;
        }
    }
}
