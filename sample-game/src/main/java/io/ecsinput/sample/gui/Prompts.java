package io.ecsinput.sample.gui;

import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.jme.controls.PromptLabel;
import io.ecsinput.rebind.Prompt;
import io.ecsinput.rebind.Rebinding;
import java.util.List;
import java.util.stream.Stream;

/**
 * The controls of one context, as they are bound now on the device that a player used last.
 *
 * @param rebinding the player's bindings
 * @param context the context
 */
record Prompts(Rebinding rebinding, InputContext context) {
    /** A control to draw. It holds the prompt so that a card changes, and is laid out anew, when the symbol does. */
    record Shortcut(Prompts source, Action<?> action, Prompt prompt) {
        PromptLabel widget() {
            return new PromptLabel(source.rebinding, source.context, action, "{0} ");
        }
    }

    /** Returns the controls of those of some actions that the context has and the player can press. */
    List<Shortcut> of(Action<?>... actions) {
        return Stream.of(actions)
                .filter(context::binds)
                .flatMap(action ->
                        rebinding.promptFor(context, action).map(it -> new Shortcut(this, action, it)).stream())
                .toList();
    }
}
