package io.ecsinput.internal.input;

import io.ecsinput.action.InputContext;
import io.ecsinput.device.Block;
import io.ecsinput.device.Button;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.internal.event.AbstractReceiver;
import io.ecsinput.internal.event.Privacy;
import org.jspecify.annotations.Nullable;

/** Decides which controls reach one context, and which it keeps from those below. As a scope, it cancels the rest. */
final class ContextFilter implements CancelScope {
    private final ContextInstance context;
    private final InputServices services;
    private final InputContext.Mode mode;

    /** Whether it ignores all devices. */
    boolean withoutDevices;
    /** The one player to whom its modal block applies, or null for all. */
    @Nullable
    LocalPlayer blockedPlayer;

    ContextFilter(ContextInstance context, InputServices services, InputContext.Mode mode) {
        this.context = context;
        this.services = services;
        this.mode = mode;
    }

    /** Returns how the context would take a control now, by a binding or by a block. */
    Take resolve(ControlState control, Device device, Moment moment) {
        ControlBindings bindings = findActiveBindings(control, device);
        return resolve(
                bindings == null ? Take.NONE : bindings.match(device, control.control, moment),
                bindings,
                control,
                device,
                moment);
    }

    /** Returns the same, given the {@code use} that its active {@code bindings} make of the control. */
    Take resolve(Take use, @Nullable ControlBindings bindings, ControlState control, Device device, Moment moment) {
        if (mode == InputContext.Mode.PASS_THROUGH) {
            return Take.NONE;
        }
        if (use != Take.NONE) {
            return use;
        }
        if (blocks(device, control.control)) {
            return mode == InputContext.Mode.TEXT ? Take.AS_TEXT : Take.BY_MODAL_BLOCK;
        }
        // A button binding on any of a stick's directions takes the whole stick.
        return control.analog && bindings != null && bindings.matchButtons(device, null, moment) > 0
                ? Take.OUTRIGHT
                : Take.NONE;
    }

    /** Returns the topmost context that would take a control now. With a {@code limit}, only those above it count. */
    static @Nullable ContextInstance findTaker(
            @Nullable ContextInstance limit, ControlState control, Device device, Moment moment) {
        for (AbstractReceiver<?> receiver : control.contexts.getReceivers()) {
            ContextInstance context = (ContextInstance) receiver;
            if (limit != null && !context.isAbove(limit)) {
                break;
            }
            if (context.filter.resolve(control, device, moment) != Take.NONE) {
                return context;
            }
        }
        return null;
    }

    /** Returns the bindings on a control's channel, if they can act on that control of a device now. */
    @Nullable
    ControlBindings findActiveBindings(ControlState control, Device device) {
        return context.isActive() && hears(device, control.control) ? context.findBindings(control) : null;
    }

    /** Returns whether a control, or with null the whole device, is its player's. With no player, it hears everything. */
    boolean hears(Device device, @Nullable Control control) {
        LocalPlayer player =
                context.ownerHandle == null ? null : services.contexts.players.findController(context.ownerHandle);
        return !withoutDevices && (player == null || player.has(device, control));
    }

    /** Returns whether it keeps a control from those below without binding it. */
    boolean blocks(Device device, @Nullable Control control) {
        return context.isActive()
                && !withoutDevices
                && switch (mode) {
                    case ORDINARY, PASS_THROUGH -> false;
                    case MODAL, EXCLUSIVE -> blockedPlayer == null || blockedPlayer.canBind(device, control);
                    case MODAL_FOR_PLAYER -> hears(device, control);
                    case TEXT -> device.kind() == Device.Kind.KEYBOARD && hears(device, control);
                };
    }

    private boolean isBlockedByGui(Device device) {
        return services.block.covers(device) && (services.block == Block.ALL || mode != InputContext.Mode.TEXT);
    }

    @Override
    public @Nullable CancelReason getReason(Device device, Control control) {
        if (isBlockedByGui(device)) {
            return CancelReason.BLOCKED;
        }
        for (AbstractReceiver<?> blocker : services.controls.blockers.getReceivers()) {
            if (blocker.isAbove(context) && ((ContextInstance) blocker).filter.blocks(device, control)) {
                return CancelReason.BLOCKED;
            }
        }
        return hears(device, control) ? null : CancelReason.DEVICE_GONE;
    }

    /** Returns whether a control that is down or off its rest is kept from the context's axes. */
    boolean isHiddenFromAxes(Device device, Control control) {
        return services.resetting
                || isBlockedByGui(device)
                || findTaker(context, services.controls.get(control), device, Moment.HELD) != null;
    }

    /**
     * Returns a device on which a button counts as held for the context's chords, or null if there is none.
     *
     * @param partner if this is a pad, no other pad counts
     */
    @Nullable
    Device findHolder(Button button, Device partner, Moment moment) {
        for (DeviceButton held = services.controls.get(button).firstButton; held != null; held = held.next) {
            Device device = held.device;
            if ((moment == Moment.ARRIVED ? held.isReportedDown() : held.routedDown && !held.interrupted)
                    && (device.kind() != Device.Kind.PAD || partner.kind() != Device.Kind.PAD || device.equals(partner))
                    && hears(device, button)
                    // Recordings omit private typing, so it must complete no chord once the typing is over.
                    && (!held.routedDown || held.privacy == Privacy.NONE || services.queries.hasSecret())
                    && (held.modifierBit != 0 || !isTakenAbove(held))) {
                return device;
            }
        }
        return null;
    }

    private boolean isTakenAbove(DeviceButton held) {
        if (!held.routedDown) {
            return findTaker(context, held.control, held.device, Moment.ARRIVED) != null;
        }
        if (!held.beingOffered && (held.take == Take.BY_AXIS || held.take == Take.BY_MODAL_BLOCK)) {
            return isHiddenFromAxes(held.device, held.button);
        }
        AbstractReceiver<?> owner = held.getOwner();
        return held.isRoutedConsumed() && (owner == null || owner.isAbove(context));
    }
}
