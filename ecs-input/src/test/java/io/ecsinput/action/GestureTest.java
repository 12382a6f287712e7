package io.ecsinput.action;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.ecsinput.device.Key;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass(name = "at {0} frames a second")
@ValueSource(ints = {30, 60, 240})
class GestureTest extends Playing {
    private static final ButtonAction TAP = Action.button("tap");
    private static final ButtonAction HOLD = Action.button("hold");
    private static final ButtonAction DOUBLE = Action.button("double");

    private final int rate;

    GestureTest(int rate) {
        this.rate = rate;
        input.frameRate(rate);
    }

    private List<String> presses() {
        return input.actions().stream()
                .filter(action -> action.endsWith(" PRESSED"))
                .map(action -> action.substring("game.".length(), action.indexOf(' ')))
                .toList();
    }

    private void tapAndWait(Key key, int millis) {
        input.press(key).advance(ofMillis(100)).release(key).advance(ofMillis(millis));
    }

    private ActiveContext shareE() {
        return inputs.add(game().bind(TAP, Gestures.tap(), Key.E)
                .bind(HOLD, Gestures.hold(), Key.E)
                .bind(DOUBLE, Gestures.doubleTap(), Key.E));
    }

    @Test
    void aHoldFiresOnTimeAndShowsItsProgress() {
        inputs.add(game().bind(HOLD, Gestures.hold(ofSeconds(1)), Key.E));
        ButtonState hold = inputs.state(HOLD);

        input.press(Key.E).frame().advance(ofMillis(500));
        assertThat(hold.progress()).isCloseTo(0.5f, within(0.001f));
        assertThat(hold.heldSeconds()).isCloseTo(0.5f, within(0.001f));

        int frames = rate / 2;
        for (; !hold.isPressed() && frames < 2 * rate; frames++) {
            input.frame();
        }
        assertThat(frames).isBetween(rate, rate + 1);
        assertThat(hold.progress()).isEqualTo(1);

        input.release(Key.E).frame();
        assertThat(input.actions()).containsExactly("game.hold PRESSED", "game.hold RELEASED");
        assertThat(List.of(hold.progress(), hold.heldSeconds())).containsOnly(0f);
    }

    @Test
    void aReleaseComesBeforeTheTimerThatExpiresInItsPass() {
        shareE();
        input.press(Key.E).frame().release(Key.E);

        input.world().setDelta(0.25f);
        input.world().process();
        input.advance(ofSeconds(1));

        assertThat(presses()).containsExactly("tap");
    }

    @Test
    void aTapThatSharesItsKeyWaitsForTheGapToEnd() {
        shareE();

        tapAndWait(Key.E, 270);
        assertThat(presses()).isEmpty();

        input.advance(ofMillis(100));
        assertThat(input.actions()).containsExactly("game.tap PRESSED", "game.tap RELEASED");
    }

