package io.ecsinput.internal.input;

import io.ecsinput.device.Device;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets only one of a stick's directions work a context's {@code repeat()} bindings, so that scrolling a list with a
 * slanted stick does not change its values too. The other direction waits until it is clearly the stronger.
 */
final class DirectionArbiter {
    /** The change comes about 7 degrees past the diagonal, so a stick that rests there does not flicker. */
    private static final float MARGIN = 1.3f;

    private final ControlBindings bindings;
    private final ContextInstance context;
    private final List<DeviceButton> active = new ArrayList<>();
    private final List<Waiting> waiting = new ArrayList<>();

    /** A direction that is down but does not count. It replaces its {@code rival}, at once if that has been released. */
    private record Waiting(DeviceButton press, @Nullable DeviceButton rival) {}

    DirectionArbiter(ControlBindings bindings, ContextInstance context) {
        this.bindings = bindings;
        this.context = context;
    }

    /** Returns whether a press counts now. Of two that arrive together, the stronger comes first. */
    boolean admit(DeviceButton press) {
        forget(press);
        for (int i = 0; i < active.size(); i++) {
            if (active.get(i).device.equals(press.device) && isHeld(active.get(i))) {
                waiting.add(new Waiting(press, active.get(i)));
                return false;
            }
        }
        return active.add(press);
    }

    /** Call it before the bindings let go of the press. */
    void end(DeviceButton press, boolean released) {
        forget(press);
        for (int i = 0; i < waiting.size(); i++) {
            if (waiting.get(i).rival == press && released && isHeld(press)) {
                waiting.set(i, new Waiting(waiting.get(i).press, null));
            } else if (waiting.get(i).rival == press) {
                waiting.remove(i--);
            }
        }
    }

    /** Follows a stick's new position, which comes after its presses and releases. */
    void moveStick(Device device, float x, float y) {
        for (int i = waiting.size() - 1; i >= 0; i--) {
            DeviceButton press = waiting.get(i).press;
            DeviceButton rival = waiting.get(i).rival;
            // A rival that has been cancelled is never replaced, since a button then needs a new press.
            if (press.device.equals(device)
                    && (rival == null
                            || (isHeld(rival) && press.button.valueAt(x, y) > MARGIN * rival.button.valueAt(x, y)))) {
                waiting.remove(i);
                replace(rival, press);
            }
        }
    }

    private void replace(@Nullable DeviceButton loser, DeviceButton winner) {
        if (loser != null) {
            forget(loser);
            waiting.add(new Waiting(loser, winner));
            if (context.chordBuffer != null) {
                context.chordBuffer.end(loser, null);
            }
            Stream.of(bindings.buttons)
                    .filter(link -> link.repeatsOnStick)
                    .forEach(link -> link.gesture.letGo(loser, null));
        }
        active.add(winner);
        for (ButtonLink link : bindings.buttons) {
            if (link.button == winner.button && link.repeatsOnStick && link.match(winner.device, Moment.ROUTED) > 0) {
                link.gesture.hold(winner, link, link.gesture.getNanos());
                link.gesture.announceDown(winner);
            }
        }
    }

    private boolean isHeld(DeviceButton press) {
        for (ButtonLink link : bindings.buttons) {
            if (link.repeatsOnStick && link.gesture.holds(press)) {
                return true;
            }
        }
        return context.chordBuffer != null && context.chordBuffer.find(press) != null;
    }

    private void forget(DeviceButton press) {
        active.remove(press);
        for (int i = waiting.size() - 1; i >= 0; i--) {
            if (waiting.get(i).press == press) {
                waiting.remove(i);
            }
        }
    }
}
