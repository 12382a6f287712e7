package io.ecsinput.event;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** A thread named "worker", for calls that tests make off the world's thread. */
public final class Worker {
    private Worker() {}

    public static <T> T onAnotherThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task, "worker").start())
                .join();
    }
}
