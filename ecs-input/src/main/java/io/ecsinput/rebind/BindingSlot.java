package io.ecsinput.rebind;

import io.ecsinput.action.Action;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.ValueBinding;
import io.ecsinput.device.Control;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.binding.Chord;
import io.ecsinput.internal.binding.IndexedBinding;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a controls screen: a binding, one direction of a composite, or an axis's held button. List the slots again
 * after a change, since removing a binding shifts the later ones.
 *
 * @param context the context
 * @param action one of its actions
 * @param index the binding's index in {@link Rebinding#bindings}; any index past the end adds a binding
 * @param part which piece of the binding
 * @param replaces if the slot adds a binding, the index of the default that this replaces, or -1 for none
 */
public record BindingSlot(InputContext context, Action<?> action, int index, Part part, int replaces) {
    /** Refuses an action that the context lacks, a negative index, and a part or a default that the action lacks. */
    public BindingSlot {
        ContextAction target = new ContextAction(context, action);
        boolean exists = part == Part.HELD
                ? !(action instanceof ButtonAction)
                : part == Part.WHOLE || Part.of(action).contains(part);
        if (index < 0 || !exists) {
            throw new IllegalArgumentException(target + " has no slot " + index + " " + part
                    + ". Use an index from 0, and WHOLE or one of " + Part.of(action) + ". Only an axis has HELD.");
        }
        if (replaces != IndexedBinding.ADDED
                && target.getDefaults().findTemplate(replaces).isEmpty()) {
            throw new IllegalArgumentException("replaces must be -1 or the index of a default of " + target
                    + " that is not a sequence, but was " + replaces + ".");
        }
    }

    /** Makes a slot that replaces no default if it adds a binding. */
    public BindingSlot(InputContext context, Action<?> action, int index, Part part) {
        this(context, action, index, part, IndexedBinding.ADDED);
    }

    /** Makes the slot of a whole binding. */
    public BindingSlot(InputContext context, Action<?> action, int index) {
        this(context, action, index, Part.WHOLE);
    }

    /** Identifies a slot. Two definitions of a context with one name have the same slots. */
    record Id(String context, Action<?> action, int index, Part part) {}

    Id getId() {
        return new Id(context.name(), action, index, part);
    }

    ContextAction getTarget() {
        return new ContextAction(context, action);
    }

    /** Returns the slots of some bindings of an action. */
    static List<BindingSlot> listAll(ContextAction target, List<IndexedBinding> bindings) {
        List<BindingSlot> slots = new ArrayList<>();
        for (int i = 0; i < bindings.size(); i++) {
            List<Part> parts = BindingParts.isComposite(bindings.get(i).binding())
                    ? Part.of(target.action())
                    : List.of(Part.WHOLE);
            for (Part part : parts) {
                slots.add(new BindingSlot(target.context(), target.action(), i, part));
            }
            if (bindings.get(i).binding() instanceof ValueBinding<?> axis
                    && !axis.held().isEmpty()) {
                slots.add(new BindingSlot(target.context(), target.action(), i, Part.HELD));
            }
        }
        return slots;
    }

    /** Returns the slot's part of {@code binding}, or null if that is empty. */
    @Nullable
    Chord findChord(Binding binding) {
        if (part == Part.HELD) {
            return binding.held().isEmpty() ? null : Chord.of(binding.held(), Chord.Role.HELD);
        }
        if (BindingParts.isComposite(binding) == (part == Part.WHOLE)) {
            return null;
        }
        int direction = Part.of(action).indexOf(part);
        List<Control> main =
                direction < 0 ? binding.controls() : List.of(binding.controls().get(direction));
        return BindingParts.isUnbound(main) ? null : Chord.of(binding, main);
    }

    boolean accepts(Chord chord) {
        return part.accepts(action, chord);
    }

    @Override
    public String toString() {
        return getTarget() + "[" + index + "]" + (part == Part.WHOLE ? "" : "." + part.getKey());
    }
}
