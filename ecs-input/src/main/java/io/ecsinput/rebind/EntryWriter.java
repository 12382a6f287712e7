package io.ecsinput.rebind;

import io.ecsinput.action.Binding;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Unbound;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.binding.Choice;
import io.ecsinput.internal.binding.Chord;
import io.ecsinput.internal.binding.IndexedBinding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlTable;

/**
 * Writes an action's entry as strings, lists and maps. It omits whatever {@link EntryReader} would infer, and finds that
 * out by reading its own output.
 */
record EntryWriter(Defaults defaults) {
    /** Writes all of an action's bindings as one list, which is valid only for the present defaults. */
    Object writeAll(List<IndexedBinding> bindings) {
        return writeWithIndexes(Choice.exactly(bindings), needsIndex -> {
            List<Map<String, Object>> items = new ArrayList<>();
            for (IndexedBinding indexed : bindings) {
                Binding implicit = defaults.applyClosest(defaults.stripSettings(indexed.binding()), items.size());
                items.add(writeBinding(indexed.binding(), implicit, List.of(Defaults.IMPLICIT_TEMPLATE)));
                addIndex(indexed, needsIndex, items.getLast());
            }
            return abbreviateList(items);
        });
    }

    /**
     * Writes only what the player chose, in a form that keeps its meaning when the game's defaults change.
     *
     * @param extraNames actions of other contexts to add to {@code sharesWith}
     */
    Map<String, Object> writeByDevice(Choice choice, Set<String> extraNames) {
        Map<String, Object> plain = writeDeviceLists(choice, false, _ -> false);
        boolean includeSlots =
                !plain.isEmpty() && !getControls(readBack(plain).bindings).equals(getControls(choice.bindings()));
        Map<String, Object> entry = plain.isEmpty()
                ? plain
                : writeWithIndexes(choice, needsIndex -> writeDeviceLists(choice, includeSlots, needsIndex));
        Set<String> names = Choice.union(extraNames, Objects.requireNonNullElse(choice.sharesWith(), Set.of()));
        if (!entry.isEmpty() && !names.isEmpty()) {
            entry.put(EntryReader.SHARES_WITH, List.copyOf(names));
        }
        return entry;
    }

    /** Returns whether a choice's entry reads back as the chosen bindings. One with an undeclared lambda does not. */
    boolean isRepresentable(Choice choice) {
        Map<String, Object> entry = writeByDevice(choice, Set.of());
        Choice read = entry.isEmpty() ? Choice.exactly(defaults.getIndexed()) : readBack(entry).choice;
        return read != null
                && choice.devices().stream()
                        .allMatch(it -> getUnlocked(it, read).equals(getUnlocked(it, choice)));
    }

    /**
     * Returns the first entry from {@code writer} that reads back with the indexes of {@code choice}. It has {@code
     * replaces} on the bindings that are on another default's controls, on all that are not on their own, or on all.
     */
    private <T> T writeWithIndexes(Choice choice, Function<Predicate<IndexedBinding>, T> writer) {
        Predicate<IndexedBinding> isMoved = it -> defaults.findTemplate(it.index())
                .filter(template -> BindingParts.hasSameControls(template, it.binding()))
                .isEmpty();
        // If an update adds a default, the reader would otherwise match these by their controls, which undoes a swap.
        Predicate<IndexedBinding> isOnOtherDefault = isMoved.and(
                it -> defaults.all().stream().anyMatch(other -> BindingParts.hasSameControls(other, it.binding())));
        return Stream.of(isOnOtherDefault, isMoved)
                .map(writer)
                .filter(entry -> hasSameIndexes(choice, readBack(entry).choice))
                .findFirst()
                .orElseGet(() -> writer.apply(_ -> true));
    }

    private static void addIndex(
            IndexedBinding indexed, Predicate<IndexedBinding> needsIndex, Map<String, Object> fields) {
        if (needsIndex.test(indexed)) {
            fields.put(EntryReader.REPLACES, indexed.index() < 0 ? Defaults.NONE : indexed.index() + 1L);
        }
    }

    private EntryReader readBack(Object entry) {
        TomlTable table = TomlValues.createTable("entry", entry);
        return new EntryReader(defaults, TomlValues.getEntries(table).getFirst());
    }

    private static List<List<Control>> getControls(List<IndexedBinding> bindings) {
        return Defaults.filterVisible(bindings).stream()
                .map(it -> it.binding().controls())
                .toList();
    }

    private static boolean hasSameIndexes(Choice choice, @Nullable Choice read) {
        return read != null
                && choice.devices().stream().allMatch(it -> getIndexes(it, read).equals(getIndexes(it, choice)));
    }

    private static List<Integer> getIndexes(Device.Kind device, Choice choice) {
        return Defaults.filterVisible(choice.getBindings(device)).stream()
                .map(IndexedBinding::index)
                .toList();
    }

    private static List<Binding> getUnlocked(Device.Kind device, Choice choice) {
        return choice.getBindings(device).stream()
                .map(it -> it.binding().locked(false))
                .toList();
    }

