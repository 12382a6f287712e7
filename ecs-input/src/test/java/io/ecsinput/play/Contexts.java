package io.ecsinput.play;

import io.ecsinput.action.Action;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Opposites;
import io.ecsinput.action.Processors;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Button;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Contexts of every mode that compete for a few controls in every way. */
final class Contexts {
    static final ButtonAction JUMP = Action.button("jump");
    static final ButtonAction SAVE = Action.button("save");
    static final ButtonAction PUNCH = Action.button("punch");
    static final AxisAction THROTTLE = Action.axis("throttle");
    static final VectorAction MOVE = Action.vector("move");
    static final VectorAction GLIDE = Action.vector("glide");
    static final VectorAction AIM = Action.vector("aim");
    static final VectorAction LOOK = Action.vector("look");

    /** The actions that follow their press at once, so that their events can be put down to it. */
    static final Set<Action<?>> IMMEDIATE = Set.of(JUMP, SAVE);

    static final List<Button> BUTTONS = List.of(
            Key.W,
            Key.S,
            Key.D,
            Key.SPACE,
            Key.E,
            Key.LEFT_CTRL,
            Mouse.LEFT,
            Mouse.RIGHT,
            Key.J,
            Key.K,
            Key.ENTER,
            Key.LEFT_SHIFT);
    static final List<Button> PAD_BUTTONS = List.of(Pad.SOUTH, Pad.EAST, Pad.WEST, Pad.NORTH);
    static final InputContext SECRET = InputContext.named("login").secret().bind(JUMP, Key.ENTER);

    private Contexts() {}

    /** Returns the contexts, the main one first. Some of their bindings apply only while {@code condition} is true. */
    static List<InputContext> createAll(BooleanSupplier condition) {
        return List.of(
                bindAll(InputContext.named("game")),
                bindAll(InputContext.named("hud").passThrough()),
                InputContext.named("car")
                        .bind(JUMP, Key.W, Pad.LEFT_STICK_UP, Mouse.WHEEL_DOWN)
                        .bind(THROTTLE, Bindings.axis(Key.SPACE, Key.E).with(Processors.smooth()), Mouse.WHEEL_UP),
                InputContext.named("boat")
                        .bind(JUMP)
                        .bind(PUNCH, Key.D, Key.K)
                        .bind(MOVE, Bindings.wasd().opposites(Opposites.LAST_WINS)),
                InputContext.named("plane")
                        .bind(JUMP, Bindings.button(Key.J).when(condition), Bindings.chord(Modifier.SHIFT, Key.SPACE))
                        .bind(PUNCH, Mouse.LEFT)
                        .bind(
                                Action.button("special"),
                                Bindings.gesture(Gestures.sequence(JUMP, PUNCH)).when(condition))
                        .bind(GLIDE, Bindings.wasd().with(Processors.smooth()).when(condition))
                        .bind(
                                THROTTLE,
                                Bindings.axis(Key.E).with(Processors.smooth()).whileHeld(Key.K)),
                InputContext.named("menu").modal().bind(JUMP, Key.SPACE, Pad.EAST),
                InputContext.named("bag").modalForPlayer().bind(JUMP, Key.E),
                InputContext.named("chat").text().bind(JUMP, Key.E).bind(SAVE, Bindings.chord(Modifier.CTRL, Key.S)));
    }

    private static InputContext bindAll(InputContext context) {
        return context.bind(JUMP, Key.SPACE, Pad.SOUTH, Mouse.LEFT, Mouse.WHEEL_UP, Pad.RIGHT_TRIGGER)
                .bind(SAVE, Bindings.chord(Modifier.CTRL, Key.S))
                .bind(Action.button("tap"), Gestures.tap(), Key.E, Key.J, Mouse.RIGHT)
                .bind(Action.button("hold"), Gestures.hold(), Key.E, Pad.EAST, Key.K)
                .bind(Action.button("double"), Gestures.doubleTap(), Key.E, Key.D, Key.J)
                .bind(Action.button("charge"), Gestures.onRelease(), Mouse.RIGHT)
                .bind(Action.button("repeat"), Gestures.repeat(), Key.W)
                .bind(Action.button("crouch"), Gestures.toggle(), Key.LEFT_CTRL, Pad.NORTH)
                .bind(Action.button("combo"), Gestures.sequence(JUMP, JUMP))
                .bind(Action.button("box"), Gestures.drag(), Mouse.RIGHT, Key.K)
                .bind(PUNCH, Key.J, Key.K, Pad.WEST)
                .bind(
                        Action.button("throw"),
                        Gestures.together(),
                        Bindings.chord(Key.J, Key.K),
                        Bindings.chord(Pad.WEST, Pad.NORTH))
                .bind(Action.button("super"), Gestures.together(), Bindings.chord(Key.J, Key.K, Pad.WEST))
                .bind(Action.button("special"), Gestures.strictSequence(Duration.ofSeconds(1), JUMP, PUNCH))
                .bind(THROTTLE, Pad.RIGHT_TRIGGER)
                .bind(MOVE, Bindings.wasd(), Pad.LEFT_STICK)
                .bind(GLIDE, Bindings.wasd().with(Processors.smooth()))
                .bind(AIM, Bindings.vector(Mouse.MOTION).with(Processors.curve(2)))
                .bind(LOOK, Mouse.MOTION, Bindings.vector(Pad.LEFT_STICK).whileHeld(Pad.EAST));
    }
}
