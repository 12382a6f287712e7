package io.ecsinput.internal.binding;

import io.ecsinput.action.Action;
import io.ecsinput.action.Binding;
import io.ecsinput.device.Control;
import io.ecsinput.device.Unbound;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A binding with the {@code bindingIndex()} of its events.
 *
 * @param index the index of the default that it is or replaces, or {@link #ADDED}
 */
public record IndexedBinding(Binding binding, int index) {
    /** The index of a binding that replaces no default. */
    public static final int ADDED = -1;

    /** The index of a binding until {@link #inferIndexes} assigns one. */
    public static final int UNKNOWN = -2;

    /** The tests of whether a binding replaces a default, from the most to the least specific. */
    private static final List<BiPredicate<Binding, Binding>> MATCHERS = List.of(
            BindingParts::hasSameControls,
            (a, b) -> BindingParts.hasSameDevice(a, b)
                    && BindingParts.isComposite(a) == BindingParts.isComposite(b)
                    && BindingParts.getGesture(a).equals(BindingParts.getGesture(b)),
            BindingParts::hasSameDevice,
            (_, _) -> true);

    /** Is called for each action of each context that opens, so it builds no stream. */
    public static List<IndexedBinding> indexByPosition(List<Binding> bindings) {
        IndexedBinding[] indexed = new IndexedBinding[bindings.size()];
        for (int i = 0; i < indexed.length; i++) {
            indexed[i] = new IndexedBinding(bindings.get(i), i);
        }
        return List.of(indexed);
    }

    public static List<Binding> toBindings(List<IndexedBinding> bindings) {
        return bindings.stream().map(IndexedBinding::binding).toList();
    }

    /** Returns the defaults that none of {@code bindings} is or replaces, as a mutable list. */
    public static List<IndexedBinding> findVacant(List<IndexedBinding> bindings, List<Binding> defaults) {
        List<IndexedBinding> vacant = new ArrayList<>(indexByPosition(defaults));
        bindings.forEach(used -> vacant.removeIf(it -> it.index == used.index));
        return vacant;
    }

    /**
     * Gives the bindings with an {@link #UNKNOWN} index the indexes of the vacant defaults, in order. If there are fewer
     * such bindings than vacant defaults, some default was removed, so each gets the index of the most similar one.
     */
    public static List<IndexedBinding> inferIndexes(List<IndexedBinding> bindings, List<Binding> defaults) {
        List<IndexedBinding> result = new ArrayList<>(bindings);
        List<IndexedBinding> vacant = findVacant(bindings, defaults);
        boolean isShorter = bindings.stream().filter(it -> it.index == UNKNOWN).count() < vacant.size();
        for (BiPredicate<Binding, Binding> matcher : isShorter ? MATCHERS : List.of(MATCHERS.getLast())) {
            for (int i = 0; i < result.size(); i++) {
                for (int j = 0; result.get(i).index == UNKNOWN && j < vacant.size(); j++) {
                    if (matcher.test(result.get(i).binding, vacant.get(j).binding)) {
                        result.set(i, vacant.remove(j).withBinding(result.get(i).binding));
                    }
                }
            }
        }
        return result.stream()
                .map(it -> it.index == UNKNOWN ? new IndexedBinding(it.binding, ADDED) : it)
                .toList();
    }

    public IndexedBinding withBinding(Binding replacement) {
        return new IndexedBinding(replacement, index);
    }

    /** Returns this binding of {@code action} without the chords that match {@code filter}, or nothing if none remains. */
    Stream<IndexedBinding> removeChords(Action<?> action, Predicate<Chord> filter) {
        List<Control> controls = new ArrayList<>(binding.controls());
        Chord.streamOf(binding)
                .filter(filter)
                .forEach(chord -> controls.replaceAll(it -> chord.main().contains(it) ? Unbound.BUTTON : it));
        if (controls.equals(binding.controls())) {
            return Stream.of(this);
        }
        return BindingParts.isUnbound(controls)
                ? Stream.empty()
                : Stream.of(withBinding(
                        BindingParts.copyControls(BindingParts.bare(action, binding.held(), controls), binding)));
    }
}
