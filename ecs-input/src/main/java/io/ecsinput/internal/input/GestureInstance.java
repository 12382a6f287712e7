package io.ecsinput.internal.input;

import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gesture;
import io.ecsinput.action.GestureState;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.Hold;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.Device;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.event.Details;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One gesture of a button action, with the presses that feed it. */
final class GestureInstance extends ActionHolder implements GestureState, Timers.Timer {
    private static final Step[] STEPS = Step.values();
    private static final ButtonLink[] NO_LINKS = {};

    final Gesture gesture;
    /** The buttons that must go down together, if any. */
    final List<ButtonGroup> members;

    /** Whether it is the plain press, which follows its buttons and so needs no update. */
    final boolean plain;

    float progress;

    /** The condition of a binding that has no controls, and only follows other actions. */
    @Nullable
    BindingGuard watchGuard;

    private final InputServices services;
    /** The first of its action's bindings that has this gesture. */
    private final int firstBindingIndex;
    /** Whether time can change the gesture. The three plainest ones need no ticks. */
    private final boolean timed;

    private final CursorTracker cursor;
    /** The first {@link #heldCount} are the presses that hold it down, oldest first. */
    private DeviceButton[] held = new DeviceButton[1];

    private int heldCount;
    /** The latest press, which decides whether a block reaches a toggle or a gesture that is under way. */
    private @Nullable DeviceButton latest;
    /** The trace's entry for that press, and whether the action came of it. */
    private @Nullable Object cause;

    private boolean succeeded;
    /** Whether the gesture has yet to be told of a press. */
    private boolean downPending;
    /** The guard of a hold, whose condition must stay true. */
    private @Nullable BindingGuard holdGuard;
    /** Whether it is a toggle that was on as it was covered, and that resumes afterwards. */
    private boolean suspended;
    /** Whether a longer sequence has won the step that it is being told of. */
    private boolean outranked;

    /** For a sequence, the gesture that pressed its latest step. The gap starts when that comes up. */
    private @Nullable GestureInstance latestStep;

    private @Nullable ButtonAction watched;
    private int stepIndex;
    private long stepNanos;
    private int count;
    private boolean ticking;

    GestureInstance(ButtonActionState action, Gesture gesture, int firstBindingIndex, List<ButtonGroup> members) {
        super(action);
        this.gesture = gesture;
        this.firstBindingIndex = firstBindingIndex;
        this.members = members;
        services = action.services;
        plain = gesture == Gestures.press();
        timed = !plain && gesture != Gestures.onRelease() && gesture != Gestures.toggle();
        cursor = new CursorTracker(services.pointer, gesture == Gestures.drag());
    }

    /** Returns whether its press can be a step of a sequence, which takes a button that the player has just pressed. */
    boolean isStep() {
        return !suspended && step() != Step.WATCHED;
    }

    @Override
    Device getDevice() {
        return latest == null ? Device.NONE : latest.device;
    }

    @Override
    long getHeldNanos() {
        return heldCount > 0 ? action.context.domain.clock.nanos - downNanos : Math.max(0, upNanos - downNanos);
    }

    @Override
    void describe(Details details, Phase phase) {
        cursor.describe(details, phase == Phase.PRESSED, !isDown() && phase != Phase.CANCELLED);
    }

    /** Does what {@link #hold} and {@link #announceDown} do for the plain press in an active context. */
    void pressPlain(DeviceButton press, int bindingIndex) {
        if (heldCount == 0) {
            downNanos = action.context.domain.clock.nanos;
            cursor.begin(press, bindingIndex, downNanos);
        }
        addHeld(press);
        if (!pressed) {
            pressed = true;
            succeeded = true;
            action.addHolder(this);
        }
    }

    /** Takes hold of a press that went down at {@code nanos}. {@link #announceDown} then tells the gesture. */
    void hold(DeviceButton press, ButtonLink link, long nanos) {
        if (holds(press)) {
            return;
        }
        if (suspended) {
            // Its tick comes after the pass's presses, and this one must find it on.
            resumeIfUncovered();
        }
        if (heldCount == 0) {
            downPending = true;
            suspended = false;
            downNanos = nanos;
            cursor.begin(press, link.bindingIndex, nanos);
            if (gesture instanceof Hold) {
                holdGuard = link;
            }
        }
        addHeld(press);
        succeeded = false;
    }

