package io.ecsinput;

import com.artemis.BaseSystem;
import com.artemis.annotations.SkipWire;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Runs warm-up tasks in order on one daemon thread, which exits when none is queued. */
final class WarmUpThread {
    private static final ExecutorService EXECUTOR =
            new ThreadPoolExecutor(0, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), WarmUpThread::createThread);

    /** Class initialization submits this once per JVM, ahead of every other task. */
    private static final Future<?> CORE_WARM_UP = submitTask(() -> new WarmUp().run());

    /** Starts the warm-up after the game's systems are initialized, so that it does not contend with the build. */
    @SkipWire
    static final class Starter extends BaseSystem {
        @Override
        protected void initialize() {
            setEnabled(false);
            var _ = startOnce();
        }

        @Override
        protected void processSystem() {}
    }

    private WarmUpThread() {}

    static Future<?> startOnce() {
        return CORE_WARM_UP;
    }

    /** Queues {@code task}. Its failure is logged, and reported by the returned future. */
    static Future<?> submitTask(Runnable task) {
        return EXECUTOR.submit(() -> {
            try {
                task.run();
            } catch (RuntimeException | Error failure) {
                Logger.getLogger("io.ecsinput").log(Level.WARNING, "A warm-up task failed.", failure);
                throw failure;
            }
        });
    }

    private static Thread createThread(Runnable worker) {
        Thread thread = new Thread(worker, "ecs-input warm-up");
        thread.setDaemon(true);
        return thread;
    }
}
