package io.ecsinput.menu;

import io.ecsinput.action.Binding;

/**
 * A control that works the screen now, on the device that was used last.
 *
 * @param binding the control
 * @param text what it does
 */
public record Hint(Binding binding, String text) {}
