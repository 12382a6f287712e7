package io.ecsinput.jme;

import com.jme3.input.event.JoyAxisEvent;
import com.jme3.input.event.JoyButtonEvent;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import io.ecsinput.action.CursorMode;
import io.ecsinput.action.Inputs;
import io.ecsinput.device.Button;
import io.ecsinput.device.Device;
import io.ecsinput.device.Pad;

/** Consumes new input ahead of GUIs while a context excludes them. They still get the release of each press that they saw. */
final class GuiInputFilter {
    private final Inputs inputs;
    private final HiddenPresses keys = new HiddenPresses();
    private final HiddenPresses mouseButtons = new HiddenPresses();
    private final HiddenPresses padButtons = new HiddenPresses();
    private boolean excluded;

    GuiInputFilter(Inputs inputs) {
        this.inputs = inputs;
    }

    /** Decides once for the whole frame, because all of its events come here before a GUI gets the first. */
    void beginFrame() {
        excluded = inputs.excludesGui();
    }

    void filterKey(KeyInputEvent event) {
        if (!event.isRepeating()) {
            keys.handleEdge(event, event.getKeyCode(), event.isPressed(), excluded);
        } else if (excluded || keys.isHidden(event.getKeyCode())) {
            event.setConsumed();
        }
    }

    void filterMouseButton(MouseButtonEvent event) {
        mouseButtons.handleEdge(event, event.getButtonIndex(), event.isPressed(), excluded || isTakenDuringGrab(event));
    }

    void filterMouseMotion(MouseMotionEvent event) {
        if (excluded && event.getDeltaWheel() != 0) {
            event.setConsumed();
        }
    }

    void filterPadButton(JoyButtonEvent event) {
        int code = event.getJoyIndex() * Pad.MAX_BUTTONS + event.getButtonIndex();
        padButtons.handleEdge(event, code, event.isPressed(), excluded);
    }

    void filterPadAxis(JoyAxisEvent event) {
        if (excluded && Math.abs(event.getValue()) >= PadPort.NEAR) {
            event.setConsumed();
        }
    }

    /** A grabbed cursor still has a position, and a widget that happens to be there must not consume the click. */
    private boolean isTakenDuringGrab(MouseButtonEvent click) {
        Button button = JmeControls.mouseButtonOrNull(click.getButtonIndex());
        return button != null && inputs.cursor() == CursorMode.GRABBED && inputs.wouldTake(Device.MOUSE, button);
    }
}
