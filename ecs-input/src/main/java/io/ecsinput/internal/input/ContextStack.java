package io.ecsinput.internal.input;

import com.artemis.World;
import io.ecsinput.action.Action;
import io.ecsinput.action.CursorMode;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Button;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.Device;
import io.ecsinput.device.InterruptEvent;
import io.ecsinput.device.Key;
import io.ecsinput.internal.event.AbstractReceiver;
import io.ecsinput.internal.event.AnnotatedSubscribers;
import io.ecsinput.internal.event.ExecutionDomain;
import io.ecsinput.internal.event.ExecutionState;
import io.ecsinput.internal.event.Interest;
import io.ecsinput.internal.event.Privacy;
import io.ecsinput.internal.event.Topic;
import io.ecsinput.internal.util.ApiAccess;
import io.ecsinput.internal.util.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world's open contexts in priority order, and what follows when they change. */
public final class ContextStack implements AnnotatedSubscribers.InputNames {
    public final Players players;

    final Topic allContexts = new Topic();
    final Topic contextsWithLocks = new Topic();
    final OwnedContexts owned;
    /** Counts the changes to contexts, players and blocks. */
    long changeCount;
    // What the active contexts that listen to devices ask for.
    boolean hasSecret;
    boolean excludesGui;
    CursorMode cursor = CursorMode.ANY;

    private final InputServices services;
    private final ExecutionState state;
    private final KnownContexts known = new KnownContexts();
    /** The contexts that have changed since the consequences were last applied. */
    private final List<ContextInstance> changed = new ArrayList<>();
    /** Whether something has changed that can matter to any context. */
    private boolean allChanged;

    private boolean changesPending;
    private boolean bindingsPending;

    ContextStack(World world, InputServices services) {
        this.services = services;
        state = services.state;
        players = new Players(state, services.receivers.handles, this);
        owned = new OwnedContexts(world, state.guard);
    }

    public void declare(InputContext context) {
        known.declare(freeze(context));
    }

    private InputContext freeze(InputContext context) {
        if (!known.knows(Checks.present(context, "The context"))) {
            ApiAccess.<InputContext, Integer>of(InputContext.class).set(context, 0);
            players.onContextDeclared();
        }
        return context;
    }

    @Override
    public List<InputContext> declared() {
        return known.all();
    }

    /** Returns the same, and also any definition that is still open after another took its name. */
    public List<InputContext> definitions() {
        return Stream.concat(known.all().stream(), stream().map(ContextInstance::definition))
                .distinct()
                .toList();
    }

    public boolean isDeclared(String name) {
        return known.contains(name);
    }

    /** Returns a number that changes whenever a player is added or rebound, or a context becomes known. */
    public long bindingsVersion() {
        return known.version() + players.version();
    }

    @Override
    public Interest getButtonInterest(Button button) {
        return new Interest(
                (button instanceof Key ? "key " : "button ") + button.id(),
                ControlTable.getEventClass(button),
                services.controls.getButtonTopic(button));
    }

    /** Opens a context at priority 0. */
    public ContextInstance add(InputContext definition, ExecutionDomain domain) {
        ContextInstance context = new ContextInstance(services, definition, known.open(freeze(definition)), domain);
        invalidate(context);
        return context;
    }

    public ContextInstance add(InputContext definition) {
        return add(definition, state.local);
    }

    /** Returns the open contexts, topmost first. */
    public List<ContextInstance> getOpenContexts() {
        state.changes.apply();
        return stream().toList();
    }

    public Stream<ContextInstance> stream() {
        return Stream.of(allContexts.getReceivers()).map(ContextInstance.class::cast);
    }

    void invalidate(ContextInstance context) {
        if (context.isClosed()) {
            known.close(context.definition());
        }
        owned.update(context);
        if (!context.listedAsChanged) {
            context.listedAsChanged = true;
            changed.add(context);
        }
        scheduleChanges();
    }

    /** Reports a change that can matter to any context, such as one to a player's devices. */
    void invalidateAll() {
        allChanged = true;
        scheduleChanges();
    }

    private void scheduleChanges() {
        changeCount++;
        services.routes.clear();
        if (!changesPending) {
            changesPending = true;
            state.changes.add(this::applyChanges);
        }
    }

