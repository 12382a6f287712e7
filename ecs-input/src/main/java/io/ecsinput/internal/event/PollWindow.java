package io.ecsinput.internal.event;

/**
 * The range of input that polling reports. For a system, it starts at that system's last turn. For a subscriber it is
 * the running pass, and for code outside the world it is the last frame. Ranges are counted in routings, of which each
 * pass has one.
 */
public final class PollWindow {
    // The scopes, which index the marks. A system's scope is FIRST_SYSTEM plus its index in the world.
    static final int FRAME = 0;
    static final int PASS = 1;
    /** The latest routing, even before the next one in a new pass. */
    static final int LATEST_ROUTING = 2;

    static final int FIRST_SYSTEM = 3;

    /** A point at which a window can start. */
    private static final class Mark {
        long routing;

        /** The routing up to which buttons have been reported, which is earlier if they waited for a tick. */
        long buttonRouting;

        /** Whether the scope has ever polled a button, and whether it has called {@code takePress}. */
        boolean pollsButtons;

        boolean takesPresses;

        long nanos;
        long gameNanos;
    }

    /** The latest routing whose presses and releases the running turn may poll. Later ones wait for a tick. */
    public long buttonLimit = Long.MAX_VALUE;

    /** Whether the running turn is one that a system gets only to read events. No game time passes in it. */
    boolean inExtraTurn;

    /** The routing of the latest press. */
    long pressRouting;

    private final ExecutionState state;
    private final Mark now = new Mark();
    private final Mark[] marks;
    private float delta;
    private float frameGameDelta = Float.NaN;
    private long oldestRouting;

    PollWindow(ExecutionState state, int systemCount) {
        this.state = state;
        marks = new Mark[FIRST_SYSTEM + systemCount];
        for (int i = 0; i < marks.length; i++) {
            marks[i] = new Mark();
        }
    }

    /** Starts a routing. No reader needs the routings up to {@code oldestNeeded} any more. */
    public void beginRouting(InputClock clock, long oldestNeeded) {
        if (!state.inFrame) {
            moveMark(FRAME);
        }
        moveMark(LATEST_ROUTING);
        oldestRouting = Math.min(oldestNeeded, marks[FRAME].routing);
        now.routing++;
        now.nanos = clock.nanos;
        now.gameNanos = clock.gameNanos;
        delta = clock.delta;
        frameGameDelta = clock.frameGameDelta;
    }

    /** Makes a scope's window empty. */
    void moveMark(int scope) {
        marks[scope].routing = now.routing;
        marks[scope].buttonRouting = Math.min(now.routing, Math.max(marks[scope].buttonRouting, buttonLimit));
        marks[scope].nanos = now.nanos;
        marks[scope].gameNanos = now.gameNanos;
    }

    long getMarkRouting(int scope) {
        return marks[scope].buttonRouting;
    }

    /** Records that the running code polls a button, which gives it a position in the {@link TickOrder}. */
    public void recordButtonPoll(boolean takesPress) {
        marks[state.pollScope].pollsButtons = true;
        marks[state.pollScope].takesPresses |= takesPress;
    }

    boolean pollsButtons(int scope) {
        return marks[scope].pollsButtons;
    }

    /** Returns whether a scope calls {@code takePress}, and something has been pressed since its last turn. */
    boolean mayTakePress(int scope) {
        return marks[scope].takesPresses && pressRouting > marks[scope].buttonRouting;
    }

    /** Returns whether some window starts within a range of routings, which includes only its first end. */
    public boolean hasMarkIn(long fromRouting, long toRouting) {
        for (Mark mark : marks) {
            if (fromRouting <= mark.routing && mark.routing < toRouting) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the window reaches back to the presses and releases of a routing. */
    public boolean coversButtons(long routing) {
        return routing > marks[state.pollScope].buttonRouting;
    }

    /** Copies the latest routing, and the mark of one system. */
    void copyFrom(PollWindow other, int scope) {
        setNow(other.marks[scope]);
        moveMark(scope);
        setNow(other.now);
    }

    private void setNow(Mark mark) {
        now.routing = mark.routing;
        now.nanos = mark.nanos;
        now.gameNanos = mark.gameNanos;
    }

    /** Returns the number of the latest routing. */
    public long routing() {
        return now.routing;
    }

    /** Returns whether the window includes a routing. */
    public boolean covers(long routing) {
        return routing > marks[state.pollScope].routing;
    }

    /** Returns whether no window or unread event refers to a routing, so that its history can be overwritten. */
    public boolean isExpired(long routing) {
        return routing <= oldestRouting;
    }

    /** Returns whether the window is exactly the latest routing. */
    public boolean isOnePass() {
        return marks[state.pollScope].routing == now.routing - 1;
    }

    /** Returns the window's length on the input clock. */
    public float getSeconds() {
        return isOnePass() ? delta : (float) ((now.nanos - marks[state.pollScope].nanos) / 1e9);
    }

    /** Returns the window's length in game time. Ticks advance that time, and a frame between them has its own length. */
    public float getGameSeconds() {
        if (inExtraTurn) {
            return 0;
        }
        return Float.isNaN(frameGameDelta) || state.pollScope == PASS
                ? (float) (now.gameNanos / 1e9 - marks[state.pollScope].gameNanos / 1e9)
                : frameGameDelta;
    }

    /** Returns the seconds by which the window overlaps a range of the input clock. */
    public double getOverlapSeconds(long fromNanos, long toNanos) {
        return Math.max(0, Math.min(toNanos, now.nanos) - Math.max(fromNanos, marks[state.pollScope].nanos)) / 1e9;
    }

    /** Returns the input clock's reading before the running pass. */
    public long getPassStartNanos() {
        return marks[PASS].nanos;
    }
}
