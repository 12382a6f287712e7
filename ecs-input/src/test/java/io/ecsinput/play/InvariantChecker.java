package io.ecsinput.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.TypedEvent;
import io.ecsinput.action.VectorState;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonEvent;
import io.ecsinput.device.Device;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.Phase;
import io.ecsinput.device.TextEvent;
import io.ecsinput.event.Receiver;
import io.ecsinput.event.Subscription;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Is offered every event before anyone else, and holds what it sees against the rules. */
final class InvariantChecker {
    private record Place(ActiveContext context, Action<?> action) {}

    private static final List<Float> ZERO = List.of(0f, 0f);

    /** Everything that happened, with no entity ids, for comparing whole plays. */
    final List<String> log = new ArrayList<>();

    /** What the systems that run in ticks have read. */
    final List<String> tickLog = new ArrayList<>();

    private final Setup setup;

    /** The presses and changes that were consumed. A slow system may have consumed an earlier one than the latest. */
    private final Set<Place> consumed = new HashSet<>();

    private final Set<Place> maybeConsumed = new HashSet<>();
    private final Set<Place> pressed = new HashSet<>();
    private final Map<Place, List<Float>> values = new HashMap<>();
    private final Set<Receiver<?>> takers = new HashSet<>();
    private final List<String> violations = new ArrayList<>();
    private Receiver<?> lastCalled;
    private Button latestPress;
    boolean orderChanged;

    int pass;

    InvariantChecker(Setup setup) {
        this.setup = setup;
    }

    /** Returns whether the game may react to an event. Otherwise it is not logged, since another run may lack it. */
    boolean isRelevant(Object event) {
        if (event instanceof ActionEvent action && action.phase() == Phase.CHANGED && !action.is(Contexts.MOVE)) {
            return !setup.has(Setup.Option.IGNORES_PER_PASS_EVENTS);
        }
        return !setup.has(Setup.Option.IGNORES_TYPING)
                || !(event instanceof KeyEvent
                        || event instanceof TextEvent
                        || (event instanceof TypedEvent typed
                                && typed.context().definition().isSecret()));
    }

    /** Handlers' exceptions are caught, so a violation is noted here and fails the test after the pass. */
    void require(boolean holds, String rule) {
        if (!holds) {
            violations.add(rule + ", after " + log.subList(Math.max(0, log.size() - 8), log.size()));
        }
    }

    void see(Object event) {
        if (isRelevant(event)) {
            log.add(pass + " " + event + (event instanceof TypedEvent typed ? typed.codePoint() : ""));
        }
        lastCalled = null;
        orderChanged = false;
        if (event instanceof DeviceEvent) {
            takers.clear();
            latestPress = event instanceof ButtonEvent edge && edge.pressed() ? edge.button() : null;
        } else if (event instanceof ActionEvent action) {
            seeAction(action);
        }
    }

    private void seeAction(ActionEvent event) {
        Place place = new Place(event.context(), event.action());
        switch (event.phase()) {
            case PRESSED -> {
                require(pressed.add(place), "pressed twice");
                consumed.remove(place);
                maybeConsumed.remove(place);
            }
            case REPEATED -> require(pressed.contains(place), "repeated while up");
            case RELEASED, CANCELLED -> require(pressed.remove(place), "ended twice");
            case CHANGED -> {
                values.put(place, List.of(event.x(), event.y()));
                consumed.remove(place);
                maybeConsumed.remove(place);
            }
        }
        require((event.phase() == Phase.CANCELLED) == (event.reason() != null), "a cancel gives its reason");
        require((event.phase() == Phase.CHANGED) != (event.action() instanceof ButtonAction), "axes only change");
        if (event.phase() == Phase.PRESSED
                && Contexts.IMMEDIATE.contains(event.action())
                && isOnLatestPress(event)
                && event.context().definition().mode() != InputContext.Mode.PASS_THROUGH) {
            took(event.context());
        }
    }

