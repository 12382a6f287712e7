package io.ecsinput.internal.util;

import org.jspecify.annotations.Nullable;

/** Knows the world's thread, and whether the world still exists. */
public final class ThreadGuard {
    /** Null before the first pass, so that one thread can build the world and another run it. */
    private volatile @Nullable Thread owner;

    /**
     * The owner until the world is disposed. It is not volatile, because every call reads it and that would slow input
     * by about 8%. The price is that a former owner which races with the new one may go unnoticed.
     */
    private @Nullable Thread allowed;

    /** The ID of the thread that is inside a pass, or 0. It need not be volatile: a thread finds its own only if it wrote that. */
    private long passing;

    private volatile boolean disposed;

    /** Throws unless the caller may use the world now. */
    public void check(String call) {
        if (allowed != Thread.currentThread()) {
            checkOtherThread(call);
        }
    }

    private void checkOtherThread(String call) {
        if (disposed) {
            throw new IllegalStateException(
                    call + "() was called after the world was disposed. Build a new world with a new EcsInputPlugin.");
        }
        Thread expected = owner;
        if (expected != null && expected != Thread.currentThread()) {
            throw new IllegalStateException(call + "() needs the world's thread \"" + expected.getName()
                    + "\", but was called from \"" + Thread.currentThread().getName()
                    + "\". From other threads, publish an event and let a subscriber make the call.");
        }
    }

    /** Returns whether the caller is inside a pass. */
    public boolean isInPass() {
        return passing == Thread.currentThread().threadId();
    }

    /** Returns whether the caller is the thread that last ran the world. */
    public boolean isWorldThread() {
        return owner == Thread.currentThread();
    }

    /** Returns whether the world has run a pass. */
    public boolean hasRun() {
        return owner != null;
    }

    public boolean isDisposed() {
        return disposed;
    }

    /** Makes the caller the world's thread. */
    public void adoptThread() {
        if (allowed != Thread.currentThread()) {
            owner = Thread.currentThread();
            checkOtherThread("process");
            allowed = owner;
        }
    }

    public void beginPass() {
        passing = Thread.currentThread().threadId();
    }

    public void endPass() {
        passing = 0;
    }

    public void dispose() {
        owner = Thread.currentThread();
        allowed = null;
        passing = 0;
        disposed = true;
    }
}
