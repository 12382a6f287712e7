package io.ecsinput.rebind;

import static io.ecsinput.rebind.ProblemCollector.quote;

import io.ecsinput.action.Action;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.device.Unbound;
import io.ecsinput.internal.binding.BindingChecks;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.binding.Choice;
import io.ecsinput.internal.binding.Chord;
import io.ecsinput.internal.binding.IndexedBinding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlEntry;
import org.tomlj.TomlKeyValue;
import org.tomlj.TomlTable;

/**
 * Reads one action's entry: a list of all its bindings, or a table with a list for each device kind. It continues
 * after an error, so that all errors are reported together.
 */
final class EntryReader {
    static final String CONTROL = "control";
    static final String HELD = "held";
    static final String LIKE = "like";
    static final String SLOT = "slot";
    static final String REPLACES = "replaces";
    static final String SHARES_WITH = "sharesWith";
    static final List<String> DEVICE_KEYS = List.of("keyboard", "mouse", "pad");

    /**
     * An error in the entry.
     *
     * @param location the invalid value
     * @param message the rest of a sentence that begins with the entry's name
     * @param unknownControl a name to suggest a control for, or null
     */
    record EntryError(
            TomlEntry location, String message, @Nullable String unknownControl) {}

    private record PositionedBinding(IndexedBinding binding, int position) {}

    final Defaults defaults;
    final List<EntryError> errors = new ArrayList<>();

    /** The listed bindings and the defaults for the unlisted device kinds, in order, before locks are enforced. */
    final List<IndexedBinding> bindings = new ArrayList<>();

    /** What to report about an entry with no errors, each as the rest of a sentence that begins with its name. */
    final List<String> notes = new ArrayList<>();

    /** What the entry specifies, or null if it has an error or is ignored. */
    final @Nullable Choice choice;

    private final Action<?> action;
    private final Set<Device.Kind> devices = EnumSet.noneOf(Device.Kind.class);

    EntryReader(Defaults defaults, TomlEntry entry) {
        this.defaults = defaults;
        action = defaults.action();
        Set<String> sharesWith = null;
        if (entry.value().get() instanceof TomlTable table
                && table.keySet().stream().map(ControlNames::normalizeName).anyMatch(DEVICE_KEYS::contains)) {
            Map<String, TomlEntry> fields = readFields(table, DEVICE_KEYS, SHARES_WITH);
            readDeviceLists(fields);
            sharesWith = readActionNames(fields.get(SHARES_WITH));
        } else {
            for (TomlEntry item : getItems(entry)) {
                bindings.add(readBinding(
                        item, readBindingFields(item), bare -> defaults.applyClosest(bare, bindings.size())));
            }
            devices.addAll(Choice.union(Choice.devicesOf(bindings), Choice.devicesOf(defaults.getVisible())));
        }
        List<IndexedBinding> requested = IndexedBinding.inferIndexes(defaults.addMandatory(bindings), defaults.all());
        List<IndexedBinding> permitted = requested.stream()
                .map(it -> it.withBinding(defaults.enforceLocks(it.binding())))
                .toList();
        if (!permitted.equals(requested)) {
            notes.add("a gesture is ignored, since it could keep a locked binding from working.");
        }
        boolean isIgnored = defaults.hasOnlySequences() && !bindings.isEmpty();
        if (isIgnored) {
            notes.add("the control is not used. " + Defaults.SEQUENCE_OBSTACLE + FileChoices.IGNORED);
        }
        for (Binding binding : IndexedBinding.toBindings(permitted)) {
            String unusableReason = BindingChecks.findUnusableReason(binding);
            if (unusableReason != null && !defaults.all().contains(binding)) {
                notes.add(quote(DefaultName.of(binding).controls()) + " never fires. " + unusableReason);
            }
        }
        choice = errors.isEmpty() && !isIgnored ? new Choice(permitted, devices, sharesWith) : null;
    }

    /** Returns the device kind for one of {@link #DEVICE_KEYS}. */
    static Device.Kind getDevice(String key) {
        return Device.Kind.valueOf(key.toUpperCase(Locale.ROOT));
    }

    /** Returns whether an entry is valid for some type of action, as it is after an update changed the type. */
    static boolean isValidForAnyType(TomlEntry entry) {
        return Stream.<Action<?>>of(Action.button("any"), Action.axis("any"), Action.vector("any"))
                .anyMatch(action -> new EntryReader(new Defaults(action, List.of()), entry).errors.isEmpty());
    }