    private void addHeld(DeviceButton press) {
        if (heldCount == held.length) {
            held = Arrays.copyOf(held, 2 * heldCount);
        }
        // Usually nothing changes here, and a test is cheaper than the memory fence of a store.
        if (held[heldCount] != press || latest != press || cause != services.cause) {
            held[heldCount] = press;
            latest = press;
            cause = services.cause;
        }
        heldCount++;
    }

    boolean holds(DeviceButton press) {
        return indexOf(press) >= 0;
    }

    private int indexOf(DeviceButton press) {
        int index = heldCount - 1;
        while (index >= 0 && held[index] != press) {
            index--;
        }
        return index;
    }

    private void removeHeld(int index) {
        for (int i = index + 1; i < heldCount; i++) {
            held[i - 1] = held[i];
        }
        heldCount--;
    }

    void announceDown(DeviceButton press) {
        if (downPending && holds(press)) {
            downPending = false;
            update(Step.DOWN);
        }
    }

    /** Lets a drag find out that a press which is coming up was dragged. */
    void detectDrag(DeviceButton press) {
        if (cursor.isDrag && !pressed && holds(press)) {
            update(Step.TICK);
        }
    }

    /** Ends a press: with a release, or with a cancel if there is a {@code reason}. */
    void letGo(DeviceButton press, @Nullable CancelReason reason) {
        if (reason == null && !plain) {
            detectDrag(press);
        }
        int index = indexOf(press);
        if (index < 0) {
            return;
        }
        removeHeld(index);
        // Buttons that went down together end with the first of them.
        for (int i = heldCount - 1; i >= 0 && !members.isEmpty(); i--) {
            if (held[i].isCompatibleWith(press)) {
                removeHeld(i);
            }
        }
        if (heldCount == 0 && reason == null) {
            upNanos = getNanos();
            cursor.recordEdge();
            if (plain) {
                if (press.isClick) {
                    cursor.detectStray();
                }
                release();
            } else {
                update(Step.UP);
            }
        } else if (heldCount == 0 && reason != null) {
            cancel(reason);
        }
    }

    /** Tells the gesture of a press of another action, and returns whether that completed it. */
    boolean watch(GestureInstance presser, boolean isOutranked) {
        ButtonAction pressedAction = (ButtonAction) presser.action.action;
        if (!gesture.watches().contains(pressedAction) && sharesButtonWithStep(presser.latest)) {
            return false;
        }
        latest = presser.latest;
        cursor.adopt(presser.cursor, firstBindingIndex);
        latestStep = gesture instanceof Sequence ? presser : null;
        watched = pressedAction;
        outranked = isOutranked;
        succeeded = false;
        update(Step.WATCHED);
        outranked = false;
        watched = null;
        return succeeded;
    }

