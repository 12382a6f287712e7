package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.ecsinput.device.Button;
import io.ecsinput.event.Subscription;
import io.ecsinput.testing.TestInput;
import java.util.ArrayList;
import java.util.List;

/** A world to play in, and the actions that the tests share. */
abstract class Playing {
    static final ButtonAction FIRE = Action.button("fire");
    static final ButtonAction JUMP = Action.button("jump");
    static final ButtonAction CLOSE = Action.button("close");
    static final AxisAction STEER = Action.axis("steer");
    static final VectorAction MOVE = Action.vector("move");
    static final VectorAction LOOK = Action.vector("look");

    final TestInput input = TestInput.with();
    final Inputs inputs = input.inputs();
    final List<String> calls = new ArrayList<>();

    static InputContext game() {
        return InputContext.named("game");
    }

    static InputContext menu() {
        return InputContext.named("menu");
    }

    /** Subscribes a handler that logs a button's events and consumes them. */
    Subscription taker(String name, Button button) {
        return inputs.subscribe(button, event -> {
            calls.add(name + " " + event.phase());
            inputs.consume();
        });
    }

    Subscription observer(String name, Button button) {
        return inputs.subscribe(button, event -> calls.add(name + " " + event.phase()));
    }

    void assertVector(VectorAction action, double x, double y) {
        assertThat(inputs.state(action).x()).as("x").isCloseTo((float) x, within(1e-3f));
        assertThat(inputs.state(action).y()).as("y").isCloseTo((float) y, within(1e-3f));
    }
}
