package io.ecsinput.rebind;

import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.event.Priority;
import io.ecsinput.internal.binding.Choice;
import io.ecsinput.internal.binding.Choices;
import io.ecsinput.internal.binding.Chord;
import io.ecsinput.internal.binding.Clash;
import io.ecsinput.internal.binding.IndexedBinding;
import io.ecsinput.internal.binding.Locks;
import io.ecsinput.rebind.Conflict.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the overlaps between one player's slots, except those that the game intends.
 *
 * @param disjointContexts the pairs of names of contexts that are never open together
 */
record ConflictFinder(Keymap keymap, Set<List<String>> disjointContexts) {
    /**
     * A chord that the player chose for one action, and that overlaps a default of another.
     *
     * @param hidesLock whether the default is locked, so that the chord is inactive while its context is above
     */
    record Overlap(ContextAction chosen, Chord chord, ContextAction other, Kind kind, boolean hidesLock) {}

    /** Returns the conflicts of {@code filled} with the slots that {@code slotsOf} gives for each action. */
    List<Conflict> findConflicts(FilledSlot filled, Function<ContextAction, Stream<FilledSlot>> slotsOf) {
        List<ActiveContext> open = keymap.inputs().contexts();
        List<Conflict> conflicts = new ArrayList<>();
        for (ContextAction target : keymap.getActions()) {
            Kind relation = getRelation(filled.slot().context(), target.context(), open);
            if (relation != null) {
                slotsOf.apply(target).forEach(other -> {
                    Kind kind = isConflict(relation, filled, other) ? relation : Kind.HELD_IN_CHORD;
                    if (isConflict(kind, filled, other)) {
                        conflicts.add(new Conflict(
                                other.slot(), kind, other.source().binding().isLocked()));
                    }
                });
            }
        }
        return List.copyOf(conflicts);
    }

    /** Returns the overlaps of loaded choices, within and between contexts, that their entries do not list. */
    List<Overlap> findUnlistedOverlaps(List<InputContext> contexts, Choices choices) {
        List<Overlap> overlaps = new ArrayList<>();
        for (InputContext context : contexts) {
            for (Clash clash : choices.getClashes(context)) {
                ContextAction other = new ContextAction(context, clash.action());
                Kind kind = clash.isOverridden() ? Kind.HIDES_OTHER : Kind.SAME_CONTEXT;
                overlaps.add(
                        new Overlap(new ContextAction(context, clash.chosenFor()), clash.chord(), other, kind, false));
            }
        }
        findOverlaps(keymap.getActions(), choices, keymap.inputs().contexts())
                .filter(overlap -> overlap.hidesLock || isUnlisted(overlap, choices))
                .forEach(overlaps::add);
        return overlaps;
    }

    private static boolean isUnlisted(Overlap overlap, Choices choices) {
        Choice choice = choices.choiceFor(overlap.chosen.context(), overlap.chosen.action());
        Set<String> listed = choice == null ? null : choice.sharesWith();
        if (listed == null) {
            // An entry that is not split by device cannot list any, so only a control that cannot fire is reported.
            return overlap.kind == Kind.HIDDEN_BY_OTHER;
        }
        List<String> actionNames = overlap.other.context().names(overlap.other.action());
        return overlap.other.context().names().stream()
                .noneMatch(context -> actionNames.stream().anyMatch(action -> listed.contains(context + "." + action)));
    }

    /** Returns the names of the actions in other contexts that each target's entry must list in {@code sharesWith}. */
    Map<ContextAction, Set<String>> findSharedNames(List<ContextAction> targets, Choices choices) {
        // At the next load, the contexts may not be open yet.
        return Stream.of(keymap.inputs().contexts(), List.<ActiveContext>of())
                .flatMap(open -> findOverlaps(targets, choices, open))
                .collect(Collectors.toMap(Overlap::chosen, it -> Set.of(it.other.toString()), Choice::union));
    }

    /** Returns the cases in which a choice for one of {@code targets} and a default of another context hide each other. */
    private Stream<Overlap> findOverlaps(List<ContextAction> targets, Choices choices, List<ActiveContext> open) {
        Map<InputContext, List<FilledSlot>> defaults = listSlots(keymap.getActions(), choices, false).stream()
                .collect(Collectors.groupingBy(it -> it.slot().context(), LinkedHashMap::new, Collectors.toList()));
        Set<Overlap> overlaps = new LinkedHashSet<>();
        for (FilledSlot chosen : listSlots(targets, choices, true)) {
            ContextAction target = chosen.slot().getTarget();
            defaults.forEach((context, slots) -> {
                Kind kind = getRelation(target.context(), context, open);
                if (kind != null && kind != Kind.SAME_CONTEXT) {
                    for (FilledSlot other : slots) {
                        boolean hidesLock = kind != Kind.HIDDEN_BY_OTHER && hidesLock(chosen, other);
                        if (hidesLock || (!areBothHeld(chosen, other) && isConflict(kind, chosen, other))) {
                            overlaps.add(new Overlap(
                                    target, chosen.chord(), other.slot().getTarget(), kind, hidesLock));
                        }
                    }
                }
            });
        }
        return overlaps.stream();
    }

