package io.ecsinput.internal.input;

import io.ecsinput.device.Block;
import io.ecsinput.device.BlockEvent;
import io.ecsinput.device.Device;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.MessageEvent;
import io.ecsinput.internal.event.DeviceRecord;
import io.ecsinput.internal.event.EventCursor;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.EventType;
import io.ecsinput.internal.event.PassObserver;
import io.ecsinput.internal.event.PressRecord;
import io.ecsinput.internal.event.Privacy;
import io.ecsinput.internal.util.RingBuffer;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Passes a world's input on to the world below it, once its own receivers and systems have taken their share. */
public final class LowerWorld extends EventCursor implements PassObserver {
    /** Input waits at most this long for a system of this world that is slow to take its turn. */
    private static final long MAX_WAIT_NANOS = 250_000_000;

    private final InputServices services;
    private final DeviceSource target;
    /** The buttons whose presses went below unconsumed and have not ended there. A slow system may yet consume one. */
    private final RingBuffer<ForwardedPress> forwardedPresses = new RingBuffer<>();

    private Block block = Block.NONE;
    private long waitStartNanos;

    private static final class ForwardedPress {
        @Nullable
        DeviceButton button;

        int serial;
    }

    private LowerWorld(InputServices services, InputServices lower) {
        super(services.state.local);
        this.services = services;
        target = lower.deviceQueue.openSource();
        services.deviceQueue.getConnectedDevices().stream()
                .filter(device -> device.kind() == Device.Kind.PAD)
                .forEach(pad -> target.addConnection(pad, true, 0, 0));
        Pointer pointer = services.pointer;
        if (pointer.placeIsReported) {
            target.addCursor(pointer.place, pointer.x, pointer.y, true);
        }
    }

    /** Puts {@code lower} below {@code upper}, in place of any world that is there. With null, it only removes that. */
    public static void connect(InputServices upper, @Nullable InputServices lower) {
        if (lower != null
                && Stream.iterate(lower.queries, Objects::nonNull, each -> each.below)
                        .anyMatch(upper.queries::equals)) {
            throw new IllegalArgumentException("A world cannot be below itself. Pass input on in one direction.");
        }
        for (PassObserver observer : upper.state.observers) {
            if (observer instanceof LowerWorld connected) {
                connected.onDispose();
            }
        }
        if (lower != null) {
            LowerWorld connection = new LowerWorld(upper, lower);
            upper.queries.below = lower.queries;
            upper.state.addObserver(connection);
            upper.log.addCursor(connection);
        }
    }

    /** Stops passing input on, which cancels what is held below. */
    @Override
    public void onDispose() {
        target.close();
        services.queries.below = null;
        services.state.removeObserver(this);
        services.log.removeCursor(this);
    }

    @Override
    protected boolean reads(EventType type) {
        return DeviceEvent.class.isAssignableFrom(type.eventClass);
    }

    @Override
    public long getOldestRouting() {
        return getPassedRouting();
    }

    @Override
    public void onEvent(EventRecord event) {
        waitStartNanos = unread.isEmpty() ? domain.clock.nanos() : waitStartNanos;
    }

    /** Passes on the events that this world's systems have had. */
    @Override
    public void onPassEnd() {
        ContextQueries below = services.queries.below;
        if (below != null && below.services.state.guard.isDisposed()) {
            onDispose();
        } else if (below != null && services.state.current == domain) {
            Block next = services.queries.getBlockForLowerWorld();
            // A screen that closed in this pass must not block the keys after it, nor one that opened those before it.
            block = next.compareTo(block) < 0 ? next : block;
            target.setBlock(block);
            cancelConsumedPresses();
            boolean overdue = domain.clock.nanos() - waitStartNanos >= MAX_WAIT_NANOS;
            while (!unread.isEmpty() && (overdue || !mustWait(unread.get(0)))) {
                forward((DeviceRecord) unread.get(0));
                services.log.release(unread.get(0));
                unread.removeFirst();
                waitStartNanos = domain.clock.nanos();
            }
            if (unread.isEmpty()) {
                block = next;
                target.setBlock(next);
            }
        }
    }

    /** Private typing that is consumed delays nothing, since a replay does not have it. */
    private boolean mustWait(EventRecord event) {
        return (event.privacy == Privacy.NONE || !event.isConsumed()) && services.log.isAwaitedByPromptSystem(event);
    }

    private void forward(DeviceRecord event) {
        event.readTag();
        // A secret would be readable in a lower world that has none. An end reveals nothing, and may be needed.
        boolean secret = event.privacy == Privacy.SECRET
                && !services.queries.hasSecretBelow()
                && event.role != EventRecord.END
                && event.role != EventRecord.REPEAT;
        if (!event.dropped
                && !secret
                && !(event.payload instanceof BlockEvent || event.payload instanceof MessageEvent)) {
            long mergePosition = target.queue.mergePosition;
            target.addCopy(event.type.eventClass, event, event.isConsumed(), false);
            if (event.privacy != Privacy.NONE) {
                // Movements merge across private typing, as they do in a replay that lacks it.
                target.queue.mergePosition = mergePosition;
            }
            if (event.role == EventRecord.PRESS && !event.isConsumed()) {
                ForwardedPress press = forwardedPresses.addRecycled(ForwardedPress::new);
                press.button = (DeviceButton) event.source;
                press.serial = event.pressSerial;
            }
        }
        for (int i = 0; event.role == EventRecord.END && i < forwardedPresses.size(); i++) {
            if (forwardedPresses.get(i).button == event.source) {
                forwardedPresses.remove(i--);
            }
        }
    }

    private void cancelConsumedPresses() {
        for (int i = 0; i < forwardedPresses.size(); i++) {
            DeviceButton button = Objects.requireNonNull(forwardedPresses.get(i).button);
            PressRecord press = button.findPress(forwardedPresses.get(i).serial);
            if (press != null && press.isConsumed()) {
                target.cancelButton(button.device, button.button);
                forwardedPresses.remove(i--);
            }
        }
    }
}
