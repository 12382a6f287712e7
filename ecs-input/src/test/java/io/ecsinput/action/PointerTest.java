package io.ecsinput.action;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.CursorEvent;
import io.ecsinput.device.CursorPlace;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.testing.TestInput;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass(name = "at {0} frames a second")
@ValueSource(ints = {30, 60, 240})
class PointerTest extends Playing {
    private static final ButtonAction CLICK = Action.button("click");
    private static final ButtonAction DOUBLE = Action.button("double");
    private static final ButtonAction BOX = Action.button("box");

    private final int rate;

    PointerTest(int rate) {
        this.rate = rate;
        input.frameRate(rate);
    }

    private static InputContext map() {
        return game().bind(CLICK, Gestures.tap(), Mouse.LEFT)
                .bind(DOUBLE, Gestures.doubleTap(), Mouse.LEFT)
                .bind(BOX, Gestures.drag(), Mouse.LEFT);
    }

    private List<String> starts(InputContext context, Consumer<TestInput> script) {
        return ThreeWays.presses(rate, context, (name, at) -> name + " " + (int) at.startX(), script);
    }

    private static TestInput click(TestInput input, float x) {
        return input.moveMouseTo(x, 0)
                .press(Mouse.LEFT)
                .frame()
                .release(Mouse.LEFT)
                .frame();
    }

    @Test
    void aDragIsNoClickEvenWithinOneFrame() {
        assertThat(starts(
                        map(),
                        it -> it.moveMouseTo(30, 0)
                                .press(Mouse.LEFT)
                                .moveMouse(270, 0)
                                .release(Mouse.LEFT)))
                .containsExactly("box 30");
    }

    @Test
    void aDragThatComesBackIsNoClick() {
        InputContext context = game().bind(CLICK, Gestures.tap(), Mouse.LEFT);

        assertThat(starts(
                        context,
                        it -> it.press(Mouse.LEFT)
                                .moveMouse(40, 0)
                                .frame()
                                .moveMouse(-40, 0)
                                .release(Mouse.LEFT)))
                .isEmpty();
    }

    @Test
    void aShakyClickCounts() {
        assertThat(starts(
                        map(),
                        it -> it.press(Mouse.LEFT).moveMouse(3, -4).frame().release(Mouse.LEFT)))
                .containsExactly("click 0");
    }

    @Test
    void aTapMayMoveUnderAGrabOrOnAKey() {
        Consumer<TestInput> sweep =
                it -> it.press(Mouse.LEFT).moveMouse(270, 0).frame().release(Mouse.LEFT);

        assertThat(starts(game().cursor(CursorMode.GRABBED).bind(CLICK, Gestures.tap(), Mouse.LEFT), sweep))
                .hasSize(1);
        assertThat(starts(game().bind(CLICK, Gestures.tap(), Mouse.LEFT), it -> {
                    it.devices().setCursorPlace(CursorPlace.GRABBED);
                    sweep.accept(it);
                }))
                .hasSize(1);
        assertThat(starts(
                        game().bind(CLICK, Gestures.tap(), Key.E),
                        it -> it.press(Key.E).moveMouse(270, 0).frame().release(Key.E)))
                .hasSize(1);
    }

    @Test
    void clicksInTwoPlacesAreTwoClicksEachInItsPlace() {
        assertThat(ThreeWays.presses(
                        rate,
                        map(),
                        (name, at) -> name + " " + (int) at.cursorX(),
                        it -> click(click(it, 100), 274).moveMouse(5, 0)))
                .containsExactly("click 100", "click 274");
        assertThat(starts(map(), it -> click(click(it, 100), 103))).containsExactly("double 103");
    }

    @Test
    void anImmediatePressCountsItsClicks() {
        assertThat(ThreeWays.presses(rate, game().bind(CLICK, Mouse.LEFT), (name, at) -> "" + at.clicks(), it -> {
                    click(click(click(it, 100), 102), 101);
                    click(it, 300).advance(ofMillis(600));
                    click(it, 300);
                }))
                .containsExactly("1", "2", "3", "1", "1");
    }

