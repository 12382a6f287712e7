package io.ecsinput.internal.util;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Puts any object of the game's into a few words, for an error or a trace. The object may be huge, may refer to itself,
 * and may fail to print. So records and collections are written here, part by part, until the text is long enough.
 */
public final class Description {
    private static final int LONGEST = 300;

    private final StringBuilder text = new StringBuilder();

    private Description() {}

    public static String of(@Nullable Object subject) {
        Description description = new Description();
        description.add(subject);
        return description.isFull() ? description.text.substring(0, LONGEST) + "..." : description.text.toString();
    }

    private boolean isFull() {
        return text.length() > LONGEST;
    }

    private void add(@Nullable Object subject) {
        if (isFull()) {
            return;
        }
        try {
            if (subject instanceof Record && hasCompilersToString(subject.getClass())) {
                addRecord(subject);
            } else if (subject instanceof Collection<?> items && isJdks(subject)) {
                addAll("[", items, this::add, "]");
            } else if (subject instanceof Map<?, ?> map && isJdks(subject)) {
                addAll("{", map.entrySet(), entry -> addPair(entry.getKey(), entry.getValue()), "}");
            } else {
                String own = String.valueOf(subject);
                text.append(own, 0, Math.min(own.length(), LONGEST + 1));
            }
        } catch (ReflectiveOperationException | RuntimeException | StackOverflowError unprintable) {
            text.append(Names.of(Objects.requireNonNull(subject).getClass()));
        }
    }

    /** A record's own {@code toString} may hide a password, so it is respected. The compiler's is final. */
    private static boolean hasCompilersToString(Class<?> record) throws NoSuchMethodException {
        return Modifier.isFinal(record.getMethod("toString").getModifiers());
    }

    private static boolean isJdks(Object collection) {
        return collection.getClass().getName().startsWith("java.");
    }

    private void addRecord(Object record) throws ReflectiveOperationException {
        List<Map.Entry<String, Optional<Object>>> parts = new ArrayList<>();
        for (RecordComponent part : record.getClass().getRecordComponents()) {
            Method accessor = part.getAccessor();
            accessor.setAccessible(true);
            parts.add(Map.entry(part.getName(), Optional.ofNullable(accessor.invoke(record))));
        }
        addAll(
                Names.of(record.getClass()) + "[",
                parts,
                part -> addPair(part.getKey(), part.getValue().orElse(null)),
                "]");
    }

    private void addPair(@Nullable Object key, @Nullable Object value) {
        add(key);
        text.append('=');
        add(value);
    }

    private <T> void addAll(String start, Iterable<T> items, Consumer<T> addItem, String end) {
        text.append(start);
        String separator = "";
        for (Iterator<T> each = items.iterator(); each.hasNext() && !isFull(); separator = ", ") {
            text.append(separator);
            addItem.accept(each.next());
        }
        text.append(end);
    }
}
