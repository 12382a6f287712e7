package io.ecsinput.replay;

import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.internal.binding.IndexedBinding;
import io.ecsinput.internal.input.ContextStack;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;

/** Records each definition once, and an action's bindings whenever they change. */
final class BindingsRecorder {
    private final ContextStack contexts;
    private final ChunkWriter out;

    // Both are weak, so that a long recording does not keep contexts that the game has dropped.
    private final Set<InputContext> seen = Collections.newSetFromMap(new WeakHashMap<>());
    private final Map<String, Integer> lastDefinitionHash = new WeakHashMap<>();

    /** The bindings that a replay has at this point, where they are not the defaults. */
    private final Map<ActionKey, String> written = new HashMap<>();

    private long version = -1;
    private long playersVersion = -1;

    BindingsRecorder(ContextStack contexts, ChunkWriter out) {
        this.contexts = contexts;
        this.out = out;
    }

    void writeAtPassStart() {
        if (version == contexts.bindingsVersion()) {
            return;
        }
        version = contexts.bindingsVersion();
        boolean wereRebound = playersVersion != contexts.players.version();
        playersVersion = contexts.players.version();
        for (InputContext context : contexts.definitions()) {
            boolean isNew = seen.add(context);
            if (isNew) {
                writeDefinition(Definition.of(context));
            }
            if (isNew || wereRebound) {
                writeChanges(context);
            }
        }
    }

    /** A context that a subscriber has just opened may have had input already, so a replay needs its bindings now. */
    void writeNewContexts() {
        if (version != contexts.bindingsVersion()) {
            contexts.definitions().stream()
                    .filter(context -> !seen.contains(context))
                    .forEach(this::writeChanges);
        }
    }

    /** A game may build the same definition anew each time that it opens the context. */
    private void writeDefinition(Definition definition) {
        if (!Objects.equals(lastDefinitionHash.put(definition.name(), definition.hashCode()), definition.hashCode())) {
            definition.write(out);
        }
    }

    private void writeChanges(InputContext context) {
        for (int player = 0; player < contexts.players.all().size(); player++) {
            for (Action<?> action : context.actions()) {
                List<IndexedBinding> bindings = contexts.players.get(player).bindingsInForce(context, action);
                BindingsText codec = new BindingsText(context, action);
                ActionKey key = codec.createKey(player);
                String text = bindings.equals(IndexedBinding.indexByPosition(context.bindings(action)))
                        ? null
                        : codec.write(bindings);
                if (!Objects.equals(text, text == null ? written.remove(key) : written.put(key, text))) {
                    out.writeTag(Format.REBOUND).writeInt(player).writeString(key.context());
                    out.writeString(key.action()).writeInt(key.defaultsHash()).writeFlag(text != null);
                    if (text != null) {
                        out.writeText(key.context(), text);
                    }
                }
            }
        }
    }
}
