package io.ecsinput.jme;

import com.jme3.input.InputManager;
import com.jme3.input.RawInputListener;
import com.jme3.util.SafeArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one raw listener ahead of the game's and one behind them, whenever those are added. The first sees releases
 * that a GUI consumes; the last learns what the GUI took, and can hide input from jME's mappings but not from the GUI.
 *
 * <p>While the application has no other raw listener, only the first is registered, and it forwards {@code endInput} to
 * the last. That saves jME a second iteration over the frame's events.
 */
final class ListenerOrder {
    private final SafeArrayList<RawInputListener> listeners;
    private final FrameEvents first;
    private final RawListener last;

    /** The list's array when it was last put in order. The list makes a new array after each change. */
    private RawInputListener @Nullable [] orderedArray;

    private boolean forwarding;

    ListenerOrder(InputManager inputManager, FrameEvents first, RawListener last) {
        this.first = first;
        this.last = last;
        listeners = getRawListeners(inputManager);
    }

    /** InputManager can only append a listener, and does not say which it has. */
    @SuppressWarnings("unchecked")
    static SafeArrayList<RawInputListener> getRawListeners(InputManager inputManager) {
        return (SafeArrayList<RawInputListener>) PrivateMembers.read(InputManager.class, "rawListeners", inputManager);
    }

    void restore() {
        if (listeners.getArray() != orderedArray) {
            moveToEnds();
        }
    }

    private void moveToEnds() {
        if (forwarding) {
            // The last listener has in effect been directly behind the first, which decides its order among app states.
            listeners.add(listeners.indexOf(first) + 1, last);
        }
        if (!isAtEnd(first, 0, 1)) {
            listeners.remove(first);
            listeners.add(0, first);
        }
        if (!isAtEnd(last, listeners.size() - 1, -1)) {
            listeners.remove(last);
            listeners.add(last);
        }
        forwarding = listeners.size() == 2;
        first.setEndInputListener(forwarding ? last : null);
        if (forwarding) {
            listeners.remove(last);
        }
        orderedArray = listeners.getArray();
    }

    /** Another app state's listener is allowed further out. Otherwise the two would swap places in every frame. */
    private boolean isAtEnd(RawListener listener, int end, int inward) {
        for (int i = end;
                i >= 0 && i < listeners.size() && listeners.get(i).getClass() == listener.getClass();
                i += inward) {
            if (listeners.get(i) == listener) {
                return true;
            }
        }
        return false;
    }

    void remove() {
        listeners.remove(first);
        listeners.remove(last);
    }
}
