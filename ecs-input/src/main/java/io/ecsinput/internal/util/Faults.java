package io.ecsinput.internal.util;

import io.ecsinput.event.HandlerException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds what the game's code threw until everyone else has been served. */
public final class Faults {
    private static final int MAX_SUPPRESSED = 16;

    private @Nullable Consumer<? super HandlerException> handler;

    /** The fault that {@link #rethrow} will throw. */
    public @Nullable HandlerException first;

    private int suppressed;

    /** Sets who is told of each fault, in place of throwing it at the end of the pass. */
    public void setHandler(Consumer<? super HandlerException> handler) {
        this.handler = handler;
    }

    /** Reports that some of the game's code, the culprit, threw while it handled the subject. */
    public void report(Object culprit, Object subject, Throwable cause) {
        if (handler == null && suppressed == MAX_SUPPRESSED) {
            return;
        }
        HandlerException fault = new HandlerException(
                culprit + " threw on " + Description.of(subject) + ": " + Description.of(cause), cause);
        if (handler == null) {
            keep(fault);
            return;
        }
        try {
            handler.accept(fault);
        } catch (Throwable thrown) {
            keep(thrown == fault ? fault : new HandlerException("The error handler threw on: " + fault, thrown));
        }
    }

    /** Throws a checked exception of the game's code as it is, with no wrapper. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public static <T extends Throwable> T throwUnchecked(Throwable thrown) throws T {
        throw (T) thrown;
    }

    private void keep(HandlerException fault) {
        if (first == null) {
            first = fault;
        } else if (suppressed < MAX_SUPPRESSED) {
            first.addSuppressed(fault);
            suppressed++;
        }
    }

    /** Throws the first fault of the pass, with the others attached. */
    public void rethrow() {
        HandlerException fault = first;
        if (fault != null) {
            first = null;
            suppressed = 0;
            throw fault;
        }
    }
}
