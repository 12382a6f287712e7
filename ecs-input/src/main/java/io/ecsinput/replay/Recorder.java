package io.ecsinput.replay;

import com.artemis.World;
import io.ecsinput.internal.Engine;
import io.ecsinput.internal.EngineSystem;
import io.ecsinput.internal.event.DeviceRecord;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.InputClock;
import io.ecsinput.internal.event.PassObserver;
import io.ecsinput.internal.event.Privacy;
import io.ecsinput.internal.input.DeviceQueue;
import io.ecsinput.internal.input.DriverQueue;
import io.ecsinput.internal.input.HeldInput;
import io.ecsinput.internal.util.PassKind;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.logging.Logger;

/**
 * Streams what enters a world to a file: device events, what a GUI took, messages, pass times, the bindings in force,
 * and actions driven from outside a pass. The file holds what was typed, except into a secret context or a GUI. A pass with
 * input is written before the game's systems run, so a crash keeps the input that caused it. Use it on the world's
 * thread.
 */
public final class Recorder implements Closeable {
    private static final Logger LOG = Logger.getLogger(Recorder.class.getPackageName());
    private static final int MAX_UNWRITTEN_PASSES = 8;

    private final Engine engine;
    private final ChunkWriter out;
    private final DeviceEventCodec events = new DeviceEventCodec();
    private final BindingsRecorder bindings;
    private final Observer observer = new Observer();
    private final Digest digest;
    private final boolean startsInMidGame;
    private boolean includingGuiText;
    private boolean stopped;

    private Recorder(World world, OutputStream stream) throws IOException {
        engine = getRecordableEngine(world);
        out = new ChunkWriter(stream);
        digest = new Digest(engine);
        bindings = new BindingsRecorder(engine.contexts, out);
        startsInMidGame = engine.guard.hasRun();
        digest.isPaused = startsInMidGame;
        engine.pass.isRecorded = true;
        engine.state.addObserver(observer);
        engine.state.addObserver(digest);
    }

    /**
     * Starts recording to a file, replacing an earlier recording there. A replay needs the world in the state that it
     * is in now, so the usual moment is before the first pass. Later, it cancels the button actions that are held, and axes carry on.
     *
     * @throws IOException if the file cannot be written, is being replayed, or holds something other than a recording
     */
    public static Recorder start(World world, Path file) throws IOException {
        getRecordableEngine(world);
        if (Replay.isBeingPlayed(file)) {
            throw new RecordingException(
                    file + " is being replayed. Record to another file, or close the replay first.");
        }
        if (Files.isRegularFile(file) && Files.size(file) > 0) {
            try (InputStream in = Files.newInputStream(file)) {
                if (!Format.startsWithMagic(in.readNBytes(Format.HEADER_BYTES))) {
                    throw new RecordingException(file + " exists and is not a recording. Record to another file.");
                }
            }
        }
        return start(world, Files.newOutputStream(file));
    }

    /** Starts recording to a stream, which it closes when it stops. */
    public static Recorder start(World world, OutputStream out) throws IOException {
        try {
            return new Recorder(world, out);
        } catch (IOException | RuntimeException e) {
            out.close();
            throw e;
        }
    }

    private static Engine getRecordableEngine(World world) {
        Engine engine = EngineSystem.engineOf(world, "Recorder");
        engine.guard.check("Recorder.start");
        if (engine.pass.isRecorded) {
            throw new IllegalStateException("This world is being recorded already. Close that recorder first.");
        }
        if (engine.pass.tickHandler != null) {
            throw new IllegalStateException("A world with a Rollback cannot be recorded. Close that first.");
        }
        return engine;
    }

    /** Writes the state that earlier passes have left, and makes the world resume from it as a replay will. */
    private void writeInitialState() {
        // After an early system's exception, events may wait that only some systems have had, which no replay could
        // repeat.
        DeviceQueue queue = engine.input.deviceQueue;
        for (long position = queue.headPosition; position < queue.collectedPosition; position++) {
            DeviceRecord event = queue.getUnrouted(position);
            event.dropForReset();
            event.arrivedDropped = event.dropped;
        }
        engine.input.deviceQueue.getConnectedDevices().forEach(device -> events.writeDevice(out, device));
        HeldInput held = new HeldInput(engine.input);
        held.detachControls().forEach(this::writeEvent);
        Resume resume = new Resume(held.saveProcessors());
        resume.write(out);
        resume.schedule(engine, digest, 0);
    }

    private void writeEvent(DeviceRecord event) {
        events.writeEvent(out, event.payload.getClass(), event);
    }

    /**
     * Records a checksum of the game's state after each pass or tick. A replay that is given the same function then
     * names the first pass at which the state differs.
     */
    public Recorder withChecksum(LongSupplier state) {
        digest.state = Objects.requireNonNull(state, "The checksum is null.");
        return this;
    }

    /**
     * Records what is typed into a GUI too, passwords included. Only a game that reads such keys, as consumed events or
     * in an early system, needs them to replay.
     */
    public Recorder includingGuiText() {
        includingGuiText = true;
        return this;
    }

