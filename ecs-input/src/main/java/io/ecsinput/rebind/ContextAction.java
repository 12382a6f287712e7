package io.ecsinput.rebind;

import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.internal.binding.BindingChecks;
import io.ecsinput.internal.binding.Choices;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An action in a context. */
record ContextAction(InputContext context, Action<?> action) {
    ContextAction {
        BindingChecks.requireFit(context, action, List.of());
    }

    static ContextAction of(Choices.Change change) {
        return new ContextAction(change.context(), change.action());
    }

    static List<ContextAction> listAll(List<InputContext> contexts) {
        return contexts.stream()
                .flatMap(context -> context.actions().stream().map(action -> new ContextAction(context, action)))
                .toList();
    }

    Defaults getDefaults() {
        return new Defaults(action, context.bindings(action));
    }

    /** Returns the name as a dotted TOML key, with quotes where it needs them. */
    String getKey() {
        return Stream.of(context.name(), action.name())
                .map(name -> name.matches("[\\w-]+") ? name : ProblemCollector.quote(name))
                .collect(Collectors.joining("."));
    }

    @Override
    public String toString() {
        return context.name() + "." + action.name();
    }
}
