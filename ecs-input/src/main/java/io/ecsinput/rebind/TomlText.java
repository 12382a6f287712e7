package io.ecsinput.rebind;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlEntry;
import org.tomlj.TomlKeyValue;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;

/**
 * Parses TOML that may have syntax errors. Text that the parser must not see is replaced by a placeholder, and is
 * restored verbatim when the edited file is written. That applies to each malformed statement, so that the others can
 * be read and edited, and to the interior of each long run of comments and blank lines.
 */
final class TomlText {
    private static final int MAX_NESTING = 16;

    /** Text with more malformed statements than this is not a bindings file. */
    private static final int MAX_MALFORMED = 200;

    /** The time that tomlj takes is cubic in the length of a run of comments: two seconds for 800 lines. */
    private static final int MAX_COMMENT_RUN = 16;

    private static final Pattern LONE_RETURN = Pattern.compile("\r(?!\n)");
    private static final Pattern BLANK_OR_COMMENT = Pattern.compile("(?s)[ \t\r]*+(#.*|\n)");
    private static final Pattern NO_STATEMENT = Pattern.compile("[ \t]*+(#\\P{Cc}*+)?\r?\n?");
    private static final Pattern HEADER_OR_KEY = Pattern.compile("^\\h*+(?:\\[|([\\w-]++)\\h*+=)");
    private static final Pattern CITED_LINE = Pattern.compile("(?<=defined at line )\\d{1,9}(?=, column)");

    /** A placeholder is this prefix followed by an index into {@link #hiddenTexts}. */
    private final String prefix = UUID.randomUUID() + "-";

    private final Pattern placeholderLine = Pattern.compile("(?md)^.*" + prefix + "(\\d+)[\"'\\]]*[ \t]*(\r?\n)?");
    private final List<String> hiddenTexts = new ArrayList<>();

    /** The placeholder whose line is deleted on output, except for a trailing comment. */
    final String deletion = createPlaceholder("");

    private final List<String> lines;

    /** The index in {@link #lines} at which each malformed statement starts. */
    private final Set<Integer> malformed = new HashSet<>();

    /** The original line number of each line that the parser last read. */
    private final List<Integer> lineNumbers = new ArrayList<>();

    /** Whether the text defines a key or a table twice. The second definition is hidden. */
    boolean hasDuplicates;

    /** The parsed entries, which are meaningless unless {@link #isReadable}. */
    final TomlParseResult toml;

    TomlText(String source, ProblemCollector problems) {
        String text = source.startsWith("\uFEFF") ? source.substring(1) : source;
        Matcher loneReturn = LONE_RETURN.matcher(text);
        if (loneReturn.find()) {
            problems.addError(
                    (int) text.substring(0, loneReturn.end()).lines().count(),
                    "The line ends in a lone carriage return. Save the file with Windows or Unix line ends.");
        }
        lines = new ArrayList<>(List.of(loneReturn.replaceAll("\n").split("(?<=\n)")));
        TomlParseResult result = parseLines(0, lines.size());
        if (result == null || result.hasErrors()) {
            hideInvalidStatements(problems);
            result = parseLines(0, lines.size());
        }
        if (result != null && result.hasErrors() && malformed.size() <= MAX_MALFORMED) {
            result.errors().forEach(error -> hideDuplicateStatement(error, problems));
            result = parseLines(0, lines.size());
        }
        if (result == null) {
            problems.addError(0, "The file is not valid TOML.");
            // Only the parser can create a result with an error, which makes isReadable return false.
            result = Toml.parse("=");
        }
        toml = result;
    }

    /** Returns false if the text has too many syntax errors for any entry to be used. */
    boolean isReadable() {
        return !toml.hasErrors() && malformed.size() <= MAX_MALFORMED;
    }

    /** Returns an entry's line number in the original text, or 0 if the entry was added later. */
    int getLine(TomlEntry entry) {
        TomlPosition position = entry.position();
        return position == null ? 0 : getOriginalLine(position.line());
    }

    private int getOriginalLine(int parsedLine) {
        return parsedLine > lineNumbers.size() ? lines.size() : lineNumbers.get(parsedLine - 1);
    }

    /** Returns whether an entry replaces a malformed statement, or a table replaces a malformed header. */
    boolean isPlaceholder(TomlKeyValue entry) {
        return entry.key().startsWith(prefix)
                || (entry.value().get() instanceof String text && text.startsWith(prefix));
    }

    /** Returns an entry as text: a malformed one verbatim, and any other on one line. */
    String formatEntry(TomlKeyValue entry) {
        return restoreHidden(
                TomlValues.createTable(entry.key(), entry.value().get()).toToml());
    }

