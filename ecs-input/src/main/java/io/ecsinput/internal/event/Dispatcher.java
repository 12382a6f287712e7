package io.ecsinput.internal.event;

import io.ecsinput.action.ActionEvent;
import io.ecsinput.internal.util.Background;
import io.ecsinput.internal.util.Names;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Registers subscribers, calls them in priority order, and knows which handler is running. */
public final class Dispatcher {
    /** Linking a topic costs about as much as it saves in this many deliveries. */
    private static final int DELIVERIES_BEFORE_LINKING = 10_000;
    /** Calling fewer subscribers in a loop is quicker than entering a method handle. */
    private static final int MIN_LINKED = 3;
    /** The JIT would not inline more subscribers than this. */
    static final int MAX_LINKED = 32;

    private static final long NOT_RUNNING = 0;

    final ReceiverRegistry receivers;
    /** The open subscribers by serial number. */
    final Map<Long, Subscriber> subscribers = new LinkedHashMap<>();

    private final ExecutionState state;
    /** The paused subscribers that are owed an end. */
    private final List<Subscriber> owedSubscribers = new ArrayList<>();
    /** The serial number of the subscriber whose handler is running, which is cheaper to store than a reference. */
    private long runningSerial = NOT_RUNNING;

    private @Nullable EventRecord currentEvent;

    public Dispatcher(ReceiverRegistry receivers) {
        this.receivers = receivers;
        state = receivers.state;
    }

    /** Returns the interest in every event of a type. */
    public Interest getTypeInterest(Class<?> type) {
        return new Interest(Names.of(type), type, receivers.topics.getClassTopic(type));
    }

    /** Returns the interest in every event of the actions that have a name. Their topic's key is that name. */
    public Interest getActionInterest(String name) {
        Topics topics = receivers.topics;
        return new Interest(
                "action " + name, ActionEvent.class, topics.getTopic(name, topics.getClassTopic(ActionEvent.class)));
    }

    /** Registers a lambda or a handler object. */
    @SuppressWarnings("unchecked")
    public Subscriber subscribe(Interest interest, Consumer<?> handler) {
        if (handler == null) {
            throw new NullPointerException("The handler for " + interest.label() + " is null.");
        }
        return subscribe(interest, (Consumer<Object>) handler, Names.ofHandler(handler));
    }

    public Subscriber subscribe(Interest interest, Consumer<Object> handler, Supplier<String> name) {
        Subscriber subscriber = new Subscriber(this, interest, handler, name);
        subscribers.put(subscriber.serial, subscriber);
        return subscriber;
    }

    /** Delivers an event to a topic that has only subscribers, and to the subscribers of the event's target. */
    public void deliver(Topic topic, EventRecord event) {
        deliver(topic, event, event.payload);
    }

    /** Takes the payload as a parameter, so that a bus event need not be stored in its record. */
    void deliver(Topic topic, EventRecord event, Object payload) {
        setCurrentEvent(event);
        if (event.target != null) {
            deliverAimed(topic.getReceivers(), event.target.topic.getReceivers(), event);
        } else if (topic.linkedCall != null) {
            try {
                topic.linkedCall.invokeExact(event, payload, state.isObserved);
            } catch (Throwable thrown) {
                state.faults.report("The delivery", payload, thrown);
            }
        } else {
            deliverInLoop(topic, event, payload);
        }
        runningSerial = NOT_RUNNING;
    }

    /** Delivers an event from within a handler, whose own delivery then continues. */
    void deliverNested(EventRecord event) {
        long outerSerial = runningSerial;
        EventRecord outerEvent = currentEvent;
        try {
            deliver(event.type.topic, event);
        } finally {
            runningSerial = outerSerial;
            currentEvent = outerEvent;
            restrictCurrentEvent();
        }
    }

