package io.ecsinput.internal.event;

/** A system or a subscriber. */
public sealed interface EventReader permits Subscriber, SystemReader {
    /** Returns false if it is paused or closed. */
    boolean isListening();
}
