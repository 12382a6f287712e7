package io.ecsinput.jme.controls;

import com.jme3.math.ColorRGBA;
import io.ecsinput.menu.Cell;

/** Draws the cells of a page. */
final class CellPainter {
    static final float TEXT = 15;
    private static final float RADIUS = 6;

    private final Canvas canvas;
    private final Theme theme;
    private final Sketch sketch;
    private final Symbols symbols;

    CellPainter(Canvas canvas, Symbols symbols) {
        this.canvas = canvas;
        this.symbols = symbols;
        theme = canvas.theme;
        sketch = canvas.sketch;
    }

    /** Returns the part of a slider's cell along which its knob moves. */
    static Box track(Box cell) {
        return new Box(cell.x() + 16, cell.centreY() - 2, cell.width() - 92, 4);
    }

    void paint(Cell cell, Box box, boolean selected) {
        if (cell.kind() == Cell.Kind.BLANK) {
            return;
        }
        ColorRGBA text = theme.colour(Role.TEXT);
        ColorRGBA hint = theme.colour(Role.HINT);
        ColorRGBA accent = theme.colour(Role.ACCENT);
        boolean on = cell.value() > 0;
        if (selected) {
            sketch.rounded(box.inset(-1, -1), RADIUS + 1, accent);
            sketch.rounded(box.inset(1, 1), RADIUS - 1, theme.blend(Role.CELL, Role.HINT, 0.06f));
        } else if (cell.kind() == Cell.Kind.BINDING && cell.binding().isEmpty()) {
            sketch.rounded(box, RADIUS, theme.blend(Role.ROW, Role.CELL, 0.3f));
        } else if (cell.kind() == Cell.Kind.TAB
                ? on
                : cell.kind() != Cell.Kind.LOCKED && cell.kind() != Cell.Kind.OPTIONS) {
            canvas.box(Role.CELL, box, RADIUS);
        }
        switch (cell.kind()) {
            case TAB -> {
                canvas.text(cell.text(), box.inset(8, 0), Canvas.CENTRE, TEXT, on ? accent : hint);
                if (on && !selected) {
                    sketch.rounded(box.inset(10, 0).rows(box.bottom() - 3, 3), 1.5f, accent);
                }
            }
            case BINDING, LOCKED -> binding(cell, box, selected);
            case OPTIONS -> {
                for (int i = -1; i <= 1; i++) {
                    sketch.disc(box.centreX() + 6.5f * i, box.centreY(), 2, on ? accent : selected ? text : hint);
                }
            }
            case SLIDER -> {
                Box track = track(box);
                sketch.rounded(track, 2, theme.colour(Role.WINDOW));
                sketch.rounded(track.columns(track.x(), track.width() * cell.value()), 2, accent);
                sketch.disc(track.x() + track.width() * cell.value(), track.centreY(), 7, text);
                canvas.text(cell.text(), box.columns(box.right() - 68, 58), Canvas.RIGHT, TEXT - 1, text);
            }
            case SWITCH -> {
                Box rail = Box.around(box.x() + 28, box.centreY(), 36, 18);
                sketch.rounded(rail, 9, on ? accent : theme.colour(Role.WINDOW));
                sketch.disc(rail.centreX() + (on ? 9 : -9), rail.centreY(), 6.5f, on ? theme.colour(Role.INK) : hint);
                canvas.text(cell.text(), box.columns(box.x() + 54, box.width() - 64), Canvas.RIGHT, TEXT - 1, text);
            }
            default -> canvas.text(cell.text(), box.inset(8, 0), Canvas.CENTRE, TEXT, selected ? accent : text);
        }
    }

    private void binding(Cell cell, Box box, boolean selected) {
        boolean locked = cell.kind() == Cell.Kind.LOCKED;
        Box inside = Box.around(box.centreX(), box.centreY(), box.width() - (locked ? 44 : 10), Symbol.HEIGHT);
        cell.binding().ifPresent(binding -> symbols.of(binding).draw(canvas, inside));
        if (locked) {
            symbols.padlock().draw(canvas, Box.around(box.right() - 13, box.centreY(), 12, Symbol.HEIGHT));
        } else if (cell.binding().isEmpty() && selected) {
            canvas.text("+", box, Canvas.CENTRE, 18, theme.colour(Role.ACCENT));
        }
    }
}
