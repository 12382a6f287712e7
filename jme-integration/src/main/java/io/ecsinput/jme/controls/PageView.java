package io.ecsinput.jme.controls;

import io.ecsinput.menu.Cell;
import io.ecsinput.menu.Line;
import io.ecsinput.menu.Page;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The lines of one page on the screen: how far they are scrolled, and where each cell was last drawn. */
final class PageView {
    static final float ROW = 38;
    static final float BUTTONS = 36;
    static final float SCROLL_BAR = 14;
    private static final float OPTIONS = 40;
    private static final float GAP = 6;

    final List<Target> targets = new ArrayList<>();

    @Nullable
    Box scrollBar;

    private int firstRow;
    private int mostScrolled;
    private int followed = -1;
    private String tab = "";
    private int firstTab;

    /** Where a cell is. */
    record Target(Box box, int line, int index, Cell cell) {}

    void scrollBy(int rows) {
        firstRow = Math.max(0, Math.min(mostScrolled, firstRow + rows));
    }

    void scrollTo(float fraction) {
        scrollBy(Math.round(fraction * mostScrolled) - firstRow);
    }

    /** Returns the places in a page of the lines that scroll. */
    static int[] rowsOf(Page page) {
        return IntStream.range(0, page.lines().size())
                .filter(i -> page.lines().get(i).kind() != Line.Kind.TABS
                        && page.lines().get(i).kind() != Line.Kind.BUTTONS)
                .toArray();
    }

    /** Returns the box of one of the table's five cells in a row. */
    static Box column(Box row, int index) {
        float labels = 0.27f * row.width();
        float width = (row.width() - labels - OPTIONS - 3 * GAP) / 4;
        float x = row.x() + labels + index * width + (index >= 2 ? 2 * GAP : 0);
        return row.columns(x, index < 4 ? width - GAP : OPTIONS).inset(0, 3);
    }

    /** Begins a drawing of a page, with the selection at a line and a cell, or at -1 if it is on another page. */
    Drawing draw(Canvas canvas, Symbols symbols, Page page, int line, int cell) {
        targets.clear();
        return new Drawing(canvas, new CellPainter(canvas, symbols), page, line, cell);
    }

    final class Drawing {
        private final Canvas canvas;
        private final CellPainter painter;
        private final Page page;
        private final int selectedLine;
        private final int selectedCell;

        private Drawing(Canvas canvas, CellPainter painter, Page page, int selectedLine, int selectedCell) {
            this.canvas = canvas;
            this.painter = painter;
            this.page = page;
            this.selectedLine = selectedLine;
            this.selectedCell = selectedCell;
        }

        /** Draws as many tabs as fit around the open one. An arrow at either end leads to those that do not. */
        void tabs(Box strip) {
            List<Cell> tabs = page.lines().get(0).cells();
            int open = IntStream.range(0, tabs.size())
                    .filter(i -> tabs.get(i).value() > 0)
                    .findFirst()
                    .orElse(0);
            if (!tab.equals(open + tabs.get(open).text())) {
                tab = open + tabs.get(open).text();
                firstRow = 0;
            }
            float[] widths = widths(tabs, 30, 0, strip.width() / 2);
            boolean overflows = sum(widths, 0, tabs.size()) > strip.width();
            Box room = overflows ? strip.inset(26, 0) : strip;
            firstTab = overflows ? Math.min(firstTab, open) : 0;
            while (sum(widths, firstTab, open + 1) > room.width()) {
                firstTab++;
            }
            int end = firstTab;
            for (; end < tabs.size() && sum(widths, firstTab, end + 1) <= room.width(); end++) {
                cell(0, end, room.columns(room.x() + sum(widths, firstTab, end), widths[end] - GAP));
            }
            if (firstTab > 0) {
                moreTabs(strip.columns(strip.x(), 24), firstTab - 1, -1);
            }
            if (end < tabs.size()) {
                moreTabs(strip.columns(strip.right() - 24, 24), end, 1);
            }
        }

        private void moreTabs(Box box, int index, int direction) {
            canvas.sketch.arrow(box.centreX(), box.centreY(), 7 * direction, 0, canvas.theme.colour(Role.HINT));
            targets.add(new Target(box, 0, index, page.lines().get(0).cells().get(index)));
        }

