package io.ecsinput.rebind;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tomlj.TomlParseError;

/** Explains to a player why the parser rejected a statement, and how to correct it. */
final class SyntaxHints {
    private static final Pattern STRING_OR_COMMENT = Pattern.compile("\"[^\"\n]*+\"|'[^'\n]*+'|#.*");
    private static final Pattern ESCAPED_LETTER = Pattern.compile("\\\\u(\\p{XDigit}{4})");

    /** Stands for a string in the text that the hints search. */
    private static final String STRING = "\0";

    /** The advice may cite the pattern's only group as %s. */
    private record Hint(String pattern, String advice) {}

    private static final List<Hint> HINTS = List.of(
            new Hint("^\\s*+(```|~~~)", "%s is a Markdown fence, which came with pasted text. Delete the line."),
            new Hint("^\\s*+(//|;|--)", "A comment cannot start with %s. Start it with #."),
            new Hint("([\u2018-\u201F\u00AB\u00BB])", "%s is a curly quote. Use straight quotes, as in \"Space\"."),
            new Hint(
                    "[\\p{Zs}\\p{Cf}&&[^ ]]",
                    "The line has a no-break space or another invisible character. Type it again with ordinary spaces."),
            new Hint("[\"']", "A quote is not closed. Put one on each side of the name, as in \"Space\"."),
            new Hint("=\\s*+\\d++,\\d", "A number has a decimal comma. Use a point, as in 0.2."),
            new Hint("[=,\\[]\\s*+(\\.\\d{1,9})", "A number cannot start with a point. Write 0%s."),
            new Hint(
                    "=\\s*+(?!true|false)((?i:true|false|yes|no|on|off))\\b",
                    "%s is not a value. Write true or false, in small letters."),
            new Hint(
                    "^[^={]*+=\\s*+" + STRING + "\\s*+,",
                    "Several bindings need brackets around them, as in [\"X\", \"Y\"]."),
            new Hint(STRING + "\\s*+\\+", "A chord goes in one pair of quotes, as in \"Ctrl+S\"."),
            new Hint(STRING + "\\s*+" + STRING, "A comma is missing between two names, as in [\"X\", \"Y\"]."),
            new Hint("=[\\s\\[]*+(?!true|false)(\\p{L}[\\p{L}\\w.+ ]{0,39}+)", "A name needs quotes. Write \"%s\"."),
            new Hint("=\\s*+$", "The value is missing. Write a control's name in quotes, or [] for no binding."),
            new Hint("^[^=\\[]*+$", "An entry needs an equals sign, as in jump = \"Space\"."));

    private SyntaxHints() {}

    /** Returns {@code text} with each string replaced by {@link #STRING}, and without comments. */
    private static String maskStrings(String text) {
        return STRING_OR_COMMENT.matcher(text).replaceAll(match -> match.group().startsWith("#") ? "" : STRING);
    }

    /** Returns how many more brackets and braces some text opens than it closes. */
    static int countOpenBrackets(String text) {
        return maskStrings(text)
                .chars()
                .map(c -> c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0)
                .sum();
    }

    /** Returns the first hint that matches {@code statement}, or else {@code parserMessage}. */
    static String explainError(String statement, String parserMessage) {
        if (parserMessage.toLowerCase(Locale.ROOT).contains("nesting")) {
            return parserMessage;
        }
        if (statement.contains("\0")) {
            return "The line has zero bytes, from a crash, a power cut or the encoding UTF-16. Delete them, or save the file as UTF-8.";
        }
        if (statement.contains("\"\\\"")) {
            return "A backslash cannot stand alone in double quotes. Write \"Backslash\".";
        }
        String code = maskStrings(statement);
        for (Hint hint : HINTS) {
            Matcher match = Pattern.compile(hint.pattern).matcher(code);
            if (match.find()) {
                return hint.advice.replace("%s", match.group(match.groupCount()).strip());
            }
        }
        return countOpenBrackets(statement) > 0
                ? "A bracket or a brace is not closed. Add the missing ] or }."
                : parserMessage;
    }

    /** Returns the parser's message with its escapes of non-ASCII letters decoded. */
    static String unescapeMessage(TomlParseError error) {
        return ESCAPED_LETTER.matcher(String.valueOf(error.getMessage())).replaceAll(escape -> {
            char letter = (char) Integer.parseInt(escape.group(1), 16);
            return Matcher.quoteReplacement(Character.isLetter(letter) ? String.valueOf(letter) : escape.group());
        });
    }
}
