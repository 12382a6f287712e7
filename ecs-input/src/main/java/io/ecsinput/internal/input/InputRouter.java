package io.ecsinput.internal.input;

import io.ecsinput.action.InputContext;
import io.ecsinput.device.Axis2D;
import io.ecsinput.device.Block;
import io.ecsinput.device.BlockEvent;
import io.ecsinput.device.ButtonEvent;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.ConnectionEvent;
import io.ecsinput.device.Control;
import io.ecsinput.device.CursorEvent;
import io.ecsinput.device.Device;
import io.ecsinput.device.FocusEvent;
import io.ecsinput.device.InterruptEvent;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.MouseMotionEvent;
import io.ecsinput.device.PadAxisEvent;
import io.ecsinput.device.Phase;
import io.ecsinput.device.TextEvent;
import io.ecsinput.device.WheelEvent;
import io.ecsinput.internal.event.AbstractReceiver;
import io.ecsinput.internal.event.DeviceRecord;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.ExecutionState;
import io.ecsinput.internal.event.PressRecord;
import io.ecsinput.internal.event.Privacy;
import io.ecsinput.internal.event.Subscriber;
import io.ecsinput.internal.event.Tracer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes each device event to the contexts and subscribers, in one priority order. */
public final class InputRouter {
    private final InputServices services;
    private final ExecutionState state;
    private final ContextStack contexts;
    private final Players players;
    private final Pointer pointer;

    /** Whether a GUI's text field has the press that is being routed, which it shares only with the bindings of a text context. */
    private boolean sharedWithGui;
    // Who took the latest turn of the wheel. Its notches go the same way.
    private boolean wheelConsumed;
    private @Nullable AbstractReceiver<?> wheelOwner;

    InputRouter(InputServices services) {
        this.services = services;
        state = services.state;
        contexts = services.contexts;
        players = contexts.players;
        pointer = services.pointer;
    }

    /** Routes an event. One that a reset has dropped reaches nobody, but still says what is down and where sticks are. */
    void route(DeviceRecord event) {
        long changeCount = contexts.changeCount;
        event.readTag();
        if (state.tracer != null && !event.dropped) {
            state.tracer.routing(event);
            services.cause = event.trace;
        }
        pointer.modifiers = services.keyboard.getEffectiveModifiers(event);
        if (event.payload instanceof ButtonEvent && event.source instanceof DeviceButton button) {
            routeButton(event, button);
        } else {
            routeOther(event);
        }
        services.cause = null;
        // A handler changed the contexts, but the event went on in the old order and may have started a covered action.
        if (contexts.changeCount != changeCount) {
            contexts.invalidateAll();
        }
    }

    /** Uses no pattern switch, whose bootstrap would take 3 ms of a game's first frames, before the warm-up has reached it. */
    @SuppressWarnings("IfChainToSwitch")
    private void routeOther(DeviceRecord event) {
        if (event.payload instanceof MouseMotionEvent) {
            pointer.moveTo(event.x, event.y, event.arrivedConsumed);
            state.local.clock.hasMotion = true;
            players.onMotion(event.dx, event.dy);
            routeMovement(event, Mouse.MOTION);
        } else if (event.payload instanceof PadAxisEvent) {
            routePosition(event);
        } else if (event.payload instanceof TextEvent) {
            routeCharacter(event);
        } else if (event.payload instanceof WheelEvent wheel) {
            wheelOwner = routeMovement(event, wheel.direction());
            wheelConsumed = event.isConsumed();
        } else {
            applyStatusEvent(event);
            services.dispatcher.deliver(event.type.topic, event);
        }
    }

    @SuppressWarnings("IfChainToSwitch")
    private void applyStatusEvent(DeviceRecord event) {
        if (event.payload instanceof InterruptEvent interrupt) {
            contexts.interrupt(interrupt);
        } else if (event.payload instanceof ConnectionEvent) {
            players.onConnection(event.device, event.flag);
        } else if (event.payload instanceof FocusEvent) {
            services.focused = event.flag;
        } else if (event.payload instanceof BlockEvent) {
            services.block = event.block;
            contexts.invalidateAll();
        } else if (event.payload instanceof CursorEvent) {
            pointer.x = event.x;
            pointer.y = event.y;
            pointer.place = event.place;
            pointer.placeIsReported = event.flag;
        }
    }

