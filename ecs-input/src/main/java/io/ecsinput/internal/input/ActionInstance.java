package io.ecsinput.internal.input;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActionState;
import io.ecsinput.action.Binding;
import io.ecsinput.device.Device;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.binding.IndexedBinding;
import io.ecsinput.internal.event.ContextRecord;
import io.ecsinput.internal.event.SystemReader;
import io.ecsinput.internal.event.Topic;
import io.ecsinput.internal.event.Topics;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An action in one open context: its bindings, its state and its events. */
public abstract sealed class ActionInstance extends ContextSource permits ButtonActionState, AxisActionState {
    public final Action<?> action;
    /** Its index among its context's actions. */
    public final int index;

    List<IndexedBinding> bindings = List.of();
    /** The topic of its name, or else that of all actions, as of a version of the world's topics. */
    private Topic topic = type.topic;

    private int topicsVersion = -1;

    ActionInstance(ContextInstance context, Action<?> action, int index) {
        super(context, context.services, ActionEvent.class);
        this.action = action;
        this.index = index;
    }

    /** Returns the state that {@code reader} polls, or with null the one that everybody shares. */
    abstract ActionState getState(@Nullable SystemReader reader);

    abstract void bind(Binding binding, int bindingIndex);

    /** Cancels what its bindings hold, and forgets them. */
    abstract void unbind();

    /** Ends whatever {@code scope} applies to. */
    public abstract void cancel(CancelScope scope);

    /** Makes polling forget what has happened so far, for a reset. */
    abstract void clearHistory();

    /** Returns an instance that belongs to no context's list, to hold a copy of the state. */
    public abstract ActionInstance createSnapshot();

    /** Copies the state of an action of the same kind that only played changes have affected. */
    public abstract void copyFrom(ActionInstance other);

    final void rebind(List<IndexedBinding> next) {
        if (!next.equals(bindings)) {
            if (!bindings.isEmpty()) {
                unbind();
                context.removeBindings(this);
            }
            bindings = next;
            for (int i = 0; context.hasListened && i < next.size(); i++) {
                bind(next.get(i).binding(), next.get(i).index());
            }
        }
    }

    /** Queues an event with no values, for the caller to fill in and pass to {@link #finishEvent}. */
    final ContextRecord addEvent(Phase phase, Device device) {
        ContextRecord event = addEvent(device);
        event.setPhase(phase);
        event.reason = null;
        event.x = 0;
        event.y = 0;
        event.heldNanos = 0;
        return event;
    }

    void finishEvent(ContextRecord event) {
        if (context.playedChange != null) {
            context.playedChange.writeTo(event);
        }
        if (context.listener != null) {
            context.listener.onEvent(this, event);
        }
    }

    final void reportFault(String culprit, Throwable thrown) {
        services.state.faults.report(culprit + " of " + this, "its input", thrown);
    }

    @Override
    public final Action<?> getAction() {
        return action;
    }

    @Override
    public final Topic getTopic() {
        Topics topics = services.receivers.topics;
        if (topicsVersion != topics.version) {
            topicsVersion = topics.version;
            topic = Objects.requireNonNullElse(topics.findTopic(action.name()), type.topic);
        }
        return topic;
    }

    @Override
    public final String toString() {
        return context.name() + "." + action.name();
    }
}
