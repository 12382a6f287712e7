package io.ecsinput.rebind;

import static io.ecsinput.rebind.ProblemCollector.quote;

import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.internal.binding.Choice;
import io.ecsinput.internal.binding.ChoiceSource;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlEntry;
import org.tomlj.TomlKeyValue;

/** The choices in a file. An entry is read against a context's defaults when the game uses that context. */
final class FileChoices implements ChoiceSource {
    private static final Logger LOG = Logger.getLogger(FileChoices.class.getPackageName());
    static final String IGNORED = " The entry is ignored, and kept on saving.";

    private final Document document;

    /** The latest reader of each entry. An entry's errors are reported only when it is first added here. */
    private final IdentityHashMap<Document.Entry, EntryReader> readers = new IdentityHashMap<>();

    FileChoices(Document document) {
        this.document = document;
    }

    @Override
    public @Nullable Choice choiceFor(InputContext context, Action<?> action) {
        ContextAction target = new ContextAction(context, action);
        Document.Entry entry = document.selectEffective(document.findEntries(target));
        if (entry == null) {
            return null;
        }
        if (!readers.containsKey(entry)) {
            // The context was unknown during the load, so there is no caller to throw to.
            BiConsumer<TomlEntry, String> log = (location, message) -> LOG.warning(
                    new Problem(document.problems.file, document.text.getLine(location), message).toString());
            EntryReader reader = readEntry(target, entry);
            reader.errors.forEach(error -> log.accept(error.location(), describeError(target, error)));
            describeNotes(target, reader).forEach(note -> log.accept(entry.node(), note));
        }
        return readEntry(target, entry).choice;
    }

    /** Reuses the last reader for as long as the action and its defaults are the same. */
    private EntryReader readEntry(ContextAction target, Document.Entry entry) {
        readers.computeIfPresent(entry, (_, old) -> old.defaults.equals(target.getDefaults()) ? old : null);
        return readers.computeIfAbsent(entry, _ -> new EntryReader(target.getDefaults(), entry.node()));
    }

    /**
     * Adds the file's errors to the document's problems, and a note for each entry that the game does not use.
     *
     * @param strict whether an entry for another type of action is an error
     */
    void checkEntries(List<InputContext> contexts, boolean strict) {
        Set<String> knownTables = new HashSet<>();
        Set<List<String>> knownPaths = new HashSet<>();
        contexts.forEach(context -> knownTables.addAll(document.findTables(context)));
        for (ContextAction target : ContextAction.listAll(contexts)) {
            List<Document.Entry> entries = document.findEntries(target);
            entries.forEach(entry -> knownPaths.add(entry.getPath()));
            Document.Entry effective = document.selectEffective(entries);
            if (effective != null && !readers.containsKey(effective)) {
                checkEntry(target, entries, strict);
            }
        }
        for (Document.Entry entry : document.getEntries()) {
            if (knownTables.contains(entry.table()) && !knownPaths.contains(entry.getPath())) {
                String name = quote(entry.key()) + " in " + quote(entry.table());
                document.addNote(entry.node(), "This game has no action " + name + "." + IGNORED);
            }
        }
        document.topLevel.stream()
                .filter(entry -> !knownTables.contains(entry.key()))
                .forEach(entry -> checkUnknownKey(entry, contexts));
    }

    /** Checks the first of an action's {@code entries}, which is the effective one, and reports its duplicates. */
    private void checkEntry(ContextAction target, List<Document.Entry> entries, boolean strict) {
        Document.Entry entry = entries.getFirst();
        EntryReader reader = readEntry(target, entry);
        if (reader.errors.isEmpty()) {
            describeNotes(target, reader).forEach(note -> document.addNote(entry.node(), note));
        } else if (!strict && EntryReader.isValidForAnyType(entry.node())) {
            EntryReader.EntryError error = reader.errors.getFirst();
            String hint = " It may be from a version with another type of action.";
            document.addNote(error.location(), describeError(target, error) + hint + IGNORED);
        } else {
            reader.errors.forEach(error -> document.addError(error.location(), describeError(target, error)));
        }
        entries.stream()
                .skip(1)
                .filter(it ->
                        it.table().equalsIgnoreCase(entry.table()) && it.key().equalsIgnoreCase(entry.key()))
                .forEach(it -> document.addError(it.node(), quote(it.key()) + " is given twice. Remove one."));
    }

    /** Checks an entry outside every table, or a table that belongs to no known context. */
    private void checkUnknownKey(TomlKeyValue entry, List<InputContext> contexts) {
        String name = quote(entry.key());
        boolean isTable = entry.value().isTable();
        Optional<InputContext> owner = contexts.stream()
                .filter(_ -> !isTable || TomlValues.isInlineTable(entry))
                .filter(context -> context.actions().stream().map(Action::name).anyMatch(entry.key()::equalsIgnoreCase))
                .findFirst();
        if (!isTable && contexts.stream().map(InputContext::name).anyMatch(entry.key()::equalsIgnoreCase)) {
            document.addError(entry, name + " is a context. Put its name in [brackets], with its actions below.");
        } else if (owner.isPresent()) {
            String hint =
                    "Put its context on a line above, as in [" + owner.get().name() + "].";
            document.addError(entry, name + " has no table above it. " + hint);
        } else if (isTable) {
            String outcome = "Its entries are kept, and apply if the game adds it.";
            document.addNote(entry, "This game has no context " + name + " so far. " + outcome);
        } else {
            document.addNote(entry, name + " has no table above it, and is no action of this game." + IGNORED);
        }
    }

    /** Adds a note that a chosen control is a default of another action. */
    void addOverlapNote(ConflictFinder.Overlap overlap) {
        String chosen = overlap.chosen().getKey();
        String other = overlap.other().getKey();
        String outcome = overlap.hidesLock()
                ? "That default is locked and comes first, so " + chosen + " may need another control."
                : switch (overlap.kind()) {
                    case SAME_CONTEXT -> "Both fire. Rebind one of them if that is not wanted.";
                    case HIDES_OTHER -> "The choice wins, so " + other + " may need another control.";
                    case HIDDEN_BY_OTHER -> "The default comes first, so " + chosen + " may need another control.";
                    default -> "Whichever context is above hides the other. Rebind one of them if that is not wanted.";
                };
        String cause = chosen + " is on " + overlap.chord().getId() + ", which is a default of " + other + ". ";
        document.addNote(document.findEntries(overlap.chosen()).getFirst().node(), cause + outcome);
    }

    private String describeError(ContextAction target, EntryReader.EntryError error) {
        String suggestion = document.problems.suggestControl(error.unknownControl());
        return "In " + target.getKey() + ", " + error.message() + suggestion;
    }

    private static Stream<String> describeNotes(ContextAction target, EntryReader reader) {
        return reader.notes.stream().map(note -> "In " + target.getKey() + ", " + note);
    }
}
