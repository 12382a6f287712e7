package io.ecsinput.sample.play;

import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import io.ecsinput.event.EventSystem;
import io.ecsinput.sample.play.Events.Cue;
import io.ecsinput.sample.play.Events.RoundStarted;
import java.util.Random;

/** Spawns creatures at the side walls. They come faster on later nights, and with more lanterns lit. */
public final class SpawnSystem extends EventSystem<RoundStarted> {
    private static final long SEED = 7;
    private static final int MOST_CREATURES = 8;

    /** The seconds between creatures on the first night, with one lantern lit. */
    private static final float INTERVAL = 9;

    @Wire
    private Clock clock;

    @Wire
    private Courtyard courtyard;

    @Wire
    private ComponentMapper<Creature> creatures;

    private final Random random = new Random(SEED);
    private double lure;
    private int spawned;
    private int night;

    void restart() {
        random.setSeed(SEED);
    }

    @Override
    protected void process(RoundStarted event) {
        lure = INTERVAL / 2;
        spawned = 0;
        night = event.night();
    }

    @Override
    protected void end() {
        lure += Math.sqrt((double) night * courtyard.lanterns(true).count()) * clock.delta();
        if (lure >= INTERVAL && courtyard.all(Kind::isCreature).count() < MOST_CREATURES) {
            lure = 0;
            int creature = courtyard.spawn(++spawned % 3 == 0 ? Kind.MOTH : Kind.SHADE, placeFarFromHeroes());
            creatures.create(creature);
            courtyard.announce(Cue.ARRIVE, creature);
        }
    }

    private Vec placeFarFromHeroes() {
        double heroesX = courtyard
                .all(Kind.HERO)
                .mapToDouble(hero -> courtyard.positionOf(hero).x())
                .sum();
        float y = random.nextFloat(-Courtyard.HALF_DEPTH, Courtyard.HALF_DEPTH);
        return Courtyard.inside(new Vec(heroesX > 0 ? -Courtyard.HALF_WIDTH : Courtyard.HALF_WIDTH, y));
    }
}