    /** Unless it names a slot, the nth binding for a device kind takes the position of the nth default for that kind. */
    private void readDeviceLists(Map<String, TomlEntry> lists) {
        List<IndexedBinding> visible = defaults.getVisible();
        List<PositionedBinding> listed = new ArrayList<>();
        for (String key : DEVICE_KEYS.stream().filter(lists::containsKey).toList()) {
            devices.add(getDevice(key));
            PrimitiveIterator.OfInt defaultPositions = IntStream.range(0, visible.size())
                    .filter(i -> BindingParts.deviceOf(visible.get(i).binding()) == getDevice(key))
                    .iterator();
            for (TomlEntry item : getItems(lists.get(key))) {
                Map<String, TomlEntry> fields = readBindingFields(item, SLOT);
                int position = readIndex(
                        fields.get(SLOT),
                        defaultPositions.hasNext() ? defaultPositions.next() : Integer.MAX_VALUE,
                        SLOT + " must be a whole number from 1.");
                IndexedBinding binding =
                        readBinding(item, fields, bare -> defaults.applyNamed(DefaultName.PLAIN, bare));
                listed.add(new PositionedBinding(binding, position));
            }
        }
        bindings.addAll(visible);
        bindings.removeIf(it -> devices.contains(BindingParts.deviceOf(it.binding())));
        listed.sort(Comparator.comparingInt(PositionedBinding::position));
        listed.forEach(it -> bindings.add(Math.min(it.position, bindings.size()), it.binding));
        // A control that is listed under the wrong device kind still applies.
        devices.addAll(
                Choice.devicesOf(listed.stream().map(PositionedBinding::binding).toList()));
    }

    /** Converts a number from 1 to an index from 0. Returns {@code fallback} if {@code field} is null or invalid. */
    private int readIndex(@Nullable TomlEntry field, int fallback, String errorMessage) {
        if (field != null && field.value().get() instanceof Long number && number >= 1) {
            return Math.clamp(number - 1, 0, Integer.MAX_VALUE);
        } else if (field != null) {
            addError(field, errorMessage);
        }
        return fallback;
    }

    /** A number past the last default is no error, since an update of the game may have removed that default. */
    private int readBindingIndex(@Nullable TomlEntry field) {
        if (field != null && Defaults.NONE.equalsIgnoreCase(field.value().get().toString())) {
            return IndexedBinding.ADDED;
        }
        int index = readIndex(
                field,
                IndexedBinding.UNKNOWN,
                REPLACES + " must be the number of a default binding from 1, or \"none\".");
        return index < defaults.all().size() ? index : IndexedBinding.ADDED;
    }

    private Set<String> readActionNames(@Nullable TomlEntry field) {
        Set<String> names = new TreeSet<>();
        for (TomlEntry item : getItems(field)) {
            if (item.value().get() instanceof String name) {
                names.add(name);
            } else {
                addError(item, SHARES_WITH + " takes the names of actions, in quotes.");
            }
        }
        return names;
    }

    /** Returns the elements of an array, a single value as a list of one, or an empty list for null. */
    private static List<TomlEntry> getItems(@Nullable TomlEntry entry) {
        return entry != null && entry.value().get() instanceof TomlArray array
                ? IntStream.range(0, array.size()).mapToObj(array::entry).toList()
                : Stream.ofNullable(entry).toList();
    }

    private Map<String, TomlEntry> readBindingFields(TomlEntry item, String... extraKeys) {
        if (!item.value().isTable()) {
            return Map.of(CONTROL, item);
        }
        List<String> keys = new ArrayList<>(List.of(CONTROL));
        Part.of(action).forEach(part -> keys.add(part.getKey()));
        Setting.of(action).forEach(setting -> keys.add(setting.key));
        keys.addAll(List.of(HELD, LIKE, REPLACES));
        return readFields(item.value().getTable(), keys, extraKeys);
    }

    /** Returns a table's entries by the canonical spelling of their keys, and reports those with an unknown key. */
    private Map<String, TomlEntry> readFields(TomlTable table, List<String> baseKeys, String... extraKeys) {
        List<String> keys =
                Stream.concat(baseKeys.stream(), Stream.of(extraKeys)).toList();
        Map<String, TomlEntry> fields = new HashMap<>();
        for (TomlKeyValue field : TomlValues.getEntries(table)) {
            String name = ControlNames.normalizeName(field.key());
            Optional<String> key = keys.stream().filter(name::equalsIgnoreCase).findFirst();
            if (key.isEmpty()) {
                addError(field, "there is no setting " + quote(field.key()) + ". Use " + String.join(", ", keys) + ".");
            } else if (fields.put(key.get(), field) != null) {
                addError(field, key.get() + " is given twice.");
            }
        }
        return fields;
    }

    /** Reads the controls, and applies the template and then the settings. */
    private IndexedBinding readBinding(
            TomlEntry item, Map<String, TomlEntry> fields, UnaryOperator<Binding> applyImplicit) {
        // If the controls are invalid, the settings are checked on an arbitrary one.
        Control fallback = action instanceof VectorAction ? Pad.LEFT_STICK : Key.SPACE;
        Binding bare =
                readControls(item, fields).orElseGet(() -> BindingParts.bare(action, List.of(), List.of(fallback)));
        Binding binding = defaults.applyLike(readLike(fields.get(LIKE)), bare, applyImplicit.apply(bare));
        for (Setting setting : Setting.of(action)) {
            TomlEntry field = fields.get(setting.key);
            if (field != null) {
                Object value = field.value().get();
                try {
                    binding = setting.applyValue(binding, value instanceof TomlArray array ? array.toList() : value);
                } catch (IllegalArgumentException _) {
                    addError(field, setting.key + " must be " + setting.expected + ".");
                }
            }
        }
        return new IndexedBinding(binding, readBindingIndex(fields.get(REPLACES)));
    }

