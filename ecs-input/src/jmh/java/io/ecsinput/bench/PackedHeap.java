package io.ecsinput.bench;

import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The base of a benchmark whose heap is packed, as a game's is by its collections. */
@State(Scope.Thread)
public abstract class PackedHeap {
    /** A variant that allocates nothing is never collected, so its objects would stay scattered among the set-up's garbage. */
    @Setup(Level.Iteration)
    public void collect() {
        System.gc();
    }
}
