package io.ecsinput.internal.input;

import com.artemis.utils.Bag;
import io.ecsinput.action.Action;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.action.Gesture;
import io.ecsinput.action.Timeline;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.Control;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.binding.Together;
import io.ecsinput.internal.event.ContextRecord;
import io.ecsinput.internal.event.Details;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.ExecutionDomain;
import io.ecsinput.internal.event.SystemReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A button action, which is held while any of its gestures or drivers holds it. All of its events start here. */
public final class ButtonActionState extends ActionInstance {
    /** What polling reports of the latest press. */
    final Details details = new Details();

    final List<ActionHolder> holders = new ArrayList<>(1);
    /** The gestures that follow its presses, those with the most steps first. */
    List<GestureInstance> watchers = List.of();
    /** What made the latest press, and whether {@code takePress} can still use that press. */
    @Nullable
    ActionHolder presser;

    boolean pressAvailable;
    long pressNanos;
    long pressGameNanos;

    // What polling reports of a gesture that runs in another world.
    boolean playedDown;
    long playedDownNanos;
    float playedProgress;
    /** Whether the latest press was played, so that its details do not follow this machine's cursor. */
    boolean playedPress;

    private int holderCount;
    /** The view of each system by its index, and the shared view at index 0. */
    private final Bag<@Nullable ButtonView> views = new Bag<>(2);

    ButtonActionState(ContextInstance context, Action<?> action, int index) {
        super(context, action, index);
    }

    @Override
    public ButtonView getState(@Nullable SystemReader reader) {
        int viewIndex = reader == null ? 0 : reader.index;
        ButtonView view = views.safeGet(viewIndex);
        if (view == null) {
            view = new ButtonView(this, reader);
            views.set(viewIndex, view);
        }
        return view;
    }

    @Override
    void bind(Binding binding, int bindingIndex) {
        ButtonBinding button = (ButtonBinding) binding;
        if (button.gesture() instanceof Together && button.chord().size() > 1) {
            GestureInstance gesture = addGesture(button.gesture(), bindingIndex, button.chord());
            context.chordBuffer = context.chordBuffer == null ? new ChordBuffer(services) : context.chordBuffer;
            for (ButtonGroup member : button.chord()) {
                for (Button each : member.buttons()) {

                    context.listenTo(each, false)
                            .addButton(new ButtonLink(gesture, each, List.of(), binding.condition(), bindingIndex));
                }
            }
            return;
        }
        if (button.chord().isEmpty()) {
            addGesture(button.gesture(), bindingIndex, List.of()).watchGuard =
                    new BindingGuard(this, List.of(), binding.condition(), bindingIndex);
            return;
        }
        // Bindings with the same gesture count as one button, unless that gesture competes for its button.
        GestureInstance gesture = button.gesture().presses() > 0 ? null : findGesture(button.gesture());
        gesture = gesture == null ? addGesture(button.gesture(), bindingIndex, List.of()) : gesture;
        for (Control main : binding.controls()) {
            context.listenTo(main, false)
                    .addButton(
                            new ButtonLink(gesture, (Button) main, binding.held(), binding.condition(), bindingIndex));
        }
    }

    private @Nullable GestureInstance findGesture(Gesture gesture) {
        for (ActionHolder holder : holders) {
            if (holder instanceof GestureInstance instance
                    && instance.members.isEmpty()
                    && instance.watchGuard == null
                    && instance.gesture.equals(gesture)) {
                return instance;
            }
        }
        return null;
    }

    private GestureInstance addGesture(Gesture gesture, int bindingIndex, List<ButtonGroup> members) {
        GestureInstance instance = new GestureInstance(this, gesture, bindingIndex, members);
        holders.add(instance);
        boolean isStrict = gesture instanceof Sequence sequence && sequence.isStrict();
        for (int i = 0; !gesture.watches().isEmpty() && i < context.actions.size(); i++) {
            if (context.actions.get(i) instanceof ButtonActionState step
                    && (isStrict || gesture.watches().contains(step.action))) {
                step.watchers = Stream.concat(step.watchers.stream(), Stream.of(instance))
                        .sorted(Comparator.<GestureInstance>comparingInt(
                                        watcher -> -watcher.gesture.watches().size())
                                .thenComparingInt(watcher -> watcher.action.index))
                        .toList();
            }
        }
        return instance;
    }

