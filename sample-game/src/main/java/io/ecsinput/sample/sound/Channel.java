package io.ecsinput.sample.sound;

/** A group of sounds with one volume. */
public enum Channel {
    EFFECTS(0.8f),
    INTERFACE(0.5f),
    /** Its clips loop until they are stopped. */
    MUSIC(0.25f);

    final float volume;

    Channel(float volume) {
        this.volume = volume;
    }
}
