package io.ecsinput.sample;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.World;
import io.ecsinput.FixedStep;
import io.ecsinput.action.ActionDriver;
import io.ecsinput.device.Key;
import io.ecsinput.replay.Replay;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.play.Events.Cue;
import io.ecsinput.sample.play.Events.Damage;
import io.ecsinput.sample.play.Events.HealthChanged;
import io.ecsinput.sample.play.Events.RoundEnded;
import io.ecsinput.sample.play.HealthSystem;
import io.ecsinput.sample.screen.Screen;
import io.ecsinput.sample.sound.Clip;
import io.ecsinput.sample.sound.PlaySound;
import io.ecsinput.testing.TestInput;
import io.ecsinput.trace.Trace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks what the game relies on the order and the rates of its systems for. */
class SystemsTest {
    private final HeadlessGame game = new HeadlessGame();
    private final TestInput input = game.input;

    @Test
    void theLastContactOpensTheEndingInTheSameFrame() {
        game.lureShade(5);
        game.passUntil(() -> game.hearts == 1);
        List<Damage> contacts = new ArrayList<>();
        input.bus().subscribe(Damage.class, contacts::add);

        game.passUntil(() -> !contacts.isEmpty());

        assertThat(input.published())
                .containsSubsequence(
                        new Damage(1), new HealthChanged(0), new RoundEnded(false), PlaySound.of(Clip.DEFEAT));
        assertThat(game.screens()).containsExactly(Screen.ENDING);
    }

    @Test
    void aShoutWithNoBreathIsConsumedAndTheTraceSaysByWhom() {
        Trace trace = Trace.of(input.world()).start();

        game.tap(Key.R, Key.R, Key.R, Key.R);
        assertThat(game.cues()).containsExactly(Cue.SHOUT, Cue.REFUSE);
        assertThat(trace.explain(Controls.SHOUT)).endsWith("taken by BreathSystem");
        assertThat(game.trace)
                .filteredOn(line -> line.contains("explore.shout"))
                .hasSize(4);

        game.pass(3);
        game.tap(Key.R, Key.R);
        assertThat(game.cues()).containsExactly(Cue.SHOUT);
    }

    @Test
    void oneHerosBreathDoesNotStopTheOthersShout() {
        game.tap(Key.UP, Key.R, Key.R, Key.COMMA, Key.COMMA);

        assertThat(game.cues()).containsExactly(Cue.ARRIVE, Cue.SHOUT, Cue.SHOUT);
    }

    @Test
    void aBotWalksDashesAndShoutsAsAPlayerDoes() {
        HeadlessGame driven = new HeadlessGame();
        ActionDriver bot = driven.input
                .inputs()
                .push(Controls.EXPLORE)
                .ownedBy(driven.hero())
                .withoutDevices()
                .driver();

        bot.set(Controls.MOVE, -1, 0);
        bot.press(Controls.DASH);
        bot.press(Controls.SHOUT);
        driven.pass(0.5);
        input.press(Key.A, Key.LEFT_SHIFT).tap(Key.R).tap(Key.R);
        game.pass(0.5);

        assertThat(driven.cues()).containsExactly(Cue.SHOUT, Cue.DASH);
        assertThat(driven.position(0)).isEqualTo(game.position(0));
        assertThat(driven.position(0).x()).isLessThan(-4);
    }

    @Test
    void keysThatFollowANewRoundInItsFirstFrameCount() {
        input.bus().publish(new Damage(HealthSystem.FULL));
        input.frame();

        input.tap(Key.ENTER).tap(Key.Q).tap(Key.LEFT_SHIFT).frame();

        assertThat(game.cues()).as("the new hero needs no potion, and dashes").containsExactly(Cue.REFUSE, Cue.DASH);
        assertThat(game.screens()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {25, 60, 144})
    void aGameAtAnyFrameRateActsOnceOnEachPressAndReplaysAlike(int framesPerSecond, @TempDir Path folder)
            throws IOException {
        Path recording = folder.resolve("play.rec");
        HeadlessGame played = new HeadlessGame(recording);
        FixedStep step = new FixedStep(played.input.world(), 60);
        played.input.press(Key.A);
        for (Key key : List.of(Key.LEFT_SHIFT, Key.R, Key.R, Key.R, Key.R, Key.Q, Key.ESCAPE, Key.ESCAPE, Key.UP)) {
            played.input.tap(key);
            for (int frame = 0; frame < framesPerSecond / 12; frame++) {
                step.frame(1f / framesPerSecond);
            }
        }
        assertThat(played.cues()).containsExactly(Cue.DASH, Cue.SHOUT, Cue.REFUSE, Cue.REFUSE, Cue.ARRIVE);
        String end = Summary.of(played.input.world());
        played.input.world().dispose();

        List<String> trace = new ArrayList<>();
        World world =
                new World(Simulation.systems().with(new TraceSystem(trace::add)).build());
        Replay replay = Replay.open(world, recording);
        while (!replay.isFinished()) {
            world.process();
        }

        assertThat(Summary.of(world)).isEqualTo(end);
        assertThat(trace).isEqualTo(played.trace);
    }
}
