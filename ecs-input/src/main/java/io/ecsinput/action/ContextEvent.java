package io.ecsinput.action;

import com.artemis.PooledComponent;
import io.ecsinput.device.Device;
import io.ecsinput.event.EntityRef;
import io.ecsinput.internal.event.ContextRecord;
import io.ecsinput.internal.util.ApiAccess;

/**
 * What a context made of some input. Read this type to get its actions and its typing in one order. These objects are
 * reused, so copy the values that you want to keep.
 */
public abstract sealed class ContextEvent extends PooledComponent permits ActionEvent, TypedEvent {
    private static final ContextRecord BLANK = new ContextRecord();

    static {
        ApiAccess.<ContextEvent, ContextRecord>register(
                ContextEvent.class, event -> event.data, (event, data) -> event.data = data);
    }

    ContextRecord data = BLANK;

    ContextEvent() {}

    /** Returns the context that emitted the event. It may be closed by now. */
    public final ActiveContext context() {
        return data.getSource().getContext();
    }

    /** Returns whether the event came from a context with this definition. */
    public final boolean isFrom(InputContext definition) {
        return context().definition() == definition;
    }

    /** Returns the acting entity, which is the context's owner, or {@link EntityRef#NONE} if none or it is gone. */
    public final int player() {
        EntityRef player = data.player;
        return player == null ? EntityRef.NONE : player.id();
    }

    /** Returns the device that caused the event. */
    public final Device device() {
        return data.device;
    }

    @Override
    protected final void reset() {
        data = BLANK;
    }
}
