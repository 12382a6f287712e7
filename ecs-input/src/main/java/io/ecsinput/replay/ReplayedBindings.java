package io.ecsinput.replay;

import com.artemis.World;
import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.internal.binding.Choice;
import io.ecsinput.internal.binding.ChoiceSource;
import io.ecsinput.internal.binding.Choices;
import io.ecsinput.internal.binding.IndexedBinding;
import io.ecsinput.internal.input.ContextStack;
import io.ecsinput.internal.input.LocalPlayer;
import io.ecsinput.rebind.Rebinding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts a recording's bindings in force, while the players' own choices are set aside. */
final class ReplayedBindings {
    private final World world;
    private final ContextStack contexts;
    private final Map<ActionKey, String> recorded = new HashMap<>();

    /** What the replayed game has bound by itself. Only it can supply a lambda that no default has. */
    private final Map<ActionKey, List<IndexedBinding>> boundByGame = new HashMap<>();

    private long playersVersion = -1;

    /** Why some recorded bindings could not be put in force, until that has been reported. */
    private @Nullable String failure;

    ReplayedBindings(World world, ContextStack contexts) {
        this.world = world;
        this.contexts = contexts;
    }

    void restoreSnapshot(int player, String text) {
        contexts.players
                .get(player)
                .editReplayed(() -> Rebinding.of(world, player).restore(text));
    }

    /** Checks a context that the game did not have yet when the replay was opened. */
    void checkDefinition(Definition definition) throws RecordingException {
        List<Definition> known = contexts.definitions().stream()
                .filter(context -> context.name().equals(definition.name()))
                .map(Definition::of)
                .toList();
        if (!known.isEmpty() && !known.contains(definition)) {
            throw new RecordingException("The game has changed: " + definition.describeDifferences(known.get(0)) + ".");
        }
    }

    /** Stores the recorded bindings of an action. A null {@code text} stands for its defaults. */
    void setRecorded(ActionKey key, @Nullable String text) {
        recorded.compute(key, (_, old) -> text);
        // The recorded player must exist, even if the game has not asked for them yet.
        contexts.players.get(key.player());
        playersVersion = -1;
    }

    /** Makes the bindings in force those of the recording, whatever the game did to them in the last pass. */
    void apply() throws RecordingException {
        if (playersVersion != contexts.players.version()) {
            for (int number = 0; number < contexts.players.all().size(); number++) {
                apply(contexts.players.get(number));
            }
            playersVersion = contexts.players.version();
        }
        if (failure != null) {
            throw new RecordingException(failure);
        }
    }

    private void apply(LocalPlayer player) {
        Choices choices = player.choicesInForce();
        for (Choices.Change change : choices.changesAfter(0)) {
            ActionKey key = new BindingsText(change.context(), change.action()).createKey(player.number());
            boundByGame.put(key, choices.bindings(change.context(), change.action()));
        }
        choices.load(
                recorded.isEmpty() ? ChoiceSource.EMPTY : (context, action) -> findChoice(player, context, action));
        // Bindings are resolved lazily. Resolving them now detects a failure before the pass is replayed.
        contexts.definitions()
                .forEach(context -> context.actions().forEach(action -> choices.bindings(context, action)));
    }

    private @Nullable Choice findChoice(LocalPlayer player, InputContext context, Action<?> action) {
        BindingsText codec = new BindingsText(context, action);
        ActionKey key = codec.createKey(player.number());
        String text = recorded.get(key);
        if (text == null) {
            return null;
        }
        List<IndexedBinding> candidates =
                boundByGame.getOrDefault(key, player.ownChoices().bindings(context, action));
        try {
            return Choice.exactly(codec.read(text, candidates));
        } catch (RecordingException e) {
            // The caller is resolving bindings and cannot handle an exception, so apply() throws it later.
            failure = e.getMessage();
            return null;
        }
    }
}
