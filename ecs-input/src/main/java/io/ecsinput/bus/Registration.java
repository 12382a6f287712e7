package io.ecsinput.bus;

import io.ecsinput.event.Subscription;
import java.util.List;

/** The subscriptions of one object's annotated methods. Close it to unregister the object. */
public interface Registration extends AutoCloseable {
    /** Gives the subscriptions to an entity, with which they end. */
    Registration ownedBy(int entity);

    /** Returns the subscriptions, to adjust one by one. */
    List<Subscription> subscriptions();

    @Override
    void close();
}
