package io.ecsinput.jme.overlay;

import com.jme3.font.BitmapText;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import io.ecsinput.jme.overlay.Row.Tone;
import java.util.ArrayList;
import java.util.List;

/** A titled list on a dark backing, no taller than it needs to be. */
final class Pane {
    private static final float PADDING = 6;
    private static final float LINE_HEIGHT = 14;

    private final Node node = new Node();
    private final Brush brush;
    private final Row title;
    private final Geometry backing;
    private final List<BitmapText> lines = new ArrayList<>();

    Pane(Node parent, Brush brush, String title) {
        this.brush = brush;
        this.title = new Row(Tone.TITLE, title);
        backing = brush.rectangle(node, Brush.BACKING, 1, 1);
        parent.attachChild(node);
    }

    /** Shows as many rows as fit, and returns its bottom edge. */
    float show(List<Row> rows, float left, float top, float width, float maxHeight) {
        int room = Math.max(1, (int) ((maxHeight - 2 * PADDING) / LINE_HEIGHT) - 1);
        List<Row> shown = new ArrayList<>(List.of(title));
        shown.addAll(rows.subList(0, Math.min(room, rows.size())));
        if (rows.size() > room) {
            shown.set(room, new Row(Tone.IDLE, "and " + (rows.size() - room + 1) + " more"));
        }
        while (lines.size() > shown.size()) {
            lines.removeLast().removeFromParent();
        }
        for (int i = 0; i < shown.size(); i++) {
            if (i == lines.size()) {
                lines.add(brush.text(node));
                lines.get(i).setLocalTranslation(PADDING, -PADDING - i * LINE_HEIGHT, 1);
            }
            Brush.write(lines.get(i), shown.get(i), brush.columnsIn(width - 2 * PADDING));
        }
        float height = shown.size() * LINE_HEIGHT + 2 * PADDING;
        backing.setLocalScale(width, height, 1);
        backing.setLocalTranslation(0, -height, 0);
        // Text is sharp only on whole pixels.
        node.setLocalTranslation((float) Math.rint(left), (float) Math.rint(top), 0);
        return top - height;
    }
}
