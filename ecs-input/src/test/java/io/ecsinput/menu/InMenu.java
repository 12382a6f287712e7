package io.ecsinput.menu;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.action.Action;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Button;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.rebind.Rebinding;
import io.ecsinput.testing.TestInput;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** A small game with its controls screen, and ways to read and work that as a player does. */
abstract class InMenu {
    static final ButtonAction JUMP = Action.button("jump");
    static final ButtonAction FIRE = Action.button("fire");
    static final ButtonAction REVIVE = Action.button("reviveAlly");
    static final ButtonAction OPTIONS = Action.button("options");
    static final ButtonAction HORN = Action.button("horn");
    static final VectorAction MOVE = Action.vector("move");
    static final VectorAction LOOK = Action.vector("look");

    static final InputContext WALKING = InputContext.named("walking")
            .bind(JUMP, Key.SPACE, Pad.SOUTH)
            .bind(FIRE, Mouse.LEFT, Pad.RIGHT_TRIGGER)
            .bind(REVIVE, Gestures.hold(Duration.ofSeconds(1)), Key.E)
            .bind(MOVE, Bindings.wasd(), Pad.LEFT_STICK)
            .bind(LOOK, Mouse.MOTION, Pad.RIGHT_STICK)
            .bind(
                    OPTIONS,
                    Bindings.button(Key.F1).locked(true),
                    Bindings.button(Pad.START).locked(true));
    static final InputContext DRIVING = InputContext.named("driving").bind(HORN, Key.H);

    final TestInput input = TestInput.with();
    final Inputs inputs = input.inputs();
    final ControlsMenu menu = new ControlsMenu(input.world(), WALKING, DRIVING).openOn(OPTIONS);
    final Rebinding rebinding = Rebinding.of(input.world());

    InMenu() {
        inputs.add(WALKING);
    }

    void tap(Button... buttons) {
        Stream.of(buttons).forEach(button -> input.tap(button).frame());
    }

    void tap(Device pad, Button... buttons) {
        Stream.of(buttons).forEach(button -> input.tap(pad, button).frame());
    }

    Page page() {
        return menu.pages().get(menu.pages().size() - 1);
    }

    List<String> labels() {
        return page().lines().stream()
                .map(Line::label)
                .filter(it -> !it.isEmpty())
                .toList();
    }

    List<String> cells(String row) {
        return texts(lineOf(row));
    }

    List<String> buttons() {
        return texts(page().lines().size() - 1);
    }

    List<String> texts(int line) {
        return page().lines().get(line).cells().stream().map(Cell::text).toList();
    }

    int lineOf(String row) {
        assertThat(labels()).contains(row);
        return page().lines().stream().map(Line::label).toList().indexOf(row);
    }

    void click(String row, int cell) {
        menu.pointer().click(lineOf(row), cell);
        input.frame();
    }

    void press(String button) {
        assertThat(buttons()).contains(button);
        menu.pointer().click(page().lines().size() - 1, buttons().indexOf(button));
        input.frame();
    }
}
