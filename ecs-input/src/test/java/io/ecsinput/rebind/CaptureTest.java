package io.ecsinput.rebind;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.action.InputContext;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CaptureTest extends Screen {
    private final List<String> results = new ArrayList<>();

    private Capture capture(BindingSlot slot) {
        return rebinding
                .capture(slot, proposal -> results.add(proposal.label()))
                .onAbandon(reason -> results.add(reason.name()));
    }

    @Test
    void nothingElseReactsToTheCapturedKey() {
        inputs.push(InputContext.named("chat").text());
        inputs.subscribe(Key.I, event -> results.add("subscriber")).push();
        capture(slot(STOP, 0));
        assertThat(inputs.excludesGui()).isTrue();
        input.press(Key.I)
                .characters("i")
                .frame()
                .repeat(Key.I)
                .characters("i")
                .release(Key.I)
                .frame();

        assertThat(results).containsExactly("I");
        assertThat(input.actions()).isEmpty();
        assertThat(input.typed()).isEmpty();
        assertThat(inputs.excludesGui()).isFalse();
    }

    @Test
    void swappingLeftWithAPotionKeyFiresNeither() {
        List<Proposal> proposals = new ArrayList<>();
        rebinding.capture(move(Part.LEFT), proposals::add);
        input.frame().press(Key.Q).frame();
        assertThat(proposals.get(0).conflicts()).map(Conflict::slot).containsExactly(slot(POTION, 1));

        proposals.get(0).swap();
        input.frame().frame();
        assertThat(labels(MOVE)).startsWith("W/Q/S/D");
        assertThat(labels(POTION)).containsExactly("1", "A");
        assertThat(input.actions()).isEmpty();

        input.release(Key.Q).press(Key.Q).frame();
        assertThat(inputs.state(MOVE).x()).isEqualTo(-1);
    }

    @Test
    void modifiersWaitForTheMainKey() {
        capture(slot(STOP, 0));
        input.press(Key.LEFT_SHIFT)
                .frame()
                .press(Key.RIGHT_CTRL)
                .frame()
                .press(Key.S)
                .frame();

        assertThat(results).containsExactly("Ctrl+Shift+S");
    }

    @Test
    void aModifierThatComesUpAloneIsTheKey() {
        capture(slot(STOP, 0));
        input.tap(Key.LEFT_SHIFT).frame();

        assertThat(results).containsExactly("Left Shift");
    }

    @Test
    void aChordCapturedWithAltGrWorks() {
        rebinding.capture(slot(STOP, 0), Proposal::keepBoth);
        input.press(Key.LEFT_CTRL, Key.RIGHT_ALT).tap(Key.K).frame().tap(Key.K).frame();

        assertThat(labels(STOP)).startsWith("Right Alt+K");
        assertThat(inputs.state(STOP).justPressed()).isTrue();
    }

    @Test
    void altGrIsKnownInACaptureByTheCharacterThatItTypes() {
        rebinding.capture(slot(STOP, 0), Proposal::keepBoth);
        input.press(Key.RIGHT_ALT, Key.K).characters("ĸ").release(Key.K).frame();
        input.press(Key.K).characters("ĸ").frame();

        assertThat(labels(STOP)).startsWith("Right Alt+K");
        assertThat(inputs.state(STOP).justPressed()).isTrue();
    }

    @Test
    void aPedalThatIsTouchedLightlyIsNotBoundBackwards() {
        Device pedals = input.plugIn("Pedals");
        input.move(pedals, Pad.axis(2), -1).frame();
        rebinding.capture(slot(STOP, 1), Proposal::keepBoth);

        input.move(pedals, Pad.axis(2), -0.2f)
                .frame()
                .move(pedals, Pad.axis(2), -1)
                .frame();
        input.move(pedals, Pad.axis(2), 1).frame().move(pedals, Pad.axis(2), -1).frame();
        assertThat(inputs.state(STOP).isPressed()).isFalse();

        input.move(pedals, Pad.axis(2), 1).frame();
        assertThat(inputs.state(STOP).isPressed()).isTrue();
    }

    @Test
    void losingFocusForgetsAModifier() {
        capture(slot(STOP, 0));
        input.press(Key.LEFT_ALT).frame().devices().setFocused(false);
        input.frame().devices().setFocused(true);
        input.tap(Key.K).frame();

        assertThat(results).containsExactly("K");
    }

    @Test
    void capturesMouseButtonsAndWheelAndStickDirections() {
        capture(slot(STOP, 0));
        input.tap(Mouse.RIGHT).frame();
        capture(slot(STOP, 0));
        input.scroll(-1).frame();
        capture(move(Part.UP)).from(Device.Kind.PAD);
        input.move(input.plugIn("pad"), Pad.LEFT_STICK, 0.1f, 0.9f).frame().frame();

        assertThat(results).containsExactly("Right Mouse", "Wheel Down", "Left Stick Up");
        assertThat(input.actions()).isEmpty();
    }

    @Test
    void aSlantedFlickIsItsStrongerDirectionAndPressesNothing() {
        Device pad = input.plugIn("pad");
        inputs.push(InputContext.named("car").bind(TALK, Pad.LEFT_STICK_UP, Pad.LEFT_STICK_RIGHT));
        capture(slot(STOP, 1));
        input.move(pad, Pad.LEFT_STICK, 0.83f, 0.55f).frame();
        input.move(pad, Pad.LEFT_STICK, 0, 0).frame();
        capture(slot(ZOOM, 1));
        input.move(pad, Pad.LEFT_STICK, 0.55f, 0.83f).frame();

        assertThat(results).containsExactly("Left Stick Right", "Left Stick Y");
        assertThat(input.actions()).isEmpty();
    }

    @Test
    void aWholeAxisTakesTheStickAxisOrMouseThatMoved() {
        Device pad = input.plugIn("pad");
        capture(slot(LOOK, 1));
        input.tap(Key.K).move(pad, Pad.LEFT_STICK, -1, 0).frame();
        capture(slot(ZOOM, 1));
        input.move(pad, Pad.RIGHT_STICK, 0, -1).frame();
        capture(slot(LOOK, 0));
        input.moveMouse(60, 0).frame().moveMouse(60, 0).frame();

        assertThat(results).containsExactly("Left Stick", "Right Stick Y", "Mouse");
    }

    @Test
    void ignoresRestingTriggersDriftJitterAndUnidentifiedKeys() {
        Device pad = input.plugIn("pad");
        Capture capture = capture(slot(ZOOM, 1));
        input.move(pad, Pad.LEFT_TRIGGER, -1).move(pad, Pad.axis(2), -1).move(pad, Pad.LEFT_STICK, 0.2f, -0.3f);
        // A key with no known position reaches the world as its character alone.
        input.characters("<");
        for (int i = 0; i < 100; i++) {
            input.moveMouse(3, i % 2 == 0 ? 8 : -8).frame();
        }
        assertThat(capture.isWaiting()).isTrue();

        input.move(pad, Pad.LEFT_TRIGGER, 0.6f).frame();
        assertThat(results).containsExactly("Left Trigger");
    }

    @Test
    void theKeyThatOpenedItIsNotCaptured() {
        input.press(Key.ENTER).frame();
        Capture capture = capture(slot(STOP, 0));
        input.repeat(Key.ENTER).release(Key.ENTER).frame();

        assertThat(capture.isWaiting()).isTrue();
    }

    @Test
    void escapeCancelsUnlessAnotherButtonDoes() {
        capture(slot(STOP, 0)).from(Device.Kind.PAD);
        input.tap(Key.ESCAPE).frame();
        capture(slot(STOP, 0)).cancelOn(Pad.START);
        input.tap(Key.ESCAPE).frame();

        assertThat(results).containsExactly("CANCELLED", "Escape");
        assertThat(input.actions()).isEmpty();
    }

    @Test
    void timesOutOnTheInputClock() {
        Capture capture = capture(slot(STOP, 0)).timeout(ofSeconds(2));
        input.advance(ofMillis(1500));
        assertThat(capture.timeLeft()).isBetween(ofMillis(490), ofMillis(510));

        input.advance(ofSeconds(1)).tap(Key.SPACE).frame();
        assertThat(results).containsExactly("TIMED_OUT");
        assertThat(inputs.state(STOP).justPressed()).isTrue();
    }

    @Test
    void listensOnlyToTheChosenDevicesOfItsPlayer() {
        Device mine = input.plugIn("mine");
        Device theirs = input.plugIn("theirs");
        inputs.player(1).assign(theirs);
        capture(slot(STOP, 1)).from(Device.Kind.PAD);
        input.tap(Key.K).press(theirs, Pad.NORTH).press(mine, Pad.WEST).frame();

        assertThat(results).containsExactly("Pad West");
    }

    @Test
    void onASharedKeyboardOnlyFreeKeysAreCaptured() {
        inputs.player(0).assignKeys(Key.SPACE);
        inputs.player(1).assignKeys(Key.ENTER);
        capture(slot(STOP, 0));
        input.tap(Key.ENTER).tap(Key.K).frame();

        assertThat(results).containsExactly("K");
    }

    @Test
    void onASharedKeyboardAChordHoldsOnlyThePlayersOwnModifiers() {
        inputs.player(0).assignKeys(Key.LEFT_SHIFT).control(input.world().create(), EXPLORE);
        explore.close();
        rebinding.capture(slot(STOP, 0), Proposal::keepBoth);
        input.press(Key.LEFT_CTRL, Key.LEFT_SHIFT).tap(Key.K).frame().tap(Key.K).frame();

        assertThat(inputs.state(STOP).justPressed()).isTrue();
        assertThat(labels(STOP)).startsWith("Shift+K");
    }

    @Test
    void anotherCaptureOrALevelWipeCancelsIt() {
        capture(slot(STOP, 0));
        capture(slot(STOP, 1));
        input.frame().world().delete(inputs.contexts().get(0).entity());
        input.frame().frame();

        assertThat(results).containsExactly("CANCELLED", "CANCELLED");
    }
}
