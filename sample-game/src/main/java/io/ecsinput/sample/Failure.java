package io.ecsinput.sample;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Something went wrong with a file. The message is for the player, and names the file and the cause. */
final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    Failure(Path file, IOException cause) {
        super(describe(file, cause), cause);
    }

    static String describe(Path file, IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return file + ": No such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            return file + ": Permission denied";
        }
        String message = String.valueOf(cause.getMessage());
        return message.startsWith(file.toString()) ? message : file + ": " + message;
    }
}
