package io.ecsinput.internal.input;

import io.ecsinput.action.Player;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.PadFamily;
import io.ecsinput.event.EntityRef;
import io.ecsinput.internal.event.EntityHandles;
import io.ecsinput.internal.event.ExecutionState;
import io.ecsinput.internal.event.InputClock;
import io.ecsinput.internal.util.Sweep;
import io.ecsinput.internal.util.ThreadGuard;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The local players of a world. It decides which of them a control belongs to. */
public final class Players {
    /** Far more players than share one machine. The limit catches an entity id that is passed as a player's number. */
    private static final int MAX_PLAYERS = 64;

    final List<LocalPlayer> all = new ArrayList<>();

    final EntityHandles entities;
    private final ThreadGuard guard;
    private final InputClock clock;
    private final ContextStack stack;
    private final Sweep sweep = new Sweep();
    private final Set<Device> unplugged = new HashSet<>();
    private Device lastDevice = Device.KEYBOARD;
    private boolean replaying;

    /** When a button was last pressed, which interrupts a sweep, or -1 if the mouse has moved since. */
    private long lastPressNanos = -1;
    /** The {@link #deviceVersion} at which another press on {@link #lastDevice} would change no player, or -1. */
    private long settledVersion = -1;

    long deviceVersion;

    Players(ExecutionState state, EntityHandles entities, ContextStack stack) {
        guard = state.guard;
        clock = state.local.clock;
        this.entities = entities;
        this.stack = stack;
    }

    /** A context that is no player's, such as a menu, follows the first player's bindings. */
    LocalPlayer getBindingsPlayer(@Nullable EntityRef owner) {
        LocalPlayer player = findController(owner);
        return player == null ? get(0) : player;
    }

    public LocalPlayer get(int number) {
        if (number < 0 || number >= MAX_PLAYERS) {
            throw new IllegalArgumentException(
                    "There is no player " + number + ". Use 0 to " + (MAX_PLAYERS - 1) + ".");
        }
        while (all.size() <= number) {
            LocalPlayer player = new LocalPlayer(all.size(), this, guard, stack);
            all.add(player);
            settledVersion = -1;
            if (replaying) {
                player.setReplaying(true);
            }
        }
        return all.get(number);
    }

    /** Returns the players that the game has asked for. */
    public List<Player> all() {
        return List.copyOf(all);
    }

    /** Returns a number that changes whenever a player is added or rebound. */
    public long version() {
        long version = all.size();
        for (int i = 0; i < all.size(); i++) {
            version += all.get(i).bindingsVersion();
        }
        return version;
    }

    /** Sets every player's own choices aside for a replay, or puts them in force again. */
    public void setReplaying(boolean replaying) {
        this.replaying = replaying;
        all.forEach(player -> player.setReplaying(replaying));
    }

    /** Call it when a definition becomes known, since the game may have added to it after it was first asked about. */
    void onContextDeclared() {
        all.forEach(player -> player.choicesInForce().forgetResults());
    }

    /**
     * Call it when contexts have opened, closed or changed owners, which decides who has the rebound keys. Returns whether
     * a key has changed its player.
     */
    boolean updateReboundKeys() {
        boolean ownerChanged = false;
        for (int i = 0; i < all.size(); i++) {
            ownerChanged |= all.get(i).updateReboundKeys();
        }
        return ownerChanged;
    }

    /** Gives a device to the first vacant player. The keyboard and the mouse go together. */
    public Player join(Device device) {
        int number = 0;
        while (!get(number).isVacant()) {
            number++;
        }
        Player player = get(number).assign(device);
        return device.kind() == Device.Kind.PAD ? player : player.assign(Device.KEYBOARD, Device.MOUSE);
    }

    @Nullable
    LocalPlayer findController(@Nullable EntityRef entity) {
        for (int i = 0; entity != null && i < all.size(); i++) {
            if (all.get(i).entity == entity) {
                return all.get(i);
            }
        }
        return null;
    }

    public boolean isAssigned(Device device, @Nullable Control control) {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).devices.contains(device) || all.get(i).hasKey(control)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the device that anyone used last. */
    public Device lastDevice() {
        return lastDevice;
    }

    /** Returns a number that changes with each press, and whenever a player's devices or last device do. */
    public long deviceVersion() {
        return deviceVersion;
    }

    /** Records a press, and returns a number that is higher than that of any earlier press. */
    long onPress(Device device, Control control) {
        lastPressNanos = clock.nanos;
        if (device == lastDevice && settledVersion == deviceVersion) {
            settledVersion = ++deviceVersion;
        } else {
            onUse(device, control);
            settledVersion = hasSharedKeyboard() ? -1 : deviceVersion;
        }
        return deviceVersion;
    }

    private boolean hasSharedKeyboard() {
        boolean shared = false;
        for (int i = 0; i < all.size(); i++) {
            shared |= !all.get(i).keys.isEmpty();
        }
        return shared;
    }

    /** A sweep of the mouse counts as a use of it, but jitter does not. */
    void onMotion(float dx, float dy) {
        if (lastPressNanos >= 0) {
            sweep.restart(lastPressNanos);
            lastPressNanos = -1;
        }
        if (sweep.add(dx, dy, clock.nanos)) {
            sweep.restart(clock.nanos);
            onUse(Device.MOUSE, Mouse.MOTION);
        }
    }

    private void onUse(Device device, Control control) {
        // A press counts even on the same device, since the keyboard's layout may have changed. Mere motion does not.
        boolean changed = control != Mouse.MOTION || !lastDevice.equals(device);
        lastDevice = device;
        for (int i = 0; i < all.size(); i++) {
            LocalPlayer player = all.get(i);
            if (has(player, device, control)) {
                changed |= player.use(device);
            }
        }
        deviceVersion += changed ? 1 : 0;
    }

    /** A pad that is nobody's goes to a player whose own are all unplugged, since a pad can return under another name. */
    void onConnection(Device pad, boolean connected) {
        deviceVersion++;
        if (!connected) {
            unplugged.add(pad);
            lastDevice = lastDevice.equals(pad) ? Device.KEYBOARD : lastDevice;
            all.forEach(player -> player.onUnplug(pad));
            return;
        }
        unplugged.remove(pad);
        if (!isAssigned(pad, null)) {
            all.stream()
                    .filter(player -> !player.pads().isEmpty() && unplugged.containsAll(player.pads()))
                    .min(Comparator.comparing(
                            player -> PadFamily.of(player.pads().get(0)) != PadFamily.of(pad)))
                    .ifPresent(player -> player.unassign(player.pads().get(0)).assign(pad));
        }
    }

    /** Returns the first player, and the others who have a device or an entity. */
    public List<Player> present() {
        get(0);
        return all.stream()
                .filter(player -> player.number() == 0 || !player.isVacant())
                .map(Player.class::cast)
                .toList();
    }

    boolean has(LocalPlayer player, Device device, @Nullable Control control) {
        if (!player.restricted) {
            return !isAssigned(device, control);
        }
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).hasKey(control)) {
                return all.get(i) == player;
            }
        }
        return player.devices.contains(device);
    }
}