    /**
     * Finishes the file. Disposing the world does so too.
     *
     * @throws IOException if writing failed at any point. The game went on, and the file replays up to there.
     */
    @Override
    public void close() throws IOException {
        if (!stopped) {
            engine.guard.check("close");
            stop();
        }
        if (out.failure != null) {
            throw out.failure;
        }
    }

    private void stop() {
        stopped = true;
        // Under a game's own strategy, an early system's exception leaves its pass open.
        if (observer.passIsOpen && !observer.isRouting) {
            observer.writeUnroutedEvents();
        }
        engine.pass.isRecorded = false;
        engine.state.removeObserver(observer);
        engine.state.removeObserver(digest);
        out.writeTag(Format.END).close();
        if (out.failure != null) {
            LOG.severe(out.failure.getMessage());
        }
    }

    /** A pass's events are written as they are routed, since routing decides what is secret. */
    private final class Observer implements PassObserver {
        /** While an exception delays routing: the number of each pass, by the queue position of its first event. */
        private final Map<Long, Long> passByPosition = new HashMap<>();

        private long passNumber;
        /** The queue position up to which unrouted events have been written. */
        private long writtenPosition;

        private float worldDelta;
        private boolean passIsOpen;
        private boolean isRouting;
        private boolean passHasInput;
        private boolean owesOutcome;
        private int unwrittenPassCount;

        @Override
        public void onPassStart() {
            passIsOpen = true;
            isRouting = false;
            owesOutcome = true;
            passHasInput = false;
            worldDelta = engine.world.getDelta();
            bindings.writeAtPassStart();
            if (passNumber++ == 0 && startsInMidGame) {
                writeInitialState();
            }
            for (int i = 0; i < engine.input.drivers.requests.size(); i++) {
                DriverQueue.Request request = engine.input.drivers.requests.get(i);
                if (request.driver != null && request.isUnrecordedInput) {
                    request.isUnrecordedInput = false;
                    Drive.write(out, request.driver, request.command, request.change);
                }
            }
        }

        @Override
        public void onInputStart() {
            isRouting = true;
        }

        @Override
        public void onEvent(EventRecord record) {
            if (passIsOpen && record instanceof DeviceRecord event) {
                Long arrivalPass =
                        passByPosition.isEmpty() ? null : passByPosition.get(engine.input.deviceQueue.headPosition);
                if (arrivalPass != null) {
                    out.writeTag(Format.ARRIVAL).writeInt((int) (passNumber - arrivalPass));
                }
                writeUnlessPrivate(event, event.privacy);
            }
        }

        private void writeUnlessPrivate(DeviceRecord event, Privacy privacy) {
            if (privacy == Privacy.NONE || (privacy == Privacy.GUI_TEXT && includingGuiText)) {
                passHasInput = true;
                writeEvent(event);
            }
        }

        /**
         * Writes the events of a pass in which an early system threw, in case the game crashes. If it goes on, their routing
         * decides which are private, and writes them again.
         */
        private void writeUnroutedEvents() {
            DeviceQueue queue = engine.input.deviceQueue;
            writtenPosition = Math.max(writtenPosition, queue.headPosition);
            passByPosition.put(writtenPosition, passNumber);
            passByPosition.put(queue.collectedPosition, passNumber + 1);
            out.writeTag(Format.ARRIVAL).writeInt(0);
            for (; writtenPosition < queue.collectedPosition; writtenPosition++) {
                DeviceRecord event = queue.getUnrouted(writtenPosition);
                writeUnlessPrivate(event, engine.input.privacy.predict(event));
            }
            passHasInput = true;
            writePassEnd();
        }

        @Override
        public void onInputEnd() {
            if (passIsOpen) {
                passByPosition.clear();
                writePassEnd();
            }
        }

        private void writePassEnd() {
            passIsOpen = false;
            bindings.writeNewContexts();
            InputClock clock = engine.state.local.clock;
            if (clock.hasMotion && clock.motionSpan != clock.delta) {
                out.writeTag(Format.MOTION_SPAN).writeFloat(clock.motionSpan);
            }
            if (engine.state.passKind != PassKind.WHOLE) {
                out.writeTag(Format.PASS_KIND).writeFlag(engine.state.passKind == PassKind.FRAME);
            }
            out.writeTag(Format.PASS).writeFloat(worldDelta).writeFloat(clock.delta);
            if (passHasInput || ++unwrittenPassCount == MAX_UNWRITTEN_PASSES) {
                unwrittenPassCount = 0;
                out.flush();
            }
        }

        @Override
        public void onPassEnd() {
            if (passIsOpen) {
                writeUnroutedEvents();
            }
            if (out.failure != null) {
                stop();
            } else if (owesOutcome) {
                owesOutcome = false;
                digest.writeOutcome(out);
            }
        }

        @Override
        public void onDispose() {
            stop();
        }
    }
}
