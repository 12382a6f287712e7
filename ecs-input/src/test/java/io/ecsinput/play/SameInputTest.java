package io.ecsinput.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.play.Move.Kind;
import io.ecsinput.play.Setup.Option;
import io.ecsinput.replay.Recorder;
import io.ecsinput.replay.Replay;
import io.ecsinput.trace.Trace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AfterProperty;

/** Each property runs the same random moves in two ways, which must give the same game. */
class SameInputTest {
    private final Path file;

    SameInputTest() throws IOException {
        file = Files.createTempFile("play", ".rec");
    }

    @AfterProperty
    void deleteRecording() throws IOException {
        Files.delete(file);
    }

    @Provide
    Arbitrary<List<Move>> plays() {
        return Move.createLists(300);
    }

    @Property(seed = "2")
    void entitiesOnDemandAndATraceChangeNoDelivery(@ForAll("plays") List<Move> moves, @ForAll boolean earlySystem) {
        Setup setup = Setup.of(null).with(Option.EARLY_SYSTEM, earlySystem);
        Play usual = new Play(setup).run(moves).finish();
        Play onDemand = new Play(setup.with(Option.ENTITIES_ON_DEMAND, true));
        Trace.of(onDemand.world).start();

        assertSameGame(onDemand.run(moves).finish(), usual);
    }

    @Property(seed = "4")
    void cachedRoutesChangeNoDelivery(@ForAll("plays") List<Move> randomMoves, @ForAll boolean replacesMainContext)
            throws IOException {
        List<Move> moves = new ArrayList<>();
        if (replacesMainContext) {
            moves.add(new Move(Kind.CLOSE, 0, 0));
        }
        for (Move move : randomMoves) {
            // A route is cached by one press and used by the next.
            if (move.kind() == Kind.PRESS || move.kind() == Kind.TYPE) {
                moves.addAll(List.of(move, new Move(Kind.RELEASE, move.a(), move.b())));
            }
            moves.add(move);
        }
        Setup setup = Setup.of(null, Option.NO_DEVICE_LOG);
        Play uncached = new Play(setup);
        Recorder.start(uncached.world, OutputStream.nullOutputStream());
        uncached.run(moves).finish();

        assertSameGame(new Play(setup).run(moves).finish(), uncached);
    }

    @Property(seed = "3")
    void aReplayEqualsTheLiveRun(
            @ForAll("plays") List<Move> moves,
            @ForAll Schedule schedule,
            @ForAll boolean earlySystem,
            @ForAll boolean lowerWorld,
            @ForAll boolean omitsTyping)
            throws IOException {
        Setup setup = Setup.of(schedule)
                .with(Option.EARLY_SYSTEM, earlySystem)
                .with(Option.LOWER_WORLD, lowerWorld)
                .with(Option.IGNORES_TYPING, omitsTyping);
        List<Move> played = omitsTyping ? moves : removeKinds(moves, Set.of(Kind.SECRET));
        Play live = new Play(setup);
        Recorder recorder = live.record(file);
        if (!omitsTyping) {
            recorder.includingGuiText();
        }
        live.run(played).finish().world.dispose();

        // The game's own changes happen again, and the same input is ignored as live.
        Play replayed = new Play(setup);
        try (Replay replay = Replay.open(replayed.world, file)) {
            assertSameGame(replayed.followPasses(live).run(played).finish(), live);
            assertThat(replay.isFinished()).isTrue();
        }
    }

    /** Only the live run has the ends of the keys that were held at the start, so no move may depend on those events. */
    @Property(seed = "5", tries = 100)
    @Tag("slow")
    void aRecordingThatStartsInMidGameReplaysTheSameActions(
            @ForAll("plays") List<Move> before, @ForAll("plays") List<Move> after) throws IOException {
        Set<Kind> excluded = Set.of(Kind.IN_HANDLER, Kind.SECRET);
        Setup setup = Setup.of(null, Option.IGNORES_TYPING);
        Play live = new Play(setup).run(removeKinds(before, excluded));
        live.record(file);
        live.runFrame(60);
        live.actions.clear();
        live.makeAll(removeKinds(after, excluded)).finish().world.dispose();

        Play replayed = new Play(setup).run(removeKinds(before, excluded));
        try (Replay _ = Replay.open(replayed.world, file)) {
            replayed.followPasses(live).runFrame(60);
            replayed.actions.clear();
            replayed.makeAll(removeKinds(after, excluded)).finish();
        }

        assertSameLog(replayed.actions.events, live.actions.events);
        assertSameLog(replayed.actions.samples, live.actions.samples);
    }

    /** An exception ends its frame, with all the ticks that are left in it, so systems do not throw here. */
    @Property(seed = "6", tries = 60)
    @Tag("slow")
    void everyFrameRateGivesTheSameTicks(
            @ForAll("plays") List<Move> moves, @ForAll boolean earlySystem, @ForAll boolean lowerWorld) {
        Setup setup = Setup.of(Schedule.FIXED_STEP, Option.IGNORES_PER_PASS_EVENTS)
                .with(Option.EARLY_SYSTEM, earlySystem)
                .with(Option.LOWER_WORLD, lowerWorld);
        List<Move> played = removeKinds(moves, Set.of(Kind.SYSTEM_THROWS, Kind.EARLY_THROWS));
        Play expected = new Play(setup).runAtFrameRate(played, 60);

        for (int framesPerSecond : List.of(30, 144, 240)) {
            Play actual = new Play(setup).runAtFrameRate(played, framesPerSecond);

            assertSameLog(actual.checker.tickLog, expected.checker.tickLog);
            assertSameLog(getRateFreeSamples(actual), getRateFreeSamples(expected), ActionLogger.Sample::isCloseTo);
        }
    }

    /** A curve goes by the mouse's speed, and the same pixels in a shorter frame are a faster movement. */
    private static List<ActionLogger.Sample> getRateFreeSamples(Play play) {
        return play.actions.samples.stream()
                .filter(sample -> !sample.action().endsWith(Contexts.AIM.name()))
                .toList();
    }

    private static List<Move> removeKinds(List<Move> moves, Set<Kind> kinds) {
        return moves.stream().filter(move -> !kinds.contains(move.kind())).toList();
    }

    private static void assertSameGame(Play actual, Play expected) {
        assertSameLog(actual.checker.log, expected.checker.log);
        assertSameLog(actual.checker.tickLog, expected.checker.tickLog);
        assertSameLog(actual.actions.events, expected.actions.events);
        assertSameLog(actual.actions.samples, expected.actions.samples);
        assertSameLog(actual.lowerActions.events, expected.lowerActions.events);
        assertSameLog(actual.lowerActions.samples, expected.lowerActions.samples);
    }

    private static <T> void assertSameLog(List<T> actual, List<T> expected) {
        assertSameLog(actual, expected, Object::equals);
    }

    /** Reports only the entries around the first difference, since a log has thousands. */
    private static <T> void assertSameLog(List<T> actual, List<T> expected, BiPredicate<T, T> isSame) {
        int index = 0;
        while (index < Math.min(actual.size(), expected.size())
                && isSame.test(actual.get(index), expected.get(index))) {
            index++;
        }
        assertThat(actual.subList(index, Math.min(index + 4, actual.size())))
                .as("the entries after %s", expected.subList(Math.max(0, index - 6), index))
                .isEqualTo(expected.subList(index, Math.min(index + 4, expected.size())));
    }
}
