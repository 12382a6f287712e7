package io.ecsinput.sample.sound;

import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioContext;
import com.jme3.audio.AudioKey;
import com.jme3.audio.AudioNode;
import io.ecsinput.EveryFrame;
import io.ecsinput.event.EventSystem;
import io.ecsinput.sample.play.Vec;
import java.util.EnumMap;
import java.util.Map;

/** Plays {@link PlaySound} events. With no sound device it does nothing. */
@EveryFrame
public final class AudioSystem extends EventSystem<PlaySound> {
    /** Farther than the camera ever is, so that a position pans a sound without fading it. */
    private static final float FULL_VOLUME_DISTANCE = 50;

    private final Map<Clip, AudioNode> voices = new EnumMap<>(Clip.class);

    @Override
    protected boolean checkProcessing() {
        return AudioContext.getAudioRenderer() != null;
    }

    @Override
    protected void process(PlaySound sound) {
        AudioNode voice = voices.computeIfAbsent(sound.clip(), AudioSystem::voiceOf);
        voice.stop();
        if (sound.stop()) {
            return;
        }
        Vec position = sound.position();
        voice.setPositional(position != null);
        if (position != null) {
            voice.setLocalTranslation(position.x(), 0, -position.y());
        }
        voice.setVolume(sound.volume() * sound.channel().volume);
        voice.setLooping(sound.channel() == Channel.MUSIC);
        voice.play();
    }

    private static AudioNode voiceOf(Clip clip) {
        AudioBuffer buffer = new AudioBuffer();
        buffer.setupFormat(1, Short.SIZE, Clip.SAMPLE_RATE);
        buffer.updateData(clip.synthesise());
        AudioNode voice = new AudioNode(buffer, new AudioKey(clip.name()));
        voice.setRefDistance(FULL_VOLUME_DISTANCE);
        voice.setReverbEnabled(false);
        return voice;
    }
}
