package io.ecsinput.action;

import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.event.EntityRef;
import java.util.List;
import java.util.Set;

/**
 * A person at this machine, with their devices. Contexts that the player's entity owns hear only those. A player
 * outlives their entity, so they can take over a new one after a load or a respawn. Use it on the world's thread.
 */
public interface Player {
    /** Returns the number, from 0, which is what a save game should store. */
    int number();

    /** Returns the entity that the player controls, or {@link EntityRef#NONE}. */
    int entity();

    /** Returns the devices that are assigned, whether they are plugged in or not. */
    List<Device> devices();

    /** Returns the device that the player last pressed or swept; before that, their first or the keyboard. */
    Device lastDevice();

    /**
     * Takes control of an entity, and adds contexts for it at priority 0. With no contexts given, it adds those of the
     * previous call again, so one call restores a player after a load.
     */
    Player control(int entity, InputContext... contexts);

    /** Returns the contexts that {@link #control} added. */
    List<ActiveContext> contexts();

    /** Returns an action's bindings in force for this player. Contexts that are no player's follow player 0. */
    List<Binding> bindings(InputContext context, Action<?> action);

    /**
     * Replaces an action's bindings in this player's contexts of that name, open now or later, and cancels what the old
     * ones hold. A player who has only some keys of the keyboard gets the new keys, while they use the context. This is
     * the player's choice even if it equals the defaults; {@code Rebinding.reset} takes a choice back.
     */
    void rebind(InputContext context, Action<?> action, List<? extends Binding> bindings);

    /** Returns whether the player has a device's control, by assignment or because nobody else has. */
    boolean has(Device device, Control control);

    /** Returns whether a control would work for the player once bound: it is theirs, or a shared keyboard's free key. */
    boolean canBind(Device device, Control control);

    /** Returns the keys that {@link #assignKeys} gave. */
    Set<Key> keys();

    /** Gives the player devices. Several players can have the same one. A pad stays theirs while it is unplugged, until one that is nobody's is plugged in and takes its place. */
    Player assign(Device... devices);

    /** Gives the player some keys of a shared keyboard. No other player hears them any more. */
    Player assignKeys(Key... keys);

    /**
     * Gives the player the keys that a context binds by default, with those that its chords hold. A held {@code Modifier}
     * means either side, so assign one of them as well.
     */
    Player assignKeys(InputContext context);

    /** Takes a device from the player, which cancels what they hold on it. */
    Player unassign(Device device);

    /** Closes the contexts that hear the player's devices, and frees the player's entity, devices and number. */
    void leave();
}
