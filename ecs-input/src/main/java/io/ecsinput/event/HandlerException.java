package io.ecsinput.event;

/** A handler, condition, gesture or processor threw. The message names it and the event; the cause is what it threw. */
public final class HandlerException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes a message that names the handler, and what that threw. */
    public HandlerException(String message, Throwable cause) {
        super(message, cause);
    }
}
