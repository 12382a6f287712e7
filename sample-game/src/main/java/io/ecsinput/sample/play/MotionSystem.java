package io.ecsinput.sample.play;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;

/** Moves bodies. Heroes slide along walls and obstacles, over which creatures float. */
public final class MotionSystem extends IteratingSystem {
    @Wire
    private Clock clock;

    @Wire
    private Courtyard courtyard;

    @Wire
    private ComponentMapper<Body> bodies;

    public MotionSystem() {
        super(Aspect.all(Body.class));
    }

    @Override
    protected void process(int entity) {
        Body body = bodies.get(entity);
        Vec next = Courtyard.inside(body.position.plus(body.velocity.times(clock.delta())));
        body.previous = body.position;
        body.position = body.kind == Kind.HERO ? courtyard.clearOfObstacles(next) : next;
        body.facing = body.heading();
    }
}
