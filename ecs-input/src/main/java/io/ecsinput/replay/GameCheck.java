package io.ecsinput.replay;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.internal.binding.Choices;
import io.ecsinput.internal.input.ContextStack;
import io.ecsinput.rebind.Rebinding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a whole recording before anything is played, and compares its contexts with those that the game knows. */
final class GameCheck {
    private final Path file;
    private final ContextStack contexts;
    private final Map<String, InputContext> known = new LinkedHashMap<>();

    /** For each known context that the recording has, how it differs; or "" once a recorded definition was the same. */
    private final Map<String, String> differences = new LinkedHashMap<>();

    /** The definitions that the recorded game had from the start, and this one does not. */
    private final List<Definition> missing = new ArrayList<>();

    /** The number of whole passes that have been read. */
    long passCount;

    GameCheck(Path file, ContextStack contexts) {
        this.file = file;
        this.contexts = contexts;
        contexts.declared().forEach(context -> known.put(context.name(), context));
    }

    /** Returns whether the recording was finished. Throws if it is damaged, or has other contexts than the game. */
    boolean checkRecording() throws IOException {
        try (ChunkReader chunks = new ChunkReader(file)) {
            RecordReader reader = new RecordReader(chunks);
            while (reader.readPass(this::checkEntry)) {
                passCount++;
            }
            String found = Stream.concat(differences.values().stream(), findRenamedContexts())
                    .filter(difference -> !difference.isEmpty())
                    .collect(Collectors.joining(". "));
            if (!found.isEmpty()) {
                throw createMismatchException(found + ".");
            }
            return reader.hasEnded;
        }
    }

    /** Later bindings may have a lambda that the game is yet to supply, so only those of the first pass can be tried. */
    private void checkEntry(Entry entry) throws RecordingException {
        switch (entry) {
            case Definition recorded -> checkDefinition(recorded);
            case Entry.Snapshot snapshot when passCount == 0 -> checkSnapshot(snapshot.text());
            case Entry.Rebound rebound when passCount == 0 -> checkBindings(rebound.key(), rebound.text());
            default -> {}
        }
    }

    private void checkDefinition(Definition recorded) {
        InputContext context = known.get(recorded.name());
        if (context != null) {
            String difference = recorded.describeDifferences(Definition.of(context));
            differences.merge(recorded.name(), difference, (first, next) -> next.isEmpty() ? next : first);
        } else if (passCount == 0) {
            missing.add(recorded);
        }
    }

    /** Tries the text in a world of its own, so that the game's world stays untouched. */
    private void checkSnapshot(String text) throws RecordingException {
        World trial = new World(
                new WorldConfigurationBuilder().with(new EcsInputPlugin()).build());
        try {
            trial.getSystem(Inputs.class).declare(known.values().toArray(InputContext[]::new));
            Rebinding.of(trial).restore(text);
        } catch (IllegalArgumentException e) {
            throw createMismatchException(String.valueOf(e.getMessage()));
        } finally {
            trial.dispose();
        }
    }

    private void checkBindings(ActionKey key, @Nullable String text) throws RecordingException {
        InputContext context = known.get(key.context());
        if (context == null || text == null) {
            return;
        }
        boolean hasPlayer = key.player() < contexts.players.all().size();
        Choices own = hasPlayer ? contexts.players.get(key.player()).ownChoices() : new Choices(() -> {});
        for (Action<?> action : context.actions()) {
            BindingsText codec = new BindingsText(context, action);
            if (action.name().equals(key.action()) && key.equals(codec.createKey(key.player()))) {
                codec.read(text, own.bindings(context, action));
            }
        }
    }

    /** A missing context may yet be opened, unless the game has it under a name that the recording never uses. */
    private Stream<String> findRenamedContexts() {
        return known.values().stream()
                .filter(context -> !differences.containsKey(context.name())
                        && !context.actions().isEmpty())
                .map(Definition::of)
                .flatMap(game -> missing.stream()
                        .filter(recorded -> recorded.defaults().equals(game.defaults()))
                        .map(recorded -> "The context " + recorded.name() + " is now named " + game.name()));
    }

    private RecordingException createMismatchException(String details) {
        return new RecordingException(file + " was recorded with other actions or defaults. " + details
                + " Replay it with the build that made it.");
    }
}
