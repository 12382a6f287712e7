package io.ecsinput.trace;

import io.ecsinput.device.Phase;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The most recent entries, and regardless of their age the latest use of each control and the presses that are held. */
final class History {
    final ArrayDeque<Entry> recent = new ArrayDeque<>();

    /** The latest press or movement of each control of each device. */
    final Map<Object, Entry> latestUses = new HashMap<>();

    /** The presses of buttons and of actions that have not ended, oldest first. */
    final Map<Object, Entry> held = new LinkedHashMap<>();

    int capacity = 256;

    /** An entry replaces the last one of its stream, so that continuous movement does not evict all other entries. */
    void add(Entry entry) {
        recent.reversed().stream()
                .takeWhile(older -> entry.stream != null && older.stream != null)
                .filter(older -> Objects.equals(older.stream, entry.stream))
                .findFirst()
                .ifPresent(recent::removeLastOccurrence);
        recent.addLast(entry);
        trim();
    }

    /** Sets the press and the stream of {@code entry}, which is an event of the control or action {@code key}. */
    void linkToPress(Entry entry, Object key, Phase phase) {
        switch (phase) {
            case PRESSED -> held.put(key, entry);
            case CHANGED -> entry.stream = key;
            case REPEATED -> {
                entry.stream = key;
                entry.press = held.getOrDefault(key, entry);
            }
            case RELEASED, CANCELLED -> entry.press = Objects.requireNonNullElse(held.remove(key), entry);
        }
    }

    void clear() {
        recent.clear();
        latestUses.clear();
        held.clear();
    }

    void trim() {
        while (recent.size() > capacity) {
            recent.removeFirst();
        }
    }
}
