package io.ecsinput.internal.input;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Binding;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Player;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.event.EntityRef;
import io.ecsinput.internal.binding.BindingChecks;
import io.ecsinput.internal.binding.Choices;
import io.ecsinput.internal.binding.Chord;
import io.ecsinput.internal.binding.IndexedBinding;
import io.ecsinput.internal.event.EntityHandle;
import io.ecsinput.internal.util.Checks;
import io.ecsinput.internal.util.ThreadGuard;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One local player: their devices, their entity, and their choices of bindings. */
public final class LocalPlayer implements Player {
    private final int number;
    private final Players players;
    private final ThreadGuard guard;
    private final ContextStack stack;
    private final Choices own = new Choices(this::bindingsChanged);
    private final List<ActiveContext> contexts = new ArrayList<>();
    final List<Device> devices = new ArrayList<>();
    final Set<Key> keys = EnumSet.noneOf(Key.class);

    /** The contexts that {@link #assignKeys(InputContext)} was given. */
    private final Set<InputContext> keyContexts = new HashSet<>();

    /** The keys that the player has bound in the contexts that they use, beyond those contexts' defaults. */
    private final Set<Key> reboundKeys = EnumSet.noneOf(Key.class);

    /** The choices that a replay has put in force, or null if there is no replay. */
    private @Nullable Choices replayed;

    private boolean editingReplayed;
    private long bindingsVersion;

    /** Until something is assigned, a player has every device that nobody else has. */
    boolean restricted;

    @Nullable
    EntityRef entity;

    private @Nullable Device lastDevice;
    private @Nullable Device lastPad;

    LocalPlayer(int number, Players players, ThreadGuard guard, ContextStack stack) {
        this.players = players;
        this.guard = guard;
        this.number = number;
        this.stack = stack;
    }

    @Override
    public int number() {
        return number;
    }

    @Override
    public int entity() {
        return EntityHandle.idOf(entity);
    }

    @Override
    public List<Device> devices() {
        return List.copyOf(devices);
    }

    @Override
    public Device lastDevice() {
        return lastDevice != null
                ? lastDevice
                : devices.isEmpty() || !keys.isEmpty() ? Device.KEYBOARD : devices.get(0);
    }

    /** Returns the pad that the player used last, or else their first, or null. It may be unplugged if it is assigned. */
    public @Nullable Device lastPad() {
        return lastPad != null ? lastPad : pads().stream().findFirst().orElse(null);
    }

    List<Device> pads() {
        return devices.stream()
                .filter(device -> device.kind() == Device.Kind.PAD)
                .toList();
    }

    /** Returns whether the player has taken up another device. */
    boolean use(Device device) {
        boolean changed = !device.equals(lastDevice);
        lastDevice = device;
        lastPad = device.kind() == Device.Kind.PAD ? device : lastPad;
        return changed;
    }

    /** A player whose pad is unplugged goes back to the keyboard, if they have it. */
    void onUnplug(Device pad) {
        if (pad.equals(lastDevice()) && (!keys.isEmpty() || has(Device.KEYBOARD, null))) {
            lastDevice = Device.KEYBOARD;
        }
        lastPad = pad.equals(lastPad) ? null : lastPad;
    }

    @Override
    public Player control(int entity, InputContext... contexts) {
        guard.check("control");
        EntityRef ref = players.entities.of(entity);
        LocalPlayer other = players.findController(ref);
        if (ref.id() == EntityRef.NONE || (other != null && other != this)) {
            throw new IllegalArgumentException(this + " cannot control entity " + entity + ", which "
                    + (ref.id() == EntityRef.NONE ? "is deleted." : other + " controls."));
        }
        List<InputContext> definitions = contexts.length > 0
                ? List.of(contexts)
                : this.contexts.stream().map(ActiveContext::definition).toList();
        closeContexts(ref != this.entity);
        this.entity = ref;
        players.deviceVersion++;
        definitions.forEach(
                definition -> this.contexts.add(stack.add(definition).ownedBy(entity)));
        updateReboundKeys();
        stack.invalidateAll();
        return this;
    }

    @Override
    public List<ActiveContext> contexts() {
        return List.copyOf(contexts);
    }

    @Override
    public List<Binding> bindings(InputContext context, Action<?> action) {
        guard.check("bindings");
        return IndexedBinding.toBindings(bindingsInForce(context, action));
    }

    @Override
    public void rebind(InputContext context, Action<?> action, List<? extends Binding> bindings) {
        guard.check("rebind");
        List<Binding> requested = List.copyOf(bindings);
        BindingChecks.requireFit(context, action, requested);
        choicesToEdit().rebind(context, action, requested);
    }

    @Override
    public boolean has(Device device, @Nullable Control control) {
        return players.has(this, device, control);
    }

    @Override
    public boolean canBind(Device device, @Nullable Control control) {
        return has(device, control)
                || (control instanceof Key
                        && !keys.isEmpty()
                        && players.all.stream().noneMatch(player -> player.hasKey(control)));
    }

    @Override
    public Set<Key> keys() {
        return Set.copyOf(keys);
    }

    @Override
    public Player assign(Device... devices) {
        guard.check("assign");
        for (Device device : devices) {
            if (!this.devices.contains(Checks.present(device, "A device for " + this))) {
                this.devices.add(device);
            }
        }
        return restrict();
    }

