package io.ecsinput.jme;

import com.jme3.input.DefaultJoystickAxis;
import com.jme3.input.DefaultJoystickButton;
import com.jme3.input.InputManager;
import com.jme3.input.JoyInput;
import com.jme3.input.Joystick;
import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.RawInputListener;
import com.jme3.input.dummy.DummyInput;
import com.jme3.input.dummy.DummyKeyInput;
import com.jme3.input.dummy.DummyMouseInput;
import com.jme3.input.event.InputEvent;
import com.jme3.input.event.JoyAxisEvent;
import com.jme3.input.event.JoyButtonEvent;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import io.ecsinput.device.Key;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Scripted devices that report to a real InputManager in the forms and the order that jME's GLFW back end uses. */
final class Hardware {
    private final List<KeyInputEvent> keyEvents = new ArrayList<>();
    private final List<MouseMotionEvent> motions = new ArrayList<>();
    private final List<MouseButtonEvent> clicks = new ArrayList<>();
    private final Map<Integer, ScriptedPad> pads = new TreeMap<>();
    final Map<Integer, String> keyNames = new HashMap<>();

    /** Run during the next poll of the pads, for tests that script another back end's events. */
    final List<Runnable> padEvents = new ArrayList<>();

    private InputManager manager;
    private long time;
    private int x;
    private int y;

    final KeyInput keys = new DummyKeyInput() {
        @Override
        public void setInputListener(RawInputListener listener) {
            manager = (InputManager) listener;
        }

        @Override
        public void update() {
            keyEvents.forEach(manager::onKeyEvent);
            keyEvents.clear();
        }

        @Override
        public long getInputTimeNanos() {
            return time += 1000;
        }

        @Override
        public String getKeyName(int key) {
            if (key == KEY_UNKNOWN) {
                throw new AssertionError("GLFW shuts the application down for this");
            }
            return keyNames.get(key);
        }
    };

    final MouseInput mouse = new DummyMouseInput() {
        @Override
        public void update() {
            motions.forEach(manager::onMouseMotionEvent);
            clicks.forEach(manager::onMouseButtonEvent);
            motions.clear();
            clicks.clear();
        }
    };

    final JoyInput joysticks = new Joysticks();

    private final class Joysticks extends DummyInput implements JoyInput {
        @Override
        public void setJoyRumble(int id, float amount) {}

        @Override
        public Joystick[] loadJoysticks(InputManager inputManager) {
            return pads.values().stream().map(ScriptedPad::reload).toArray(Joystick[]::new);
        }

        @Override
        public void update() {
            pads.values().forEach(ScriptedPad::poll);
            padEvents.forEach(Runnable::run);
            padEvents.clear();
        }
    }

    /** A pad's raw state. Every axis reports in every frame, and a reload forgets which buttons were down. */
    final class ScriptedPad {
        final float[] axes = new float[3];
        final boolean[] buttons = new boolean[3];
        private final int id;
        private final String name;
        private boolean[] reported;
        private Joystick joystick;

        private ScriptedPad(int id, String name) {
            this.id = id;
            this.name = name;
        }

        private Joystick reload() {
            reported = new boolean[buttons.length];
            joystick = new ReloadedJoystick(id, name);
            return joystick;
        }

        private void poll() {
            for (int i = 0; i < axes.length; i++) {
                manager.onJoyAxisEvent(new JoyAxisEvent(joystick.getAxes().get(i), axes[i]));
            }
            for (int i = 0; i < buttons.length; i++) {
                if (reported[i] != buttons[i]) {
                    reported[i] = buttons[i];
                    manager.onJoyButtonEvent(
                            new JoyButtonEvent(joystick.getButtons().get(i), buttons[i]));
                }
            }
        }

        void unplug() {
            manager.fireJoystickDisconnectedEvent(joystick);
            pads.remove(id);
            manager.setJoysticks(joysticks.loadJoysticks(manager));
        }
    }

    private final class ReloadedJoystick extends ScriptedJoystick {
        ReloadedJoystick(int id, String name) {
            super(manager, joysticks, id, name);
            for (int i = 0; i < 3; i++) {
                addAxis(new DefaultJoystickAxis(manager, this, i, "axis", "axis", true, false, 0));
                addButton(new DefaultJoystickButton(manager, this, i, "button", Integer.toString(i)));
            }
        }
    }

    ScriptedPad plugIn(int id, String name) {
        ScriptedPad pad = new ScriptedPad(id, name);
        pads.put(id, pad);
        manager.setJoysticks(joysticks.loadJoysticks(manager));
        manager.fireJoystickConnectedEvent(pad.joystick);
        return pad;
    }

    Hardware key(int code, char character, boolean pressed, boolean repeating) {
        return add(keyEvents, new KeyInputEvent(code, character, pressed, repeating));
    }

    Hardware press(Key key) {
        return key(JmeControls.code(key), '\0', true, false);
    }

    Hardware release(Key key) {
        return key(JmeControls.code(key), '\0', false, false);
    }

    Hardware tap(Key key) {
        return press(key).release(key);
    }

    Hardware character(char character) {
        return key(KeyInput.KEY_UNKNOWN, character, true, false).key(KeyInput.KEY_UNKNOWN, character, false, false);
    }

    Hardware click(int button, boolean pressed) {
        return add(clicks, new MouseButtonEvent(button, pressed, x, y));
    }

    Hardware move(int dx, int dy) {
        x += dx;
        y += dy;
        return add(motions, new MouseMotionEvent(x, y, dx, dy, 0, 0));
    }

    Hardware moveTo(int toX, int toY) {
        return move(toX - x, toY - y);
    }

    Hardware waitMillis(long millis) {
        time += millis * 1_000_000;
        return this;
    }

    Hardware wheel(int units) {
        return add(motions, new MouseMotionEvent(x, y, 0, 0, 0, units));
    }

    private <E extends InputEvent> Hardware add(List<E> queue, E event) {
        event.setTime(keys.getInputTimeNanos());
        queue.add(event);
        return this;
    }
}
