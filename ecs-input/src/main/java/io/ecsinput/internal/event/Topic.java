package io.ecsinput.internal.event;

import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** The receivers that listen to one thing, such as a class, a control or an action, with those of broader topics. */
public final class Topic {
    @SuppressWarnings("MutablePublicArray") // It is empty.
    public static final AbstractReceiver<?>[] NO_RECEIVERS = {};

    final Set<AbstractReceiver<?>> members = new LinkedHashSet<>();
    private final List<Topic> parents;
    private final Set<Topic> children = new LinkedHashSet<>();
    private AbstractReceiver<?> @Nullable [] ordered;

    /** The key under which {@link Topics} holds it until its last member leaves, or null if it is permanent. */
    @Nullable
    Object key;
    /** One method handle that calls all the receivers. The dispatcher links it after many deliveries. */
    @Nullable
    MethodHandle linkedCall;

    @Nullable
    Future<MethodHandle> linking;

    int deliveryCount;

    /** Whether some subscriber in the cached order asks for consumed events. */
    private boolean includesConsumed;

    /** The cached order without the subscribers that close at their first event, and so never get an end. */
    AbstractReceiver<?>[] endReceivers = NO_RECEIVERS;

    /** How many subscribers in the cached order have closed. */
    private int closedCount;

    /** Creates a topic whose events also go to the receivers of {@code parents}. */
    public Topic(Topic... parents) {
        this.parents = List.of(parents);
        for (Topic parent : parents) {
            parent.children.add(this);
        }
    }

    /** Returns the receivers, highest first. A change makes a new array, so it does not disturb a running delivery. */
    public AbstractReceiver<?>[] getReceivers() {
        return ordered == null ? sortReceivers() : ordered;
    }

    /** Returns whether an event has been consumed, and none of the remaining receivers would get anything of it. */
    public boolean isFinished(EventRecord event) {
        return event.consumed && !includesConsumed && event.role <= EventRecord.PRESS;
    }

    private AbstractReceiver<?>[] sortReceivers() {
        Set<AbstractReceiver<?>> all = new LinkedHashSet<>(members);
        for (Topic parent : parents) {
            Collections.addAll(all, parent.getReceivers());
        }
        AbstractReceiver<?>[] sorted = all.toArray(NO_RECEIVERS);
        Arrays.sort(sorted);
        return setOpenReceivers(sorted);
    }

    private AbstractReceiver<?>[] setOpenReceivers(AbstractReceiver<?>[] sorted) {
        List<AbstractReceiver<?>> open = new ArrayList<>(sorted.length);
        List<AbstractReceiver<?>> endList = new ArrayList<>();
        includesConsumed = false;
        for (AbstractReceiver<?> receiver : sorted) {
            if (!receiver.isClosed()) {
                open.add(receiver);
                includesConsumed |= receiver instanceof Subscriber subscriber && subscriber.includingConsumed;
                if (!(receiver instanceof Subscriber subscriber && subscriber.closesAtFirstEvent())) {
                    endList.add(receiver);
                }
            }
        }
        closedCount = 0;
        endReceivers = endList.toArray(NO_RECEIVERS);
        ordered = open.toArray(NO_RECEIVERS);
        return ordered;
    }

    /**
     * Follows a subscriber that has closed. Deliveries skip it, so a long order is copied only once the square root of its
     * length have closed, and closing them one by one does not take quadratic time.
     */
    void onSubscriberClosed() {
        if (ordered != null && ordered.length <= Dispatcher.MAX_LINKED) {
            invalidate();
        } else if (ordered != null) {
            if (++closedCount * closedCount > ordered.length) {
                setOpenReceivers(ordered);
            }
            children.forEach(Topic::onSubscriberClosed);
        }
    }

    /** Discards the cached order here and in all narrower topics. */
    void invalidate() {
        if (ordered != null) {
            // A delivery that is running goes on to the end of its old order.
            includesConsumed = true;
            ordered = null;
            endReceivers = NO_RECEIVERS;
            linkedCall = null;
            linking = null;
            deliveryCount = 0;
            for (Topic child : children) {
                child.invalidate();
            }
        }
    }

    void detach() {
        parents.forEach(parent -> parent.children.remove(this));
    }
}
