package io.ecsinput.sample.play;

import com.artemis.annotations.Wire;
import io.ecsinput.bus.EventBus;
import io.ecsinput.event.EventSystem;
import io.ecsinput.sample.play.Events.Damage;
import io.ecsinput.sample.play.Events.HealthChanged;

/** Counts the hearts that the heroes share. It turns each {@link Damage} into a {@link HealthChanged}. */
public final class HealthSystem extends EventSystem<Damage> {
    public static final int FULL = 5;

    @Wire
    private EventBus bus;

    private int hearts;

    void refill() {
        set(FULL);
    }

    public int hearts() {
        return hearts;
    }

    boolean isFull() {
        return hearts == FULL;
    }

    @Override
    protected void process(Damage damage) {
        if (hearts > 0) {
            set(Math.clamp((long) hearts - damage.hearts(), 0, FULL));
        }
    }

    private void set(int hearts) {
        this.hearts = hearts;
        bus.publish(new HealthChanged(hearts));
    }
}
