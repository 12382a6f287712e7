package io.ecsinput.sample.sound;

import com.artemis.annotations.Wire;
import io.ecsinput.EveryFrame;
import io.ecsinput.bus.EventBus;
import io.ecsinput.event.EventSystem;
import io.ecsinput.sample.play.Events.Feedback;

/** Chooses a sound for what happens, so that the rules know nothing of audio. */
@EveryFrame
public final class SoundCues extends EventSystem<Feedback> {
    @Wire
    private EventBus bus;

    @Override
    protected void process(Feedback event) {
        PlaySound sound = switch (event.cue()) {
            case TARGET, STOP -> PlaySound.of(Clip.TICK).withVolume(0.4f);
            case ARRIVE -> PlaySound.of(Clip.WHOOSH).withVolume(0.3f);
            case DASH -> PlaySound.of(Clip.WHOOSH);
            case SHOUT, FLARE -> PlaySound.of(Clip.SHOUT);
            case LIGHT, DRINK -> PlaySound.of(Clip.CHIME);
            case SNUFF -> PlaySound.of(Clip.FIZZLE);
            case HURT -> PlaySound.of(Clip.THUD);
            case BANISH, PICK_UP -> PlaySound.of(Clip.POP);
            case REFUSE -> PlaySound.of(Clip.BUZZ);
        };
        bus.publish(sound.at(event.position()));
    }
}
