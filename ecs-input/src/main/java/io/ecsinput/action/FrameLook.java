package io.ecsinput.action;

/**
 * Reads a 2D action once per rendered frame, for a camera that must not wait for the next tick of a fixed step. Mouse
 * motion counts as soon as it arrives, if the action's context would get it; a subscriber that would consume it cannot
 * be foreseen. The ticks still see all of the motion.
 */
public interface FrameLook {
    /** Takes the motion since the last call, and adds keys and sticks times a frame's seconds. Call it every frame. */
    void update(float seconds);

    /** Returns how far to turn to the right in this frame. */
    float x();

    /** Returns how far to turn upward in this frame. */
    float y();
}
