package io.ecsinput.jme;

import com.jme3.app.Application;
import com.jme3.input.InputManager;
import com.jme3.input.KeyInput;
import com.jme3.input.event.InputEvent;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.system.JmeContext;
import io.ecsinput.action.CursorMode;
import io.ecsinput.action.Inputs;
import io.ecsinput.device.Block;
import io.ecsinput.device.Device;
import io.ecsinput.device.Devices;
import io.ecsinput.jme.FrameEvents.Marker;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Connects a world to an application while its app state is enabled. Closing it leaves nothing behind. */
final class Connection extends RawListener implements WindowWatcher.Observer {
    final GuiArbiter guis;
    private final JmeContext context;
    private final InputManager inputManager;
    private final KeyInput clock;
    private final Devices devices;
    private final Inputs inputs;
    private final Pads pads;
    private final Cursor cursor;
    private final SpuriousMouseDetector spuriousMouse;
    private final CursorReporter cursorReporter;
    private final @Nullable PadLayout padLayout;
    private final Backend backend;
    private final KeyboardAndMouse keyboardAndMouse;
    private final FrameEvents events;
    private final RunningMappings mappings;
    private final ListenerOrder listenerOrder;
    private final WindowWatcher window;
    private boolean closed;
    private boolean inputWasRead;

    Connection(
            Application app, Devices devices, Inputs inputs, Pads pads, Cursor cursor, @Nullable PadLayout padLayout) {
        this.devices = devices;
        this.inputs = inputs;
        this.pads = pads;
        this.cursor = cursor;
        inputManager = app.getInputManager();
        context = app.getContext();
        clock = context.getKeyInput();
        guis = new GuiArbiter(app, devices, inputs);
        events = new FrameEvents(guis);
        backend = Backend.of(context, events, key -> !devices.isDisposed() && inputs.wouldTake(Device.KEYBOARD, key));
        cursorReporter = new CursorReporter(inputManager, devices, backend, guis);
        spuriousMouse = new SpuriousMouseDetector(inputManager);
        this.padLayout = padLayout == null ? Objects.requireNonNullElse(backend.padLayout(), pads.sdl) : padLayout;
        keyboardAndMouse = new KeyboardAndMouse(devices, inputs, backend::wholeCharacter, this::motionIsJump);
        mappings = new RunningMappings(inputManager, inputs, pads::deviceOf);
        listenerOrder = new ListenerOrder(inputManager, events, this);
        listenerOrder.restore();
        inputManager.addJoystickConnectionListener(pads);
        pads.sdl.open(app);
        pads.resume();
        // The focus may have come back while the app state was off and could not notice.
        devices.setFocused(true);
        window = WindowWatcher.install(context, this);
    }

    /** GLFW makes up releases after it reports the loss of focus. Sorting by time puts the cancel ahead of them. */
    @Override
    public void focusChanged(boolean focused) {
        events.add(new Marker(focused ? Marker.Kind.FOCUS_GAINED : Marker.Kind.FOCUS_LOST, clock.getInputTimeNanos()));
    }

    @Override
    public void frameStarted() {
        inputWasRead = false;
        backend.startFrame();
    }

    @Override
    public void frameEnded() {
        if (!inputWasRead) {
            events.extendPause(clock.getInputTimeNanos());
        }
        backend.reportUnplugs();
        if (!closed && !devices.isDisposed()) {
            backend.setTextReceiver(devices.block() == Block.KEYS ? Block.KEYS : inputs.textContext());
        }
    }

    /** Runs after every other raw listener, and before jME's mappings. */
    @Override
    public void endInput() {
        // Another listener may have disabled the app state while it handled this frame's input.
        if (closed) {
            return;
        }
        inputWasRead = true;
        try {
            backend.reportUnplugs();
            cursor.observe(inputManager);
            guis.beforeFeeding();
            boolean allConsumed = true;
            for (int i = 0; i < events.getTimedCount(); i++) {
                InputEvent event = events.getTimed(i);
                feedEvent(event);
                allConsumed &= event.isConsumed();
            }
            guis.setGuiTakes(false);
            // A headless application has no cursor, and needs no reminder to turn on its pads.
            if (context.getType() != JmeContext.Type.Headless) {
                pads.translate(inputManager, padLayout, events.pads, guis);
                cursorReporter.report(events.hasKeyMouseOrButton());
            }
            if (!allConsumed || !events.pads.isEmpty() || mappings.hasPendingControls()) {
                mappings.update(events);
            }
            keyboardAndMouse.endFrame(clock);
            if (backend.windowWasReplaced()) {
                startInNewWindow();
            }
        } finally {
            events.clear();
            spuriousMouse.endFrame();
            backend.endInput();
            guis.endFrame();
        }
    }

    private void feedEvent(InputEvent event) {
        if (event instanceof KeyInputEvent key) {
            guis.reportOwner(key);
            keyboardAndMouse.translateKey(key, events.isStale(key));
        } else if (event instanceof MouseMotionEvent motion) {
            guis.reportOwner(motion);
            keyboardAndMouse.translateMouseMotion(motion, spuriousMouse.isMotionForDesktop() || events.isStale(motion));
        } else if (event instanceof MouseButtonEvent click) {
            guis.reportOwner(click);
            keyboardAndMouse.translateMouseButton(click, spuriousMouse.checkFocusClick(click) || events.isStale(click));
        } else if (event instanceof Marker marker) {
            applyMarker(marker);
        } else if (event instanceof FrameEvents.Pause) {
            devices.cancelHeld();
            pads.resume();
        }
    }

    private void applyMarker(Marker marker) {
        switch (marker.kind) {
            case FOCUS_GAINED, FOCUS_LOST -> {
                boolean focused = marker.kind == Marker.Kind.FOCUS_GAINED;
                devices.setFocused(focused);
                spuriousMouse.focusChanged(focused, marker.getTime());
            }
            case CURSOR_ENTERED -> spuriousMouse.cursorEntered();
            case RESIZED -> spuriousMouse.windowResized();
            case NEXT_KEY_TYPES -> keyboardAndMouse.expectTypingKey();
        }
    }

    private boolean motionIsJump() {
        boolean afterGrab = cursor.moved(inputManager);
        return spuriousMouse.moved() || afterGrab;
    }

    /** A new window would never report the release of what is held now, and jME forgets to grab its cursor. */
    private void startInNewWindow() {
        keyboardAndMouse.expectHeldKeyAgain();
        devices.cancelHeld();
        context.getMouseInput().setCursorVisible(inputManager.isCursorVisible());
    }

    void restoreListenerOrder() {
        listenerOrder.restore();
    }

    void updateCursor() {
        backend.setRawMotion(cursor.raw);
        CursorMode mode = inputs.cursor();
        cursor.follow(mode, inputManager);
        backend.setConfined(mode == CursorMode.CONFINED);
    }

    void close() {
        closed = true;
        if (!devices.isDisposed()) {
            guis.close();
        }
        listenerOrder.remove();
        inputManager.removeJoystickConnectionListener(pads);
        pads.sdl.close();
        window.remove();
        backend.close();
        cursor.follow(CursorMode.ANY, inputManager);
    }
}
