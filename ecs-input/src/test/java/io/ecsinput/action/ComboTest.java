package io.ecsinput.action;

import static io.ecsinput.action.Bindings.chord;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.testing.TestInput;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass(name = "at {0} frames a second")
@ValueSource(ints = {30, 60, 240})
class ComboTest extends Playing {
    private static final ButtonAction PUNCH = Action.button("punch");
    private static final ButtonAction KICK = Action.button("kick");
    private static final ButtonAction THROW = Action.button("throw");
    private static final ButtonAction DOWN = Action.button("down");
    private static final ButtonAction FORWARD = Action.button("forward");

    private final int rate;

    ComboTest(int rate) {
        this.rate = rate;
        input.frameRate(rate);
    }

    private static InputContext fighter() {
        return game().bind(PUNCH, Key.J, Pad.WEST)
                .bind(KICK, Key.K, Pad.SOUTH)
                .bind(JUMP, Key.SPACE)
                .bind(THROW, Gestures.together(), chord(Key.J, Key.K), chord(Pad.WEST, Pad.SOUTH));
    }

    private static InputContext steps() {
        return game().bind(PUNCH, Key.J).bind(DOWN, Key.S).bind(FORWARD, Key.D).bind(JUMP, Key.SPACE);
    }

    private List<String> presses(InputContext context, Consumer<TestInput> script) {
        return ThreeWays.presses(rate, context, script);
    }

    private static Consumer<TestInput> taps(Key... keys) {
        return it -> List.of(keys).forEach(key -> it.tap(key).frame());
    }

    @Test
    void twoButtonsTogetherGiveOnlyTheirOwnActionInEitherOrder() {
        assertThat(presses(fighter(), it -> it.press(Key.J).frame().press(Key.K)))
                .containsExactly("throw");
        assertThat(presses(fighter(), it -> it.press(Key.K, Key.J).release(Key.K, Key.J)))
                .containsExactly("throw");
    }

    @Test
    void buttonsThatAreTooFarApartKeepTheirOwnMeanings() {
        assertThat(presses(
                        fighter(), it -> it.press(Key.J).advance(ofMillis(120)).press(Key.K)))
                .containsExactly("punch", "kick");
        assertThat(presses(fighter(), taps(Key.K, Key.J))).containsExactly("kick", "punch");
    }

    @Test
    void onlyTheButtonsOfSuchABindingWait() {
        inputs.add(fighter());

        input.press(Key.J, Key.SPACE).frame();
        assertThat(input.actions()).containsExactly("game.jump PRESSED");

        input.advance(ofMillis(70));
        assertThat(inputs.state(PUNCH).isPressed()).isTrue();
    }

    @Test
    void itEndsWithItsFirstButtonAndTheOtherStaysSilent() {
        inputs.add(fighter());

        input.press(Key.J, Key.K)
                .frame()
                .release(Key.J)
                .advance(ofMillis(200))
                .release(Key.K)
                .frame();

        assertThat(input.actions()).containsExactly("game.throw PRESSED", "game.throw RELEASED");
    }

    @Test
    void aWaitingPressIsDroppedUnderAMenu() {
        inputs.add(fighter());
        input.press(Key.J).frame();

        inputs.push(menu().modal());
        input.advance(ofMillis(200)).release(Key.J).frame();

        assertThat(input.actions()).isEmpty();
    }

    @Test
    void aDoubleTapThatIsQuickerThanTheWindowIsNoTap() {
        InputContext context = game().bind(PUNCH, Gestures.tap(), Key.J)
                .bind(FIRE, Gestures.doubleTap(), Key.J)
                .bind(THROW, Gestures.together(), chord(Key.J, Key.K));

        assertThat(presses(context, taps(Key.J, Key.J))).containsExactly("fire");
        assertThat(presses(context, taps(Key.J))).containsExactly("punch");
    }

    @Test
    void twoActionsOnTheSameButtonsTogetherBothFire() {
        InputContext context = fighter().bind(FIRE, Gestures.together(), chord(Key.K, Key.J));

        assertThat(presses(context, it -> it.press(Key.J, Key.K))).containsExactlyInAnyOrder("throw", "fire");
    }

    @Test
    void anActionThatIsBoundAfterAStrictSequenceBreaksItToo() {
        InputContext context = steps().bind(FIRE, Gestures.strictSequence(ofMillis(500), DOWN, PUNCH))
                .bind(KICK, Key.K);

        assertThat(presses(context, taps(Key.S, Key.K, Key.J))).containsExactly("down", "kick", "punch");
    }

    @Test
    void aDragThatEndsInTheFrameOfItsFirstMotionIsNoTap() {
        InputContext context = game().bind(PUNCH, Gestures.tap(), Key.J).bind(FIRE, Gestures.drag(), Key.J);

        assertThat(presses(
                        context, it -> it.press(Key.J).frame().moveMouse(50, 0).release(Key.J)))
                .containsExactly("fire");
    }

