package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.controls.JoyAxisTrigger;
import com.jme3.input.controls.JoyButtonTrigger;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.input.controls.MouseAxisTrigger;
import com.jme3.input.controls.MouseButtonTrigger;
import com.jme3.input.dummy.DummyKeyInput;
import com.jme3.input.event.InputEvent;
import com.jme3.math.Vector3f;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.CursorMode;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Block;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyboardAndMouseTest extends InApp {
    @Test
    void theVeryFirstFramesInputCounts() {
        inputs.add(game().bind(JUMP, Key.SPACE));

        hardware.tap(Key.SPACE);

        assertThat(frame()).containsExactly("game.jump PRESSED", "game.jump RELEASED");
    }

    @Test
    void everyKeyHasItsOwnCode() {
        assertThat(Key.values())
                .allSatisfy(key ->
                        assertThat(JmeControls.key(JmeControls.code(key))).isSameAs(key));
        assertThatThrownBy(() -> JmeControls.key(KeyInput.KEY_UNKNOWN)).hasMessageContaining("code 0");
    }

    @Test
    void repeatsInBothOfJmesFormsAreOnePress() {
        inputs.add(game().bind(FIRE, Key.S));

        hardware.press(Key.S).key(KeyInput.KEY_S, '\0', false, true).key(KeyInput.KEY_S, '\0', true, true);

        assertThat(frame()).containsExactly("game.fire PRESSED");
        assertThat(inputs.state(FIRE).isPressed()).isTrue();
    }

    @Test
    void textArrivesInEachBackEndsForm() {
        inputs.push(game().text());

        hardware.press(Key.W)
                .character('w')
                .key(KeyInput.KEY_W, '\0', false, true)
                .character('w')
                .release(Key.W);
        hardware.key(KeyInput.KEY_A, 'a', true, false).key(KeyInput.KEY_A, 'a', false, false);
        hardware.key(KeyInput.KEY_UNKNOWN, '\0', true, false).character('<');
        hardware.character('\uD83D').character('\uDE00');

        assertThat(frame()).containsExactly("w", "w", "a", "<", "😀");
    }

    @Test
    void keysAndMouseComeInTheOrderInWhichTheyHappened() {
        inputs.add(game().bind(FIRE, Mouse.LEFT).bind(JUMP, Key.SPACE).bind(LOOK, Mouse.MOTION));

        hardware.click(MouseInput.BUTTON_LEFT, true).move(3, 4).move(1, 1).press(Key.SPACE);

        assertThat(frame()).containsExactly("game.fire PRESSED", "game.look CHANGED 4.0 5.0", "game.jump PRESSED");
    }

    @Test
    void theWheelCountsInNotches() {
        inputs.add(game().bind(JUMP, Mouse.WHEEL_DOWN));

        hardware.wheel(-90);
        assertThat(frame()).isEmpty();
        hardware.wheel(-30);
        assertThat(frame()).containsExactly("game.jump PRESSED", "game.jump RELEASED");
    }

    @Test
    void bindingEscapeStopsTheApplicationFromQuitting() {
        ActiveContext game = inputs.add(game().bind(FIRE, Key.ESCAPE));
        hardware.tap(Key.ESCAPE);
        frame();
        assertThat(app.stopped).isFalse();

        game.close();
        hardware.tap(Key.ESCAPE);
        frame();
        assertThat(app.stopped).isTrue();
    }

    @Test
    void typingDoesNotFlyTheCamera() {
        frame();
        Vector3f start = app.getCamera().getLocation().clone();
        ActiveContext chat = inputs.push(game().text());

        hardware.press(Key.W).character('w');
        frame();
        frame();
        assertThat(app.getCamera().getLocation()).isEqualTo(start);

        chat.close();
        hardware.release(Key.W).press(Key.W);
        frame();
        frame();
        assertThat(app.getCamera().getLocation()).isNotEqualTo(start);
    }

    @Test
    void aReleaseIsHiddenFromJmeOnlyIfItsPressWas() {
        mapAction(new KeyTrigger(KeyInput.KEY_X));
        hardware.press(Key.X);
        frame();
        ActiveContext menu = inputs.push(game().modal());

        hardware.press(Key.X).release(Key.X).press(Key.X);
        frame();
        menu.close();
        hardware.release(Key.X);
        frame();

        assertThat(mapped).containsExactly("down", "up");
    }

    @Test
    void subscribersPassThroughContextsAndUnmatchedChordsHideNothing() {
        mapAction(new KeyTrigger(KeyInput.KEY_X));
        inputs.subscribe(Key.X, event -> inputs.consume());
        inputs.push(game().passThrough().bind(JUMP, Key.X));
        inputs.push(game().bind(FIRE, Bindings.chord(Modifier.CTRL, Key.X)));

        hardware.tap(Key.X).press(Key.LEFT_CTRL).tap(Key.X).release(Key.LEFT_CTRL);
        frame();

        assertThat(mapped).containsExactly("down", "up");
    }

    @Test
    void motionAndTheWheelAreHiddenOnlyWhenTaken() {
        mapAnalog(
                new MouseAxisTrigger(MouseInput.AXIS_X, false),
                new MouseAxisTrigger(MouseInput.AXIS_WHEEL, false),
                new MouseAxisTrigger(MouseInput.AXIS_WHEEL, true));
        ActiveContext game = inputs.add(game().bind(LOOK, Mouse.MOTION).bind(JUMP, Mouse.WHEEL_UP));

        hardware.move(5, 0).wheel(120).wheel(-120);
        frame();
        assertThat(mapped).hasSize(1);

        game.close();
        hardware.move(5, 0).wheel(120);
        frame();
        assertThat(mapped).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aGuiSetUpBeforeOrAfterGetsItsInputAndCannotStickAKey(boolean guiFirst) {
        inputs.add(game().bind(FIRE, Mouse.LEFT));
        AtomicBoolean overWidget = new AtomicBoolean();
        List<InputEvent> seenByGui = new ArrayList<>();
        if (!guiFirst) {
            frame();
        }
        addGui(app, event -> {
            seenByGui.add(event);
            if (overWidget.get()) {
                event.setConsumed();
            }
        });
        frame();

        hardware.click(MouseInput.BUTTON_LEFT, true);
        assertThat(frame()).containsExactly("game.fire PRESSED");
        overWidget.set(true);
        hardware.click(MouseInput.BUTTON_LEFT, false).click(MouseInput.BUTTON_LEFT, true);
        assertThat(frame()).containsExactly("game.fire RELEASED");
        overWidget.set(false);
        hardware.click(MouseInput.BUTTON_LEFT, false);
        assertThat(frame()).isEmpty();
        assertThat(seenByGui).hasSize(4);
    }

    @Test
    void aBatchThatJmeDeliversAgainCountsOnce() {
        inputs.add(game().bind(JUMP, Key.SPACE));
        AtomicBoolean broken = new AtomicBoolean(true);
        addGui(app, event -> {
            if (broken.getAndSet(false)) {
                throw new IllegalStateException("broken listener");
            }
        });

        hardware.tap(Key.SPACE);
        assertThatThrownBy(app::frame).hasMessage("broken listener");

        assertThat(frame()).containsExactly("game.jump PRESSED", "game.jump RELEASED");
    }

    @Test
    void lostFocusCancelsAlthoughGlfwSendsReleases() {
        inputs.add(game().bind(FIRE, Key.W).bind(JUMP, Gestures.onRelease(), Mouse.LEFT));
        frame();

        hardware.press(Key.W).click(MouseInput.BUTTON_LEFT, true);
        app.focus(false);
        hardware.release(Key.W).click(MouseInput.BUTTON_LEFT, false).click(MouseInput.BUTTON_LEFT, false);
        app.focus(true);
        hardware.press(Key.W);

        assertThat(frame()).containsExactly("game.fire PRESSED", "game.fire CANCELLED FOCUS_LOST", "game.fire PRESSED");
    }

    @Test
    void theCursorFollowsTheContextsAndIsGivenBack() {
        frame();
        assertThat(app.getInputManager().isCursorVisible())
                .as("the fly camera's")
                .isFalse();
        ActiveContext menu = inputs.push(game().cursor(CursorMode.FREE));
        frame();
        assertThat(app.getInputManager().isCursorVisible()).isTrue();

        menu.close();
        frame();
        assertThat(app.getInputManager().isCursorVisible()).isFalse();
    }

    @Test
    void theJumpIsNoMotionEvenIfTheCursorIsGrabbedAgainBeforeIt() {
        inputs.add(game().cursor(CursorMode.GRABBED).bind(LOOK, Mouse.MOTION));
        hardware.move(400, 0);
        frame();
        hardware.move(4, 0);
        frame();
        ActiveContext menu = inputs.push(InputContext.named("menu").cursor(CursorMode.FREE));
        frame();
        menu.close();
        frame();

        hardware.move(-404, 0).move(1, 0);

        assertThat(frame()).containsExactly("game.look CHANGED 1.0 0.0");
    }

    @Test
    void underAGrabTheMouseDoesNothingUntilTheClickThatBringsTheFocusBackIsOver() {
        inputs.add(game().cursor(CursorMode.GRABBED).bind(LOOK, Mouse.MOTION).bind(FIRE, Mouse.LEFT, Mouse.WHEEL_UP));
        frame();
        app.focus(false);
        hardware.move(200, 0).wheel(120);
        assertThat(frame()).isEmpty();

        app.focus(true);
        frame();
        hardware.waitMillis(500).click(MouseInput.BUTTON_LEFT, true).click(MouseInput.BUTTON_LEFT, false);
        assertThat(frame()).as("after a slow frame").isEmpty();

        hardware.click(MouseInput.BUTTON_LEFT, true);
        assertThat(frame()).containsExactly("game.fire PRESSED");
    }

    @Test
    void aClickIsTheFocussingOneOnlyRightAfterTheFocusAndUnderAGrab() {
        inputs.add(game().cursor(CursorMode.GRABBED).bind(FIRE, Mouse.LEFT));
        frame();
        assertThat(clickAfterFocus(5)).isEmpty();
        assertThat(clickAfterFocus(300)).hasSize(2);

        inputs.push(InputContext.named("map").cursor(CursorMode.FREE));
        assertThat(clickAfterFocus(5)).hasSize(2);
    }

    private List<String> clickAfterFocus(int millis) {
        app.focus(false);
        app.focus(true);
        for (int i = 0; i < 5; i++) {
            frame();
        }
        hardware.waitMillis(millis).click(MouseInput.BUTTON_LEFT, true).click(MouseInput.BUTTON_LEFT, false);
        return frame();
    }

    @Test
    void aHeadlessApplicationHasNoNamesForKeys() {
        hardware.keyNames.put(KeyInput.KEY_W, new DummyKeyInput().getKeyName(KeyInput.KEY_W));
        frame();

        assertThat(ecs.world().getSystem(Devices.class).keyName(Key.W)).isNull();
    }

    @Test
    void triggersConvertToButtons() {
        assertThat(JmeControls.buttons(
                        new KeyTrigger(KeyInput.KEY_SPACE),
                        new MouseButtonTrigger(MouseInput.BUTTON_RIGHT),
                        new MouseAxisTrigger(MouseInput.AXIS_WHEEL, true),
                        new JoyButtonTrigger(1, 4),
                        new JoyAxisTrigger(1, 2, true)))
                .containsExactly(Key.SPACE, Mouse.RIGHT, Mouse.WHEEL_DOWN, Pad.button(4), Pad.axisNegative(2));
        assertThatThrownBy(() -> JmeControls.button(new MouseAxisTrigger(MouseInput.AXIS_X, true)))
                .hasMessageContaining("Mouse.MOTION");
    }

    @Test
    void theJumpAfterAGrabIsNoMotion() {
        inputs.add(game().cursor(CursorMode.GRABBED).bind(LOOK, Mouse.MOTION));
        frame();
        hardware.move(400, 0);
        frame();
        inputs.push(InputContext.named("menu").cursor(CursorMode.FREE));
        frame();

        hardware.move(-404, 0).move(1, 0);

        assertThat(frame()).containsExactly("game.look CHANGED 1.0 0.0");
    }

    @Test
    void aTextFieldKeepsTheKeysAfterTheGameLiftsABlockOfItsOwn() {
        inputs.add(game().bind(JUMP, Key.SPACE));
        ecs.addGui(new GuiBridge() {
            @Override
            public boolean takes(InputEvent event) {
                return false;
            }

            @Override
            public boolean isTyping() {
                return true;
            }
        });
        Devices devices = ecs.world().getSystem(Devices.class);
        frame();
        devices.setBlock(Block.ALL);
        frame();
        devices.setBlock(Block.NONE);

        hardware.press(Key.SPACE);

        assertThat(frame()).isEmpty();
    }
}
