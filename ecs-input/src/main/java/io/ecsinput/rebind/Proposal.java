package io.ecsinput.rebind;

import io.ecsinput.device.Device;
import io.ecsinput.device.Unbound;
import io.ecsinput.internal.binding.Chord;
import io.ecsinput.internal.binding.IndexedBinding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A new control for a slot, or the reset of an action, with its conflicts. Nothing changes until {@link #swap}, {@link #replace} or {@link
 * #keepBoth} is called; to cancel, drop it. With no conflicts, all three just bind the control. Every result refers to
 * the bindings in force at the time of the call. Use it on the world's thread.
 */
public final class Proposal {
    private final Keymap keymap;
    private final ConflictFinder finder;
    private final Labels labels;
    private final BindingSlot slot;
    private final Chord chord;

    private final boolean isReset;

    private Proposal(ConflictFinder finder, Labels labels, BindingSlot slot, Chord chord, boolean isReset) {
        this.keymap = finder.keymap();
        this.finder = finder;
        this.labels = labels;
        this.slot = slot;
        this.chord = chord;
        this.isReset = isReset;
    }

    static Proposal forChord(ConflictFinder finder, Labels labels, BindingSlot slot, Chord chord) {
        finder.keymap().requireFillable(slot);
        String unusableReason = finder.keymap().findUnusableReason(slot, chord);
        if (unusableReason != null) {
            throw new IllegalArgumentException(slot + " cannot hold " + labels.getLabel(chord) + ". " + unusableReason);
        }
        return new Proposal(finder, labels, slot, chord, false);
    }

    /** The proposal's chord is the first default with a conflict, and its slot is the one that replaces that default. */
    static Proposal forReset(ConflictFinder finder, Labels labels, ContextAction target) {
        List<IndexedBinding> bindings = finder.keymap().getBindings(target);
        BindingSlot newSlot = new BindingSlot(target.context(), target.action(), bindings.size());
        Proposal reset = new Proposal(finder, labels, newSlot, Chord.of(Unbound.BUTTON), true);
        return reset.streamConflictingSlots()
                .findFirst()
                .map(first -> {
                    long position = bindings.stream()
                            .takeWhile(it -> it.index() != first.source().index())
                            .count();
                    BindingSlot slot = new BindingSlot(
                            target.context(),
                            target.action(),
                            (int) position,
                            first.slot().part());
                    return new Proposal(finder, labels, slot, first.chord(), true);
                })
                .orElse(reset);
    }

    /** Returns the slot that would change. For a reset, that is the first one whose default has a conflict. */
    public BindingSlot slot() {
        return slot;
    }

    /** Returns the label of the new control. */
    public String label() {
        return labels.getLabel(chord);
    }

    /** Returns the conflicting bindings, in the order in which they were declared. */
    public List<Conflict> conflicts() {
        List<ContextAction> actions = keymap.getActions();
        return streamProposedSlots()
                .flatMap(this::streamConflicts)
                .distinct()
                .sorted(Comparator.comparingInt(
                                (Conflict it) -> actions.indexOf(it.slot().getTarget()))
                        .thenComparingInt(it -> it.slot().index()))
                .toList();
    }

    private Stream<FilledSlot> streamProposedSlots() {
        return isReset
                ? FilledSlot.streamAll(
                        slot.getTarget(), slot.getTarget().getDefaults().getVisible())
                : Stream.of(keymap.previewChord(slot, chord));
    }

    private Stream<FilledSlot> streamConflictingSlots() {
        return streamProposedSlots().filter(it -> streamConflicts(it).findAny().isPresent());
    }

    private Stream<Conflict> streamConflicts(FilledSlot proposed) {
        return finder
                .findConflicts(
                        proposed, target -> isResetOf(target) ? Stream.empty() : keymap.streamFilledSlots(target))
                .stream();
    }

    private boolean isResetOf(ContextAction target) {
        return isReset
                && target.context().name().equals(slot.context().name())
                && target.action().equals(slot.action());
    }

    /** Returns whether {@link #replace} is possible: no conflicting binding is locked. */
    public boolean canReplace() {
        return conflicts().stream().noneMatch(Conflict::isLocked);
    }

    /**
     * Returns whether {@link #swap} is possible: every conflicting slot is unlocked and can take the old control, which
     * ends the conflict and starts none in that slot's context or with a locked binding, and no action loses its last
     * binding on the pad or off it.
     */
    public boolean canSwap() {
        List<Conflict> conflicts = conflicts();
        if (conflicts.isEmpty()) {
            return true;
        }
        UnaryOperator<FilledSlot> swap = previewSwap();
        return swap != null
                && conflicts.stream().allMatch(it -> keepsDevice(it.slot(), swap))
                && (isReset || keepsDevice(slot, swap))
                && swapConflicts().stream()
                        .noneMatch(it ->
                                it.isLocked() || it.kind() == Conflict.Kind.SAME_CONTEXT || isProposed(it.slot()));
    }

    /** Returns the conflicts that {@link #swap} would start, by giving the old control to the conflicting slots. */
    public List<Conflict> swapConflicts() {
        UnaryOperator<FilledSlot> swap = previewSwap();
        if (swap == null) {
            return List.of();
        }
        Function<ContextAction, Stream<FilledSlot>> slotsAfter = target -> isResetOf(target)
                ? streamProposedSlots()
                : keymap.streamFilledSlots(target).map(swap);
        List<Conflict> started = new ArrayList<>();
        for (Conflict conflict : conflicts()) {
            FilledSlot current = keymap.getIndexedBinding(conflict.slot())
                    .flatMap(it -> FilledSlot.of(conflict.slot(), it))
                    .orElseThrow();
            // Slots that shared a control before the swap may continue to share one.
            List<Conflict> before = finder.findConflicts(current, keymap::streamFilledSlots);
            finder.findConflicts(swap.apply(current), slotsAfter).stream()
                    .filter(after -> isProposed(after.slot()) || after.isLocked() || !before.contains(after))
                    .forEach(started::add);
        }
        return started.stream().distinct().toList();
    }

    private boolean isProposed(BindingSlot other) {
        return isResetOf(other.getTarget()) || other.getId().equals(slot.getId());
    }

    /** Returns what a swap would turn each slot into, or null if a conflicting slot cannot take the old control. */
    private @Nullable UnaryOperator<FilledSlot> previewSwap() {
        Chord old = getOldChord().orElse(null);
        if (old == null || streamConflictingSlots().count() > 1) {
            return null;
        }
        Map<BindingSlot.Id, FilledSlot> swapped = new HashMap<>(Map.of(slot.getId(), keymap.previewChord(slot, chord)));
        for (Conflict conflict : conflicts()) {
            if (conflict.isLocked() || keymap.findUnusableReason(conflict.slot(), old) != null) {
                return null;
            }
            swapped.put(conflict.slot().getId(), keymap.previewChord(conflict.slot(), old));
        }
        return it -> swapped.getOrDefault(it.slot().getId(), it);
    }

    /** A slot may move between the pad and the keyboard only if its action keeps a binding on the old device. */
    private boolean keepsDevice(BindingSlot moved, UnaryOperator<FilledSlot> swap) {
        boolean wasOnPad = isOnPad(keymap.getChord(moved).orElseThrow());
        return keymap.streamFilledSlots(moved.getTarget())
                .map(swap)
                .anyMatch(after -> after.slot().part().overlaps(moved.part()) && isOnPad(after.chord()) == wasOnPad);
    }

    private static boolean isOnPad(Chord chord) {
        return chord.main().getFirst().deviceKind() == Device.Kind.PAD;
    }

    /** Binds the control, and gives the slot's old one to the conflicting slots. It throws unless {@link #canSwap}. */
    public void swap() {
        requirePossible(canSwap(), "swap", "canSwap");
        Optional<Chord> old = getOldChord();
        bindAndResolve(other -> keymap.setChord(other, old.orElseThrow()));
    }

    /** Binds the control, and empties the conflicting slots. It throws unless {@link #canReplace}. */
    public void replace() {
        requirePossible(canReplace(), "replace", "canReplace");
        List<BindingSlot> conflicting = conflicts().stream().map(Conflict::slot).toList();
        bindAndResolve(other -> {
            // Clearing a HELD slot removes its binding, after which its other slots would refer to the next binding.
            BindingSlot.Id held = new BindingSlot.Id(other.context().name(), other.action(), other.index(), Part.HELD);
            if (other.part() == Part.HELD
                    || conflicting.stream().map(BindingSlot::getId).noneMatch(held::equals)) {
                keymap.clearSlot(other);
            }
        });
    }

    /** Binds the control, and leaves the conflicting slots as they are. */
    public void keepBoth() {
        if (isReset) {
            keymap.reset(slot.getTarget());
        } else {
            keymap.requireFillable(slot);
            keymap.setChord(slot, chord);
        }
    }

    private void bindAndResolve(Consumer<BindingSlot> resolve) {
        List<Conflict> conflicts = conflicts();
        // Adding or removing a binding shifts the later ones, so a new one comes last and conflicts go in reverse
        // order.
        boolean isNew = keymap.getBinding(slot).isEmpty();
        if (!isNew) {
            keepBoth();
        }
        conflicts.reversed().forEach(conflict -> resolve.accept(conflict.slot()));
        if (isNew) {
            keepBoth();
        }
    }

    /** Returns the slot's current chord, without the held buttons of an axis, which stay with that axis. */
    private Optional<Chord> getOldChord() {
        boolean keepHeld = slot.part().acceptsChords(slot.action());
        return keymap.getChord(slot).map(old -> keepHeld ? old : new Chord(List.of(), old.main()));
    }

    private void requirePossible(boolean isPossible, String method, String predicate) {
        if (!isPossible) {
            throw new IllegalStateException(method + "() is impossible for " + label() + " on " + slot + ", because of "
                    + conflicts() + ". Offer it only if " + predicate + "().");
        }
    }
}