        /** Draws only the rows that are in view, so a long table costs no more than a short one. */
        void rows(Box area) {
            int[] rows = rowsOf(page);
            int fitting = Math.max(1, (int) (area.height() / ROW + 0.01f));
            mostScrolled = Math.max(0, rows.length - fitting);
            int selected = Arrays.binarySearch(rows, selectedLine);
            // Only a move of the selection scrolls to it, or the wheel could never leave it behind.
            if (selected >= 0 && selectedLine != followed) {
                int above = selected > 0
                                && page.lines().get(rows[selected - 1]).cells().isEmpty()
                        ? 1
                        : 0;
                firstRow = Math.max(selected - fitting + 1, Math.min(firstRow, selected - above));
            }
            followed = selectedLine < 0 ? followed : selectedLine;
            scrollBy(0);
            float pitch = mostScrolled > 0 ? area.height() / fitting : ROW;
            for (int i = firstRow; i < Math.min(rows.length, firstRow + fitting); i++) {
                row(rows[i], area.rows(area.y() + (i - firstRow) * pitch, pitch).inset(0, 1));
            }
            scrollBar = mostScrolled > 0 ? area.columns(area.right() + 2, SCROLL_BAR) : null;
            if (scrollBar != null) {
                Box rail = scrollBar.inset(4.5f, 1);
                float length = Math.max(24, rail.height() * fitting / rows.length);
                float top = rail.y() + (rail.height() - length) * firstRow / mostScrolled;
                canvas.sketch.rounded(rail, 2.5f, canvas.theme.colour(Role.CELL));
                canvas.sketch.rounded(rail.rows(top, length), 2.5f, canvas.theme.colour(Role.HINT));
            }
        }

        private void row(int index, Box box) {
            Line line = page.lines().get(index);
            if (line.kind() == Line.Kind.HEADING) {
                canvas.text(line.label(), box.inset(12, 0), Canvas.LEFT, 14, canvas.theme.colour(Role.ACCENT));
                return;
            }
            canvas.box(Role.ROW, box, 6);
            boolean inTable = !page.columns().isEmpty();
            Box only = box.columns(box.centreX(), box.width() / 2).inset(3, 3);
            float indent = line.kind() == Line.Kind.PART ? 30 : 12;
            Box label = box.columns(box.x() + indent, (inTable ? column(box, 0) : only).x() - box.x() - indent - GAP);
            Role colour = index == selectedLine ? Role.ACCENT : line.kind() == Line.Kind.PART ? Role.HINT : Role.TEXT;
            canvas.text(line.label(), label, Canvas.LEFT, CellPainter.TEXT, canvas.theme.colour(colour));
            for (int i = 0; i < line.cells().size(); i++) {
                cell(index, i, inTable ? column(box, i) : only);
            }
        }

        /** Draws the last line's buttons at the right end of a strip. */
        void buttons(Box strip) {
            int index = page.lines().size() - 1;
            List<Cell> cells = page.lines().get(index).cells();
            float[] widths = widths(cells, 36, 104, strip.width());
            float squeeze = Math.min(1, (strip.width() + GAP) / sum(widths, 0, cells.size()));
            for (int i = 0; i < cells.size(); i++) {
                float x = strip.right() + GAP - squeeze * sum(widths, i, cells.size());
                cell(index, i, strip.columns(x, squeeze * widths[i] - GAP));
            }
        }

        private void cell(int line, int index, Box box) {
            Cell cell = page.lines().get(line).cells().get(index);
            painter.paint(cell, box, line == selectedLine && index == selectedCell);
            if (cell.kind() != Cell.Kind.BLANK) {
                targets.add(new Target(box, line, index, cell));
            }
        }

        private float[] widths(List<Cell> cells, float padding, float least, float most) {
            float[] widths = new float[cells.size()];
            for (int i = 0; i < widths.length; i++) {
                widths[i] =
                        Math.max(least, Math.min(most, canvas.width(cells.get(i).text(), CellPainter.TEXT) + padding));
            }
            return widths;
        }
    }

    private static float sum(float[] values, int from, int to) {
        return (float) IntStream.range(from, to).mapToDouble(i -> values[i]).sum();
    }
}
