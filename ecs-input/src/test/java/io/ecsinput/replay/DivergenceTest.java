package io.ecsinput.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.Action;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Key;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A replay never differs from its recording in silence. */
class DivergenceTest {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final InputContext GAME = InputContext.named("game").bind(JUMP, Key.SPACE);

    private final Path file;

    DivergenceTest(@TempDir Path folder) {
        file = folder.resolve("play.rec");
    }

    private static TestInput game() {
        TestInput input = TestInput.with();
        input.inputs().add(GAME);
        return input;
    }

    private void record() throws IOException {
        TestInput input = game();
        Recorder recorder = Recorder.start(input.world(), file).withChecksum(input.devices()::pass);
        input.frame().frame().tap(Key.SPACE).frame().frame().tap(Key.SPACE).frame();
        recorder.close();
    }

    @Test
    void otherActionEventsAreReportedOnceWithTheirPass() throws IOException {
        record();
        TestInput viewer = game();
        viewer.inputs().subscribe(Key.SPACE, event -> viewer.inputs().consume()).push();
        Replay replay = Replay.open(viewer.world(), file);

        assertThatThrownBy(replay::runToEnd).hasMessageContainingAll("play.rec", "in pass 3", "action events");
        replay.runToEnd();

        assertThat(viewer.devices().pass()).isEqualTo(5);
    }

    @Test
    void anotherChecksumIsReportedEvenInTheLastPass() throws IOException {
        record();
        TestInput viewer = game();
        Replay replay = Replay.open(viewer.world(), file)
                .withChecksum(() -> Math.min(4, viewer.devices().pass()));

        assertThatThrownBy(replay::runToEnd).hasMessageContainingAll("in pass 5", "checksum");
        assertThat(replay.isFinished()).isTrue();
    }

    @Test
    void whatWasHeldAsEitherBeganIsNoDifference() throws IOException {
        TestInput input = game().press(Key.SPACE).frame();
        Recorder recorder = Recorder.start(input.world(), file);
        input.frame().release(Key.SPACE).tap(Key.SPACE).frame();
        recorder.close();
        TestInput viewer = game();

        Replay.open(viewer.world(), file).runToEnd();

        assertThat(viewer.actions()).containsExactly("game.jump PRESSED", "game.jump RELEASED");
    }

    @Test
    void aFileThatIsBeingReplayedIsNotRecordedOver() throws IOException {
        record();
        byte[] recorded = Files.readAllBytes(file);
        Replay replay = Replay.open(game().world(), file);
        Path link = Files.createSymbolicLink(file.resolveSibling("link.rec"), file);

        assertThatThrownBy(() -> Recorder.start(game().world(), link)).hasMessageContaining("is being replayed");
        assertThat(file).hasBinaryContent(recorded);
        replay.close();
        Recorder.start(game().world(), link).close();
    }
}