    /** One key can press a step and another action at once, which must not break a strict sequence. */
    private boolean sharesButtonWithStep(@Nullable DeviceButton press) {
        for (ButtonLink link : getLinks(press)) {
            if (press != null && link.gesture.holds(press) && gesture.watches().contains(link.action.action)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int getRank() {
        return gesture.presses();
    }

    @Override
    public boolean tick() {
        ChordBuffer buffer = action.context.chordBuffer;
        services.cause = cause;
        if (suspended) {
            resumeIfUncovered();
        } else if (isDown() && holdGuard != null && !holdGuard.isConditionTrue()) {
            cancel(CancelReason.CONDITION_FALSE);
        } else if (timed && isBusy() && (isDown() || buffer == null || !buffer.hasPressFor(this))) {
            update(Step.TICK);
        }
        services.cause = null;
        ticking = suspended || (timed && isBusy());
        return ticking;
    }

    /** Lets a gesture that waits for another click find out that the cursor has left, before that click comes. */
    void tickIfStrayed() {
        if (count != 0 && !isDown() && gesture.presses() > 0) {
            cursor.update();
            if (cursor.strayed) {
                Object nextCause = services.cause;
                services.cause = cause;
                update(Step.TICK);
                services.cause = nextCause;
            }
        }
    }

    private void resumeIfUncovered() {
        if (latest != null
                && services.focused
                && action.context.filter.getReason(latest.device, latest.button) == null) {
            press();
            suspended = false;
        }
    }

    private void startTicking() {
        if (!ticking) {
            ticking = true;
            services.timers.addGesture(this);
        }
    }

    /** Cancels the presses that {@code scope} applies to, and the gesture if none is left. */
    @Override
    void cancel(CancelScope scope) {
        if (action.context.chordBuffer != null) {
            action.context.chordBuffer.cancel(this, scope);
        }
        CancelReason reason = heldCount == 0 && latest != null ? scope.getReason(latest.device, latest.button) : null;
        if (reason != null) {
            cancel(reason);
        }
        for (int i = heldCount - 1; i >= 0; i = Math.min(i, heldCount) - 1) {
            reason = scope.getReason(held[i].device, held[i].button);
            if (reason != null) {
                letGo(held[i], reason);
            }
        }
    }

    @Override
    void cancel(CancelReason reason) {
        if (isTraced()) {
            abandon("its gesture was cancelled (" + reason + ")");
        }
        restart();
        suspended = (pressed || suspended)
                && gesture == Gestures.toggle()
                && (reason == CancelReason.BLOCKED || reason == CancelReason.FOCUS_LOST);
        super.cancel(reason);
        cursor.button = null;
        if (suspended) {
            startTicking();
        } else {
            latest = null;
        }
    }

    private void restart() {
        ignorePress();
        count = 0;
        progress = 0;
    }

    @SuppressWarnings("EnumOrdinal") // The number is never stored.
    private void update(Step step) {
        stepIndex = step.ordinal();
        if (step != Step.TICK) {
            stepNanos = getNanos();
        }
        cursor.update();
        try {
            gesture.update(this);
        } catch (Throwable thrown) {
            action.reportFault("The gesture", thrown);
            cancel(CancelReason.RESET);
        }
        if (isTraced() && !isBusy()) {
            abandon(
                    cursor.strayed && gesture.presses() > 0 && holdGuard == null
                            ? "the cursor strayed from the click"
                            : gesture.whyNot((float) (getHeldNanos() / 1e9)));
        }
        if (timed && isBusy()) {
            startTicking();
        }
    }

    private boolean isTraced() {
        return cause != null && !succeeded;
    }

    private void abandon(String reason) {
        traceAbandoned(cause, reason);
        cause = null;
    }

    /** Tells a trace why nothing came of the press whose entry is {@code pressEntry}. */
    void traceAbandoned(@Nullable Object pressEntry, String reason) {
        if (services.state.tracer != null && pressEntry != null) {
            services.state.tracer.abandoned(pressEntry, action.context, action.action, reason);
        }
    }

    private boolean isBusy() {
        return isDown() || pressed || count != 0;
    }

    @Override
    public Step step() {
        return STEPS[stepIndex];
    }

    @Override
    public @Nullable ButtonAction watched() {
        return watched;
    }

    @Override
    public boolean isDown() {
        return heldCount > 0;
    }

    @Override
    public boolean hasStrayed() {
        return cursor.strayed;
    }

    @Override
    public boolean hasMoved() {
        return cursor.moved;
    }

    @Override
    public long elapsedNanos() {
        if (latestStep != null) {
            return latestStep.isDown() ? 0 : getNanos() - Math.max(stepNanos, latestStep.upNanos);
        }
        return getNanos() - stepNanos;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public void setCount(int count) {
        this.count = count;
    }

    @Override
    public void setProgress(float progress) {
        this.progress = progress > 0 ? Math.min(1, progress) : 0;
    }

    @Override
    public boolean isPressed() {
        return pressed;
    }

    @Override
    public void press() {
        if (!pressed && !outranked && (watchGuard == null || watchGuard.isConditionTrue())) {
            super.press();
            succeeded |= pressed;
        }
    }

    @Override
    public void ignorePress() {
        heldCount = 0;
        downPending = false;
    }

    @Override
    public boolean isRivalPending() {
        for (ButtonLink link : getLinks(latest)) {
            if (isRival(link) && link.gesture.gesture.presses() > gesture.presses() && link.gesture.count != 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void excludeRivals() {
        for (ButtonLink link : getLinks(latest)) {
            GestureInstance rival = link.gesture;
            if (isRival(link) && !rival.pressed) {
                if (rival.isBusy() && rival.isTraced()) {
                    rival.abandon("the gesture of " + action + " won the press");
                }
                rival.restart();
            }
        }
    }

    /** Returns the context's button bindings on a press's channel. */
    ButtonLink[] getLinks(@Nullable DeviceButton press) {
        ControlBindings bindings = press == null ? null : action.context.findBindings(press.control);
        return bindings == null ? NO_LINKS : bindings.buttons;
    }

    /** Two gestures of one class, such as a short and a long hold, are stages rather than rivals. */
    private boolean isRival(ButtonLink link) {
        Gesture other = link.gesture.gesture;
        return latest != null
                && link.button == latest.button
                && other.presses() > 0
                && (other.getClass() != gesture.getClass() || other.presses() != gesture.presses());
    }
}
