package io.ecsinput.internal.binding;

import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Device;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a player has chosen for one action.
 *
 * @param bindings all of the action's bindings at the time of the choice, which determines the order of the chosen ones
 * @param devices the device kinds whose bindings the player chose. The other kinds follow the game's defaults.
 * @param sharesWith the names of the actions that may keep a default on the chosen controls, or null if all may
 */
public record Choice(
        List<IndexedBinding> bindings,
        Set<Device.Kind> devices,
        @Nullable Set<String> sharesWith) {
    static final Set<Device.Kind> ALL_DEVICES = Set.of(Device.Kind.values());

    /** Returns the choice of exactly these bindings, which has no effect on other actions. */
    public static Choice exactly(List<IndexedBinding> bindings) {
        return new Choice(bindings, ALL_DEVICES, null);
    }

    /** Returns the smallest choice that turns {@code before} into {@code after} and covers the {@code included} kinds. */
    static Choice fromDifference(List<IndexedBinding> before, List<IndexedBinding> after, Set<Device.Kind> included) {
        Choice choice = new Choice(after, union(included, exactly(after).findDifferences(exactly(before))), Set.of());
        // If the bindings of the other kinds were reordered, the choice must cover them too.
        return choice.mergeWithDefaults(before).equals(after) ? choice : new Choice(after, ALL_DEVICES, Set.of());
    }

    public static Set<Device.Kind> devicesOf(List<IndexedBinding> bindings) {
        return bindings.stream().map(it -> BindingParts.deviceOf(it.binding())).collect(Collectors.toUnmodifiableSet());
    }

    /** Returns the elements of both sets, sorted. */
    public static <T extends Comparable<T>> Set<T> union(Set<T> first, Set<T> second) {
        return Stream.concat(first.stream(), second.stream()).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns whether a binding is for a device kind whose bindings the player chose. */
    public boolean covers(IndexedBinding indexed) {
        return devices.contains(BindingParts.deviceOf(indexed.binding()));
    }

    /** Returns the device kinds whose chosen bindings differ in {@code other}. Null stands for no choice. */
    Set<Device.Kind> findDifferences(@Nullable Choice other) {
        return ALL_DEVICES.stream()
                .filter(device -> !Objects.equals(getChosen(device), other == null ? null : other.getChosen(device)))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private @Nullable List<IndexedBinding> getChosen(Device.Kind device) {
        return devices.contains(device) ? getBindings(device) : null;
    }

    public List<IndexedBinding> getBindings(Device.Kind device) {
        return bindings.stream()
                .filter(it -> BindingParts.deviceOf(it.binding()) == device)
                .toList();
    }

    /** Returns this choice with the bindings that {@code stored} has for the device kinds outside {@code modified}. */
    public Choice mergeWithStored(Choice stored, Set<Device.Kind> modified, InputContext context, Action<?> action) {
        Set<Device.Kind> retainedDevices = findDifferences(stored);
        retainedDevices.removeIf(device -> modified.contains(device) || !stored.devices.contains(device));
        if (retainedDevices.isEmpty()) {
            return this;
        }
        Choice retained = new Choice(stored.bindings, retainedDevices, stored.sharesWith);
        Set<String> names = union(resolveSharesWith(context, action), retained.resolveSharesWith(context, action));
        return new Choice(retained.mergeWithDefaults(bindings), union(devices, retainedDevices), names);
    }

    private Set<String> resolveSharesWith(InputContext context, Action<?> action) {
        return sharesWith != null
                ? sharesWith
                : new ContextBindings(context, (_, other) -> other.equals(action) ? this : null)
                        .findSharedNames(other -> IndexedBinding.indexByPosition(context.bindings(other)))
                        .getOrDefault(action, Set.of());
    }

    /** Returns the chosen bindings, together with the defaults for the other device kinds. */
    List<IndexedBinding> mergeWithDefaults(List<IndexedBinding> defaults) {
        List<IndexedBinding> merged = new ArrayList<>(defaults);
        merged.removeIf(this::covers);
        for (int i = 0; i < bindings.size(); i++) {
            if (covers(bindings.get(i))) {
                merged.add(Math.min(i, merged.size()), bindings.get(i));
            }
        }
        return List.copyOf(merged);
    }
}
