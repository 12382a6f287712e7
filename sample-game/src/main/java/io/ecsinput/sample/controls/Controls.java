package io.ecsinput.sample.controls;

import io.ecsinput.action.Action;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.action.Gesture;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Button;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import java.time.Duration;

/** The game's actions, and the contexts that bind them. */
public final class Controls {
    public static final VectorAction MOVE = Action.vector("move");
    public static final ButtonAction TARGET = Action.button("target");
    public static final ButtonAction LEAD = Action.button("lead");
    public static final ButtonAction STOP = Action.button("stop");
    public static final ButtonAction TALK = Action.button("talk");
    public static final ButtonAction LIGHT = Action.button("light");
    public static final ButtonAction DASH = Action.button("dash");
    public static final ButtonAction SHOUT = Action.button("shout");
    public static final ButtonAction USE_ITEM = Action.button("useItem");
    public static final ButtonAction HEAL = Action.button("heal");
    public static final ButtonAction NEXT_ITEM = Action.button("nextItem");
    public static final ButtonAction PREVIOUS_ITEM = Action.button("previousItem");
    public static final ButtonAction OPEN_INVENTORY = Action.button("inventory");
    public static final ButtonAction OPEN_CHAT = Action.button("chat");
    public static final ButtonAction OPEN_MENU = Action.button("menu");
    public static final ButtonAction JOIN = Action.button("join");
    public static final ButtonAction CONTINUE = Action.button("continue");
    public static final ButtonAction CLOSE = Action.button("close");
    public static final ButtonAction SEND = Action.button("send");
    public static final ButtonAction ERASE = Action.button("erase");
    public static final ButtonAction UP = Action.button("up");
    public static final ButtonAction DOWN = Action.button("down");
    public static final ButtonAction CHOOSE = Action.button("choose");
    public static final ButtonAction OVERLAY = Action.button("overlay");

    private static final Gesture KINDLE = Gestures.hold(Duration.ofMillis(1500));

    public static final InputContext EXPLORE = InputContext.named("explore")
            .bind(MOVE, Bindings.wasd(), Pad.LEFT_STICK, Bindings.dpad())
            .bind(TARGET, Mouse.LEFT)
            .bind(STOP, Key.SPACE)
            .bind(LEAD, Gestures.drag(), Mouse.LEFT)
            .bind(TALK, Key.E, Pad.SOUTH)
            .bind(LIGHT, KINDLE, Key.F, Pad.WEST)
            .bind(DASH, Key.LEFT_SHIFT, Pad.EAST)
            .bind(SHOUT, Gestures.doubleTap(), Key.R, Pad.RIGHT_TRIGGER)
            .bind(USE_ITEM, Key.Q, Pad.NORTH)
            // The longest chord wins, so these do not use the selected item as well.
            .bind(HEAL, Bindings.chord(Modifier.CTRL, Key.Q), Bindings.chord(Pad.LEFT_TRIGGER, Pad.NORTH))
            // Tab comes first since the inventory shows the first binding, and its panel takes the wheel.
            .bind(NEXT_ITEM, Key.TAB, Mouse.WHEEL_UP, Pad.RIGHT_BUMPER)
            .bind(PREVIOUS_ITEM, Mouse.WHEEL_DOWN, Pad.LEFT_BUMPER)
            .bind(OPEN_INVENTORY, Key.I, Pad.SELECT)
            .bind(OPEN_CHAT, Key.T)
            .bind(OPEN_MENU, locked(Key.ESCAPE), locked(Pad.START));

    /** For a second player who shares the keyboard. One with a pad gets {@link #EXPLORE}. */
    public static final InputContext GUEST = InputContext.named("guest")
            .bind(MOVE, Bindings.arrows())
            .bind(LIGHT, KINDLE, Key.PERIOD)
            .bind(DASH, Key.RIGHT_SHIFT)
            .bind(SHOUT, Gestures.doubleTap(), Key.COMMA)
            .bind(USE_ITEM, Key.SLASH);

    /** Active until a second player has joined. */
    public static final InputContext LOBBY =
            InputContext.named("lobby").bind(JOIN, Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Pad.RIGHT_STICK_PRESS);

    public static final InputContext DIALOGUE =
            InputContext.named("dialogue").bind(CONTINUE, Key.SPACE, Pad.SOUTH).bind(CLOSE, Key.ESCAPE, Pad.EAST);

    public static final InputContext INVENTORY =
            InputContext.named("inventory").bind(CLOSE, Key.ESCAPE, Key.I, Pad.EAST, Pad.SELECT);

    public static final InputContext CHAT = InputContext.named("chat")
            .text()
            .bind(SEND, Key.ENTER, Key.NUMPAD_ENTER)
            .bind(ERASE, Gestures.repeat(), Key.BACKSPACE)
            .bind(CLOSE, locked(Key.ESCAPE), Pad.EAST);

    public static final InputContext MENU =
            choices("menu").bind(CLOSE, locked(Key.ESCAPE), locked(Pad.EAST), Pad.START);

    /** The menu after a win or a loss, which has no game to go back to. */
    public static final InputContext ENDING = choices("ending");

    /** Always active, above every screen. */
    public static final InputContext DEBUG = InputContext.named("debug").bind(OVERLAY, Key.F3);

    private Controls() {}

    /** Returns every context. */
    public static InputContext[] all() {
        return new InputContext[] {EXPLORE, GUEST, LOBBY, DIALOGUE, INVENTORY, CHAT, MENU, ENDING, DEBUG};
    }

    private static InputContext choices(String name) {
        return InputContext.named(name)
                .modal()
                .bind(UP, Gestures.repeat(), locked(Key.UP), locked(Pad.DPAD_UP), Pad.LEFT_STICK_UP)
                .bind(DOWN, Gestures.repeat(), locked(Key.DOWN), locked(Pad.DPAD_DOWN), Pad.LEFT_STICK_DOWN)
                .bind(CHOOSE, locked(Key.ENTER), locked(Pad.SOUTH));
    }

    /** Locks a control that the player needs to reach the controls screen, so that a change can always be undone. */
    private static ButtonBinding locked(Button button) {
        return Bindings.button(button).locked(true);
    }
}
