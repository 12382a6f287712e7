package io.ecsinput.sample.play;

import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import io.ecsinput.bus.EventBus;
import io.ecsinput.bus.Subscribe;
import io.ecsinput.event.EventSystem;
import io.ecsinput.sample.play.Events.HealthChanged;
import io.ecsinput.sample.play.Events.RoundEnded;
import io.ecsinput.sample.play.Events.RoundStarted;
import io.ecsinput.sample.play.Events.StartRound;
import java.util.List;

/** Starts and ends rounds. A round is one night, and the game is won with the last. */
public final class RoundSystem extends EventSystem<HealthChanged> {
    public static final int NIGHTS = 3;

    private static final List<Vec> LANTERNS = List.of(
            new Vec(-4, -4),
            new Vec(-10, -3),
            new Vec(-10, 3.5f),
            new Vec(-4, 4),
            new Vec(4, 4),
            new Vec(10, 3.5f),
            new Vec(10, -3),
            new Vec(4, -4));

    @Wire
    private Courtyard courtyard;

    @Wire
    private HealthSystem health;

    @Wire
    private Satchel satchel;

    @Wire
    private EventBus bus;

    @Wire
    private ComponentMapper<Lantern> lanterns;

    @Wire
    private ComponentMapper<Pickup> pickups;

    private Players players;
    private int night = 1;
    private boolean outOfHearts;
    private boolean over;

    public int night() {
        return night;
    }

    public boolean isOver() {
        return over;
    }

    Players players() {
        return players;
    }

    public boolean isGameWon() {
        return night == NIGHTS && courtyard.isAllLit();
    }

    @Override
    protected void initialize() {
        players = new Players(world);
        bus.register(players);
        start(new StartRound(1, true));
    }

    @Override
    protected void process(HealthChanged event) {
        outOfHearts = event.hearts() == 0;
    }

    /** The outcome is judged after the other rules, since one tick can light a lantern and put out another. */
    @Override
    protected void end() {
        if (!over && (courtyard.isAllLit() || outOfHearts)) {
            over = true;
            bus.publish(new RoundEnded(courtyard.isAllLit()));
        }
    }

    /** This is a subscriber because the next key of the same frame must find the new heroes, hearts and items. */
    @Subscribe
    void start(StartRound event) {
        night = event.night();
        over = false;
        outOfHearts = false;
        courtyard.all(kind -> true).forEach(world::delete);
        courtyard.spawn(Kind.FOUNTAIN, new Vec(0, 1.6f));
        courtyard.spawn(Kind.VILLAGER, new Vec(0.8f, -1.2f));
        LANTERNS.forEach(place -> lanterns.create(courtyard.spawn(Kind.LANTERN, place)));
        drop(Item.POTION, new Vec(0, 4.8f));
        drop(Item.FLARE, new Vec(7.5f, 0));
        drop(Item.TEA, new Vec(-7.5f, 0));
        health.refill();
        satchel.pack();
        if (event.alone()) {
            players.dismissSecond();
        }
        players.spawnHeroes();
        bus.publish(new RoundStarted(night));
    }

    private void drop(Item item, Vec place) {
        pickups.create(courtyard.spawn(Kind.PICKUP, place)).item = item;
    }
}
