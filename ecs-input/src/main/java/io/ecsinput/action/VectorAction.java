package io.ecsinput.action;

import io.ecsinput.internal.util.Checks;

/**
 * An action that has two values.
 *
 * @param name its name in traces and bindings files
 */
public record VectorAction(String name) implements Action<VectorState> {
    /** Refuses a blank name. */
    public VectorAction {
        Checks.name(name, "An action");
    }
}