    /** Offers a device event to one subscriber. The router interleaves these with the contexts. */
    public void deliverTo(Subscriber subscriber, EventRecord event) {
        if (!subscriber.isClosed()) {
            setCurrentEvent(event);
            offer(subscriber, event, event.payload);
            runningSerial = NOT_RUNNING;
        }
    }

    private void setCurrentEvent(EventRecord event) {
        if (currentEvent != event) {
            currentEvent = event;
        }
    }

    /** Merges the subscribers of the event's type with those of its target, in one priority order. */
    private void deliverAimed(AbstractReceiver<?>[] general, AbstractReceiver<?>[] aimed, EventRecord event) {
        for (int i = 0, j = 0; i < general.length || j < aimed.length; ) {
            boolean isAimed = j < aimed.length && (i == general.length || aimed[j].isAbove(general[i]));
            Subscriber next = (Subscriber) (isAimed ? aimed[j++] : general[i++]);
            if (!isAimed || next.interest.type().isInstance(event.payload)) {
                offer(next, event, event.payload);
            }
        }
    }

    private void deliverInLoop(Topic topic, EventRecord event, Object payload) {
        AbstractReceiver<?>[] ordered = topic.getReceivers();
        for (AbstractReceiver<?> receiver : event.role == EventRecord.END ? topic.endReceivers : ordered) {
            if (topic.isFinished(event)) {
                break;
            }
            if (!receiver.isClosed()) {
                offer((Subscriber) receiver, event, payload);
            }
        }
        if (ordered.length >= MIN_LINKED && ordered.length <= MAX_LINKED) {
            // A change to the topic discards the result.
            if (topic.linking != null && topic.linking.isDone()) {
                topic.linkedCall = topic.linking.resultNow();
            } else if (++topic.deliveryCount == DELIVERIES_BEFORE_LINKING) {
                topic.linking = Background.start(new Linker(), List.of(ordered));
            }
        }
    }

    /**
     * Joins the calls of {@link #offer} for some subscribers into one method handle. In a loop, one call site sees every
     * class of handler. In the handle, each handler is a constant that the JIT inlines, which makes a busy bus three
     * times as fast.
     */
    private final class Linker implements Function<List<AbstractReceiver<?>>, MethodHandle> {
        @Override
        public MethodHandle apply(List<AbstractReceiver<?>> ordered) {
            return Background.settle(link(ordered), linked -> {
                linked.invokeExact((EventRecord) null, (Object) this, false);
            });
        }

        private MethodHandle link(List<AbstractReceiver<?>> ordered) {
            int half = ordered.size() / 2;
            if (half > 0) {
                return MethodHandles.foldArguments(
                        link(ordered.subList(half, ordered.size())), link(ordered.subList(0, half)));
            }
            Subscriber only = (Subscriber) ordered.getFirst();
            MethodType type = MethodType.methodType(
                    void.class,
                    Subscriber.class,
                    long.class,
                    Consumer.class,
                    boolean.class,
                    EventRecord.class,
                    Object.class,
                    boolean.class);
            try {
                MethodHandle offer = MethodHandles.lookup().findVirtual(Dispatcher.class, "offer", type);
                return MethodHandles.insertArguments(
                        offer, 0, Dispatcher.this, only, only.serial, only.handler, only.conditional);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot link the subscribers.", e);
            }
        }
    }

    private void offer(Subscriber subscriber, EventRecord event, Object payload) {
        offer(
                subscriber,
                subscriber.serial,
                subscriber.handler,
                subscriber.conditional,
                event,
                payload,
                state.isObserved);
    }

    /** Takes three of the subscriber's fields as parameters, so that a linked handle can bind them as constants. */
    private void offer(
            Subscriber subscriber,
            long serial,
            Consumer<Object> handler,
            boolean conditional,
            @Nullable EventRecord event,
            Object payload,
            boolean observed) {
        if (event == null || ((conditional || event.restricted) && !admit(subscriber, event))) {
            return;
        }
        boolean wasConsumed = observed && event.isConsumed();
        runningSerial = serial;
        try {
            handler.accept(payload);
        } catch (Throwable thrown) {
            state.faults.report(subscriber, payload, thrown);
        }
        if (observed) {
            recordCall(subscriber, event, wasConsumed);
        }
    }

