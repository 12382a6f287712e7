package io.ecsinput.event;

import com.artemis.BaseSystem;
import com.artemis.PooledComponent;
import com.artemis.annotations.Transient;
import io.ecsinput.internal.util.ApiAccess;
import org.jspecify.annotations.Nullable;

/**
 * Tags an event that someone has used. Those who have not had the event yet skip it, unless they ask for consumed
 * events. A system that tags a press owns it. A tag on a release, a cancel or an axis's return to zero has no effect.
 */
@Transient
public final class Consumed extends PooledComponent {
    static {
        ApiAccess.<Consumed, BaseSystem>register(Consumed.class, tag -> tag.by, Consumed::by);
    }

    private @Nullable BaseSystem by;

    /** For Artemis. Use a mapper's {@code create}. */
    public Consumed() {}

    /** Says which system added the tag. A trace needs this only for a system that tags an event which it does not read. */
    public void by(BaseSystem system) {
        by = system;
    }

    @Override
    protected void reset() {
        by = null;
    }
}
