package io.ecsinput.sample.play;

import com.artemis.annotations.Wire;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Phase;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.play.Events.Cue;
import io.ecsinput.sample.play.Events.Feedback;

/** Sends a hero to where the player clicks, or leads it along a drag, until the player stops it or talks. */
public final class TargetSystem extends HeroActionSystem {
    @Wire
    private Company company;

    @Wire
    private EventBus bus;

    @Wire
    private WindowSize window;

    @Override
    void process(ActionEvent event, Hero hero) {
        if (event.pressed(Controls.TARGET) || event.released(Controls.LEAD)) {
            hero.destination = groundUnder(event, hero);
            bus.publish(new Feedback(Cue.TARGET, hero.destination));
        } else if (event.pressedOrRepeated(Controls.LEAD)) {
            hero.destination = groundUnder(event, hero);
        } else if (event.action().equals(Controls.LEAD) && event.phase() == Phase.CANCELLED) {
            // A menu or a loss of focus cut the drag short, so the player never chose its end.
            hero.destination = null;
        } else if (event.pressed(Controls.STOP) || event.pressed(Controls.TALK)) {
            hero.destination = null;
            courtyard.announce(Cue.STOP, event.player());
        }
    }

    private Vec groundUnder(ActionEvent event, Hero hero) {
        Viewpoint view = company.isShared() ? company.viewpointOf(hero.player) : window.viewpoint();
        Vec ground = view.groundAt(event.cursorX(), event.cursorY());
        return courtyard.clearOfObstacles(Courtyard.inside(ground));
    }
}
