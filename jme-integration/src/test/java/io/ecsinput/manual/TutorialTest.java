package io.ecsinput.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.FixedStep;
import io.ecsinput.device.Key;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the tutorial as a reader would, and plays the game that comes of it. */
class TutorialTest {
    private static final Pattern CLASS_NAME = Pattern.compile("public class (\\w+)");

    private static URLClassLoader game;

    private final Node box = new Node();
    private final Path settings;
    private TestInput input;
    private FixedStep step;

    TutorialTest(@TempDir Path home) throws ReflectiveOperationException {
        settings = home.resolve("hopper");
        start();
    }

    /** Each block is a file, and replaces any earlier one of its name. The project must compile after each. */
    @BeforeAll
    static void followTheTutorial(@TempDir Path classes) throws IOException {
        Manual manual = new Manual(classes);
        Map<String, String> files = new LinkedHashMap<>();
        for (String block : Manual.javaBlocks(Manual.TUTORIAL)) {
            files.put(
                    CLASS_NAME
                            .matcher(block)
                            .results()
                            .findFirst()
                            .orElseThrow()
                            .group(1),
                    block);
            assertThat(manual.compile(files.values())).as(block).isEmpty();
        }
        game = new URLClassLoader(new URL[] {classes.toUri().toURL()}, TutorialTest.class.getClassLoader());
    }

    @AfterAll
    static void closeTheGame() throws IOException {
        game.close();
    }

    private void start() throws ReflectiveOperationException {
        WorldConfigurationBuilder systems = (WorldConfigurationBuilder) game.loadClass("Game")
                .getMethod("systems", Spatial.class, Path.class)
                .invoke(null, box, settings);
        input = TestInput.of(new World(systems.with(new EcsInputPlugin()).build()));
        step = new FixedStep(input.world(), 60);
    }

    /** Plays a tenth of a second at 140 frames a second, and returns where the box is drawn. */
    private Vector3f play() {
        for (int frame = 0; frame < 14; frame++) {
            step.frame(1 / 140f);
        }
        return box.getLocalTranslation().clone();
    }

    private boolean jumpsOn(Key key) {
        input.tap(key);
        return play().y > 0;
    }

    @Test
    void theIntroTakesTwoPressesAndTheThirdJumps() {
        assertThat(jumpsOn(Key.SPACE)).isFalse();
        assertThat(jumpsOn(Key.SPACE)).isFalse();
        assertThat(jumpsOn(Key.SPACE)).isTrue();
    }

    @Test
    void theMenuFreezesTheHeroInMidAirAndAHeldKeyWalksOnAfterIt() {
        input.tap(Key.SPACE).tap(Key.SPACE).tap(Key.SPACE).press(Key.D);
        Vector3f inTheAir = play();
        assertThat(inTheAir.x).isPositive();
        assertThat(inTheAir.y).isPositive();

        input.tap(Key.ESCAPE);
        assertThat(play()).isEqualTo(inTheAir);

        input.tap(Key.ESCAPE);
        assertThat(play().x).isGreaterThan(inTheAir.x);
    }

    @Test
    void theMenuBlocksAKeyOfTheSameFrame() {
        input.tap(Key.ESCAPE).tap(Key.SPACE);
        play();

        assertThat(input.actions()).contains("gameplay.pause PRESSED").noneMatch(action -> action.contains("jump"));
    }

    @Test
    void aNewJumpKeyWorksAtOnceAndAfterARestart() throws ReflectiveOperationException {
        input.tap(Key.SPACE).tap(Key.SPACE).tap(Key.ESCAPE).tap(Key.R).tap(Key.J);
        play();
        input.tap(Key.ESCAPE);

        assertThat(jumpsOn(Key.SPACE)).isFalse();
        assertThat(jumpsOn(Key.J)).isTrue();
        assertThat(settings.resolve("bindings.toml")).content().contains("jump = { keyboard = \"J\" }");

        start();
        input.tap(Key.J).tap(Key.J);

        assertThat(jumpsOn(Key.SPACE)).isFalse();
        assertThat(jumpsOn(Key.J)).isTrue();
    }
}
