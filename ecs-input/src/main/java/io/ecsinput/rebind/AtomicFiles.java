package io.ecsinput.rebind;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads whole text files within a size limit, and replaces them atomically. */
final class AtomicFiles {
    private static final int MAX_BYTES = 1 << 20;

    /** The parser allocates kilobytes for each line with an error, so a megabyte of short ones would fill the heap. */
    private static final int MAX_LINES = 50_000;

    private AtomicFiles() {}

    /** Returns a file's text, or null if it does not exist. */
    static @Nullable String readText(Path file) throws IOException {
        requireRegular(file);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > 0 && Arrays.equals(bytes, new byte[bytes.length])) {
                throw new BindingsFileException(
                        file,
                        "The file has only zero bytes, as a crash or a power cut can leave it. The next save replaces it.");
            }
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(requireWithinLimits(file, bytes)))
                    .toString();
        } catch (NoSuchFileException _) {
            return null;
        } catch (CharacterCodingException _) {
            throw new BindingsFileException(file, "The file is not UTF-8 text. Save it as UTF-8.");
        }
    }

    static void requireRegular(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException(file + " is not a regular file. Name a file such as bindings.toml.");
        }
    }

    static byte[] requireWithinLimits(Path file, byte[] bytes) throws BindingsFileException {
        if (bytes.length > MAX_BYTES) {
            throw new BindingsFileException(file, "A bindings file cannot be over 1 MiB.");
        }
        // Only ASCII matters here, and the bytes may not be UTF-8.
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        Stream<String> lines = text.lines().map(String::strip);
        if (lines.filter(line -> !line.isEmpty() && !line.startsWith("#")).count() > MAX_LINES) {
            throw new BindingsFileException(file, "A bindings file cannot have over 50,000 lines besides comments.");
        }
        return bytes;
    }

    /**
     * Writes a temporary file and renames it, so that {@code file} always has either its old or its new content.
     *
     * @param original the file whose POSIX permissions are copied, if it exists
     */
    static void replaceContent(Path file, InputStream content, Path original) throws IOException {
        Path target = resolveRealPath(file);
        Path temporary = target.resolveSibling(target.getFileName() + "." + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel = FileChannel.open(temporary, CREATE_NEW, WRITE)) {
                Set<PosixFilePermission> permissions = getPermissions(original);
                // A volume such as FAT gives all files the same permissions, and may refuse to set them.
                if (permissions != null && !permissions.equals(getPermissions(temporary))) {
                    Files.setPosixFilePermissions(temporary, permissions);
                }
                content.transferTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Returns the canonical path, even if the file or the target of a symbolic link does not exist yet. */
    static Path resolveRealPath(Path file) throws IOException {
        try {
            return file.toRealPath();
        } catch (NoSuchFileException _) {
            if (Files.isSymbolicLink(file)) {
                return resolveRealPath(file.resolveSibling(Files.readSymbolicLink(file)));
            }
            Path absolute = file.toAbsolutePath();
            Path directory = absolute.getParent();
            return directory == null ? absolute : resolveRealPath(directory).resolve(absolute.getFileName());
        }
    }

    /**
     * Throws an exception about {@code file} if {@code path} exists and is read-only. The permissions count too, since
     * the operating system lets an administrator write anywhere.
     */
    static void requireWritable(Path path, Path file, String message) throws IOException {
        Set<PosixFilePermission> permissions = getPermissions(path);
        boolean isPermitted = permissions == null
                || PosixFilePermissions.toString(permissions).contains("w");
        if (Files.exists(path) && !(isPermitted && Files.isWritable(path))) {
            throw new AccessDeniedException(file.toString(), null, message);
        }
    }

    /** Returns null if {@code path} does not exist, or if its file system has no POSIX permissions. */
    private static @Nullable Set<PosixFilePermission> getPermissions(Path path) throws IOException {
        boolean isPosix = Files.getFileAttributeView(path, PosixFileAttributeView.class) != null;
        return isPosix && Files.exists(path) ? Files.getPosixFilePermissions(path) : null;
    }

    /** Copies a file to the first free name of the form {@code NAME.1.bak}, and returns that. */
    static Path createBackup(Path file) throws IOException {
        Path backup;
        int number = 0;
        do {
            backup = file.resolveSibling(file.getFileName() + "." + ++number + ".bak");
        } while (Files.exists(backup, LinkOption.NOFOLLOW_LINKS));
        try (InputStream in = Files.newInputStream(file)) {
            replaceContent(backup, in, file);
        }
        return backup;
    }
}
