package io.ecsinput.sample.play;

/**
 * How the courtyard fits a window. The camera is set up from this too, so the rules can place a click without one.
 *
 * @param width the window's width in pixels
 * @param height the window's height in pixels
 */
public record Viewpoint(int width, int height) {
    public static final Viewpoint DEFAULT = new Viewpoint(1280, 720);

    /** The sine of the angle at which the camera looks down, by which the ground's depth appears shortened. */
    public static final float TILT = 0.8f;

    /** Returns the window's size as a multiple of the default, going by the side that has less room. */
    public float zoom() {
        return Math.min((float) Math.max(1, width) / DEFAULT.width, (float) Math.max(1, height) / DEFAULT.height);
    }

    public float pixelsPerMetre() {
        return 48 * zoom();
    }

    /** Returns the ground under a pixel, which counts from the bottom left. */
    public Vec groundAt(float x, float y) {
        return new Vec(x - width / 2f, (y - height / 2f) / TILT).times(1 / pixelsPerMetre());
    }

    /** Returns the pixel that shows a place on the ground. */
    public Vec pixelOf(Vec ground) {
        return new Vec(ground.x(), ground.y() * TILT).times(pixelsPerMetre()).plus(new Vec(width / 2f, height / 2f));
    }
}