    private void routeButton(DeviceRecord event, DeviceButton button) {
        if (button.device.kind() == Device.Kind.MOUSE) {
            pointer.moveTo(event.x, event.y, event.arrivedConsumed);
        }
        if (event.role == EventRecord.PRESS) {
            routePress(event, button);
        } else if (button.routedDown) {
            routeRepeatOrEnd(event, button);
        }
    }

    private void routePress(DeviceRecord event, DeviceButton button) {
        long order = players.onPress(button.device, button.button);
        boolean isNotch = !button.isKey && button.button.whole() == Mouse.WHEEL;
        AbstractReceiver<?> lastEligible = isNotch ? wheelOwner : null;
        if (services.block == Block.ALL || (isNotch && wheelConsumed && wheelOwner == null)) {
            event.consume(PressRecord.EXTERNAL_OWNER);
        }
        button.beginRouting(event.pressSerial, order, services.controls.textTopic.getReceivers());
        boolean secretWasOpen = button.isKey && services.queries.isHeardBySecret((Key) button.button);
        boolean wasAltGr = services.keyboard.altGr;
        KeyboardPolicy.Role role =
                button.isKey ? services.keyboard.classify((Key) button.button, event) : KeyboardPolicy.Role.ORDINARY;
        if (button.role != role) {
            button.role = role;
        }
        sharedWithGui = services.block == Block.KEYS && button.isKey && event.consume(PressRecord.EXTERNAL_OWNER);

        Take take = Take.NONE;
        AbstractReceiver<?>[] receivers = button.receivers;
        button.offeredCount = 0;
        for (int i = 0; i < receivers.length && (sharedWithGui || !button.topic.isFinished(event)); i++) {
            button.offeredCount++;
            consumeIfBelow(event, lastEligible, receivers[i]);
            boolean wasConsumed = event.consumed;
            if (receivers[i] instanceof Subscriber subscriber) {
                services.dispatcher.deliverTo(subscriber, event);
                button.ownerIndex = event.consumed && !wasConsumed ? i : button.ownerIndex;
            } else if (take == Take.NONE
                    && !event.dropped
                    && (!wasConsumed || isSharedWith((ContextInstance) receivers[i], button))) {
                take = offerPress(event, button, i);
            }
        }
        consumeIfBelow(event, lastEligible, null);
        // A recording may leave typing out, so it must have no effect on later presses.
        services.keyboard.altGr &= take != Take.AS_TEXT || wasAltGr;
        // A reset drops a press as a menu would take it, so that axes pick it up afterwards.
        take = take != Take.NONE
                ? take
                : event.consumed ? Take.OUTRIGHT : event.dropped ? Take.BY_MODAL_BLOCK : Take.NONE;
        button.beingOffered = false;
        if (button.take != take) {
            button.take = take;
        }
        Privacy privacy = button.isKey ? services.privacy.classifyPress(event, button, secretWasOpen) : Privacy.NONE;
        if (privacy != Privacy.NONE || button.privacy != Privacy.NONE) {
            button.privacy = privacy;
            event.privacy = privacy;
        }
        services.routes.tryAdd(event, button);
        contexts.refreshAxes(button.control.channel, button.device, button);
    }

    private boolean isSharedWith(ContextInstance context, DeviceButton button) {
        return sharedWithGui && context.filter.getReason(button.device, button.button) == null;
    }

    /** Consumes an event for {@code owner}, who took what led to it, once it would reach a lower receiver or the systems. */
    private static void consumeIfBelow(
            DeviceRecord event, @Nullable AbstractReceiver<?> owner, @Nullable AbstractReceiver<?> next) {
        if (owner != null && (next == null || owner.isAbove(next))) {
            event.consume(owner.serial);
        }
    }

