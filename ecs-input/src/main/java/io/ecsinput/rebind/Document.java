package io.ecsinput.rebind;

import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.PadFamily;
import io.ecsinput.internal.binding.Choice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlEntry;
import org.tomlj.TomlKeyValue;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** The text of a bindings file. It finds entries by name, and edits them without changing the rest. */
final class Document {
    private static final long VERSION = 2;
    private static final String VERSION_KEY = "version";
    private static final String FAMILY_KEY = "padFamily";

    /** An action's entry as it was parsed, with the names of its table and its key as the file spells them. */
    record Entry(String table, String key, TomlKeyValue node) {
        List<String> getPath() {
            return List.of(table, key);
        }
    }

    final ProblemCollector problems;
    final TomlText text;

    /** The entries outside every table, and the tables themselves, in file order. */
    final List<TomlKeyValue> topLevel = new ArrayList<>();

    /** The pad family that the file specifies, or null. */
    @Nullable
    PadFamily family;

    private final TomlParseResult toml;
    private final Predicate<String> isContextName;

    // Both maps have keys in lower case, since the file may spell a name in any case.
    private final Map<String, List<String>> tablesByName = new HashMap<>();
    private final Map<List<String>, List<Entry>> entriesByPath = new LinkedHashMap<>();

    private @Nullable TomlKeyValue versionEntry;
    private final List<TomlKeyValue> familyEntries = new ArrayList<>();
    private boolean hasRemovedEntry;
    private boolean needsVersion2;

    /**
     * Parses {@code source}, and adds its syntax errors to {@link #problems}.
     *
     * @param isContextName tests whether the game has a context of exactly this name
     */
    Document(String name, String source, Predicate<String> isContextName) {
        this.isContextName = isContextName;
        problems = new ProblemCollector(name);
        text = new TomlText(source, problems);
        toml = text.toml;
        for (TomlKeyValue entry : TomlValues.getEntries(toml)) {
            boolean isTable = entry.value().isTable();
            if (!isTable && entry.key().equalsIgnoreCase(VERSION_KEY)) {
                readVersion(entry);
            } else if (!isTable && entry.key().equalsIgnoreCase(FAMILY_KEY)) {
                readFamily(entry);
            } else if (!text.isPlaceholder(entry)) {
                topLevel.add(entry);
                if (isTable) {
                    indexTable(entry.key(), entry.value().getTable());
                }
            }
        }
    }

    private void readVersion(TomlKeyValue entry) {
        versionEntry = entry;
        double number = Setting.readNumber(entry.value().get());
        if (number != 1 && number != VERSION && !text.isPlaceholder(entry)) {
            addError(entry, "The version must be 1 or " + VERSION + ", with no quotes.");
        }
    }

