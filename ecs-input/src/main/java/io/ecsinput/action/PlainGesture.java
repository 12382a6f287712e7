package io.ecsinput.action;

import io.ecsinput.action.GestureState.Step;

/** The gestures that do not depend on time, and so need no ticks. */
enum PlainGesture implements Gesture {
    PRESS,
    ON_RELEASE,
    TOGGLE;

    @Override
    public void update(GestureState state) {
        if (this == PRESS) {
            setPressed(state, state.isDown());
        } else if (this == ON_RELEASE && state.step() == Step.UP) {
            state.pulse();
        } else if (this == TOGGLE && state.step() == Step.DOWN) {
            setPressed(state, !state.isPressed());
        }
    }

    private static void setPressed(GestureState state, boolean pressed) {
        if (pressed) {
            state.press();
        } else {
            state.release();
        }
    }
}
