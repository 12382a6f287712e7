package io.ecsinput.replay;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Buffers the fields of records, and writes them in checksummed chunks, so that a crash can only truncate the last one.
 * As with {@link java.io.PrintStream}, a write never throws: it sets {@link #failure}, which disables all later output.
 */
final class ChunkWriter implements Closeable {
    private static final int FLUSH_THRESHOLD_BYTES = 1 << 16;

    final ByteArrayOutputStream records = new ByteArrayOutputStream();

    /** The first failure, if any. */
    @Nullable
    IOException failure;

    private final DataOutputStream file;
    private final DataOutputStream utfEncoder = new DataOutputStream(records);
    private final ByteBuffer intEncoder = ByteBuffer.allocate(Integer.BYTES);
    private final CheckedOutputStream crc = new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32());

    ChunkWriter(OutputStream out) throws IOException {
        file = new DataOutputStream(new BufferedOutputStream(out));
        file.writeBytes(Format.MAGIC);
        file.writeShort(Format.VERSION);
        file.flush();
    }

    /** Starts a record. A full chunk is flushed first, so that none splits a record or exceeds {@link Format#MAX_CHUNK}. */
    ChunkWriter writeTag(int tag) {
        if (records.size() >= FLUSH_THRESHOLD_BYTES) {
            flush();
        }
        records.write(tag);
        return this;
    }

    ChunkWriter writeFlag(boolean value) {
        records.write(value ? 1 : 0);
        return this;
    }

    ChunkWriter writeInt(int value) {
        records.writeBytes(intEncoder.putInt(0, value).array());
        return this;
    }

    ChunkWriter writeFloat(float value) {
        return writeInt(Float.floatToIntBits(value));
    }

    ChunkWriter writeString(String value) {
        try {
            utfEncoder.writeUTF(value);
        } catch (IOException e) {
            setFailure(e);
        }
        return this;
    }

    /** Writes a text of the bindings of {@code context}, which may be too long for {@link #writeString}. */
    void writeText(String context, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        writeInt(bytes.length).records.writeBytes(bytes);
        if (records.size() > FLUSH_THRESHOLD_BYTES + Format.MAX_CHUNK / 2) {
            setFailure(new IOException("The bindings of " + context + " take over 1 MiB."));
        }
    }

    void flush() {
        try {
            if (records.size() > 0 && failure == null) {
                crc.getChecksum().reset();
                records.writeTo(crc);
                file.writeInt(records.size());
                file.writeInt(~records.size());
                file.writeInt((int) crc.getChecksum().getValue());
                records.writeTo(file);
                file.flush();
            }
        } catch (IOException e) {
            setFailure(e);
        }
        records.reset();
    }

    @Override
    public void close() {
        try (file) {
            flush();
        } catch (IOException e) {
            setFailure(e);
        }
    }

    private void setFailure(IOException cause) {
        if (failure == null) {
            failure = new IOException("The recording stopped early: " + cause, cause);
        }
    }
}
