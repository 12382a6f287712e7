package io.ecsinput.jme;

import com.artemis.utils.Bag;
import com.jme3.input.InputManager;
import com.jme3.input.event.InputEvent;
import com.jme3.input.event.JoyAxisEvent;
import com.jme3.input.event.JoyButtonEvent;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import io.ecsinput.action.Inputs;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Pad;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Follows the controls that jME's own mappings hold, and releases them there when a context covers them. As in a
 * context, a button must then be pressed anew, and an axis carries on once it is uncovered.
 */
final class RunningMappings {
    private final InputManager inputManager;
    private final Inputs inputs;
    private final IntFunction<@Nullable Device> padOfJoystick;

    /** For each control that the mappings hold, its press or its latest position. */
    private final Bag<InputEvent> running = new Bag<>();

    /** The presses that were ended early. The mappings must not get their real releases as well. */
    private final Bag<InputEvent> ended = new Bag<>();

    /** The presses whose releases a GUI consumed, which would leave the mappings running for ever. */
    private final Bag<InputEvent> unreleased = new Bag<>();

    RunningMappings(InputManager inputManager, Inputs inputs, IntFunction<@Nullable Device> padOfJoystick) {
        this.inputManager = inputManager;
        this.inputs = inputs;
        this.padOfJoystick = padOfJoystick;
    }

    /** Returns whether any control is tracked. If none is, {@link #update} has no effect for consumed keys and buttons. */
    boolean hasPendingControls() {
        return !running.isEmpty() || !ended.isEmpty() || !unreleased.isEmpty();
    }

    /** Takes a frame's events after everyone has had the chance to consume them, just before the mappings get them. */
    void update(FrameEvents events) {
        releaseCoveredControls();
        for (int i = 0; i < events.getTimedCount(); i++) {
            trackEvent(events.getTimed(i));
        }
        for (int i = 0; i < events.pads.size(); i++) {
            trackEvent(events.pads.get(i));
        }
    }

    private void releaseCoveredControls() {
        while (!unreleased.isEmpty()) {
            release(unreleased.removeLast());
        }
        for (int i = running.size() - 1; i >= 0; i--) {
            if (isCovered(running.get(i))) {
                InputEvent event = running.remove(i);
                if (!(event instanceof JoyAxisEvent)) {
                    ended.add(event);
                }
                release(event);
            }
        }
    }

    private void trackEvent(InputEvent event) {
        if (controlOf(event) == null || (event instanceof KeyInputEvent key && key.isRepeating())) {
            return;
        }
        boolean holds = event instanceof JoyAxisEvent axis ? axis.getValue() != 0 : Presses.starts(event);
        if (event instanceof JoyAxisEvent ? isCovered(event) : !holds && removeSameControl(ended, event) != null) {
            event.setConsumed();
        }
        if (!event.isConsumed()) {
            removeSameControl(ended, event);
            removeSameControl(unreleased, event);
            removeSameControl(running, event);
            if (holds) {
                running.add(event);
            }
        } else if (!holds) {
            InputEvent press = removeSameControl(running, event);
            if (press != null) {
                unreleased.add(press);
            }
        }
    }

    /** A pad that is gone counts as covered, because jME sends no releases for it. */
    private boolean isCovered(InputEvent event) {
        Device device = event instanceof KeyInputEvent
                ? Device.KEYBOARD
                : event instanceof MouseButtonEvent ? Device.MOUSE : padOfJoystick.apply(joystickOf(event));
        Control control = controlOf(event);
        return device == null || (control != null && inputs.covers(device, control));
    }

    /** InputManager's public methods would send the release to the raw listeners too, and only during its poll. */
    private void release(InputEvent held) {
        if (held instanceof KeyInputEvent key) {
            send("onKeyEventQueued", KeyInputEvent.class, new KeyInputEvent(key.getKeyCode(), '\0', false, false));
        } else if (held instanceof MouseButtonEvent click) {
            var release = new MouseButtonEvent(click.getButtonIndex(), false, click.getX(), click.getY());
            send("onMouseButtonEventQueued", MouseButtonEvent.class, release);
        } else if (held instanceof JoyButtonEvent button) {
            send("onJoyButtonEventQueued", JoyButtonEvent.class, new JoyButtonEvent(button.getButton(), false));
        } else if (held instanceof JoyAxisEvent axis) {
            send("onJoyAxisEventQueued", JoyAxisEvent.class, new JoyAxisEvent(axis.getAxis(), 0));
        }
    }

    private <E> void send(String method, Class<E> type, E event) {
        PrivateMembers.call(InputManager.class, method, inputManager, type, event);
    }

    /** Removes and returns the event that is about the same control as another. */
    private static @Nullable InputEvent removeSameControl(Bag<InputEvent> events, InputEvent other) {
        for (int i = 0; i < events.size(); i++) {
            if (controlOf(events.get(i)) == controlOf(other) && joystickOf(events.get(i)) == joystickOf(other)) {
                return events.remove(i);
            }
        }
        return null;
    }

    private static @Nullable Control controlOf(InputEvent event) {
        return switch (event) {
            case KeyInputEvent key -> JmeControls.keyOrNull(key.getKeyCode());
            case MouseButtonEvent click -> JmeControls.mouseButtonOrNull(click.getButtonIndex());
            case JoyButtonEvent button
            when isBelow(button.getButtonIndex(), Pad.MAX_BUTTONS) -> Pad.button(button.getButtonIndex());
            case JoyAxisEvent axis when isBelow(axis.getAxisIndex(), Pad.MAX_AXES) -> Pad.axis(axis.getAxisIndex());
            default -> null;
        };
    }

    private static boolean isBelow(int index, int limit) {
        return index >= 0 && index < limit;
    }

    private static int joystickOf(InputEvent event) {
        return event instanceof JoyAxisEvent axis
                ? axis.getJoyIndex()
                : event instanceof JoyButtonEvent button ? button.getJoyIndex() : -1;
    }
}
