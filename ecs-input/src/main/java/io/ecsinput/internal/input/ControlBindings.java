package io.ecsinput.internal.input;

import io.ecsinput.action.Signal;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One context's bindings on one channel. Of those that match, the one with the longest chord wins. */
final class ControlBindings {
    private static final ButtonLink[] NO_BUTTONS = {};
    private static final AxisLink[] NO_AXES = {};

    ButtonLink[] buttons = NO_BUTTONS;
    AxisLink[] axes = NO_AXES;

    private final ContextInstance context;
    /** Exists if a binding repeats on a stick's direction. */
    private @Nullable DirectionArbiter directions;
    // The longest chords that the latest match found.
    private int buttonLength;
    private int axisLength;

    ControlBindings(ContextInstance context) {
        this.context = context;
    }

    /** Keeps the order of the definition, whatever the order of rebinding. */
    void addButton(ButtonLink link) {
        buttons = Arrays.copyOf(buttons, buttons.length + 1);
        buttons[buttons.length - 1] = link;
        // Buttons that must go down together come first, so that a press is buffered before other gestures are offered
        // it.
        Arrays.sort(
                buttons,
                Comparator.<ButtonLink, Boolean>comparing(each -> each.gesture.members.isEmpty())
                        .thenComparingInt(each -> each.action.index));
        directions = directions == null && link.repeatsOnStick ? new DirectionArbiter(this, context) : directions;
    }

    void addAxis(AxisLink link) {
        if (!List.of(axes).contains(link)) {
            axes = Arrays.copyOf(axes, axes.length + 1);
            axes[axes.length - 1] = link;
            Arrays.sort(axes, Comparator.comparingInt(each -> each.action.index));
        }
    }

    void remove(ActionInstance action) {
        buttons = Stream.of(buttons).filter(link -> link.action != action).toArray(ButtonLink[]::new);
        axes = Stream.of(axes).filter(link -> link.action != action).toArray(AxisLink[]::new);
    }

    /** Returns whether no binding has a guard, and a press can reach at most one gesture, which is the plain one. */
    boolean isPlain() {
        boolean plain = buttons.length == 0
                || (buttons.length == 1
                        && buttons[0].unconditional
                        && buttons[0].gesture.plain
                        && context.chordBuffer == null);
        for (AxisLink link : axes) {
            plain &= link.unconditional;
        }
        return plain;
    }

    /** Tests the bindings, and returns how they would use a control now. */
    Take match(Device device, Control control, Moment moment) {
        axisLength = matchAxes(device, moment);
        buttonLength = moment != Moment.HELD || control.style() != Control.Style.DIGITAL
                ? matchButtons(device, control, moment)
                : 0;
        return buttonLength > axisLength ? Take.OUTRIGHT : axisLength > 0 ? Take.BY_AXIS : Take.NONE;
    }

    /** Returns whether button bindings were among the winners of the latest {@link #match}. */
    boolean hasWinningButton() {
        return buttonLength > 0 && buttonLength >= axisLength;
    }

    boolean hasWinningChord() {
        return Math.max(buttonLength, axisLength) > 1;
    }

    int matchAxes(Device device, Moment moment) {
        int longest = 0;
        for (AxisLink link : axes) {
            longest = Math.max(longest, link.match(device, moment));
        }
        return longest;
    }

    /** Returns the longest chord among the button bindings on a control, or with null on the whole channel. */
    int matchButtons(Device device, @Nullable Control control, Moment moment) {
        int longest = 0;
        for (ButtonLink link : buttons) {
            if (link.button == control || control == null) {
                longest = Math.max(longest, link.match(device, moment));
            }
        }
        return longest;
    }

