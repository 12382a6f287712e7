package io.ecsinput.rebind;

import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.internal.binding.Choices;
import io.ecsinput.internal.binding.IndexedBinding;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Copies all of a player's bindings to text, and back. */
record Snapshots(Keymap keymap) {
    private static final String NAME = "snapshot";

    String createSnapshot() {
        Document document = keymap.parseDocument(NAME, "");
        for (ContextAction target : keymap.getActions()) {
            document.putEntry(target, new EntryWriter(target.getDefaults()).writeAll(keymap.getBindings(target)));
        }
        return document.toText();
    }

    void restoreSnapshot(String snapshot) {
        Document document = keymap.parseDocument(NAME, snapshot);
        FileChoices source = new FileChoices(document);
        List<InputContext> contexts = keymap.inputs().declared();
        try {
            document.requireKnownVersion();
            source.checkEntries(contexts, true);
            document.problems.requireNoErrors();
        } catch (BindingsFileException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        Choices restored = new Choices(() -> {});
        restored.load(source);
        for (InputContext context : contexts) {
            Map<Action<?>, List<IndexedBinding>> changed = new LinkedHashMap<>();
            context.actions().forEach(action -> changed.put(action, restored.bindings(context, action)));
            changed.entrySet().removeIf(it -> isCurrent(new ContextAction(context, it.getKey()), it.getValue()));
            if (!changed.isEmpty()) {
                keymap.choices().replace(context, changed);
            }
        }
    }

    /** A binding that text cannot fully represent counts as unchanged if its text is the same. */
    private boolean isCurrent(ContextAction target, List<IndexedBinding> bindings) {
        List<IndexedBinding> visible = Defaults.filterVisible(bindings);
        List<IndexedBinding> current = keymap.getBindings(target);
        EntryWriter writer = new EntryWriter(target.getDefaults());
        return visible.equals(current) || writer.writeAll(visible).equals(writer.writeAll(current));
    }
}
