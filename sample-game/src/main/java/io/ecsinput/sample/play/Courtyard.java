package io.ecsinput.sample.play;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import com.artemis.utils.IntBag;
import io.ecsinput.bus.EventBus;
import io.ecsinput.sample.play.Events.Cue;
import io.ecsinput.sample.play.Events.Feedback;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Spawns and finds the things in the courtyard. */
public final class Courtyard extends BaseEntitySystem {
    public static final int HALF_WIDTH = 12;
    public static final int HALF_DEPTH = 6;

    /** How near a hero must be to talk to the villager or light a lantern. */
    private static final float REACH = 2;

    @Wire
    private ComponentMapper<Body> bodies;

    @Wire
    private ComponentMapper<Lantern> lanterns;

    @Wire
    private EventBus bus;

    private int spawned;

    public Courtyard() {
        super(Aspect.all(Body.class));
    }

    /** Returns the entities of some kinds, oldest first. */
    public Stream<Integer> all(Predicate<Kind> kinds) {
        IntBag ids = getEntityIds();
        return Arrays.stream(ids.getData(), 0, ids.size())
                .filter(id -> kinds.test(bodies.get(id).kind))
                .boxed()
                .sorted(Comparator.comparingInt(id -> bodies.get(id).serial));
    }

    public Stream<Integer> all(Kind kind) {
        return all(kind::equals);
    }

    public Stream<Integer> lanterns(boolean lit) {
        return all(Kind.LANTERN).filter(id -> lanterns.get(id).lit == lit);
    }

    boolean isAllLit() {
        return lanterns(false).findAny().isEmpty();
    }

    public Optional<Integer> villagerInReach(int hero) {
        return inReach(all(Kind.VILLAGER), hero);
    }

    public Optional<Integer> darkLanternInReach(int hero) {
        return inReach(lanterns(false), hero);
    }

    public Optional<Integer> nearest(Stream<Integer> candidates, int entity) {
        return candidates.min(Comparator.comparingDouble(id -> distance(id, entity)));
    }

    public Vec positionOf(int entity) {
        return bodies.get(entity).position;
    }

    public float distance(int one, int other) {
        return positionOf(one).distanceTo(positionOf(other));
    }

    /** Returns the first candidate that overlaps an entity. */
    Optional<Integer> touching(Stream<Integer> candidates, int entity) {
        float radius = bodies.get(entity).kind.radius;
        return candidates
                .filter(id -> distance(id, entity) < radius + bodies.get(id).kind.radius)
                .findFirst();
    }

    /** Returns the nearest place at which a hero overlaps no obstacle. Obstacles are too far apart for it to overlap two. */
    Vec clearOfObstacles(Vec place) {
        for (Body obstacle : all(Kind::isObstacle).map(bodies::get).toList()) {
            float room = obstacle.kind.radius + Kind.HERO.radius;
            if (place.distanceTo(obstacle.position) < room) {
                Vec away = place.equals(obstacle.position) ? obstacle.facing : obstacle.position.toward(place);
                return obstacle.position.plus(away.times(room));
            }
        }
        return place;
    }

    int spawn(Kind kind, Vec position) {
        int entity = world.create();
        Body body = bodies.create(entity);
        body.kind = kind;
        body.position = position;
        body.previous = position;
        body.serial = spawned++;
        return entity;
    }

    /** Publishes feedback at an entity's position. */
    void announce(Cue cue, int entity) {
        bus.publish(new Feedback(cue, positionOf(entity)));
    }

    /** Deletes an entity, with feedback. */
    void remove(Cue cue, int entity) {
        announce(cue, entity);
        world.delete(entity);
    }

    /** Returns the nearest place that is clear of the walls. */
    static Vec inside(Vec place) {
        return new Vec(clamp(place.x(), HALF_WIDTH - 0.5f), clamp(place.y(), HALF_DEPTH - 0.5f));
    }

    private static float clamp(float value, float limit) {
        return Math.max(-limit, Math.min(limit, value));
    }

    private Optional<Integer> inReach(Stream<Integer> candidates, int hero) {
        return nearest(candidates, hero).filter(id -> distance(id, hero) < REACH);
    }

    @Override
    protected void processSystem() {}
}
