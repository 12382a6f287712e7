package io.ecsinput.sample.play;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.action.Actions;
import io.ecsinput.action.VectorState;
import io.ecsinput.sample.controls.Controls;

/** Turns each hero's move action or destination into a velocity. */
public final class WalkSystem extends IteratingSystem {
    private static final float SPEED = 4;
    private static final float HASTY_SPEED = 6.5f;
    private static final float ARRIVED = 0.15f;

    @Wire
    private ComponentMapper<Actions> actions;

    @Wire
    private Clock clock;

    @Wire
    private ComponentMapper<Hero> heroes;

    @Wire
    private ComponentMapper<Body> bodies;

    public WalkSystem() {
        super(Aspect.all(Hero.class, Actions.class));
    }

    @Override
    protected void process(int entity) {
        Hero hero = heroes.get(entity);
        Body body = bodies.get(entity);
        VectorState move = actions.get(entity).state(Controls.MOVE);
        Vec direction = new Vec(move.x(), move.y());
        if (hero.destination != null) {
            if (direction.length() > 0 || body.position.distanceTo(hero.destination) < ARRIVED) {
                hero.destination = null;
            } else {
                direction = body.position.toward(hero.destination);
            }
        }
        float speed = clock.now() < hero.hastyUntil ? HASTY_SPEED : SPEED;
        body.velocity = LanternSystem.kindling(actions.get(entity)) > 0 ? Vec.ZERO : direction.times(speed);
    }
}
