package io.ecsinput.internal.binding;

import io.ecsinput.action.Action;
import io.ecsinput.action.Binding;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Control;
import io.ecsinput.internal.util.ApiAccess;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** The effective bindings of one context, derived from its defaults and from one player's choices. */
final class ContextBindings {
    /** A chord that the player chose for an action. */
    private record Claim(Action<?> action, Chord chord, Choice choice) {}

    private static final ApiAccess<InputContext, Integer> EDITS = ApiAccess.of(InputContext.class);

    final InputContext context;
    private final int edits;
    final Map<Action<?>, Choice> choices = new LinkedHashMap<>();
    final List<Clash> clashes = new ArrayList<>();
    private final Map<Control, List<Claim>> claimsByControl = new HashMap<>();
    private final Map<Action<?>, List<IndexedBinding>> effectiveBindings = new HashMap<>();

    ContextBindings(InputContext context, ChoiceSource source) {
        this.context = context;
        edits = Objects.requireNonNull(EDITS.get(context));
        for (Action<?> action : context.actions()) {
            Choice choice = source.choiceFor(context, action);
            if (choice != null) {
                choices.put(action, choice);
                choice.bindings().stream()
                        .filter(choice::covers)
                        .flatMap(it -> Chord.streamOf(it.binding()))
                        .forEach(chord ->
                                streamClaimLists(chord).forEach(it -> it.add(new Claim(action, chord, choice))));
            }
        }
        if (!choices.isEmpty()) {
            context.actions().forEach(action -> effectiveBindings.put(action, deriveBindings(action)));
        }
    }

    List<IndexedBinding> getBindings(Action<?> action) {
        List<IndexedBinding> bindings = effectiveBindings.get(action);
        return bindings == null ? IndexedBinding.indexByPosition(context.bindings(action)) : bindings;
    }

    /** Returns whether the game has edited the definition since, as it may until that is in use. */
    boolean isOutOfDate() {
        return edits != Objects.requireNonNull(EDITS.get(context));
    }

    /** Returns, for each chosen action, the names of the actions that would have a default on the same control. */
    Map<Action<?>, Set<String>> findSharedNames(Function<Action<?>, List<IndexedBinding>> bindingsOf) {
        Map<Action<?>, Set<String>> names = new HashMap<>();
        for (Action<?> action : context.actions()) {
            streamUnchosen(action, bindingsOf.apply(action))
                    .flatMap(it -> Chord.streamOf(it.binding()))
                    .flatMap(chord -> findClaims(chord, action))
                    .map(claim -> names.computeIfAbsent(claim.action, _ -> new TreeSet<>()))
                    .forEach(shared -> shared.add(action.name()));
        }
        return names;
    }

    private List<IndexedBinding> deriveBindings(Action<?> action) {
        List<IndexedBinding> defaults = streamUnchosen(action, IndexedBinding.indexByPosition(context.bindings(action)))
                .flatMap(it -> it.removeChords(action, chord -> recordClashes(action, it.binding(), chord)))
                .toList();
        Choice choice = choices.get(action);
        return choice == null ? defaults : choice.mergeWithDefaults(defaults);
    }

    private Stream<IndexedBinding> streamUnchosen(Action<?> action, List<IndexedBinding> bindings) {
        Choice choice = choices.get(action);
        return bindings.stream().filter(binding -> choice == null || !choice.covers(binding));
    }

    /** Records the clashes of one chord of a default {@code binding}, and returns whether a choice overrides it. */
    private boolean recordClashes(Action<?> action, Binding binding, Chord chord) {
        boolean isAnyOverridden = false;
        for (Claim claim : findClaims(chord, action).toList()) {
            Set<String> shared = claim.choice.sharesWith();
            if (shared == null || Collections.disjoint(shared, context.names(action))) {
                boolean isOverridden = shared != null && !binding.isLocked();
                clashes.add(new Clash(action, chord, claim.action, isOverridden));
                isAnyOverridden |= isOverridden;
            }
        }
        return isAnyOverridden;
    }

    /** Excludes the overlaps that the game's own defaults have, such as a tap and a hold on one key. */
    private Stream<Claim> findClaims(Chord chord, Action<?> action) {
        return streamClaimLists(chord)
                .flatMap(List::stream)
                .distinct()
                .filter(claim -> !claim.action.equals(action) && claim.chord.clashesWith(chord))
                .filter(claim -> context.bindings(claim.action).stream()
                        .flatMap(Chord::streamOf)
                        .noneMatch(chord::clashesWith));
    }

    /** Returns the mutable list of claims for each control that can be the chord's main one. */
    private Stream<List<Claim>> streamClaimLists(Chord chord) {
        return chord.streamOrders()
                .flatMap(order -> order.main().stream())
                .map(control -> claimsByControl.computeIfAbsent(control.whole(), _ -> new ArrayList<>()));
    }
}
