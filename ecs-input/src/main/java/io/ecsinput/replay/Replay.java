package io.ecsinput.replay;

import com.artemis.World;
import io.ecsinput.device.Device;
import io.ecsinput.internal.Engine;
import io.ecsinput.internal.EngineSystem;
import io.ecsinput.internal.event.DeviceRecord;
import io.ecsinput.internal.event.PassObserver;
import io.ecsinput.internal.input.ActionChange;
import io.ecsinput.internal.input.DeviceSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.LongSupplier;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Plays a recording into a world. Each {@code world.process()} is then one recorded pass, with its recorded times and
 * bindings, and live input is ignored. After the last pass, live input and the players' own bindings return. Use it on
 * the world's thread.
 *
 * <p>If a pass gives other action events or another checksum than it did in the recording, {@code world.process()} throws
 * an {@code IllegalStateException} that names it. That happens once, so a game that catches it can play on. A recording of
 * an earlier format version was made under other rules, so it plays to its end before that exception is thrown.
 */
public final class Replay implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Replay.class.getPackageName());

    /** The replays that are open in this JVM. One that is never closed counts until it has been collected. */
    private static final Set<Replay> OPEN = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private final Path file;
    private final Engine engine;
    private final long passCount;
    private final boolean isCutOff;
    private final ChunkReader chunks;
    private final RecordReader reader;
    private final DeviceSource source;
    private final ReplayedBindings bindings;
    private final Observer observer = new Observer();
    private final Digest digest;
    private final Map<Long, List<RecordedEvent>> arrivalsByPass;
    private long playedCount;
    private boolean finished;

    private Replay(World world, Path file) throws IOException {
        this.file = file;
        engine = EngineSystem.engineOf(world, "Replay");
        engine.guard.check("Replay.open");
        if (engine.pass.tickHandler != null) {
            throw new IllegalStateException("A world with a Rollback cannot be replayed. Close that first.");
        }
        GameCheck check = new GameCheck(file, engine.contexts);
        isCutOff = !check.checkRecording();
        passCount = check.passCount;
        arrivalsByPass = check.arrivalsByPass;
        bindings = new ReplayedBindings(world, engine.contexts);
        digest = new Digest(engine);
        source = engine.input.liveInput.suspend();
        try {
            chunks = new ChunkReader(file);
            reader = new RecordReader(chunks);
        } catch (IOException e) {
            engine.input.liveInput.resume(source);
            throw e;
        }
        if (reader.version == 1) {
            LOG.warning(() -> file + " is a version 1 recording, which has no digests. The library's rules have changed"
                    + " since, so it may play differently, and that cannot be detected.");
        }
        engine.input.drivers.dropInput();
        engine.contexts.players.setReplaying(true);
        engine.state.addObserver(observer);
        engine.state.addObserver(digest);
        OPEN.add(this);
        finishIfOver();
    }

    /**
     * Checks a whole recording, and then starts to play it with the next pass. The world should be as the recorded one
     * was when recording began.
     *
     * @throws RecordingException if it is damaged or of a newer format, or if the game's contexts have other actions or
     *     defaults than they had; the world is then untouched
     */
    public static Replay open(World world, Path file) throws IOException {
        return new Replay(world, file);
    }

    static boolean isBeingPlayed(Path file) throws IOException {
        for (Replay replay : OPEN.toArray(Replay[]::new)) {
            if (Files.exists(file) && Files.exists(replay.file) && Files.isSameFile(file, replay.file)) {
                return true;
            }
        }
        return false;
    }

    /** Compares the game's state after each pass with the checksum that the recorder was given, if it was given one. */
    public Replay withChecksum(LongSupplier state) {
        digest.state = Objects.requireNonNull(state, "The checksum is null.");
        return this;
    }

    /** Returns how many whole passes the recording holds. */
    public long passes() {
        return passCount;
    }

    /** Returns whether the recording was never finished, as after a crash. It replays up to the cut. */
    public boolean isCutOff() {
        return isCutOff;
    }

    /** Returns whether the last pass has been played, or the replay was closed. */
    public boolean isFinished() {
        return finished;
    }

    /** Processes the world until the recording is over, as fast as it can. */
    public void runToEnd() {
        while (!finished) {
            engine.world.process();
        }
    }

    /** Stops, cancels what the recording holds down, and returns to live input. */
    @Override
    public void close() {
        if (finished) {
            return;
        }
        engine.guard.check("close");
        finished = true;
        engine.state.removeObserver(observer);
        engine.state.removeObserver(digest);
        OPEN.remove(this);

        engine.input.liveInput.resume(source);
        engine.contexts.players.setReplaying(false);
        try {
            chunks.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void finishIfOver() {
        if (playedCount == passCount && !finished) {
            close();
            if (isCutOff) {
                LOG.warning(() -> file + " was cut off after " + playedCount + " passes, which were replayed.");
            }
        }
    }

    private final class Observer implements PassObserver, RecordReader.Handler {
        private final ActionChange drivenChange = new ActionChange();
        private boolean isPassOpen;
        private boolean hasDiffered;

        /** Whether the events that are being read are in {@link #arrivalsByPass}. */
        private boolean isInArrivals;

        /** What differed, until that has been reported. */
        private @Nullable String difference;

        @Override
        public void beforePass() {
            playedCount++;
            isPassOpen = true;
            isInArrivals = false;
            try {
                if (!reader.readPass(this)) {
                    throw new RecordingException(file + " changed while it was being replayed.");
                }
                if (!arrivalsByPass.isEmpty()) {
                    arrivalsByPass.getOrDefault(playedCount - 1, List.of()).forEach(this::addEvent);
                }
                engine.world.setDelta(reader.worldDelta);
                engine.state.passKind = reader.kind;
                engine.state.local.clock.nextDelta = reader.inputDelta;
                if (reader.version > 1 && reader.motionSpan > 0) {
                    engine.state.local.clock.nextMotionSpan = reader.motionSpan;
                }
                // Version 1 gives snapshots, which are put in force as they are read.
                if (reader.version > 1) {
                    bindings.apply();
                }
            } catch (IOException | RuntimeException e) {
                close();
                throw new IllegalStateException(
                        "The replay of " + file + " stopped in pass " + playedCount + ": " + e.getMessage(), e);
            }
        }

        @Override
        public void handleEntry(Entry entry) throws RecordingException {
            switch (entry) {
                case RecordedEvent _ when isInArrivals -> {}
                case RecordedEvent event -> addEvent(event);
                case Entry.Arrival _ -> isInArrivals = true;
                case Resume resume -> resume.schedule(engine, digest, engine.input.deviceQueue.tailPosition);
                case Entry.Pad(Device pad) -> source.setConnected(pad, true);
                case Entry.Snapshot(int player, String text) -> bindings.restoreSnapshot(player, text);
                case Entry.Rebound rebound -> bindings.setRecorded(rebound.key(), rebound.text());
                case Definition definition -> bindings.checkDefinition(definition);
                case Drive drive -> drive.replay(engine, drivenChange);
            }
        }

        private void addEvent(RecordedEvent event) {
            DeviceRecord values = event.values();
            source.addCopy(event.eventClass(), values, values.arrivedConsumed, values.arrivedDropped);
        }

        @Override
        public void onPassEnd() {
            if (isPassOpen) {
                isPassOpen = false;
                try {
                    compareOutcome();
                } finally {
                    finishIfOver();
                }
            }
        }

        private void compareOutcome() {
            String cause = reader.hasOutcome && !hasDiffered ? digest.findDifference(reader) : null;
            if (cause != null) {
                hasDiffered = true;
                difference = "The replay of " + file + " differs from the recording in pass "
                        + engine.state.local.clock.pass + ": " + cause
                        + ". The game has changed, started in another state, or depends on something that is not recorded.";
                if (reader.version < Format.VERSION) {
                    difference += " Or a rule of the library has changed since format version " + reader.version + ".";
                    LOG.warning(difference);
                }
            }
        }

        @Override
        public void afterPass() {
            String unreported = difference;
            if (unreported != null && (finished || reader.version == Format.VERSION)) {
                difference = null;
                throw new IllegalStateException(unreported);
            }
        }

        @Override
        public void onDispose() {
            close();
        }
    }
}
