package io.ecsinput.replay;

import io.ecsinput.internal.util.PassKind;
import java.io.EOFException;
import java.io.IOException;
import java.io.UTFDataFormatException;

/** Decodes and validates a recording one pass at a time, so that no invalid value reaches a world. */
final class RecordReader {
    private static final int MAX_PLAYER = 63;

    final int version;

    // The values of the pass that was read last. They are fields so that an idle pass allocates nothing.
    PassKind kind = PassKind.WHOLE;
    float worldDelta;
    float inputDelta;
    float motionSpan;

    /** False in version 1, and if the game crashed or the recording was closed during the pass. */
    boolean hasOutcome;

    int actionDigest;
    boolean hasChecksum;
    long checksum;

    /** Whether the END record has been read, which a cut-off file lacks. */
    boolean hasEnded;

    private final ChunkReader in;
    private final DeviceEventCodec events = new DeviceEventCodec();

    interface Handler {
        void handleEntry(Entry entry) throws RecordingException;
    }

    RecordReader(ChunkReader in) throws IOException {
        this.in = in;
        version = in.readHeader();
    }

    /** Reads the next pass, and gives its input to {@code handler}. Returns false if no whole pass is left. */
    boolean readPass(Handler handler) throws IOException {
        try {
            kind = PassKind.WHOLE;
            motionSpan = 0;
            int previousTag = ChunkReader.NO_RECORD;
            for (int tag = readTag(); tag != ChunkReader.NO_RECORD; previousTag = tag, tag = readTag()) {
                if (tag == Format.PASS) {
                    readPassEnd();
                    return true;
                } else if (tag == Format.PASS_KIND) {
                    kind = in.records.readBoolean() ? PassKind.FRAME : PassKind.TICK;
                } else if (tag == Format.MOTION_SPAN) {
                    motionSpan = in.readFloat(Float.MAX_VALUE);
                    in.require(motionSpan > 0, "the mouse's motion took an impossible time");
                } else if (tag != Format.DROPPED) {
                    handler.handleEntry(readEntry(tag, previousTag == Format.DROPPED));
                }
            }
            return false;
        } catch (EOFException | UTFDataFormatException _) {
            throw in.createDamageException("a record is incomplete");
        }
    }

    /** Returns the next tag, or {@code NO_RECORD} after the last pass. */
    private int readTag() throws IOException {
        int tag = in.readTag();
        if (tag == Format.END) {
            hasEnded = true;
            tag = in.readTag();
            in.require(tag == ChunkReader.NO_RECORD, "it goes on after its end");
        }
        return tag;
    }

    private void readPassEnd() throws IOException {
        worldDelta = in.records.readFloat();
        inputDelta = in.readFloat(Float.MAX_VALUE);
        in.require(inputDelta >= 0, "a number is out of range");
        motionSpan = motionSpan == 0 ? inputDelta : motionSpan;
        int tag = version > 1 ? readTag() : ChunkReader.NO_RECORD;
        hasOutcome = tag != ChunkReader.NO_RECORD;
        hasChecksum = tag == Format.ACTIONS_AND_STATE;
        boolean hasDigest = hasChecksum || tag == Format.ACTIONS;
        in.require(!hasOutcome || hasDigest || tag == Format.QUIET, "a pass has no outcome");
        actionDigest = hasDigest ? in.records.readInt() : 0;
        checksum = hasChecksum ? in.records.readLong() : 0;
    }

    private Entry readEntry(int tag, boolean isDropped) throws IOException {
        return switch (tag) {
            case Format.PAD -> events.readPad(in);
            case Format.DRIVE -> Drive.read(in);
            case Format.ARRIVAL -> new Entry.Arrival(in.readInt(Integer.MAX_VALUE));
            case Format.RESUME -> Resume.read(in);
            case Format.DEFINITION -> Definition.read(in);
            case Format.SNAPSHOT -> new Entry.Snapshot(in.readInt(MAX_PLAYER), in.readText());
            case Format.REBOUND -> {
                int player = in.readInt(MAX_PLAYER);
                ActionKey key = new ActionKey(player, in.records.readUTF(), in.records.readUTF(), in.records.readInt());
                yield new Entry.Rebound(key, in.records.readBoolean() ? in.readText() : null);
            }
            default -> events.readEvent(in, tag, isDropped);
        };
    }
}
