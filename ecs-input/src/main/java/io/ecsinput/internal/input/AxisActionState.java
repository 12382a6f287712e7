package io.ecsinput.internal.input;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActionState;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ValueBinding;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.event.ContextRecord;
import io.ecsinput.internal.event.EventReader;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.SystemReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A 1D or 2D action. It has a position from keys and sticks, and steps of motion from the mouse. */
public final class AxisActionState extends ActionInstance implements Timers.Timer {
    /** The latest event's step of motion. */
    public float stepX;

    public float stepY;
    /** Whether a control is off its rest or a processor has yet to settle, so that time or a condition may matter. */
    boolean needsUpdate;
    /** Whether a subscriber has taken a stick from it. It must then keep reading, since nothing says when that ends. */
    boolean stickWithheld;

    final List<AxisLink> links = new ArrayList<>();
    /** The positions that drivers hold off zero. */
    private final List<MutableSignal> drivenPositions = new ArrayList<>(0);

    private final MutableSignal sum = new MutableSignal();
    final AxisHistory history = new AxisHistory(context);
    private final AxisView sharedView = new AxisView(this, AxisHistory.SHARED);
    private final AxisView ownView = new AxisView(this, 0);

    /** Who last consumed a change, and that reader's ID. */
    private @Nullable EventReader taker;

    private long takerId;
    // What its latest value came from.
    private Device device = Device.KEYBOARD;
    private int bindingIndex;
    /** Whether the latest event carried a step of motion, so that another must say when the motion stops. */
    private boolean moving;

    private long motionRouting;
    private boolean hasProcessors;
    private boolean ticking;

    AxisActionState(ContextInstance context, Action<?> action, int index) {
        super(context, action, index);
    }

    @Override
    ActionState getState(@Nullable SystemReader reader) {
        return reader != null && reader.index <= -takerId ? ownView : sharedView;
    }

    @Override
    void bind(Binding binding, int newBindingIndex) {
        links.add(new AxisLink(this, (ValueBinding<?>) binding, newBindingIndex));
        hasProcessors |= links.getLast().processors.hasOwnProcessors();
    }

    @Override
    void unbind() {
        links.clear();
        hasProcessors = false;
    }

    /** Follows a position that a driver holds. The same object stands for that driver each time. */
    void setDrivenPosition(MutableSignal position) {
        holdPosition(position);
        refresh();
        endPlayedMotion();
    }

    boolean isDrivenBy(MutableSignal position) {
        return drivenPositions.contains(position);
    }

    void holdPosition(MutableSignal position) {
        drivenPositions.remove(position);
        if (position.length() > 0 && context.isActive()) {
            drivenPositions.add(position);
        }
    }

    /** Emits exactly one played event. The played input has an event for the end of its motion too. */
    void play(MutableSignal position, float motionX, float motionY) {
        holdPosition(position);
        device = Device.NONE;
        history.setPosition(position.x, position.y);
        history.addMotion(motionX, motionY);
        emit(motionX, motionY);
        moving = false;
    }

    private void endPlayedMotion() {
        if (!moving && (stepX != 0 || stepY != 0)) {
            emit(0, 0);
        }
    }

    @Override
    public void cancel(CancelScope scope) {
        boolean motionEnds =
                (!drivenPositions.isEmpty() || device.kind() == Device.Kind.NONE) && scope.getDriverReason() != null;
        if (motionEnds) {
            drivenPositions.clear();
        }
        for (int i = 0; i < links.size(); i++) {
            motionEnds |= links.get(i).cancel(scope);
        }
        if (motionEnds) {
            history.clearMotion();
        }
        refresh();
        if (motionEnds) {
            endPlayedMotion();
        }
    }

    @Override
    void clearHistory() {
        history.clearMotion();
    }

    /** Ends driven input and motion, and emits the position even if it has not changed. The timers must not list it. */
    void resume() {
        drivenPositions.clear();
        ticking = false;
        moving = false;
        history.setPosition(0, 0);
        refresh();
        if (open && getPositionX() == 0 && getPositionY() == 0) {
            emit(0, 0);
        }
    }

    boolean isGuardedBy(Control heldChannel) {
        for (int i = 0; i < links.size(); i++) {
            if (links.get(i).isGuardedBy(heldChannel)) {
                return true;
            }
        }
        return false;
    }

