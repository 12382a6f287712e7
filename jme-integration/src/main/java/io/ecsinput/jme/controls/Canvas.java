package io.ecsinput.jme.controls;

import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.style.ElementId;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One layer of shapes with text on top, which hangs from its top left corner. A unit is {@code zoom} pixels. */
final class Canvas {
    static final float LEFT = 0;
    static final float CENTRE = 0.5f;
    static final float RIGHT = 1;

    /** No line of a screen is longer, and a name from a file or a device can be of any length. */
    private static final int MOST_CHARACTERS = 400;

    private static final float SMALLEST_FIT = 0.75f;

    final Theme theme;
    final Sketch sketch;
    private final float zoom;
    private final Node node = new Node();
    private float depth;

    Canvas(Theme theme, float zoom) {
        this.theme = theme;
        this.zoom = zoom;
        sketch = new Sketch(zoom);
    }

    /** Draws a part as a Lemur panel if the game's style gives it a background, and otherwise in its colour. */
    void box(Role role, Box box, float radius) {
        if (!theme.hasBackground(role)) {
            sketch.rounded(box, radius, theme.colour(role));
            return;
        }
        flush();
        Panel panel = new Panel(new ElementId(role.id), null);
        panel.setPreferredSize(new Vector3f(box.width() * zoom, box.height() * zoom, 0));
        panel.setSize(panel.getPreferredSize());
        panel.setLocalScale(1, 1, 0.001f);
        attach(panel.move(Math.round(box.x() * zoom), -Math.round(box.y() * zoom), 0));
    }

    float width(String text, float size) {
        return theme.typeface.width(plain(text), pixels(size)) / zoom;
    }

    /** Draws one line, centred in a box's height. A line that is too long is made smaller, and then cut short. */
    void text(String text, Box box, float align, float size, ColorRGBA colour) {
        String shown = plain(text);
        if (shown.isBlank()) {
            return;
        }
        float fitted = size;
        while (width(shown, fitted) > box.width() + 0.5f && fitted > size * SMALLEST_FIT) {
            fitted -= 0.5f;
        }
        for (int end = shown.length(); end > 0 && width(shown, fitted) > box.width() + 0.5f; ) {
            end = shown.offsetByCodePoints(end, -1);
            shown = shown.substring(0, end) + "...";
        }
        float x = box.x() + align * (box.width() - width(shown, fitted));
        Spatial line = theme.typeface.draw(shown, pixels(fitted), colour);
        line.setName(shown);
        node.attachChild(line.move(Math.round(x * zoom), -Math.round(box.centreY() * zoom), 0.9f));
    }

    /** Breaks a paragraph into lines of a width. */
    List<String> wrap(String paragraph, float width, float size) {
        String text = plain(paragraph);
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(text);
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int fits = 0, end = breaks.next(); end != BreakIterator.DONE; fits = end, end = breaks.next()) {
            if (fits > start && width(text.substring(start, end).strip(), size) > width) {
                lines.add(text.substring(start, fits).strip());
                start = fits;
            }
        }
        lines.add(text.substring(start).strip());
        return lines;
    }

    /** Returns all that was drawn, which is less than 1 deep. */
    Node finish() {
        flush();
        return node;
    }

    private void flush() {
        Geometry shapes = sketch.take();
        if (shapes != null) {
            attach(shapes);
        }
    }

    private void attach(Spatial spatial) {
        depth += 0.002f;
        node.attachChild(spatial.move(0, 0, depth));
    }

    private int pixels(float size) {
        return Math.max(1, Math.round(size * zoom));
    }

    private static String plain(String text) {
        return text.substring(0, Math.min(text.length(), MOST_CHARACTERS)).replaceAll("\\p{Cc}", " ");
    }
}
