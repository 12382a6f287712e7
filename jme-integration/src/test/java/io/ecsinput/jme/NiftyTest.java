package io.ecsinput.jme;

import static com.jme3.input.MouseInput.BUTTON_LEFT;
import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.niftygui.NiftyJmeDisplay;
import de.lessvoid.nifty.controls.TextField;
import de.lessvoid.nifty.elements.Element;
import io.ecsinput.action.CursorMode;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.CursorPlace;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NiftyTest extends InApp {
    private static final String[] JUMPED = {"game.jump PRESSED", "game.jump RELEASED"};

    private int clicks;
    private final NiftyJmeDisplay display = NiftyScreen.show(app, () -> clicks++);

    NiftyTest() {
        // jME would do this as it first draws, which it never does without a renderer.
        display.initialize(app.getRenderManager(), app.getGuiViewPort());
        inputs.add(game().bind(FIRE, Mouse.LEFT, Mouse.WHEEL_UP).bind(JUMP, Key.SPACE, Key.W));
        frame();
        app.getFlyByCamera().setEnabled(false);
        frame();
    }

    private Element element(String id) {
        return display.getNifty().getCurrentScreen().findElementById(id);
    }

    private String text() {
        return element("field").getNiftyControl(TextField.class).getRealText();
    }

    /** Clicks the middle of an element, or the world if there is no such element. */
    private List<String> click(String id) {
        Element element = element(id);
        hardware.moveTo(
                element == null ? 400 : element.getX() + 50,
                element == null ? 100 : app.getCamera().getHeight() - element.getY() - 25);
        hardware.click(BUTTON_LEFT, true).click(BUTTON_LEFT, false);
        return frame();
    }

    private List<String> type(Key key, char character) {
        hardware.press(key).character(character).release(key);
        return frame();
    }

    @Test
    void theCursorIsOverAControlOrOverTheGame() {
        click("field");
        assertThat(inputs.cursorPlace()).isEqualTo(CursorPlace.GUI);
        click("world");
        assertThat(inputs.cursorPlace()).isEqualTo(CursorPlace.GAME);
    }

    @Test
    void typingInATextFieldNeitherWalksNorJumps() {
        List<Object> heard = new ArrayList<>();
        inputs.subscribe(Key.W, heard::add);
        click("field");

        assertThat(type(Key.SPACE, ' ')).isEmpty();
        hardware.press(Key.W).character('w');

        assertThat(frame()).isEmpty();
        assertThat(heard).isEmpty();
        assertThat(inputs.state(JUMP).isPressed()).isFalse();
        assertThat(text()).isEqualTo(" w");
    }

    @Test
    void aTextFieldCancelsHeldKeysAndLeavesATextContextItsBindings() {
        hardware.press(Key.W);
        frame();
        assertThat(click("field")).containsExactly("game.jump CANCELLED BLOCKED");
        inputs.push(InputContext.named("chat").text().bind(FIRE, Key.ENTER));

        hardware.tap(Key.ENTER);

        assertThat(frame()).containsExactly("chat.fire PRESSED", "chat.fire RELEASED");
    }

    @Test
    void aClickInTheWorldGivesTheKeysBack() {
        click("field");

        assertThat(click("world")).containsExactly("game.fire PRESSED", "game.fire RELEASED");
        assertThat(type(Key.W, 'w')).containsExactly(JUMPED);
        assertThat(text()).isEmpty();
    }

    @Test
    void aClickLeavesNoFocusOnAButton() {
        assertThat(click("button")).isEmpty();
        assertThat(type(Key.SPACE, ' ')).containsExactly(JUMPED);
        assertThat(clicks).isEqualTo(1);
    }

    @Test
    void aMarkedButtonKeepsTheFocusAndSpace() {
        element("layer").setUserData(GuiBridge.KEEPS_FOCUS, true);
        click("button");

        assertThat(type(Key.SPACE, ' ')).isEmpty();
        assertThat(clicks).isEqualTo(2);
    }

    @Test
    void theWheelIsNiftysOverAnElement() {
        assertThat(click("label")).isEmpty();
        hardware.wheel(120);
        assertThat(frame()).isEmpty();

        element("label").hide();
        hardware.wheel(120);
        assertThat(frame()).hasSize(2);
    }

    @Test
    void aGrabDropsTheFocus() {
        click("field");
        inputs.add(InputContext.named("aiming").cursor(CursorMode.GRABBED));
        frame();

        assertThat(type(Key.W, 'w')).containsExactly(JUMPED);
        assertThat(text()).isEmpty();
    }

    @Test
    void aHiddenTextFieldTakesNoKeys() {
        click("field");
        element("layer").hide();

        assertThat(type(Key.W, 'w')).containsExactly(JUMPED);
        assertThat(text()).isEmpty();
    }

    @Test
    void aHudsChatLineOpensDuringAGrabAndPassesNoFocusOn() {
        element("button").setFocusable(false);
        element("field").setFocusable(false);
        inputs.add(InputContext.named("aiming").cursor(CursorMode.GRABBED));
        frame();

        element("field").setFocusable(true);
        element("field").setFocus();
        assertThat(type(Key.W, 'w')).isEmpty();
        element("field").hide();

        assertThat(type(Key.SPACE, ' ')).containsExactly(JUMPED);
        assertThat(text()).isEqualTo("w");
    }

    @Test
    void aDisplayThatIsRemovedTakesNoKeys() {
        click("field");
        app.getGuiViewPort().removeProcessor(display);

        assertThat(type(Key.W, 'w')).containsExactly(JUMPED);
    }
}