    /** Reads the position again. Bindings add up, to no more than the longest of them. */
    void refresh() {
        float longest = 0;
        sum.set(0, 0);
        needsUpdate = false;
        stickWithheld = false;
        for (int i = 0; i < links.size() + drivenPositions.size(); i++) {
            AxisLink link = i < links.size() ? links.get(i) : null;
            MutableSignal signal = link == null ? drivenPositions.get(i - links.size()) : link.readPosition();
            sum.set(sum.x + signal.x, sum.y + signal.y);
            if (signal.length() > longest) {
                longest = signal.length();
                device = link == null ? Device.NONE : link.device;
                bindingIndex = link == null ? -1 : link.bindingIndex;
            }
        }
        sum.limitLength(longest);
        boolean stopped = moving
                && (motionRouting != context.domain.polling.routing()
                        ? services.timers.haveRun()
                        : !history.hasMotionInThisPass());
        if (sum.x != getPositionX() || sum.y != getPositionY() || stopped) {
            // Adding zero turns -0 into 0.
            history.setPosition(sum.x + 0f, sum.y + 0f);
            emit(0, 0);
        }
        startTicking();
    }

    /** Adds a step of mouse motion, or wheel notches. */
    void addMotion(Device from, int fromBindingIndex, float x, float y) {
        if (x != 0 || y != 0) {
            history.addMotion(x, y);
            motionRouting = context.domain.polling.routing();
            device = from;
            bindingIndex = fromBindingIndex;
            emit(x, y);
            startTicking();
        }
    }

    @Override
    public boolean tick() {
        if (moving || hasProcessors || stickWithheld || services.hasGuards) {
            refresh();
        }
        emitIfConsumerInactive();
        ticking = needsTicks();
        return ticking;
    }

    private boolean needsTicks() {
        return needsUpdate || moving || (isTaken() && context.domain == services.state.local);
    }

    /** Returns whether a reader has consumed its latest change, and so keeps it from later readers. */
    public boolean isTaken() {
        return history.isTaken();
    }

    @Override
    protected void onChangeConsumed(EventRecord change, long readerId) {
        // The copy that a frame system gets of a rollback's event has no serial number.
        if (change.pressSerial == -1) {
            return;
        }
        history.markConsumed((ContextRecord) change);
        if (context.listener != null) {
            context.listener.onChangeConsumed(this, change.pressSerial);
        }
        setTaker(readerId);
        startTicking();
    }

    private void setTaker(long readerId) {
        if (takerId != readerId) {
            takerId = readerId;
            taker = services.dispatcher.findReader(readerId);
        }
    }

    /** Reports its value again if the reader that took it has been paused or closed. An unknown system keeps it. */
    public void emitIfConsumerInactive() {
        if (isTaken() && !moving && (taker == null ? takerId > 0 : !taker.isListening())) {
            emit(0, 0);
        }
    }

    private void startTicking() {
        if (!ticking && needsTicks()) {
            ticking = true;
            services.timers.addAxis(this);
        }
    }

    /** Emits the position plus a step of motion. */
    public void emit(float motionX, float motionY) {
        stepX = motionX;
        stepY = motionY;
        moving = stepX != 0 || stepY != 0;
        history.addChange(++serial);
        ContextRecord event = addValue(device, bindingIndex, getPositionX() + stepX, getPositionY() + stepY);
        event.dx = stepX;
        event.dy = stepY;
        finishEvent(event);
    }

    /** Tells the readers that the axis is at zero if they have seen it elsewhere, but leaves its state as it is. */
    public void emitZero() {
        if (open) {
            addValue(Device.NONE, -1, 0, 0);
        }
    }

    private ContextRecord addValue(Device from, int fromBindingIndex, float x, float y) {
        ContextRecord event = addEvent(Phase.CHANGED, from);
        services.pointer.describe(event.details, fromBindingIndex);
        event.x = x;
        event.y = y;
        event.dx = 0;
        event.dy = 0;
        addAxisEvent(event, x == 0 && y == 0, services.types);
        if (context.isClosed()) {
            services.types.unregisterSource(this);
        }
        return event;
    }

    public float getPositionX() {
        return history.getPosition(AxisHistory.X);
    }

    public float getPositionY() {
        return history.getPosition(AxisHistory.Y);
    }

    @Override
    public ActionInstance createSnapshot() {
        return new AxisActionState(context, action, index);
    }

    @Override
    public void copyFrom(ActionInstance source) {
        AxisActionState other = (AxisActionState) source;
        history.copyFrom(other.history);
        open = other.open;
        serial = other.serial;
        setTaker(other.takerId);
        stepX = other.stepX;
        stepY = other.stepY;
    }
}
