package io.ecsinput.action;

import io.ecsinput.device.AxisSource;
import io.ecsinput.device.ButtonSource;
import io.ecsinput.device.VectorSource;
import io.ecsinput.internal.util.ApiAccess;
import io.ecsinput.internal.util.Checks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the controls mean in one situation, such as exploring or a menu. It takes the controls that it binds and lets
 * the rest through. This is a definition with no state: once {@link Inputs} has seen it, it is frozen, and any number
 * of players and worlds can share it.
 */
public final class InputContext {
    static {
        // The engine reads the number of edits. Writing it freezes the context.
        ApiAccess.<InputContext, Integer>register(
                InputContext.class, context -> context.edits, (context, _) -> context.frozen = true);
    }

    private final String name;
    private final Map<String, Action<?>> actions = new LinkedHashMap<>();
    private final Map<Action<?>, List<Binding>> bindings = new HashMap<>();
    private final Set<ButtonAction> watched = new HashSet<>();
    private final Set<ButtonAction> watching = new HashSet<>();
    private final List<String> oldNames = new ArrayList<>();
    private final Map<Action<?>, List<String>> oldActionNames = new HashMap<>();
    private Mode mode = Mode.ORDINARY;
    private CursorMode cursor = CursorMode.ANY;

    /** The engine sets this as it first sees the context. */
    private volatile boolean frozen;

    /** It tells the engine that what it has computed is out of date. */
    private int edits;

    private boolean secret;

    /** What a context keeps from the receivers below it. */
    public enum Mode {
        /** The controls that it binds. */
        ORDINARY,
        /** Nothing. */
        PASS_THROUGH,
        /** Every control. */
        MODAL,
        /** Every control, even from a GUI. */
        EXCLUSIVE,
        /** Every control of the player whose entity owns it. */
        MODAL_FOR_PLAYER,
        /** Every key, and the controls that it binds. */
        TEXT
    }

    private InputContext(String name) {
        this.name = Checks.name(name, "A context");
    }

    /** Starts a definition. */
    public static InputContext named(String name) {
        return new InputContext(name);
    }

    /** Binds a button action, or adds to its bindings. It is held while any one of them is. */
    public InputContext bind(ButtonAction action, ButtonSource... sources) {
        return add(action, convert(action, sources, Bindings::button));
    }

    /** Binds a button action through a gesture. A sequence needs no controls. */
    public InputContext bind(ButtonAction action, Gesture gesture, ButtonSource... sources) {
        Checks.present(gesture, "In context \"" + name + "\", a gesture");
        List<Binding> converted =
                convert(action, sources, source -> Bindings.button(source).with(gesture));
        return add(action, converted.isEmpty() ? List.of(new ButtonBinding(List.of(), gesture, null)) : converted);
    }

    /** Binds a 1D action, or adds to its bindings. */
    public InputContext bind(AxisAction action, AxisSource... sources) {
        return add(action, convert(action, sources, Bindings::axis));
    }

    /** Binds a 2D action, or adds to its bindings. */
    public InputContext bind(VectorAction action, VectorSource... sources) {
        return add(action, convert(action, sources, Bindings::vector));
    }

    /** Gives a name that an earlier version of the game had for this context, so that players' files still apply. */
    public InputContext formerly(String oldName) {
        beginEdit();
        oldNames.add(Checks.name(oldName, "A renamed context"));
        return this;
    }

    /** Gives a name that an earlier version of the game had for an action, so that players' files still apply. */
    public InputContext formerly(Action<?> action, String oldName) {
        beginEdit();
        if (!binds(Checks.present(action, "In context \"" + name + "\", an action"))) {
            throw new IllegalArgumentException("There is no " + name + "." + action.name() + ". Bind it first.");
        }
        oldActionNames.computeIfAbsent(action, _ -> new ArrayList<>()).add(Checks.name(oldName, "A renamed action"));
        return this;
    }

    /** Makes it act on what it binds without taking it, as a statistics overlay might. */
    public InputContext passThrough() {
        return withMode(Mode.PASS_THROUGH);
    }

    /** Makes it take every control, and cancel what is held below it. */
    public InputContext modal() {
        return withMode(Mode.MODAL);
    }

    /** Makes it modal, and keeps new input from a GUI as well, as while the player chooses a binding. */
    public InputContext exclusive() {
        return withMode(Mode.EXCLUSIVE);
    }

    /** Makes it modal for the {@link Player} whose entity owns it, while the others play on. */
    public InputContext modalForPlayer() {
        return withMode(Mode.MODAL_FOR_PLAYER);
    }