    @Test
    void theMostButtonsWin() {
        InputContext three = fighter().bind(FIRE, Gestures.together(), chord(Key.J, Key.K, Key.L));

        assertThat(presses(three, it -> it.press(Key.J, Key.K).frame().press(Key.L)))
                .containsExactly("fire");
        assertThat(presses(three, it -> it.press(Key.J, Key.K))).containsExactly("throw");
        assertThat(presses(three, it -> it.press(Key.J, Key.K).release(Key.J))).containsExactly("throw");
    }

    @Test
    void padButtonsCountOnlyOnOnePad() {
        InputContext context = fighter().bind(CLOSE, chord(Pad.SELECT, Pad.START));

        assertThat(presses(context, it -> {
                    Device one = it.plugIn("One");
                    Device two = it.plugIn("Two");
                    it.press(one, Pad.SELECT)
                            .press(two, Pad.START)
                            .press(one, Pad.WEST)
                            .press(two, Pad.SOUTH);
                }))
                .containsExactlyInAnyOrder("punch", "kick");
        assertThat(presses(context, it -> {
                    Device one = it.plugIn("One");
                    it.press(one, Pad.SELECT)
                            .press(one, Pad.START)
                            .press(one, Pad.WEST)
                            .press(one, Pad.SOUTH);
                }))
                .containsExactly("close", "throw");
    }

    @Test
    void theLongestSequenceWinsAndComesBeforeItsLastStep() {
        InputContext moves = steps().bind(Action.button("fireball"), Gestures.sequence(DOWN, FORWARD, PUNCH))
                .bind(Action.button("uppercut"), Gestures.sequence(FORWARD, DOWN, FORWARD, PUNCH));

        assertThat(ThreeWays.presses(
                        rate,
                        moves,
                        (name, at) -> name + (at.endedSequence() ? "!" : ""),
                        taps(Key.D, Key.S, Key.D, Key.J, Key.J, Key.S, Key.D, Key.J)))
                .containsExactly(
                        "forward",
                        "down",
                        "forward",
                        "uppercut",
                        "punch!",
                        "punch",
                        "down",
                        "forward",
                        "fireball",
                        "punch!");
    }

    @Test
    void aStrictSequenceIsBrokenByAnyOtherActionButOneOnAStepsKey() {
        InputContext moves = steps().bind(FIRE, Gestures.strictSequence(ofMillis(500), DOWN, FORWARD, PUNCH))
                .bind(Action.button("duck"), Key.S);

        assertThat(presses(moves, taps(Key.S, Key.SPACE, Key.D, Key.J))).doesNotContain("fire");
        assertThat(presses(moves, taps(Key.SPACE, Key.S, Key.D, Key.J))).contains("fire");
    }

    @Test
    void aHoldWhoseConditionTurnsFalseIsCancelled() {
        boolean[] near = {true};
        inputs.add(game().bind(FIRE, Gestures.hold(), Bindings.button(Key.E).when(() -> near[0]))
                .bind(JUMP, Bindings.button(Key.SPACE).when(() -> near[0])));
        inputs.subscribe(FIRE, event -> calls.add(event.phase() + " " + event.reason()));

        input.press(Key.E, Key.SPACE).advance(ofMillis(200));
        near[0] = false;
        input.frame();
        near[0] = true;
        input.advance(ofMillis(600));
        assertThat(calls).isEmpty();
        assertThat(inputs.state(FIRE).progress()).isZero();
        assertThat(inputs.state(JUMP).isPressed()).as("a plain press").isTrue();

        input.release(Key.E).press(Key.E).advance(ofMillis(600));
        near[0] = false;
        input.frame();
        assertThat(calls).containsExactly("PRESSED null", "CANCELLED CONDITION_FALSE");
    }

    @Test
    void aToggleResumesAfterAMenuAndAfterALossOfFocus() {
        inputs.add(game().bind(FIRE, Gestures.toggle(), Key.C));
        inputs.subscribe(FIRE, event -> calls.add(event.phase().name()));
        input.tap(Key.C).frame();

        ActiveContext menu = inputs.push(menu().modal());
        input.frame().focus(false).frame();
        menu.close();
        input.frame();
        assertThat(inputs.state(FIRE).isPressed()).isFalse();
        input.focus(true).frame();
        assertThat(inputs.state(FIRE).isPressed()).isTrue();
        input.tap(Key.C).frame();

        assertThat(calls).containsExactly("PRESSED", "CANCELLED", "PRESSED", "RELEASED");
    }

    @Test
    void aResetClearsAToggleThatIsCovered() {
        inputs.add(game().bind(FIRE, Gestures.toggle(), Key.C));
        input.tap(Key.C).frame();
        ActiveContext menu = inputs.push(menu().modal());
        input.frame().bus().reset();

        menu.close();
        input.frame().frame();

        assertThat(inputs.state(FIRE).isPressed()).isFalse();
    }

