package io.ecsinput.sample.play;

import io.ecsinput.event.EventSystem;
import io.ecsinput.sample.play.Events.Paused;

/** The game's time, which stands still in a menu while the input clock runs on. */
public final class Clock extends EventSystem<Paused> {
    private boolean paused;
    private double now;

    /** Returns the seconds played so far. */
    public double now() {
        return now;
    }

    void restart() {
        now = 0;
    }

    public boolean isPaused() {
        return paused;
    }

    /** Returns how many seconds of play this tick covers, which is 0 in a pause. */
    float delta() {
        return paused ? 0 : world.getDelta();
    }

    @Override
    protected void process(Paused event) {
        paused = event.paused();
    }

    @Override
    protected void end() {
        now += delta();
    }
}
