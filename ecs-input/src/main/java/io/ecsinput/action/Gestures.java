package io.ecsinput.action;

import io.ecsinput.internal.binding.Together;
import io.ecsinput.internal.input.Sequence;
import java.time.Duration;
import java.util.Arrays;

/** The built-in gestures. Tap, hold, multi-tap and drag on one button in one context exclude each other. */
public final class Gestures {
    private static final Duration TAP = Duration.ofMillis(200);
    private static final Duration GAP = Duration.ofMillis(300);

    private Gestures() {}

    /** Pressed while the control is down. This is the default. */
    public static Gesture press() {
        return PlainGesture.PRESS;
    }

    /** Pressed and released as the control comes up. {@link ActionEvent#heldSeconds} says how long it was down. */
    public static Gesture onRelease() {
        return PlainGesture.ON_RELEASE;
    }

    /** Pressed by one press of the control, and released by the next. It resumes after a menu or a loss of focus. */
    public static Gesture toggle() {
        return PlainGesture.TOGGLE;
    }

    /** A press of under 0.2 s, in one spot if it is a click. If a multi-tap shares the button, it waits for that to fail. */
    public static Gesture tap() {
        return tap(TAP);
    }

    /** A press that is shorter than a time. If a multi-tap shares the button, it waits for that to fail. */
    public static Gesture tap(Duration longest) {
        return new Tap(longest);
    }

    /** Pressed once the control has been down for 0.4 s, until it comes up. */
    public static Gesture hold() {
        return hold(Duration.ofMillis(400));
    }

    /** Pressed once the control has been down for a time, until it comes up. Poll {@link ButtonState#progress}. */
    public static Gesture hold(Duration time) {
        return new Hold(time);
    }

    /** Pressed as a second tap goes down, until it comes up. */
    public static Gesture doubleTap() {
        return multiTap(2);
    }

    /** Pressed as the last of some taps goes down. Each lasts under 0.2 s, with under 0.3 s between them. */
    public static Gesture multiTap(int taps) {
        return multiTap(taps, TAP, GAP);
    }

    /** Pressed as the last of some taps goes down, with limits for each earlier tap and each gap. */
    public static Gesture multiTap(int taps, Duration longestTap, Duration longestGap) {
        return new MultiTap(taps, longestTap, longestGap);
    }

    /**
     * Pressed once the cursor has left the spot where the control went down, repeated in each pass in which it moves on,
     * and released as the control comes up. {@link ActionDetails} has the start and the cursor.
     */
    public static Gesture drag() {
        return Drag.INSTANCE;
    }

    /** Makes a chord's buttons count in any order, if they go down within 0.05 s. Their own bindings wait that long. */
    public static Gesture together() {
        return together(Duration.ofMillis(50));
    }

    /** Makes a chord's buttons count in any order, if they go down within a time. Their own bindings wait that long. */
    public static Gesture together(Duration window) {
        return new Together(window);
    }

    /** Pressed while the control is down, and repeated after 0.5 s and then every 0.1 s. */
    public static Gesture repeat() {
        return repeat(Duration.ofMillis(500), Duration.ofMillis(100));
    }

    /** Pressed while the control is down, and repeated after a delay and then at an interval. */
    public static Gesture repeat(Duration delay, Duration interval) {
        return new Repeat(delay, interval);
    }

    /**
     * Pressed and released when other actions of the context are pressed in order, each while the last is held or within
     * 0.5 s of its release.
     */
    public static Gesture sequence(ButtonAction... steps) {
        return sequence(Duration.ofMillis(500), steps);
    }

    /** A sequence of 2 to 31 steps with a limit for each gap. Actions that are not among its steps do not break it. */
    public static Gesture sequence(Duration longestGap, ButtonAction... steps) {
        return new Sequence(longestGap, Arrays.asList(steps), false);
    }

    /** A sequence that is broken by a press of any other button action of its context. */
    public static Gesture strictSequence(Duration longestGap, ButtonAction... steps) {
        return new Sequence(longestGap, Arrays.asList(steps), true);
    }
}
