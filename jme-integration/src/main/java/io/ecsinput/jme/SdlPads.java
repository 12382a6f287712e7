package io.ecsinput.jme;

import com.jme3.app.Application;
import com.jme3.input.InputManager;
import com.jme3.input.Joystick;
import com.jme3.input.JoystickConnectionListener;
import com.jme3.input.event.InputEvent;
import com.jme3.input.event.JoyAxisEvent;
import com.jme3.input.event.JoyButtonEvent;
import io.ecsinput.device.Button;
import io.ecsinput.device.Pad;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows pads as jME 3.10 reports them, and is idle on older versions. That version's SDL back end gives known pads
 * standard logical ids, and announces a plug without updating {@link InputManager#getJoysticks}.
 */
final class SdlPads implements PadLayout, JoystickConnectionListener {
    /** The logical ids of the left stick, the right stick and the two triggers. */
    private static final List<String> AXES = List.of("x", "y", "z", "rz", "rx", "ry");

    /** The buttons by their logical ids. Ids 6 and 7 only repeat the triggers. */
    private static final Map<String, Button> BUTTONS = Map.ofEntries(
            Map.entry("0", Pad.NORTH),
            Map.entry("1", Pad.EAST),
            Map.entry("2", Pad.SOUTH),
            Map.entry("3", Pad.WEST),
            Map.entry("4", Pad.LEFT_BUMPER),
            Map.entry("5", Pad.RIGHT_BUMPER),
            Map.entry("8", Pad.SELECT),
            Map.entry("9", Pad.START),
            Map.entry("10", Pad.LEFT_STICK_PRESS),
            Map.entry("11", Pad.RIGHT_STICK_PRESS),
            Map.entry("12", Pad.DPAD_UP),
            Map.entry("13", Pad.DPAD_DOWN),
            Map.entry("14", Pad.DPAD_LEFT),
            Map.entry("15", Pad.DPAD_RIGHT));

    private static final List<Button> ALL_BUTTONS =
            BUTTONS.keySet().stream().sorted().map(BUTTONS::get).toList();

    /** The back end reports only changes, so each pad's state is kept here. */
    private static final class State {
        final int joystickId;
        final float[] axes = new float[AXES.size()];
        final boolean[] buttons = new boolean[ALL_BUTTONS.size()];

        State(int joystickId) {
            this.joystickId = joystickId;
        }
    }

    private final List<State> states = new ArrayList<>();
    private final Set<Integer> unplugged = new HashSet<>();
    private List<InputEvent> events = List.of();
    private @Nullable InputManager inputManager;
    private boolean standardIds;

    void open(Application app) {
        // Only jME 3.10 has this setting.
        if (app.getContext().getSettings().get("JoysticksMapper") instanceof String mapper) {
            standardIds = mapper.startsWith("JOYSTICKS_XBOX");
            inputManager = app.getInputManager();
            inputManager.addJoystickConnectionListener(this);
        }
    }

    void close() {
        if (inputManager != null) {
            inputManager.removeJoystickConnectionListener(this);
        }
        inputManager = null;
        states.clear();
        unplugged.clear();
    }

    /** Takes a frame's pad events. They also reveal a pad that was plugged in while the app state was off. */
    void update(List<InputEvent> frame) {
        if (inputManager == null) {
            return;
        }
        events = frame;
        for (int i = 0; i < frame.size(); i++) {
            Joystick joystick = frame.get(i) instanceof JoyAxisEvent axis
                    ? axis.getAxis().getJoystick()
                    : ((JoyButtonEvent) frame.get(i)).getButton().getJoystick();
            if (listed(joystick.getJoyId()) == null && !unplugged.contains(joystick.getJoyId())) {
                onConnected(joystick);
            }
        }
    }

    @Override
    public void onConnected(Joystick joystick) {
        unplugged.remove(joystick.getJoyId());
        if (inputManager != null && inputManager.getJoysticks() != null && listed(joystick.getJoyId()) == null) {
            inputManager.setJoysticks(Stream.concat(Arrays.stream(inputManager.getJoysticks()), Stream.of(joystick))
                    .toArray(Joystick[]::new));
        }
    }

    @Override
    public void onDisconnected(@Nullable Joystick joystick) {
        if (joystick != null && inputManager != null && inputManager.getJoysticks() != null) {
            int id = joystick.getJoyId();
            unplugged.add(id);
            states.removeIf(state -> state.joystickId == id);
            inputManager.setJoysticks(Arrays.stream(inputManager.getJoysticks())
                    .filter(other -> other.getJoyId() != id)
                    .toArray(Joystick[]::new));
        }
    }

    /** The axes of a pad that SDL does not know have numbers for their logical ids. */
    @Override
    public boolean recognises(int joystickId) {
        Joystick joystick = listed(joystickId);
        return standardIds && joystick != null && AXES.stream().allMatch(id -> joystick.getAxis(id) != null);
    }

    @Override
    public void read(int joystickId, Reading reading) {
        State state = stateOf(joystickId);
        for (int i = 0; i < ALL_BUTTONS.size(); i++) {
            reading.button(ALL_BUTTONS.get(i), state.buttons[i]);
        }
        // Each edge is reported in turn, so that a tap within one frame counts.
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i) instanceof JoyButtonEvent event && event.getJoyIndex() == joystickId) {
                Button button = BUTTONS.get(event.getButton().getLogicalId());
                if (button != null) {
                    state.buttons[ALL_BUTTONS.indexOf(button)] = event.isPressed();
                    reading.button(button, event.isPressed());
                }
            } else if (events.get(i) instanceof JoyAxisEvent event && event.getJoyIndex() == joystickId) {
                int axis = AXES.indexOf(event.getAxis().getLogicalId());
                if (axis >= 0) {
                    state.axes[axis] = event.getValue();
                }
            }
        }
        // SDL's sticks point down, and its triggers rest at 0.
        reading.position(Pad.LEFT_STICK, state.axes[0], -state.axes[1]);
        reading.position(Pad.RIGHT_STICK, state.axes[2], -state.axes[3]);
        reading.position(Pad.LEFT_TRIGGER, state.axes[4], 0);
        reading.position(Pad.RIGHT_TRIGGER, state.axes[5], 0);
    }

    private State stateOf(int joystickId) {
        for (int i = 0; i < states.size(); i++) {
            if (states.get(i).joystickId == joystickId) {
                return states.get(i);
            }
        }
        State state = new State(joystickId);
        states.add(state);
        return state;
    }

    private @Nullable Joystick listed(int joystickId) {
        if (inputManager != null && inputManager.getJoysticks() != null) {
            for (Joystick joystick : inputManager.getJoysticks()) {
                if (joystick.getJoyId() == joystickId) {
                    return joystick;
                }
            }
        }
        return null;
    }
}
