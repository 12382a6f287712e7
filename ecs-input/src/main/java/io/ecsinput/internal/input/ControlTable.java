package io.ecsinput.internal.input;

import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonEvent;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.MouseButtonEvent;
import io.ecsinput.device.PadButtonEvent;
import io.ecsinput.device.TextEvent;
import io.ecsinput.internal.event.EventType;
import io.ecsinput.internal.event.Topic;
import io.ecsinput.internal.event.Topics;
import io.ecsinput.internal.util.Controls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of every control that a world has met. */
final class ControlTable {
    /** The modal and text contexts, which are offered controls that they do not bind. */
    final Topic blockers = new Topic();
    /** The receivers of typed characters. */
    final Topic textTopic;

    final List<ControlState> all = new ArrayList<>();
    private final Topics topics;
    private @Nullable ControlState[] byIndex = {};

    ControlTable(Topics topics) {
        this.topics = topics;
        textTopic = new Topic(topics.getClassTopic(TextEvent.class), blockers);
    }

    ControlState get(Control control) {
        int index = control.index();
        ControlState state = index < byIndex.length ? byIndex[index] : null;
        return state == null ? create(control) : state;
    }

    private ControlState create(Control control) {
        Control channel = Controls.channelOf(control);
        ControlState state = new ControlState(control, channel == control ? null : get(channel), blockers);
        byIndex = Arrays.copyOf(byIndex, Math.max(byIndex.length, state.index + 1));
        byIndex[state.index] = state;
        all.add(state);
        return state;
    }

    static Class<? extends ButtonEvent> getEventClass(Button button) {
        Device.Kind kind = button.deviceKind();
        return kind == Device.Kind.KEYBOARD
                ? KeyEvent.class
                : kind == Device.Kind.MOUSE ? MouseButtonEvent.class : PadButtonEvent.class;
    }

    Topic getButtonTopic(Button button) {
        ControlState state = get(button);
        if (state.buttonTopic == null) {
            state.buttonTopic = new Topic(topics.getClassTopic(getEventClass(button)), state.contexts);
        }
        return state.buttonTopic;
    }

    Topic getMovementTopic(ControlState state, EventType type) {
        if (state.movementTopic == null) {
            state.movementTopic = new Topic(type.topic, state.contexts);
        }
        return state.movementTopic;
    }
}