    @Override
    public Player assignKeys(Key... keys) {
        guard.check("assignKeys");
        List<Key> given = List.of(keys);
        players.all.forEach(player -> given.forEach(player.keys::remove));
        this.keys.addAll(given);
        return restrict();
    }

    @Override
    public Player assignKeys(InputContext context) {
        guard.check("assignKeys");
        keyContexts.add(context);
        return assignKeys(context.actions().stream()
                .flatMap(action -> context.bindings(action).stream())
                .flatMap(binding -> Stream.concat(binding.controls().stream(), binding.held().stream()))
                .filter(Key.class::isInstance)
                .toArray(Key[]::new));
    }

    @Override
    public Player unassign(Device device) {
        guard.check("unassign");
        devices.remove(device);
        if (device.kind() == Device.Kind.KEYBOARD) {
            keys.clear();
            keyContexts.clear();
        }
        return restrict();
    }

    @Override
    public void leave() {
        guard.check("leave");
        closeContexts(true);
        devices.clear();
        keys.clear();
        keyContexts.clear();
        restricted = false;
        entity = null;
        lastDevice = null;
        lastPad = null;
        players.deviceVersion++;
        stack.invalidateAll();
    }

    boolean hasKey(@Nullable Control control) {
        return !keys.isEmpty() && (keys.contains(control) || reboundKeys.contains(control));
    }

    /** Returns {@link #bindings} with their indexes, for the engine, which may ask while the world is being disposed. */
    public List<IndexedBinding> bindingsInForce(InputContext context, Action<?> action) {
        return choicesInForce().bindings(context, action);
    }

    /** Returns a number that changes whenever the player is rebound. */
    public long bindingsVersion() {
        return bindingsVersion;
    }

    /** Returns the player's own choices, which a replay never changes. */
    public Choices ownChoices() {
        return own;
    }

    public Choices choicesInForce() {
        return replayed == null ? own : replayed;
    }

    /** A change in a replayed pass comes from the recorded input, so it belongs to the replay and not to the player. */
    public Choices choicesToEdit() {
        return guard.isInPass() || editingReplayed ? choicesInForce() : own;
    }

    /** Makes a change to the replay's bindings between passes. */
    public void editReplayed(Runnable change) {
        editingReplayed = true;
        try {
            change.run();
        } finally {
            editingReplayed = false;
        }
    }

    /** Puts the defaults in force for a replay to build on, or else the player's own choices again. */
    void setReplaying(boolean replaying) {
        replayed = replaying ? new Choices(this::bindingsChanged) : null;
        bindingsChanged();
    }

    private void bindingsChanged() {
        bindingsVersion++;
        if (updateReboundKeys()) {
            stack.invalidateAll();
        } else {
            stack.invalidateBindings();
        }
    }

    /**
     * Returns whether the keys differ from before. A choice for a context that the player does not use must not take a key
     * from the others on the keyboard.
     */
    boolean updateReboundKeys() {
        if (keys.isEmpty() && reboundKeys.isEmpty()) {
            return false;
        }
        Set<Key> before = Set.copyOf(reboundKeys);
        reboundKeys.clear();
        if (!keys.isEmpty() && !choicesInForce().isEmpty()) {
            Stream.concat(
                            keyContexts.stream(),
                            entity == null
                                    ? Stream.empty()
                                    : stack.owned.getContexts(entity).stream().map(ContextInstance::definition))
                    .forEach(context -> context.actions().forEach(action -> addReboundKeys(context, action)));
        }
        return !before.equals(reboundKeys);
    }

    private void addReboundKeys(InputContext context, Action<?> action) {
        List<Key> defaults = getKeys(context.bindings(action)).toList();
        getKeys(IndexedBinding.toBindings(bindingsInForce(context, action)))
                .filter(key -> !defaults.contains(key))
                .forEach(reboundKeys::add);
    }

    /** Returns the keys of some bindings, without the modifiers that they need held, which players may share. */
    private static Stream<Key> getKeys(List<Binding> bindings) {
        return bindings.stream()
                .flatMap(binding -> Stream.concat(
                        binding.controls().stream(),
                        binding.held().stream()
                                .filter(held -> held instanceof Key key
                                        && Chord.modifierOf(key).isEmpty())))
                .filter(Key.class::isInstance)
                .map(Key.class::cast);
    }

    boolean isVacant() {
        return !restricted && entity == null;
    }

    private void closeContexts(boolean leavingEntity) {
        // Once the entity is no player's, its contexts would hear and block every device, so they close too.
        if (leavingEntity && entity != null) {
            stack.owned.getContexts(entity).stream()
                    .filter(context -> !context.filter.withoutDevices)
                    .sorted()
                    .forEach(ContextInstance::close);
        }
        contexts.forEach(ActiveContext::close);
        contexts.clear();
    }

    private Player restrict() {
        restricted = true;
        players.deviceVersion++;
        lastPad = devices.contains(lastPad) ? lastPad : null;
        updateReboundKeys();
        if (lastDevice != null && !devices.contains(lastDevice)) {
            lastDevice = null;
        }
        stack.invalidateAll();
        return this;
    }

    @Override
    public String toString() {
        return "player " + number;
    }
}