    private void readFamily(TomlKeyValue entry) {
        familyEntries.add(entry);
        if (text.isPlaceholder(entry)) {
            return;
        }
        try {
            family = PadFamily.valueOf(entry.value().get().toString().toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException _) {
            family = null;
            addError(entry, "The padFamily must be \"xbox\", \"playstation\", \"nintendo\" or \"neutral\".");
        }
    }

    private void indexTable(String name, TomlTable table) {
        tablesByName.computeIfAbsent(toLowerCase(name), _ -> new ArrayList<>()).add(name);
        for (TomlKeyValue node : TomlValues.getEntries(table)) {
            getEntriesIgnoringCase(name, node.key()).add(new Entry(name, node.key(), node));
        }
    }

    private List<Entry> getEntriesIgnoringCase(String table, String key) {
        return entriesByPath.computeIfAbsent(List.of(toLowerCase(table), toLowerCase(key)), _ -> new ArrayList<>());
    }

    /** Returns the entries of all tables. */
    List<Entry> getEntries() {
        return entriesByPath.values().stream().flatMap(List::stream).toList();
    }

    void addError(TomlEntry location, String message) {
        problems.addError(text.getLine(location), message);
    }

    void addNote(TomlEntry location, String message) {
        problems.addNote(text.getLine(location), message);
    }

    /** Rejects a file of a newer version, which this game could misread or damage. */
    void requireKnownVersion() throws BindingsFileException {
        if (versionEntry != null && versionEntry.value().get() instanceof Number it && it.doubleValue() > VERSION) {
            String message = "The file has version " + it + ", but this game reads only up to version " + VERSION
                    + ". Update the game.";
            throw new BindingsFileException(List.of(new Problem(problems.file, text.getLine(versionEntry), message)));
        }
    }

    /** Returns the names of a context's tables, those with its present name first. */
    Set<String> findTables(InputContext context) {
        Set<String> tables = new LinkedHashSet<>();
        context.names().forEach(name -> tables.addAll(tablesByName.getOrDefault(toLowerCase(name), List.of())));
        // A table belongs to the context that has exactly its name, if there is one.
        tables.removeIf(table -> !table.equals(context.name()) && isContextName.test(table));
        return tables;
    }

    /** Returns the entries for an action, the effective one first. Present names come before former ones. */
    List<Entry> findEntries(ContextAction target) {
        InputContext context = target.context();
        Predicate<String> isActionName =
                key -> context.actions().stream().map(Action::name).anyMatch(key::equals);
        List<Entry> entries = new ArrayList<>();
        for (String table : findTables(context)) {
            for (String name : context.names(target.action())) {
                getEntriesIgnoringCase(table, name).stream()
                        .filter(it -> it.table.equals(table) && !entries.contains(it))
                        .filter(it -> it.key.equals(name) || !isActionName.test(it.key))
                        .forEach(entries::add);
            }
        }
        return entries;
    }

    /** Returns the effective one of an action's entries, or null if there is none or it has a syntax error. */
    @Nullable
    Entry selectEffective(List<Entry> entries) {
        return entries.isEmpty() || text.isPlaceholder(entries.getFirst().node) ? null : entries.getFirst();
    }

    /** Returns what an action's entry specifies, or null if there is none or it has an error. */
    @Nullable
    Choice readChoice(ContextAction target) {
        Entry entry = selectEffective(findEntries(target));
        return entry == null ? null : new EntryReader(target.getDefaults(), entry.node).choice;
    }

    /** Sets an action's entry, under the present names. Its old entries that had no effect become a comment. */
    void putEntry(ContextAction target, Object value) {
        String context = target.context().name();
        String action = target.action().name();
        List<Entry> old = findEntries(target);
        List<String> path = Stream.concat(
                        old.stream().map(Entry::getPath),
                        findTables(target.context()).stream().map(table -> List.of(table, action)))
                .filter(it -> it.get(0).equalsIgnoreCase(context) && it.get(1).equalsIgnoreCase(action))
                .findFirst()
                .orElse(List.of(context, action));
        List<String> comments =
                toComments(old.stream().skip(readChoice(target) == null ? 0 : 1).map(Entry::node));
        old.stream().filter(entry -> !entry.getPath().equals(path)).forEach(this::removeEntry);
        setValue(path, value, comments);
    }

    private List<String> toComments(Stream<TomlKeyValue> entries) {
        return entries.flatMap(entry -> text.formatEntry(entry).lines())
                // A comment cannot hold control characters.
                .map(line -> line.replaceAll("[\\p{Cc}&&[^\t]]", "?"))
                .toList();
    }

    /** Copies an entry from another document, even if the game does not know its names. */
    void copyEntry(Entry source) {
        List<Entry> old = getEntriesIgnoringCase(source.table, source.key);
        Entry destination = old.size() == 1 ? old.getFirst() : source;
        setValue(destination.getPath(), source.node.value().get(), List.of());
    }

    private void setValue(List<String> path, Object value, List<String> comments) {
        List<String> table = path.subList(0, 1);
        if (toml.contains(table) && !toml.isTable(table)) {
            // The table replaces a value with its key. That can be "version", which is optional.
            TomlValues.removeEntry(toml, table);
            versionEntry = versionEntry != null && versionEntry.key().equals(path.get(0)) ? null : versionEntry;
        }
        TomlValues.setEntry(toml, path, value, comments);
        needsVersion2 = true;
    }

    /** Returns whether an entry was removed from a file that has a key twice, which may have been that entry's. */
    boolean hasRemovedDuplicate() {
        return hasRemovedEntry && text.hasDuplicates;
    }

    void removeEntry(Entry entry) {
        hasRemovedEntry = true;
        if (TomlValues.isInlineTable(Objects.requireNonNull(toml.entry(List.of(entry.table))))) {
            TomlValues.removeEntry(toml, entry.getPath());
        } else {
            // Deleting the line on output is faster: tomlj searches the whole table for each removal.
            TomlValues.setEntry(toml, entry.getPath(), text.deletion, List.of());
        }
    }

    /** Sets or removes the pad family. An old entry that had an error becomes a comment above the new one. */
    void setPadFamily(@Nullable PadFamily chosen) {
        for (TomlKeyValue entry : familyEntries) {
            if (chosen == null) {
                TomlValues.removeEntry(toml, List.of(entry.key()));
                hasRemovedEntry = true;
            } else if (chosen != family) {
                List<String> comments = toComments(Stream.of(entry).filter(_ -> family == null));
                TomlValues.setEntry(toml, List.of(entry.key()), toLowerCase(chosen.name()), comments);
            }
        }
        family = chosen;
        needsVersion2 |= chosen != null;
    }

    String toText() {
        if (versionEntry != null && needsVersion2) {
            toml.set(List.of(versionEntry.key()), VERSION);
        }
        String result = text.restoreHidden(toml.toToml());
        // New top-level keys are prepended as text. tomlj can put one after the last comment, inside the last table.
        String lineEnd = result.contains("\r\n") ? "\r\n" : "\n";
        if (family != null && familyEntries.isEmpty()) {
            // If a table has that name, another spelling of the key is still free.
            result = (toml.contains(FAMILY_KEY) ? toLowerCase(FAMILY_KEY) : FAMILY_KEY) + " = \""
                    + toLowerCase(family.name()) + "\"" + lineEnd + result;
        }
        if (versionEntry == null && !toml.contains(VERSION_KEY)) {
            String separator = result.isEmpty() ? "" : lineEnd;
            result = VERSION_KEY + " = " + (needsVersion2 ? VERSION : 1) + lineEnd + separator + result;
        }
        return result;
    }

    private static String toLowerCase(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
