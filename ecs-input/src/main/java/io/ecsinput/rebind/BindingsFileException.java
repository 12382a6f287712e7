package io.ecsinput.rebind;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** A bindings file has errors, or cannot hold what is to be saved. The message has a line for each of the first hundred. */
public final class BindingsFileException extends IOException {
    private static final long serialVersionUID = 1;
    private static final int MAX_SHOWN = 100;

    private final Problem[] problems;

    BindingsFileException(List<Problem> problems) {
        super(problems.stream().limit(MAX_SHOWN).map(Problem::toString).collect(Collectors.joining("\n"))
                + (problems.size() > MAX_SHOWN ? "\nand " + (problems.size() - MAX_SHOWN) + " more" : ""));
        this.problems = problems.toArray(Problem[]::new);
    }

    BindingsFileException(Path file, String message) {
        this(List.of(new Problem(file.toString(), 0, message)));
    }

    /** Returns all the errors, in the order of their lines. */
    public List<Problem> problems() {
        return List.of(problems);
    }
}