    /** A step of a sequence may have waited behind buttons that go together, and so come after a later press. */
    private boolean isOnLatestPress(ActionEvent event) {
        if (latestPress == null || event.context().isClosed()) {
            return false;
        }
        List<Binding> bindings = event.context().bindings(event.action());
        // A rebound action has one binding, whose index is that of the default that it replaces.
        int index = bindings.size() == 1 && !event.device().equals(Device.NONE) ? 0 : event.bindingIndex();
        return index >= 0
                && index < bindings.size()
                && bindings.get(index).controls().contains(latestPress);
    }

    void consumed(Object event, boolean bySubscriber) {
        if (event instanceof ActionEvent action
                && (action.phase() == Phase.PRESSED || action.phase() == Phase.CHANGED)) {
            (bySubscriber ? consumed : maybeConsumed).add(new Place(action.context(), action.action()));
        }
    }

    void took(Receiver<?> receiver) {
        takers.add(receiver);
        require(takers.size() == 1 || setup.has(Setup.Option.NO_DEVICE_LOG), "two receivers took one press");
    }

    void called(Subscription subscriber, Object event) {
        log.add("  a subscriber at " + subscriber.priority() + " got " + event);
        require(subscriber.isActive(), "a removed receiver was called");
        boolean followsItsPress = PairingChecker.isEnd(event) || (event instanceof ButtonEvent edge && !edge.pressed());
        require(
                lastCalled == null
                        || orderChanged
                        || (event instanceof DeviceEvent && setup.has(Setup.Option.NO_DEVICE_LOG))
                        || followsItsPress
                        || event instanceof TextEvent
                        || lastCalled.isAbove(subscriber),
                "called out of order");
        lastCalled = subscriber;
    }

    /** Polling says what the events said. */
    void checkPolling(List<ActiveContext> contexts) {
        failOnViolation();
        consumed.removeIf(place -> place.context.isClosed());
        maybeConsumed.removeIf(place -> place.context.isClosed());
        for (ActiveContext context : contexts) {
            for (Action<?> action : context.definition().actions()) {
                Place place = new Place(context, action);
                if (action instanceof ButtonAction button) {
                    boolean polled = context.state(button).isPressed();
                    require(
                            polled == (pressed.contains(place) && !consumed.contains(place))
                                    || (!polled && maybeConsumed.contains(place)),
                            "polling and events differ");
                } else if (action == Contexts.MOVE) {
                    VectorState state = context.state(Contexts.MOVE);
                    List<Float> polled = List.of(state.x(), state.y());
                    require(
                            polled.equals(consumed.contains(place) ? ZERO : values.getOrDefault(place, ZERO))
                                    || (polled.equals(ZERO) && maybeConsumed.contains(place)),
                            "polling and events differ");
                    require(Math.hypot(state.x(), state.y()) < 1.0001, "a vector is longer than 1");
                }
            }
        }
        require(pressed.stream().allMatch(place -> place.context.isActive()), "a context ended and holds on");
        values.entrySet().removeIf(entry -> entry.getValue().equals(ZERO));
        require(values.keySet().stream().allMatch(place -> place.context.isActive()), "an axis did not end on zero");
        failOnViolation();
    }

    /** Nothing is held under a modal, unless it is driven. */
    void checkModals(List<ActiveContext> topFirst, Set<ActiveContext> driven) {
        boolean covered = false;
        for (ActiveContext context : topFirst) {
            if (covered && !driven.contains(context)) {
                require(
                        Stream.concat(pressed.stream(), values.keySet().stream())
                                .noneMatch(place -> place.context == context),
                        "a context acts under a modal");
            }
            covered |= context.isActive() && context.definition().mode() == InputContext.Mode.MODAL;
        }
        failOnViolation();
    }

    private void failOnViolation() {
        if (!violations.isEmpty()) {
            throw new AssertionError(String.join("\n", violations));
        }
    }

    void checkAtRest() {
        failOnViolation();
        assertThat(pressed).allMatch(place -> place.action.name().equals("crouch"), "only toggles stay on");
        assertThat(values).isEmpty();
    }
}
