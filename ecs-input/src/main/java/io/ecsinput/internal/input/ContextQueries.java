package io.ecsinput.internal.input;

import io.ecsinput.action.CursorMode;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Block;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.internal.event.AbstractReceiver;
import io.ecsinput.internal.util.PendingChanges;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Answers what the contexts would do with input that has not been routed yet, in this world and in those below it. */
public final class ContextQueries {
    /** The kinds of device of which any context has bound a control. */
    final Set<Device.Kind> boundKinds = EnumSet.noneOf(Device.Kind.class);

    final InputServices services;

    @Nullable
    ContextQueries below;

    private final ContextStack contexts;
    private final PendingChanges changes;

    ContextQueries(InputServices services) {
        this.services = services;
        contexts = services.contexts;
        changes = services.state.changes;
    }

    public CursorMode getCursorMode() {
        changes.apply();
        return contexts.cursor == CursorMode.ANY && below != null ? below.getCursorMode() : contexts.cursor;
    }

    public boolean excludesGui() {
        changes.apply();
        return contexts.excludesGui || (below != null && below.excludesGui());
    }

    /** Returns this world's topmost context that blocks a control, or with null the whole device, among some modes. */
    private @Nullable ContextInstance findBlocker(
            Device device, @Nullable Control control, Predicate<ContextInstance> filter) {
        for (AbstractReceiver<?> receiver : services.controls.blockers.getReceivers()) {
            if (receiver instanceof ContextInstance context
                    && context.filter.blocks(device, control)
                    && filter.test(context)) {
                return context;
            }
        }
        return null;
    }

    /** Returns the text context that typing would reach now, or null if there is none or a modal context covers it. */
    public @Nullable ContextInstance findTextContext() {
        changes.apply();
        ContextInstance blocker = findBlocker(Device.KEYBOARD, null, _ -> true);
        if (blocker != null) {
            return blocker.mode == InputContext.Mode.TEXT ? blocker : null;
        }
        return below == null ? null : below.findTextContext();
    }

    public boolean hasBound(Device.Kind kind) {
        changes.apply();
        return boundKinds.contains(kind) || (below != null && below.hasBound(kind));
    }

    /** Returns whether a context would take a control that arrives now. */
    public boolean wouldTake(Device device, Control control) {
        changes.apply();
        ControlState state = services.controls.get(control);
        DeviceButton button = state.firstButton;
        if (button != null
                && button.hasCachedRoute
                && button.device == device
                && services.liveInput.getBlock() == Block.NONE) {
            return button.take != Take.NONE;
        }
        return services.liveInput.getBlock().covers(device)
                || ContextFilter.findTaker(null, state, device, Moment.ARRIVED) != null
                || (below != null && below.wouldTake(device, control));
    }

    /** Returns whether a modal or text context, or a GUI's block, keeps a control from everything below it. */
    public boolean covers(Device device, Control control) {
        changes.apply();
        return findBlocker(device, control, _ -> true) != null
                || services.liveInput.getBlock().covers(device)
                || (below != null && below.covers(device, control));
    }

    /** Returns whether a secret context is active. */
    boolean hasSecret() {
        return contexts.hasSecret || hasSecretBelow();
    }

    boolean hasSecretBelow() {
        if (below == null) {
            return false;
        }
        below.changes.apply();
        return below.hasSecret();
    }

    /** Returns whether a key could be meant for an active secret context, rather than for another player. */
    boolean isHeardBySecret(Key key) {
        return hasSecret()
                && (findBlocker(
                                        Device.KEYBOARD,
                                        key,
                                        context -> context.definition().isSecret())
                                != null
                        || (below != null && below.isHeardBySecret(key)));
    }

    boolean hasChordWith(Key key) {
        return contexts.getOpenContexts().stream().anyMatch(context -> context.chordButtons.contains(key))
                || (below != null && below.hasChordWith(key));
    }

    /** Returns the context in a world below that would take a key now. */
    @Nullable
    ContextInstance findTakerBelow(Key key) {
        if (below == null) {
            return null;
        }
        below.changes.apply();
        ContextInstance taker =
                ContextFilter.findTaker(null, below.services.controls.get(key), Device.KEYBOARD, Moment.ARRIVED);
        return taker == null ? below.findTakerBelow(key) : taker;
    }

    /** Returns what this world's GUI and its modal and text contexts keep from a world below. */
    Block getBlockForLowerWorld() {
        changes.apply();
        if (services.block == Block.ALL
                || findBlocker(
                                Device.KEYBOARD,
                                null,
                                it -> it.mode == InputContext.Mode.MODAL || it.mode == InputContext.Mode.EXCLUSIVE)
                        != null) {
            return Block.ALL;
        }
        return findBlocker(Device.KEYBOARD, null, it -> it.mode == InputContext.Mode.TEXT) != null
                ? Block.KEYS
                : services.block;
    }
}
