package io.ecsinput.sample.play;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.action.Actions;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.play.Events.Cue;

/** Frightens the creatures around a hero who shouts. It never sees a press that {@link BreathSystem} has consumed. */
public final class ShoutSystem extends IteratingSystem {
    public static final float RANGE = 4;
    private static final double FRIGHT = 2;
    private static final double BREATHLESS = 3;

    @Wire
    private Clock clock;

    @Wire
    private Courtyard courtyard;

    @Wire
    private ComponentMapper<Actions> actions;

    @Wire
    private ComponentMapper<Hero> heroes;

    @Wire
    private ComponentMapper<Creature> creatures;

    public ShoutSystem() {
        super(Aspect.all(Hero.class, Actions.class));
    }

    @Override
    protected void process(int hero) {
        if (actions.get(hero).state(Controls.SHOUT).justPressed()) {
            heroes.get(hero).breathlessUntil = clock.now() + BREATHLESS;
            courtyard.announce(Cue.SHOUT, hero);
            courtyard
                    .all(Kind::isCreature)
                    .filter(creature -> courtyard.distance(creature, hero) < RANGE)
                    .forEach(creature -> creatures.get(creature).fleeingUntil = clock.now() + FRIGHT);
        }
    }
}
