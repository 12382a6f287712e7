package io.ecsinput.rebind;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.Processors;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Control;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A game whose controls the tests change. */
abstract class Screen {
    static final ButtonAction STOP = Action.button("stop");
    static final ButtonAction INVENTORY = Action.button("inventory");
    static final ButtonAction TALK = Action.button("talk");
    static final ButtonAction POTION = Action.button("potion");
    static final ButtonAction REST = Action.button("rest");
    static final ButtonAction PAUSE = Action.button("pause");
    static final ButtonAction COMBO = Action.button("combo");
    static final AxisAction ZOOM = Action.axis("zoom");
    static final VectorAction MOVE = Action.vector("move");
    static final VectorAction LOOK = Action.vector("look");

    static final InputContext EXPLORE = InputContext.named("explore")
            .bind(STOP, Key.SPACE, Pad.EAST)
            .bind(INVENTORY, Key.I)
            .bind(TALK, Bindings.button(Key.E).when(() -> true))
            .bind(POTION, Key.DIGIT_1, Key.Q)
            .bind(
                    REST,
                    Bindings.button(Key.R).with(Gestures.hold()),
                    Bindings.button(Key.Y).with(Gestures.toggle()))
            .bind(PAUSE, Bindings.button(Key.ESCAPE).locked(true), Key.P)
            .bind(COMBO, Gestures.sequence(STOP, POTION))
            .bind(ZOOM, Mouse.WHEEL)
            .bind(MOVE, Bindings.wasd(), Pad.LEFT_STICK)
            .bind(
                    LOOK,
                    Bindings.vector(Mouse.MOTION).with(Processors.scale(0.5f)),
                    Bindings.vector(Pad.RIGHT_STICK).with(Processors.curve(2)));

    final TestInput input = TestInput.with();
    final Inputs inputs = input.inputs();
    final ActiveContext explore = inputs.add(EXPLORE);
    final Rebinding rebinding = Rebinding.of(input.world());

    /** Returns the facade of another run of a game. */
    static Rebinding restarted(InputContext... contexts) {
        TestInput next = TestInput.with();
        next.inputs().declare(contexts);
        return Rebinding.of(next.world());
    }

    static BindingSlot slot(Action<?> action, int index) {
        return new BindingSlot(EXPLORE, action, index);
    }

    static BindingSlot move(Part part) {
        return new BindingSlot(EXPLORE, MOVE, 0, part);
    }

    static String fixture() throws IOException {
        try (InputStream in = Screen.class.getResourceAsStream("/bindings/version-1.toml")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    List<String> labels(Action<?> action) {
        return rebinding.bindings(EXPLORE, action).stream()
                .map(rebinding::label)
                .toList();
    }

    void bind(BindingSlot slot, Control control) {
        rebinding.propose(slot, control).keepBoth();
    }
}
