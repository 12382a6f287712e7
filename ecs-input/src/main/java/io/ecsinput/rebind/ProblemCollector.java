package io.ecsinput.rebind;

import io.ecsinput.internal.binding.Chord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;

/** Collects one file's errors, and the notes about it that are not errors. */
final class ProblemCollector {
    private static final int MAX_QUOTE_LENGTH = 60;

    /** The search for a similar name is slow, so it stops after this many errors. */
    private static final int MAX_SUGGESTIONS = 200;

    /** The characters that would be invisible in a message, or would break it. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Z}\"\\\\&&[^ ]]");

    final String file;
    private final List<Problem> errors = new ArrayList<>();
    private final List<Problem> notes = new ArrayList<>();

    ProblemCollector(String file) {
        this.file = file;
    }

    void addError(int line, String message) {
        errors.add(new Problem(file, line, message));
    }

    void addNote(int line, String message) {
        notes.add(new Problem(file, line, message));
    }

    /** Returns a sentence that suggests a control, or "" if {@code name} is null or no control has a similar one. */
    String suggestControl(@Nullable String name) {
        Chord similar = name == null || errors.size() >= MAX_SUGGESTIONS ? null : ControlNames.findSimilar(name);
        return similar == null ? "" : " Did you mean " + quote(similar.getId()) + "?";
    }

    boolean hasErrors() {
        return !errors.isEmpty();
    }

    /** Throws the errors if there are any, and otherwise returns the notes. Both are sorted by line. */
    List<Problem> requireNoErrors() throws BindingsFileException {
        Stream.of(errors, notes).forEach(problems -> problems.sort(Comparator.comparingInt(Problem::line)));
        if (!errors.isEmpty()) {
            throw new BindingsFileException(errors);
        }
        return List.copyOf(notes);
    }

    /** Quotes a name from the file, truncated and escaped to fit on one line. */
    static String quote(String text) {
        String start = text.length() > MAX_QUOTE_LENGTH ? text.substring(0, MAX_QUOTE_LENGTH) + "..." : text;
        Function<MatchResult, String> escape =
                match -> Matcher.quoteReplacement(Toml.tomlEscape(match.group()).toString());
        return "\"" + UNPRINTABLE.matcher(start).replaceAll(escape) + "\"";
    }
}
