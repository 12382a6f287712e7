package io.ecsinput.rebind;

import io.ecsinput.action.Binding;
import io.ecsinput.action.Inputs;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Control;
import io.ecsinput.device.Unbound;
import io.ecsinput.internal.binding.BindingChecks;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.binding.Choice;
import io.ecsinput.internal.binding.Choices;
import io.ecsinput.internal.binding.Chord;
import io.ecsinput.internal.binding.IndexedBinding;
import io.ecsinput.internal.input.ContextStack;
import io.ecsinput.internal.input.LocalPlayer;
import io.ecsinput.internal.util.ThreadGuard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and changes one player's bindings, by action or by slot. */
record Keymap(Inputs inputs, LocalPlayer player, ThreadGuard guard, ContextStack contexts) {
    Choices choices() {
        guard.check("Rebinding");
        return player.choicesToEdit();
    }

    Document parseDocument(String name, String text) {
        return new Document(name, text, contexts::isDeclared);
    }

    List<ContextAction> getActions() {
        return ContextAction.listAll(inputs.declared());
    }

    List<IndexedBinding> getBindings(ContextAction target) {
        return Defaults.filterVisible(choices().bindings(target.context(), target.action()));
    }

    Stream<FilledSlot> streamFilledSlots(ContextAction target) {
        return FilledSlot.streamAll(target, getBindings(target));
    }

    Optional<IndexedBinding> getIndexedBinding(BindingSlot slot) {
        return getBindings(slot.getTarget()).stream().skip(slot.index()).findFirst();
    }

    Optional<Binding> getBinding(BindingSlot slot) {
        return getIndexedBinding(slot).map(IndexedBinding::binding);
    }

    /** Returns a slot's binding, or else the default that a binding added by the slot replaces. */
    Optional<Binding> findTemplate(BindingSlot slot) {
        return getBinding(slot).or(() -> slot.getTarget().getDefaults().findTemplate(slot.replaces()));
    }

    int getBindingIndex(BindingSlot slot) {
        return getIndexedBinding(slot).map(IndexedBinding::index).orElse(slot.replaces());
    }

    Optional<Chord> getChord(BindingSlot slot) {
        return getBinding(slot).map(slot::findChord);
    }

    boolean isLocked(BindingSlot slot) {
        return getBinding(slot).filter(Binding::isLocked).isPresent();
    }

    void requireUnlocked(BindingSlot slot) {
        if (isLocked(slot)) {
            throw new IllegalArgumentException(slot + " is locked. Test isLocked() before offering to change a slot.");
        }
    }

    void requireFillable(BindingSlot slot) {
        requireUnlocked(slot);
        if (slot.part() == Part.HELD && getBinding(slot).isEmpty()) {
            throw new IllegalArgumentException(slot + " has no binding to hold a button for. Fill the binding first.");
        }
    }

    /** Returns why {@code slot} cannot hold {@code chord}, or null if it can. */
    @Nullable
    String findUnusableReason(BindingSlot slot, Chord chord) {
        if (!slot.accepts(chord)) {
            return "A button action or HELD takes a button or a chord, a part one button, and a whole vector a stick or the mouse.";
        }
        return slot.getTarget().getDefaults().hasOnlySequences()
                ? Defaults.SEQUENCE_OBSTACLE
                : BindingChecks.findUnusableReason(buildBinding(slot, chord));
    }

    /** Fills a slot. A binding that is left with no bound control is removed. */
    void setChord(BindingSlot slot, Chord chord) {
        Binding binding = buildBinding(slot, chord);
        replaceBinding(slot, BindingParts.isUnbound(binding.controls()) ? List.of() : List.of(binding));
    }

    /** Returns what a slot would hold after {@link #setChord}, including its binding's held buttons and role. */
    FilledSlot previewChord(BindingSlot slot, Chord chord) {
        Binding binding = buildBinding(slot, chord);
        Chord effective = slot.part() == Part.HELD
                ? new Chord(chord.held(), chord.main(), Chord.Role.HELD)
                : Chord.of(binding, chord.main());
        return new FilledSlot(slot, effective, indexBinding(slot, binding));
    }

    /** Returns a slot's binding with {@code chord} in that slot. An axis keeps its held buttons, unless the slot is HELD. */
    private Binding buildBinding(BindingSlot slot, Chord chord) {
        Binding old = getBinding(slot).orElse(null);
        List<ButtonGroup> held = slot.part().acceptsChords(slot.action()) || old == null ? chord.held() : old.held();
        List<Control> controls = chord.main();
        if (slot.part() == Part.HELD) {
            held = chord.getButtons();
            controls = Objects.requireNonNull(old).controls();
        } else if (slot.part() != Part.WHOLE) {
            List<Part> parts = Part.of(slot.action());
            List<Control> unbound = Collections.nCopies(parts.size(), Unbound.BUTTON);
            controls = new ArrayList<>(old != null && BindingParts.isComposite(old) ? old.controls() : unbound);
            controls.set(parts.indexOf(slot.part()), chord.main().getFirst());
        }
        Binding bare = BindingParts.bare(slot.action(), held, controls);
        return findTemplate(slot)
                .filter(template -> Defaults.hasSameShape(template, bare))
                .map(template -> Defaults.applyTemplate(template, bare))
                .orElseGet(() -> slot.getTarget().getDefaults().applyClosest(bare, slot.index()));
    }

    /** Gives {@code binding} the slot's index. An added one on the controls of a vacant default gets that default's. */
    private IndexedBinding indexBinding(BindingSlot slot, Binding binding) {
        int index = getBindingIndex(slot);
        return IndexedBinding.findVacant(
                        getBindings(slot.getTarget()), slot.context().bindings(slot.action()))
                .stream()
                .filter(it -> index == IndexedBinding.ADDED && BindingParts.hasSameControls(it.binding(), binding))
                .findFirst()
                .map(it -> it.withBinding(binding))
                .orElse(new IndexedBinding(binding, index));
    }

    /** Clearing a HELD slot removes the whole binding, since the axis would otherwise read all the time. */
    void clearSlot(BindingSlot slot) {
        if (slot.part() == Part.WHOLE
                || (slot.part() == Part.HELD && getChord(slot).isPresent())) {
            replaceBinding(slot, List.of());
        } else if (getChord(slot).isPresent()) {
            setChord(slot, Chord.of(Unbound.BUTTON));
        }
    }

    /** Replaces a slot's binding by {@code replacement}, which has one element or none. */
    void replaceBinding(BindingSlot slot, List<Binding> replacement) {
        BindingChecks.requireFit(slot.context(), slot.action(), replacement);
        List<IndexedBinding> added =
                replacement.stream().map(it -> indexBinding(slot, it)).toList();
        List<IndexedBinding> bindings = new ArrayList<>(getBindings(slot.getTarget()));
        int position = Math.min(slot.index(), bindings.size());
        if (position < bindings.size()) {
            bindings.remove(position);
        } else if (added.isEmpty()) {
            return;
        } else if (slot.replaces() != IndexedBinding.ADDED) {
            // A default that is filled again returns to its position, which determines the action's prompt.
            position = (int) bindings.stream()
                    .takeWhile(it -> it.index() >= 0 && it.index() <= slot.replaces())
                    .count();
        }
        bindings.addAll(position, added);
        List<IndexedBinding> complete = slot.getTarget().getDefaults().addMandatory(bindings);
        choices().choose(slot.context(), slot.action(), complete, Choice.devicesOf(added));
    }

    void reset(ContextAction target) {
        choices()
                .replace(
                        target.context(),
                        Map.of(target.action(), target.getDefaults().getIndexed()));
    }
}