    private Object readLike(@Nullable TomlEntry field) {
        Object like = field == null ? Defaults.IMPLICIT_TEMPLATE : field.value().get();
        if (field != null && !(like instanceof String || (like instanceof Long number && number >= 1))) {
            addError(field, LIKE + " must be the name of a default binding, such as \"hold R\", or its number from 1.");
            return Defaults.IMPLICIT_TEMPLATE;
        }
        return like;
    }

    /** Returns the bare binding, or empty after an error that leaves none. */
    private Optional<Binding> readControls(TomlEntry item, Map<String, TomlEntry> fields) {
        List<String> directions = Part.of(action).stream().map(Part::getKey).toList();
        if (fields.containsKey(CONTROL) == directions.stream().anyMatch(fields::containsKey)) {
            String alternatives = "either a control, or buttons for " + String.join(", ", directions);
            addError(item, "a binding needs " + (directions.isEmpty() ? "a control" : alternatives) + ".");
            return Optional.empty();
        }
        List<ButtonGroup> held = new ArrayList<>();
        Optional.ofNullable(fields.get(HELD)).ifPresent(field -> addHeld(field, readNames(field), held));
        List<Control> controls = fields.containsKey(CONTROL)
                ? readMain(Part.WHOLE, fields.get(CONTROL), held)
                : Part.of(action).stream()
                        .map(part -> readMain(part, fields.get(part.getKey()), held))
                        .map(main -> main.isEmpty() ? Unbound.BUTTON : main.getFirst())
                        .toList();
        if (controls.isEmpty()) {
            return Optional.empty();
        } else if (action instanceof ButtonAction && held.contains(new Chord(held, controls).getMainButton())) {
            addError(item, "the chord names a button twice.");
            return Optional.empty();
        }
        return Optional.of(BindingParts.bare(action, held, controls));
    }

    /** Returns the last name in a field, and adds the others to {@code held}. It is empty if the field is absent or invalid. */
    private List<Control> readMain(Part part, @Nullable TomlEntry field, List<ButtonGroup> held) {
        List<Chord> names = field == null ? List.of() : readNames(field);
        if (field == null || names.isEmpty()) {
            return List.of();
        }
        if (part != Part.WHOLE && names.size() > 1) {
            addError(field, part.getKey() + " takes one button. Put those to hold in " + HELD + ".");
            return List.of();
        }
        Chord last = names.getLast();
        addHeld(field, names.subList(0, names.size() - 1), held);
        if (!part.accepts(action, last)) {
            addError(field, last.getId() + " does not fit here. Use " + describeExpected(part, last.main()) + ".");
            return List.of();
        }
        return last.main();
    }

    private String describeExpected(Part part, List<Control> actual) {
        if (part == Part.WHOLE && action instanceof VectorAction) {
            return "a stick, mouse.motion, or { up = ..., down = ..., left = ..., right = ... }";
        }
        if (actual.size() > 1) {
            return actual.get(0).id() + " or " + actual.get(1).id();
        }
        return part == Part.WHOLE && action instanceof AxisAction ? "an axis or a button" : "a button";
    }

    private void addHeld(TomlEntry field, List<Chord> names, List<ButtonGroup> held) {
        for (Chord name : names) {
            if (!(name.main().getFirst() instanceof Button)) {
                addError(field, name.getId() + " is no button, so it cannot be held.");
                return;
            } else if (held.contains(name.getMainButton())) {
                addError(field, "the chord names a button twice.");
                return;
            }
            held.add(name.getMainButton());
        }
    }

    /** Returns the control or the modifier for each name between plus signs, or an empty list after an error. */
    private List<Chord> readNames(TomlEntry field) {
        Object value = field.value().get();
        // A digit key is often typed without its quotes.
        if (!(value instanceof String || value instanceof Long)) {
            addError(field, "expected a control's name in quotes, such as \"Space\".");
            return List.of();
        }
        String[] names = value.toString().split("\\+", -1);
        if (Stream.of(names).anyMatch(String::isBlank)) {
            String hint =
                    "Write [] for no binding, Unbound for a direction with none, and Equals or NumpadAdd for a plus key.";
            addError(field, "a name is missing in " + quote(value.toString()) + ". " + hint);
            return List.of();
        }
        List<Chord> chords = new ArrayList<>();
        for (String name : names) {
            Chord chord = ControlNames.find(name);
            if (chord == null) {
                String hint = name.contains(",") ? " Give each binding its own quotes, as in [\"X\", \"Y\"]." : "";
                errors.add(new EntryError(field, "there is no control " + quote(name.strip()) + "." + hint, name));
            } else {
                chords.add(chord);
            }
        }
        return chords.size() == names.length ? chords : List.of();
    }

    private void addError(TomlEntry location, String message) {
        errors.add(new EntryError(location, message, null));
    }
}
