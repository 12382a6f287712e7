package io.ecsinput.rebind;

import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.Player;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonEvent;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.MouseMotionEvent;
import io.ecsinput.device.Pad;
import io.ecsinput.device.PadAxisEvent;
import io.ecsinput.event.Subscription;
import io.ecsinput.internal.Engine;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.binding.Chord;
import io.ecsinput.internal.event.InputClock;
import io.ecsinput.internal.input.ContextInstance;
import io.ecsinput.internal.util.Durations;
import io.ecsinput.internal.util.Faults;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A wait for the player's next control, during which nothing else gets their input. It ends once, with a {@link Proposal} or
 * with a {@link Reason}. Chain its settings onto {@link Rebinding#capture}. Use it on the world's thread.
 */
public final class Capture {
    private final Faults faults;
    private final InputClock clock;
    private final Inputs inputs;
    private final Player player;
    private final Keymap keymap;
    private final BindingSlot slot;
    private final CaptureRecognizer recognizer;
    private final Consumer<Chord> onChoice;
    private final Subscription subscription;
    private final ActiveContext shield;
    private final long started;
    private List<Button> cancelButtons = List.of(Key.ESCAPE, Pad.START);
    private Predicate<Device> filter;
    private long timeoutNanos = Duration.ofSeconds(5).toNanos();
    private Consumer<Reason> onAbandon = reason -> {};
    private Consumer<String> onRefusal = reason -> {};
    private boolean waiting = true;

    /** Why a capture ended with no control. */
    public enum Reason {
        /** By a cancel button, by {@link #cancel}, by another capture, or by the deletion of all entities. */
        CANCELLED,
        TIMED_OUT
    }

    Capture(Engine engine, Keymap keymap, BindingSlot slot, Consumer<Chord> onChoice) {
        faults = engine.state.faults;
        clock = engine.state.local.clock;
        this.keymap = keymap;
        this.slot = slot;
        this.onChoice = onChoice;
        inputs = keymap.inputs();
        player = keymap.player();
        recognizer = new CaptureRecognizer(slot, player, keymap.findTemplate(slot));
        filter = keymap.getBinding(slot)
                .map(BindingParts::isOnPad)
                .<Predicate<Device>>map(onPad -> device -> (device.kind() == Device.Kind.PAD) == onPad)
                .orElse(device -> true);
        started = clock.nanos();
        // This subscriber comes first and consumes the press, so nothing reads the control until it is released.
        Consumer<DeviceEvent> handler = this::handleEvent;
        subscription = engine.dispatcher
                .subscribe(engine.dispatcher.getTypeInterest(DeviceEvent.class), handler)
                .priority(Integer.MAX_VALUE);
        shield = inputs.add(InputContext.named("capture of a binding").exclusive())
                .priority(Integer.MAX_VALUE);
        ((ContextInstance) shield).blockOnly(keymap.player());
        engine.input.timers.add(this::tick);
    }

    /** Sets the buttons that cancel it, on any of the player's devices; Escape and Start by default. With none, those can be captured. */
    public Capture cancelOn(Button... buttons) {
        cancelButtons = List.of(buttons);
        return this;
    }

    /** Sets how long it waits from its start, on the input clock; 5 seconds by default. */
    public Capture timeout(Duration time) {
        timeoutNanos = Durations.nanosOf(time, "The time-out of a capture");
        return this;
    }

    /** Accepts only some kinds of device. By default that is the pad, or the keyboard and mouse, as the slot has now; an empty slot takes any. */
    public Capture from(Device.Kind... kinds) {
        List<Device.Kind> accepted = List.of(kinds);
        filter = device -> accepted.contains(device.kind());
        return this;
    }

    /** Sets the handler that is called if it ends with no control. */
    public Capture onAbandon(Consumer<Reason> handler) {
        onAbandon = Objects.requireNonNull(handler, "The handler for an abandoned capture is null.");
        return this;
    }

    /** Sets the handler that gets the reason, in English, for each control that cannot work in the slot. The wait goes on. */
    public Capture onRefusal(Consumer<String> handler) {
        onRefusal = Objects.requireNonNull(handler, "The handler for a refused control is null.");
        return this;
    }

    /** Returns whether it has yet to end. */
    public boolean isWaiting() {
        return waiting;
    }

    /** Returns the time until the timeout, for a countdown; zero once it has ended. */
    public Duration timeLeft() {
        return Duration.ofNanos(waiting ? Math.max(0, started + timeoutNanos - clock.nanos()) : 0);
    }

    /** Ends it with no control, unless it has ended already. */
    public void cancel() {
        abandon(Reason.CANCELLED);
    }

    private void handleEvent(DeviceEvent event) {
        Chord choice = null;
        if (event instanceof ButtonEvent edge && waiting && player.canBind(edge.device(), edge.button())) {
            inputs.consume();
            if (edge.pressed() && cancelButtons.contains(edge.button())) {
                cancel();
            } else if (acceptsInput(edge.device(), edge.button())) {
                choice = recognizer.handleEvent(edge);
            }
        } else if (event instanceof MouseMotionEvent motion && acceptsInput(motion.device(), Mouse.MOTION)) {
            inputs.consume();
            choice = recognizer.handleEvent(motion, clock.nanos());
        } else if (event instanceof PadAxisEvent position) {
            choice = recognizer.handleEvent(position);
        }
        String unusableReason = choice == null ? null : keymap.findUnusableReason(slot, choice);
        if (unusableReason != null) {
            onRefusal.accept(unusableReason);
        } else if (choice != null) {
            end();
            onChoice.accept(choice);
        }
    }

    private boolean acceptsInput(Device device, Control control) {
        return filter.test(device) && player.canBind(device, control);
    }

    private boolean tick() {
        try {
            if (subscription.isClosed() || shield.isClosed()) {
                cancel();
            } else if (timeLeft().isZero()) {
                abandon(Reason.TIMED_OUT);
            }
        } catch (RuntimeException thrown) {
            faults.report("A handler", "the end of a capture", thrown);
        }
        return waiting;
    }

    private void abandon(Reason reason) {
        if (waiting) {
            end();
            onAbandon.accept(reason);
        }
    }

    private void end() {
        subscription.close();
        shield.close();
        waiting = false;
    }
}