    @Test
    void aPressInThePassThatUncoversAToggleSwitchesItOff() {
        inputs.add(game().bind(FIRE, Gestures.toggle(), Key.C));
        input.tap(Key.C).frame();
        ActiveContext menu = inputs.push(menu().modal());
        input.frame();

        menu.close();
        input.tap(Key.C).frame().frame();
        assertThat(inputs.state(FIRE).isPressed()).isFalse();

        input.tap(Key.C).frame().focus(false).frame();
        input.focus(true).tap(Key.C).frame().frame();
        assertThat(inputs.state(FIRE).isPressed()).isFalse();
    }

    private List<String> withTwoPads(InputContext context, TwoPads script) {
        return presses(context, it -> script.play(it, it.plugIn("One"), it.plugIn("Two")));
    }

    private interface TwoPads {
        void play(TestInput input, Device one, Device two);
    }

    @Test
    void eachPadHasAWindowOfItsOwn() {
        InputContext slow = game().bind(PUNCH, Pad.WEST)
                .bind(KICK, Pad.SOUTH)
                .bind(THROW, Gestures.together(ofMillis(300)), chord(Pad.WEST, Pad.SOUTH));

        assertThat(withTwoPads(
                        slow,
                        (it, one, two) -> it.press(one, Pad.WEST)
                                .advance(ofMillis(200))
                                .press(two, Pad.SOUTH)
                                .advance(ofMillis(200))
                                .press(two, Pad.WEST)))
                .containsExactly("punch", "throw");
    }

    @Test
    void anotherPadsReleaseDoesNotEndTheWait() {
        assertThat(withTwoPads(
                        fighter(),
                        (it, one, two) -> it.press(two, Pad.WEST)
                                .press(one, Pad.WEST)
                                .release(one, Pad.WEST)
                                .press(two, Pad.SOUTH)))
                .containsExactly("punch", "throw");
    }

    @Test
    void twoPadsHoldTheSameButtonsTogetherUntilBothLetGo() {
        inputs.add(fighter());
        Device one = input.plugIn("One");
        Device two = input.plugIn("Two");

        input.press(one, Pad.WEST).press(two, Pad.WEST).press(one, Pad.SOUTH).press(two, Pad.SOUTH);
        assertThat(input.advance(ofMillis(200)).actions()).containsExactly("game.throw PRESSED");
        assertThat(input.release(one, Pad.WEST).frame().actions()).isEmpty();
        assertThat(input.release(two, Pad.SOUTH).frame().actions()).containsExactly("game.throw RELEASED");
    }

    @Test
    void aStepWaitsBehindAnEarlierStepThatWaits() {
        InputContext context = fighter().bind(FORWARD, Key.D, Pad.EAST).bind(FIRE, Gestures.sequence(PUNCH, FORWARD));

        assertThat(presses(context, it -> it.press(Key.J, Key.D, Key.SPACE)))
                .containsExactly("jump", "punch", "fire", "forward");
        assertThat(presses(context, it -> it.press(Key.J).tap(Key.D))).containsExactly("punch", "fire", "forward");
        assertThat(presses(context, it -> it.press(Key.J, Key.D, Key.K))).containsExactly("throw", "forward");
        assertThat(withTwoPads(
                        context, (it, one, two) -> it.press(one, Pad.WEST).press(two, Pad.EAST)))
                .containsExactly("forward", "punch");
    }

    @Test
    void aStepThatIsHeldDoesNotExpireAndItsGapStartsAtItsRelease() {
        InputContext context = steps().bind(FIRE, Gestures.sequence(DOWN, FORWARD, PUNCH));
        for (int gapMillis : new int[] {0, 400, 600}) {
            List<String> presses = presses(context, it -> {
                it.press(Key.S).advance(Duration.ofSeconds(1)).release(Key.S).advance(Duration.ofMillis(gapMillis));
                taps(Key.D, Key.J).accept(it);
            });
            assertThat(presses.contains("fire")).as("a gap of %d ms", gapMillis).isEqualTo(gapMillis < 500);
        }
    }

    @Test
    void aSequenceTakesNothingWhileItsConditionIsFalse() {
        InputContext context = steps().bind(
                        FIRE,
                        Bindings.gesture(Gestures.sequence(DOWN, FORWARD, PUNCH))
                                .when(() -> false))
                .bind(KICK, Bindings.gesture(Gestures.sequence(JUMP, PUNCH)).when(() -> false))
                .bind(KICK, Bindings.gesture(Gestures.sequence(JUMP, PUNCH)).when(() -> true))
                .bind(
                        THROW,
                        Bindings.gesture(Gestures.sequence(JUMP, JUMP, PUNCH)).when(() -> false));

        List<String> presses = ThreeWays.presses(
                rate,
                context,
                (name, details) -> name + (details.endedSequence() ? " ended" : ""),
                taps(Key.S, Key.D, Key.J, Key.SPACE, Key.SPACE, Key.J));

        assertThat(presses).containsExactly("down", "forward", "punch", "jump", "jump", "kick", "punch ended");
    }
}