    /** Returns {@code text} with each placeholder replaced by what it hides. */
    String restoreHidden(String text) {
        return placeholderLine
                .matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(hiddenTexts.get(Integer.parseInt(match.group(1)))));
    }

    private String createPlaceholder(String hiddenText) {
        hiddenTexts.add(hiddenText);
        return prefix + (hiddenTexts.size() - 1);
    }

    /**
     * Parses the lines from index {@code start} up to {@code end}, and updates {@link #lineNumbers}. Returns null if
     * the parser throws, as tomlj 2.2.0 does while it recovers from some malformed inline tables.
     */
    private @Nullable TomlParseResult parseLines(int start, int end) {
        StringBuilder text = new StringBuilder();
        lineNumbers.clear();
        for (int index = start; index < end; index++) {
            text.append(lines.get(index));
            lineNumbers.add(index + 1);
            int runEnd = index;
            while (runEnd < end && BLANK_OR_COMMENT.matcher(lines.get(runEnd)).matches()) {
                runEnd++;
            }
            if (runEnd - index > MAX_COMMENT_RUN) {
                // The first and last lines stay, since they determine which entry a comment is attached to.
                text.append("# " + createPlaceholder(getSource(index + 1, runEnd - 1)) + getLineEnd(index));
                lineNumbers.add(index + 2);
                index = runEnd - 2;
            }
        }
        try {
            return Toml.parse(text.toString(), TomlParseOptions.defaults().withMaxNestingDepth(MAX_NESTING));
        } catch (RuntimeException _) {
            return null;
        }
    }

    /** Returns the first error message for the lines from index {@code start} up to {@code end}, or null if valid. */
    private @Nullable String findSyntaxError(int start, int end) {
        TomlParseResult result = parseLines(start, end);
        if (result == null) {
            return "The statement is not valid TOML. Check its brackets, commas and values.";
        }
        return result.hasErrors() ? SyntaxHints.unescapeMessage(result.errors().getFirst()) : null;
    }

    /** Parses each statement alone, since the parser may skip valid lines as it recovers from an error. */
    private void hideInvalidStatements(ProblemCollector problems) {
        for (int start = 0, end; start < lines.size() && malformed.size() <= MAX_MALFORMED; start = end) {
            end = findStatementEnd(start, _ -> false);
            boolean isStatement = !NO_STATEMENT.matcher(lines.get(start)).matches();
            String message = isStatement ? findSyntaxError(start, end) : null;
            if (message != null) {
                // An unclosed bracket must not hide the following statements.
                end = findStatementEnd(start, HEADER_OR_KEY.asPredicate());
                problems.addError(start + 1, SyntaxHints.explainError(getSource(start, end), message));
                hideStatement(start, end, true);
            }
        }
    }

    /** A statement that is valid alone but not in the file defines a key or a table for the second time. */
    private void hideDuplicateStatement(TomlParseError error, ProblemCollector problems) {
        hasDuplicates = true;
        int start = getOriginalLine(error.position().line()) - 1;
        String message = CITED_LINE
                .matcher(SyntaxHints.unescapeMessage(error))
                .replaceAll(line -> String.valueOf(getOriginalLine(Integer.parseInt(line.group()))));
        problems.addError(start + 1, message + ". Keep only one of the two.");
        hideStatement(start, findStatementEnd(start, _ -> false), false);
    }

    /** Returns the index after the line that closes the brackets opened at {@code start}, or that of a stop line. */
    private int findStatementEnd(int start, Predicate<String> isStopLine) {
        int end = start + 1;
        int depth = SyntaxHints.countOpenBrackets(lines.get(start));
        while (depth > 0 && end < lines.size() && !isStopLine.test(lines.get(end))) {
            depth += SyntaxHints.countOpenBrackets(lines.get(end++));
        }
        return end;
    }

    /**
     * Replaces a statement by as many lines of placeholders. A header stays a header, so that its entries do not join
     * the table above. With {@code keepKey} an entry keeps its key, so that a new choice for that action replaces it.
     */
    private void hideStatement(int start, int end, boolean keepKey) {
        String statement = getSource(start, end);
        String lineEnd = getLineEnd(end - 1);
        String placeholder = createPlaceholder(statement.endsWith("\n") ? statement : statement + lineEnd);
        Matcher opening = HEADER_OR_KEY.matcher(lines.get(start));
        String line = "# " + placeholder;
        if (opening.lookingAt() && opening.group(1) == null) {
            line = "[\"" + placeholder + "\"]";
        } else if (keepKey && opening.lookingAt()) {
            line = opening.group(1) + " = \"" + placeholder + "\"";
        }
        Collections.fill(lines.subList(start, end), "# " + deletion + lineEnd);
        lines.set(start, line + lineEnd);
        malformed.add(start);
    }

    /** Returns the original text of the lines from index {@code start} up to {@code end}. */
    private String getSource(int start, int end) {
        return restoreHidden(String.join("", lines.subList(start, end)));
    }

    private String getLineEnd(int index) {
        return lines.get(index).endsWith("\r\n") ? "\r\n" : "\n";
    }
}