    /** Returns whether a subscriber gets an event. A paused one gets its ends when it resumes. */
    private boolean admit(Subscriber subscriber, EventRecord event) {
        if (subscriber.conditional) {
            if (event.role != EventRecord.OWED_END && !subscriber.owedEnds.isEmpty()) {
                deliverOwedEnds(subscriber);
                currentEvent = event;
            }
            if (!subscriber.isListening()) {
                if (!subscriber.isClosed() && subscriber.presses.isEndedBy(event, subscriber.includingConsumed)) {
                    if (subscriber.owedEnds.isEmpty()) {
                        owedSubscribers.add(subscriber);
                        state.hasScheduledWork = true;
                    }
                    subscriber.owedEnds.addLast(subscriber.presses.deferEnd(event));
                }
                return false;
            }
        }
        if (!subscriber.includingConsumed && subscriber.presses.isTakenBy(event)) {
            EventRecord zero = event.copyAsZero();
            deliverTo(subscriber, zero);
            zero.type.recycleRecord(zero);
            currentEvent = event;
        }
        return subscriber.takeEvent(event);
    }

    public boolean hasOwedEnds() {
        return !owedSubscribers.isEmpty();
    }

    /** Gives the subscribers that are listening again the ends that came while they were paused. */
    public void deliverOwedEnds() {
        for (int i = 0; i < owedSubscribers.size(); i++) {
            deliverOwedEnds(owedSubscribers.get(i));
            if (owedSubscribers.get(i).owedEnds.isEmpty()) {
                owedSubscribers.remove(i--);
            }
        }
    }

    private void deliverOwedEnds(Subscriber subscriber) {
        while (!subscriber.owedEnds.isEmpty() && (subscriber.isListening() || subscriber.isClosed())) {
            EventRecord end = subscriber.owedEnds.removeFirst();
            deliverTo(subscriber, end);
            end.type.recycleRecord(end);
        }
    }

    private void recordCall(Subscriber subscriber, EventRecord event, boolean wasConsumed) {
        // A catch-all, such as a logger, must not hide that an event's real subscriber is missing.
        event.heard |= subscriber.interest.type() != Object.class;
        if (state.tracer != null) {
            state.tracer.offered(event, subscriber, event.isConsumed() && !wasConsumed);
        }
    }

    /** Returns the open subscriber or the system that has an ID, or null if there is none. */
    public @Nullable EventReader findReader(long readerId) {
        return readerId > 0 ? subscribers.get(readerId) : state.systemsById.get(readerId);
    }

    public boolean isInHandler() {
        return runningSerial != NOT_RUNNING;
    }

    /** Throws if a handler has called {@code world.process()}. */
    public void requireNoHandler() {
        if (runningSerial != NOT_RUNNING) {
            throw new IllegalStateException(describeHandler() + " called world.process() from a handler.");
        }
    }

    /** Names the running handler, for an error message. */
    public String describeHandler() {
        return Objects.toString(subscribers.get(runningSerial), "A handler");
    }

    /** Consumes the event whose handler is running. */
    public void consume() {
        requireCurrentEvent("consume").consume(runningSerial);
    }

    public EventRecord requireCurrentEvent(String call) {
        if (!isInHandler() || currentEvent == null) {
            throw new IllegalStateException(
                    call + "() was called outside a subscriber. In an EventSystem, call the system's own " + call
                            + "(); in a plain system, use the event's components.");
        }
        return currentEvent;
    }

    /** Makes the running delivery test each subscriber, since its linked handle does not see that one has changed. */
    void restrictCurrentEvent() {
        if (isInHandler() && currentEvent != null) {
            currentEvent.restricted = true;
        }
    }
}
