package io.ecsinput.sample.sound;

import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;

/** The game's sounds: the seconds that each note lasts, and the notes as semitones from concert A. */
public enum Clip {
    TICK(0.05f, "12"),
    OPEN(0.06f, "3 10"),
    CLOSE(0.06f, "10 3"),
    WHOOSH(0.025f, "-9 -5 0 5 9 14"),
    SHOUT(0.09f, "-12 -7 -7"),
    CHIME(0.12f, "3 7 10 15"),
    FIZZLE(0.08f, "2 -2 -6 -11"),
    THUD(0.1f, "-17 -23"),
    POP(0.04f, "7 19"),
    BUZZ(0.08f, "-14 -14"),
    VICTORY(0.18f, "3 7 10 15 10 15 19 27"),
    DEFEAT(0.35f, "-2 -5 -9 -14"),
    THEME(0.5f, "-12 -5 0 3 0 -5 -16 -9 -4 0 -4 -9 -14 -7 -2 2 -2 -7 -17 -10 -5 -1 -5 -10");

    static final int SAMPLE_RATE = 22_050;

    private final float noteSeconds;
    private final String notes;

    Clip(float noteSeconds, String notes) {
        this.noteSeconds = noteSeconds;
        this.notes = notes;
    }

    /** Returns the sound as 16-bit mono samples. */
    ByteBuffer synthesise() {
        String[] semitones = notes.split(" ", -1);
        int noteSamples = (int) (noteSeconds * SAMPLE_RATE);
        ByteBuffer samples = BufferUtils.createByteBuffer(semitones.length * noteSamples * Short.BYTES);
        for (String semitone : semitones) {
            double step = 2 * Math.PI * 440 * Math.pow(2, Integer.parseInt(semitone) / 12.0) / SAMPLE_RATE;
            for (int i = 0; i < noteSamples; i++) {
                // A note that did not start and end at zero would click.
                double envelope = Math.min(1, i / 80.0) * (1 - (double) i / noteSamples);
                double wave = 0.5 * Math.sin(i * step) + 0.15 * Math.sin(2 * i * step);
                samples.putShort((short) (wave * envelope * Short.MAX_VALUE));
            }
        }
        return samples.flip();
    }
}
