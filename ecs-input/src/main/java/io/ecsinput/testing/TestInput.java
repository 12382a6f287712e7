package io.ecsinput.testing;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.TypedEvent;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Button;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.internal.EngineSystem;
import io.ecsinput.internal.event.Dispatcher;
import io.ecsinput.internal.event.Subscriber;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a real world from a script, with no window and no sleeping. Input waits for {@link #frame} or {@link
 * #advance}, as it does in a game.
 */
public final class TestInput {
    private final World world;
    private final Devices devices;
    private final List<String> actions = new ArrayList<>();
    private final StringBuilder typed = new StringBuilder();
    private final List<Object> published = new ArrayList<>();
    private final List<String> deviceEvents = new ArrayList<>();
    private double frameSeconds = 1 / 60.0;
    private float cursorX;
    private float cursorY;

    private TestInput(World world) {
        this.world = world;
        Dispatcher dispatcher = EngineSystem.engineOf(world, "TestInput").dispatcher;
        Subscriber logger =
                dispatcher.subscribe(dispatcher.getTypeInterest(Object.class), this::log, () -> "TestInput.log");
        logger.permanent = true;
        logger.priority(Integer.MAX_VALUE).includingConsumed();
        devices = world.getSystem(Devices.class);
    }

    /** Builds a world of the plugin and some systems. */
    public static TestInput with(BaseSystem... systems) {
        return of(new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin())
                .with(systems)
                .build()));
    }

    /** Plays a world that has the plugin. */
    public static TestInput of(World world) {
        return new TestInput(world);
    }

    /** Returns the world. */
    public World world() {
        return world;
    }

    /** Returns the world's contexts and polled state. */
    public Inputs inputs() {
        return world.getSystem(Inputs.class);
    }

    /** Returns the world's bus. */
    public EventBus bus() {
        return world.getSystem(EventBus.class);
    }

    /** Returns the world's devices, for what a GUI takes and the like. */
    public Devices devices() {
        return devices;
    }

    /** Sets the frames per second; 60 by default. */
    public TestInput frameRate(double framesPerSecond) {
        if (!(framesPerSecond > 0) || Double.isInfinite(framesPerSecond)) {
            throw new IllegalArgumentException("A frame rate of " + framesPerSecond + " is impossible.");
        }
        frameSeconds = 1 / framesPerSecond;
        return this;
    }

    /** Presses keys or mouse buttons, in order. */
    public TestInput press(Button... buttons) {
        for (Button button : buttons) {
            devices.press(button);
        }
        return this;
    }

    /** Presses a pad's button. */
    public TestInput press(Device pad, Button button) {
        devices.press(pad, button);
        return this;
    }

    /** Releases keys or mouse buttons, in order. */
    public TestInput release(Button... buttons) {
        for (Button button : buttons) {
            devices.release(button);
        }
        return this;
    }

    /** Releases a pad's button. */
    public TestInput release(Device pad, Button button) {
        devices.release(pad, button);
        return this;
    }

    /** Presses and releases a key or a mouse button within the frame. */
    public TestInput tap(Button button) {
        return press(button).release(button);
    }

    /** Presses and releases a pad's button within the frame. */
    public TestInput tap(Device pad, Button button) {
        return press(pad, button).release(pad, button);
    }

    /** Sends the system's repeat of a held key. */
    public TestInput repeat(Key key) {
        devices.repeat(key);
        return this;
    }

    /** Sends characters with no key of their own. The first belongs to a press directly before it. */
    public TestInput characters(String text) {
        text.codePoints().forEach(devices::type);
        return this;
    }

    /** Types as a person does: letters, digits and spaces come with their key's press and release. */
    public TestInput type(String text) {
        text.codePoints().forEach(character -> {
            Key key = keyOf(character);
            if (key == null) {
                devices.type(character);
            } else {
                press(key).characters(Character.toString(character)).release(key);
            }
        });
        return this;
    }

    /** Moves the mouse by some pixels. The cursor starts at the bottom left corner. */
    public TestInput moveMouse(float dx, float dy) {
        cursorX += dx;
        cursorY += dy;
        devices.moveMouse(cursorX, cursorY, dx, dy);
        return this;
    }

    /** Moves the cursor to a position, in pixels from the bottom left corner. */
    public TestInput moveMouseTo(float x, float y) {
        return moveMouse(x - cursorX, y - cursorY);
    }

    /** Turns the wheel by some notches, away from the player. */
    public TestInput scroll(float notches) {
        devices.scroll(notches);
        return this;
    }

    /** Plugs in a pad, and returns it. */
    public Device plugIn(String name) {
        return devices.connect(devices.connected().size(), name);
    }

    /** Unplugs a pad. Plugging in one of the same name brings it back. */
    public TestInput unplug(Device pad) {
        devices.disconnect(pad);
        return this;
    }

    /** Gives the window the focus, or takes it away. */
    public TestInput focus(boolean focused) {
        devices.setFocused(focused);
        return this;
    }

    /** Moves a pad's stick. */
    public TestInput move(Device pad, Control stick, float x, float y) {
        devices.move(pad, stick, x, y);
        return this;
    }

    /** Moves a pad's trigger or numbered axis. */
    public TestInput move(Device pad, Control control, float value) {
        return move(pad, control, value, 0);
    }

    /** Runs one pass. */
    public TestInput frame() {
        world.setDelta((float) frameSeconds);
        world.process();
        return this;
    }

    /** Runs as many passes as fit a time most closely, and at least one. */
    public TestInput advance(Duration time) {
        for (long left = Math.max(1, Math.round(time.toNanos() / 1e9 / frameSeconds)); left > 0; left--) {
            frame();
        }
        return this;
    }

    /** Returns the action events since the last call, such as {@code "explore.stop PRESSED"}, and forgets them. */
    public List<String> actions() {
        return take(actions);
    }

    /** Returns what text contexts have received since the last call, and forgets it. */
    public String typed() {
        String text = typed.toString();
        typed.setLength(0);
        return text;
    }

    /** Returns the device events since the last call, such as {@code "Space PRESSED"}, and forgets them. */
    public List<String> deviceEvents() {
        return take(deviceEvents);
    }

    /** Returns the bus events since the last call, and forgets them. */
    public List<Object> published() {
        return take(published);
    }

    private void log(Object event) {
        switch (event) {
            case ActionEvent action -> actions.add(action + (action.reason() == null ? "" : " " + action.reason()));
            case TypedEvent character -> typed.appendCodePoint(character.codePoint());
            case DeviceEvent _ -> deviceEvents.add(event.toString());
            default -> published.add(event);
        }
    }

    private static <T> List<T> take(List<T> log) {
        List<T> taken = List.copyOf(log);
        log.clear();
        return taken;
    }

    private static @Nullable Key keyOf(int character) {
        if (character == ' ') {
            return Key.SPACE;
        }
        if (character >= 128 || !Character.isLetterOrDigit(character)) {
            return null;
        }
        return Key.valueOf((Character.isDigit(character) ? "DIGIT_" : "") + (char) Character.toUpperCase(character));
    }
}