    @Override
    void unbind() {
        cancel((_, _) -> CancelReason.REBOUND);
        holders.removeIf(GestureInstance.class::isInstance);
        for (ActionInstance other : context.actions) {
            if (other instanceof ButtonActionState step) {
                step.watchers = step.watchers.stream()
                        .filter(watcher -> watcher.action != this)
                        .toList();
            }
        }
    }

    @Override
    public void cancel(CancelScope scope) {
        if (scope.getDriverReason() != null) {
            clearPlayedGesture();
        }
        for (int i = 0; i < holders.size(); i++) {
            holders.get(i).cancel(scope);
        }
    }

    @Override
    void clearHistory() {
        cancelled = true;
    }

    void clearPlayedGesture() {
        playedDown = false;
        playedPress = false;
        playedProgress = 0;
    }

    void addHolder(ActionHolder holder) {
        if (holderCount++ > 0) {
            return;
        }
        ExecutionDomain domain = context.domain;
        beginPress(services.types, domain.polling);
        pressNanos = domain.clock.nanos;
        pressGameNanos = domain.clock.getEventNanos(Timeline.GAME);
        pressAvailable = true;
        if (presser != holder) {
            presser = holder;
        }
        boolean endedSequence = !watchers.isEmpty()
                && holder instanceof GestureInstance gesture
                && gesture.isStep()
                && notifyWatchers(gesture);
        ContextRecord event = addEvent(holder, Phase.PRESSED, EventRecord.PRESS);
        event.details.endedSequence = endedSequence;
        finishEvent(event);
        details.copyFrom(event.details);
    }

    /** Returns whether the press ended a sequence. Of those that it ends, only the longest are pressed. */
    private boolean notifyWatchers(GestureInstance pressed) {
        int longest = 0;
        for (int i = 0; i < watchers.size(); i++) {
            GestureInstance watcher = watchers.get(i);
            int stepCount = watcher.gesture instanceof Sequence sequence
                    ? sequence.watches().size()
                    : 0;
            if (watcher.watch(pressed, stepCount > 0 && stepCount < longest) && stepCount > 0) {
                longest = stepCount;
            }
        }
        return longest > 0;
    }

    /** Ends the press if {@code holder} was the last: with a release, or with a cancel if there is a {@code reason}. */
    void removeHolder(ActionHolder holder, @Nullable CancelReason reason) {
        if (--holderCount > 0) {
            return;
        }
        ContextRecord event = addEvent(holder, reason == null ? Phase.RELEASED : Phase.CANCELLED, EventRecord.END);
        if (reason != null) {
            cancelled = true;
            event.reason = reason;
        }
        open = false;
        endRouting = context.domain.polling.routing();
        event.details.endedSequence = details.endedSequence;
        finishEvent(event);
        details.cursorX = event.details.cursorX;
        details.cursorY = event.details.cursorY;
        details.modifiers |= event.details.modifiers;
    }

    ContextRecord addEvent(ActionHolder holder, Phase phase, int role) {
        ContextRecord event = addEvent(phase, holder.getDevice());
        event.setSource(this, role);
        event.heldNanos = holder.getHeldNanos();
        holder.describe(event.details, phase);
        event.details.endedSequence = false;
        return event;
    }

    @Override
    void finishEvent(ContextRecord event) {
        super.finishEvent(event);
        if (context.playedChange != null) {
            playedPress = !event.isEnd();
            details.cursorX = event.details.cursorX;
            details.cursorY = event.details.cursorY;
        }
    }

    @Override
    public ActionInstance createSnapshot() {
        return new ButtonActionState(context, action, index);
    }

    @Override
    public void copyFrom(ActionInstance source) {
        ButtonActionState other = (ButtonActionState) source;
        copyPresses(other);
        details.copyFrom(other.details);
        holderCount = other.holderCount;
        pressAvailable = other.pressAvailable;
        pressNanos = other.pressNanos;
        pressGameNanos = other.pressGameNanos;
        playedDown = other.playedDown;
        playedDownNanos = other.playedDownNanos;
        playedProgress = other.playedProgress;
        playedPress = other.playedPress;
        for (int i = 0; i < holders.size(); i++) {
            if (!(holders.get(i) instanceof GestureInstance)) {
                holders.get(i).pressed = open;
                holders.get(i).downNanos = pressNanos;
            }
        }
    }
}
