package io.ecsinput.replay;

import io.ecsinput.action.ActionEvent;
import io.ecsinput.internal.Engine;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.PassObserver;
import io.ecsinput.internal.event.ReaderState;
import io.ecsinput.internal.util.PassKind;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Hashes the action events of one pass, so that a replay can tell whether the pass gave the same ones again. */
final class Digest implements PassObserver {
    /** The game's checksum of its own state, if it has given one. A frame between ticks has no checksum. */
    @Nullable
    LongSupplier state;

    /** Whether the events still belong to the time before the recording. */
    boolean isPaused;

    private final Engine engine;
    /** It follows presses as any reader does, so the ends of those from before the recording do not count. */
    private final ReaderState presses = new ReaderState(0);

    private int actions;

    Digest(Engine engine) {
        this.engine = engine;
    }

    @Override
    public void onEvent(EventRecord record) {
        if (!isPaused
                && record.payload instanceof ActionEvent event
                && presses.accepts(record, true)
                && (record.isEnd() || !engine.input.privacy.couldRevealSecret(event))) {
            presses.markRead(record);
            mix(event.context().name().hashCode());
            mix(event.action().name().hashCode());
            mix(event.phase().name().hashCode());
            mix(Float.floatToIntBits(event.x()));
            mix(Float.floatToIntBits(event.y()));
        }
    }

    private void mix(int value) {
        actions = Integer.rotateLeft((actions ^ value) * 0x9E3779B1, 15) + 1;
    }

    /** Writes the outcome of the pass that is ending, and starts the digest of the next one. */
    void writeOutcome(ChunkWriter out) {
        int digest = takeActions();
        if (state != null && engine.state.passKind != PassKind.FRAME) {
            long checksum = state.getAsLong();
            out.writeTag(Format.ACTIONS_AND_STATE).writeInt(digest);
            out.writeInt((int) (checksum >>> Integer.SIZE)).writeInt((int) checksum);
        } else if (digest != 0) {
            out.writeTag(Format.ACTIONS).writeInt(digest);
        } else {
            out.writeTag(Format.QUIET);
        }
    }

    /** Returns how the ending pass differs from {@code recorded}, or null, and starts the digest of the next one. */
    @Nullable
    String findDifference(RecordReader recorded) {
        if (takeActions() != recorded.actionDigest) {
            return "the action events are not the same";
        }
        boolean differs = recorded.hasChecksum && state != null && state.getAsLong() != recorded.checksum;
        return differs ? "the game's checksum is another" : null;
    }

    /** Returns the digest of the action events since the last call. With none, it is 0. */
    private int takeActions() {
        int digest = actions;
        actions = 0;
        return digest;
    }
}
