package io.ecsinput.internal.binding;

import io.ecsinput.action.Action;
import io.ecsinput.action.Binding;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One player's choices: those that were loaded, and the changes that were made since. */
public final class Choices {
    /**
     * The latest change to an action.
     *
     * @param context the definition that the change was made in
     * @param choice the new choice, or null for a reset
     * @param modified the device kinds that this change, or an earlier one since the load, has set
     * @param number the value of {@link #getChangeCount} after the change
     */
    public record Change(
            InputContext context,
            Action<?> action,
            @Nullable Choice choice,
            Set<Device.Kind> modified,
            long number) {}

    /** Identifies a context by name, since a game may rebuild its definition. */
    private record Key(String context, Action<?> action) {}

    /** Exceeds the number of contexts that a game uses at once, and bounds the cache if it generates contexts. */
    private static final int MAX_CACHED_CONTEXTS = 32;

    private final Runnable onChange;
    private final Map<Key, Change> changes = new LinkedHashMap<>();
    private final SequencedMap<InputContext, ContextBindings> cache = new LinkedHashMap<>();
    private ChoiceSource loaded = ChoiceSource.EMPTY;
    private long changeCount;

    public Choices(Runnable onChange) {
        this.onChange = onChange;
    }

    /** Returns an action's effective bindings. */
    public List<IndexedBinding> bindings(InputContext context, Action<?> action) {
        return isEmpty()
                ? IndexedBinding.indexByPosition(context.bindings(action))
                : resolveContext(context).getBindings(action);
    }

    public boolean isEmpty() {
        return changes.isEmpty() && loaded == ChoiceSource.EMPTY;
    }

    /** Returns the defaults that are on a chosen control and are not listed in that choice's {@code sharesWith}. */
    public List<Clash> getClashes(InputContext context) {
        return List.copyOf(resolveContext(context).clashes);
    }

    public List<Change> changesAfter(long count) {
        return changes.values().stream().filter(change -> change.number > count).toList();
    }

    public long getChangeCount() {
        return changeCount;
    }

    /** Replaces all choices. */
    public void load(ChoiceSource source) {
        loaded = source;
        changes.clear();
        notifyChange();
    }

    /**
     * Gives an action new bindings.
     *
     * @param devices the device kinds that count as chosen even if their bindings stay the same
     */
    public void choose(
            InputContext context, Action<?> action, List<IndexedBinding> bindings, Set<Device.Kind> devices) {
        Choice old = choiceFor(context, action);
        Set<Device.Kind> chosen = old == null ? devices : Choice.union(devices, old.devices());
        ContextBindings before = resolveContext(context);
        recordChange(context, action, Choice.fromDifference(before.getBindings(action), bindings, chosen), devices);
        updateSharesWith(before, Map.of(action, bindings));
    }

    /**
     * Gives an action {@code bindings} that have no indexes. If the nth binding for a device kind keeps its controls, it
     * keeps its index, unless {@code bindings} are the defaults. The other indexes are inferred.
     */
    public void rebind(InputContext context, Action<?> action, List<Binding> bindings) {
        List<Binding> defaults = context.bindings(action);
        List<IndexedBinding> current = bindings(context, action);
        List<IndexedBinding> unpaired = new ArrayList<>(bindings.equals(defaults) ? List.of() : current);
        List<IndexedBinding> next = new ArrayList<>();
        for (Binding binding : bindings) {
            Optional<IndexedBinding> old = unpaired.stream()
                    .filter(it -> BindingParts.deviceOf(it.binding()) == BindingParts.deviceOf(binding))
                    .findFirst();
            old.ifPresent(unpaired::remove);
            next.add(old.filter(it -> BindingParts.hasSameControls(it.binding(), binding))
                    .map(it -> it.withBinding(binding))
                    .orElse(new IndexedBinding(binding, IndexedBinding.UNKNOWN)));
        }
        next = IndexedBinding.inferIndexes(next, defaults);
        // To ask for the bindings that are in force already is a choice too, which outlasts a change of the defaults.
        choose(context, action, next, next.equals(current) ? Choice.devicesOf(next) : Set.of());
    }

    /** Gives some actions new bindings, of which only what differs from the defaults counts as chosen. */
    public void replace(InputContext context, Map<Action<?>, List<IndexedBinding>> replacements) {
        ContextBindings before = resolveContext(context);
        replacements.forEach((action, bindings) -> {
            List<IndexedBinding> defaults = IndexedBinding.indexByPosition(context.bindings(action));
            Choice choice = bindings.equals(defaults) ? null : Choice.fromDifference(defaults, bindings, Set.of());
            recordChange(context, action, choice, Set.of());
        });
        updateSharesWith(before, replacements);
    }

    /** Clears the cache of effective bindings, since a definition may have changed. */
    public void forgetResults() {
        cache.clear();
    }

    /**
     * Lists in each choice the actions that have a default on its controls now. That distinguishes an overlap which
     * the player accepted from one that an update of the game introduces later.
     */
    private void updateSharesWith(ContextBindings before, Map<Action<?>, List<IndexedBinding>> changed) {
        ContextBindings after = new ContextBindings(before.context, this::choiceFor);
        Map<Action<?>, Set<String>> sharedNames =
                after.findSharedNames(action -> changed.getOrDefault(action, before.getBindings(action)));
        after.choices.forEach((action, choice) -> {
            Set<String> names = sharedNames.getOrDefault(action, Set.of());
            Set<String> old = choice.sharesWith();
            // An obsolete name is no reason to rewrite an entry that the player has not changed.
            boolean isChanged = changes.containsKey(new Key(before.context.name(), action));
            if (old != null && !(isChanged ? old.equals(names) : old.containsAll(names))) {
                recordChange(before.context, action, new Choice(choice.bindings(), choice.devices(), names), Set.of());
            }
        });
        notifyChange();
    }

    private void recordChange(InputContext context, Action<?> action, @Nullable Choice next, Set<Device.Kind> devices) {
        Key key = new Key(context.name(), action);
        Change earlier = changes.get(key);
        Set<Device.Kind> modified = earlier == null ? devices : Choice.union(devices, earlier.modified);
        Set<Device.Kind> changed = next == null ? Choice.ALL_DEVICES : next.findDifferences(choiceFor(context, action));
        changes.put(key, new Change(context, action, next, Choice.union(modified, changed), ++changeCount));
    }

    public @Nullable Choice choiceFor(InputContext context, Action<?> action) {
        Change change = changes.get(new Key(context.name(), action));
        return change == null ? loaded.choiceFor(context, action) : change.choice;
    }

    private ContextBindings resolveContext(InputContext context) {
        ContextBindings cached = cache.get(context);
        if (cached == null || cached.isOutOfDate()) {
            cached = new ContextBindings(context, this::choiceFor);
            cache.put(context, cached);
            if (cache.size() > MAX_CACHED_CONTEXTS) {
                cache.pollFirstEntry();
            }
        }
        return cached;
    }

    private void notifyChange() {
        cache.clear();
        onChange.run();
    }
}
