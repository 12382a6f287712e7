package io.ecsinput.action;

/** A press that the cursor carries away from where it went down. */
record Drag() implements Gesture {
    static final Drag INSTANCE = new Drag();

    @Override
    public void update(GestureState state) {
        if (state.isPressed() && state.isDown() && state.hasMoved()) {
            state.repeat();
        } else if (!state.isPressed() && state.hasStrayed()) {
            state.excludeRivals();
            state.press();
        }
        if (!state.isDown()) {
            state.release();
        }
    }

    @Override
    public int presses() {
        return 1;
    }

    @Override
    public String whyNot(float heldSeconds) {
        return "the cursor did not move far enough for a drag";
    }
}