    private static boolean hidesLock(FilledSlot upper, FilledSlot lower) {
        Locks.Lock lock = new Locks.Lock(lower.slot().action(), lower.source().binding());
        return lock.binding().isLocked()
                && Locks.hidesLock(
                        upper.slot().context(),
                        upper.slot().action(),
                        upper.source().binding(),
                        upper.chord(),
                        lock);
    }

    /** Returns the slots that the player has chosen, or else those that have the game's defaults. */
    private static List<FilledSlot> listSlots(List<ContextAction> targets, Choices choices, boolean isChosen) {
        List<FilledSlot> slots = new ArrayList<>();
        for (ContextAction target : targets) {
            Choice choice = choices.choiceFor(target.context(), target.action());
            List<IndexedBinding> bindings = Defaults.filterVisible(choices.bindings(target.context(), target.action()));
            Predicate<IndexedBinding> isByPlayer =
                    it -> choice != null && choice.covers(it) && !it.binding().isLocked();
            FilledSlot.streamAll(target, bindings)
                    .filter(filled -> isByPlayer.test(filled.source()) == isChosen)
                    .forEach(slots::add);
        }
        return slots;
    }

    /** Returns how a binding of {@code context} can conflict with one of {@code other}, or null if it cannot. */
    private @Nullable Kind getRelation(InputContext context, InputContext other, List<ActiveContext> open) {
        if (context.name().equals(other.name())) {
            return Kind.SAME_CONTEXT;
        }
        if (disjointContexts.contains(List.of(context.name(), other.name()))) {
            return null;
        }
        // A modal or text context hides what is below whatever it binds, and a pass-through one hides nothing.
        boolean canHide = context.mode() == InputContext.Mode.ORDINARY;
        boolean canBeHidden = other.mode() == InputContext.Mode.ORDINARY;
        if (isAbove(context, other, open)) {
            return canHide ? Kind.HIDES_OTHER : null;
        }
        if (isAbove(other, context, open)) {
            return canBeHidden ? Kind.HIDDEN_BY_OTHER : null;
        }
        return canHide && canBeHidden ? Kind.EITHER_ORDER : null;
    }

    /** A context that is not open is assumed to be below every context at ABOVE_SCREENS or higher. */
    private static boolean isAbove(InputContext upper, InputContext lower, List<ActiveContext> open) {
        ActiveContext above = findTopmost(upper, open);
        ActiveContext below = findTopmost(lower, open);
        return above != null && (below == null ? above.priority() >= Priority.ABOVE_SCREENS : above.isAbove(below));
    }

    private static @Nullable ActiveContext findTopmost(InputContext context, List<ActiveContext> open) {
        return open.stream()
                .filter(it -> it.name().equals(context.name()))
                .findFirst()
                .orElse(null);
    }

    private boolean isConflict(Kind kind, FilledSlot first, FilledSlot second) {
        // The buttons that an axis needs held are compared through their own slot.
        FilledSlot holder = first.chord().held().isEmpty() ? second : first;
        if (kind == Kind.HELD_IN_CHORD && !(holder.slot().action() instanceof ButtonAction)) {
            return false;
        }
        // Two axes can share their held buttons if their own controls differ.
        Function<FilledSlot, Stream<Chord>> chords =
                areBothHeld(first, second) ? this::streamAxisChords : it -> Stream.of(it.chord());
        return chords.apply(first).anyMatch(a -> chords.apply(second).anyMatch(b -> chordsCollide(kind, a, b)))
                && !isIntended(kind, first, second);
    }

    private static boolean areBothHeld(FilledSlot first, FilledSlot second) {
        return first.slot().part() == Part.HELD && second.slot().part() == Part.HELD;
    }

    /** Returns the chords of the axis that a HELD slot belongs to, with that slot's buttons held. */
    private Stream<Chord> streamAxisChords(FilledSlot held) {
        return Chord.streamOf(held.source().binding())
                .map(chord -> new Chord(held.chord().getButtons(), chord.main()));
    }

    private static boolean chordsCollide(Kind kind, Chord first, Chord second) {
        return switch (kind) {
            case SAME_CONTEXT -> first.clashesWith(second);
            case HIDES_OTHER -> first.hides(second);
            case HIDDEN_BY_OTHER -> second.hides(first);
            case EITHER_ORDER -> first.hides(second) || second.hides(first);
            case HELD_IN_CHORD -> first.isHeldIn(second) || second.isHeldIn(first);
        };
    }

    private static boolean isIntended(Kind kind, FilledSlot filled, FilledSlot otherFilled) {
        BindingSlot slot = filled.slot();
        BindingSlot other = otherFilled.slot();
        boolean isSameAction = slot.action().equals(other.action());
        boolean isSamePart = slot.part() == other.part();
        if (isSameAction && kind == Kind.SAME_CONTEXT) {
            // A slot does not conflict with what it holds now, since that is replaced.
            return slot.index() == other.index() && slot.part().overlaps(other.part());
        }
        Chord first = filled.findDefaultChord().orElse(null);
        Chord second = otherFilled.findDefaultChord().orElse(null);
        return (isSameAction && isSamePart) || (first != null && second != null && chordsCollide(kind, first, second));
    }
}
