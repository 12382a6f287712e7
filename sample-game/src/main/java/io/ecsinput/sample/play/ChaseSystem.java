package io.ecsinput.sample.play;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import java.util.stream.Stream;

/** Steers shades to the nearest hero and moths to the nearest light, unless they are frightened. */
public final class ChaseSystem extends IteratingSystem {
    private static final float SHADE_SPEED = 2.3f;
    private static final float MOTH_SPEED = 1.2f;
    private static final float FLEEING_SPEED = 3.5f;

    @Wire
    private Clock clock;

    @Wire
    private Courtyard courtyard;

    @Wire
    private ComponentMapper<Creature> creatures;

    @Wire
    private ComponentMapper<Body> bodies;

    public ChaseSystem() {
        super(Aspect.all(Creature.class));
    }

    @Override
    protected void process(int entity) {
        Body body = bodies.get(entity);
        if (clock.now() < creatures.get(entity).fleeingUntil) {
            body.velocity = towardNearest(courtyard.all(Kind.HERO), entity).times(-FLEEING_SPEED);
        } else if (body.kind == Kind.MOTH) {
            boolean settled =
                    courtyard.touching(courtyard.lanterns(true), entity).isPresent();
            body.velocity = towardNearest(courtyard.lanterns(true), entity).times(settled ? 0 : MOTH_SPEED);
        } else {
            body.velocity = towardNearest(courtyard.all(Kind.HERO), entity).times(SHADE_SPEED);
        }
    }

    private Vec towardNearest(Stream<Integer> goals, int entity) {
        return courtyard
                .nearest(goals, entity)
                .map(goal -> courtyard.positionOf(entity).toward(courtyard.positionOf(goal)))
                .orElse(Vec.ZERO);
    }
}
