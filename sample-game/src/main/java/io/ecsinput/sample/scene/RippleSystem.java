package io.ecsinput.sample.scene;

import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import io.ecsinput.EveryFrame;
import io.ecsinput.event.EventSystem;
import io.ecsinput.sample.play.Events.Feedback;
import io.ecsinput.sample.play.ShoutSystem;

/** Shows what happens as a ring of colour that spreads over the ground and fades. */
@EveryFrame
public final class RippleSystem extends EventSystem<Feedback> {
    private static final float SECONDS = 0.5f;

    private final Node root;
    private final Shapes shapes;

    public RippleSystem(Node root, Shapes shapes) {
        this.root = root;
        this.shapes = shapes;
    }

    @Override
    protected void process(Feedback event) {
        Spatial ripple = switch (event.cue()) {
            case TARGET, STOP -> ripple(Palette.CREAM, 0.7f);
            case DASH -> ripple(Palette.BLUE, 1.3f);
            case SHOUT -> ripple(Palette.CREAM, ShoutSystem.RANGE);
            case LIGHT -> ripple(Palette.GOLD, 3);
            case FLARE -> ripple(Palette.GOLD, 12);
            case ARRIVE, BANISH -> ripple(Palette.VIOLET, 1.5f);
            case SNUFF -> ripple(Palette.VIOLET, 3);
            case HURT -> ripple(Palette.RED, 2);
            case PICK_UP, DRINK -> ripple(Palette.GREEN, 1.5f);
            case REFUSE -> ripple(Palette.SLATE, 1);
        };
        root.attachChild(ripple.move(Shapes.above(event.position(), 0.1f)));
    }

    private Spatial ripple(ColorRGBA tint, float radius) {
        ColorRGBA colour = tint.clone();
        Geometry ring = shapes.translucent(Shapes.ring(0.8f, 1, 1), colour);
        ring.addControl(new EachFrame(seconds -> {
            float done = seconds / SECONDS;
            ring.setLocalScale(radius * FastMath.sqrt(done));
            colour.setAlpha(1 - done);
            if (done >= 1) {
                ring.removeFromParent();
            }
        }));
        return ring;
    }
}
