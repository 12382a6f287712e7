package io.ecsinput.jme;

import com.jme3.input.event.InputEvent;
import com.jme3.input.event.JoyAxisEvent;
import com.jme3.input.event.JoyButtonEvent;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects a frame's events before any other listener can consume them, in the order in which they happened. */
final class FrameEvents extends RawListener {
    /** The events of the keys, the mouse and the window, sorted by time, since jME delivers them grouped by device. */
    private InputEvent[] timed = new InputEvent[64];

    /** The length of the valid prefix of {@code timed}. Later entries are left to be overwritten. */
    private int timedCount;

    /** The pads' events are kept apart, because jME gives them no time. */
    final List<InputEvent> pads = new ArrayList<>();

    private final GuiArbiter guis;
    private @Nullable RawListener endInputListener;
    private @Nullable Pause pause;
    private long latestTime = Long.MIN_VALUE;
    private boolean frameInProgress;
    private boolean redelivered;

    /** Something that jME has no event for, but whose position among its events matters. */
    static final class Marker extends InputEvent {
        enum Kind {
            FOCUS_GAINED,
            FOCUS_LOST,
            CURSOR_ENTERED,
            RESIZED,

            /** AltGr or Num Lock applies to the next key that goes down. */
            NEXT_KEY_TYPES
        }

        final Kind kind;

        Marker(Kind kind, long time) {
            this.kind = kind;
            setTime(time);
        }
    }

    /** An interval in which the application was paused. jME buffers the input from it, and delivers it later. */
    static final class Pause extends InputEvent {
        private long end;
    }

    FrameEvents(GuiArbiter guis) {
        this.guis = guis;
    }

    @Override
    public void beginInput() {
        guis.beginFrame();
        // When a raw listener throws, jME delivers the same events again in the next frame.
        redelivered = frameInProgress;
        frameInProgress = true;
    }

    /** Sets the listener to which {@link #endInput} is forwarded, or null for none. */
    void setEndInputListener(@Nullable RawListener listener) {
        endInputListener = listener;
    }

    @Override
    public void endInput() {
        if (endInputListener != null) {
            endInputListener.endInput();
        }
    }

    @Override
    public void onKeyEvent(KeyInputEvent event) {
        guis.receiveKey(event);
        add(event);
    }

    @Override
    public void onMouseButtonEvent(MouseButtonEvent event) {
        guis.receiveMouseButton(event);
        add(event);
    }

    @Override
    public void onMouseMotionEvent(MouseMotionEvent event) {
        guis.receiveMouseMotion(event);
        add(event);
    }

    @Override
    public void onJoyButtonEvent(JoyButtonEvent event) {
        guis.receivePadButton(event);
        addPadEvent(event);
    }

    @Override
    public void onJoyAxisEvent(JoyAxisEvent event) {
        guis.receivePadAxis(event);
        addPadEvent(event);
    }

    private void addPadEvent(InputEvent event) {
        if (!redelivered || !pads.contains(event)) {
            pads.add(event);
        }
    }

    /** Inserts an event of the keys, the mouse or the window, after those with the same or an earlier time. */
    void add(InputEvent event) {
        if (redelivered && Arrays.asList(timed).subList(0, timedCount).contains(event)) {
            return;
        }
        if (timedCount == timed.length) {
            timed = Arrays.copyOf(timed, 2 * timedCount);
        }
        int index = timedCount++;
        if (event.getTime() >= latestTime) {
            latestTime = event.getTime();
        } else {
            for (; index > 0 && timed[index - 1].getTime() > event.getTime(); index--) {
                timed[index] = timed[index - 1];
            }
        }
        timed[index] = event;
    }

    int getTimedCount() {
        return timedCount;
    }

    InputEvent getTimed(int index) {
        return timed[index];
    }

    /** Returns whether anything happened but the reports of pads' axes, which come in every frame. */
    boolean hasKeyMouseOrButton() {
        for (int i = 0; timedCount == 0 && i < pads.size(); i++) {
            if (pads.get(i) instanceof JoyButtonEvent) {
                return true;
            }
        }
        return timedCount > 0;
    }

    void extendPause(long time) {
        if (pause == null) {
            pause = new Pause();
            pause.setTime(time);
            add(pause);
        }
        pause.end = time;
    }

    /** Returns whether an event happened while the application was paused. */
    boolean isStale(InputEvent event) {
        return pause != null && event.getTime() > pause.getTime() && event.getTime() <= pause.end;
    }

    void clear() {
        pause = null;
        timedCount = 0;
        latestTime = Long.MIN_VALUE;
        if (!pads.isEmpty()) {
            pads.clear();
        }
        frameInProgress = false;
        redelivered = false;
    }
}
