package io.ecsinput.action;

import io.ecsinput.internal.util.Checks;

/**
 * An action that has one value.
 *
 * @param name its name in traces and bindings files
 */
public record AxisAction(String name) implements Action<AxisState> {
    /** Refuses a blank name. */
    public AxisAction {
        Checks.name(name, "An action");
    }
}
