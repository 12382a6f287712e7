package io.ecsinput.trace;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Player;
import io.ecsinput.device.Button;
import io.ecsinput.device.Control;
import io.ecsinput.device.Key;
import io.ecsinput.event.EntityRef;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.input.ContextInstance;
import io.ecsinput.trace.Entry.ContextAction;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the latest input on an action's controls, and describes its outcome. */
record Explainer(List<Player> players, ActiveContext context, Action<?> action, boolean showText) {
    String explain(History history) {
        List<Binding> bindings = context.bindings(action);
        List<Control> controls = bindings.stream()
                .flatMap(binding -> binding.controls().stream())
                .distinct()
                .toList();
        if (!context.isActive()) {
            return context.isClosed() ? "the context is closed" : "the context is switched off";
        }
        if (((ContextInstance) context).ignoresDevices()) {
            return "the context ignores devices, so only a driver can work it";
        }
        if (controls.isEmpty()) {
            boolean isSequence = bindings.stream().anyMatch(BindingParts::isSequence);
            return isSequence ? "it follows other actions, so ask about those" : "it is bound to nothing";
        }
        boolean onKeys = controls.stream().anyMatch(Key.class::isInstance);
        // A masked key matches every key binding, since an exact match would reveal what was typed.
        return history.latestUses.values().stream()
                .filter(entry ->
                        entry.isMasked(showText) ? onKeys : controls.stream().anyMatch(it -> isInputFor(entry, it)))
                .max(Comparator.comparing((Entry entry) -> !isFromOtherPlayer(entry))
                        .thenComparingLong(entry -> entry.serial))
                .map(this::describeOutcome)
                .orElseGet(() -> controls.stream().map(Control::id).collect(Collectors.joining(" or "))
                        + " has not been used since the trace began");
    }

    /** Returns whether the input came from a player other than the context's owner. Such input is the last choice. */
    private boolean isFromOtherPlayer(Entry entry) {
        Control control = Objects.requireNonNull(entry.control);
        Predicate<Player> hasControl = player -> player.has(entry.device, control);
        return context.owner() != EntityRef.NONE
                && players.stream().anyMatch(player -> player.entity() == context.owner() && !hasControl.test(player))
                && players.stream().anyMatch(hasControl);
    }

    /** A button matches its own press. An axis or a stick matches any movement of its whole control. */
    private static boolean isInputFor(Entry entry, Control bound) {
        Control control = Objects.requireNonNull(entry.control);
        return control == bound
                || (!(bound instanceof Button) && entry.stream != null && control.whole() == bound.whole());
    }

    private String describeOutcome(Entry entry) {
        if (entry.isMasked(showText)) {
            return "the latest keys were typing" + (entry.consumedBy == null ? "" : ", taken by " + entry.consumedBy);
        }
        String control = Objects.requireNonNull(entry.control).id();
        String objection = entry.objections.get(new ContextAction(context, action));
        Object outcome = entry.outcomes.get(new ContextAction(context, action));
        if (outcome instanceof Entry fired) {
            return "it fired in pass " + fired.pass
                    + (fired.consumedBy == null ? "" : ", and its event was taken by " + fired.consumedBy)
                    + (fired.skippedBy.isEmpty()
                            ? ""
                            : ", but paused " + String.join(" and ", fired.skippedBy) + " skipped it");
        }
        if (outcome != null) {
            return outcome.toString();
        }
        if (objection == null) {
            return entry.consumedBy == null
                    ? "the context did not bind " + control + " when that was used"
                    : control + " was taken by " + entry.consumedBy;
        }
        if (!objection.isEmpty()) {
            return control + " reached the context, but " + objection;
        }
        return action instanceof ButtonAction
                ? control + " reached it, but its gesture has not fired yet, or it was held already"
                : control + " reached it, but did not change its value";
    }
}
