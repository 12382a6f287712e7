package io.ecsinput.sample.play;

import com.artemis.annotations.Wire;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.bus.EventBus;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.play.Events.Cue;
import io.ecsinput.sample.play.Events.Damage;

/** Selects and uses items. */
public final class ItemSystem extends HeroActionSystem {
    private static final int POTION_HEARTS = 2;
    private static final double TEA_SECONDS = 12;

    @Wire
    private Satchel satchel;

    @Wire
    private HealthSystem health;

    @Wire
    private EventBus bus;

    @Override
    void process(ActionEvent event, Hero hero) {
        if (event.pressed(Controls.NEXT_ITEM)) {
            satchel.step(1);
        } else if (event.pressed(Controls.PREVIOUS_ITEM)) {
            satchel.step(-1);
        } else if (event.pressed(Controls.USE_ITEM)) {
            use(satchel.selected(), event.player());
        } else if (event.pressed(Controls.HEAL)) {
            use(Item.POTION, event.player());
        }
    }

    void use(Item item, int hero) {
        boolean wasteful = item == Item.POTION && health.isFull();
        if (wasteful || !satchel.take(item)) {
            courtyard.announce(Cue.REFUSE, hero);
            return;
        }
        courtyard.announce(item == Item.FLARE ? Cue.FLARE : Cue.DRINK, hero);
        switch (item) {
            case POTION -> bus.publish(new Damage(-POTION_HEARTS));
            case FLARE -> courtyard.all(Kind::isCreature).forEach(it -> courtyard.remove(Cue.BANISH, it));
            case TEA -> heroes.get(hero).hastyUntil = clock.now() + TEA_SECONDS;
        }
    }
}
