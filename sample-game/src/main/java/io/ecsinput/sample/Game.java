package io.ecsinput.sample;

import com.artemis.WorldConfigurationBuilder;
import com.jme3.app.SimpleApplication;
import com.jme3.audio.AudioListenerState;
import com.jme3.system.AppSettings;
import io.ecsinput.bus.EventBus;
import io.ecsinput.jme.EcsInputAppState;
import io.ecsinput.jme.controls.ControlsScreen;
import io.ecsinput.jme.overlay.InputOverlay;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.gui.Gui;
import io.ecsinput.sample.gui.HealthDisplaySystem;
import io.ecsinput.sample.gui.HudCards;
import io.ecsinput.sample.gui.NoticeCards;
import io.ecsinput.sample.gui.ScreenCards;
import io.ecsinput.sample.play.Viewpoint;
import io.ecsinput.sample.scene.CameraSystem;
import io.ecsinput.sample.scene.FigureSystem;
import io.ecsinput.sample.scene.RippleSystem;
import io.ecsinput.sample.scene.Scenery;
import io.ecsinput.sample.scene.Shapes;
import io.ecsinput.sample.screen.MenuSystem;
import io.ecsinput.sample.sound.AudioSystem;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Puts the simulation in a window, with the systems that draw it and play its sounds. */
final class Game extends SimpleApplication {
    private static final int TICKS_PER_SECOND = 60;

    /** Keeps the game at full speed down to 6 frames a second, which software rendering may need. */
    private static final int MAX_TICKS_PER_FRAME = 10;

    private final CommandLine options;
    private @Nullable Run run;

    /** The controls screen, until the player has been told how loading their bindings went. */
    private @Nullable ControlsScreen unreported;

    Game(CommandLine options) {
        super(new AudioListenerState());
        this.options = options;
        AppSettings settings = new AppSettings(true);
        settings.setTitle("Lantern Keeper - ecs-input sample game");
        settings.setResolution(Viewpoint.DEFAULT.width(), Viewpoint.DEFAULT.height());
        settings.setResizable(true);
        settings.setFrameRate(120);
        settings.setGammaCorrection(false);
        settings.setUseJoysticks(true);
        if (options.has(Option.SHOW_SUBSCRIBERS) || !Hardware.hasSound()) {
            settings.setAudioRenderer(null);
        }
        setSettings(settings);
        setShowSettings(false);
        // The world must run on without the focus, to learn that held keys were cancelled.
        setPauseOnLostFocus(false);
    }

    @Override
    public void simpleInitApp() {
        // jME quits on Escape, and no context can take that key while the game is still loading.
        inputManager.deleteMapping(INPUT_MAPPING_EXIT);
        Main.exitOnFailure(() -> play(new Run(systems(), options)));
    }

    @Override
    public void simpleUpdate(float seconds) {
        if (unreported != null && unreported.isInitialized()) {
            if (!unreported.report().isEmpty()) {
                unreported
                        .menu()
                        .world()
                        .getSystem(EventBus.class)
                        .publish(new NoticeCards.Notice("About your bindings", String.join("\n", unreported.report())));
            }
            unreported = null;
        }
        if (run != null && run.isReplayOver()) {
            stop();
        }
    }

    @Override
    public void destroy() {
        // This comes first because the app state runs a last pass to cancel what is held, and a recording needs it.
        super.destroy();
        if (run != null) {
            Main.exitOnFailure(run::finish);
        }
    }

    private WorldConfigurationBuilder systems() {
        Shapes shapes = new Shapes(assetManager);
        Scenery.build(rootNode, shapes, renderManager, viewPort);
        Gui gui = new Gui(this);
        return Simulation.systems()
                .with(new CameraSystem(cam), new AudioSystem())
                .with(new FigureSystem(
                        rootNode,
                        shapes,
                        () -> getStateManager().getState(EcsInputAppState.class).interpolation()))
                .with(new RippleSystem(rootNode, shapes), new HealthDisplaySystem(gui, shapes))
                .with(new HudCards(gui), new ScreenCards(gui), new NoticeCards(gui));
    }

    private void play(Run world) {
        run = world;
        EcsInputAppState ecs = EcsInputAppState.running(world);
        if (options.has(Option.SHOW_SUBSCRIBERS)) {
            System.out.println(ecs.bus().subscribers());
            stop();
            return;
        }
        ecs.setTicksPerSecond(TICKS_PER_SECOND);
        ecs.setMaxTicksPerFrame(MAX_TICKS_PER_FRAME);
        stateManager.attachAll(ecs, overlay(ecs));
        if (options.has(Option.HOST) || options.has(Option.JOIN)) {
            stateManager.attach(new Online(world, options));
        }

        // A replay brings its own bindings, and ends with its last pass.
        ControlsScreen controls = new ControlsScreen(
                world.getSystem(MenuSystem.class).controls(),
                options.has(Option.REPLAY) ? null : options.bindingsFile());
        stateManager.attach(controls);
        unreported = controls;
        if (!options.has(Option.REPLAY)) {
            ecs.bus().subscribe(MenuSystem.Quit.class, quit -> stop());
        }
    }

    private static InputOverlay overlay(EcsInputAppState ecs) {
        InputOverlay overlay = new InputOverlay(ecs.world()).explain(Controls.STOP, Controls.LIGHT, Controls.SHOUT);
        overlay.setEnabled(false);
        ecs.inputs().subscribe(Controls.OVERLAY, event -> {
            if (event.pressed(Controls.OVERLAY)) {
                overlay.setEnabled(!overlay.isEnabled());
            }
        });
        return overlay;
    }

    /** Exits with status 1. By default jME would show a dialog, and then exit with status 0. */
    @Override
    public void handleError(String message, @Nullable Throwable cause) {
        Logger.getLogger(Game.class.getName()).log(Level.SEVERE, message, cause);
        Main.exit(1, "The game cannot go on.");
    }
}
