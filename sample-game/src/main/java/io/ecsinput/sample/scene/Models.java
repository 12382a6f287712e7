package io.ecsinput.sample.scene;

import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import io.ecsinput.sample.play.Item;
import io.ecsinput.sample.play.Kind;
import io.ecsinput.sample.play.Lantern;
import java.util.function.DoubleSupplier;

/** What each thing looks like. Models stand on the origin and face along z. */
final class Models {
    private final Shapes shapes;

    Models(Shapes shapes) {
        this.shapes = shapes;
    }

    Node person(ColorRGBA coat, ColorRGBA hat) {
        return Shapes.group(
                shadow(0.5f),
                shapes.lit(Shapes.cone(0.45f), coat).scale(1, 3, 1),
                shapes.lit(Shapes.ball(0.3f), Palette.SKIN).move(0, 1.15f, 0),
                shapes.lit(Shapes.cone(0.3f), hat).scale(1, 2, 1).move(0, 1.33f, -0.06f),
                eyes(Palette.NIGHT, 0.045f).move(0, 1.2f, 0.28f));
    }

    Node fountain() {
        float radius = Kind.FOUNTAIN.radius;
        return Shapes.group(
                shadow(radius + 0.2f),
                shapes.drum(radius, 1, Palette.STONE),
                shapes.glowing(Shapes.ring(0, radius - 0.2f, 1), Palette.BLUE.mult(0.5f))
                        .move(0, 0.52f, 0),
                shapes.drum(0.2f, 3, Palette.STONE),
                shapes.drum(0.6f, 0.2f, Palette.STONE).move(0, 1.4f, 0),
                floating(shapes.glowing(Shapes.ball(0.22f), Palette.BLUE), 1.8f));
    }

    Node lantern(Lantern lantern) {
        Geometry glass = shapes.glowing(new Box(0.2f, 0.3f, 0.2f), Palette.SLATE);
        glass.addControl(new EachFrame(
                seconds -> glass.getMaterial().setColor("Color", lantern.lit ? Palette.GOLD : Palette.SLATE)));
        return Shapes.group(
                shadow(0.4f),
                shapes.drum(0.25f, 0.4f, Palette.STONE),
                shapes.drum(0.07f, 3, Palette.NIGHT),
                glass.move(0, 1.7f, 0),
                shapes.lit(Shapes.cone(0.3f), Palette.RED).move(0, 2.05f, 0));
    }

    Node pickup(Item item) {
        ColorRGBA colour = switch (item) {
            case POTION -> Palette.RED;
            case FLARE -> Palette.GOLD;
            case TEA -> Palette.GREEN;
        };
        Node flask = Shapes.group(
                shapes.glowing(Shapes.ball(0.22f), colour),
                shapes.glowing(new Box(0.07f, 0.14f, 0.07f), Palette.CREAM).move(0, 0.32f, 0));
        return Shapes.group(shadow(0.25f), floating(flask, 0.55f));
    }

    Node shade() {
        Node ghost = Shapes.group(
                shapes.glowing(Shapes.ball(0.4f), Palette.VIOLET.mult(0.55f)),
                shapes.glowing(Shapes.cone(0.3f), Palette.VIOLET.mult(0.4f))
                        .scale(1, 2.6f, 1)
                        .rotate(-1.2f, 0, 0),
                eyes(Palette.GOLD, 0.08f).move(0, 0.2f, 0.3f));
        return Shapes.group(shadow(0.35f), floating(ghost, 0.7f));
    }

    Node moth() {
        Node wings = Shapes.group(
                shapes.glowing(Shapes.ring(0, 0.28f, 1), Palette.CREAM).move(-0.3f, 0, 0),
                shapes.glowing(Shapes.ring(0, 0.28f, 1), Palette.CREAM).move(0.3f, 0, 0));
        wings.addControl(new EachFrame(
                seconds -> wings.setLocalScale(0.75f + 0.25f * FastMath.sin(18 * seconds), 1, 1)));
        Spatial body = shapes.glowing(Shapes.ball(0.12f), Palette.VIOLET).scale(1, 1, 2.5f);
        return Shapes.group(shadow(0.25f), floating(Shapes.group(wings, body), 1));
    }

    /** Returns a ring that fills as a value goes from 0 to 1, and is hidden at 0. */
    Node progressRing(DoubleSupplier progress) {
        Geometry arc = shapes.glowing(Shapes.ring(0, 0, 0), Palette.GOLD);
        Node ring = Shapes.group(
                shapes.glowing(Shapes.ring(0.7f, 1, 1), Palette.NIGHT).move(0, 0.04f, 0), arc.move(0, 0.06f, 0));
        ring.addControl(new EachFrame(seconds -> {
            float part = (float) progress.getAsDouble();
            show(ring, part > 0);
            if (part > 0) {
                arc.setMesh(Shapes.ring(0.75f, 0.95f, part));
            }
        }));
        return ring;
    }

    static void show(Spatial spatial, boolean shown) {
        spatial.setCullHint(shown ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
    }

    private Node eyes(ColorRGBA colour, float radius) {
        return Shapes.group(
                shapes.glowing(Shapes.ball(radius), colour).move(-0.12f, 0, 0),
                shapes.glowing(Shapes.ball(radius), colour).move(0.12f, 0, 0));
    }

    private Spatial shadow(float radius) {
        return shapes.translucent(Shapes.ring(0, radius, 1), new ColorRGBA(0, 0, 0, 0.35f))
                .move(0, 0.02f, 0);
    }

    private static Spatial floating(Spatial spatial, float height) {
        spatial.addControl(new EachFrame(
                seconds -> spatial.setLocalTranslation(0, height + 0.1f * FastMath.sin(3 * seconds), 0)));
        return spatial;
    }
}
