package io.ecsinput.internal.input;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.device.Device;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.event.ContextRecord;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.EventType;
import io.ecsinput.internal.event.ExecutionDomain;
import io.ecsinput.internal.event.Topic;
import org.jspecify.annotations.Nullable;

/** Emits one context's events of one class: those of an action, or its typing. */
public class ContextSource extends ContextRecord.Source {
    public final ContextInstance context;

    final InputServices services;
    final EventType type;

    ContextSource(ContextInstance context, InputServices services, Class<?> eventClass) {
        this.context = context;
        this.services = services;
        type = services.types.get(eventClass);
    }

    /** Queues an event, and returns its record to fill in. */
    final ContextRecord addEvent(Device device) {
        ContextRecord event = services.eventQueue.addContextEvent(type);
        event.setDevice(device);
        if (event.cause != services.cause || event.player != context.ownerHandle) {
            event.cause = services.cause;
            event.player = context.ownerHandle;
        }
        return event;
    }

    @Override
    public final EventRecord createCancel() {
        ContextRecord cancel = new ContextRecord();
        cancel.reset(type);
        cancel.device = Device.NONE;
        cancel.player = context.ownerHandle;
        cancel.setPhase(getAction() instanceof ButtonAction ? Phase.CANCELLED : Phase.CHANGED);
        services.pointer.describe(cancel.details, -1);
        return cancel;
    }

    @Override
    public final ActiveContext getContext() {
        return context;
    }

    @Override
    public @Nullable Action<?> getAction() {
        return null;
    }

    @Override
    public Topic getTopic() {
        return type.topic;
    }

    @Override
    protected final ExecutionDomain getDomain() {
        return context.domain;
    }
}
