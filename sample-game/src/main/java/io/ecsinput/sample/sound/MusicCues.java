package io.ecsinput.sample.sound;

import com.artemis.annotations.Wire;
import io.ecsinput.EveryFrame;
import io.ecsinput.bus.EventBus;
import io.ecsinput.event.EventSystem;
import io.ecsinput.sample.play.Events.RoundEnded;
import io.ecsinput.sample.play.Events.RoundEvent;

/** Plays the theme during a round, and a short tune at its end. */
@EveryFrame
public final class MusicCues extends EventSystem<RoundEvent> {
    private static final PlaySound THEME = PlaySound.of(Clip.THEME).on(Channel.MUSIC);

    @Wire
    private EventBus bus;

    @Override
    protected void process(RoundEvent event) {
        if (event instanceof RoundEnded ended) {
            bus.publish(THEME.stopped());
            bus.publish(PlaySound.of(ended.won() ? Clip.VICTORY : Clip.DEFEAT));
        } else {
            bus.publish(THEME);
        }
    }
}
