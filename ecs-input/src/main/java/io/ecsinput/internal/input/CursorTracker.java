package io.ecsinput.internal.input;

import io.ecsinput.internal.event.Details;
import io.ecsinput.internal.util.Durations;
import org.jspecify.annotations.Nullable;

/** Where a gesture's latest press was made, and what the cursor has done since. */
final class CursorTracker {
    /** The second click of a double click goes down within a tap and a gap of the first. */
    private static final long MAX_CLICK_INTERVAL_NANOS = 500_000_000 - Durations.TOLERANCE_NANOS;

    /** Whether the cursor matters on any control, grabbed or not. Otherwise it matters only for a mouse button's click. */
    final boolean isDrag;

    boolean strayed;
    boolean moved;

    /** The button of the latest press, or null if the next press is a first click. */
    @Nullable
    DeviceButton button;

    private final Pointer pointer;

    // The latest press.
    private long downNanos;
    private float startX;
    private float startY;
    private int startModifiers;
    private int clicks;
    private int bindingIndex = -1;

    // The latest release, or the latest step of a sequence.
    private float edgeX;
    private float edgeY;
    private int edgeModifiers;

    private float lastX;
    private float lastY;

    CursorTracker(Pointer pointer, boolean isDrag) {
        this.pointer = pointer;
        this.isDrag = isDrag;
    }

    void begin(DeviceButton press, int newBindingIndex, long nanos) {
        if (isDrag || press.isClick) {
            detectStray();
        }
        clicks = press == button && !strayed && nanos - downNanos < MAX_CLICK_INTERVAL_NANOS ? clicks + 1 : 1;
        downNanos = nanos;
        bindingIndex = newBindingIndex;
        startX = pointer.x;
        startY = pointer.y;
        startModifiers = pointer.modifiers;
        lastX = startX;
        lastY = startY;
        strayed = false;
        recordEdge();
        if (button != press) {
            button = press;
        }
    }

    /** Adopts the press with which another gesture made a step of this one. */
    void adopt(CursorTracker step, int newBindingIndex) {
        startX = step.startX;
        startY = step.startY;
        startModifiers = step.startModifiers;
        clicks = 1;
        bindingIndex = newBindingIndex;
        recordEdge();
    }

    void recordEdge() {
        edgeX = pointer.x;
        edgeY = pointer.y;
        edgeModifiers = pointer.modifiers;
    }

    /** Reads the cursor's position. */
    void update() {
        moved = pointer.x != lastX || pointer.y != lastY;
        lastX = pointer.x;
        lastY = pointer.y;
        detectStray();
    }

    void detectStray() {
        strayed |=
                (isDrag || (button != null && button.isClick && pointer.isFree())) && pointer.isFarFrom(startX, startY);
    }

    /** Fills in an event's details. If {@code isDeferred}, the event stands for the latest edge rather than for now. */
    void describe(Details event, boolean isPress, boolean isDeferred) {
        event.cursorX = isDeferred ? edgeX : pointer.x;
        event.cursorY = isDeferred ? edgeY : pointer.y;
        event.startX = startX;
        event.startY = startY;
        event.clicks = clicks;
        event.modifiers = (isDeferred ? edgeModifiers : pointer.modifiers) | (isPress ? startModifiers : 0);
        event.bindingIndex = bindingIndex;
    }
}
