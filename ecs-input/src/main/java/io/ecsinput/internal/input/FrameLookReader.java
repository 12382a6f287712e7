package io.ecsinput.internal.input;

import io.ecsinput.action.FrameLook;
import io.ecsinput.device.Device;
import io.ecsinput.device.Mouse;
import io.ecsinput.internal.util.MotionSpan;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Adds the mouse's unrouted motion to an action's position, once for each rendered frame. */
public final class FrameLookReader implements FrameLook {
    private final InputServices services;
    private final Supplier<@Nullable ActionInstance> topmost;
    private final MutableSignal turn = new MutableSignal();
    private final MotionSpan span = new MotionSpan();
    private double lastTravelX;
    private double lastTravelY;

    public FrameLookReader(InputServices services, Supplier<@Nullable ActionInstance> topmost) {
        this.services = services;
        this.topmost = topmost;
        lastTravelX = services.deviceQueue.travelX;
        lastTravelY = services.deviceQueue.travelY;
    }

    @Override
    public void update(float seconds) {
        services.state.guard.check("update");
        float dx = (float) (services.deviceQueue.travelX - lastTravelX);
        float dy = (float) (services.deviceQueue.travelY - lastTravelY);
        lastTravelX = services.deviceQueue.travelX;
        lastTravelY = services.deviceQueue.travelY;
        turn.set(0, 0);
        float motionSeconds = span.next(seconds);
        if (topmost.get() instanceof AxisActionState axis) {
            if (!axis.isTaken()) {
                turn.set(axis.getPositionX() * seconds, axis.getPositionY() * seconds);
            }
            if (dx != 0 || dy != 0) {
                span.moved();
                ControlState motion = services.controls.get(Mouse.MOTION);
                ControlBindings bindings = axis.context.filter.findActiveBindings(motion, Device.MOUSE);
                if (bindings != null
                        && !services.liveInput.getBlock().covers(Device.MOUSE)
                        && ContextFilter.findTaker(axis.context, motion, Device.MOUSE, Moment.ARRIVED) == null) {
                    bindings.previewMotion(axis, dx, dy, motionSeconds, turn);
                }
            }
        }
    }

    @Override
    public float x() {
        return turn.x();
    }

    @Override
    public float y() {
        return turn.y();
    }
}
