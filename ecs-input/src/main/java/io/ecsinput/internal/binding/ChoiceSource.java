package io.ecsinput.internal.binding;

import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import org.jspecify.annotations.Nullable;

/** Choices that were stored by name, as in a file. They apply to a context whenever the game comes to use it. */
@FunctionalInterface
public interface ChoiceSource {
    ChoiceSource EMPTY = (context, action) -> null;

    /** Returns the choice for an action, or null if there is none that fits it. */
    @Nullable
    Choice choiceFor(InputContext context, Action<?> action);
}
