package io.ecsinput.menu;

import java.util.List;

/**
 * A line of a {@link Page}. Up and down move between lines, and left and right between a line's cells.
 *
 * @param kind how to lay it out
 * @param label the words at its start, which may be empty
 * @param cells what can be selected in it
 */
public record Line(Kind kind, String label, List<Cell> cells) {
    /** How to lay a line out. */
    public enum Kind {
        /** The tabs, which are the first line and do not scroll. */
        TABS,
        /** The name of what follows, with no cells. */
        HEADING,
        /** A label and its cells. An action has two for each of the page's columns, and then its options. */
        ROW,
        /** A row that belongs to the one above, such as one direction of a movement. */
        PART,
        /** The buttons, which are the last line and do not scroll. */
        BUTTONS
    }

    /** Copies the cells. */
    public Line {
        cells = List.copyOf(cells);
    }
}
