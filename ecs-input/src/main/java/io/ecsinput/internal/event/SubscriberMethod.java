package io.ecsinput.internal.event;

import io.ecsinput.action.ActionEvent;
import io.ecsinput.bus.Subscribe;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.internal.util.ArtemisAccess;
import io.ecsinput.internal.util.Background;
import io.ecsinput.internal.util.Faults;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An annotated method, checked and ready to call. */
record SubscriberMethod(String name, Subscribe settings, Class<?> eventType, MethodHandle handle) {
    private static final MethodType RETURNS_CONSUMED = MethodType.methodType(boolean.class, Object.class, Object.class);

    /** Finds a class's subscribers, with those it inherits. An override counts once, annotated again or not. */
    static List<SubscriberMethod> findAll(Class<?> type) {
        List<SubscriberMethod> found = new ArrayList<>();
        Set<List<Object>> overridden = new HashSet<>();
        for (Class<?> declaring : getSupertypes(type)) {
            // Reflection gives no order, and ties go to the subscriber registered first.
            Map<String, Method> annotated = new TreeMap<>();
            for (Method method : declaring.getDeclaredMethods()) {
                if (method.isAnnotationPresent(Subscribe.class)) {
                    annotated.put(method.getName() + " " + method, method);
                }
            }
            Set<String> declaredNames = new HashSet<>();
            for (Method method : annotated.values()) {
                if (!method.isBridge()) {
                    declaredNames.add(method.getName());
                    if (Modifier.isPrivate(method.getModifiers()) || overridden.add(getSignature(method))) {
                        found.add(of(type, method));
                    }
                }
            }
            // The compiler's bridge to an override of a generic method has the signature of the method it replaces.
            for (Method method : annotated.values()) {
                if (method.isBridge() && declaredNames.contains(method.getName())) {
                    overridden.add(getSignature(method));
                }
            }
        }
        return found;
    }

    /** Classes come before interfaces, since a class's method overrides a default one. */
    private static Set<Class<?>> getSupertypes(Class<?> type) {
        List<Class<?>> all = new ArrayList<>();
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            all.add(each);
        }
        for (int i = 0; i < all.size(); i++) {
            all.addAll(List.of(all.get(i).getInterfaces()));
        }
        return new LinkedHashSet<>(all);
    }

    private static List<Object> getSignature(Method method) {
        return List.of(method.getName(), List.of(method.getParameterTypes()));
    }

    private static SubscriberMethod of(Class<?> type, Method method) {
        String name = (type.isAnonymousClass() ? type.getName() : type.getSimpleName()) + "." + method.getName();
        Subscribe settings = method.getAnnotation(Subscribe.class);
        require(!Modifier.isStatic(method.getModifiers()), name, "is static. Make it an instance method.");
        require(method.getParameterCount() == 1, name, "must take exactly one parameter, the event.");
        Class<?> event = method.getParameterTypes()[0];
        require(!event.isPrimitive(), name, "takes a primitive. Events are objects; a record makes a good one.");
        require(
                !(method.getGenericParameterTypes()[0] instanceof TypeVariable),
                name,
                "takes a type variable. Annotate an override that names the event's type.");
        require(
                method.getReturnType() == void.class || method.getReturnType() == boolean.class,
                name,
                "must return void, or boolean to say whether it consumes the event.");
        boolean forAction = !settings.action().isEmpty();
        boolean forKey = settings.key().length > 0;
        require(!(forAction && forKey), name, "names both an action and a key. Use two methods.");
        require(!forAction || event.isAssignableFrom(ActionEvent.class), name, "must take an ActionEvent.");
        require(!forKey || event.isAssignableFrom(KeyEvent.class), name, "must take a KeyEvent.");
        try {
            MethodHandle handle =
                    ArtemisAccess.getPrivateLookup(method.getDeclaringClass()).unreflect(method);
            // Adapting a void method to boolean makes it return false.
            return new SubscriberMethod(
                    name,
                    settings,
                    event,
                    Background.settleSoon(handle.asType(RETURNS_CONSUMED), each -> call(each, null, null)));
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException(
                    "@Subscribe method " + name
                            + " is out of reach. In module-info.java, open its package to io.ecsinput.",
                    e);
        }
    }

    private static void require(boolean holds, String name, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException("@Subscribe method " + name + " " + otherwise);
        }
    }

    Consumer<Object> bindTo(Object owner, Dispatcher dispatcher) {
        return event -> {
            if (call(handle, owner, event)) {
                dispatcher.consume();
            }
        };
    }

    private static boolean call(MethodHandle handle, @Nullable Object owner, @Nullable Object event) {
        try {
            return (boolean) handle.invokeExact(owner, event);
        } catch (Throwable thrown) {
            throw Faults.<RuntimeException>throwUnchecked(thrown);
        }
    }
}
