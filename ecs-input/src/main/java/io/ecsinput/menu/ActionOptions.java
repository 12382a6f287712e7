package io.ecsinput.menu;

import io.ecsinput.action.Action;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.action.DeadZone;
import io.ecsinput.action.Gesture;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.Hold;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.ValueBinding;
import io.ecsinput.action.VectorBinding;
import io.ecsinput.device.Control;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.rebind.BindingSlot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Builds the dialog of one action: the settings of each of its bindings, and the buttons that clear and reset them. */
record ActionOptions(Session session, InputContext context, Action<?> action) {
    private static final double[] SENSITIVITIES = {
        0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.35, 1.5, 1.75, 2, 2.5, 3, 4, 5
    };
    private static final double[] DEAD_ZONES =
            IntStream.rangeClosed(0, 20).mapToDouble(i -> i / 40.0).toArray();
    private static final double[] HOLD_SECONDS =
            IntStream.rangeClosed(1, 30).mapToDouble(i -> i / 10.0).toArray();

    /** The greatest difference at which a slider's value counts as equal to one of its stops. */
    private static final double STOP_TOLERANCE = 1e-4;

    Page buildPage(OpenPage page) {
        // The views are reused, so that a stick keeps its position when a setting changes.
        Map<Control, StickView> oldSticks = new HashMap<>();
        page.sticks.values().forEach(stick -> oldSticks.putIfAbsent(stick.control, stick));
        page.sticks.clear();
        List<Binding> bindings = session.rebinding.bindings(context, action);
        List<Line> lines = new ArrayList<>();
        addGestureLines(lines, bindings);
        for (int i = 0; i < bindings.size(); i++) {
            BindingSlot slot = new BindingSlot(context, action, i);
            Binding binding = bindings.get(i);
            int headingIndex = lines.size();
            Cell cell = binding.isLocked()
                    ? session.dialogs.createLockedCell(binding)
                    : session.createButton("clear", () -> session.applyChange(() -> session.rebinding.clear(slot)));
            lines.add(new Line(Line.Kind.ROW, session.rebinding.label(binding), List.of(cell)));
            if (binding instanceof ValueBinding<?> value && !BindingParts.isComposite(value)) {
                addScaleLines(lines, slot, value);
                Control control = value.controls().getFirst();
                if (control.style() == Control.Style.ANALOG && value.deadZone() instanceof DeadZone zone) {
                    lines.add(createDeadZoneLine(slot, zone));
                    StickView stick = oldSticks.getOrDefault(control.whole(), new StickView(control.whole()));
                    stick.deadZone = zone.inner();
                    page.sticks.put(headingIndex, stick);
                }
            }
        }
        Cell reset = session.createButton(
                "reset",
                () -> session.dialogs.handleProposal(session.player, session.rebinding.proposeReset(context, action)));
        lines.add(new Line(Line.Kind.BUTTONS, "", List.of(session.createButton("back", session::popPage), reset)));
        return new Page(session.texts.getName(context, action), List.of(), List.of(), lines);
    }

    /** A gesture is set for all of an action's bindings at once. A locked press stays a press. */
    private void addGestureLines(List<Line> lines, List<Binding> bindings) {
        List<BindingSlot> holds = new ArrayList<>();
        List<BindingSlot> presses = new ArrayList<>();
        double seconds = 0;
        boolean hasToggle = false;
        for (int i = 0; i < bindings.size(); i++) {
            if (bindings.get(i) instanceof ButtonBinding button) {
                boolean isToggle = button.gesture().equals(Gestures.toggle());
                if (button.gesture() instanceof Hold hold) {
                    holds.add(new BindingSlot(context, action, i));
                    seconds = hold.time().toMillis() / 1000.0;
                } else if (!button.isLocked() && (isToggle || button.gesture().equals(Gestures.press()))) {
                    presses.add(new BindingSlot(context, action, i));
                    hasToggle |= isToggle;
                }
            }
        }
        // A toggle that is on keeps the action held, so a locked binding of it could no longer press it.
        if (!presses.isEmpty() && (hasToggle || bindings.stream().noneMatch(Binding::isLocked))) {
            Consumer<Boolean> setter = on -> setGestures(presses, on ? Gestures.toggle() : Gestures.press());
            Cell mode = createSwitch(hasToggle ? "mode.toggle" : "mode.hold", hasToggle, setter);
            lines.add(createLine(Line.Kind.ROW, "mode", mode));
        }
        if (!holds.isEmpty()) {
            DoubleConsumer setter = it -> setGestures(holds, Gestures.hold(Duration.ofMillis(Math.round(1000 * it))));
            Cell time = createSlider(session.texts.formatNumber("seconds", seconds), HOLD_SECONDS, seconds, setter);
            lines.add(createLine(Line.Kind.ROW, "holdTime", time));
        }
    }