    @Test
    void aDragTellsItsStartEachMoveAndItsEnd() {
        inputs.add(map());
        inputs.subscribe(BOX, event -> calls.add(event.phase() + " " + event.startX() + " " + event.cursorX()));

        input.moveMouseTo(10, 0)
                .press(Mouse.LEFT)
                .frame()
                .moveMouse(20, 0)
                .frame()
                .frame();
        input.moveMouse(5, 0).frame();
        assertThat(inputs.state(BOX).details().cursorX()).isEqualTo(35);
        input.moveMouse(5, 0).release(Mouse.LEFT).moveMouse(100, 0).frame();

        assertThat(calls).containsExactly("PRESSED 10.0 30.0", "REPEATED 10.0 35.0", "RELEASED 10.0 40.0");
        assertThat(inputs.state(BOX).details().cursorX()).isEqualTo(40);
    }

    @Test
    void aDragIsCancelledLikeAnyActionAndWorksOnAKey() {
        inputs.add(game().bind(BOX, Gestures.drag(), Key.SPACE));
        input.press(Key.SPACE).moveMouse(20, 0).frame();

        inputs.push(menu().modal());
        input.frame().release(Key.SPACE).frame();

        assertThat(input.actions()).containsExactly("game.box PRESSED", "game.box CANCELLED BLOCKED");
    }

    @Test
    void aPressKnowsItsModifiersAndItsBinding() {
        InputContext groups = game().bind(CLICK, Key.DIGIT_1, Key.DIGIT_2, Mouse.LEFT);

        assertThat(ThreeWays.presses(
                        rate,
                        groups,
                        (name, at) ->
                                at.bindingIndex() + " " + at.wasHeld(Modifier.SHIFT) + " " + at.wasHeld(Modifier.CTRL),
                        it -> it.press(Key.RIGHT_SHIFT, Mouse.LEFT)
                                .release(Key.RIGHT_SHIFT, Mouse.LEFT)
                                .frame()
                                .press(Key.DIGIT_2)))
                .containsExactly("2 true false", "1 false false");
    }

    @Test
    void aTapThatWaitedKeepsItsModifiers() {
        assertThat(ThreeWays.presses(
                        rate,
                        map(),
                        (name, at) -> at.wasHeld(Modifier.SHIFT) + " " + at.wasHeld(Modifier.ALT),
                        it -> click(it.press(Key.LEFT_SHIFT), 5)
                                .release(Key.LEFT_SHIFT)
                                .press(Key.LEFT_ALT)))
                .containsExactly("true false");
    }

    @Test
    void aDeviceEventKnowsItsModifiersAndALostFocusClearsThem() {
        inputs.subscribe(Mouse.LEFT, event -> calls.add(event.phase() + " " + event.wasHeld(Modifier.CTRL)));

        input.press(Key.LEFT_CTRL, Mouse.LEFT)
                .release(Mouse.LEFT)
                .focus(false)
                .focus(true)
                .press(Mouse.LEFT)
                .frame();

        assertThat(calls).containsExactly("PRESSED true", "RELEASED true", "PRESSED false");
    }

    @Test
    void theCursorCanBePolledAndIsOutsideUntilItIsSeen() {
        input.bus()
                .subscribe(CursorEvent.class, event -> calls.add(event.place().name()));
        input.frame();
        assertThat(inputs.cursorPlace()).isEqualTo(CursorPlace.OUTSIDE);

        input.moveMouseTo(4, 7).frame();
        assertThat(List.of(inputs.cursorX(), inputs.cursorY(), inputs.cursorPlace()))
                .containsExactly(4f, 7f, CursorPlace.GAME);

        input.devices().setCursorPlace(CursorPlace.OUTSIDE);
        input.devices().setCursorPlace(CursorPlace.OUTSIDE);
        input.moveMouseTo(-3, 7).frame();
        assertThat(inputs.cursorPlace()).isEqualTo(CursorPlace.OUTSIDE);
        assertThat(calls).containsExactly("OUTSIDE");
    }
}
