package io.ecsinput.action;

/**
 * A step that a binding's value passes through. {@link Processors} has the built-in ones. A processor is shared by all
 * players and may be called several times in a pass, so it keeps no state: the signal carries what it needs.
 */
@FunctionalInterface
public interface Processor {
    /** Reads the signal's value and sets the result. */
    void apply(Signal signal);
}
