package io.ecsinput.internal.input;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActionDriver;
import io.ecsinput.action.ActionState;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.CursorMode;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.TypedEvent;
import io.ecsinput.device.Button;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.internal.binding.IndexedBinding;
import io.ecsinput.internal.binding.Locks;
import io.ecsinput.internal.event.AbstractReceiver;
import io.ecsinput.internal.event.ContextRecord;
import io.ecsinput.internal.event.EntityHandle;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.ExecutionDomain;
import io.ecsinput.internal.event.Privacy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A context that has been added or pushed, with the state of its actions. */
public final class ContextInstance extends AbstractReceiver<ActiveContext> implements ActiveContext {
    /** Follows a context's actions. */
    public interface Listener {
        /** Is shown each event as it is emitted, and may drop it. */
        void onEvent(ActionInstance action, ContextRecord event);

        void onChangeConsumed(AxisActionState axis, int changeSerial);
    }

    /** Its actions, in the order of the definition. */
    public final List<ActionInstance> actions = new ArrayList<>();
    /** The number of contexts of its name that were opened before it. A recording identifies it by that. */
    public final int activation;
    /** The domain on whose clock it runs, and whose systems get its events. */
    public ExecutionDomain domain;

    public @Nullable Listener listener;

    public final InputServices services;
    final InputContext.Mode mode;
    final ContextFilter filter;
    final Map<Integer, Driver> drivers = new HashMap<>();
    /** The buttons that some chord needs held. */
    final Set<Button> chordButtons = new HashSet<>();
    /** Whether some binding depends on a condition or on held buttons. */
    boolean hasGuards;
    /** Exists if some binding has buttons that must go down together. */
    @Nullable
    ChordBuffer chordBuffer;
    /** The change that is being played, whose details replace those of the event that it causes. */
    @Nullable
    ActionChange playedChange;
    /** Whether {@link ContextStack} lists it as changed. */
    boolean listedAsChanged;
    /** The owner under which {@link OwnedContexts} lists it. */
    @Nullable
    EntityHandle listedOwner;

    private final InputContext definition;
    private final Map<Action<?>, ActionInstance> actionsByKey = new LinkedHashMap<>();
    /** Its bindings by the index of their channel. */
    private @Nullable ControlBindings[] bindings = {};
    /** Whether its definition has a locked binding. */
    private final boolean hasLocks;
    /** Whether its bindings have ever listened to devices. */
    boolean hasListened;
    // Whose bindings it uses, and which version of them.
    private @Nullable LocalPlayer bindingsPlayer;
    private long bindingsVersion;
    /** The locked bindings of lower contexts, as of its last update. */
    private List<Locks.Lock> locksBelow = List.of();
    // The numbers of its latest drivers. One that is opened between passes may be missing from a replay.
    private int lastDriverInPass;
    private int lastDriverBetweenPasses;

    private @Nullable ContextSource typing;

    ContextInstance(InputServices services, InputContext definition, int activation, ExecutionDomain domain) {
        super(services.receivers);
        this.services = services;
        this.definition = definition;
        this.activation = activation;
        this.domain = domain;
        mode = definition.mode();
        filter = new ContextFilter(this, services, mode);
        joinTopic(services.contexts.allContexts);
        if (isBlocker()) {
            joinTopic(services.controls.blockers);
        }
        hasLocks = hasLockedBinding(definition);
        if (hasLocks) {
            joinTopic(services.contexts.contextsWithLocks);
        }
        for (Action<?> action : definition.actions()) {
            actions.add(
                    action instanceof ButtonAction
                            ? new ButtonActionState(this, action, actions.size())
                            : new AxisActionState(this, action, actions.size()));
            actionsByKey.put(action, actions.getLast());
            joinTopic(services.receivers.topics.getTopic(action));
        }
    }

    private static boolean hasLockedBinding(InputContext definition) {
        boolean found = false;
        for (Action<?> action : definition.actions()) {
            for (Binding binding : definition.bindings(action)) {
                found |= binding.isLocked();
            }
        }
        return found;
    }

    /** Returns whether {@link #withoutDevices} has been called. */
    public boolean ignoresDevices() {
        return filter.withoutDevices;
    }

    @Override
    public InputContext definition() {
        return definition;
    }

    @Override
    public String name() {
        return definition.name();
    }

    @Override
    public <S extends ActionState> S state(Action<S> action) {
        services.state.guard.check("state");
        return UnboundState.getState(getAction(action), null);
    }

    @Override
    public List<Binding> bindings(Action<?> action) {
        services.state.guard.check("bindings");
        services.state.changes.apply();
        return IndexedBinding.toBindings(getAction(action).bindings);
    }

    @Override
    public ActiveContext withoutDevices() {
        services.state.guard.check("withoutDevices");
        filter.withoutDevices = true;
        if (!isClosed()) {
            services.contexts.invalidate(this);
        }
        return this;
    }

    @Override
    public ActionDriver driver() {
        services.state.guard.check("driver");
        return getDriver(services.state.guard.isInPass() ? --lastDriverInPass : ++lastDriverBetweenPasses);
    }

    public Driver getDriver(int number) {
        return drivers.computeIfAbsent(number, _ -> new Driver(this, number));
    }

    /** Makes a modal or exclusive context block only what one player could bind, so that the others play on. */
    public void blockOnly(LocalPlayer player) {
        filter.blockedPlayer = player;
        services.contexts.invalidate(this);
    }

    @Nullable
    ActionInstance findAction(Action<?> action) {
        return actionsByKey.get(action);
    }

