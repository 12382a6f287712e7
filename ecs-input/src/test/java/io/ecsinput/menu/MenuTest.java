package io.ecsinput.menu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.Bindings;
import io.ecsinput.action.DeadZone;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Button;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.io.StringReader;
import java.time.Duration;
import java.util.List;
import java.util.PropertyResourceBundle;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MenuTest extends InMenu {
    @Test
    void eachActionHasARowWithColumnsForKeysAndForThePad() {
        tap(Key.F1);

        assertThat(texts(0)).containsExactly("Walking", "Driving");
        assertThat(labels())
                .containsExactly(
                        "Jump", "Fire", "Revive ally", "Move", "Up", "Down", "Left", "Right", "Look", "Options");
        assertThat(cells("Jump")).containsExactly("Space", "", "Pad South", "", "Options");
        assertThat(cells("Left")).startsWith("A", "", "", "");
    }

    @Test
    void anAxisHasARowForItsHeldButton() {
        inputs.player(0)
                .rebind(WALKING, LOOK, List.of(Bindings.vector(Mouse.MOTION).whileHeld(Mouse.RIGHT)));
        tap(Key.F1);
        assertThat(cells("While holding")).startsWith("Right Mouse", "");

        click("While holding", 0);
        tap(Key.G);

        assertThat(cells("Look")).startsWith("G+Mouse");
    }

    @Test
    void theKeyboardAloneRebindsAndTheGameHearsNothingMeanwhile() {
        tap(Key.F1);
        input.actions();
        tap(Key.SPACE, Key.J, Key.W);
        assertThat(input.actions()).noneMatch(it -> it.startsWith("walking."));

        tap(Key.ESCAPE, Key.J);
        assertThat(menu.isOpen()).isFalse();
        assertThat(input.actions()).contains("walking.jump PRESSED");
    }

    @Test
    void aPadAloneRebindsClearsTurnsTheTabAndLeaves() {
        Device pad = input.plugIn("PS5 Controller");
        tap(pad, Pad.START, Pad.DPAD_RIGHT, Pad.DPAD_RIGHT, Pad.SOUTH, Pad.NORTH, Pad.DPAD_DOWN, Pad.WEST);
        assertThat(cells("Jump")).contains("Triangle").doesNotContain("Cross");
        assertThat(cells("Fire")).doesNotContain("R2");

        tap(pad, Pad.RIGHT_BUMPER);
        assertThat(labels()).containsExactly("Horn");
        tap(pad, Pad.EAST);
        assertThat(menu.isOpen()).isFalse();
    }

    @Test
    void aCaptureCountsDownAndGivesUp() {
        tap(Key.F1, Key.ENTER);
        input.advance(Duration.ofMillis(2500));
        assertThat(menu.countdown()).isEqualTo(3);

        input.advance(Duration.ofSeconds(3));
        assertThat(menu.pages()).hasSize(1);
        assertThat(rebinding.isDefault(WALKING, JUMP)).isTrue();
    }

    @Test
    void eachAnswerToAConflictDoesWhatItSays() {
        tap(Key.F1);
        assertThat(Stream.of("Swap", "Replace", "Keep both", "Cancel").map(answer -> {
                    click("Jump", 0);
                    tap(Key.E);
                    press(answer);
                    String outcome =
                            cells("Jump").get(0) + "|" + cells("Revive ally").get(0);
                    press("Reset all");
                    press("Reset all");
                    return outcome;
                }))
                .containsExactly("E|Space", "E|", "E|E", "Space|E");
    }

    @Test
    void aLockedBindingCannotBeChangedClearedTakenOrShared() {
        tap(Key.F1);
        click("Options", 0);
        assertThat(page().title()).isEqualTo("F1 is locked");
        tap(Key.ESCAPE, Key.DELETE);
        assertThat(cells("Options")).contains("F1");

        click("Jump", 0);
        tap(Key.F1);
        assertThat(buttons()).containsExactly("Cancel");
        assertThatThrownBy(() -> menu.openOn(JUMP)).hasMessageContaining("jump", "locked");
    }

    @Test
    void anActionWithALockedBindingCannotBecomeAToggle() {
        tap(Key.F1);
        click("Options", 1);
        tap(Key.O);
        click("Options", 4);
        page().lines().stream()
                .filter(line -> line.cells().get(0).kind() == Cell.Kind.SWITCH)
                .forEach(line -> click(line.label(), 0));
        tap(Key.ESCAPE, Key.ESCAPE, Key.O);
        assertThat(menu.isOpen()).isTrue();

        tap(Key.ESCAPE);
        input.frame().frame();
        assertThat(menu.isOpen()).isFalse();
        tap(Key.F1);
        assertThat(menu.isOpen()).isTrue();
    }

    @Test
    void theWayInMustBeLockedOnThePadAndOffIt() {
        InputContext padLoose = InputContext.named("padLoose")
                .bind(JUMP, Bindings.button(Key.F2).locked(true), Pad.SELECT);
        InputContext keysOnly = InputContext.named("keysOnly")
                .bind(JUMP, Bindings.button(Key.F2).locked(true), Key.O);
        TestInput other = TestInput.with();
        other.inputs().add(keysOnly);
        ControlsMenu allowed = new ControlsMenu(other.world(), keysOnly).openOn(JUMP);
        other.tap(Key.F2).frame();

        assertThat(allowed.isOpen()).isTrue();
        assertThatThrownBy(() -> new ControlsMenu(TestInput.with().world(), padLoose).openOn(JUMP))
                .hasMessageContainingAll("jump", "locked", "pad");
    }

    @Test
    void theOptionsTuneAStickAndShowItMoving() {
        Device pad = input.plugIn("Pad");
        tap(Key.F1);
        click("Move", 4);
        menu.pointer().slide(lineOf("Dead zone"), 0, 0.5f);
        input.frame().move(pad, Pad.LEFT_STICK, 0.9f, 0.1f).frame();
        assertThat(menu.stick().orElseThrow())
                .extracting(StickView::x, StickView::deadZone)
                .containsExactly(0.9f, 0.25f);
        input.move(pad, Pad.LEFT_STICK, 0, 0).frame();
        tap(pad, Pad.DPAD_UP, Pad.SOUTH, Pad.DPAD_UP, Pad.DPAD_UP, Pad.DPAD_RIGHT);

        assertThat(rebinding.bindings(WALKING, MOVE).get(1))
                .isEqualTo(Bindings.vector(Pad.LEFT_STICK)
                        .deadZone(new DeadZone(0.25f, 0.925f, true))
                        .sensitivity(1.1f)
                        .inverted(false, true));
        press("Reset to default");
        assertThat(rebinding.isDefault(WALKING, MOVE)).isTrue();
    }

    @Test
    void aHoldGetsItsTimeAndAPressBecomesAToggle() {
        tap(Key.F1);
        click("Revive ally", 4);
        tap(Key.LEFT, Key.ESCAPE);
        click("Fire", 4);
        tap(Key.ENTER, Key.ESCAPE, Key.ESCAPE, Mouse.LEFT);

        assertThat(inputs.state(FIRE).isPressed()).isTrue();
        assertThat(rebinding.bindings(WALKING, REVIVE))
                .containsExactly(Bindings.button(Key.E).with(Gestures.hold(Duration.ofMillis(900))));
    }

    @Test
    void aGameNamesOrdersHidesAndGroups() {
        menu.group("everything", WALKING, DRIVING)
                .hide(WALKING, MOVE, LOOK, OPTIONS)
                .order(WALKING, REVIVE)
                .name(FIRE, "Shoot");
        tap(Key.F1);

        assertThat(texts(0)).containsExactly("Everything");
        assertThat(labels()).containsExactly("Walking", "Revive ally", "Jump", "Shoot", "Driving", "Horn");
        assertThatThrownBy(() -> menu.hide(DRIVING, JUMP)).hasMessageContaining("driving", "jump");
    }

    @Test
    void aSecondBundleTranslatesTheScreenTheNamesAndTheControls() throws IOException {
        menu.translate(new PropertyResourceBundle(new StringReader("""
                title=Commandes
                conflict.title={0} n'est pas libre
                context.walking=A pied
                action.jump=Sauter
                action.walking.fire=Tirer
                control.mouse.left=Clic gauche $1 {0}
                """)));
        tap(Key.F1);
        assertThat(page().title()).isEqualTo("Commandes");
        assertThat(texts(0)).containsExactly("A pied", "Driving");

        click("Sauter", 0);
        input.advance(Duration.ofSeconds(1));
        tap(Mouse.LEFT);
        assertThat(page().title()).isEqualTo("Clic gauche $1 {0} n'est pas libre");
        assertThat(page().notes().get(0)).contains("Tirer");
    }

    @Test
    void theSecondHalfOfADoubleClickDoesNotAnswerTheDialogThatTheFirstOpened() {
        tap(Key.F1);
        menu.pointer().click(lineOf("Jump"), 4);
        menu.pointer().click(1, 0);
        input.frame();

        assertThat(rebinding.isDefault(WALKING, JUMP)).isTrue();
    }

    @Test
    void theSecondHalfOfADoubleClickNeitherAnswersNorCancelsACapture() {
        tap(Key.F1);
        for (int cell : List.of(2, 0)) {
            click("Jump", cell);
            input.advance(Duration.ofMillis(200));
            tap(Mouse.LEFT);
            assertThat(menu.countdown()).isPositive();

            input.advance(Duration.ofMillis(400));
            tap(Mouse.LEFT);
            assertThat(menu.countdown()).isZero();
        }
        press("Keep both");
        assertThat(cells("Jump")).contains("Left Mouse");
    }

    @Test
    void noSequenceOfInputLocksThePlayerOut() {
        Device pad = input.plugIn("Xbox Controller");
        List<Button> buttons = List.of(
                Key.UP,
                Key.DOWN,
                Key.DOWN,
                Key.LEFT,
                Key.RIGHT,
                Key.RIGHT,
                Key.ENTER,
                Key.ENTER,
                Key.DELETE,
                Key.TAB,
                Key.F1,
                Key.E,
                Key.LEFT_CTRL,
                Key.ESCAPE,
                Mouse.LEFT,
                Pad.SOUTH,
                Pad.WEST,
                Pad.NORTH);
        Random random = new Random(18);
        for (int round = 0; round < 30; round++) {
            tap(Key.F1);
            assertThat(menu.isOpen()).isTrue();
            for (int step = 0; step < 60; step++) {
                Button button = buttons.get(random.nextInt(buttons.size()));
                tap(
                        button.deviceKind() == Device.Kind.PAD
                                ? pad
                                : button instanceof Key ? Device.KEYBOARD : Device.MOUSE,
                        button);
                menu.hints();
            }
            tap(Key.ESCAPE, Key.ESCAPE, Key.ESCAPE);
            assertThat(menu.isOpen()).isFalse();
        }
    }
}