    /** Presses the button bindings that won the latest {@link #match}. */
    void press(DeviceButton press) {
        int length = buttonLength;
        ChordBuffer buffer = context.chordBuffer;
        for (int i = 0; press.device.kind() == Device.Kind.MOUSE && i < 2 * buttons.length; i++) {
            // A click elsewhere ends the multi-taps in the first round, and so frees the taps in the second.
            buttons[i % buttons.length].gesture.tickIfStrayed();
        }
        // All of them take hold first, so that a gesture that succeeds at once can exclude the others from this press.
        for (ButtonLink link : buttons) {
            if (link.button == press.button
                    && link.lastMatch == length
                    && (directions == null || !link.repeatsOnStick || directions.admit(press))
                    && (buffer == null || !buffer.tryBuffer(press, link))) {
                link.gesture.hold(press, link, link.gesture.getNanos());
            }
        }
        for (ButtonLink link : buttons) {
            link.gesture.announceDown(press);
        }
        if (buffer != null) {
            buffer.flushDecided();
        }
    }

    /** Ends a press: with a release, or with a cancel if there is a {@code reason}. */
    void end(DeviceButton press, @Nullable CancelReason reason) {
        if (context.chordBuffer != null) {
            context.chordBuffer.end(press, reason);
        }
        if (directions != null) {
            directions.end(press, reason == null);
        }
        // Drags go first, or a tap would fire before its rival knew that the press was a drag.
        for (int i = 0; reason == null && buttons.length > 1 && i < buttons.length; i++) {
            buttons[i].gesture.detectDrag(press);
        }
        for (ButtonLink link : buttons) {
            link.gesture.letGo(press, reason);
        }
    }

    void moveStick(Device device, float x, float y) {
        if (directions != null) {
            directions.moveStick(device, x, y);
        }
    }

    /** Gives motion or a turn of the wheel to the axes with the longest chord. */
    void move(Control control, float dx, float dy) {
        int longest =
                Math.max(matchAxes(Device.MOUSE, Moment.ROUTED), matchButtons(Device.MOUSE, control, Moment.ROUTED));
        for (int i = 0; i < axes.length; i++) {
            if (takesMotion(i, longest)) {
                axes[i].move(control.whole(), dx, dy);
            }
        }
    }

    /** Adds to {@code sum} what mouse motion that has not been routed yet would do to one action. */
    void previewMotion(AxisActionState action, float dx, float dy, float seconds, Signal sum) {
        int longest = matchAxes(Device.MOUSE, Moment.ARRIVED);
        for (int i = 0; i < axes.length; i++) {
            if (axes[i].action == action && takesMotion(i, longest)) {
                Signal step = axes[i].previewMotion(dx, dy, seconds);
                sum.set(sum.x() + step.x(), sum.y() + step.y());
            }
        }
    }

    /** Of the bindings that give one action the same motion, only the first that applies counts. */
    private boolean takesMotion(int index, int longest) {
        boolean takes = longest > 0 && axes[index].lastMatch == longest;
        for (int i = 0; takes && i < index; i++) {
            takes = axes[i].lastMatch != longest || !axes[index].duplicates(axes[i]);
        }
        return takes;
    }

    /** Returns whether an axis binding, or optionally a button binding, needs a button of {@code heldChannel} held. */
    boolean hasChordWith(Control heldChannel, boolean includingButtons) {
        boolean found = false;
        for (AxisLink link : axes) {
            found |= link.heldChannels.contains(heldChannel);
        }
        for (int i = 0; includingButtons && i < buttons.length; i++) {
            found |= buttons[i].heldChannels.contains(heldChannel);
        }
        return found;
    }

    void refreshAxes() {
        for (AxisLink link : axes) {
            link.axis.refresh();
        }
    }

    /** Returns the guards of the bindings on a control, those that matched the longest chord first. */
    List<BindingGuard> getGuards(Control control) {
        return Stream.<BindingGuard>concat(Stream.of(buttons).filter(link -> link.button == control), Stream.of(axes))
                .sorted(Comparator.comparingInt(guard -> -guard.lastMatch))
                .toList();
    }
}
