package io.ecsinput.sample.sound;

import io.ecsinput.sample.play.Vec;
import org.jspecify.annotations.Nullable;

/**
 * Asks for a sound. Start with {@link #of} and change what differs from the defaults, so that a new field breaks no
 * caller.
 *
 * @param clip what to play
 * @param position where it comes from, or null for everywhere
 * @param volume from 0 to 1, on top of the channel's
 * @param channel the group that it plays in
 * @param stop whether to stop the clip instead
 */
public record PlaySound(Clip clip, @Nullable Vec position, float volume, Channel channel, boolean stop) {
    /** Returns an effect at full volume, with no position. */
    public static PlaySound of(Clip clip) {
        return new PlaySound(clip, null, 1, Channel.EFFECTS, false);
    }

    public PlaySound at(Vec position) {
        return new PlaySound(clip, position, volume, channel, stop);
    }

    public PlaySound withVolume(float volume) {
        return new PlaySound(clip, position, volume, channel, stop);
    }

    public PlaySound on(Channel channel) {
        return new PlaySound(clip, position, volume, channel, stop);
    }

    public PlaySound stopped() {
        return new PlaySound(clip, position, volume, channel, true);
    }
}
