package io.ecsinput.bus;

import com.artemis.BaseSystem;
import com.artemis.World;
import io.ecsinput.action.Inputs;
import io.ecsinput.event.EntityRef;
import io.ecsinput.event.HandlerException;
import io.ecsinput.event.SubscriberListing;
import io.ecsinput.event.Subscription;
import io.ecsinput.internal.Engine;
import io.ecsinput.internal.EngineSystem;
import io.ecsinput.internal.event.BusPublisher;
import io.ecsinput.internal.event.EntityHandle;
import io.ecsinput.internal.event.ListingBuilder;
import io.ecsinput.internal.util.ThreadGuard;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Carries a game's own events, which can be any objects. An event goes to its subscribers first, and then to each system
 * at that system's next turn. Artemis injects this into systems. {@link #publish} is safe from any thread; the other
 * calls need the world's thread, which is the one that last ran it.
 */
public final class EventBus extends BaseSystem {
    private Engine engine;
    private ThreadGuard guard;
    private BusPublisher publisher;

    EventBus() {}

    /** Subscribes to events of a type and its subtypes, at priority 0. Chain calls on the result to adjust it. */
    public <T> Subscription subscribe(Class<T> type, Consumer<? super T> handler) {
        guard.check("subscribe");
        if (Objects.requireNonNull(type, "The type to subscribe to is null.").isPrimitive()) {
            throw new IllegalArgumentException("No event is a primitive " + type + ". Subscribe to its wrapper class.");
        }
        return engine.dispatcher.subscribe(engine.dispatcher.getTypeInterest(type), handler);
    }

    /** Subscribes an object's {@link Subscribe} methods. A world's systems are registered automatically. */
    public Registration register(Object subscriber) {
        guard.check("register");
        return engine.annotated.register(Objects.requireNonNull(subscriber, "The object to register is null."), false);
    }

    /** Unsubscribes an object's methods, and returns whether it was registered. */
    public boolean unregister(Object subscriber) {
        if (guard.isDisposed()) {
            return false;
        }
        guard.check("unregister");
        return engine.annotated.unregister(subscriber);
    }

    /**
     * Queues an event, from any thread. Each thread's events keep their order.
     *
     * @return false if the world has been disposed; on the world's own thread that is a mistake, and throws
     * @throws IllegalStateException if too many events are waiting
     */
    public boolean publish(Object event) {
        return publisher.publish(event, null);
    }

    /**
     * Queues an event that is aimed at an entity. The entity hears it even if it is deleted right afterwards. Ids mean
     * nothing off the world's thread; use a {@link #ref} there.
     */
    public void publishTo(int target, Object event) {
        guard.check("publishTo");
        publisher.publish(event, engine.receivers.handles.of(target));
    }

    /** Queues an event that is aimed at an entity, from any thread. Returns as {@link #publish} does. */
    public boolean publishTo(EntityRef target, Object event) {
        Objects.requireNonNull(target, "The target is null. Use publish() for an event with none.");
        return publisher.publish(event, (EntityHandle) target);
    }

    /** Publishes an event once the passes' {@code world.delta} has added up to a delay. */
    public Delayed publishAfter(Duration delay, Object event) {
        guard.check("publishAfter");
        return publisher.publishAfter(delay, event, null);
    }

    /** Publishes an event that is aimed at an entity after a delay, unless the entity has been deleted by then. */
    public Delayed publishAfter(Duration delay, int target, Object event) {
        guard.check("publishAfter");
        return publisher.publishAfter(delay, event, engine.receivers.handles.of(target));
    }

    /**
     * Delivers an event to its subscribers now, and returns whether one consumed it. Systems see it in their turn.
     *
     * @throws HandlerException if a handler throws between passes, and no error handler has been set
     */
    public boolean ask(Object event) {
        guard.check("ask");
        return publisher.ask(event, null);
    }

    /** Asks with an event that is aimed at an entity. */
    public boolean ask(int target, Object event) {
        guard.check("ask");
        return publisher.ask(event, engine.receivers.handles.of(target));
    }

    /** Consumes the event whose handler is running, which hides it from later receivers and from systems. */
    public void consume() {
        guard.check("consume");
        engine.dispatcher.consume();
    }

    /** Returns the target of the event whose handler is running, or {@link EntityRef#NONE} if none or it is gone. */
    public int target() {
        guard.check("target");
        return engine.dispatcher.requireCurrentEvent("target").getTargetId();
    }

    /** Returns a reference to an entity that is safe to keep, and to hand to another thread. */
    public EntityRef ref(int entity) {
        guard.check("ref");
        return engine.receivers.handles.of(entity);
    }

    /**
     * Makes a clean break for a change of level. It cancels the actions that are held, and drops the unread, waiting and
     * delayed events. As after a menu, buttons then wait for a new press and axes carry on. Whoever saw a press still
     * gets its end, and receivers stay registered.
     */
    public void reset() {
        guard.check("reset");
        engine.pass.reset();
    }

    /** Lists every type of event with its subscribers, in delivery order. */
    public SubscriberListing subscribers() {
        guard.check("subscribers");
        return ListingBuilder.build(engine.dispatcher, engine.scheduler);
    }

    /** Sets who is told of each bus event that no system reads and no subscriber got, catch-alls aside. */
    public void onUnheard(Consumer<Object> observer) {
        guard.check("onUnheard");
        engine.state.setUnheardObserver(Objects.requireNonNull(observer, "The observer is null."));
    }

    /** Sets who is told when a handler throws. By default, {@code world.process()} rethrows at the end of the pass. */
    public void onError(Consumer<? super HandlerException> handler) {
        guard.check("onError");
        engine.state.faults.setHandler(Objects.requireNonNull(handler, "The error handler is null."));
    }

    /** Sets how many rounds of handlers answering events run before the rest waits for the next pass; 64 by default. */
    public void setMaxRounds(int rounds) {
        engine.queue.maxRounds = limit("setMaxRounds", rounds);
    }

    /** Sets how many events may wait for subscribers or systems, delayed ones included; 1,000,000 by default. */
    public void setMaxWaiting(int events) {
        publisher.maxWaiting = limit("setMaxWaiting", events);
    }

    /** Returns whether the world has been disposed. Any thread may ask. */
    public boolean isDisposed() {
        return guard.isDisposed();
    }

    /** Refuses to be disabled, which would lose events. */
    @Override
    public void setEnabled(boolean enabled) {
        EngineSystem.requireEnabled(this, enabled);
    }

    @Override
    protected void setWorld(World world) {
        super.setWorld(world);
        engine = EngineSystem.engineOf(world, "EventBus");
        guard = engine.guard;
        publisher = engine.publisher;
    }

    /** Refuses the systems that cannot be served exactly. It runs last, once they have made their subscriptions. */
    @Override
    protected void initialize() {
        engine.scheduler.checkSystems();
        if (engine.scheduler.foreignStrategy != null) {
            engine.scheduler.foreignStrategy.refusePollingSystems(Inputs.class, engine.annotated);
        }
    }

    /** Ends the pass under a game's own strategy. */
    @Override
    protected void processSystem() {
        engine.pass.finish();
    }

    @Override
    protected void dispose() {
        engine.pass.dispose();
    }

    private int limit(String call, int value) {
        guard.check(call);
        if (value < 1) {
            throw new IllegalArgumentException(call + "(" + value + ") would let nothing through. Use 1 or more.");
        }
        return value;
    }
}
