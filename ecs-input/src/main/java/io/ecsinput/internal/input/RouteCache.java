package io.ecsinput.internal.input;

import io.ecsinput.action.InputContext;
import io.ecsinput.device.Block;
import io.ecsinput.device.Control;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.event.AbstractReceiver;
import io.ecsinput.internal.event.DeviceRecord;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.ExecutionState;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/**
 * The routes of the buttons whose presses go the same way each time: to one plain binding, to axes or to nobody, with no
 * reader of the device event. {@link InputRouter} finds a route, and this class repeats it until a receiver changes.
 */
final class RouteCache implements ExecutionState.Routes {
    private final InputServices services;
    private final Pointer pointer;
    private final Set<DeviceButton> buttons = new HashSet<>();

    RouteCache(InputServices services) {
        this.services = services;
        pointer = services.pointer;
    }

    /** Caches the route of a press that has just been routed, unless the next press could go another way. */
    void tryAdd(DeviceRecord press, DeviceButton button) {
        if (!isOrdinary(press)
                || press.dropped
                || services.state.observers.length > 0
                || services.state.tracer != null
                || services.block != Block.NONE
                || services.contexts.hasSecret
                || button.button.style() != Control.Style.DIGITAL
                || services.log.isLogged(press.type)) {
            return;
        }
        for (AbstractReceiver<?> receiver : button.receivers) {
            if (!(receiver instanceof ContextInstance context && hasFixedResult(context, button))) {
                return;
            }
        }
        if (button.pressedContexts != 0 && button.getOwner() instanceof ContextInstance owner) {
            ButtonLink link = Objects.requireNonNull(owner.findBindings(button.control)).buttons[0];
            button.cachedGesture = link.gesture;
            button.cachedBindingIndex = link.bindingIndex;
        }
        button.hasCachedRoute = true;
        buttons.add(button);
    }

    private static boolean isOrdinary(DeviceRecord event) {
        return !event.arrivedConsumed
                && !event.arrivedDropped
                && (event.modifiers & KeyboardPolicy.ROLE_MODIFIERS) == 0;
    }

    private static boolean hasFixedResult(ContextInstance context, DeviceButton button) {
        ControlBindings bindings = context.findBindings(button.control);
        return context.mode != InputContext.Mode.TEXT
                && context.mode != InputContext.Mode.PASS_THROUGH
                && (bindings == null || bindings.isPlain());
    }

    /** Routes a button's report by its cached route, and returns false if there is none for it. */
    boolean tryRoute(DeviceRecord report, DeviceButton button) {
        boolean isPress = report.role == EventRecord.PRESS;
        boolean isRelease = report.role == EventRecord.END && report.getPhase() == Phase.RELEASED;
        if (!button.hasCachedRoute || !isOrdinary(report) || !(isPress || (isRelease && button.pressedByCache))) {
            return false;
        }
        pointer.modifiers = report.modifiers;
        if (button.isClick) {
            pointer.moveTo(report.x, report.y, false);
        }
        button.routedDown = isPress;
        button.pressedByCache = isPress;
        GestureInstance gesture = button.cachedGesture;
        if (isPress) {
            button.pressOrder = services.contexts.players.onPress(button.device, button.button);
            if (gesture != null) {
                gesture.pressPlain(button, button.cachedBindingIndex);
            }
        } else if (gesture != null) {
            gesture.letGo(button, null);
        }
        if (button.control.feedsAxes || services.hasGuards) {
            services.contexts.refreshAxes(button.control, button.device, button);
        }
        return true;
    }

    @Override
    public void clear() {
        if (!buttons.isEmpty()) {
            for (DeviceButton button : buttons) {
                button.hasCachedRoute = false;
                button.cachedGesture = null;
                if (!button.routedDown) {
                    button.forgetReceivers();
                }
            }
            buttons.clear();
        }
    }
}
