package io.ecsinput.sample.scene;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Quad;
import io.ecsinput.sample.play.Courtyard;
import io.ecsinput.sample.play.Vec;
import java.util.Random;
import jme3tools.optimize.GeometryBatchFactory;

/** What never moves: the moonlight, the flagstones, the walls and the hedge. */
public final class Scenery {
    /** The number of lights to draw in one pass: the moon, the lanterns and the heroes' own glow. */
    private static final int MOST_LIGHTS = 12;

    private Scenery() {}

    public static void build(Node root, Shapes shapes, RenderManager renderer, ViewPort view) {
        renderer.setPreferredLightMode(TechniqueDef.LightMode.SinglePass);
        renderer.setSinglePassLightBatchSize(MOST_LIGHTS);
        view.setBackgroundColor(Palette.NIGHT);
        root.addLight(new AmbientLight(new ColorRGBA(0.27f, 0.29f, 0.42f, 1)));
        root.addLight(new DirectionalLight(
                new Vector3f(0.5f, -0.7f, -0.5f).normalize(), new ColorRGBA(0.2f, 0.24f, 0.36f, 1)));

        Node scenery = new Node();
        Random random = new Random(1);
        for (int x = -Courtyard.HALF_WIDTH - 1; x <= Courtyard.HALF_WIDTH; x++) {
            for (int y = -Courtyard.HALF_DEPTH - 1; y <= Courtyard.HALF_DEPTH; y++) {
                scenery.attachChild(tile(shapes, new Vec(x + 0.5f, y + 0.5f), random));
            }
        }
        root.attachChild(GeometryBatchFactory.optimize(scenery));
    }

    private static Spatial tile(Shapes shapes, Vec centre, Random random) {
        ColorRGBA stone = Palette.STONE.mult(0.82f + 0.06f * random.nextInt(4)).setAlpha(1);
        Spatial tile;
        if (centre.y() < -Courtyard.HALF_DEPTH) {
            // A wall on the near side would hide the heroes.
            tile = shapes.lit(Shapes.ball(random.nextFloat(0.5f, 0.62f)), Palette.LEAF);
        } else if (centre.y() > Courtyard.HALF_DEPTH || Math.abs(centre.x()) > Courtyard.HALF_WIDTH) {
            float height = Math.floorMod((int) Math.floor(centre.x() + centre.y()), 2) == 0 ? 1.1f : 0.7f;
            tile = shapes.lit(new Box(0.49f, height, 0.49f), stone.mult(new ColorRGBA(1, 0.8f, 0.72f, 1)));
        } else {
            ColorRGBA colour = random.nextInt(14) == 0 ? stone.interpolateLocal(Palette.LEAF, 0.35f) : stone;
            tile = shapes.lit(new Quad(0.95f, 0.94f), colour)
                    .rotate(-FastMath.HALF_PI, 0, 0)
                    .move(-0.48f, 0, 0.48f);
        }
        return tile.move(Shapes.above(centre, 0));
    }
}