    @Test
    void aLongPressIsOnlyAHold() {
        shareE();

        input.press(Key.E).advance(ofMillis(600)).release(Key.E).advance(ofSeconds(1));

        assertThat(presses()).containsExactly("hold");
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 1000})
    void twoTapsAreOnlyADoubleTapHoweverLongTheSecondLasts(int millis) {
        shareE();

        tapAndWait(Key.E, 200);
        input.press(Key.E).advance(ofMillis(millis)).release(Key.E).advance(ofSeconds(1));

        assertThat(input.actions()).containsExactly("game.double PRESSED", "game.double RELEASED");
    }

    @Test
    void twoSlowTapsAreTwoTapsAndAPressBetweenTapAndHoldIsNothing() {
        shareE();

        tapAndWait(Key.E, 400);
        tapAndWait(Key.E, 400);
        input.press(Key.E).advance(ofMillis(300)).release(Key.E).advance(ofSeconds(1));

        assertThat(presses()).containsExactly("tap", "tap");
    }

    @Test
    void aTapWithNoMultiTapOnItsKeyDoesNotWait() {
        inputs.add(game().bind(TAP, Gestures.tap(), Key.E)
                .bind(HOLD, Gestures.hold(), Key.E)
                .bind(DOUBLE, Gestures.doubleTap(), Key.Q));

        input.tap(Key.Q).press(Key.E).frame().release(Key.E).frame();

        assertThat(presses()).containsExactly("tap");
    }

    @Test
    void aDoubleTapWaitsForATripleTap() {
        inputs.add(game().bind(DOUBLE, Gestures.doubleTap(), Key.E).bind(FIRE, Gestures.multiTap(3), Key.E));

        tapAndWait(Key.E, 100);
        tapAndWait(Key.E, 100);
        tapAndWait(Key.E, 1000);
        assertThat(presses()).containsExactly("fire");

        tapAndWait(Key.E, 100);
        tapAndWait(Key.E, 1000);
        assertThat(input.actions()).containsExactly("game.double PRESSED", "game.double RELEASED");
    }

    @Test
    void aShortHoldExcludesTheTapAndNotALongerHold() {
        inputs.add(game().bind(TAP, Gestures.tap(ofSeconds(5)), Key.E)
                .bind(HOLD, Gestures.hold(), Key.E)
                .bind(FIRE, Gestures.hold(ofSeconds(1)), Key.E));

        input.press(Key.E).advance(ofSeconds(2)).release(Key.E).frame();

        assertThat(presses()).containsExactly("hold", "fire");
    }

    @Test
    void aDoubleTapNeedsOneKeyTwiceAndWorksWhileAnotherIsHeld() {
        inputs.add(game().bind(DOUBLE, Gestures.doubleTap(), Key.W, Key.A).bind(MOVE, Bindings.wasd()));

        tapAndWait(Key.A, 100);
        input.press(Key.W).advance(ofSeconds(1));
        assertThat(presses()).isEmpty();

        tapAndWait(Key.A, 100);
        input.press(Key.A).frame();
        assertThat(presses()).containsExactly("double");
        assertVector(MOVE, -0.707, 0.707);
    }

    @Test
    void aHoldInterruptedByItsContextGoingOffNeverFires() {
        ActiveContext game = shareE();

        input.press(Key.E).advance(ofMillis(100));
        game.enabled(false);
        input.release(Key.E).frame();
        game.enabled(true);
        input.advance(ofSeconds(1));

        assertThat(input.actions()).isEmpty();
    }

    @Test
    void aMenuResetsAHoldAndAWaitingTap() {
        shareE();
        input.press(Key.E).advance(ofMillis(300));
        ActiveContext menu = inputs.push(menu().modal());
        assertThat(inputs.state(HOLD).progress()).isZero();
        menu.close();
        input.advance(ofSeconds(1)).release(Key.E).frame();

        tapAndWait(Key.E, 100);
        inputs.push(menu().modal());
        input.advance(ofSeconds(1));

        assertThat(input.actions()).isEmpty();
    }

    @Test
    void onReleaseSaysHowLongTheKeyWasHeld() {
        inputs.add(game().bind(FIRE, Gestures.onRelease(), Key.E));
        List<Float> held = new ArrayList<>();
        inputs.subscribe(FIRE, event -> held.add(event.heldSeconds()));

        input.press(Key.E).advance(ofMillis(700));
        assertThat(input.actions()).isEmpty();
        input.release(Key.E).frame();

        assertThat(input.actions()).containsExactly("game.fire PRESSED", "game.fire RELEASED");
        assertThat(held.get(0)).isCloseTo(0.7f, within(0.001f));
    }

    @Test
    void repeatsComeAtTheSameRateAndStartOverWithEachPress() {
        inputs.add(game().bind(FIRE, Gestures.repeat(), Key.E));

        for (int press = 0; press < 2; press++) {
            input.press(Key.E).frame().advance(ofMillis(460));
            assertThat(input.actions()).containsExactly("game.fire PRESSED");
            input.advance(ofMillis(500));
            assertThat(input.actions()).hasSize(5).containsOnly("game.fire REPEATED");
            input.release(Key.E).advance(ofSeconds(1));
            assertThat(input.actions()).containsExactly("game.fire RELEASED");
        }
    }

    @Test
    void aLongStallGivesABoundedNumberOfRepeats() {
        inputs.add(game().bind(FIRE, Gestures.repeat(), Key.E));
        input.press(Key.E).frame().actions();

        input.world().setDelta(1e9f);
        input.world().process();
        assertThat(input.actions()).hasSize(100);
    }

    @Test
    void aToggleIsSharedByItsKeysAndEndsUnderAModal() {
        inputs.add(game().bind(FIRE, Gestures.toggle(), Key.C, Key.V));

        input.tap(Key.C).advance(ofSeconds(1));
        assertThat(inputs.state(FIRE).isPressed()).isTrue();
        input.tap(Key.V).tap(Key.C).frame();
        inputs.push(menu().modal());
        input.frame();

        assertThat(input.actions())
                .containsExactly(
                        "game.fire PRESSED", "game.fire RELEASED", "game.fire PRESSED", "game.fire CANCELLED BLOCKED");
    }

    @Test
    void aSequenceSurvivesAFalseStartButNotAPause() {
        inputs.add(game().bind(JUMP, Key.UP)
                .bind(FIRE, Key.F)
                .bind(Action.button("combo"), Gestures.sequence(JUMP, JUMP, FIRE)));

        List.of(Key.UP, Key.UP, Key.UP, Key.F).forEach(key -> tapAndWait(key, 300));
        assertThat(presses()).containsExactly("jump", "jump", "jump", "combo", "fire");

        tapAndWait(Key.UP, 100);
        tapAndWait(Key.UP, 600);
        List.of(Key.F, Key.UP, Key.F, Key.UP, Key.F).forEach(key -> tapAndWait(key, 100));
        assertThat(presses()).doesNotContain("combo");
    }

    @Test
    void aBufferedPressIsTakenOnceAndOnlyInTime() {
        inputs.add(game().bind(JUMP, Key.SPACE));
        ButtonState jump = inputs.state(JUMP);

        input.tap(Key.SPACE).frame().advance(ofMillis(100));
        assertThat(jump.takePress(ofMillis(120))).isTrue();
        assertThat(jump.takePress(ofMillis(120))).isFalse();

        input.tap(Key.SPACE).frame().advance(ofMillis(140));
        assertThat(jump.takePress(ofMillis(120))).isFalse();
    }

    @Test
    void aMenuEmptiesTheBuffer() {
        inputs.add(game().bind(JUMP, Key.SPACE));

        input.tap(Key.SPACE).frame();
        ActiveContext menu = inputs.push(menu().modal());
        input.frame();
        menu.close();

        assertThat(inputs.state(JUMP).takePress(ofSeconds(1))).isFalse();
    }

    @Test
    void gesturesRunOnTheInputClockWhileTheWorldIsPaused() {
        inputs.add(game().bind(HOLD, Gestures.hold(), Key.E));
        input.press(Key.E).frame().world().setDelta(0);

        input.devices().setNextDelta(0.5f);
        input.world().process();

        assertThat(presses()).containsExactly("hold");
    }

    @Test
    void aGameCanWriteItsOwnGesture() {
        Gesture everyThirdPress = state -> {
            if (state.step() == GestureState.Step.DOWN) {
                state.setCount((state.count() + 1) % 3);
                if (state.count() == 0) {
                    state.pulse();
                }
            }
        };
        inputs.add(game().bind(FIRE, everyThirdPress, Key.E));

        for (int i = 0; i < 7; i++) {
            tapAndWait(Key.E, 1000);
        }

        assertThat(presses()).containsExactly("fire", "fire");
    }
}
