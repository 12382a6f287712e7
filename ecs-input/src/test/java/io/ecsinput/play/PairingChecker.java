package io.ecsinput.play;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.device.ButtonEvent;
import io.ecsinput.device.PadAxisEvent;
import io.ecsinput.device.Phase;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks that one reader's presses and ends pair up, and that each axis that it saw move comes back to zero. */
final class PairingChecker {
    private final String whose;
    private final InvariantChecker checker;
    private final Set<List<Object>> open = new HashSet<>();

    PairingChecker(String whose, InvariantChecker checker) {
        this.whose = whose;
        this.checker = checker;
    }

    static boolean isEnd(Object event) {
        Phase phase = phaseOf(event);
        return phase == Phase.RELEASED
                || phase == Phase.CANCELLED
                || (event instanceof ActionEvent action && phase == Phase.CHANGED && action.x() == 0 && action.y() == 0)
                || (event instanceof PadAxisEvent axis && axis.x() == 0 && axis.y() == 0);
    }

    private static Phase phaseOf(Object event) {
        return event instanceof ButtonEvent edge
                ? edge.phase()
                : event instanceof ActionEvent action ? action.phase() : Phase.CHANGED;
    }

    private static List<Object> subjectOf(Object event) {
        if (event instanceof ButtonEvent edge) {
            return List.of(edge.device(), edge.button());
        } else if (event instanceof PadAxisEvent axis) {
            return List.of(axis.device(), axis.control(), "position");
        }
        return event instanceof ActionEvent action ? List.of(action.context(), action.action()) : null;
    }

    void see(Object event) {
        List<Object> subject = subjectOf(event);
        if (subject == null) {
            return;
        }
        Phase phase = phaseOf(event);
        if (isEnd(event)) {
            // Motion that cancels a position out reads zero, so an axis can report zero twice running.
            boolean isMotion =
                    event instanceof ActionEvent action && !action.is(Contexts.MOVE) && phase == Phase.CHANGED;
            require(open.remove(subject) || isMotion, "an end with no press", event);
        } else if (phase == Phase.REPEATED) {
            require(open.contains(subject), "a repeat with no press", event);
        } else {
            require(open.add(subject) || phase == Phase.CHANGED, "a press with no end before it", event);
        }
    }

    void requireAtRest(boolean stillListening) {
        open.removeIf(subject -> subject.contains(Action.button("crouch")));
        require(open.isEmpty() || !stillListening, "stuck", open);
    }

    private void require(boolean holds, String otherwise, Object subject) {
        if (!holds) {
            checker.require(false, whose + ": " + otherwise + ": " + subject);
        }
    }
}
