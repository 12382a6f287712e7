package io.ecsinput.internal.event;

import io.ecsinput.action.Timeline;
import io.ecsinput.internal.util.Durations;
import io.ecsinput.internal.util.MotionSpan;
import io.ecsinput.internal.util.PassKind;

/** The time on which gestures run, and the number of the running pass. */
public final class InputClock {
    /** The next pass's length in seconds, or NaN to use {@code world.delta}. */
    public float nextDelta = Float.NaN;
    /** The seconds over which devices reported the next pass's input, or NaN to use the pass's length. */
    public float nextFrameSeconds = Float.NaN;
    /** A replay's value for the next pass's {@link #motionSpan}, or NaN to compute it. */
    public float nextMotionSpan = Float.NaN;

    /** The number of passes so far, not counting the frames between the ticks of a fixed step. */
    public long pass;
    /** The running pass's length in seconds. */
    public float delta;
    /** The seconds that the mouse took over the running pass's motion. */
    public float motionSpan = MotionSpan.UNIT;
    /** Whether the running pass's input is being routed. Only then does {@link #delta} act on processors. */
    public boolean isRouting;
    /** Whether the running pass has mouse motion. */
    public boolean hasMotion;

    // The latest {@code world.delta}, and the same in nanoseconds.
    private float lastWorldDelta;
    private long gameStep;
    private long lastTickNanos;
    /** A tick's length from the start of a frame between ticks until its input has been routed, and otherwise 0. */
    private long untilTickNanos;

    private final MotionSpan motion = new MotionSpan();
    /** The readings of the input clock and of game time. */
    public long nanos;

    public long gameNanos;
    /** {@code world.delta} if the running pass is a frame between ticks, and otherwise NaN. */
    float frameGameDelta = Float.NaN;

    public void advance(PassKind kind, float worldDelta) {
        if (worldDelta != lastWorldDelta) {
            lastWorldDelta = worldDelta;
            gameStep = Durations.nanosOf(worldDelta);
        }
        float seconds = Float.isNaN(nextDelta) ? worldDelta : nextDelta;
        long step = seconds == worldDelta ? gameStep : Durations.nanosOf(seconds);
        delta = step == 0 ? 0 : seconds;
        nanos += step;
        untilTickNanos = kind == PassKind.FRAME ? lastTickNanos : 0;
        if (kind == PassKind.FRAME) {
            frameGameDelta = gameStep == 0 ? 0 : worldDelta;
        } else {
            frameGameDelta = Float.NaN;
            gameNanos += gameStep;
            lastTickNanos = gameStep;
            pass++;
        }
        if (hasMotion) {
            motion.moved();
            hasMotion = false;
        }
        float span = motion.next(Float.isNaN(nextFrameSeconds) ? delta : nextFrameSeconds);
        motionSpan = Float.isNaN(nextMotionSpan) ? span : nextMotionSpan;
        nextDelta = Float.NaN;
        nextFrameSeconds = Float.NaN;
        nextMotionSpan = Float.NaN;
    }

    public long nanos() {
        return nanos;
    }

    public long nanos(Timeline timeline) {
        return timeline == Timeline.GAME ? gameNanos : nanos;
    }

    /** Returns the time of what happens now. Input that a frame routes between two ticks has the later tick's game time. */
    public long getEventNanos(Timeline timeline) {
        return timeline == Timeline.GAME ? gameNanos + untilTickNanos : nanos;
    }

    public void endRouting() {
        isRouting = false;
        untilTickNanos = 0;
    }

    void copyFrom(InputClock other) {
        pass = other.pass;
        nanos = other.nanos;
        gameNanos = other.gameNanos;
    }
}
