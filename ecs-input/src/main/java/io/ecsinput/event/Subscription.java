package io.ecsinput.event;

/**
 * A handler's registration for one type of event, one control or one action. Close it to unsubscribe. Its
 * {@code toString} gives the handler's class and method, or the line that registered a lambda.
 */
public interface Subscription extends Receiver<Subscription> {
    /** Asks for events that someone has consumed, too. */
    Subscription includingConsumed();

    /** Returns whether it gets consumed events too. */
    boolean includesConsumed();

    /** Closes the subscription as its next event is delivered. */
    Subscription once();

    /** Listens only to bus events that are aimed at an entity, and ends with that entity. */
    Subscription aimedAt(int entity);
}
