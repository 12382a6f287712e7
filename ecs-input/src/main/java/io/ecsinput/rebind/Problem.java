package io.ecsinput.rebind;

import java.io.Serializable;

/**
 * An error in a bindings file, or a note about an entry, such as one that the game does not know.
 *
 * @param file the file's path
 * @param line the line, from 1, or 0 if it concerns the whole file
 * @param message the cause, and the fix if there is an evident one
 */
public record Problem(String file, int line, String message) implements Serializable {
    /** Returns {@code file:line: message}. */
    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + ": " + message;
    }
}
