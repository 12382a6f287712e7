package io.ecsinput.event;

import com.artemis.PooledComponent;
import com.artemis.annotations.Transient;

/** Tags every entity that the library creates, so that a save game, a level wipe or a broad aspect can exclude them. */
@Transient
public final class LibraryEntity extends PooledComponent {
    /** For Artemis. */
    public LibraryEntity() {}

    @Override
    protected void reset() {}
}
