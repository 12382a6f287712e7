package io.ecsinput.internal.event;

import com.artemis.utils.BitVector;
import org.jspecify.annotations.Nullable;

/** The shared state of one press of a button or an action: who owns it, and when it began and ended. */
public sealed class PressRecord permits EventSource {
    /** The owner ID of a GUI or of a world above. Receivers have positive IDs, and systems have negative ones. */
    public static final long EXTERNAL_OWNER = 0;

    /** The number of this press among those of its source. */
    public int serial;
    /** Whether the end has not been emitted. For an axis, whether it is off zero. */
    public boolean open;

    public boolean cancelled;

    /** The routings in which the press began and ended. */
    public long startRouting;

    public long endRouting;

    boolean consumed;
    long ownerId;
    /** The logged event of the press while it has an entity, on which a system may have put the {@code Consumed} tag. */
    @Nullable
    EventRecord entityEvent;
    /** The indexes of the systems that read the press before it was consumed. */
    private @Nullable BitVector earlyReaders;

    public final boolean isConsumed() {
        if (entityEvent != null && !consumed) {
            entityEvent.readTag();
        }
        return consumed;
    }

    public final boolean isOwnedBySystem() {
        return consumed && ownerId < 0;
    }

    /** Returns whether polling shows the press to a system, or with null to everybody. */
    public final boolean isVisibleTo(@Nullable SystemReader reader) {
        return !isConsumed() || (reader != null && earlyReaders != null && earlyReaders.get(reader.index));
    }

    final void addEarlyReader(int systemIndex) {
        earlyReaders = earlyReaders == null ? new BitVector() : earlyReaders;
        earlyReaders.set(systemIndex);
    }

    final void clearReaders() {
        entityEvent = null;
        if (earlyReaders != null) {
            earlyReaders.clear();
        }
    }

    final void copyPress(PressRecord other) {
        clearReaders();
        serial = other.serial;
        open = other.open;
        cancelled = other.cancelled;

        startRouting = other.startRouting;
        endRouting = other.endRouting;
        consumed = other.isConsumed();
        ownerId = other.ownerId;
        if (other.earlyReaders != null) {
            earlyReaders = earlyReaders == null ? new BitVector() : earlyReaders;
            earlyReaders.or(other.earlyReaders);
        }
    }
}
