package io.ecsinput.internal.input;

import io.ecsinput.device.Axis;
import io.ecsinput.device.Axis2D;
import io.ecsinput.device.Button;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Follows live sticks, triggers and axes, and presses their directions as they pass the press point. */
public final class AnalogInput {
    private static final PressPoint DEFAULT_POINT = new PressPoint(0.5f, 0.375f);
    /** An axis whose first report is this near an end rests there. */
    private static final float REST_TOLERANCE = 0.1f;
    /** An axis that lies still in the middle for this many reports is no pedal, but a stick that was held at first. */
    private static final int CENTERED_REPORT_LIMIT = 120;

    private final LiveInput input;
    private final Map<Control, PressPoint> pressPoints = new HashMap<>();

    private record PressPoint(float press, float release) {}

    AnalogInput(LiveInput input) {
        this.input = input;
    }

    public void setPressPoint(Control control, float press, float release) {
        if (control.style() != Control.Style.ANALOG || !(0 <= release && release < press && press <= 1)) {
            throw new IllegalArgumentException(control.id() + " cannot press at " + press + " and release at " + release
                    + ". Use a stick, trigger or axis, with 0 <= release < press <= 1.");
        }
        pressPoints.put(control.whole(), new PressPoint(press, release));
    }

    /** Follows a pad even while the window lacks the focus, so that a stick that was held all along is no new press. */
    public void move(Device pad, Control control, float reportedX, float reportedY) {
        DeviceState state = input.getState(pad);
        DeviceAxis axis = state.axes.safeGet(control.index());
        if (axis != null
                && axis.hasReported
                && reportedX == axis.x
                && reportedY == axis.y
                && axis.pastDirections == 0) {
            if (axis.restDirection != null
                    && Math.abs(reportedX) < REST_TOLERANCE
                    && ++axis.centeredReportCount >= CENTERED_REPORT_LIMIT) {
                axis.restDirection = null;
            }
        } else if (control.style() != Control.Style.ANALOG
                || control.whole() != control
                || pad.kind() != Device.Kind.PAD) {
            throw new IllegalArgumentException(
                    control.id() + " is not a whole stick, trigger or numbered axis of " + pad + ".");
        } else if (state.connected) {
            move(
                    input.source.getAxis(state, control),
                    clamp(reportedX, control instanceof Button ? 0 : -1),
                    control instanceof Axis2D ? clamp(reportedY, -1) : 0);
        }
    }

    private void move(DeviceAxis axis, float x, float y) {
        List<Button> directions = axis.control.directions();
        // The first report of a numbered axis only tells where it rests.
        boolean findsRest = !axis.hasReported && axis.control instanceof Axis;
        if (!axis.hasReported) {
            axis.hasReported = true;
            axis.pastDirections = 0;
            axis.restDirection = findsRest && Math.abs(x) > 1 - REST_TOLERANCE ? directions.get(x > 0 ? 0 : 1) : null;
        }
        axis.centeredReportCount = 0;
        PressPoint point = pressPoints.getOrDefault(axis.control, DEFAULT_POINT);
        for (int i = 0; i < directions.size(); i++) {
            if (directions.get(i).valueAt(x, y) <= point.release && (axis.pastDirections & 1 << i) != 0) {
                axis.pastDirections &= ~(1 << i);
                input.release(axis.device, directions.get(i));
            }
        }
        // A stick's directions are up, down, left and right. The stronger pair presses first.
        int first = axis.control instanceof Axis2D && Math.abs(x) > Math.abs(y) ? 2 : 0;
        for (int step = 0; step < directions.size(); step++) {
            int i = (first + step) % directions.size();
            if (directions.get(i).valueAt(x, y) >= point.press && (axis.pastDirections & 1 << i) == 0) {
                axis.pastDirections |= 1 << i;
                if (!findsRest && directions.get(i) != axis.restDirection) {
                    input.press(axis.device, directions.get(i));
                }
            }
        }
        // The position follows the presses, so that no axis reads a position whose press a button is about to take.
        if ((x != axis.x || y != axis.y) && input.focused) {
            axis.x = x;
            axis.y = y;
            input.source.addPosition(axis, x, y, input.guiTakes);
        }
    }

    /** Adding zero turns -0 into 0. */
    private static float clamp(float value, float min) {
        return Float.isNaN(value) ? 0 : Math.clamp(value, min, 1) + 0f;
    }
}
