package io.ecsinput.internal.binding;

import io.ecsinput.action.Gesture;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.Processor;
import io.ecsinput.action.Processors;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the built-in gestures or processors as text, and reads them back. The text is a name and then the values of
 * the record's components, as in {@code multiTap 2 0.2s 0.3s}. Files store this text, so a name must never change.
 *
 * @param <T> Gesture or Processor
 */
public final class Notation<T> {
    /** Each prototype is a constant, or a record with one constructor, whose components replace omitted values. */
    public static final Notation<Gesture> GESTURES = new Notation<Gesture>()
            .addPrototype("press", Gestures.press())
            .addPrototype("onRelease", Gestures.onRelease())
            .addPrototype("toggle", Gestures.toggle())
            .addPrototype("tap", Gestures.tap())
            .addPrototype("hold", Gestures.hold())
            .addPrototype("multiTap", Gestures.doubleTap())
            .addPrototype("repeat", Gestures.repeat())
            .addPrototype("drag", Gestures.drag())
            .addPrototype("together", Gestures.together());

    public static final Notation<Processor> PROCESSORS = new Notation<Processor>()
            .addPrototype("scale", Processors.scale(1))
            .addPrototype("curve", Processors.curve(2))
            .addPrototype("smooth", Processors.smooth())
            .addPrototype("deadZone", Processors.radialDeadZone(0, 1));

    /** A time from this value up is rejected as probable milliseconds, unless it is marked as seconds. */
    public static final int IMPLAUSIBLE_SECONDS = 100;

    private static final Pattern TIME = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?)s?");

    private final Map<String, T> prototypes = new LinkedHashMap<>();

    private Notation() {}

    private Notation<T> addPrototype(String name, T prototype) {
        prototypes.put(name, prototype);
        return this;
    }

    /** Returns the quoted text of each prototype, for an error message. */
    public String formatExamples() {
        return prototypes.values().stream().map(this::write).collect(Collectors.joining("\", \"", "\"", "\""));
    }

    /** Returns a value's name without its settings, or null if the value is not built in. */
    public @Nullable String nameOf(T value) {
        return prototypes.entrySet().stream()
                .filter(entry -> value instanceof Record
                        ? entry.getValue().getClass() == value.getClass()
                        : entry.getValue().equals(value))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    /** Returns a value as text, or null if the value is not built in. */
    public @Nullable String write(T value) {
        String name = nameOf(value);
        return name == null
                ? null
                : Stream.concat(Stream.of(name), Stream.of(getComponents(value)).map(Notation::writeComponent))
                        .collect(Collectors.joining(" "));
    }

    /** Parses {@code text}, or throws IllegalArgumentException. */
    @SuppressWarnings("unchecked")
    public T read(String text) {
        String[] words = text.strip().split("\\s+", -1);
        T prototype = prototypes.keySet().stream()
                .filter(words[0]::equalsIgnoreCase)
                .findFirst()
                .map(prototypes::get)
                .orElseThrow(() -> new IllegalArgumentException("Nothing is named " + words[0] + "."));
        Object[] components = getComponents(prototype);
        if (words.length - 1 > components.length) {
            throw new IllegalArgumentException(text + " has too many values.");
        }
        for (int i = 1; i < words.length; i++) {
            components[i - 1] = readComponent(words[i], components[i - 1]);
        }
        return components.length == 0
                ? prototype
                : (T) invoke(prototype.getClass().getDeclaredConstructors()[0], components);
    }

    private static String writeComponent(Object component) {
        return component instanceof Duration time
                ? BigDecimal.valueOf(time.toNanos(), 9).stripTrailingZeros().toPlainString() + "s"
                : component.toString().replaceFirst("\\.0$", "");
    }

    private static Object readComponent(String word, Object example) {
        Matcher time = TIME.matcher(word);
        boolean isTime = time.matches() && (word.endsWith("s") || Double.parseDouble(word) < IMPLAUSIBLE_SECONDS);
        return switch (example) {
            case Integer _ -> Integer.valueOf(word);
            case Float _ -> Float.valueOf(word);
            case Boolean _ when word.matches("true|false") -> Boolean.valueOf(word);
            case Duration _ when isTime -> Duration.parse("PT" + time.group(1) + "S");
            default ->
                throw new IllegalArgumentException(word + " is not a value such as " + writeComponent(example) + ".");
        };
    }

    private static Object[] getComponents(Object value) {
        return value instanceof Record
                ? Stream.of(value.getClass().getRecordComponents())
                        .map(component -> invoke(component.getAccessor(), value))
                        .toArray()
                : new Object[0];
    }

    /** Calls a record's constructor, or an accessor of the record in {@code arguments}. Most are package-private. */
    private static Object invoke(Executable member, Object... arguments) {
        try {
            member.setAccessible(true);
            return member instanceof Method accessor
                    ? accessor.invoke(arguments[0])
                    : ((Constructor<?>) member).newInstance(arguments);
        } catch (InvocationTargetException invalidComponent) {
            throw new IllegalArgumentException(invalidComponent.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot call " + member + ".", e);
        }
    }
}