    /** Makes it take every key, and emit a {@link TypedEvent} for each character. The mouse and pads pass. */
    public InputContext text() {
        return withMode(Mode.TEXT);
    }

    /** Makes it a text context whose typing is left out of recordings and traces, as for a password. */
    public InputContext secret() {
        withMode(Mode.TEXT).secret = true;
        return this;
    }

    /** Asks for the cursor grabbed, confined or free while it is the topmost context that cares. */
    public InputContext cursor(CursorMode cursor) {
        beginEdit();
        this.cursor = Checks.present(cursor, "The cursor mode of context \"" + name + "\"");
        return this;
    }

    /** Returns what it wants of the cursor. */
    public CursorMode cursor() {
        return cursor;
    }

    /** Returns whether it is a text context whose typing is left out of recordings and traces. */
    public boolean isSecret() {
        return secret;
    }

    /** Returns its name. */
    public String name() {
        return name;
    }

    /** Returns its name, and then its {@linkplain #formerly(String) former} ones. */
    public List<String> names() {
        return Stream.concat(Stream.of(name), oldNames.stream()).toList();
    }

    /** Returns an action's name, and then its former ones, except any that another action of the context has now. */
    public List<String> names(Action<?> action) {
        return Stream.concat(
                        Stream.of(action.name()),
                        oldActionNames.getOrDefault(action, List.of()).stream()
                                .filter(old -> !actions.containsKey(old)))
                .toList();
    }

    /** Returns what it keeps from the receivers below it. */
    public Mode mode() {
        return mode;
    }

    /** Returns its actions, in the order in which they were bound. */
    public List<Action<?>> actions() {
        return List.copyOf(actions.values());
    }

    /** Returns whether it has an action, even one with no bindings. */
    public boolean binds(Action<?> action) {
        return bindings.containsKey(action);
    }

    /** Returns an action's bindings as they were declared. {@link Player#bindings} has those in force. */
    public List<Binding> bindings(Action<?> action) {
        return List.copyOf(bindings.getOrDefault(action, List.of()));
    }

    @Override
    public String toString() {
        return name;
    }

    private InputContext withMode(Mode mode) {
        beginEdit();
        if (this.mode != Mode.ORDINARY && this.mode != mode) {
            throw new IllegalStateException(
                    "Context \"" + name + "\" cannot be both " + this.mode + " and " + mode + ". Use two contexts.");
        }
        this.mode = mode;
        return this;
    }

    private <S> List<Binding> convert(Action<?> action, S[] sources, Function<S, Binding> toBinding) {
        String where = name + "."
                + Checks.present(action, "In context \"" + name + "\", an action")
                        .name();
        List<Binding> converted = new ArrayList<>();
        for (S source : Checks.present(sources, "The binding of " + where)) {
            converted.add(
                    toBinding.apply(Checks.present(source, "Binding " + (converted.size() + 1) + " of " + where)));
        }
        return converted;
    }

    @SuppressWarnings("ReferenceEquality") // Two constants with one name are a copy-and-paste slip.
    private InputContext add(Action<?> action, List<Binding> added) {
        beginEdit();
        Action<?> known = actions.get(action.name());
        if (known != null && known != action) {
            throw new IllegalArgumentException("Context \"" + name + "\" has two actions named \"" + action.name()
                    + "\". Rename one, or use the same constant to add bindings.");
        }
        for (Binding binding : added) {
            if (binding instanceof ButtonBinding button) {
                button.gesture().watches().forEach(step -> addStep((ButtonAction) action, step));
            }
        }
        actions.put(action.name(), action);
        bindings.computeIfAbsent(action, _ -> new ArrayList<>()).addAll(added);
        return this;
    }

    private void addStep(ButtonAction sequence, ButtonAction step) {
        String follows = name + "." + sequence.name() + " follows the action \"" + step.name() + "\"";
        if (!bindings.containsKey(step)) {
            throw new IllegalArgumentException(follows + ", which the context lacks. Bind that one first.");
        }
        if (step.equals(sequence) || watching.contains(step) || watched.contains(sequence)) {
            throw new IllegalArgumentException(follows + ", but a sequence cannot be a step. List the steps in full.");
        }
        watching.add(sequence);
        watched.add(step);
    }

    private void beginEdit() {
        if (frozen) {
            throw new IllegalStateException("Context \"" + name
                    + "\" is in use and can no longer change. Finish its definition before adding or pushing it.");
        }
        edits++;
    }
}
