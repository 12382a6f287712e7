package io.ecsinput.internal.input;

import io.ecsinput.device.Device;
import io.ecsinput.internal.event.InputClock;
import io.ecsinput.internal.event.PollWindow;
import io.ecsinput.internal.util.Durations;

/**
 * Hides the moment for which a stick that was let go swings past its centre. A swing is short and stays in the inner
 * half, so a position that is further out, or that lasts, is a real turn.
 */
final class SpringBackFilter implements Timers.Timer {
    /** A stick that was nearer to the centre than this has too little spring to pass it. */
    private static final float MIN_DEFLECTION = 0.25f;

    private static final float MAX_SWING = 0.5f;

    // A swing is over after both this time and this many passes.
    private static final long SWING_NANOS = 30_000_000;
    private static final int SWING_PASSES = 2;

    private final InputServices services;
    private final InputClock clock;
    private final PollWindow polling;
    private final ControlState stick;
    private final Device device;

    // The last position that could start a swing, and whether the stick is still there.
    private float fromX;
    private float fromY;
    private boolean deflected;

    // When the stick left that position, or crossed the centre.
    private long sinceNanos;
    private long sincePass;

    private boolean swinging;
    private boolean ticking;

    SpringBackFilter(InputServices services, ControlState stick, Device device) {
        this.services = services;
        this.stick = stick;
        this.device = device;
        clock = services.state.local.clock;
        polling = services.state.local.polling;
    }

    /** Returns whether the latest position is to be read as the centre. */
    boolean isSwinging() {
        return swinging;
    }

    void moveTo(float x, float y) {
        float length = (float) Math.sqrt(x * x + y * y);
        float from = (float) Math.sqrt(fromX * fromX + fromY * fromY);
        // The far side is anywhere more than 120 degrees round.
        boolean isPastCentre = x * fromX + y * fromY < -length * from / 2;
        boolean wasSwinging = swinging;
        swinging = isPastCentre && length < MAX_SWING && (deflected || !hasSwingTimedOut());
        if (deflected || (swinging && !wasSwinging)) {
            sinceNanos = clock.nanos();
            sincePass = polling.routing();
        }
        deflected = !swinging && length >= MIN_DEFLECTION;
        if (deflected) {
            fromX = x;
            fromY = y;
        }
        if (swinging && !ticking) {
            ticking = true;
            services.timers.add(this);
        }
    }

    private boolean hasSwingTimedOut() {
        return Durations.hasElapsed(clock.nanos() - sinceNanos, SWING_NANOS)
                && polling.routing() - sincePass >= SWING_PASSES;
    }

    @Override
    public boolean tick() {
        if (swinging && hasSwingTimedOut()) {
            swinging = false;
            services.contexts.refreshAxes(stick, device, null);
        }
        ticking = swinging;
        return ticking;
    }
}