    public ActionInstance getAction(Action<?> action) {
        ActionInstance found = findAction(action);
        if (found == null) {
            throw new IllegalArgumentException(
                    "Context \"" + name() + "\" does not bind " + action + ". It has " + actionsByKey.keySet() + ".");
        }
        return found;
    }

    /** Returns the bindings on a control's channel, or null if there have never been any. */
    @Nullable
    ControlBindings findBindings(ControlState control) {
        int index = control.channel.index;
        return index < bindings.length ? bindings[index] : null;
    }

    /** Returns the bindings on a channel for one to be added, and starts to listen to that channel. */
    ControlBindings listenTo(Control control, boolean forAxis) {
        ControlState channel = services.controls.get(control).channel;
        ControlBindings found = findBindings(channel);
        if (found == null) {
            found = new ControlBindings(this);
            bindings = Arrays.copyOf(bindings, Math.max(bindings.length, channel.index + 1));
            bindings[channel.index] = found;
        }
        if (!filter.withoutDevices) {
            channel.feedsAxes |= forAxis;
            joinTopic(channel.contexts);
            services.queries.boundKinds.add(control.deviceKind());
        }
        return found;
    }

    void removeBindings(ActionInstance action) {
        Stream.of(bindings).filter(Objects::nonNull).forEach(onChannel -> onChannel.remove(action));
    }

    /** Ends a press: with a release, or with a cancel if there is a {@code reason}. */
    void endPress(DeviceButton button, @Nullable CancelReason reason) {
        ControlBindings found = findBindings(button.control);
        if (found != null) {
            found.end(button, reason);
        }
    }

    void emitCharacter(int codePoint) {
        typing = typing == null ? new ContextSource(this, services, TypedEvent.class) : typing;
        ContextRecord event = typing.addEvent(Device.KEYBOARD);
        event.setSource(typing, EventRecord.SINGLE);
        event.codePoint = codePoint;
        event.privacy = definition.isSecret() ? Privacy.SECRET : Privacy.NONE;
    }

    void cancelActions(CancelScope scope) {
        for (ActionInstance action : actions) {
            action.cancel(scope);
        }
    }

    @Override
    protected void onChanged() {
        if (!isActive()) {
            CancelReason reason = isClosed() ? CancelReason.CONTEXT_DELETED : CancelReason.CONTEXT_OFF;
            cancelActions((_, _) -> reason);
        }
        if (isClosed()) {
            actions.forEach(services.types::unregisterSource);
        }
        services.contexts.invalidate(this);
    }

    /**
     * Returns whether a change to it can matter to other contexts. If not, they need not be visited, so that each of a
     * thousand bots costs no more than the first. A context that merely binds matters only to axes that are off rest.
     */
    boolean mayAffectOthers() {
        return (hasListened || !filter.withoutDevices)
                && (isBlocker() || hasLocks || definition.cursor() != CursorMode.ANY || services.timers.hasAxes());
    }

    private boolean isBlocker() {
        return mode != InputContext.Mode.ORDINARY && mode != InputContext.Mode.PASS_THROUGH;
    }

    /** Applies its player's bindings, where they differ from those in use. */
    void updateBindings() {
        hasListened |= !filter.withoutDevices;
        LocalPlayer player = services.contexts.players.getBindingsPlayer(ownerHandle);
        List<Locks.Lock> locks = findLocksBelow(player);
        if (player != bindingsPlayer || player.bindingsVersion() != bindingsVersion || !locks.equals(locksBelow)) {
            bindingsPlayer = player;
            bindingsVersion = player.bindingsVersion();
            locksBelow = locks;
            for (ActionInstance action : actions) {
                action.rebind(resolveBindings(player, action.action, locks));
            }
        }
    }

    /** Returns whether {@link #updateBindings} would change anything. */
    boolean hasStaleBindings() {
        LocalPlayer player = services.contexts.players.getBindingsPlayer(ownerHandle);
        List<Locks.Lock> locks = findLocksBelow(player);
        return actions.stream()
                .anyMatch(action -> !action.bindings.equals(resolveBindings(player, action.action, locks)));
    }

    private List<IndexedBinding> resolveBindings(LocalPlayer player, Action<?> action, List<Locks.Lock> locks) {
        List<IndexedBinding> inForce = player.bindingsInForce(definition, action);
        return locks.isEmpty() ? inForce : Locks.removeHidingChords(definition, action, inForce, locks);
    }

    /** Returns the locked bindings that the choices of {@code player} in this context must not hide. */
    private List<Locks.Lock> findLocksBelow(LocalPlayer player) {
        if (filter.withoutDevices || player.choicesInForce().isEmpty()) {
            return List.of();
        }
        List<Locks.Lock> locks = new ArrayList<>();
        for (AbstractReceiver<?> receiver : services.contexts.contextsWithLocks.getReceivers()) {
            ContextInstance lower = (ContextInstance) receiver;
            LocalPlayer lowerPlayer = services.contexts.players.getBindingsPlayer(lower.ownerHandle);
            boolean sharesDevices = lowerPlayer == player || ownerHandle == null || lower.ownerHandle == null;
            // Two instances of one context give the same actions.
            if (lower.isActive()
                    && !lower.filter.withoutDevices
                    && sharesDevices
                    && isAbove(lower)
                    && !lower.name().equals(name())) {
                for (ActionInstance action : lower.actions) {
                    lowerPlayer.bindingsInForce(lower.definition, action.action).stream()
                            .filter(it -> it.binding().isLocked())
                            .forEach(it -> locks.add(new Locks.Lock(action.action, it.binding())));
                }
            }
        }
        return locks;
    }

    @Override
    public String toString() {
        return "context " + name();
    }
}
