package io.ecsinput.internal.event;

import io.ecsinput.event.Receiver;
import org.jspecify.annotations.Nullable;

/** Is told what happens to each event while a trace is on. */
public interface Tracer {
    /** An event is about to be offered to receivers. */
    void routing(EventRecord event);

    /** A receiver has been offered an event, and {@code consumed} says whether it was the one to consume it. */
    void offered(EventRecord event, Receiver<?> receiver, boolean consumed);

    /** A context tested an action's binding against an event. A null {@code objection} means that it matched. */
    void tested(EventRecord event, Receiver<?> context, Object action, @Nullable String objection);

    /** An action's gesture gave up on the press whose trace entry is {@code cause}. */
    void abandoned(Object cause, Receiver<?> context, Object action, String reason);

    /** The receivers have had an event, and systems are next. */
    void routed(EventRecord event, boolean hasReader);

    void consumedBySystem(EventRecord event, String system);

    /** A system that reads such events did not get this one, because it was paused. */
    void skipped(EventRecord event, String system);

    /** A reset dropped an event that some system had yet to read. */
    void dropped(EventRecord event);
}
