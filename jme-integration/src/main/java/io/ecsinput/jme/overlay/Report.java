package io.ecsinput.jme.overlay;

import com.artemis.World;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonState;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.VectorAction;
import io.ecsinput.action.VectorState;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Device;
import io.ecsinput.event.Priority;
import io.ecsinput.event.Receiver;
import io.ecsinput.event.SubscriberListing;
import io.ecsinput.jme.overlay.Row.Tone;
import io.ecsinput.trace.Trace;
import io.ecsinput.trace.TracedEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts the state of a world's input into words. */
final class Report {
    /** The subscriber listing's names for controls and for device events. */
    private static final Pattern INPUT =
            Pattern.compile("(key|button) .*|(Device|Button|Key|Text|Wheel|Mouse\\w+|Pad\\w+)Event");

    private final World world;
    private final Inputs inputs;
    private final Trace trace;
    List<Action<?>> explained = List.of();

    /** A 2D action's value. */
    record Stick(String name, float x, float y) {}

    Report(World world, Trace trace) {
        this.world = world;
        this.trace = trace;
        inputs = world.getSystem(Inputs.class);
    }

    boolean isWorldDisposed() {
        return inputs.isDisposed();
    }

    /** Returns the contexts and the subscribers to raw input, in the order in which they are offered it. */
    List<Row> receivers() {
        Stream<Receiver<?>> subscribers = listing().stream()
                .filter(entry -> INPUT.matcher(entry.event()).matches())
                .flatMap(entry -> entry.receivers().stream())
                .map(line -> world.getMapper(Priority.class).get(line.entity()).receiver());
        return Stream.concat(inputs.contexts().stream(), subscribers)
                .distinct()
                .sorted((one, other) -> Boolean.compare(other.isAbove(one), one.isAbove(other)))
                .map(Report::receiver)
                .toList();
    }

    List<Row> held() {
        return trace.held().stream()
                .map(held -> row(
                        held.owner() == null ? Tone.PLAIN : Tone.LIVE,
                        "%s%s: %s",
                        held.control(),
                        held.device().kind() == Device.Kind.PAD
                                ? " on pad " + held.device().number()
                                : "",
                        Objects.requireNonNullElse(held.owner(), "nobody")))
                .toList();
    }

    /** Actions that are in use come first, so that a long list never hides them. */
    List<Row> actions() {
        return activeContexts()
                .flatMap(context -> context.definition().actions().stream().map(action -> action(context, action)))
                .sorted((one, other) -> Boolean.compare(one.tone() == Tone.IDLE, other.tone() == Tone.IDLE))
                .toList();
    }

    List<Stick> sticks() {
        List<Stick> sticks = new ArrayList<>();
        activeContexts().forEach(context -> {
            for (Action<?> action : context.definition().actions()) {
                if (action instanceof VectorAction vector) {
                    VectorState state = context.state(vector);
                    sticks.add(new Stick(action.name(), state.x(), state.y()));
                }
            }
        });
        return sticks;
    }

    List<Row> subscribers() {
        List<Row> rows = new ArrayList<>();
        for (SubscriberListing.Entry entry : listing()) {
            entry.receivers().forEach(line -> {
                long calls = trace.callsOf(line);
                rows.add(row(calls == 0 ? Tone.IDLE : Tone.PLAIN, "%4d %s: %s", calls, entry.event(), line.name()));
            });
            entry.systems().forEach(system -> rows.add(row(Tone.IDLE, "   - %s: %s", entry.event(), system)));
        }
        return rows;
    }

    List<Row> explanations() {
        return explained.stream()
                .map(action -> new Row(Tone.TAKEN, trace.explain(action)))
                .toList();
    }

    /** Returns the recent events, the newest first. */
    List<Row> events() {
        List<TracedEvent> events = new ArrayList<>(trace.events());
        Collections.reverse(events);
        return events.stream()
                .map(event -> new Row(event.consumedBy() == null ? Tone.IDLE : Tone.PLAIN, event.toString()))
                .toList();
    }

    private List<SubscriberListing.Entry> listing() {
        return world.getSystem(EventBus.class).subscribers().entries();
    }

    private Stream<ActiveContext> activeContexts() {
        return inputs.contexts().stream().filter(ActiveContext::isActive);
    }

    private static Row receiver(Receiver<?> receiver) {
        String mode = receiver instanceof ActiveContext context
                        && context.definition().mode() != InputContext.Mode.ORDINARY
                ? ", "
                        + context.definition()
                                .mode()
                                .name()
                                .toLowerCase(Locale.ROOT)
                                .replace('_', ' ')
                : "";
        boolean active = receiver.isActive();
        return row(
                active ? Tone.PLAIN : Tone.IDLE,
                "%5d %s%s%s",
                receiver.priority(),
                receiver,
                mode,
                active ? "" : ", off");
    }

    private static Row action(ActiveContext context, Action<?> action) {
        String name = context.name() + "." + action.name();
        if (action instanceof ButtonAction button) {
            ButtonState state = context.state(button);
            String value =
                    state.isPressed() ? "down" : state.progress() > 0 ? Math.round(state.progress() * 100) + "%" : "up";
            return row(toneOf(state.isPressed() || state.progress() > 0), "%-28s %s", name, value);
        } else if (action instanceof AxisAction axis) {
            float value = context.state(axis).value();
            return row(toneOf(value != 0), "%-28s %+.2f", name, value);
        }
        VectorState state = context.state((VectorAction) action);
        return row(toneOf(state.x() != 0 || state.y() != 0), "%-28s %+.2f %+.2f", name, state.x(), state.y());
    }

    private static Tone toneOf(boolean inUse) {
        return inUse ? Tone.LIVE : Tone.IDLE;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would add a dependency.
    private static Row row(Tone tone, String format, Object... values) {
        return new Row(tone, String.format(Locale.ROOT, format, values));
    }
}
