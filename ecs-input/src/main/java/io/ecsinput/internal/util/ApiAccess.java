package io.ecsinput.internal.util;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives the engine access to one private field of an API class, so that the class needs no public setter. The class
 * registers its accessor in a static initializer.
 *
 * @param <O> the class that declares the field
 * @param <V> the field's type
 */
public record ApiAccess<O, V>(Function<O, @Nullable V> getter, BiConsumer<O, V> setter) {
    private static final Map<Class<?>, ApiAccess<?, ?>> ACCESSORS = new ConcurrentHashMap<>();

    public static <O, V> void register(Class<O> owner, Function<O, @Nullable V> getter, BiConsumer<O, V> setter) {
        ACCESSORS.put(owner, new ApiAccess<>(getter, setter));
    }

    /** Initializes {@code owner} if necessary, and returns its accessor. Keep it in a constant, which the JIT inlines. */
    @SuppressWarnings("unchecked")
    public static <O, V> ApiAccess<O, V> of(Class<O> owner) {
        try {
            Class.forName(owner.getName(), true, owner.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("Cannot initialize " + owner.getName() + ".", e);
        }
        return (ApiAccess<O, V>) Objects.requireNonNull(ACCESSORS.get(owner));
    }

    public @Nullable V get(O owner) {
        return getter.apply(owner);
    }

    public void set(O owner, V value) {
        setter.accept(owner, value);
    }
}
