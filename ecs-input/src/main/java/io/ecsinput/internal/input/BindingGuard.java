package io.ecsinput.internal.input;

import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Modifier;
import io.ecsinput.internal.util.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** What must be true for a binding to apply: its other buttons are held, and its condition passes. */
sealed class BindingGuard permits ButtonLink, AxisLink {
    final ActionInstance action;
    final int bindingIndex;
    /** The result of the latest {@link #match}. It is kept so that a condition is evaluated once for each press. */
    int lastMatch;

    final boolean unconditional;
    /** The channels of the buttons that must be held. */
    final List<Control> heldChannels = new ArrayList<>(0);

    private final List<ButtonGroup> held;
    /** The buttons of each group in {@link #held}, since a modifier would allocate its list. */
    private final List<List<Button>> alternatives = new ArrayList<>(0);

    private final @Nullable IntPredicate condition;
    /** The pad that the chord's other pad buttons must be on, or another kind of device while none is known. */
    private Device partner = Device.KEYBOARD;

    BindingGuard(ActionInstance action, List<ButtonGroup> held, @Nullable IntPredicate condition, int bindingIndex) {
        this.action = action;
        this.held = held;
        this.condition = condition;
        this.bindingIndex = bindingIndex;
        unconditional = held.isEmpty() && condition == null;
        action.context.hasGuards |= !unconditional;
        for (ButtonGroup group : held) {
            alternatives.add(group.buttons());
            action.context.chordButtons.addAll(group.buttons());
            group.buttons().forEach(button -> heldChannels.add(Controls.channelOf(button)));
        }
    }

    /** Returns the length of the chord if the binding applies to a device now, or else 0. */
    final int match(Device device, Moment moment) {
        lastMatch = unconditional ? 1 : test(device, moment);
        return lastMatch;
    }

    private int test(Device device, Moment moment) {
        partner = device;
        return findMissingGroup(moment) == null && isConditionTrue() ? held.size() + 1 : 0;
    }

    final boolean isConditionTrue() {
        try {
            return condition == null || condition.test(action.context.owner());
        } catch (Throwable thrown) {
            action.reportFault("A condition", thrown);
            return false;
        }
    }

    /** Says why the binding did not apply, given the rival with the longest chord. Returns null if it did apply. */
    final @Nullable String describeObjection(BindingGuard longest) {
        ButtonGroup missing = findMissingGroup(Moment.ROUTED);
        if (missing != null || lastMatch == 0) {
            return missing != null ? missing.id() + " was not held" : "its condition was false";
        }
        return lastMatch < longest.lastMatch ? "the longer chord of " + longest.action + " won" : null;
    }

    private @Nullable ButtonGroup findMissingGroup(Moment moment) {
        for (int i = 0; i < held.size(); i++) {
            if (!isHeld(i, moment)) {
                return held.get(i);
            }
        }
        return null;
    }

    private boolean isHeld(int groupIndex, Moment moment) {
        List<Button> buttons = alternatives.get(groupIndex);
        for (int i = 0; i < buttons.size(); i++) {
            Device holder = action.context.filter.findHolder(buttons.get(i), partner, moment);
            if (holder != null
                    && !(held.get(groupIndex) instanceof Modifier
                            && action.services.keyboard.isPartOfAltGr(buttons.get(i), action.context, moment))) {
                partner = holder.kind() == Device.Kind.PAD ? holder : partner;
                return true;
            }
        }
        return false;
    }
}
