package io.ecsinput.menu;

import java.util.List;

/**
 * The table of actions, or a dialog over it. Every string is plain text, and may hold anything that a file or a device
 * supplied.
 *
 * @param title the heading
 * @param notes paragraphs to read
 * @param columns the names of the table's columns; a dialog has none
 * @param lines the lines from top to bottom
 */
public record Page(String title, List<String> notes, List<String> columns, List<Line> lines) {
    /** Copies the lists. */
    public Page {
        notes = List.copyOf(notes);
        columns = List.copyOf(columns);
        lines = List.copyOf(lines);
    }

    /** Returns a dialog with one line of {@code buttons}, or with no lines if there are none. */
    static Page createDialog(String title, List<String> notes, List<Cell> buttons) {
        List<Line> lines = buttons.isEmpty() ? List.of() : List.of(new Line(Line.Kind.BUTTONS, "", buttons));
        return new Page(title, notes, List.of(), lines);
    }
}
