package io.ecsinput.sample.play;

import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.Actions;
import io.ecsinput.action.ButtonState;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.play.Events.Cue;

/** Lights a lantern once a hero beside it has held {@code light} for long enough. */
public final class LanternSystem extends HeroActionSystem {
    @Wire
    private ComponentMapper<Lantern> lanterns;

    /** Returns how far a hero has come in holding {@code light}, from 0 to 1. It is 0 again once the hold is complete. */
    public static float kindling(Actions hero) {
        ButtonState light = hero.state(Controls.LIGHT);
        return light.isPressed() ? 0 : light.progress();
    }

    @Override
    void process(ActionEvent event, Hero hero) {
        if (event.pressed(Controls.LIGHT)) {
            courtyard
                    .darkLanternInReach(event.player())
                    .ifPresentOrElse(this::light, () -> courtyard.announce(Cue.REFUSE, event.player()));
        }
    }

    private void light(int lantern) {
        lanterns.get(lantern).lit = true;
        courtyard.announce(Cue.LIGHT, lantern);
    }
}
