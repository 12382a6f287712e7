package io.ecsinput.jme.controls;

import com.artemis.World;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import com.simsilica.lemur.GuiGlobals;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.event.Subscription;
import io.ecsinput.menu.ControlsFile;
import io.ecsinput.menu.ControlsMenu;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A finished controls screen. Attach it as the game starts: it loads the player's bindings, shows its {@link #menu}
 * whenever that is open, and saves each change. It sets Lemur up if the game has not. Use it on jME's render thread.
 */
public final class ControlsScreen extends BaseAppState {
    /** This puts it in front of a game's own widgets. */
    private static final float DEPTH = 900;

    private final ControlsMenu menu;
    private final @Nullable Path path;
    private @Nullable ControlsFile file;
    private @Nullable ScreenView view;
    private @Nullable Subscription mouse;

    /** Makes a screen with a tab for each context, which keeps the bindings in a file. */
    public ControlsScreen(World world, Path file, InputContext... contexts) {
        this(new ControlsMenu(world, contexts), Objects.requireNonNull(file, "The bindings file is null."));
    }

    /**
     * Shows a menu that the game made itself, as one that also replays without a window must.
     *
     * @param file where the bindings are kept, or null to neither load nor save
     */
    public ControlsScreen(ControlsMenu menu, @Nullable Path file) {
        this.menu = Objects.requireNonNull(menu, "The menu is null.");
        path = file;
    }

    /** Returns the menu, to open it, and to name, order, hide and translate what it lists. */
    public ControlsMenu menu() {
        return menu;
    }

    /** Returns what is wrong with the bindings file, as the screen words it, for a game that wants to say so sooner. */
    public List<String> report() {
        return file == null ? List.of() : file.report();
    }

    @Override
    protected void initialize(Application app) {
        if (GuiGlobals.getInstance() == null) {
            GuiGlobals.initialize(app);
        }
        ScreenWarmUp.runOnce();
        if (file == null && path != null) {
            file = new ControlsFile(menu, path);
        }
        view = new ScreenView(menu);
        ((Node) app.getGuiViewPort().getScenes().get(0)).attachChild(view.node.move(0, 0, DEPTH));
    }

    @Override
    public void update(float seconds) {
        if (view == null || isWorldGone()) {
            return;
        }
        if (file != null) {
            file.update();
        }
        if (!menu.isOpen()) {
            hide();
            return;
        }
        if (mouse == null || mouse.isClosed()) {
            mouse = menu.world()
                    .getSystem(EventBus.class)
                    .subscribe(DeviceEvent.class, new MouseHandler(menu, view)::hear)
                    .priority(ControlsMenu.PRIORITY + 1);
        }
        Camera window = getApplication().getGuiViewPort().getCamera();
        view.update(window.getWidth(), window.getHeight(), report());
    }

    @Override
    protected void onEnable() {}

    /** Closes the menu, which would otherwise take all input unseen. */
    @Override
    protected void onDisable() {
        if (!isWorldGone()) {
            if (file != null) {
                file.update();
            }
            menu.close();
        }
        hide();
    }

    @Override
    protected void cleanup(Application app) {
        if (view != null) {
            view.node.removeFromParent();
        }
    }

    private void hide() {
        if (mouse != null && view != null) {
            mouse.close();
            mouse = null;
            view.hide();
        }
    }

    private boolean isWorldGone() {
        return menu.world().getSystem(Inputs.class).isDisposed();
    }
}
