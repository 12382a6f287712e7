package io.ecsinput.internal.input;

import io.ecsinput.action.InputContext;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The definitions that a world knows, by name. It forgets those that were never declared once many others have been
 * closed after them, so that a game can make up a context for each dialogue without running out of memory.
 */
final class KnownContexts {
    /** How many names of closed, undeclared contexts are remembered. */
    private static final int MAX_CLOSED = 256;

    private static final class Entry {
        InputContext definition;
        boolean declared;
        int activations;
        int open;

        Entry(InputContext definition) {
            this.definition = definition;
        }
    }

    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /** The names that may be forgotten, the one closed longest ago first. */
    private final Set<String> closed = new LinkedHashSet<>();

    private long version;

    /** Returns a number that changes whenever a definition becomes known. */
    long version() {
        return version;
    }

    List<InputContext> all() {
        return entries.values().stream().map(entry -> entry.definition).toList();
    }

    boolean contains(String name) {
        return entries.containsKey(name);
    }

    boolean knows(InputContext definition) {
        Entry entry = entries.get(definition.name());
        return entry != null && entry.definition == definition;
    }

    void declare(InputContext definition) {
        meet(definition).declared = true;
    }

    /** Notes that a context opens, and returns how many of its name have opened before. */
    int open(InputContext definition) {
        Entry entry = meet(definition);
        entry.open++;
        return entry.activations++;
    }

    void close(InputContext definition) {
        Entry entry = Objects.requireNonNull(entries.get(definition.name()));
        if (--entry.open == 0 && !entry.declared && closed.add(definition.name()) && closed.size() > MAX_CLOSED) {
            String oldest = closed.iterator().next();
            closed.remove(oldest);
            entries.remove(oldest);
        }
    }

    private Entry meet(InputContext definition) {
        version += knows(definition) ? 0 : 1;
        Entry entry = entries.computeIfAbsent(definition.name(), _ -> new Entry(definition));
        entry.definition = definition;
        closed.remove(definition.name());
        return entry;
    }
}
