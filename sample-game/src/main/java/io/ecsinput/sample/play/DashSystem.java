package io.ecsinput.sample.play;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.action.Actions;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.play.Events.Cue;
import java.time.Duration;

/** Makes a hero dash. It runs after {@link WalkSystem}, and replaces the velocity that walking gave. */
public final class DashSystem extends IteratingSystem {
    private static final float SPEED = 15;
    private static final double SECONDS = 0.2;
    private static final double COOLDOWN = 0.8;

    /** A press that comes this much too early still counts. */
    private static final Duration BUFFER = Duration.ofMillis(200);

    @Wire
    private ComponentMapper<Actions> actions;

    @Wire
    private Clock clock;

    @Wire
    private Courtyard courtyard;

    @Wire
    private ComponentMapper<Hero> heroes;

    @Wire
    private ComponentMapper<Body> bodies;

    public DashSystem() {
        super(Aspect.all(Hero.class, Actions.class));
    }

    @Override
    protected void process(int entity) {
        Hero hero = heroes.get(entity);
        Body body = bodies.get(entity);
        if (clock.now() >= hero.nextDash
                && actions.get(entity).state(Controls.DASH).takePress(BUFFER)) {
            hero.dashingUntil = clock.now() + SECONDS;
            hero.nextDash = clock.now() + COOLDOWN;
            hero.destination = null;
            courtyard.announce(Cue.DASH, entity);
        }
        if (clock.now() < hero.dashingUntil) {
            body.velocity = body.heading().times(SPEED);
        }
    }
}
