package io.ecsinput.sample;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.replay.Recorder;
import io.ecsinput.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A world that is traced, recorded or replayed as the command line says, with a window or without. */
final class Run extends World {
    private final @Nullable Path recording;
    private @Nullable Recorder recorder;
    private @Nullable Replay replay;

    Run(WorldConfigurationBuilder systems, CommandLine options) throws Failure {
        super((options.has(Option.TRACE) ? systems.with(new TraceSystem(System.out::println)) : systems).build());
        recording = options.file(Option.RECORD)
                .or(() -> options.file(Option.REPLAY))
                .orElse(null);
        if (recording != null) {
            try {
                if (options.has(Option.RECORD)) {
                    recorder = Recorder.start(this, recording);
                } else {
                    replay = Replay.open(this, recording);
                }
            } catch (IOException e) {
                throw new Failure(recording, e);
            }
        }
    }

    boolean isReplayOver() {
        return replay != null && replay.isFinished();
    }

    /** Does nothing once a replay is over, so that the ticks left in a window's last frame cannot change the outcome. */
    @Override
    public void process() {
        if (!isReplayOver()) {
            super.process();
        }
    }

    /** Prints the state in which a recording or a replay has ended, and completes the file. */
    void finish() throws Failure {
        if (recording != null) {
            System.out.println(Summary.of(this));
            try {
                if (recorder != null) {
                    recorder.close();
                }
            } catch (IOException e) {
                throw new Failure(recording, e);
            }
        }
        dispose();
    }
}
