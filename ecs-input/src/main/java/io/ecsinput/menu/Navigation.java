package io.ecsinput.menu;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.Binding;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.action.CursorMode;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Button;
import io.ecsinput.device.Device;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Pad;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.binding.BindingParts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Handles the screen's own controls. All are locked and none is listed, so no rebinding can make the screen unusable. */
record Navigation(Session session, Table table, Runnable closeMenu) {
    /** Actions of one name are equal, so the prefix keeps these distinct from a game's own "up" or "back". */
    private static final String NAME = "controlsScreen";

    private static final ButtonAction UP = Action.button(NAME + "Up");
    private static final ButtonAction DOWN = Action.button(NAME + "Down");
    private static final ButtonAction LEFT = Action.button(NAME + "Left");
    private static final ButtonAction RIGHT = Action.button(NAME + "Right");
    private static final ButtonAction CHOOSE = Action.button(NAME + "Choose");
    private static final ButtonAction CLEAR = Action.button(NAME + "Clear");
    private static final ButtonAction BACK = Action.button(NAME + "Back");
    private static final ButtonAction PREVIOUS_TAB = Action.button(NAME + "PreviousTab");
    private static final ButtonAction NEXT_TAB = Action.button(NAME + "NextTab");

    /** It is exclusive so that a focused widget of the game's cannot take Enter or the arrows. */
    static final InputContext CONTEXT = InputContext.named(NAME)
            .exclusive()
            .cursor(CursorMode.FREE)
            .bind(UP, Gestures.repeat(), lock(Key.UP, Pad.DPAD_UP, Pad.LEFT_STICK_UP))
            .bind(DOWN, Gestures.repeat(), lock(Key.DOWN, Pad.DPAD_DOWN, Pad.LEFT_STICK_DOWN))
            .bind(LEFT, Gestures.repeat(), lock(Key.LEFT, Pad.DPAD_LEFT, Pad.LEFT_STICK_LEFT))
            .bind(RIGHT, Gestures.repeat(), lock(Key.RIGHT, Pad.DPAD_RIGHT, Pad.LEFT_STICK_RIGHT))
            .bind(CHOOSE, lock(Key.ENTER, Key.NUMPAD_ENTER, Key.SPACE, Pad.SOUTH))
            .bind(CLEAR, lock(Key.DELETE, Key.BACKSPACE, Pad.WEST))
            .bind(BACK, lock(Key.ESCAPE, Pad.EAST, Pad.START))
            .bind(PREVIOUS_TAB, lock(Key.PAGE_UP, Pad.LEFT_BUMPER))
            .bind(PREVIOUS_TAB, Bindings.chord(Modifier.SHIFT, Key.TAB).locked(true))
            .bind(NEXT_TAB, lock(Key.TAB, Key.PAGE_DOWN, Pad.RIGHT_BUMPER));

    void handleAction(ActionEvent event) {
        OpenPage page = session.pages.getLast();
        Cell cell = page.getSelectedCell();
        boolean isOnTable = session.pages.size() == 1;
        if (isFromDisplayedStick(event, page)) {
            return;
        }
        if (event.pressedOrRepeated(UP) || event.pressedOrRepeated(DOWN)) {
            // A repeat does not wrap around, so a held key stops at the first or last line.
            page.moveVertically(event.is(UP) ? -1 : 1, event.phase() == Phase.PRESSED);
        } else if (event.pressedOrRepeated(LEFT) || event.pressedOrRepeated(RIGHT)) {
            (cell.onStep != null ? cell.onStep : (IntConsumer) page::moveHorizontally).accept(event.is(LEFT) ? -1 : 1);
        } else if (event.pressed(CHOOSE)) {
            cell.onChoose.run();
        } else if (event.pressed(CLEAR)) {
            cell.onClear.run();
        } else if (event.pressed(BACK)) {
            (isOnTable ? closeMenu : (Runnable) session::popPage).run();
        } else if (isOnTable && (event.pressed(PREVIOUS_TAB) || event.pressed(NEXT_TAB))) {
            table.switchTab(event.is(NEXT_TAB) ? 1 : -1);
        }
    }

    /** While the left stick is displayed, a player moves it to test its dead zone, which must not change a setting. */
    private boolean isFromDisplayedStick(ActionEvent event, OpenPage page) {
        Devices devices = session.world.getSystem(Devices.class);
        return event.device().kind() == Device.Kind.PAD
                && page.sticks.values().stream().anyMatch(stick -> stick.control == Pad.LEFT_STICK)
                && CONTEXT.bindings(event.action()).stream()
                        .map(binding -> (Button) binding.controls().getFirst())
                        .anyMatch(it -> it.whole() == Pad.LEFT_STICK && devices.isDown(event.device(), it));
    }

    List<Hint> getHints() {
        boolean onPad = session.inputs.lastDevice().kind() == Device.Kind.PAD;
        OpenPage page = session.pages.getLast();
        if (!page.captures.isEmpty()) {
            return List.of(new Hint(Bindings.button(onPad ? Pad.START : Key.ESCAPE), session.texts.get("cancel")));
        }
        List<Hint> hints = new ArrayList<>(List.of(createHint(CHOOSE, onPad, "hint.choose")));
        Cell cell = page.getSelectedCell();
        if (cell.kind() == Cell.Kind.BINDING && cell.binding().isPresent()) {
            hints.add(createHint(CLEAR, onPad, "clear"));
        }
        if (session.pages.size() == 1 && page.getCells(0).size() > 1) {
            hints.add(createHint(NEXT_TAB, onPad, "hint.nextTab"));
        }
        hints.add(createHint(BACK, onPad, "back"));
        return hints;
    }

    private Hint createHint(ButtonAction action, boolean onPad, String textKey) {
        Binding binding = CONTEXT.bindings(action).stream()
                .filter(it -> BindingParts.isOnPad(it) == onPad)
                .findFirst()
                .orElseThrow();
        return new Hint(binding, session.texts.get(textKey));
    }

    private static ButtonBinding[] lock(Button... buttons) {
        return Stream.of(buttons).map(it -> Bindings.button(it).locked(true)).toArray(ButtonBinding[]::new);
    }
}
