package io.ecsinput.jme;

import com.jme3.input.InputManager;
import com.jme3.input.RawInputListener;
import com.jme3.input.event.InputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.niftygui.InputSystemJme;
import com.jme3.util.SafeArrayList;
import de.lessvoid.nifty.Nifty;
import de.lessvoid.nifty.controls.Button;
import de.lessvoid.nifty.controls.CheckBox;
import de.lessvoid.nifty.controls.NiftyInputControl;
import de.lessvoid.nifty.controls.RadioButton;
import de.lessvoid.nifty.controls.TextField;
import de.lessvoid.nifty.elements.Element;
import de.lessvoid.nifty.render.NiftyRenderEngine;
import de.lessvoid.nifty.screen.Screen;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Knows what Nifty uses. It is loaded only if Nifty is on the class path, and finds the game's displays by itself. */
final class NiftyBridge extends BuiltInBridge<Element> {
    private final SafeArrayList<RawInputListener> listeners;
    private final List<Nifty> displays = new ArrayList<>();
    private RawInputListener @Nullable [] searched;

    private NiftyBridge(InputManager inputManager) {
        super(inputManager);
        listeners = ListenerOrder.getRawListeners(inputManager);
    }

    static BuiltInBridge<?> create(InputManager inputManager) {
        return new NiftyBridge(inputManager);
    }

    @Override
    boolean isSetUp() {
        updateDisplays();
        return !displays.isEmpty();
    }

    @Override
    void beforeInput() {
        updateDisplays();
        super.beforeInput();
    }

    /** A display is a raw listener only while it is on a view port. */
    private void updateDisplays() {
        if (listeners.getArray() == searched) {
            return;
        }
        searched = listeners.getArray();
        displays.clear();
        for (RawInputListener listener : searched) {
            if (listener instanceof InputSystemJme) {
                displays.add((Nifty) PrivateMembers.read(InputSystemJme.class, "nifty", listener));
            }
        }
    }

    /** Nifty consumes the keys that its other controls use, but not the wheel or the mouse's extra buttons. */
    @Override
    public boolean takes(InputEvent event) {
        return (event instanceof MouseButtonEvent click && covers(click.getX(), click.getY()))
                || (event instanceof MouseMotionEvent wheel && covers(wheel.getX(), wheel.getY()));
    }

    @Override
    public boolean isTyping() {
        return controlOf(focus()) instanceof TextField;
    }

    /** Each display has a focus of its own. A text field's matters most, since it takes every key. */
    @Override
    @Nullable
    Element focus() {
        Element found = null;
        for (int i = 0; i < displays.size(); i++) {
            Screen screen = displays.get(i).getCurrentScreen();
            if (screen != null && !displays.get(i).isIgnoreKeyboardEvents()) {
                Element focus = screen.getFocusHandler().getKeyboardFocusElement();
                found = found == null || controlOf(focus) instanceof TextField ? focus : found;
            }
        }
        return found;
    }

    @Override
    void dropFocus() {
        for (Nifty display : displays) {
            Screen screen = display.getCurrentScreen();
            if (screen != null) {
                screen.getFocusHandler().setKeyFocus(null);
            }
        }
    }

    @Override
    boolean isHidden(Element widget) {
        return !widget.isVisibleWithParent();
    }

    @Override
    boolean losesFocusAfter(MouseButtonEvent click, Element widget) {
        for (Element each = widget; each != null; each = each.hasParent() ? each.getParent() : null) {
            if (Boolean.TRUE.equals(each.getUserData(KEEPS_FOCUS))) {
                return false;
            }
        }
        Object control = controlOf(widget);
        return (control instanceof Button || control instanceof CheckBox || control instanceof RadioButton)
                && contains(widget, click.getX(), click.getY());
    }

    /** Element's own look-up searches the children too, and logs a warning when it finds nothing. */
    private static @Nullable Object controlOf(@Nullable Element element) {
        NiftyInputControl input = element == null ? null : element.getAttachedInputControl();
        return input == null ? null : input.getController();
    }

    @Override
    boolean covers(int x, int y) {
        for (int i = 0; i < displays.size(); i++) {
            Screen screen = displays.get(i).getCurrentScreen();
            if (screen != null
                    && !displays.get(i).isIgnoreMouseEvents()
                    && anyCovers(screen.getLayerElements(), x, y)) {
                return true;
            }
        }
        return false;
    }

    private static boolean anyCovers(List<Element> elements, int x, int y) {
        for (int i = 0; i < elements.size(); i++) {
            Element element = elements.get(i);
            if (element.isVisible()
                    && ((element.isVisibleToMouseEvents() && !element.isIgnoreMouseEvents() && contains(element, x, y))
                            || anyCovers(element.getChildren(), x, y))) {
                return true;
            }
        }
        return false;
    }

    /** Nifty's y points down, and it may scale its screens to the window. */
    private static boolean contains(Element element, int x, int y) {
        NiftyRenderEngine engine = element.getNifty().getRenderEngine();
        return element.isMouseInsideElement(
                engine.convertFromNativeX(x), engine.convertFromNativeY(engine.getNativeHeight() - y));
    }
}
