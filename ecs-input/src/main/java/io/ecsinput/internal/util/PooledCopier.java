package io.ecsinput.internal.util;

import com.artemis.Component;
import com.artemis.PooledComponent;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Copies one class of the game's pooled components, field by field and without boxing. */
public final class PooledCopier {
    private static final MethodType TO_FROM = MethodType.methodType(void.class, Object.class, Object.class);

    private static final ClassValue<PooledCopier> COPIERS = new ClassValue<>() {
        @Override
        protected PooledCopier computeValue(Class<?> type) {
            return new PooledCopier(type);
        }
    };

    private final Class<?> type;
    private final MethodHandle copyAll;
    private final boolean sharesObjects;
    private final Object blank;

    private PooledCopier(Class<?> type) {
        this.type = type;
        blank = createInstance(type);
        MethodHandle all = MethodHandles.empty(TO_FROM);
        boolean hasReferences = false;
        for (Class<?> declaring = type; declaring != null; declaring = declaring.getSuperclass()) {
            for (Field field : declaring.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    all = MethodHandles.foldArguments(all, copierOf(field));
                    hasReferences |= !field.getType().isPrimitive();
                }
            }
        }
        copyAll = Background.settleSoon(all, each -> copy(each, null, null));
        sharesObjects = hasReferences;
    }

    /** Returns the copier for a class, or null if Artemis does not pool it. */
    public static @Nullable PooledCopier of(Class<?> type) {
        return PooledComponent.class.isAssignableFrom(type) && isComponent(type) ? COPIERS.get(type) : null;
    }

    /** Returns whether Artemis can construct a class as a component, and so whether an aspect can name it. */
    public static boolean isComponent(Class<?> type) {
        return Component.class.isAssignableFrom(type)
                && Modifier.isPublic(type.getModifiers())
                && Arrays.stream(type.getConstructors()).anyMatch(constructor -> constructor.getParameterCount() == 0);
    }

    private static MethodHandle copierOf(Field field) {
        field.setAccessible(true);
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        try {
            return MethodHandles.filterArguments(lookup.unreflectSetter(field), 1, lookup.unreflectGetter(field))
                    .asType(TO_FROM);
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException("Cannot copy " + field + " to an event's entity.", e);
        }
    }

    /** Returns whether a copy can share objects with its original. */
    public boolean sharesObjects() {
        return sharesObjects;
    }

    private static void copy(MethodHandle copier, @Nullable Object from, @Nullable Object to) throws Throwable {
        copier.invokeExact(to, from);
    }

    public void copy(Object from, Object to) {
        try {
            copy(copyAll, from, to);
        } catch (Throwable e) {
            throw new IllegalStateException("Cannot copy a " + Names.of(type) + ".", e);
        }
    }

    /** Returns a copy that belongs to no pool. */
    public Object copyOf(Object from) {
        Object copy = createInstance(type);
        copy(from, copy);
        return copy;
    }

    /** Drops a copy's references to the objects of its original, and returns it. */
    public Object clear(Object copy) {
        copy(blank, copy);
        return copy;
    }

    public static Object createInstance(Class<?> componentClass) {
        try {
            return componentClass.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot create a " + Names.of(componentClass) + ".", e);
        }
    }
}
