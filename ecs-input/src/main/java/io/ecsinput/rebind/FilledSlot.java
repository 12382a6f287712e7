package io.ecsinput.rebind;

import io.ecsinput.internal.binding.Chord;
import io.ecsinput.internal.binding.IndexedBinding;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A slot with the chord that it holds or is proposed to hold, and the binding that has that chord. */
record FilledSlot(BindingSlot slot, Chord chord, IndexedBinding source) {
    /** Returns the slots of some bindings of an action, except the empty ones. */
    static Stream<FilledSlot> streamAll(ContextAction target, List<IndexedBinding> bindings) {
        return BindingSlot.listAll(target, bindings).stream()
                .flatMap(slot -> of(slot, bindings.get(slot.index())).stream());
    }

    static Optional<FilledSlot> of(BindingSlot slot, IndexedBinding source) {
        return Optional.ofNullable(slot.findChord(source.binding())).map(chord -> new FilledSlot(slot, chord, source));
    }

    /** Returns the same part of the default that its binding replaces. */
    Optional<Chord> findDefaultChord() {
        return slot.getTarget().getDefaults().findTemplate(source.index()).map(slot::findChord);
    }
}
