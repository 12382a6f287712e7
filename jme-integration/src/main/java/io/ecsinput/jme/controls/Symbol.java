package io.ecsinput.jme.controls;

import com.jme3.math.ColorRGBA;
import java.util.List;
import java.util.function.Consumer;

/**
 * The picture of a control. It is laid out {@link #HEIGHT} units high, and can be drawn at any scale.
 *
 * @param width its width in those units
 * @param painter draws it
 */
record Symbol(float width, Consumer<Pen> painter) {
    static final float HEIGHT = 24;
    private static final float GAP = 2;

    static Symbol row(List<Symbol> symbols) {
        float width = (float) symbols.stream().mapToDouble(it -> it.width + GAP).sum() - GAP;
        return new Symbol(Math.max(0, width), pen -> {
            float x = -width / 2;
            for (Symbol symbol : symbols) {
                symbol.painter.accept(pen.at(x + symbol.width / 2));
                x += symbol.width + GAP;
            }
        });
    }

    /** Draws it in the middle of a box, as large as fits. */
    void draw(Canvas canvas, Box box) {
        float scale = Math.min(box.height() / HEIGHT, box.width() / Math.max(1, width));
        painter.accept(new Pen(canvas, box.centreX(), box.centreY(), scale));
    }

    /** Draws in a symbol's own units, from its centre. */
    record Pen(Canvas canvas, float x, float y, float scale) {
        Pen at(float dx) {
            return new Pen(canvas, x + dx * scale, y, scale);
        }

        void rounded(float cx, float cy, float width, float height, ColorRGBA colour, float... radii) {
            float[] corners = new float[4];
            for (int i = 0; i < 4; i++) {
                corners[i] = radii[i % radii.length] * scale;
            }
            canvas.sketch.rounded(box(cx, cy, width, height), colour, corners);
        }

        void disc(float cx, float cy, float radius, ColorRGBA colour) {
            canvas.sketch.disc(x + cx * scale, y + cy * scale, radius * scale, colour);
        }

        void arrow(float cx, float cy, float dx, float dy, ColorRGBA colour) {
            canvas.sketch.arrow(x + cx * scale, y + cy * scale, dx * scale, dy * scale, colour);
        }

        void stroke(float x0, float y0, float x1, float y1, ColorRGBA colour) {
            canvas.sketch.stroke(x + x0 * scale, y + y0 * scale, x + x1 * scale, y + y1 * scale, 2 * scale, colour);
        }

        void text(String text, float cy, float width, float size, ColorRGBA colour) {
            canvas.text(text, box(0, cy, width, HEIGHT), Canvas.CENTRE, size * scale, colour);
        }

        private Box box(float cx, float cy, float width, float height) {
            return Box.around(x + cx * scale, y + cy * scale, width * scale, height * scale);
        }
    }
}
