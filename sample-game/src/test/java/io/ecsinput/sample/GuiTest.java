package io.ecsinput.sample;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.app.SimpleApplication;
import com.jme3.font.BitmapText;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial.CullHint;
import com.jme3.system.AppSettings;
import com.jme3.system.NullContext;
import com.jme3.system.NullRenderer;
import com.simsilica.lemur.Label;
import io.ecsinput.FixedStep;
import io.ecsinput.device.Key;
import io.ecsinput.jme.controls.PromptLabel;
import io.ecsinput.sample.gui.Gui;
import io.ecsinput.sample.gui.HudCards;
import io.ecsinput.sample.gui.ScreenCards;
import io.ecsinput.sample.play.HealthSystem;
import io.ecsinput.sample.play.Vec;
import io.ecsinput.sample.scene.FigureSystem;
import io.ecsinput.sample.scene.Shapes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

/** Reads the real widgets and figures, in an application that has no window. */
class GuiTest {
    /** jME warns of each missing model loader, and Lemur announces itself. */
    private static final List<Logger> CHATTY =
            List.of(Logger.getLogger("com.jme3.asset"), Logger.getLogger("com.simsilica"));

    static {
        CHATTY.forEach(log -> log.setLevel(Level.SEVERE));
    }

    private final SimpleApplication app = new Windowless();
    private final Gui gui = new Gui(app);
    private final HeadlessGame game = new HeadlessGame(new HudCards(gui), new ScreenCards(gui));

    @Test
    void twoHeroesAtOneLanternShareOneHint() {
        game.tap(Key.UP);
        game.walkTo(new Vec(4, -3));
        game.input.press(Key.RIGHT, Key.DOWN);
        game.pass(0.4);

        assertThat(texts()).containsOnlyOnce("Hold to light").containsSequence("F", ".", "Hold to light");
    }

    @Test
    void eachPlayersBarShowsTheirOwnKeys() {
        game.tap(Key.UP);

        assertThat(texts()).containsSequence(",", "twice: Shout").containsSequence("Q", "Use");
    }

    @Test
    void theInventoryNamesAKeySinceItsPanelTakesTheWheel() {
        game.tap(Key.I);

        assertThat(texts()).containsSequence("Tab", "Next item");
    }

    @Test
    void aFrameWithNoTickShowsTheChatAndWhatWasTyped() {
        FixedStep step = new FixedStep(game.input.world(), 1);

        game.input.tap(Key.T).type("hi");
        step.frame(0.01f);
        assertThat(texts()).contains("hi_");

        game.input.tap(Key.ENTER).tap(Key.T).type("no").tap(Key.ESCAPE).tap(Key.T);
        step.frame(0.01f);
        assertThat(texts()).contains("You: hi", "_");
    }

    @Test
    void aTypedColourTagIsShownRatherThanObeyed() {
        game.tap(Key.T);
        game.input.type("F00").frame();
        float plain = draftWidth();

        game.tap(Key.ESCAPE, Key.T);
        game.input.type("\\#F00#").frame();

        assertThat(draftWidth()).isGreaterThan(plain);
    }

    /** Measures the letters that are drawn, of which a colour tag has none. */
    private float draftWidth() {
        Label draft = labels().stream()
                .filter(it -> it.getText().endsWith("_"))
                .findFirst()
                .orElseThrow();
        BitmapText letters = new BitmapText(draft.getFont());
        letters.setText(draft.getText());
        return letters.getLineWidth();
    }

    @Test
    void aHurtHeroBlinksButNotBehindAMenu() {
        Node scene = new Node();
        HeadlessGame shown = new HeadlessGame(new FigureSystem(scene, new Shapes(app.getAssetManager()), () -> 1));
        shown.lureShade(5);
        shown.passUntil(() -> shown.hearts < HealthSystem.FULL);
        assertThat(hiddenInEachFrame(scene)).hasSize(2);

        shown.tap(Key.ESCAPE);

        assertThat(hiddenInEachFrame(scene)).hasSize(1);
    }

    /** Animates a second, and returns each number of hidden nodes that occurs. */
    private static Set<Long> hiddenInEachFrame(Node scene) {
        Set<Long> counts = new HashSet<>();
        for (int frame = 0; frame < 60; frame++) {
            scene.updateLogicalState(1 / 60f);
            counts.add(scene.descendantMatches(Node.class).stream()
                    .filter(it -> it.getCullHint() == CullHint.Always)
                    .count());
        }
        return counts;
    }

    private List<String> texts() {
        List<String> texts = new ArrayList<>();
        app.getGuiNode().depthFirstTraversal(it -> {
            if (it instanceof Label label) {
                texts.add(label.getText());
            } else if (it instanceof PromptLabel symbol) {
                texts.add(symbol.prompt().orElseThrow().label());
            }
        });
        return texts;
    }

    private List<Label> labels() {
        return app.getGuiNode().descendantMatches(Label.class);
    }

    private static final class Windowless extends SimpleApplication {
        Windowless() {
            settings = new AppSettings(true);
            settings.setAudioRenderer(null);
            context = new NullContext() {
                {
                    renderer = new NullRenderer();
                }
            };
            context.setSettings(settings);
            initialize();
        }

        @Override
        public void simpleInitApp() {}
    }
}
