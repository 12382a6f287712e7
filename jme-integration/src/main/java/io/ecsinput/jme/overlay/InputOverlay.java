package io.ecsinput.jme.overlay;

import com.artemis.World;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.scene.Node;
import io.ecsinput.action.Action;
import io.ecsinput.trace.Trace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws a world's receivers, held controls, action values, subscribers and recent events over the scene. It takes no
 * input. It is enabled at first, runs the world's {@link Trace} while it is, and costs nothing while it is not. Use it
 * on jME's render thread.
 */
public final class InputOverlay extends BaseAppState {
    /** The time between two refreshes. Laying text out is slow, and nobody could read it faster. */
    private static final float REFRESH_SECONDS = 0.05f;

    private final Trace trace;
    private final Report report;
    private @Nullable Board board;
    private boolean startedTrace;
    private float untilRefresh;

    /** Shows a world that has the plugin. */
    public InputOverlay(World world) {
        trace = Trace.of(world);
        report = new Report(world, trace);
    }

    /** Shows, for each of some actions, a sentence on what became of its latest input. By default there are none. */
    public InputOverlay explain(Action<?>... actions) {
        report.explained = List.of(actions);
        return this;
    }

    @Override
    protected void initialize(Application app) {}

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {
        untilRefresh = 0;
        board = new Board(getApplication().getAssetManager());
        ((Node) getApplication().getGuiViewPort().getScenes().get(0)).attachChild(board.node);
    }

    @Override
    protected void onDisable() {
        if (board != null) {
            board.node.removeFromParent();
            board = null;
        }
        if (startedTrace) {
            startedTrace = false;
            trace.stop();
        }
    }

    @Override
    public void update(float seconds) {
        untilRefresh -= seconds;
        if (board == null || untilRefresh > 0 || report.isWorldDisposed()) {
            return;
        }
        untilRefresh = REFRESH_SECONDS;
        startedTrace |= !trace.isOn();
        trace.start();
        board.show(report, getApplication().getGuiViewPort().getCamera());
    }
}
