package io.ecsinput.jme;

import static com.jme3.input.MouseInput.BUTTON_LEFT;
import static com.jme3.input.MouseInput.BUTTON_RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.font.BitmapFont;
import com.jme3.font.BitmapText;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.component.QuadBackgroundComponent;
import com.simsilica.lemur.style.Styles;
import io.ecsinput.action.Action;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.jme.controls.ControlsScreen;
import io.ecsinput.jme.controls.PromptLabel;
import io.ecsinput.rebind.BindingSlot;
import io.ecsinput.rebind.Rebinding;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ControlsScreenTest extends InApp {
    private final InputContext context =
            game().bind(JUMP, Key.SPACE, Pad.SOUTH).bind(LOOK, Mouse.MOTION, Pad.RIGHT_STICK);
    private final Rebinding rebinding = Rebinding.of(ecs.world());

    @TempDir
    Path folder;

    ControlsScreenTest() {
        GuiGlobals.initialize(app);
        app.getFlyByCamera().setEnabled(false);
    }

    private ControlsScreen open(InputContext... contexts) {
        ControlsScreen screen = new ControlsScreen(ecs.world(), folder.resolve("keys.toml"), contexts);
        app.getStateManager().attach(screen);
        frame();
        screen.menu().open();
        frame();
        return screen;
    }

    /** Each line of text is a spatial that has the text as its name. */
    private List<String> texts() {
        return app.getGuiNode().descendantMatches(Spatial.class).stream()
                .map(Spatial::getName)
                .toList();
    }

    private void click(String text, int button) {
        Vector3f place = app.getGuiNode().getChild(text).getWorldBound().getCenter();
        hardware.moveTo((int) place.x, (int) place.y).click(button, true).click(button, false);
        frame();
        frame();
    }

    @Test
    void theMouseAloneRebindsClearsAndLeavesAndTheFileFollows() {
        ControlsScreen screen = open(context);
        click("Space", BUTTON_LEFT);
        assertThat(texts()).contains("Press a key or a mouse button.", "5");
        hardware.press(Key.J);
        frame();
        assertThat(folder.resolve("keys.toml")).content().contains("\"J\"");

        click("J", BUTTON_RIGHT);
        click("Done", BUTTON_LEFT);
        assertThat(rebinding.bindings(context, JUMP)).containsExactly(Bindings.button(Pad.SOUTH));
        assertThat(screen.menu().isOpen()).isFalse();
        assertThat(texts()).doesNotContain("Controls");
    }

    @Test
    void theMouseDragsASliderUntilItsButtonComesUp() {
        open(context).menu().pointer().click(2, 4);
        frame();
        Vector3f number = app.getGuiNode().getChild("100%").getWorldBound().getCenter();
        hardware.moveTo((int) number.x - 80, (int) number.y).click(BUTTON_LEFT, true);
        frame();
        hardware.moveTo(5, 5);
        frame();
        hardware.click(BUTTON_LEFT, false);
        frame();
        hardware.moveTo((int) number.x - 60, (int) number.y);
        frame();
        frame();

        assertThat(rebinding.bindings(context, LOOK))
                .startsWith(Bindings.vector(Mouse.MOTION).sensitivity(0.1f));
    }

    @Test
    void aLongTableDrawsOnlyWhatIsInViewAndASteadyFrameDrawsNothing() {
        InputContext many = InputContext.named("many");
        IntStream.range(0, 200).forEach(i -> many.bind(Action.button("spell" + i), Key.A));
        open(many);
        Spatial first = app.getGuiNode().getChild("Spell 0");
        frame();
        assertThat(app.getGuiNode().getChild("Spell 0")).isNotNull().isSameAs(first);
        assertThat(texts())
                .filteredOn(it -> it != null && it.startsWith("Spell"))
                .hasSizeBetween(8, 20);

        for (int i = 0; i < 3; i++) {
            hardware.press(Key.UP).release(Key.UP);
            frame();
        }
        assertThat(texts()).contains("Spell 199").doesNotContain("Spell 0");

        hardware.wheel(240);
        frame();
        assertThat(texts()).contains("Spell 195").doesNotContain("Spell 196");
    }

    @Test
    void everyTextStaysInsideAWindowThatIsResized() {
        open(context).menu().name(JUMP, "Jump ".repeat(500));
        for (int[] size : new int[][] {{800, 600}, {3840, 2160}, {1080, 1920}}) {
            app.getGuiViewPort().getCamera().resize(size[0], size[1], true);
            frame();
            assertThat(app.getGuiNode().getChild("Controls").getWorldTranslation().y)
                    .isBetween(0.6f * size[1], 1f * size[1]);
            assertThat(app.getGuiNode().getChild("Done").getWorldTranslation().x)
                    .isBetween(0.6f * size[0], 1f * size[0]);
        }
    }

    @Test
    void lemursStyleGivesTheFontAndBackgroundsAndANameStaysText() {
        Styles styles = GuiGlobals.getInstance().getStyles();
        styles.getSelector("controls.text", null).set("font", styles.getDefault(BitmapFont.class));
        styles.getSelector("controls.window", null).set("background", new QuadBackgroundComponent(ColorRGBA.Blue));
        open(game().bind(Action.button("a \\#F00#b"), Key.A).bind(Action.button("a F00b"), Key.B));

        assertThat(app.getGuiNode().descendantMatches(Panel.class))
                .anyMatch(it -> ((QuadBackgroundComponent) it.getBackground())
                        .getColor()
                        .equals(ColorRGBA.Blue));
        assertThat(((BitmapText) app.getGuiNode().getChild("A \\#F00#b")).getLineWidth())
                .isGreaterThan(((BitmapText) app.getGuiNode().getChild("A F00b")).getLineWidth());
    }

    @Test
    void disablingTheScreenGivesTheInputBack() {
        inputs.add(context);
        open(context).setEnabled(false);
        hardware.press(Key.SPACE);

        assertThat(frame()).containsExactly("game.jump PRESSED");
    }

    @Test
    void aPromptFollowsRebindingAndTheDevice() {
        PromptLabel label = new PromptLabel(rebinding, context, JUMP, "Press {0} to jump");
        app.getGuiNode().attachChild(label);
        assertThat(texts()).contains("Press ", "Space", " to jump");

        rebinding.propose(new BindingSlot(context, JUMP, 0), Key.J).keepBoth();
        frame();
        assertThat(texts()).contains("J").doesNotContain("Space");

        Devices devices = ecs.world().getSystem(Devices.class);
        devices.press(devices.connect(0, "Nintendo Switch Pro Controller"), Pad.WEST);
        frame();
        assertThat(texts()).contains("B").doesNotContain("J");

        rebinding.clear(new BindingSlot(context, JUMP, 1));
        frame();
        assertThat(texts()).doesNotContain("Press ");
    }

    @Test
    void aSequencesPromptShowsTheSymbolOfEachStep() {
        ButtonAction punch = Action.button("punch");
        ButtonAction uppercut = Action.button("uppercut");
        InputContext fight =
                game().bind(JUMP, Key.SPACE).bind(punch, Key.J).bind(uppercut, Gestures.sequence(JUMP, punch));

        app.getGuiNode().attachChild(new PromptLabel(rebinding, fight, uppercut, "Uppercut: {0}"));

        assertThat(texts()).contains("Uppercut: ", "Space", "J");
    }
}
