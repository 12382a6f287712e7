package io.ecsinput.internal.binding;

import io.ecsinput.action.Binding;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Control;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One control with the buttons that must be held, which is what one cell of a controls screen shows.
 *
 * @param held the buttons to hold
 * @param main one control, or both keys of a modifier
 * @param role how the buttons are routed, which determines what they conflict with
 */
public record Chord(List<ButtonGroup> held, List<Control> main, Role role) {
    public enum Role {
        /** The main control triggers the action. */
        ORDINARY,
        /** The buttons trigger the action in any order, and the context consumes each of them. */
        TOGETHER,
        /** The buttons only enable an axis, and the context consumes none of them. */
        HELD
    }

    public Chord(List<ButtonGroup> held, List<Control> main) {
        this(held, main, Role.ORDINARY);
    }

    /** Returns the chord whose main button is the last of {@code buttons}. */
    public static Chord of(List<? extends ButtonGroup> buttons, Role role) {
        List<ButtonGroup> held = List.copyOf(buttons.subList(0, buttons.size() - 1));
        return new Chord(held, List.copyOf(buttons.getLast().buttons()), role);
    }

    public static Chord of(Control control) {
        return new Chord(List.of(), List.of(control));
    }

    /** Returns the chord of {@code main}, which is all of a binding's controls or one direction of a composite. */
    public static Chord of(Binding binding, List<Control> main) {
        boolean isTogether = BindingParts.getGesture(binding) instanceof Together;
        return new Chord(binding.held(), main, isTogether ? Role.TOGETHER : Role.ORDINARY);
    }

    public static Chord of(Binding binding) {
        return of(binding, binding.controls());
    }

    /** Returns a binding's chord, or a chord for each bound direction of a composite. */
    public static Stream<Chord> streamOf(Binding binding) {
        Stream<Chord> chords = BindingParts.isComposite(binding)
                ? binding.controls().stream().map(control -> of(binding, List.of(control)))
                : Stream.of(of(binding));
        return chords.filter(chord -> !BindingParts.isUnbound(chord.main));
    }

    public static Optional<Modifier> modifierOf(Control control) {
        return Stream.of(Modifier.values())
                .filter(modifier -> modifier.buttons().contains(control))
                .findFirst();
    }

    public ButtonGroup getMainButton() {
        return main.size() == 1 ? (Button) main.get(0) : modifierOf(main.get(0)).orElseThrow();
    }

    /** Returns the buttons to hold, and then the main one. */
    public List<ButtonGroup> getButtons() {
        return Stream.concat(held.stream(), Stream.of(getMainButton())).toList();
    }

    /** Returns the chord as files spell it, such as {@code Ctrl+S}. */
    public String getId() {
        String mainId = main.size() == 1 ? main.get(0).id() : getMainButton().id();
        return formatHeld(held, ButtonGroup::id) + mainId;
    }

    /** Returns the name of each held button followed by a plus sign. */
    public static String formatHeld(List<ButtonGroup> held, Function<ButtonGroup, String> nameOf) {
        return held.stream().map(group -> nameOf.apply(group) + "+").collect(Collectors.joining());
    }

    /** Returns an ordinary chord for each button that can be pressed last. */
    Stream<Chord> streamOrders() {
        if (role != Role.TOGETHER) {
            return Stream.of(this);
        }
        List<ButtonGroup> all = getButtons();
        return all.stream()
                .map(last -> new Chord(all.stream().filter(it -> it != last).toList(), List.copyOf(last.buttons())));
    }

    /** Returns whether both would fire in one context, where the longer chord wins. */
    public boolean clashesWith(Chord other) {
        return streamOrders().anyMatch(order -> other.streamOrders().anyMatch(order::clashesInOrder));
    }

    private boolean clashesInOrder(Chord other) {
        return holdsSubsetOf(other) && other.holdsSubsetOf(this) && anyMainMatches(other, Chord::sharesAxis);
    }

    /** Returns whether it would keep a lower context's chord from firing. A stick's direction hides the whole stick. */
    public boolean hides(Chord lower) {
        // Ctrl, Shift, Alt and Meta count as held even if a higher context consumes them.
        if (role == Role.HELD
                || (lower.role == Role.HELD && modifierOf(lower.main.get(0)).isPresent())) {
            return false;
        }
        return streamOrders()
                .map(order -> role == Role.TOGETHER ? new Chord(List.of(), order.main) : order)
                .anyMatch(order -> lower.streamOrders().anyMatch(order::hidesInOrder));
    }

    private boolean hidesInOrder(Chord lower) {
        return holdsSubsetOf(lower) && anyMainMatches(lower, Chord::sharesChannel);
    }

    /** A context consumes a stick or the mouse's motion as a whole, but each direction of the wheel separately. */
    private static boolean sharesChannel(Control a, Control b) {
        return a.whole() == Mouse.WHEEL ? sharesAxis(a, b) : a.whole() == b.whole();
    }

    /** Returns whether it is a single button that {@code other} needs held. */
    public boolean isHeldIn(Chord other) {
        return held.isEmpty() && role != Role.HELD && other.role == Role.ORDINARY && other.holdsAnyOf(main);
    }

    private boolean holdsSubsetOf(Chord other) {
        return held.stream().map(ButtonGroup::buttons).allMatch(other::holdsAnyOf);
    }

    private boolean holdsAnyOf(List<? extends Control> controls) {
        return held.stream().anyMatch(group -> !Collections.disjoint(group.buttons(), controls));
    }

    private boolean anyMainMatches(Chord other, BiPredicate<Control, Control> predicate) {
        return main.stream().anyMatch(a -> other.main.stream().anyMatch(b -> predicate.test(a, b)));
    }

    /** Returns whether one movement can change the value of both controls. */
    private static boolean sharesAxis(Control a, Control b) {
        IntPredicate movesBoth =
                end -> a.valueAt(end, 0) * b.valueAt(end, 0) != 0 || a.valueAt(0, end) * b.valueAt(0, end) != 0;
        return a.whole() == b.whole() && (a.whole() == a || b.whole() == b || movesBoth.test(-1) || movesBoth.test(1));
    }
}
