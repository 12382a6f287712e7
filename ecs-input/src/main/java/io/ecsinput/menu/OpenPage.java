package io.ecsinput.menu;

import io.ecsinput.rebind.Capture;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;

/** An entry of the page stack: a page, the function that rebuilds it, and the selected cell. */
final class OpenPage {
    /** The captures that this page waits for. Closing the page cancels them. */
    final List<Capture> captures = new ArrayList<>();

    /** The sticks whose dead zones the page sets, by the index of the first line of each one's settings. */
    final NavigableMap<Integer, StickView> sticks = new TreeMap<>();

    private final Function<OpenPage, Page> builder;
    Page page;
    int lineIndex;
    int cellIndex;

    /** The cell index that the player last chose, to which vertical movement returns after a shorter line. */
    private int preferredCellIndex;

    OpenPage(Function<OpenPage, Page> builder) {
        this.builder = builder;
        rebuild();
    }

    void rebuild() {
        page = builder.apply(this);
        lineIndex = Math.max(0, Math.min(lineIndex, page.lines().size() - 1));
        if (!isSelectable(lineIndex, cellIndex) && !selectLine(lineIndex)) {
            moveVertically(1, true);
        }
    }

    /** Returns the cells of a line, or none if {@code line} is out of range. */
    List<Cell> getCells(int line) {
        return line >= 0 && line < page.lines().size() ? page.lines().get(line).cells() : List.of();
    }

    boolean isSelectable(int line, int cell) {
        List<Cell> cells = getCells(line);
        return cell >= 0 && cell < cells.size() && cells.get(cell) != Cell.BLANK;
    }

    Cell getSelectedCell() {
        return isSelectable(lineIndex, cellIndex) ? getCells(lineIndex).get(cellIndex) : Cell.BLANK;
    }

    void select(int line, int cell) {
        lineIndex = line;
        cellIndex = cell;
        preferredCellIndex = cell;
    }

    /** Selects the next selectable line in {@code direction}, -1 or 1. Wrapping is a shortcut to the buttons. */
    void moveVertically(int direction, boolean wraps) {
        int lineCount = page.lines().size();
        for (int distance = 1; distance <= lineCount; distance++) {
            int line = lineIndex + direction * distance;
            if (selectLine(wraps ? Math.floorMod(line, lineCount) : line)) {
                return;
            }
        }
    }

    /** Selects the next selectable cell of the line in {@code direction}, -1 or 1. */
    void moveHorizontally(int direction) {
        int cellCount = getCells(lineIndex).size();
        for (int cell = cellIndex + direction; cell >= 0 && cell < cellCount; cell += direction) {
            if (isSelectable(lineIndex, cell)) {
                select(lineIndex, cell);
                return;
            }
        }
    }

    /** Selects the first setting, or else the first button, so that a double press cannot clear a binding. */
    void selectFirstSetting() {
        select(0, 0);
        while (lineIndex < page.lines().size() - 1 && getSelectedCell().onStep == null) {
            lineIndex++;
        }
    }

    /** Selects a line's open tab, or else its cell nearest to the preferred index. Returns false if it has neither. */
    private boolean selectLine(int line) {
        List<Cell> cells = getCells(line);
        int minDistance = Integer.MAX_VALUE;
        for (int cell = 0; cell < cells.size(); cell++) {
            boolean isClosedTab = cells.get(cell).kind() == Cell.Kind.TAB && cells.get(cell).value == 0;
            if (isSelectable(line, cell) && !isClosedTab && Math.abs(cell - preferredCellIndex) < minDistance) {
                minDistance = Math.abs(cell - preferredCellIndex);
                lineIndex = line;
                cellIndex = cell;
            }
        }
        return minDistance != Integer.MAX_VALUE;
    }
}
