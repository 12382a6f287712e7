package io.ecsinput.replay;

import java.io.IOException;

/** A file is no recording, is damaged, or is of a newer format. The message gives the place and the cause. */
public final class RecordingException extends IOException {
    private static final long serialVersionUID = 1;

    RecordingException(String message) {
        super(message);
    }
}
