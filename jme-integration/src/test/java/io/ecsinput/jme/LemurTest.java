package io.ecsinput.jme;

import static com.jme3.input.MouseInput.BUTTON_LEFT;
import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.input.event.InputEvent;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Button;
import com.simsilica.lemur.Container;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.TextField;
import com.simsilica.lemur.input.FunctionId;
import com.simsilica.lemur.input.InputDevice;
import com.simsilica.lemur.input.InputMapper;
import com.simsilica.lemur.input.InputState;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.CursorMode;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.CursorPlace;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LemurTest extends InApp {
    private static final String[] SHOT = {"game.fire PRESSED", "game.fire RELEASED"};
    private static final String[] JUMPED = {"game.jump PRESSED", "game.jump RELEASED"};

    private final Hardware.ScriptedPad pad = hardware.plugIn(0, "Stick");
    private int clicks;

    LemurTest() {
        GuiGlobals.initialize(app);
        app.getFlyByCamera().setEnabled(false);
        inputs.add(game().bind(FIRE, Mouse.LEFT, Mouse.WHEEL_UP)
                .bind(JUMP, Key.SPACE, Key.W, Key.LEFT, Key.LEFT_SHIFT, Pad.button(2)));
        frame();
    }

    /** Shows a widget under the cursor. */
    private <P extends Panel> P show(P widget) {
        widget.setPreferredSize(new Vector3f(100, 100, 0));
        app.getGuiNode().attachChild(widget.move(100, 200, 0));
        hardware.moveTo(150, 150);
        frame();
        return widget;
    }

    private Button showButton() {
        Button button = show(new Button("OK"));
        button.addClickCommands(source -> clicks++);
        return button;
    }

    private List<String> click() {
        hardware.click(BUTTON_LEFT, true).click(BUTTON_LEFT, false);
        return frame();
    }

    /** Lemur misses a key that is down for less than a frame. */
    private List<String> stroke(Key key) {
        hardware.press(key);
        app.frame();
        hardware.release(key);
        return frame();
    }

    @Test
    void aPlainLabelTakesClicksAndTheWheelUntilItIsHidden() {
        Label label = show(new Label("Score"));

        hardware.wheel(120);
        assertThat(click()).isEmpty();

        label.setCullHint(Spatial.CullHint.Always);
        assertThat(click()).containsExactly(SHOT);
    }

    @Test
    void theCursorIsKnownToBeOverAWidget() {
        Label label = show(new Label("Score"));
        frame();
        assertThat(inputs.cursorPlace()).isEqualTo(CursorPlace.GUI);

        hardware.tap(Key.H);
        frame();
        label.setCullHint(Spatial.CullHint.Always);
        frame();
        assertThat(inputs.cursorPlace()).isEqualTo(CursorPlace.GAME);
    }

    @Test
    void bareContainersAndClickThroughWidgetsTakeNothing() {
        show(new Container()).setBackground(null);
        show(new Label("Name")).setUserData(GuiBridge.CLICK_THROUGH, true);

        assertThat(click()).containsExactly(SHOT);
    }

    @Test
    void aPressOnAWidgetThatThenHidesStaysTheGuis() {
        Panel panel = show(new Panel());
        hardware.click(BUTTON_LEFT, true);
        frame();

        panel.removeFromParent();
        hardware.move(200, 0).click(BUTTON_LEFT, false);

        assertThat(frame()).isEmpty();
    }

    @Test
    void aGrabbedCursorClicksNoWidget() {
        showButton();
        inputs.add(InputContext.named("aiming").cursor(CursorMode.GRABBED));
        frame();

        assertThat(click()).containsExactly(SHOT);
        assertThat(clicks).isZero();
    }

    @Test
    void aButtonThatKeepsTheFocusHasSpaceUntilAClickInTheWorld() {
        showButton().setUserData(GuiBridge.KEEPS_FOCUS, true);
        click();
        assertThat(stroke(Key.SPACE)).isEmpty();
        assertThat(stroke(Key.LEFT_SHIFT)).hasSize(2);

        hardware.moveTo(400, 400);
        click();

        assertThat(stroke(Key.SPACE)).containsExactly("game.jump PRESSED", "game.jump RELEASED");
        assertThat(clicks).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aClickLeavesNoFocusOnAButton(boolean enabled) {
        showButton().setEnabled(enabled);
        hardware.click(BUTTON_LEFT, true);
        frame();
        hardware.click(BUTTON_LEFT, false);
        frame();

        assertThat(stroke(Key.SPACE)).containsExactly(JUMPED);
        assertThat(stroke(Key.LEFT)).containsExactly(JUMPED);
        assertThat(clicks).isEqualTo(enabled ? 1 : 0);
    }

    @Test
    void aClickCommandCanGiveTheFocusToAButtonThatAppearsUnderTheCursor() {
        Button confirm = showButton();
        confirm.removeFromParent();
        show(new Button("Quit")).addClickCommands(source -> {
            app.getGuiNode().attachChild(confirm.move(0, 0, 10));
            GuiGlobals.getInstance().requestFocus(confirm);
        });
        click();
        frame();

        assertThat(stroke(Key.SPACE)).isEmpty();
        assertThat(clicks).isEqualTo(1);
    }

    @Test
    void aGrabDropsTheFocusButTheGameCanGiveItAgain() {
        TextField field = show(new TextField(""));
        click();
        inputs.add(InputContext.named("aiming").cursor(CursorMode.GRABBED));
        frame();
        assertThat(stroke(Key.W)).containsExactly(JUMPED);

        GuiGlobals.getInstance().requestFocus(field);
        frame();
        hardware.character('w');

        assertThat(stroke(Key.W)).isEmpty();
        assertThat(field.getText()).isEqualTo("w");
    }

    @Test
    void aCursorThatTheApplicationHidesGivesNoFocus() {
        show(new TextField(""));
        app.getInputManager().setCursorVisible(false);
        click();

        assertThat(stroke(Key.W)).containsExactly(JUMPED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"culled", "parent culled", "detached"})
    void aHiddenTextFieldTakesNoKeys(String how) {
        TextField field = new TextField("");
        GuiGlobals.getInstance().requestFocus(field);
        Container form = new Container();
        form.addChild(field);
        show(form);
        assertThat(stroke(Key.W)).isEmpty();

        switch (how) {
            case "culled" -> field.setCullHint(Spatial.CullHint.Always);
            case "parent culled" -> field.getParent().setCullHint(Spatial.CullHint.Always);
            default -> field.getParent().removeFromParent();
        }
        hardware.press(Key.W).character('w').release(Key.W);

        assertThat(frame()).containsSubsequence(JUMPED);
        assertThat(field.getText()).isEmpty();
    }

    @Test
    void everyPadClicksAfterAPlug() {
        GuiGlobals.getInstance().requestFocus(showButton());
        Hardware.ScriptedPad second = hardware.plugIn(1, "Other");
        frame();

        assertThat(tap(pad, 2)).isEmpty();
        assertThat(tap(second, 2)).isEmpty();
        assertThat(clicks).isEqualTo(2);
    }

    @Test
    void aPadKeepsItsNumberInLemurWhenAnotherLeaves() {
        FunctionId function = new FunctionId("second player");
        InputMapper mapper = GuiGlobals.getInstance().getInputMapper();
        List<InputState> states = new ArrayList<>();
        mapper.map(function, InputDevice.JOYSTICK2.button(com.simsilica.lemur.input.Button.JOYSTICK_BUTTON1));
        mapper.addStateListener((id, state, seconds) -> states.add(state), function);
        Hardware.ScriptedPad second = hardware.plugIn(1, "Other");
        frame();

        pad.unplug();
        frame();
        Hardware.ScriptedPad third = hardware.plugIn(0, "Third");
        tap(third, 0);
        assertThat(states).isEmpty();

        tap(second, 0);
        assertThat(states).containsExactly(InputState.Positive, InputState.Off);
    }

    @Test
    void aPadThatLeavesInMidPressNeitherClicksNorHoldsTheButton() {
        Button button = showButton();
        GuiGlobals.getInstance().requestFocus(button);
        pad.buttons[2] = true;
        frame();

        pad.unplug();
        frame();
        assertThat(button.isPressed()).isFalse();
        assertThat(clicks).isZero();

        tap(hardware.plugIn(0, "Stick"), 2);
        assertThat(clicks).isEqualTo(1);
    }

    private List<String> tap(Hardware.ScriptedPad on, int button) {
        on.buttons[button] = true;
        app.frame();
        on.buttons[button] = false;
        return frame();
    }

    @Test
    void thePadButtonThatClicksDoesNotActInTheGame() {
        GuiGlobals.getInstance().requestFocus(showButton());

        pad.buttons[2] = true;
        app.frame();
        pad.buttons[2] = false;

        assertThat(frame()).isEmpty();
        assertThat(clicks).isEqualTo(1);
    }

    @Test
    void aTextFieldSilencesKeysButNotATextContextsBindings() {
        TextField field = show(new TextField(""));
        hardware.press(Key.W);
        frame();
        assertThat(click()).containsExactly("game.jump CANCELLED BLOCKED");
        inputs.push(InputContext.named("chat").text().bind(FIRE, Key.ENTER));

        hardware.release(Key.W)
                .press(Key.W)
                .character('w')
                .character('x')
                .tap(Key.BACKSPACE)
                .tap(Key.ENTER);

        assertThat(frame()).containsExactly("chat.fire PRESSED", "chat.fire RELEASED");
        assertThat(field.getText()).isEqualTo("w");
        assertThat(inputs.state(JUMP).isPressed()).isFalse();
    }

    @Test
    void anExclusiveContextKeepsInputFromTheGui() {
        GuiGlobals.getInstance().requestFocus(showButton());
        inputs.push(InputContext.named("capture")
                .exclusive()
                .bind(FIRE, Key.SPACE, Mouse.LEFT, Mouse.WHEEL_UP, Pad.button(2)));

        assertThat(stroke(Key.SPACE)).hasSize(2);
        assertThat(click()).hasSize(2);
        hardware.wheel(120);
        assertThat(frame()).hasSize(2);
        pad.buttons[2] = true;
        app.frame();
        pad.buttons[2] = false;
        assertThat(frame()).hasSize(2);
        assertThat(clicks).isZero();
    }

    @Test
    void aGuiGetsTheReleaseOfJustThePressesThatItSaw() {
        List<String> seen = new ArrayList<>();
        addGui(app, event -> {
            if (event instanceof KeyInputEvent key) {
                seen.add((key.isPressed() ? "+" : "-")
                        + JmeControls.key(key.getKeyCode()).name());
            }
        });
        frame();
        hardware.press(Key.A);
        frame();

        ActiveContext capture = inputs.push(game().exclusive());
        hardware.release(Key.A).press(Key.B);
        frame();
        capture.close();
        hardware.key(JmeControls.code(Key.B), '\0', false, true).release(Key.B);
        frame();

        assertThat(seen).containsExactly("+A", "-A");
    }

    @Test
    void anotherLibraryUsesTheSameHook() {
        ecs.addGui(new GuiBridge() {
            @Override
            public boolean takes(InputEvent event) {
                return true;
            }

            @Override
            public boolean isTyping() {
                return true;
            }
        });

        hardware.tap(Key.W);

        assertThat(click()).isEmpty();
    }
}
