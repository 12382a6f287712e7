package io.ecsinput.internal.util;

import com.artemis.BaseSystem;
import com.artemis.ComponentManager;
import com.artemis.ComponentType;
import com.artemis.Entity;
import com.artemis.EntitySubscription;
import com.artemis.SystemInvocationStrategy;
import com.artemis.World;
import com.artemis.systems.EntityProcessingSystem;
import com.artemis.systems.IntervalEntityProcessingSystem;
import com.artemis.systems.IntervalEntitySystem;
import com.artemis.systems.IntervalIteratingSystem;
import com.artemis.systems.IntervalSystem;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reaches the members of Artemis 2.3.0 that are not public. It calls protected methods, sets the protected timer of
 * interval systems, and reads two private collections. It writes no private or final field.
 */
public final class ArtemisAccess {
    private ArtemisAccess() {}

    /** The steps of {@code BaseSystem.process()}. They are linked only in a world that needs to call them separately. */
    public static final class Steps {
        public static final MethodHandle CHECK_PROCESSING = findHandle(BaseSystem.class, "checkProcessing");
        public static final MethodHandle BEGIN = findHandle(BaseSystem.class, "begin");
        public static final MethodHandle PROCESS_SYSTEM = findHandle(BaseSystem.class, "processSystem");
        public static final MethodHandle END = findHandle(BaseSystem.class, "end");
        public static final MethodHandle PROCESS_ID = findHandle(IteratingSystem.class, "process", int.class);
        public static final MethodHandle PROCESS_INTERVAL_ID =
                findHandle(IntervalIteratingSystem.class, "process", int.class);
        public static final MethodHandle PROCESS_ENTITY =
                findHandle(EntityProcessingSystem.class, "process", Entity.class);
        public static final MethodHandle PROCESS_INTERVAL_ENTITY =
                findHandle(IntervalEntityProcessingSystem.class, "process", Entity.class);

        private Steps() {}

        private static MethodHandle findHandle(Class<?> owner, String name, Class<?>... parameters) {
            try {
                return MethodHandles.lookup().unreflect(findMethod(owner, name, parameters));
            } catch (ReflectiveOperationException e) {
                throw createVersionError(e);
            }
        }
    }

    /** Returns the live set of entities that were deleted in this pass, which {@code isActive} still reports as alive. */
    public static BitVector getDeletedEntities(World world) {
        return (BitVector) readField(world, World.class, "batchProcessor", "pendingPurge");
    }

    /** Returns a subscription's live list of listeners. */
    public static Bag<?> getListeners(EntitySubscription subscription) {
        return (Bag<?>) readField(subscription, EntitySubscription.class, "extra", "listeners");
    }

    /** Returns a mapper's components by entity. {@code EntityEdit.add} would first allocate a component of its own. */
    @SuppressWarnings("unchecked")
    public static Bag<@Nullable Object> getComponents(World world, ComponentType type) {
        return (Bag<@Nullable Object>) Objects.requireNonNull(invoke(
                world.getComponentManager(),
                ComponentManager.class,
                "getComponentsByType",
                List.of(ComponentType.class),
                type));
    }

    public static boolean hasWorld(BaseSystem system) {
        return invoke(system, BaseSystem.class, "getWorld", List.of()) != null;
    }

    public static void setStrategy(World world, SystemInvocationStrategy strategy) {
        invoke(world, World.class, "setInvocationStrategy", List.of(SystemInvocationStrategy.class), strategy);
    }

    /** Returns the seconds that an interval system has accumulated, as a handle, or null for any other system. */
    public static @Nullable VarHandle findIntervalTimer(BaseSystem system) {
        Class<?> owner = system instanceof IntervalSystem ? IntervalSystem.class : IntervalEntitySystem.class;
        try {
            return owner.isInstance(system) ? getPrivateLookup(owner).findVarHandle(owner, "acc", float.class) : null;
        } catch (ReflectiveOperationException e) {
            throw createVersionError(e);
        }
    }

    /** Returns access to a class's private members. On the module path, the library must first read its module. */
    public static MethodHandles.Lookup getPrivateLookup(Class<?> type) throws IllegalAccessException {
        ArtemisAccess.class.getModule().addReads(type.getModule());
        return MethodHandles.privateLookupIn(type, MethodHandles.lookup());
    }

    /** Reads the field {@code innerName} of the object in the field {@code outerName}. */
    private static Object readField(Object owner, Class<?> ownerClass, String outerName, String innerName) {
        try {
            Field outer = ownerClass.getDeclaredField(outerName);
            Field inner = outer.getType().getDeclaredField(innerName);
            outer.setAccessible(true);
            inner.setAccessible(true);
            return inner.get(outer.get(owner));
        } catch (ReflectiveOperationException e) {
            throw createVersionError(e);
        }
    }

    private static @Nullable Object invoke(
            Object target, Class<?> owner, String name, List<Class<?>> parameters, Object... arguments) {
        try {
            return findMethod(owner, name, parameters.toArray(new Class<?>[0])).invoke(target, arguments);
        } catch (ReflectiveOperationException e) {
            throw createVersionError(e);
        }
    }

    private static Method findMethod(Class<?> owner, String name, Class<?>... parameters) throws NoSuchMethodException {
        Method method = owner.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }

    private static IllegalStateException createVersionError(ReflectiveOperationException cause) {
        return new IllegalStateException(
                "Cannot reach a member of Artemis: " + cause.getMessage()
                        + ". Use artemis-odb 2.3.0, and keep its names when you shrink the game.",
                cause);
    }
}
