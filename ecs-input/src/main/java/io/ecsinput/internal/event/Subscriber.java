package io.ecsinput.internal.event;

import com.artemis.BaseSystem;
import io.ecsinput.event.Subscription;
import io.ecsinput.internal.util.ArtemisAccess;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A handler that has been registered for one type of event, one control or one action. */
public final class Subscriber extends AbstractReceiver<Subscription> implements Subscription, EventReader {
    final Interest interest;
    final Consumer<Object> handler;
    public final ReaderState presses = new ReaderState(serial);
    /** The ends that came while it was paused. */
    final ArrayDeque<EventRecord> owedEnds = new ArrayDeque<>(0);

    /** Whether it may ever have to be skipped. It stays true, so that toggling it does not unlink its topics again. */
    boolean conditional;
    /** The entity whose events alone it gets. */
    @Nullable
    EntityHandle target;

    @Nullable
    Runnable onClose;
    /** The system whose annotated method it is. It is paused while that system is disabled. */
    private @Nullable BaseSystem system;

    private boolean systemHasWorld;
    private final Dispatcher dispatcher;
    private final Supplier<String> name;
    boolean includingConsumed;
    private boolean once;
    /** The deleted entity whose pending events are all that it still gets. */
    private @Nullable EntityHandle deletedEntity;

    Subscriber(Dispatcher dispatcher, Interest interest, Consumer<Object> handler, Supplier<String> name) {
        super(dispatcher.receivers);
        this.dispatcher = dispatcher;
        this.interest = interest;
        this.handler = handler;
        this.name = name;
        joinTopic(interest.topic());
    }

    void pauseWith(BaseSystem owner) {
        system = owner;
        onChanged();
    }

    @Override
    public Subscription includingConsumed() {
        if (checkOpen("includingConsumed")) {
            includingConsumed = true;
            invalidateTopics();
        }
        return this;
    }

    @Override
    public boolean includesConsumed() {
        return includingConsumed;
    }

    @Override
    public Subscription once() {
        if (checkOpen("once")) {
            once = true;
            onChanged();
        }
        return this;
    }

    @Override
    public Subscription aimedAt(int entity) {
        if (checkOpen("aimedAt")) {
            if (EventType.isInput(interest.type())) {
                throw new IllegalStateException(this + " listens to " + interest.label()
                        + ", which is never aimed at an entity. For one player's actions, test event.player().");
            }
            target = registry.handles.of(entity);
            leaveTopics();
            joinTopic(target.topic);
            addDependency(target);
        }
        return this;
    }

    @Override
    public boolean isListening() {
        if (system == null || !isActive()) {
            return isActive();
        }
        systemHasWorld = systemHasWorld || ArtemisAccess.hasWorld(system);
        return !systemHasWorld || system.isEnabled();
    }

    boolean closesAtFirstEvent() {
        return once && presses.isBlank();
    }

    /** Returns whether a listening subscriber gets an event, and if so marks it as read. */
    boolean takeEvent(EventRecord event) {
        if ((deletedEntity != null && event.target != deletedEntity) || !presses.accepts(event, includingConsumed)) {
            return false;
        }
        presses.markRead(event);
        if (once) {
            close();
        }
        return true;
    }

    @Override
    boolean awaitLastEvents(EntityHandle deleted) {
        deletedEntity = deleted;
        onChanged();
        return true;
    }

    @Override
    protected void onChanged() {
        if (!conditional && (once || !isActive() || system != null || deletedEntity != null)) {
            conditional = true;
            invalidateTopics();
            dispatcher.restrictCurrentEvent();
        }
        if (isClosed() && dispatcher.subscribers.remove(serial) != null && onClose != null) {
            onClose.run();
        }
    }

    @Override
    public String toString() {
        return name.get();
    }
}
