package io.ecsinput.rebind;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;
import org.tomlj.TomlArray;
import org.tomlj.TomlComment;
import org.tomlj.TomlElement;
import org.tomlj.TomlEntry;
import org.tomlj.TomlKeyValue;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import org.tomlj.TomlValue;

/** Reads and edits tomlj's tree. The edits preserve the comments that tomlj drops with a replaced or removed value. */
final class TomlValues {
    private TomlValues() {}

    /** Copies a plain or a tomlj value to one that is written on a single line, without comments. */
    static Object toInline(Object value) {
        Object plain = value instanceof TomlTable table
                ? table.toMap()
                : value instanceof TomlArray array ? array.toList() : value;
        if (plain instanceof List<?> list) {
            MutableTomlArray array = MutableTomlArray.createInline();
            list.forEach(item -> array.add(toInline(item)));
            return array;
        }
        if (plain instanceof Map<?, ?> map) {
            MutableTomlTable table = MutableTomlTable.createInline();
            map.forEach((key, item) -> table.set(List.of((String) key), toInline(item)));
            return table;
        }
        return value;
    }

    /** Returns a new table whose only entry is an inline copy of {@code value}. */
    static MutableTomlTable createTable(String key, Object value) {
        return MutableTomlTable.create().set(List.of(key), toInline(value));
    }

    /** Returns a table's entries in file order. */
    static List<TomlKeyValue> getEntries(TomlTable table) {
        return table.keySet().stream().map(key -> table.entry(List.of(key))).toList();
    }

    /** Returns whether a table is in braces. Any other table has the same position as its key. */
    static boolean isInlineTable(TomlKeyValue table) {
        TomlPosition start = table.value().position();
        return start != null && !start.equals(table.position());
    }

    /** Sets an entry. The comments inside its old value go above it, followed by {@code extraComments}. */
    static void setEntry(MutableTomlTable table, List<String> path, Object value, List<String> extraComments) {
        TomlKeyValue old = table.entry(path);
        List<String> added = new ArrayList<>(getComments(old == null ? null : old.value()));
        added.addAll(extraComments);
        table.set(path, toInline(value));
        if (!added.isEmpty()) {
            added.addAll(0, getComments(table.comment(path, TomlComment.Placement.ABOVE)));
            table.setCommentAbove(path, added);
        }
    }

    /** Removes an entry, and leaves its comments at its position. */
    static void removeEntry(MutableTomlTable table, List<String> path) {
        List<String> comments = getComments(table.entry(path));
        if (!comments.isEmpty()) {
            table.insertCommentBefore(path, comments);
        }
        table.remove(path);
    }

    private static List<String> getComments(@Nullable TomlElement element) {
        Stream<? extends TomlElement> children = switch (element) {
            case TomlEntry entry -> Stream.concat(entry.comments().stream(), Stream.of(entry.value()));
            case TomlValue value when value.isTable() -> value.getTable().elements().stream();
            case TomlValue value when value.isArray() -> value.getArray().elements().stream();
            case null, default -> Stream.empty();
        };
        return element instanceof TomlComment comment
                ? comment.lines()
                : children.flatMap(child -> getComments(child).stream()).toList();
    }
}
