package io.ecsinput.action;

/**
 * Something that a player can do, apart from the controls that do it. Keep each in a constant. Actions of one kind and
 * name are equal.
 *
 * @param <S> the state that polling it gives
 */
public sealed interface Action<S extends ActionState> permits ButtonAction, AxisAction, VectorAction {
    /** Returns the name, which is unique in each context that binds the action. */
    String name();

    /** Returns an action that is pressed and released, such as jump. */
    static ButtonAction button(String name) {
        return new ButtonAction(name);
    }

    /** Returns an action with one value, such as throttle or zoom. */
    static AxisAction axis(String name) {
        return new AxisAction(name);
    }

    /** Returns an action with two values, such as move or look. */
    static VectorAction vector(String name) {
        return new VectorAction(name);
    }
}