    /** Gives a press to the bindings that match it in one context, and returns how that context takes it. */
    private Take offerPress(DeviceRecord event, DeviceButton button, int receiverIndex) {
        ContextInstance context = (ContextInstance) button.receivers[receiverIndex];
        ControlBindings bindings = context.filter.findActiveBindings(button.control, button.device);
        Take use = bindings == null ? Take.NONE : bindings.match(button.device, button.button, Moment.ROUTED);
        Take take = context.filter.resolve(use, bindings, button.control, button.device, Moment.ROUTED);
        DeviceButton pressed = bindings != null && bindings.hasWinningButton() ? button : null;
        if (button.role == KeyboardPolicy.Role.DESKTOP_SHORTCUT
                && bindings != null
                && use != Take.NONE
                && !bindings.hasWinningChord()) {
            // The context still takes the key, outright, so that no axis reads it either.
            pressed = null;
            use = Take.OUTRIGHT;
            take = take == Take.NONE ? Take.NONE : Take.OUTRIGHT;
        } else if (button.role == KeyboardPolicy.Role.TYPING
                && take != Take.NONE
                && context.mode == InputContext.Mode.TEXT) {
            pressed = null;
            take = Take.AS_TEXT;
        } else if (button.role == KeyboardPolicy.Role.NAVIGATION && take == Take.AS_TEXT) {
            DeviceButton substitute = getNavigationButton(button);
            bindings = substitute == null ? null : context.findBindings(substitute.control);
            if (substitute != null
                    && bindings != null
                    && bindings.match(button.device, substitute.button, Moment.ROUTED) == Take.OUTRIGHT) {
                pressed = substitute;
                take = Take.OUTRIGHT;
            }
        }
        if (context.mode == InputContext.Mode.PASS_THROUGH && use != Take.NONE) {
            button.setPassThroughUse(context, use);
        }
        if (bindings != null && pressed != null) {
            button.pressedContexts |= 1L << receiverIndex;
            bindings.press(pressed);
        }
        if (take != Take.NONE) {
            event.consume(context.serial);
            button.ownerIndex = receiverIndex;
        }
        traceOffer(event, context, button.control);
        return take;
    }

    /** Returns the button that bindings hold in place of a keypad key. It is not the real key, which may be down too. */
    private @Nullable DeviceButton getNavigationButton(DeviceButton keypadButton) {
        Key key = KeyboardPolicy.getNavigationKey(keypadButton.button);
        if (key != null && keypadButton.substitute == null) {
            keypadButton.substitute = new DeviceButton(services, keypadButton.source, keypadButton.device, key);
        }
        return keypadButton.substitute;
    }

    /** Routes a repeat, a release or a cancel to the receivers of the press. */
    private void routeRepeatOrEnd(DeviceRecord event, DeviceButton button) {
        boolean isEnd = event.role == EventRecord.END;
        CancelReason reason = event.getPhase() == Phase.CANCELLED ? CancelReason.RESET : null;
        if (button.privacy != Privacy.NONE) {
            event.privacy = button.privacy;
        }
        button.routedDown = !isEnd;
        AbstractReceiver<?>[] receivers = button.receivers;
        for (int i = 0; i < button.offeredCount; i++) {
            if (receivers[i] instanceof Subscriber subscriber) {
                services.dispatcher.deliverTo(subscriber, event);
            } else if ((button.pressedContexts & 1L << i) != 0) {
                ContextInstance context = (ContextInstance) receivers[i];
                if (isEnd) {
                    context.endPress(button, reason);
                }
                if (isEnd && button.substitute != null) {
                    context.endPress(button.substitute, reason);
                }
                if (state.tracer != null && context.isActive()) {
                    state.tracer.offered(event, context, false);
                }
            }
        }
        if (isEnd) {
            // A stick's release is followed by its new position. Reading the stick now would bring the old one back.
            if (!button.control.analog) {
                contexts.refreshAxes(button.control.channel, button.device, button);
            }
            if (!button.hasCachedRoute) {
                button.forgetReceivers();
            }
        }
    }

    /** Sends a character the way that its key went, and no further. */
    private void routeCharacter(DeviceRecord event) {
        DeviceButton key =
                event.role == EventRecord.CHARACTER && event.source instanceof DeviceButton button && button.routedDown
                        ? button
                        : null;
        event.privacy = services.privacy.classifyCharacter(event, key);
        AbstractReceiver<?> owner = key == null ? null : key.getOwner();
        if (services.block != Block.NONE
                || (key == null
                        ? event.flag
                        : key.privacy == Privacy.GUI_TEXT || (key.isRoutedConsumed() && owner == null))) {
            event.consume(PressRecord.EXTERNAL_OWNER);
        }
        for (AbstractReceiver<?> receiver :
                key == null ? services.controls.textTopic.getReceivers() : key.textReceivers) {
            consumeIfBelow(event, owner, receiver);
            if (receiver instanceof Subscriber subscriber) {
                services.dispatcher.deliverTo(subscriber, event);
            } else if (!event.consumed && !event.dropped) {
                offerCharacter(event, key, (ContextInstance) receiver);
            }
        }
        consumeIfBelow(event, owner, null);
    }

