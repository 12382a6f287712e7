package io.ecsinput.internal.input;

import io.ecsinput.action.Processor;
import io.ecsinput.action.Signal;

/** The signal that the engine passes through processors, again and again. */
public final class MutableSignal implements Signal {
    float x;
    float y;
    float previousX;
    float previousY;
    float seconds;

    /** Passes the value through a processor as if it had lasted for a long time. */
    public void settle(Processor processor) {
        previousX = x;
        previousY = y;
        seconds = 1;
        processor.apply(this);
    }

    @Override
    public float x() {
        return x;
    }

    @Override
    public float y() {
        return y;
    }

    @Override
    public void set(float x, float y) {
        this.x = x;
        this.y = y;
    }

    @Override
    public float previousX() {
        return previousX;
    }

    @Override
    public float previousY() {
        return previousY;
    }

    @Override
    public float seconds() {
        return seconds;
    }
}