    private void setGestures(List<BindingSlot> slots, Gesture gesture) {
        slots.forEach(slot -> session.rebinding.setGesture(slot, gesture));
    }

    private void addScaleLines(List<Line> lines, BindingSlot slot, ValueBinding<?> binding) {
        DoubleConsumer setter = factor -> session.rebinding.tune(slot, it -> it.sensitivity((float) factor));
        lines.add(createPercentLine("sensitivity", SENSITIVITIES, binding.sensitivity(), setter));
        boolean x = binding.isInvertedX();
        boolean y = binding.isInvertedY();
        String xKey = binding instanceof VectorBinding ? "invertX" : "invert";
        lines.add(createOnOffLine(xKey, x, on -> session.rebinding.tune(slot, it -> it.inverted(on, y))));
        if (binding instanceof VectorBinding) {
            lines.add(createOnOffLine("invertY", y, on -> session.rebinding.tune(slot, it -> it.inverted(x, on))));
        }
    }

    private Line createDeadZoneLine(BindingSlot slot, DeadZone zone) {
        double[] stops = Arrays.stream(DEAD_ZONES)
                .filter(it -> (float) it < zone.outer())
                .toArray();
        return createPercentLine("deadZone", stops, zone.inner(), inner -> {
            DeadZone changed = new DeadZone((float) inner, zone.outer(), zone.radial());
            session.rebinding.tune(slot, it -> it.deadZone(changed));
        });
    }

    private Line createPercentLine(String labelKey, double[] stops, float fraction, DoubleConsumer setter) {
        String text = session.texts.formatNumber("percent", Math.round(1000 * fraction) / 10.0);
        return createLine(Line.Kind.PART, labelKey, createSlider(text, stops, fraction, setter));
    }

    private Line createOnOffLine(String labelKey, boolean isOn, Consumer<Boolean> setter) {
        return createLine(Line.Kind.PART, labelKey, createSwitch(isOn ? "on" : "off", isOn, setter));
    }

    private Line createLine(Line.Kind kind, String labelKey, Cell cell) {
        return new Line(kind, session.texts.get(labelKey), List.of(cell));
    }

    /** A {@code value} from a file may lie between the stops or beyond them. It is kept until the slider is moved. */
    private Cell createSlider(String text, double[] stops, double value, DoubleConsumer setter) {
        int lowerCount = (int)
                Arrays.stream(stops).filter(it -> it < value - STOP_TOLERANCE).count();
        boolean isOnStop = lowerCount < stops.length && stops[lowerCount] <= value + STOP_TOLERANCE;
        IntConsumer moveToStop = index -> {
            if (index >= 0 && index < stops.length && !(isOnStop && index == lowerCount)) {
                session.applyChange(() -> setter.accept(stops[index]));
            }
        };
        Cell cell = new Cell(Cell.Kind.SLIDER, text, () -> {});
        cell.value = Math.min(1, lowerCount / Math.max(1f, stops.length - 1));
        cell.onStep = direction -> moveToStop.accept(direction < 0 || isOnStop ? lowerCount + direction : lowerCount);
        cell.onSlide = fraction -> moveToStop.accept((int) Math.round(fraction * (stops.length - 1)));
        return cell;
    }

    private Cell createSwitch(String textKey, boolean isOn, Consumer<Boolean> setter) {
        Runnable flip = () -> session.applyChange(() -> setter.accept(!isOn));
        Cell cell = new Cell(Cell.Kind.SWITCH, session.texts.get(textKey), flip).withState(isOn);
        cell.onStep = direction -> {
            if (direction > 0 != isOn) {
                flip.run();
            }
        };
        return cell;
    }
}