    private void offerCharacter(DeviceRecord event, @Nullable DeviceButton key, ContextInstance context) {
        if (context.filter.blocks(Device.KEYBOARD, key == null ? null : key.button)) {
            event.consume(context.serial);
            if (key == null
                    ? context.mode == InputContext.Mode.TEXT
                    : key.getOwner() == context
                            && key.take == Take.AS_TEXT
                            && context.filter.getReason(key.device, key.button) == null) {
                context.emitCharacter(event.codePoint);
            }
            if (state.tracer != null) {
                state.tracer.offered(event, context, true);
            }
        }
    }

    private void routePosition(DeviceRecord event) {
        ControlState channel = services.controls.get(event.control);
        AbstractReceiver<?> owner = routeMovement(event, event.control);
        ControlState.StickPosition position = channel.getPosition(event.device);
        position.x = event.x;
        position.y = event.y;
        if (event.control instanceof Axis2D) {
            if (position.springBack == null) {
                position.springBack = new SpringBackFilter(services, channel, position.device);
            }
            position.springBack.moveTo(position.x, position.y);
        }
        // A stick that is held at its rim reports nothing more, so a full block hides it only while that block lasts.
        position.withheld =
                event.isConsumed() && (owner == null ? services.block != Block.ALL : owner instanceof Subscriber);
        position.withheldBy = position.withheld ? owner : null;
        contexts.refreshAxes(channel, event.device, null);
    }

    /** Routes the movement of a control, and returns the receiver that consumed it, if one did. */
    private @Nullable AbstractReceiver<?> routeMovement(DeviceRecord event, Control moved) {
        ControlState control = services.controls.get(moved);
        // A stick has a position, which the contexts read again once the block is over.
        if (services.block == Block.ALL && !control.analog) {
            event.consume(PressRecord.EXTERNAL_OWNER);
        }
        AbstractReceiver<?> owner = null;
        for (AbstractReceiver<?> receiver :
                services.controls.getMovementTopic(control, event.type).getReceivers()) {
            boolean wasConsumed = event.consumed;
            if (receiver instanceof Subscriber subscriber) {
                services.dispatcher.deliverTo(subscriber, event);
            } else if (!wasConsumed && !event.dropped) {
                offerMovement(event, control, (ContextInstance) receiver);
            }
            owner = event.consumed && !wasConsumed ? receiver : owner;
        }
        return owner;
    }

    private void offerMovement(DeviceRecord event, ControlState control, ContextInstance context) {
        ControlBindings bindings = control.analog
                ? context.findBindings(control)
                : context.filter.findActiveBindings(control, event.device);
        if (bindings != null && control.analog) {
            bindings.moveStick(event.device, event.x, event.y);
        } else if (bindings != null) {
            bindings.move(control.control, event.dx, event.dy);
        }
        if (context.filter.resolve(control, event.device, Moment.ROUTED) != Take.NONE) {
            event.consume(context.serial);
        }
        traceOffer(event, context, control);
    }

    /** Reports each binding's result too, so call it right after the offer, while the guards still hold their matches. */
    private void traceOffer(DeviceRecord event, ContextInstance context, ControlState control) {
        Tracer tracer = state.tracer;
        if (tracer != null) {
            ControlBindings bindings = context.findBindings(control);
            List<BindingGuard> longestFirst = bindings == null ? List.of() : bindings.getGuards(control.control);
            for (BindingGuard guard : longestFirst) {
                String objection = !context.isActive()
                        ? "the context was switched off"
                        : context.filter.hears(event.device, control.control)
                                ? guard.describeObjection(longestFirst.getFirst())
                                : "it was not this player's";
                tracer.tested(event, context, guard.action.action, objection);
            }
            if (context.isActive()) {
                tracer.offered(event, context, event.isConsumed());
            }
        }
    }
}
