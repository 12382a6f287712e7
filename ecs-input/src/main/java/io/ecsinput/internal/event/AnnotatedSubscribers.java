package io.ecsinput.internal.event;

import com.artemis.BaseSystem;
import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.bus.Registration;
import io.ecsinput.bus.Subscribe;
import io.ecsinput.device.Button;
import io.ecsinput.event.Subscription;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Turns objects' annotated methods into subscriptions. */
public final class AnnotatedSubscribers {
    private final Dispatcher dispatcher;
    private final InputNames input;
    private final Map<Class<?>, List<SubscriberMethod>> methodsByClass = new HashMap<>();
    private final IdentityHashMap<Object, Registration> registrations = new IdentityHashMap<>();
    /** Methods that were registered before the first pass, while the game may still be declaring its contexts. */
    private final List<SubscriberMethod> unchecked = new ArrayList<>();

    /** Resolves the keys and actions that annotations name. */
    public interface InputNames {
        Interest getButtonInterest(Button button);

        List<InputContext> declared();
    }

    private record Group(List<Subscription> subscriptions) implements Registration {
        @Override
        public Registration ownedBy(int entity) {
            subscriptions.forEach(subscription -> subscription.ownedBy(entity));
            return this;
        }

        @Override
        public void close() {
            subscriptions.forEach(Subscription::close);
        }
    }

    public AnnotatedSubscribers(Dispatcher dispatcher, InputNames input) {
        this.dispatcher = dispatcher;
        this.input = input;
    }

    private List<SubscriberMethod> getMethods(Object owner) {
        if (!methodsByClass.containsKey(owner.getClass())) {
            methodsByClass.put(owner.getClass(), SubscriberMethod.findAll(owner.getClass()));
        }
        return Objects.requireNonNull(methodsByClass.get(owner.getClass()));
    }

    public boolean hasMethods(Object owner) {
        return !getMethods(owner).isEmpty();
    }

    /** Subscribes an object's methods. If {@code permanent}, they outlast the deletion of all entities. */
    public Registration register(Object owner, boolean permanent) {
        List<SubscriberMethod> methods = getMethods(owner);
        if (methods.isEmpty()) {
            throw new IllegalArgumentException(
                    owner.getClass().getName() + " has no @Subscribe method. Annotate one, or call subscribe().");
        }
        if (registrations.containsKey(owner)) {
            throw new IllegalStateException(methods.getFirst().name()
                    + " is registered already. Systems are registered automatically; unregister other objects first.");
        }
        if (dispatcher.receivers.state.guard.hasRun()) {
            checkActions(methods);
        } else {
            unchecked.addAll(methods);
        }
        List<Subscription> added = new ArrayList<>();
        for (SubscriberMethod method : methods) {
            for (Interest interest : getInterests(method)) {
                Subscriber subscriber = dispatcher.subscribe(interest, method.bindTo(owner, dispatcher), method::name);
                subscriber.permanent = permanent;
                subscriber.priority(method.settings().priority());
                if (method.settings().includingConsumed()) {
                    subscriber.includingConsumed();
                }
                if (owner instanceof BaseSystem system) {
                    subscriber.pauseWith(system);
                }
                subscriber.onClose = () -> registrations.computeIfPresent(
                        owner, (_, open) -> added.stream().allMatch(Subscription::isClosed) ? null : open);
                added.add(subscriber);
            }
        }
        Registration registration = new Group(List.copyOf(added));
        registrations.put(owner, registration);
        return registration;
    }

    public boolean unregister(Object owner) {
        Registration registration = registrations.get(owner);
        if (registration != null) {
            registration.close();
        }
        return registration != null;
    }

    /** Throws if a method that was registered before the first pass names an action that no context binds. */
    public void checkPendingActions() {
        if (!unchecked.isEmpty()) {
            List<SubscriberMethod> pending = List.copyOf(unchecked);
            unchecked.clear();
            checkActions(pending);
        }
    }

    private List<Interest> getInterests(SubscriberMethod method) {
        Subscribe settings = method.settings();
        if (!settings.action().isEmpty()) {
            return List.of(dispatcher.getActionInterest(settings.action()));
        }
        return settings.key().length == 0
                ? List.of(dispatcher.getTypeInterest(method.eventType()))
                : Arrays.stream(settings.key())
                        .distinct()
                        .map(input::getButtonInterest)
                        .toList();
    }

    private void checkActions(List<SubscriberMethod> methods) {
        Set<String> known = new TreeSet<>();
        for (SubscriberMethod method : methods) {
            String action = method.settings().action();
            for (InputContext context :
                    action.isEmpty() || !known.isEmpty() ? List.<InputContext>of() : input.declared()) {
                for (Action<?> declared : context.actions()) {
                    known.add(declared.name());
                }
            }
            if (!action.isEmpty() && !known.contains(action)) {
                throw new IllegalArgumentException("@Subscribe method " + method.name() + " names the action \""
                        + action + "\", but the known contexts have only " + known
                        + ". Fix the name, or pass its context to inputs.declare() first.");
            }
        }
    }
}
