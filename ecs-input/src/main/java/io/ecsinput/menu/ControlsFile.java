package io.ecsinput.menu;

import io.ecsinput.rebind.BindingsFileException;
import io.ecsinput.rebind.Problem;
import io.ecsinput.rebind.Rebinding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Logger;
import java.util.stream.Stream;

/**
 * Keeps a menu's bindings on disk, and describes the result for the player. The first player has the given file, and
 * the second has one beside it, such as {@code bindings-player2.toml}. Nothing that the menu decides depends on this
 * class, so a replay needs none. Use it on the world's thread, between passes.
 */
public final class ControlsFile {
    private static final Logger LOG = Logger.getLogger(ControlsFile.class.getPackageName());

    private final ControlsMenu menu;
    private final Session session;
    private final Path file;
    private final BitSet loadedPlayers = new BitSet();
    private List<String> report = List.of();
    private boolean saveFailed;
    private long checkedVersion = -1;

    /** Loads the files of the present players. Problems go to {@link #report} and to the log. */
    public ControlsFile(ControlsMenu menu, Path file) {
        this.menu = menu;
        this.file = Objects.requireNonNull(file, "The bindings file is null.");
        session = menu.session;
        update();
    }

    /** Call it once a frame. It loads for players who have joined, and saves and reloads as the menu asks. */
    public void update() {
        while (!session.unsavedPlayers.isEmpty()) {
            int player = session.unsavedPlayers.nextSetBit(0);
            session.unsavedPlayers.clear(player);
            save(player);
        }
        if (session.reloadRequested) {
            session.reloadRequested = false;
            report = List.of();
            session.getOwners().forEach(this::load);
            if (report.isEmpty()) {
                report = List.of(session.texts.get("file.reloaded", getPath(session.player)));
            }
        }
        if (checkedVersion != session.rebinding.version()) {
            session.getOwners().stream()
                    .filter(player -> !loadedPlayers.get(player))
                    .forEach(this::load);
            checkedVersion = session.rebinding.version();
        }
    }

    /** Returns the latest message about the files: a sentence, and then any details. It is empty if there is none. */
    public List<String> report() {
        return report;
    }

    private void load(int player) {
        loadedPlayers.set(player);
        Path path = getPath(player);
        try {
            List<Problem> notes = Rebinding.of(session.world, player).load(path);
            if (!notes.isEmpty()) {
                reportWarning("file.notes", path, describeProblems(notes));
            }
        } catch (BindingsFileException mistakes) {
            reportWarning("file.mistakes", path, describeProblems(mistakes.problems()));
        } catch (IOException failure) {
            reportWarning("file.unreadable", path, List.of(failure.toString()));
        }
        session.shareBindings(player);
        if (menu.isOpen()) {
            menu.pointer().requestRebuild();
        }
    }

    private void save(int player) {
        Path path = getPath(player);
        try {
            Optional<Path> backup = Rebinding.of(session.world, player).save(path);
            if (saveFailed) {
                report = List.of();
            }
            backup.ifPresent(copy -> reportWarning("file.replaced", copy, List.of()));
        } catch (IOException failure) {
            List<String> details = failure instanceof BindingsFileException invalid
                    ? describeProblems(invalid.problems())
                    : List.of(String.valueOf(failure.getMessage()));
            reportWarning("file.unsaved", path, details);
            saveFailed = true;
        }
    }

    private List<String> describeProblems(List<Problem> problems) {
        return problems.stream()
                .map(it -> it.line() > 0 ? session.texts.get("file.line", it.line(), it.message()) : it.message())
                .toList();
    }

    private void reportWarning(String key, Path path, List<String> details) {
        saveFailed = false;
        report = Stream.concat(Stream.of(session.texts.get(key, path)), details.stream())
                .toList();
        LOG.warning(String.join("\n", report));
    }

    private Path getPath(int player) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        return player == 0
                ? file
                : file.resolveSibling(name.substring(0, dot) + "-player" + (player + 1) + name.substring(dot));
    }
}
