package io.ecsinput.jme;

import com.artemis.utils.Bag;
import com.jme3.app.Application;
import com.jme3.input.InputManager;
import com.jme3.input.event.InputEvent;
import com.jme3.input.event.JoyAxisEvent;
import com.jme3.input.event.JoyButtonEvent;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import io.ecsinput.action.Inputs;
import io.ecsinput.device.Block;
import io.ecsinput.device.Devices;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides which of a frame's events are a GUI's, from what it consumes and what its bridge says. */
final class GuiArbiter {
    private static final boolean HAS_LEMUR = isPresent("com.simsilica.lemur.GuiGlobals");
    private static final boolean HAS_NIFTY =
            isPresent("com.jme3.niftygui.InputSystemJme") && isPresent("de.lessvoid.nifty.controls.TextField");

    private final InputManager inputManager;
    private final Devices devices;
    private final List<GuiBridge> bridges = new ArrayList<>();
    private final @Nullable BuiltInBridge<?> lemur;
    private final @Nullable BuiltInBridge<?> nifty;
    private final List<BuiltInBridge<?>> builtIn = new ArrayList<>();
    private final GuiInputFilter filter;

    /** Whether the game has added a bridge, or set up Lemur or Nifty. Until then no bridge is called. */
    private boolean hasGui;

    /** The value that this class last passed to {@link Devices#setGuiTakes}. */
    private boolean guiTakes;

    /** All the bridges as one. */
    private GuiBridge bridge = event -> false;

    private final Bag<InputEvent> claimed = new Bag<>();
    private final Bag<InputEvent> filtered = new Bag<>();
    private @Nullable MouseButtonEvent lastClick;
    private boolean typingOnArrival;
    private boolean blocking;

    private record Both(GuiBridge first, GuiBridge second) implements GuiBridge {
        @Override
        public boolean takes(InputEvent event) {
            boolean taken = first.takes(event);
            return second.takes(event) || taken;
        }

        @Override
        public boolean isTyping() {
            return first.isTyping() || second.isTyping();
        }

        @Override
        public void pressedOutside() {
            first.pressedOutside();
            second.pressedOutside();
        }
    }

    GuiArbiter(Application app, Devices devices, Inputs inputs) {
        this.devices = devices;
        inputManager = app.getInputManager();
        filter = new GuiInputFilter(inputs);
        // The bridges would read Lemur's singleton from the warm-up thread.
        boolean isWarmUp = app instanceof WarmUp.WindowlessApplication;
        lemur = HAS_LEMUR && !isWarmUp ? addBuiltIn(LemurBridge.create(app)) : null;
        nifty = HAS_NIFTY && !isWarmUp ? addBuiltIn(NiftyBridge.create(inputManager)) : null;
    }

    private BuiltInBridge<?> addBuiltIn(BuiltInBridge<?> builtInBridge) {
        builtIn.add(builtInBridge);
        appendBridge(builtInBridge);
        return builtInBridge;
    }

    void add(GuiBridge gameBridge) {
        hasGui = true;
        appendBridge(gameBridge);
    }

    private void appendBridge(GuiBridge another) {
        if (!bridges.contains(another)) {
            bridge = bridges.isEmpty() ? another : new Both(bridge, another);
            bridges.add(another);
        }
    }

    /** Called before a GUI sees the frame's input, which may move its focus or hide a widget. */
    void beginFrame() {
        if (hasGui || (lemur != null && lemur.isSetUp()) || (nifty != null && nifty.isSetUp())) {
            hasGui = true;
            for (int i = 0; i < builtIn.size(); i++) {
                builtIn.get(i).beforeInput();
            }
            typingOnArrival = bridge.isTyping();
        }
        filter.beginFrame();
    }

    // Each receive method is called before a GUI sees the event.

    void receiveKey(KeyInputEvent event) {
        filter.filterKey(event);
        classifyEvent(event);
    }

    void receiveMouseButton(MouseButtonEvent event) {
        filter.filterMouseButton(event);
        if (!event.isConsumed()) {
            lastClick = event;
        }
        classifyEvent(event);
    }

    void receiveMouseMotion(MouseMotionEvent event) {
        filter.filterMouseMotion(event);
        classifyEvent(event);
    }

    void receivePadButton(JoyButtonEvent event) {
        filter.filterPadButton(event);
        classifyEvent(event);
    }

    void receivePadAxis(JoyAxisEvent event) {
        filter.filterPadAxis(event);
        classifyEvent(event);
    }

    /** Records whether the filter has consumed an event, or else whether a bridge claims it. */
    private void classifyEvent(InputEvent event) {
        if (event.isConsumed()) {
            filtered.add(event);
        } else if (hasGui
                && Presses.starts(event)
                && (!isMouse(event) || inputManager.isCursorVisible())
                && bridge.takes(event)) {
            claimed.add(event);
        }
    }

    /** Called after the GUIs have seen the frame's input, and before the world is given it. */
    void beforeFeeding() {
        // The game may have left it set.
        devices.setGuiTakes(false);
        if (hasGui) {
            for (int i = 0; i < builtIn.size(); i++) {
                builtIn.get(i).afterInput(lastClick);
            }
            setTyping(typingOnArrival || bridge.isTyping());
        }
    }

    /**
     * Returns whether a GUI took an event. Keys that went to a text field do not count. The keyboard is blocked for those
     * instead, which still lets the bindings of text contexts work.
     */
    boolean took(InputEvent event) {
        return ((event.isConsumed() && !filtered.contains(event)) || (hasGui && claimed.contains(event)))
                && !(typingOnArrival && event instanceof KeyInputEvent);
    }

    /** Returns whether a widget of Lemur's or Nifty's would take the mouse at a point. */
    boolean covers(int x, int y) {
        for (int i = 0; hasGui && i < builtIn.size(); i++) {
            if (builtIn.get(i).covers(x, y)) {
                return true;
            }
        }
        return false;
    }

    /** Tells the devices whether a GUI took the event that is fed to them next. */
    void reportOwner(InputEvent event) {
        boolean took = took(event);
        setGuiTakes(took);
        if (hasGui
                && !took
                && event instanceof MouseButtonEvent click
                && click.isPressed()
                && !click.isConsumed()
                && inputManager.isCursorVisible()) {
            bridge.pressedOutside();
        }
    }

    /** Calls {@link Devices#setGuiTakes}, unless the value is false and stays so. */
    void setGuiTakes(boolean takes) {
        if (takes || guiTakes) {
            guiTakes = takes;
            devices.setGuiTakes(takes);
        }
    }

    void endFrame() {
        lastClick = null;
        if (!filtered.isEmpty()) {
            filtered.clear();
        }
        setGuiTakes(false);
        if (hasGui) {
            claimed.clear();
            setTyping(bridge.isTyping());
        }
    }

    void close() {
        setTyping(false);
    }

    /** Sets the block in every frame of typing, because the game may have set one of its own and then lifted it. */
    private void setTyping(boolean typing) {
        if ((typing || blocking) && devices.block() != Block.ALL) {
            devices.setBlock(typing ? Block.KEYS : Block.NONE);
        }
        blocking = typing;
    }

    private static boolean isMouse(InputEvent event) {
        return event instanceof MouseButtonEvent || event instanceof MouseMotionEvent;
    }

    private static boolean isPresent(String className) {
        try {
            Class.forName(className, false, GuiArbiter.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }
}
