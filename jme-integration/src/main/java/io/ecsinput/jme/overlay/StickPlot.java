package io.ecsinput.jme.overlay;

import com.jme3.font.BitmapText;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;

/** A 2D action's value as a dot on two axes. */
final class StickPlot {
    static final float WIDTH = 78;
    static final float HEIGHT = 84;
    private static final float RADIUS = 28;
    private static final float DOT = 7;
    private static final float CENTRE = RADIUS + 7;

    private final Node node = new Node();
    private final Geometry dot;
    private final BitmapText name;
    private final int columns;

    StickPlot(Node parent, Brush brush) {
        brush.rectangle(node, Brush.BACKING, WIDTH, HEIGHT);
        brush.rectangle(node, ColorRGBA.Gray, 2 * RADIUS, 1).move(WIDTH / 2 - RADIUS, CENTRE, 1);
        brush.rectangle(node, ColorRGBA.Gray, 1, 2 * RADIUS).move(WIDTH / 2, CENTRE - RADIUS, 1);
        dot = brush.rectangle(node, ColorRGBA.Green, DOT, DOT);
        name = brush.text(node);
        name.move(3, HEIGHT - 3, 1);
        columns = brush.columnsIn(WIDTH - 6);
        parent.attachChild(node);
    }

    void show(Report.Stick stick, float left, float top) {
        Brush.write(name, new Row(Row.Tone.PLAIN, stick.name()), columns);
        // Mouse motion can be of any length, so the dot is kept inside the plot.
        float scale = RADIUS / (float) Math.max(1, Math.hypot(stick.x(), stick.y()));
        dot.setLocalTranslation(
                WIDTH / 2 + stick.x() * scale - (DOT - 1) / 2, CENTRE + stick.y() * scale - (DOT - 1) / 2, 2);
        node.setLocalTranslation((float) Math.rint(left), (float) Math.rint(top - HEIGHT), 0);
    }

    void remove() {
        node.removeFromParent();
    }
}
