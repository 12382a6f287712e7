package io.ecsinput.internal.binding;

import io.ecsinput.action.Action;
import io.ecsinput.action.Binding;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Device;
import java.util.List;
import java.util.stream.Stream;

/** Keeps a player's choices in one context from hiding the locked bindings of the contexts below it. */
public final class Locks {
    private Locks() {}

    /** A locked binding of an action. */
    public record Lock(Action<?> action, Binding binding) {}

    /** Returns the {@code bindings} of {@code action} without the chords that would hide one of {@code locks}. */
    public static List<IndexedBinding> removeHidingChords(
            InputContext context, Action<?> action, List<IndexedBinding> bindings, List<Lock> locks) {
        return bindings.stream()
                .flatMap(it -> it.removeChords(
                        action,
                        chord ->
                                locks.stream().anyMatch(lock -> hidesLock(context, action, it.binding(), chord, lock))))
                .toList();
    }

    /** Returns whether {@code chord}, which is part of {@code binding}, hides {@code lock} although no default does. */
    public static boolean hidesLock(InputContext context, Action<?> action, Binding binding, Chord chord, Lock lock) {
        boolean canHide = context.mode() == InputContext.Mode.ORDINARY
                || (context.mode() == InputContext.Mode.TEXT
                        && chord.main().getFirst().deviceKind() != Device.Kind.KEYBOARD);
        boolean hasSameEffect = action.equals(lock.action)
                && BindingParts.getGesture(binding).equals(BindingParts.getGesture(lock.binding));
        return canHide
                && !hasSameEffect
                && streamRequiredChords(lock.binding)
                        .anyMatch(required -> chord.hides(required)
                                && context.bindings(action).stream()
                                        .flatMap(Chord::streamOf)
                                        .noneMatch(it -> it.hides(required)));
    }

    /** Returns a binding's chords, and each button that it needs held. */
    private static Stream<Chord> streamRequiredChords(Binding binding) {
        return Stream.concat(
                Chord.streamOf(binding), binding.held().stream().map(held -> Chord.of(List.of(held), Chord.Role.HELD)));
    }
}
