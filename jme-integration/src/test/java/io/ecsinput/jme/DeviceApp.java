package io.ecsinput.jme;

import com.artemis.WorldConfigurationBuilder;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.system.AppSettings;
import com.jme3.system.lwjgl.LwjglWindow;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ContextEvent;
import io.ecsinput.action.CursorMode;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.TypedEvent;
import io.ecsinput.device.ConnectionEvent;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.event.EventSystem;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.glfw.GLFW;

/** The game that the tests of real devices drive. It prints what a system sees, each line after a "> ". */
public final class DeviceApp extends SimpleApplication {
    private static final ButtonAction CONSOLE = Action.button("console");

    private final EcsInputAppState ecs = new EcsInputAppState(new WorldConfigurationBuilder().with(new Printer()));
    private final Inputs inputs = ecs.inputs();
    private final List<Runnable> afterFrame = new ArrayList<>();
    private ActiveContext console;
    private ActiveContext confining;
    private int frames;

    private static final class Printer extends EventSystem<ContextEvent> {
        @Override
        protected void process(ContextEvent event) {
            if (event instanceof TypedEvent typed) {
                say("typed " + Character.toString(typed.codePoint()));
            } else if (event instanceof ActionEvent action && action.action() != CONSOLE) {
                say(action + (action.reason() == null ? "" : " " + action.reason()));
            }
        }
    }

    private DeviceApp() {
        super(new AppState[0]);
    }

    public static void main(String[] arguments) {
        AppSettings settings = new AppSettings(true);
        settings.setTitle("DeviceApp");
        settings.setResolution(400, 300);
        settings.setResizable(true);
        settings.setFrameRate(60);
        settings.setAudioRenderer(null);
        settings.setUseJoysticks(true);
        DeviceApp app = new DeviceApp();
        app.setSettings(settings);
        app.setShowSettings(false);
        app.start();
    }

    @Override
    public void simpleInitApp() {
        stateManager.attach(ecs);
        inputs.add(InputContext.named("game")
                .cursor(CursorMode.GRABBED)
                .bind(CONSOLE, Key.GRAVE)
                .bind(Action.vector("look"), Mouse.MOTION)
                .bind(Action.vector("move"), Pad.LEFT_STICK)
                .bind(Action.button("fire"), Mouse.LEFT, Pad.RIGHT_TRIGGER, Pad.LEFT_TRIGGER)
                .bind(Action.button("jump"), Key.SPACE, Pad.SOUTH)
                .bind(Action.button("map"), Key.TAB, Pad.DPAD_LEFT)
                .bind(
                        Action.button("alt"),
                        Bindings.chord(Modifier.ALT, Key.Q),
                        Bindings.chord(Modifier.ALT, Key.ENTER))
                .bind(Action.button("gas"), Pad.axisPositive(1))
                .bind(Action.button("backwards"), Pad.axisNegative(1)));
        InputContext typing =
                InputContext.named("console").text().bind(CONSOLE, Key.GRAVE).bind(Action.button("history"), Key.UP);
        inputs.subscribe(CONSOLE, event -> {
            if (event.pressed(CONSOLE) && (console == null || console.isClosed())) {
                console = inputs.push(typing);
            } else if (event.pressed(CONSOLE)) {
                console.close();
            }
        });
        ecs.bus().subscribe(ConnectionEvent.class, event -> say(event.isConnected() ? "connected" : "disconnected"));

        Devices devices = ecs.world().getSystem(Devices.class);
        onKey(Key.F1, () -> say("mark"));
        onKey(Key.F2, () -> say("labels " + devices.keyName(Key.Y) + " " + devices.keyName(Key.GRAVE)));
        onKey(Key.F3, () -> say("raw " + GLFW.glfwGetInputMode(window(), GLFW.GLFW_RAW_MOUSE_MOTION)));
        onKey(Key.F5, () -> ecs.setRawMouseMotion(false));
        onKey(Key.F8, () -> confining = inputs.push(InputContext.named("map").cursor(CursorMode.CONFINED)));
        onKey(Key.F9, () -> {
            confining.close();
            inputs.push(InputContext.named("menu").cursor(CursorMode.FREE));
        });
        onKey(Key.F10, () -> say("cursor " + inputs.cursorPlace() + " " + inputs.cursorX() + " " + inputs.cursorY()));
        onKey(Key.F6, this::restart);
        onKey(Key.F7, () -> {
            ecs.setEnabled(false);
            ecs.setEnabled(true);
            say("enabled again");
        });
    }

    @Override
    public void simpleUpdate(float seconds) {
        if (++frames == 4) {
            say("ready on " + (GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_WAYLAND ? "Wayland" : "X11"));
        }
        afterFrame.forEach(Runnable::run);
        afterFrame.clear();
    }

    @Override
    public void reshape(int width, int height) {
        super.reshape(width, height);
        System.out.println("height " + height);
    }

    @Override
    public void loseFocus() {
        super.loseFocus();
        System.out.println("background");
    }

    @Override
    public void gainFocus() {
        super.gainFocus();
        System.out.println("foreground");
    }

    private long window() {
        return ((LwjglWindow) context).getWindowHandle();
    }

    /** Runs a command once a key has come up and the systems have had that frame. */
    private void onKey(Key key, Runnable command) {
        inputs.subscribe(key, event -> {
                    if (event.released(key)) {
                        afterFrame.add(command);
                    }
                })
                .priority(10_000);
    }

    private static void say(String line) {
        System.out.println("> " + line);
    }
}
