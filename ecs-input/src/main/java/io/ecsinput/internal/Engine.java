package io.ecsinput.internal;

import com.artemis.World;
import io.ecsinput.internal.event.AnnotatedSubscribers;
import io.ecsinput.internal.event.BusPublisher;
import io.ecsinput.internal.event.Dispatcher;
import io.ecsinput.internal.event.EventLog;
import io.ecsinput.internal.event.EventQueue;
import io.ecsinput.internal.event.ExecutionState;
import io.ecsinput.internal.event.ReceiverRegistry;
import io.ecsinput.internal.event.SystemScheduler;
import io.ecsinput.internal.input.ContextStack;
import io.ecsinput.internal.input.InputServices;
import io.ecsinput.internal.util.ThreadGuard;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Builds the parts of one world's engine. The API's classes take the parts that they need from here. */
public final class Engine {
    public final World world;
    public final ExecutionState state;
    public final ThreadGuard guard;
    public final ReceiverRegistry receivers;
    public final Dispatcher dispatcher;
    public final EventLog log;
    public final EventQueue queue;
    public final BusPublisher publisher;
    public final SystemScheduler scheduler;
    public final InputServices input;
    public final ContextStack contexts;
    public final AnnotatedSubscribers annotated;
    public final InputPass pass;

    private final Map<Class<?>, Object> features = new HashMap<>();

    @SuppressWarnings("NullAway") // The pass is created last, and reads only fields that are set.
    Engine(World world, boolean entitiesOnDemand) {
        this.world = world;
        state = new ExecutionState(world.getSystems().size());
        guard = state.guard;
        receivers = new ReceiverRegistry(world, state);
        dispatcher = new Dispatcher(receivers);
        log = new EventLog(receivers, entitiesOnDemand);
        queue = new EventQueue(log.types, dispatcher, log);
        publisher = new BusPublisher(dispatcher, queue, log);
        scheduler = new SystemScheduler(receivers, queue, log, publisher);
        input = new InputServices(world, receivers, dispatcher, queue, log, state);
        contexts = input.contexts;
        annotated = new AnnotatedSubscribers(dispatcher, contexts);
        pass = new InputPass(this);
    }

    /** Returns the world's one instance of an optional feature, which is made on first use. */
    public <T> T feature(Class<T> type, Supplier<T> factory) {
        return type.cast(features.computeIfAbsent(type, _ -> factory.get()));
    }
}
