package io.ecsinput.sample.play;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.event.Consumed;
import io.ecsinput.event.EntityRef;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.play.Events.Cue;

/**
 * Consumes the shout of a hero who is still out of breath from the last one. It is a plain Artemis system over event
 * entities. Its tag hides the press from every later system, whether that reads events or the {@code Actions}
 * component, and the overlay names this system as the one that took it.
 */
public final class BreathSystem extends IteratingSystem {
    @Wire
    private Clock clock;

    @Wire
    private Courtyard courtyard;

    @Wire
    private ComponentMapper<ActionEvent> events;

    @Wire
    private ComponentMapper<Consumed> consumed;

    @Wire
    private ComponentMapper<Hero> heroes;

    public BreathSystem() {
        super(Aspect.all(ActionEvent.class).exclude(Consumed.class));
    }

    @Override
    protected void process(int entity) {
        ActionEvent event = events.get(entity);
        if (event.pressed(Controls.SHOUT) && isBreathless(event.player())) {
            consumed.create(entity);
            courtyard.announce(Cue.REFUSE, event.player());
        }
    }

    private boolean isBreathless(int hero) {
        return hero != EntityRef.NONE && clock.now() < heroes.get(hero).breathlessUntil;
    }
}
