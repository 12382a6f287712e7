package io.ecsinput.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.Action;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Processors;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Recordings that earlier versions of the library made. They are never regenerated. */
class StoredRecordingTest {
    private static final Path FIXTURES = Path.of("src/test/resources/recordings");

    private final Logger logger = Logger.getLogger("io.ecsinput.replay");
    private final List<String> warnings = new ArrayList<>();

    @BeforeEach
    void captureWarnings() {
        logger.setFilter(entry -> !warnings.add(entry.getMessage()));
    }

    @AfterEach
    void restoreLogger() {
        logger.setFilter(null);
    }

    @Test
    void versionOneReplaysAndWarnsThatItHasNoDigests() throws IOException {
        List<String> replayed = new ArrayList<>(Playthrough.replay(FIXTURES.resolve("version-1.rec")));

        // The fixture lists each pass's device events before the events of its contexts.
        replayed.sort(Comparator.comparing((String line) -> Integer.valueOf(line.substring(0, line.indexOf(' '))))
                .thenComparing(line -> line.contains(" game.") || line.contains(" chat")));
        assertThat(replayed).isEqualTo(Files.readAllLines(FIXTURES.resolve("version-1.txt")));
        assertThat(warnings).singleElement().asString().contains("version-1.rec", "no digests", "may play differently");
    }

    @Test
    void versionTwoReplays() throws IOException {
        assertThat(Playthrough.replay(FIXTURES.resolve("version-2.rec")))
                .isEqualTo(Files.readAllLines(FIXTURES.resolve("version-2.txt")));
        assertThat(warnings).isEmpty();
    }

    /** In passes 2 and 4 of this recording, Q made the smoothed axis emit before the mouse's motion. Space is in pass 6. */
    @Test
    void aRecordingThatAChangedRuleAffectsPlaysToItsEndAndNamesTheFirstPassThatDiffers() throws IOException {
        TestInput viewer = TestInput.with();
        viewer.inputs()
                .add(InputContext.named("game")
                        .bind(Action.vector("move"), Bindings.wasd().with(Processors.smooth()))
                        .bind(Action.vector("look"), Mouse.MOTION)
                        .bind(Action.button("jump"), Key.SPACE)
                        .bind(Action.button("save"), Bindings.chord(Modifier.CTRL, Key.S)));
        Replay replay = Replay.open(viewer.world(), FIXTURES.resolve("version-2-old-rule.rec"));

        assertThatThrownBy(replay::runToEnd).hasMessageContainingAll("in pass 2:", "a rule of the library");

        assertThat(replay.isFinished()).isTrue();
        assertThat(viewer.actions()).contains("game.jump PRESSED");
        assertThat(warnings).singleElement().asString().contains("in pass 2:");
    }
}
