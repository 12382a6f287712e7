package io.ecsinput.internal.util;

import java.lang.invoke.MethodHandle;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Keeps the JVM's work on method handles, which takes milliseconds, off the game's thread. */
public final class Background {
    /** The JVM generates a class for a handle in its 128th call. */
    private static final int CALLS_TO_SETTLE = 200;

    /** A call of a handle that changes nothing. It may fail on a null argument, and counts all the same. */
    public interface IdleCall {
        void make(MethodHandle handle) throws Throwable;
    }

    private Background() {}

    /** Starts some work in the JVM's common pool. */
    public static <T, R> Future<R> start(Function<T, R> work, T subject) {
        return ForkJoinTask.adapt(() -> work.apply(subject)).fork();
    }

    /** Has another thread {@link #settle} a handle, which can be used meanwhile. */
    public static MethodHandle settleSoon(MethodHandle handle, IdleCall call) {
        var _ = start(each -> settle(each, call), handle);
        return handle;
    }

    /** Calls a handle until the JVM has nothing more to generate for it. */
    public static MethodHandle settle(MethodHandle handle, IdleCall call) {
        for (int i = 0; i < CALLS_TO_SETTLE; i++) {
            try {
                call.make(handle);
            } catch (NullPointerException _) {
                // It has been through the handle, and stopped just short of the game's code.
            } catch (Throwable thrown) {
                throw new IllegalStateException("Cannot call " + handle + ".", thrown);
            }
        }
        return handle;
    }
}
