package io.ecsinput.sample.scene;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import com.jme3.light.PointLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import io.ecsinput.EveryFrame;
import io.ecsinput.action.Actions;
import io.ecsinput.sample.play.Body;
import io.ecsinput.sample.play.Clock;
import io.ecsinput.sample.play.Hero;
import io.ecsinput.sample.play.Lantern;
import io.ecsinput.sample.play.LanternSystem;
import io.ecsinput.sample.play.Pickup;
import io.ecsinput.sample.play.Vec;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;

/** Gives each body a figure in the scene, which glides between the ticks of the fixed step. */
@EveryFrame
public final class FigureSystem extends BaseEntitySystem {
    private static final ColorRGBA FLAME = new ColorRGBA(1.6f, 1.1f, 0.15f, 1);
    private static final ColorRGBA CANDLE = new ColorRGBA(0.7f, 0.62f, 0.45f, 1);

    private final Node root;
    private final Models models;
    private final DoubleSupplier interpolation;
    private final Map<Integer, Node> figures = new HashMap<>();
    private final Map<Integer, PointLight> lights = new HashMap<>();

    @Wire
    private ComponentMapper<Actions> actions;

    @Wire
    private Clock clock;

    @Wire
    private ComponentMapper<Body> bodies;

    @Wire
    private ComponentMapper<Hero> heroes;

    @Wire
    private ComponentMapper<Lantern> lanterns;

    @Wire
    private ComponentMapper<Pickup> pickups;

    public FigureSystem(Node root, Shapes shapes, DoubleSupplier interpolation) {
        super(Aspect.all(Body.class));
        this.root = root;
        this.interpolation = interpolation;
        models = new Models(shapes);
    }

    @Override
    protected void inserted(int entity) {
        Body body = bodies.get(entity);
        Node figure = new Node();
        figure.attachChild(
                switch (body.kind) {
                    case HERO -> hero(entity, figure);
                    case VILLAGER -> models.person(Palette.CREAM, Palette.VIOLET);
                    case FOUNTAIN -> models.fountain();
                    case LANTERN -> lantern(entity, figure);
                    case PICKUP -> models.pickup(pickups.get(entity).item);
                    case SHADE -> models.shade();
                    case MOTH -> models.moth();
                });
        Spatial model = figure.getChild(figure.getQuantity() - 1);
        figure.addControl(new EachFrame(seconds -> {
            Vec step = body.position.minus(body.previous).times((float) interpolation.getAsDouble());
            figure.setLocalTranslation(Shapes.above(body.previous.plus(step), 0));
            model.setLocalRotation(
                    new Quaternion().fromAngles(0, FastMath.atan2(body.facing.x(), -body.facing.y()), 0));
        }));
        figures.put(entity, figure);
        root.attachChild(figure);
    }

    @Override
    protected void removed(int entity) {
        Optional.ofNullable(figures.remove(entity)).ifPresent(root::detachChild);
        Optional.ofNullable(lights.remove(entity)).ifPresent(root::removeLight);
    }

    @Override
    protected void processSystem() {}

    private Node hero(int entity, Node figure) {
        Hero hero = heroes.get(entity);
        ColorRGBA colour = hero.player == 0 ? Palette.BLUE : Palette.GREEN;
        Node model = models.person(colour, colour);
        model.addControl(new EachFrame(seconds -> {
            boolean blinking = clock.now() < hero.recoveringUntil && !clock.isPaused();
            Models.show(model, !blinking || FastMath.sin(30 * seconds) > -0.3f);
        }));
        figure.attachChild(models.progressRing(() -> LanternSystem.kindling(actions.get(entity))));
        shine(entity, figure, CANDLE, () -> true);
        return model;
    }

    private Node lantern(int entity, Node figure) {
        Lantern lantern = lanterns.get(entity);
        shine(entity, figure, FLAME, () -> lantern.lit);
        return models.lantern(lantern);
    }

    private void shine(int entity, Node figure, ColorRGBA colour, BooleanSupplier on) {
        PointLight light = new PointLight(Vector3f.ZERO, ColorRGBA.Black, 7);
        figure.addControl(new EachFrame(seconds -> {
            light.setPosition(figure.getLocalTranslation().add(0, 2.4f, 0.9f));
            light.setColor(colour.mult(on.getAsBoolean() ? 1 + 0.05f * FastMath.sin(9 * seconds + entity) : 0));
        }));
        lights.put(entity, light);
        root.addLight(light);
    }
}
