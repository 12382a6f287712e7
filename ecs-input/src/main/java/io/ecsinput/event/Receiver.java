package io.ecsinput.event;

/**
 * A context or a subscription: an entity with a {@link Priority} that is offered events. Every change counts from the
 * next event, so calls can be chained onto the one that registers it. Use it on the world's thread. Only the library
 * implements this interface.
 *
 * @param <S> the concrete type, which chained calls return
 */
public interface Receiver<S extends Receiver<S>> extends AutoCloseable {
    /** Returns the priority, 0 by default. */
    int priority();

    /** Moves to a priority. Among equals, the receiver that was registered first comes first. */
    S priority(int priority);

    /** Moves ahead of every current receiver below {@link Priority#ABOVE_SCREENS}, and ahead of priority 0. */
    S push();

    /** Gives the receiver to an entity, with which it ends. An entity can own any number of receivers. */
    S ownedBy(int entity);

    /**
     * Makes a game entity the receiver itself, and its owner. The entity gets the {@link Priority} component; if it has
     * one already, that value applies.
     */
    S on(int entity);

    /** Returns the entity that carries the {@link Priority}, or {@link EntityRef#NONE} once closed. */
    int entity();

    /** Returns the owning entity, or {@link EntityRef#NONE}. */
    int owner();

    /**
     * Switches the receiver off or on again. It keeps its place in line. A subscription that is switched on again gets
     * the ends of the presses that it had seen, and nothing else that it missed.
     */
    S enabled(boolean enabled);

    /** Returns whether it is offered events: it is neither switched off nor closed. */
    boolean isActive();

    /** Returns whether it has ended, by {@link #close} or with an entity. */
    boolean isClosed();

    /** Returns whether it is offered an event before another receiver is. */
    boolean isAbove(Receiver<?> other);

    /** Unregisters the receiver, which gets nothing more. Closing twice, or after the world's end, does nothing. */
    @Override
    void close();
}
