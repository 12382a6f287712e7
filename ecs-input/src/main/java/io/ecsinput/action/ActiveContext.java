package io.ecsinput.action;

import io.ecsinput.event.Receiver;
import java.util.List;

/**
 * A context that has been added or pushed: a receiver with its own state. The entity that owns it is the {@code player()}
 * of its events, and gets the {@code Actions} component. Closing it or switching it off cancels what it holds.
 */
public interface ActiveContext extends Receiver<ActiveContext> {
    /** Returns the definition that it was made from. */
    InputContext definition();

    /** Returns the definition's name. */
    String name();

    /** Returns an action's state in this context. Input that was kept from the context never shows in it. */
    <S extends ActionState> S state(Action<S> action);

    /** Returns an action's bindings in force here: its player's, or player 0's if it has none. */
    List<Binding> bindings(Action<?> action);

    /** Makes it deaf to every device, for a bot or a remote player. It then takes, blocks and grabs nothing. */
    ActiveContext withoutDevices();

    /** Opens a way to work its actions with no device. */
    ActionDriver driver();
}
