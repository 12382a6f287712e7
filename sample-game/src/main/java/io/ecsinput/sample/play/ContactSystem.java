package io.ecsinput.sample.play;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import io.ecsinput.bus.EventBus;
import io.ecsinput.sample.play.Events.Cue;
import io.ecsinput.sample.play.Events.Damage;

/**
 * Handles what creatures touch. A dashing hero banishes the creature, any other hero takes {@link Damage}, and a moth
 * puts a lantern out.
 */
public final class ContactSystem extends BaseSystem {
    private static final double RECOVERY = 1.5;

    /** The seconds that a moth needs to put a lantern out, which give the heroes time to come. */
    private static final float SMOTHERING = 4;

    @Wire
    private Clock clock;

    @Wire
    private Courtyard courtyard;

    @Wire
    private EventBus bus;

    @Wire
    private ComponentMapper<Hero> heroes;

    @Wire
    private ComponentMapper<Creature> creatures;

    @Wire
    private ComponentMapper<Lantern> lanterns;

    @Override
    protected void processSystem() {
        if (clock.delta() > 0) {
            courtyard
                    .all(Kind::isCreature)
                    .forEach(creature -> courtyard
                            .touching(courtyard.all(Kind.HERO), creature)
                            .ifPresent(hero -> meet(hero, creature)));
            courtyard
                    .all(Kind.MOTH)
                    .forEach(moth -> courtyard
                            .touching(courtyard.lanterns(true), moth)
                            .ifPresent(lantern -> smother(lantern, moth)));
        }
    }

    private void meet(int entity, int creature) {
        Hero hero = heroes.get(entity);
        if (clock.now() < hero.dashingUntil) {
            courtyard.remove(Cue.BANISH, creature);
        } else if (clock.now() >= hero.recoveringUntil) {
            hero.recoveringUntil = clock.now() + RECOVERY;
            creatures.get(creature).fleeingUntil = clock.now() + RECOVERY / 2;
            courtyard.announce(Cue.HURT, entity);
            bus.publish(new Damage(1));
        }
    }

    private void smother(int lantern, int moth) {
        Creature creature = creatures.get(moth);
        creature.secondsAtFlame += clock.delta();
        if (creature.secondsAtFlame >= SMOTHERING) {
            lanterns.get(lantern).lit = false;
            courtyard.remove(Cue.SNUFF, moth);
        }
    }
}
