package io.ecsinput.net;

import io.ecsinput.internal.Engine;
import io.ecsinput.internal.input.AxisActionState;
import io.ecsinput.internal.input.ContextInstance;
import io.ecsinput.internal.input.DrivenActions;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One player in a rollback: the input of their recent ticks, and the context in which it is played. */
final class PlayerSlot {
    /** Covers the longest prediction, and the input that the longest delay brings early. */
    private static final int INPUT_CAPACITY = 2 * Rollback.MAX_TICKS + 8;

    final int index;
    final ContextInstance context;
    final DrivenActions driver;
    /** The first tick whose input has not come. */
    long nextTick;
    /** The event for the last tick of a player who has left. */
    @Nullable
    PlayerLeft disconnectEvent;

    private final TickInput[] inputs = new TickInput[INPUT_CAPACITY];

    PlayerSlot(int index, ContextInstance context, TickLayout layout, long firstTick) {
        this.index = index;
        this.context = context;
        context.permanent = true;
        context.withoutDevices();
        driver = new DrivenActions(context);
        nextTick = firstTick;
        Arrays.setAll(inputs, _ -> new TickInput(layout));
    }

    /** Returns the input of {@link #nextTick} for the caller to overwrite, and advances to the tick after it. */
    TickInput addInput() {
        return inputs[Math.floorMod(nextTick++, INPUT_CAPACITY)];
    }

    /** Plays a tick before {@link #nextTick}, without the actions whose indexes are {@code ignored}. */
    void play(long tick, boolean[] ignored, Engine engine) {
        TickInput input = inputs[Math.floorMod(tick, INPUT_CAPACITY)];
        for (int i = 0; i < input.changes.size(); i++) {
            if (!ignored[input.changes.get(i).getAction()]) {
                driver.play(input.changes.get(i));
                engine.queue.drain();
            }
        }
        for (int i = 0; i < context.actions.size(); i++) {
            if (context.actions.get(i) instanceof AxisActionState axis) {
                axis.emitIfConsumerInactive();
            }
        }
        if (!input.message.isEmpty()) {
            engine.publisher.publish(new PlayerMessage(index, input.message), null);
        }
        if (disconnectEvent != null && tick == nextTick - 1) {
            engine.publisher.publish(disconnectEvent, null);
        }
        engine.queue.drain();
    }
}
