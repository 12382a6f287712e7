package io.ecsinput.internal.util;

/** Works out how long the mouse took over the motion that has just come, so that a curve can go by its speed. */
public final class MotionSpan {
    /** Curves count speed in pixels for each sixtieth of a second. */
    public static final float UNIT = 1 / 60f;

    private float sinceMotion;

    /** Returns the span of any motion in a new frame. A slow mouse reports only in some of a fast game's frames. */
    public float next(float frameSeconds) {
        sinceMotion = Math.min(sinceMotion + frameSeconds, UNIT);
        float span = Math.max(frameSeconds, sinceMotion);
        return span > 0 ? span : UNIT;
    }

    public void moved() {
        sinceMotion = 0;
    }
}
