package io.ecsinput.rebind;

import io.ecsinput.action.InputContext;
import io.ecsinput.device.PadFamily;
import io.ecsinput.internal.binding.Choice;
import io.ecsinput.internal.binding.ChoiceSource;
import io.ecsinput.internal.binding.Choices;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Loads and saves one player's own choices, never those of a replay. */
final class Storage {
    private static final AtomicBoolean WARMED_UP = new AtomicBoolean();

    private final Keymap keymap;
    private final Choices choices;
    private final ActiveDevices activeDevices;
    private final ConflictFinder finder;

    /** For each file that holds the loaded choices, how many of the player's changes it holds as well. */
    private final Map<Path, Long> savedChangeCounts = new HashMap<>();

    private String loadedText = "";

    /** Whether everything has been reset since the last load, so that a save must remove a file's entries. */
    private boolean wasReset;

    /** Whether the player has set their pad's family since the last load. */
    private boolean isFamilyChanged;

    Storage(Keymap keymap, ActiveDevices activeDevices, ConflictFinder finder) {
        this.finder = finder;
        this.activeDevices = activeDevices;
        this.keymap = keymap;
        choices = keymap.player().ownChoices();
    }

    List<Problem> load(Path file) throws IOException {
        String text = Objects.requireNonNullElse(AtomicFiles.readText(file), "");
        if (!WARMED_UP.getAndSet(true)) {
            // A game loads at startup. Its first save would otherwise spend 0.2 s on class loading.
            keymap.parseDocument("", new Snapshots(keymap).createSnapshot());
        }
        Document document = keymap.parseDocument(file.toString(), text);
        document.requireKnownVersion();
        if (document.text.isReadable()) {
            List<InputContext> contexts = keymap.contexts().definitions();
            FileChoices source = new FileChoices(document);
            source.checkEntries(contexts, false);
            activeDevices.chosenFamily = document.family;
            isFamilyChanged = false;
            replaceChoices(source, text, false);
            savedChangeCounts.put(AtomicFiles.resolveRealPath(file), choices.getChangeCount());
            finder.findUnlistedOverlaps(contexts, choices).forEach(source::addOverlapNote);
        }
        return document.problems.requireNoErrors();
    }

    void choosePadFamily(@Nullable PadFamily family) {
        isFamilyChanged |= family != activeDevices.chosenFamily;
        activeDevices.chosenFamily = family;
    }

    void resetAll() {
        activeDevices.chosenFamily = null;
        isFamilyChanged = true;
        replaceChoices(ChoiceSource.EMPTY, "", true);
    }

    private void replaceChoices(ChoiceSource source, String text, boolean isReset) {
        choices.load(source);
        loadedText = text;
        wasReset = isReset;
        savedChangeCounts.clear();
    }

    Optional<Path> save(Path file) throws IOException {
        AtomicFiles.requireRegular(file);
        Optional<Path> backup = SaveLock.runLocked(file, () -> updateFile(file));
        savedChangeCounts.put(AtomicFiles.resolveRealPath(file), choices.getChangeCount());
        ProblemCollector problems = new ProblemCollector(file.toString());
        String message = " was saved only in part. A file cannot add a gesture, a processor or a condition"
                + " of the game's own, nor give a sequence a control, nor remove a locked binding or a sequence. Declare such things in the"
                + " action's defaults. Everything else was saved"
                + backup.map(copy -> ", and the unreadable old file is now " + copy + ".")
                        .orElse(".");
        for (Choices.Change change : choices.changesAfter(0)) {
            ContextAction target = ContextAction.of(change);
            if (change.choice() != null && !new EntryWriter(target.getDefaults()).isRepresentable(change.choice())) {
                problems.addError(0, target.getKey() + message);
            }
        }
        problems.requireNoErrors();
        return backup;
    }

    /** Returns the path of the backup, if the file had to be replaced. */
    private Optional<Path> updateFile(Path file) throws IOException {
        String oldText;
        try {
            oldText = AtomicFiles.readText(file);
        } catch (BindingsFileException tooLargeOrNotUtf8) {
            oldText = null;
        }
        Document document = keymap.parseDocument(file.toString(), oldText == null ? "" : oldText);
        document.requireKnownVersion();
        Long savedCount = savedChangeCounts.get(AtomicFiles.resolveRealPath(file));
        String text = oldText != null && document.text.isReadable() ? applyChanges(document, savedCount) : null;
        // A reset removes the entries, but neither their duplicates nor the errors between them.
        boolean isReplaced =
                text == null || (wasReset && savedCount == null && (document.text.hasDuplicates || hasErrors(text)));
        if (text == null || isReplaced) {
            text = applyChanges(keymap.parseDocument(file.toString(), loadedText), 0L);
        }
        if (text.equals(oldText)) {
            return Optional.empty();
        }
        byte[] bytes = AtomicFiles.requireWithinLimits(file, text.getBytes(StandardCharsets.UTF_8));
        // A rename would replace even a read-only file.
        AtomicFiles.requireWritable(file, file, "The file is read-only. Make it writable to save to it.");
        Path backup = isReplaced && Files.exists(file) ? AtomicFiles.createBackup(file) : null;
        AtomicFiles.replaceContent(file, new ByteArrayInputStream(bytes), file);
        return Optional.ofNullable(backup);
    }

    private boolean hasErrors(String text) {
        Document document = keymap.parseDocument("", text);
        new FileChoices(document).checkEntries(keymap.contexts().definitions(), false);
        return document.problems.hasErrors();
    }

    /**
     * Returns a file's text with the choices that it lacks.
     *
     * @param savedCount how many changes the file holds, or null if it does not even hold the loaded choices
     */
    private String applyChanges(Document file, @Nullable Long savedCount) {
        Document document = savedCount == null ? addLoadedChoices(file) : file;
        List<Choices.Change> changes = choices.changesAfter(savedCount == null ? 0 : savedCount);
        // Listing the present overlaps lets a later load distinguish those that an update of the game introduces.
        Map<ContextAction, Set<String>> sharedNames =
                finder.findSharedNames(changes.stream().map(ContextAction::of).toList(), choices);
        for (Choices.Change change : changes) {
            ContextAction target = ContextAction.of(change);
            Choice choice = change.choice();
            Choice stored = document.readChoice(target);
            if (choice != null && stored != null) {
                // The file may hold a choice for another device kind that this run has never loaded.
                choice = choice.mergeWithStored(stored, change.modified(), change.context(), change.action());
            }
            Set<String> names = sharedNames.getOrDefault(target, Set.of());
            Map<String, Object> entry =
                    choice == null ? Map.of() : new EntryWriter(target.getDefaults()).writeByDevice(choice, names);
            if (entry.isEmpty()) {
                document.findEntries(target).forEach(document::removeEntry);
            } else {
                document.putEntry(target, entry);
            }
        }
        if (isFamilyChanged || (savedCount == null && activeDevices.chosenFamily != null)) {
            document.setPadFamily(activeDevices.chosenFamily);
        }
        String text = document.toText();
        // Removing a line would put its duplicate in force.
        return document.hasRemovedDuplicate()
                ? applyChanges(keymap.parseDocument("", text), savedCount == null ? 0 : savedCount)
                : text;
    }

    private Document addLoadedChoices(Document file) {
        if (wasReset) {
            file.getEntries().forEach(file::removeEntry);
        }
        Document source = keymap.parseDocument("", loadedText);
        source.getEntries().stream()
                .filter(it -> !source.text.isPlaceholder(it.node()))
                .forEach(file::copyEntry);
        // A document indexes only the entries that it was parsed with.
        return keymap.parseDocument("", file.toText());
    }
}
