package io.ecsinput.jme.overlay;

import com.jme3.asset.AssetManager;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import java.util.ArrayList;
import java.util.List;

/** Lays the overlay's panes out along the window's edges, leaving the middle to the game where there is room. */
final class Board {
    private static final float GAP = 6;

    /** The depth that puts the overlay in front of any GUI. */
    private static final float DEPTH = 100_000;

    /** The window height at which the font is drawn in its own size. */
    private static final int BASE_HEIGHT = 720;

    final Node node = new Node("input overlay");
    private final Brush brush;
    private final Pane receivers;
    private final Pane held;
    private final Pane subscribers;
    private final Pane actions;
    private final Pane events;
    private final List<StickPlot> plots = new ArrayList<>();

    Board(AssetManager assets) {
        brush = new Brush(assets);
        receivers = new Pane(node, brush, "Receivers, by priority");
        held = new Pane(node, brush, "Held, and its owner");
        subscribers = new Pane(node, brush, "Subscribers, with their calls");
        actions = new Pane(node, brush, "Actions");
        events = new Pane(node, brush, "Events, newest first");
        node.setLocalTranslation(0, 0, DEPTH);
    }

    void show(Report report, Camera screen) {
        // A bitmap font is sharp only at whole multiples of its size.
        int zoom = Math.max(1, screen.getHeight() / BASE_HEIGHT);
        node.setLocalScale(zoom, zoom, 1);
        float width = (float) screen.getWidth() / zoom;
        float top = (float) screen.getHeight() / zoom - GAP;
        float column = Math.min(420, width / 2 - 1.5f * GAP);
        float right = width - GAP - column;
        float floor = top * 0.3f;

        List<Row> history = new ArrayList<>(report.explanations());
        history.addAll(report.events());
        events.show(history, GAP, floor - GAP, width - 2 * GAP, floor - 2 * GAP);

        float y = receivers.show(report.receivers(), GAP, top, column, (top - floor) * 0.35f) - GAP;
        y = subscribers.show(report.subscribers(), GAP, y, column, (y - floor) * 0.7f) - GAP;
        held.show(report.held(), GAP, y, column, y - floor);

        y = showSticks(report.sticks(), right, top, column);
        actions.show(report.actions(), right, y, column, y - floor);
    }

    /** Shows the plots that fit side by side, and returns the height at which the next pane may begin. */
    private float showSticks(List<Report.Stick> sticks, float left, float top, float width) {
        int shown = Math.min(sticks.size(), (int) ((width + GAP) / (StickPlot.WIDTH + GAP)));
        while (plots.size() < shown) {
            plots.add(new StickPlot(node, brush));
        }
        while (plots.size() > shown) {
            plots.removeLast().remove();
        }
        for (int i = 0; i < shown; i++) {
            plots.get(i).show(sticks.get(i), left + i * (StickPlot.WIDTH + GAP), top);
        }
        return shown == 0 ? top : top - StickPlot.HEIGHT - GAP;
    }
}
