package io.ecsinput.action;

import io.ecsinput.internal.util.Checks;

/**
 * An action that is pressed and released.
 *
 * @param name its name in traces and bindings files
 */
public record ButtonAction(String name) implements Action<ButtonState> {
    /** Refuses a blank name. */
    public ButtonAction {
        Checks.name(name, "An action");
    }
}
