package io.ecsinput.jme;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.system.AppSettings;
import io.ecsinput.action.Action;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.ConnectionEvent;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.jme.controls.ControlsScreen;
import io.ecsinput.menu.ControlsMenu;
import io.ecsinput.menu.Page;
import java.nio.file.Path;

/** A game with the controls screen. It prints what is selected whenever that changes, and the game's own actions. */
public final class ControlsApp extends SimpleApplication {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final ButtonAction OPTIONS = Action.button("options");
    private static final InputContext ON_FOOT = InputContext.named("onFoot")
            .bind(JUMP, Key.SPACE, Pad.SOUTH)
            .bind(Action.button("fire"), Mouse.LEFT, Pad.RIGHT_TRIGGER)
            .bind(Action.vector("look"), Mouse.MOTION, Pad.RIGHT_STICK)
            .bind(
                    OPTIONS,
                    Bindings.button(Key.F1).locked(true),
                    Bindings.button(Pad.START).locked(true));

    private final Path file;
    private final EcsInputAppState ecs = new EcsInputAppState();
    private ControlsMenu menu;
    private String last = "";

    private ControlsApp(Path file) {
        super(new AppState[0]);
        this.file = file;
    }

    public static void main(String[] arguments) {
        AppSettings settings = new AppSettings(true);
        settings.setTitle("ecs-input controls");
        settings.setResolution(800, 600);
        settings.setResizable(true);
        settings.setFrameRate(30);
        settings.setAudioRenderer(null);
        settings.setUseJoysticks(true);
        ControlsApp app = new ControlsApp(Path.of(arguments[0]));
        app.setSettings(settings);
        app.setShowSettings(false);
        app.start();
    }

    @Override
    public void simpleInitApp() {
        ControlsScreen screen = new ControlsScreen(ecs.world(), file, ON_FOOT);
        menu = screen.menu().openOn(OPTIONS);
        stateManager.attachAll(ecs, screen);
        ecs.inputs().add(ON_FOOT);
        ecs.inputs().subscribe(JUMP, System.out::println);
        ecs.bus().subscribe(ConnectionEvent.class, System.out::println);
    }

    @Override
    public void simpleUpdate(float seconds) {
        String now = "closed";
        if (menu.isOpen()) {
            Page page = menu.pages().get(menu.pages().size() - 1);
            now = page.title() + ": "
                    + (page.lines().isEmpty()
                            ? "waiting"
                            : page.lines()
                                    .get(menu.selectedLine())
                                    .cells()
                                    .get(menu.selectedCell())
                                    .text());
        }
        if (!now.equals(last)) {
            last = now;
            System.out.println(now);
        }
    }
}
