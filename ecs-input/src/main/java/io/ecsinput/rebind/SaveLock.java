package io.ecsinput.rebind;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Serializes the saves of one file across worlds and processes, so that none overwrites what another has just added.
 * The lock is on a sibling file, since a save replaces the file itself.
 */
final class SaveLock {
    private static final int MAX_ATTEMPTS = 1000;
    private static final Duration RETRY_DELAY = Duration.ofMillis(5);

    /** Reads, changes and writes the file. */
    interface SaveOperation<T> {
        T run() throws IOException;
    }

    private SaveLock() {}

    /** Synchronized because a file lock belongs to the whole JVM, and so does not exclude other threads. */
    static synchronized <T> T runLocked(Path file, SaveOperation<T> save) throws IOException {
        Path target = AtomicFiles.resolveRealPath(file);
        Path directory = Files.createDirectories(Objects.requireNonNull(target.getParent()));
        AtomicFiles.requireWritable(
                directory, target, "The folder " + directory + " is read-only. Make it writable to save there.");
        Path lock = target.resolveSibling(target.getFileName() + ".lock");
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            try (FileChannel channel = tryOpen(lock)) {
                if (channel != null && tryAcquire(channel) && channel.size() == 0) {
                    try {
                        return save.run();
                    } finally {
                        // Another process may have opened the lock file already. A size above 0 marks it as deleted.
                        Files.deleteIfExists(lock);
                        channel.write(ByteBuffer.allocate(1));
                    }
                }
            }
            LockSupport.parkNanos(RETRY_DELAY.toNanos());
        }
        throw new IOException(
                file + " was not saved, since " + lock + " is in use. If no other game is running, delete that file.");
    }

    /** Returns null while Windows refuses to open a lock file that its last holder is deleting. */
    private static @Nullable FileChannel tryOpen(Path lock) throws IOException {
        try {
            return FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (AccessDeniedException beingDeleted) {
            return null;
        }
    }

    private static boolean tryAcquire(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByAnotherClassLoader) {
            return false;
        } catch (IOException unsupported) {
            // Some network volumes have no locks. To save without one is better than not to save.
            return true;
        }
    }
}
