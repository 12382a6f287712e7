package io.ecsinput.rebind;

import io.ecsinput.action.Binding;
import io.ecsinput.action.Player;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Axis2D;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonEvent;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.MouseMotionEvent;
import io.ecsinput.device.PadAxisEvent;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.binding.Chord;
import io.ecsinput.internal.util.Sweep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Recognizes the chord that the player enters for one slot. Each handler returns it once it is complete, or else null. */
final class CaptureRecognizer {
    private final BindingSlot slot;
    private final Player player;

    /** Whether the buttons count in any order. For an empty slot, whether they do in one of the action's defaults. */
    private final boolean isTogether;

    /** The buttons that are down and may be part of the chord: any if {@link #isTogether}, and otherwise modifiers. */
    private final SequencedSet<Button> pressed = new LinkedHashSet<>();

    private final List<Button> pendingDirections = new ArrayList<>();
    private final Sweep sweep = new Sweep();
    private boolean isAltGr;

    CaptureRecognizer(BindingSlot slot, Player player, Optional<Binding> current) {
        this.slot = slot;
        this.player = player;
        List<Binding> templates = current.map(List::of).orElse(slot.context().bindings(slot.action()));
        isTogether = templates.stream().anyMatch(binding -> Chord.of(binding).role() == Chord.Role.TOGETHER);
    }

    @Nullable
    Chord handleEvent(ButtonEvent event) {
        // If a key types text while the right Alt is held, that is AltGr, which does not count as Alt in a chord.
        isAltGr |= event instanceof KeyEvent key && key.isTyping() && pressed.contains(Key.RIGHT_ALT);
        if (event.phase() == Phase.PRESSED && event.button().whole() instanceof Axis2D) {
            // A fast movement can press two directions at once. The position event that follows selects one.
            pendingDirections.add(event.button());
            return null;
        }
        return handleButton(event.button(), event.phase());
    }

    @Nullable
    Chord handleEvent(PadAxisEvent event) {
        Optional<Button> strongest =
                pendingDirections.stream().max(Comparator.comparingDouble(it -> it.valueAt(event.x(), event.y())));
        pendingDirections.clear();
        return strongest
                .map(direction -> handleButton(direction, Phase.PRESSED))
                .orElse(null);
    }

    @Nullable
    Chord handleEvent(MouseMotionEvent event, long nanos) {
        return sweep.add(event.dx(), event.dy(), nanos)
                ? toAcceptedChord(selectAxis(Mouse.MOTION, sweep.isSideways()))
                : null;
    }

    private @Nullable Chord handleButton(Button button, Phase phase) {
        if (!slot.part().acceptsChords(slot.action())) {
            Control control = slot.part() == Part.WHOLE ? getWholeControl(button) : button;
            return phase == Phase.PRESSED ? toAcceptedChord(control) : null;
        }
        if (phase == Phase.PRESSED && !isTogether && Chord.modifierOf(button).isEmpty()) {
            return buildChord(button);
        } else if (phase == Phase.PRESSED) {
            // Some engines report AltGr with a synthetic press of the left Ctrl.
            isAltGr |= !isTogether && button == Key.RIGHT_ALT && pressed.remove(Key.LEFT_CTRL);
            pressed.add(button);
        } else if (phase == Phase.RELEASED && pressed.contains(button)) {
            // The first release completes the chord. If only modifiers are down, the last one is the main button.
            Chord chord =
                    isTogether ? Chord.of(List.copyOf(pressed), Chord.Role.TOGETHER) : buildChord(pressed.removeLast());
            pressed.remove(button);
            return chord;
        } else if (phase == Phase.CANCELLED) {
            pressed.remove(button);
        }
        return null;
    }

    private Chord buildChord(Button main) {
        Function<Button, Modifier> toModifier = key -> Chord.modifierOf(key).orElseThrow();
        List<ButtonGroup> held = pressed.stream()
                // On a shared keyboard, a player can hold only the modifiers that were assigned to them.
                .filter(key -> player.has(Device.KEYBOARD, key))
                .sorted(Comparator.comparing(toModifier))
                .<ButtonGroup>map(key -> isAltGr && key == Key.RIGHT_ALT ? key : toModifier.apply(key))
                .filter(group -> !group.buttons().contains(main))
                .distinct()
                .toList();
        return new Chord(held, List.of(main));
    }

    /** For a slot that takes a whole stick, axis or wheel, a press in any direction chooses that control. */
    private Control getWholeControl(Button button) {
        boolean isHorizontal = button.valueAt(1, 0) + button.valueAt(-1, 0) != 0;
        return button.whole() instanceof Axis2D stick ? selectAxis(stick, isHorizontal) : button.whole();
    }

    private Control selectAxis(Axis2D plane, boolean isHorizontal) {
        return slot.action() instanceof VectorAction ? plane : isHorizontal ? plane.x() : plane.y();
    }

    private @Nullable Chord toAcceptedChord(Control control) {
        return slot.accepts(Chord.of(control)) ? Chord.of(control) : null;
    }
}
