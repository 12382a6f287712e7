package io.ecsinput.internal.binding;

import io.ecsinput.action.Action;

/**
 * A default binding on a control that the player gave to another action of the same context.
 *
 * @param action the action that has the default
 * @param chord the control, with the buttons to hold
 * @param chosenFor the action that the player gave it to
 * @param isOverridden whether the default is removed. If not, both actions fire.
 */
public record Clash(Action<?> action, Chord chord, Action<?> chosenFor, boolean isOverridden) {}
