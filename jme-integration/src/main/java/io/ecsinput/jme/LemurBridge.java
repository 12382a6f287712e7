package io.ecsinput.jme;

import com.jme3.app.Application;
import com.jme3.input.event.InputEvent;
import com.jme3.input.event.JoyButtonEvent;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Button;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.TextField;
import com.simsilica.lemur.focus.FocusManagerState;
import com.simsilica.lemur.focus.FocusNavigationFunctions;
import com.simsilica.lemur.input.FunctionId;
import com.simsilica.lemur.input.InputMapper;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows what Lemur uses. It is loaded only if Lemur is on the class path, and is idle until the game sets Lemur up. */
final class LemurBridge extends BuiltInBridge<Spatial> {
    private final Application app;
    private final LemurPads pads = new LemurPads();
    private final Vector3f point = new Vector3f();
    private @Nullable FocusManagerState focusManager;

    private LemurBridge(Application app) {
        super(app.getInputManager());
        this.app = app;
        // Initializing GuiGlobals starts SLF4J, which would otherwise add 10 ms to the first frame of input.
        var _ = GuiGlobals.getInstance();
    }

    static BuiltInBridge<?> create(Application app) {
        return new LemurBridge(app);
    }

    @Override
    boolean isSetUp() {
        return GuiGlobals.getInstance() != null;
    }

    @Override
    void beforeInput() {
        if (focusManager() != null) {
            pads.follow(inputManager.getJoysticks());
        }
        super.beforeInput();
    }

    @Override
    public boolean takes(InputEvent event) {
        if (event instanceof MouseButtonEvent click) {
            return covers(click.getX(), click.getY());
        } else if (event instanceof MouseMotionEvent wheel) {
            return covers(wheel.getX(), wheel.getY());
        } else if (focus() == null) {
            return false;
        }
        return isFocusControl(event instanceof KeyInputEvent key ? key.getKeyCode() : buttonOf((JoyButtonEvent) event));
    }

    @Override
    public boolean isTyping() {
        return focus() instanceof TextField;
    }

    @Override
    void dropFocus() {
        GuiGlobals.getInstance().requestFocus(null);
    }

    /** Lemur notices that a widget was detached only if it was attached when it got the focus. */
    @Override
    boolean isHidden(Spatial widget) {
        Spatial root = widget;
        while (root.getParent() != null) {
            root = root.getParent();
        }
        return widget.getCullHint() == Spatial.CullHint.Always || (root instanceof Panel && !isScene(root));
    }

    private boolean isScene(Spatial root) {
        RenderManager renderer = app.getRenderManager();
        return Stream.of(renderer.getPreViews(), renderer.getMainViews(), renderer.getPostViews())
                .flatMap(List::stream)
                .anyMatch(view -> view.getScenes().contains(root));
    }

    /**
     * The highlight tells the clicked button from one to which its command gave the focus. A disabled button has no
     * highlight, but a click gives it the focus all the same.
     */
    @Override
    boolean losesFocusAfter(MouseButtonEvent click, Spatial widget) {
        for (Spatial each = widget; each != null; each = each.getParent()) {
            if (Boolean.TRUE.equals(each.getUserData(KEEPS_FOCUS))) {
                return false;
            }
        }
        return widget instanceof Button button && (button.isHighlightOn() || !button.isEnabled());
    }

    /** Finding an app state takes two locks and a search, which is too much for every event. */
    private @Nullable FocusManagerState focusManager() {
        if (GuiGlobals.getInstance() != null && (focusManager == null || !focusManager.isInitialized())) {
            focusManager = app.getStateManager().getState(FocusManagerState.class);
        }
        return focusManager;
    }

    @Override
    @Nullable
    Spatial focus() {
        FocusManagerState manager = focusManager();
        return manager == null || !manager.isEnabled() ? null : manager.getFocus();
    }

    private boolean isFocusControl(Object control) {
        return GuiGlobals.getInstance().getFocusNavigationState().isEnabled()
                && ((focus() instanceof Button && isMapped(FocusNavigationFunctions.F_ACTIVATE, control))
                        || isMapped(FocusNavigationFunctions.F_NEXT, control)
                        || isMapped(FocusNavigationFunctions.F_PREV, control)
                        || isMapped(FocusNavigationFunctions.F_X_AXIS, control)
                        || isMapped(FocusNavigationFunctions.F_Y_AXIS, control));
    }

    /** Lemur also returns a mapping in which the control is only a modifier, but Shift alone moves no focus. */
    private static boolean isMapped(FunctionId function, Object control) {
        InputMapper.Mapping mapping = GuiGlobals.getInstance().getInputMapper().getMapping(function, control);
        return mapping != null && control.equals(mapping.getPrimaryActivator());
    }

    /** Lemur numbers pad buttons from 1, by their logical ids. */
    private static Object buttonOf(JoyButtonEvent event) {
        String id = event.getButton().getLogicalId();
        String name = "joystick_" + (id.matches("\\d{1,3}") ? Integer.toString(Integer.parseInt(id) + 1) : id);
        return new com.simsilica.lemur.input.Button(name, name);
    }

    /** Searches the widgets here, because Lemur's own picking finds only those that have a listener. */
    @Override
    boolean covers(int x, int y) {
        return focusManager() != null
                && GuiGlobals.getInstance().isCursorEventsEnabled()
                && anyCovers(app.getGuiViewPort().getScenes(), x, y);
    }

    private boolean anyCovers(List<Spatial> spatials, float x, float y) {
        for (int i = 0; i < spatials.size(); i++) {
            if (spatials.get(i) instanceof Node node
                    && node.getCullHint() != Spatial.CullHint.Always
                    && !Boolean.TRUE.equals(node.getUserData(CLICK_THROUGH))
                    && ((node instanceof Panel panel && covers(panel, x, y)) || anyCovers(node.getChildren(), x, y))) {
                return true;
            }
        }
        return false;
    }

    /** A container that draws nothing only lays its children out, and may well fill the screen. */
    private boolean covers(Panel panel, float x, float y) {
        if (!(panel instanceof Label) && panel.getBackground() == null && panel.getBorder() == null) {
            return false;
        }
        panel.worldToLocal(point.set(x, y, 0), point);
        Vector3f size = panel.getSize();
        return point.x >= 0 && point.x < size.x && point.y <= 0 && point.y > -size.y;
    }
}
