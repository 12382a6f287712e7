package io.ecsinput.bus;

/** An event that waits for its time. Use it on the world's thread. */
public interface Delayed {
    /** Calls the event off. Returns false if it was published, cancelled or dropped before. */
    boolean cancel();
}
