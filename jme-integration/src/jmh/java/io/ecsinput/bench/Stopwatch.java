package io.ecsinput.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Measures the calling thread's CPU time and the wall time since its construction. */
final class Stopwatch {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** CPU time excludes both preemption and waiting for a lock; wall time includes them. */
    record Elapsed(long cpuNanos, long wallNanos) {
        Elapsed max(Elapsed other) {
            return new Elapsed(Math.max(cpuNanos, other.cpuNanos), Math.max(wallNanos, other.wallNanos));
        }

        /** Prints both in the format that {@link ColdJvms} parses. */
        void print(String name) {
            IO.println(name + " " + cpuNanos);
            IO.println(name + "-wall " + wallNanos);
        }
    }

    private final long startCpuNanos = THREADS.getCurrentThreadCpuTime();
    private final long startWallNanos = System.nanoTime();

    Elapsed stop() {
        long wallNanos = System.nanoTime() - startWallNanos;
        long cpuNanos = THREADS.getCurrentThreadCpuTime() - startCpuNanos;
        return new Elapsed(cpuNanos, wallNanos);
    }
}