    private Map<String, Object> writeDeviceLists(
            Choice choice, boolean includeSlots, Predicate<IndexedBinding> needsIndex) {
        List<IndexedBinding> bindings = Defaults.filterVisible(choice.bindings());
        Map<String, Object> entry = new LinkedHashMap<>();
        for (String key : EntryReader.DEVICE_KEYS) {
            Device.Kind device = EntryReader.getDevice(key);
            if (choice.devices().contains(device)) {
                List<Map<String, Object>> items = new ArrayList<>();
                for (int i = 0; i < bindings.size(); i++) {
                    if (BindingParts.deviceOf(bindings.get(i).binding()) == device) {
                        items.add(writeForDevice(bindings.get(i).binding(), includeSlots ? i + 1L : null));
                        addIndex(bindings.get(i), needsIndex, items.getLast());
                    }
                }
                entry.put(key, abbreviateList(items));
            }
        }
        return entry;
    }

    /** Prefers to name the template, the most similar first. A plain one on the same device needs no name. */
    private Map<String, Object> writeForDevice(Binding binding, @Nullable Long slot) {
        Binding bare = defaults.stripSettings(binding);
        Binding implicit = defaults.applyNamed(DefaultName.PLAIN, bare);
        List<Binding> templates = new ArrayList<>(defaults.getTemplates());
        templates.sort(Comparator.comparing(
                        (Binding it) -> Defaults.applyTemplate(it, bare).equals(binding.locked(false)))
                .thenComparing(defaults.compareSimilarity(DefaultName.of(binding), bare))
                .reversed());
        List<Object> likes = new ArrayList<>(templates.isEmpty() ? List.of(Defaults.IMPLICIT_TEMPLATE) : List.of());
        for (Binding template : templates) {
            boolean isImplicit = defaults.isPlain(template)
                    && Defaults.hasSameShape(template, bare)
                    && BindingParts.hasSameDevice(template, bare);
            String name = DefaultName.of(template).toString();
            Stream.of(isImplicit ? Defaults.IMPLICIT_TEMPLATE : name, name)
                    .filter(like ->
                            defaults.applyLike(like, bare, implicit).equals(Defaults.applyTemplate(template, bare)))
                    .forEach(likes::add);
        }
        Map<String, Object> fields = writeBinding(binding, implicit, likes);
        if (slot != null) {
            fields.put(EntryReader.SLOT, slot);
        }
        return fields;
    }

    /**
     * Writes the first value of {@code like} from which settings lead to {@code binding}: one of {@code preferredLikes},
     * a template's number, or "none". If there is no such value, it writes the settings that it can.
     *
     * @param implicit the binding that the reader starts from if {@code like} is omitted
     */
    private Map<String, Object> writeBinding(Binding binding, Binding implicit, List<Object> preferredLikes) {
        Binding goal = binding.locked(false);
        Binding bare = defaults.stripSettings(binding);
        List<Object> likes = new ArrayList<>(preferredLikes);
        LongStream.rangeClosed(1, defaults.getTemplates().size()).forEach(likes::add);
        likes.add(Defaults.NONE);
        Object like = likes.stream()
                .filter(it -> writeSettings(defaults.applyLike(it, bare, implicit), goal, new HashMap<>()))
                .findFirst()
                .orElse(likes.getFirst());
        Map<String, Object> fields = writeControls(goal);
        writeSettings(defaults.applyLike(like, bare, implicit), goal, fields);
        if (!like.equals(Defaults.IMPLICIT_TEMPLATE)) {
            fields.put(EntryReader.LIKE, like);
        }
        return fields;
    }

    private Map<String, Object> writeControls(Binding binding) {
        if (!BindingParts.isComposite(binding)) {
            return new LinkedHashMap<>(
                    Map.of(EntryReader.CONTROL, Chord.of(binding).getId()));
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        List<Part> parts = Part.of(defaults.action());
        for (int i = 0; i < parts.size(); i++) {
            Control control = binding.controls().get(i);
            // A table needs at least one direction to be read as a composite.
            if (control != Unbound.BUTTON || (fields.isEmpty() && i == parts.size() - 1)) {
                fields.put(parts.get(i).getKey(), control.id());
            }
        }
        if (!binding.held().isEmpty()) {
            fields.put(
                    EntryReader.HELD, Chord.of(binding.held(), Chord.Role.HELD).getId());
        }
        return fields;
    }

    /** Adds the settings in which {@code goal} differs from {@code base}, and returns whether they reproduce it. */
    private boolean writeSettings(Binding base, Binding goal, Map<String, Object> fields) {
        Binding result = base;
        for (Setting setting : Setting.of(defaults.action())) {
            Object value = setting.findChange(result, goal);
            if (value != null) {
                fields.put(setting.key, value);
                result = setting.applyValue(result, value);
            }
        }
        return result.equals(goal);
    }

    /** Replaces a binding that has only a control by that control's name, and a list of one by its element. */
    private static Object abbreviateList(List<Map<String, Object>> bindings) {
        List<Object> items = bindings.stream()
                .map(fields -> fields.size() == 1 ? fields.getOrDefault(EntryReader.CONTROL, fields) : fields)
                .toList();
        return items.size() == 1 ? items.getFirst() : items;
    }
}
