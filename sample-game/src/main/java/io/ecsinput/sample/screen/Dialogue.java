package io.ecsinput.sample.screen;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.bus.EventBus;
import io.ecsinput.bus.Subscribe;
import io.ecsinput.device.MessageEvent;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.controls.WindowMessage;
import io.ecsinput.sample.play.Company;
import io.ecsinput.sample.play.Courtyard;
import io.ecsinput.sample.play.Kind;
import io.ecsinput.sample.sound.Channel;
import io.ecsinput.sample.sound.Clip;
import io.ecsinput.sample.sound.PlaySound;
import java.util.List;

/** Steps through the villager's lines. The dialogue closes after the last one, or when every hero has walked away. */
public final class Dialogue extends BaseSystem {
    private static final List<String> LINES = List.of(
            "Thank goodness you came! This storm will blow my lanterns out for three nights. Would you light them?",
            "Stand by a lantern and keep still until the flame takes. Mind you, the light draws creatures.",
            "Shades bite, and moths put the lanterns out again. Dash through them, or shout to scare them off.",
            "I dropped a few things about the courtyard. Take them, and good luck!");

    @Wire
    private Company company;

    @Wire
    private Screens screens;

    @Wire
    private Courtyard courtyard;

    @Wire
    private EventBus bus;

    private int line;

    public String line() {
        return LINES.get(line);
    }

    /** This is a subscriber because it opens and closes the dialogue, which decides what the next Space means. */
    @Subscribe
    void act(ActionEvent event) {
        if (event.pressed(Controls.TALK) && canTalk(event.player()) && screens.open(Screen.DIALOGUE)) {
            line = 0;
        } else if (event.pressed(Controls.CONTINUE)) {
            advance();
        }
    }

    /** This is a subscriber for the same reason: a click on the last line closes the dialogue. */
    @Subscribe
    void click(MessageEvent event) {
        WindowMessage.CONTINUE_DIALOGUE.ifIn(event, _ -> advance());
    }

    @Override
    protected void processSystem() {
        if (courtyard.all(Kind.HERO).noneMatch(this::canTalk)) {
            screens.close(Screen.DIALOGUE);
        }
    }

    private boolean canTalk(int hero) {
        return company.isLocal(hero) && courtyard.villagerInReach(hero).isPresent();
    }

    private void advance() {
        if (line == LINES.size() - 1) {
            screens.close(Screen.DIALOGUE);
        } else {
            line++;
            bus.publish(PlaySound.of(Clip.TICK).on(Channel.INTERFACE));
        }
    }
}
