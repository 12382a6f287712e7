package io.ecsinput.internal.input;

import com.artemis.World;
import io.ecsinput.device.Block;
import io.ecsinput.internal.event.Dispatcher;
import io.ecsinput.internal.event.EventLog;
import io.ecsinput.internal.event.EventQueue;
import io.ecsinput.internal.event.EventTypes;
import io.ecsinput.internal.event.ExecutionState;
import io.ecsinput.internal.event.ReceiverRegistry;
import org.jspecify.annotations.Nullable;

/** The parts of a world's input engine, and the state that they share as of the event that is being routed. */
public final class InputServices {
    public final ExecutionState state;
    public final Pointer pointer = new Pointer();
    public final Timers timers;
    public final DeviceQueue deviceQueue;
    public final LiveInput liveInput;
    public final ContextStack contexts;
    public final ContextQueries queries;
    public final DriverQueue drivers;
    public final InputRouter router;
    public final TextPrivacyClassifier privacy;
    public final EventLog log;
    public final EventQueue eventQueue;

    final ReceiverRegistry receivers;
    final Dispatcher dispatcher;
    final EventTypes types;
    final ControlTable controls;
    final KeyboardPolicy keyboard;
    final RouteCache routes;

    /** What a GUI or a world above keeps from this one. */
    Block block = Block.NONE;

    boolean focused = true;
    /** Whether the game has called {@code reset()} since the last routing. Axes rest until the next one. */
    boolean resetting;
    /** Whether any active context has a chord or a condition. */
    boolean hasGuards;
    /** The trace's entry for the device event whose consequences are being emitted. */
    @Nullable
    Object cause;

    @SuppressWarnings("NullAway") // Each part stores this object, and reads only the fields that are set before it.
    public InputServices(
            World world,
            ReceiverRegistry receivers,
            Dispatcher dispatcher,
            EventQueue eventQueue,
            EventLog log,
            ExecutionState state) {
        this.receivers = receivers;
        this.dispatcher = dispatcher;
        this.eventQueue = eventQueue;
        this.log = log;
        this.state = state;
        types = log.types;
        timers = new Timers(state);
        controls = new ControlTable(receivers.topics);
        keyboard = new KeyboardPolicy(controls);
        routes = new RouteCache(this);
        state.routes = routes;

        deviceQueue = new DeviceQueue(this);
        liveInput = new LiveInput(this);
        contexts = new ContextStack(world, this);
        queries = new ContextQueries(this);
        drivers = new DriverQueue(this);
        privacy = new TextPrivacyClassifier(this);
        router = new InputRouter(this);
    }

    public boolean hasScheduledWork() {
        return resetting || !timers.isEmpty() || !drivers.requests.isEmpty();
    }
}
