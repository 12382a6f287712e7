package io.ecsinput.jme;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Reaches the few private members of jME, Lemur and Nifty that have no public counterpart. The manual lists them. */
final class PrivateMembers {
    private PrivateMembers() {}

    static Object read(Class<?> type, String name, Object owner) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field.get(owner);
        } catch (ReflectiveOperationException e) {
            throw missing(type, name, e);
        }
    }

    static <A> void call(Class<?> type, String name, Object owner, Class<A> parameter, A argument) {
        try {
            Method method = type.getDeclaredMethod(name, parameter);
            method.setAccessible(true);
            method.invoke(owner, argument);
        } catch (InvocationTargetException wrapper) {
            // The method may run the game's listeners, whose exceptions must arrive as they were thrown.
            if (wrapper.getTargetException() instanceof RuntimeException thrown) {
                throw thrown;
            } else if (wrapper.getTargetException() instanceof Error thrown) {
                throw thrown;
            }
            throw new IllegalStateException(wrapper.getTargetException());
        } catch (ReflectiveOperationException e) {
            throw missing(type, name, e);
        }
    }

    private static IllegalStateException missing(Class<?> type, String name, Exception cause) {
        return new IllegalStateException(
                "This version of " + type.getName() + " has no " + name
                        + ". ecs-input works with jME 3.6.1 to 3.10 and Lemur 1.16.",
                cause);
    }
}
