package io.ecsinput.play;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonState;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.Timeline;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Modifier;
import io.ecsinput.event.EventSystem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Logs the action events that a system gets with all of their details, and what it polls in each turn. */
final class ActionLogger extends EventSystem<ActionEvent> {
    /** Under half of what smoothing adds in one frame at 240 frames a second. */
    private static final float TOLERANCE = 0.005f;

    private static final Duration BUFFER_TIME = Duration.ofMillis(100);
    private static final float REST_EPSILON = 1e-4f;

    /** The polled state of one action that is not at rest. */
    record Sample(long tick, String action, List<Float> values) {
        /** Smoothing adds up one step for each pass, so its rounding depends on the frame rate. */
        boolean isCloseTo(Sample other) {
            return tick == other.tick
                    && action.equals(other.action)
                    && IntStream.range(0, values.size())
                            .allMatch(i -> Math.abs(values.get(i) - other.values.get(i)) < TOLERANCE);
        }
    }

    final List<String> events = new ArrayList<>();
    final List<Sample> samples = new ArrayList<>();

    @Override
    protected void process(ActionEvent event) {
        List<Object> details = List.of(
                event.device(),
                String.valueOf(event.reason()),
                event.bindingIndex(),
                event.clicks(),
                event.heldSeconds(),
                event.cursorX(),
                event.startX(),
                Stream.of(Modifier.CTRL, Modifier.ALT).filter(event::wasHeld).toList());
        events.add(getTick() + " " + event + " " + details);
    }

    @Override
    protected void end() {
        for (ActiveContext context : world.getSystem(Inputs.class).contexts()) {
            for (Action<?> action : context.definition().actions()) {
                List<Float> values = poll(context, action);
                if (values.stream().anyMatch(value -> Math.abs(value) > REST_EPSILON)) {
                    samples.add(new Sample(getTick(), context.name() + "." + action.name(), values));
                }
            }
        }
    }

    private static List<Float> poll(ActiveContext context, Action<?> action) {
        return switch (action) {
            case ButtonAction button -> {
                ButtonState state = context.state(button);
                yield List.of(
                        state.isPressed() ? 1f : 0f,
                        (float) state.presses(),
                        state.justReleased() ? 1f : 0f,
                        state.hasPress(BUFFER_TIME, Timeline.GAME) ? 1f : 0f);
            }
            case AxisAction axis -> List.of(context.state(axis).value());
            case VectorAction vector ->
                List.of(context.state(vector).x(), context.state(vector).y());
        };
    }

    private long getTick() {
        return world.getSystem(Devices.class).pass();
    }

    void clear() {
        events.clear();
        samples.clear();
    }
}
