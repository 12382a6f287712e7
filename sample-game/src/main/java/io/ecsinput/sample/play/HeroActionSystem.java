package io.ecsinput.sample.play;

import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.event.EntityRef;
import io.ecsinput.event.EventSystem;

/** Reads the action events of heroes. It skips those of screens, and those of a hero who has since been deleted. */
abstract class HeroActionSystem extends EventSystem<ActionEvent> {
    @Wire
    Courtyard courtyard;

    @Wire
    Clock clock;

    @Wire
    ComponentMapper<Hero> heroes;

    @Override
    protected final void process(ActionEvent event) {
        if (event.player() != EntityRef.NONE) {
            process(event, heroes.get(event.player()));
        }
    }

    abstract void process(ActionEvent event, Hero hero);
}
