package io.ecsinput.replay;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Reads and validates a recording's header, its chunks and the fields of their records, one chunk in memory at a time. */
final class ChunkReader implements Closeable {
    /** What {@link #readTag} returns where the file ends or is cut off. */
    static final int NO_RECORD = -1;

    /** The length, its complement, which distinguishes a damaged length from a truncated file, and the checksum. */
    private static final int CHUNK_HEADER_BYTES = 3 * Integer.BYTES;

    /** The rest of the current chunk. The fields that need no validation are read from it directly. */
    DataInputStream records = new DataInputStream(InputStream.nullInputStream());

    private final Path file;
    private final InputStream in;

    /** The file offset at which the current chunk ends. */
    private long chunkEndOffset = Format.HEADER_BYTES;

    ChunkReader(Path file) throws IOException {
        this.file = file;
        in = new BufferedInputStream(Files.newInputStream(file));
    }

    /** Returns the format's version. */
    int readHeader() throws IOException {
        byte[] header = in.readNBytes(Format.HEADER_BYTES);
        if (header.length < Format.HEADER_BYTES || !Format.startsWithMagic(header)) {
            throw new RecordingException(file + " is not a recording: it does not begin with " + Format.MAGIC + ".");
        }
        int version = Short.toUnsignedInt(ByteBuffer.wrap(header).getShort(Format.MAGIC.length()));
        if (version < 1 || version > Format.VERSION) {
            throw new RecordingException(file + " is a recording of format version " + version
                    + ", and this build reads up to " + Format.VERSION + ". Replay it with the build that made it.");
        }
        return version;
    }

    /** Returns the tag of the next record, or {@link #NO_RECORD}. */
    int readTag() throws IOException {
        return records.available() > 0 || readChunk() ? records.readUnsignedByte() : NO_RECORD;
    }

    /** Returns false where the file ends or is cut off. */
    private boolean readChunk() throws IOException {
        ByteBuffer header = ByteBuffer.wrap(in.readNBytes(CHUNK_HEADER_BYTES));
        if (header.remaining() < CHUNK_HEADER_BYTES) {
            return false;
        }
        int size = header.getInt();
        if (header.getInt() != ~size || size < 1 || size > Format.MAX_CHUNK) {
            requireZeroTail(header.array(), "a chunk's length is wrong");
            return false;
        }
        byte[] bytes = in.readNBytes(size);
        if (bytes.length < size) {
            return false;
        }
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        if (header.getInt() != (int) checksum.getValue()) {
            requireZeroTail(bytes, "a chunk's checksum is wrong");
            return false;
        }
        chunkEndOffset += CHUNK_HEADER_BYTES + size;
        records = new DataInputStream(new ByteArrayInputStream(bytes));
        return true;
    }

    /**
     * Throws unless the last byte of {@code invalid} and the rest of the file are zero, as a power failure can leave the
     * last writes. A finished recording never ends in a zero byte.
     */
    private void requireZeroTail(byte[] invalid, String cause) throws IOException {
        for (byte[] bytes = {invalid[invalid.length - 1]}; bytes.length > 0; bytes = in.readNBytes(Format.MAX_CHUNK)) {
            require(Arrays.equals(bytes, new byte[bytes.length]), cause);
        }
    }

    /** Reads an int from 0 to {@code max}. */
    int readInt(int max) throws IOException {
        int value = records.readInt();
        require(value >= 0 && value <= max, "a number is out of range");
        return value;
    }

    /** Reads a float from {@code -limit} to {@code limit}. */
    float readFloat(float limit) throws IOException {
        float value = records.readFloat();
        require(Math.abs(value) <= limit, "a number is out of range");
        return value;
    }

    <E extends Enum<E>> E readEnum(Class<E> type) throws IOException {
        String name = records.readUTF();
        try {
            return Enum.valueOf(type, name);
        } catch (IllegalArgumentException _) {
            throw createDamageException("\"" + name + "\" is no " + type.getSimpleName());
        }
    }

    String readText() throws IOException {
        return new String(records.readNBytes(readInt(records.available() - Integer.BYTES)), StandardCharsets.UTF_8);
    }

    void require(boolean condition, String cause) throws IOException {
        if (!condition) {
            throw createDamageException(cause);
        }
    }

    RecordingException createDamageException(String cause) throws IOException {
        return new RecordingException(
                file + " is damaged at byte " + (chunkEndOffset - records.available()) + ": " + cause + ".");
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
