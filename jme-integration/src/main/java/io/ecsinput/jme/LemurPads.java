package io.ecsinput.jme;

import com.jme3.input.Joystick;
import com.jme3.input.RawInputListener;
import com.jme3.input.event.JoyAxisEvent;
import com.jme3.input.event.JoyButtonEvent;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Button;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.input.InputDevice;
import com.simsilica.lemur.input.InputMapper;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells Lemur about pads that come and go. Lemur looks at jME's joystick objects only once, as it starts, but jME
 * replaces all of them whenever a pad is plugged in or pulled out.
 */
final class LemurPads {
    private Joystick @Nullable [] known;

    void follow(Joystick @Nullable [] joysticks) {
        if (joysticks != null && joysticks != known) {
            known = joysticks;
            mapAnew(GuiGlobals.getInstance().getInputMapper(), List.of(joysticks));
        }
    }

    /** A pad that stays keeps its number in Lemur, since a game's mappings may name it. */
    private static void mapAnew(InputMapper mapper, List<Joystick> joysticks) {
        Map<Object, Object> devices = table(mapper, "joystickMap");
        if (devices.keySet().equals(Set.copyOf(joysticks))) {
            return;
        }
        Map<Integer, Object> deviceById = new HashMap<>();
        devices.forEach((key, device) -> {
            Joystick old = (Joystick) key;
            if (joysticks.stream().anyMatch(joystick -> joystick.getJoyId() == old.getJoyId())) {
                deviceById.put(old.getJoyId(), device);
            } else {
                releaseAll(mapper, old);
            }
        });
        table(mapper, "joystickAxisMap").clear();
        table(mapper, "joystickButtonMap").clear();
        for (Joystick joystick : joysticks) {
            // Lemur numbers a pad by the size of its table, so the table is padded until that gives the right number.
            devices.clear();
            Object kept = deviceById.get(joystick.getJoyId());
            InputDevice next = InputDevice.joystick(1);
            while (kept == null ? deviceById.containsValue(next) : !kept.equals(next)) {
                devices.put(next, next);
                next = InputDevice.joystick(devices.size() + 1);
            }
            PrivateMembers.call(InputMapper.class, "mapJoystick", mapper, Joystick.class, joystick);
            deviceById.put(joystick.getJoyId(), next);
        }
        devices.clear();
        joysticks.forEach(joystick -> devices.put(joystick, deviceById.get(joystick.getJoyId())));
    }

    /** A button that the pad held down loses the focus meanwhile, or the release would click it. */
    private static void releaseAll(InputMapper mapper, Joystick gone) {
        GuiGlobals lemur = GuiGlobals.getInstance();
        Spatial pressed = lemur.getCurrentFocus() instanceof Button button && button.isPressed() ? button : null;
        if (pressed != null) {
            lemur.requestFocus(null);
        }
        var listener = (RawInputListener) PrivateMembers.read(InputMapper.class, "listener", mapper);
        gone.getAxes().stream()
                .filter(table(mapper, "joystickAxisMap")::containsKey)
                .forEach(axis -> listener.onJoyAxisEvent(new JoyAxisEvent(axis, 0)));
        gone.getButtons().stream()
                .filter(table(mapper, "joystickButtonMap")::containsKey)
                .forEach(button -> listener.onJoyButtonEvent(new JoyButtonEvent(button, false)));
        if (pressed != null) {
            lemur.requestFocus(pressed);
        }
    }

    @SuppressWarnings("unchecked")
    private static Map<Object, Object> table(InputMapper mapper, String name) {
        return (Map<Object, Object>) PrivateMembers.read(InputMapper.class, name, mapper);
    }
}