    /**
     * A change makes axes report early, so it counts only if an open context really has other bindings. Otherwise a load
     * that changes nothing, which no recording shows, would reorder events.
     */
    void invalidateBindings() {
        if (!bindingsPending) {
            bindingsPending = true;
            state.changes.add(() -> {
                bindingsPending = false;
                if (stream().anyMatch(ContextInstance::hasStaleBindings)) {
                    invalidateAll();
                }
            });
        }
    }

    /** Cancels what is covered now, and lets axes continue wherever their controls go now. */
    private void applyChanges() {
        changesPending = false;
        boolean all = players.updateReboundKeys() || allChanged;
        for (ContextInstance context : changed) {
            context.listedAsChanged = false;
            all |= context.mayAffectOthers();
        }
        AbstractReceiver<?>[] affected =
                all ? allContexts.getReceivers().clone() : changed.toArray(new AbstractReceiver<?>[0]);
        Arrays.sort(affected);
        allChanged = false;
        changed.clear();
        if (all) {
            hasSecret = false;
            excludesGui = false;
            cursor = CursorMode.ANY;
            services.hasGuards = false;
        }
        // All bindings come first, since what an axis reads depends on those of the contexts above it.
        for (AbstractReceiver<?> receiver : affected) {
            if (!receiver.isClosed()) {
                ((ContextInstance) receiver).updateBindings();
            }
        }
        for (AbstractReceiver<?> receiver : affected) {
            ContextInstance context = (ContextInstance) receiver;
            if (context.isActive()) {
                context.cancelActions(context.filter);
                services.hasGuards |= context.hasGuards;
            }
            if (context.isActive() && !context.filter.withoutDevices) {
                hasSecret |= context.definition().isSecret();
                excludesGui |= context.mode == InputContext.Mode.EXCLUSIVE;
                cursor = cursor == CursorMode.ANY ? context.definition().cursor() : cursor;
            }
        }
        services.pointer.grabRequested = cursor == CursorMode.GRABBED;
    }

    /** Cancels everything that came from the devices that an event affects. */
    void interrupt(InterruptEvent event) {
        services.routes.clear();
        for (ControlState control : services.controls.all) {
            for (DeviceButton button = control.firstButton; button != null; button = button.next) {
                button.interrupted |= event.affects(button.device);
            }
            control.positions.removeIf(position -> event.affects(position.device));
        }
        stream()
                .forEach(
                        context -> context.cancelActions((device, _) -> event.affects(device) ? event.reason() : null));
    }

    /** Cancels every action. The controls stay down, so axes continue with the next routing. */
    public void reset() {
        services.resetting = true;
        state.hasScheduledWork = true;
        stream().forEach(context -> {
            context.cancelActions((_, _) -> CancelReason.RESET);
            context.actions.forEach(ActionInstance::clearHistory);
        });
    }

    public void resumeAfterReset() {
        if (services.resetting) {
            services.resetting = false;
            invalidateAll();
        }
    }

    /**
     * Refreshes the axes that read a device's channel, and those that depend on whether it is held. A smoothed axis emits
     * when it is refreshed, so refreshing any other would reorder its events.
     *
     * @param button the button that went down or up, or null if a stick or a trigger moved
     */
    void refreshAxes(ControlState channel, Device device, @Nullable DeviceButton button) {
        for (int i = 0; channel.feedsAxes && i < channel.contexts.getReceivers().length; i++) {
            ContextInstance context = (ContextInstance) channel.contexts.getReceivers()[i];
            ControlBindings bindings = context.filter.findActiveBindings(channel, device);
            if (bindings != null && (button == null || channel.analog || button.isReadableBy(context))) {
                bindings.refreshAxes();
            }
        }
        if (services.hasGuards && (button == null || button.privacy == Privacy.NONE)) {
            services.timers.refreshAxesGuardedBy(channel.control);
        }
    }

    /** Returns an action in the topmost active context that binds it and that an entity owns. */
    public @Nullable ActionInstance findTopmost(Action<?> action, int owner) {
        state.changes.apply();
        return owned.findTopmost(Checks.present(action, "The action"), owner);
    }

    /** Returns an action in the topmost active context that binds it, among the domains that the caller may poll. */
    public @Nullable ActionInstance findTopmost(Action<?> action) {
        state.changes.apply();
        Topic binders = services.receivers.topics.findTopic(Checks.present(action, "The action"));
        for (int i = 0; binders != null && i < binders.getReceivers().length; i++) {
            ContextInstance context = (ContextInstance) binders.getReceivers()[i];
            if (context.isActive() && state.canAccess(context.domain)) {
                return context.getAction(action);
            }
        }
        return null;
    }
}
