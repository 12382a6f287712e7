package io.ecsinput.jme;

import com.jme3.input.RawInputListener;
import com.jme3.input.event.InputEvent;
import com.jme3.input.event.JoyAxisEvent;
import com.jme3.input.event.JoyButtonEvent;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.input.event.TouchEvent;

/** One of the library's raw listeners, which by default treats all types of event alike. */
abstract class RawListener implements RawInputListener {
    void onEvent(InputEvent event) {}

    @Override
    public void beginInput() {}

    @Override
    public void endInput() {}

    @Override
    public void onJoyAxisEvent(JoyAxisEvent event) {
        onEvent(event);
    }

    @Override
    public void onJoyButtonEvent(JoyButtonEvent event) {
        onEvent(event);
    }

    @Override
    public void onMouseMotionEvent(MouseMotionEvent event) {
        onEvent(event);
    }

    @Override
    public void onMouseButtonEvent(MouseButtonEvent event) {
        onEvent(event);
    }

    @Override
    public void onKeyEvent(KeyInputEvent event) {
        onEvent(event);
    }

    /** jME turns touches into mouse events by default. */
    @Override
    public final void onTouchEvent(TouchEvent event) {}
}
