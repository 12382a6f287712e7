package io.ecsinput.rebind;

import io.ecsinput.action.Binding;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.PadFamily;
import java.util.List;

/**
 * What a player can press for an action now.
 *
 * @param binding the binding
 * @param device the device that has its controls
 * @param family what is printed on that device if it is a pad, or else NEUTRAL
 * @param label the binding in words, such as "Ctrl+S", "Cross" or, for a sequence, "S, D, J"
 * @param steps the prompt of each step if the binding is a sequence, whose device and family are its last step's
 */
public record Prompt(Binding binding, Device device, PadFamily family, String label, List<Prompt> steps) {
    /** Copies the steps. */
    public Prompt {
        steps = List.copyOf(steps);
    }

    /** Makes the prompt of a binding that is not a sequence. */
    public Prompt(Binding binding, Device device, PadFamily family, String label) {
        this(binding, device, family, label, List.of());
    }

    /** Returns the controls of the binding or of its steps. {@link Binding#held} has the buttons to hold with them. */
    public List<Control> controls() {
        return steps.isEmpty()
                ? binding.controls()
                : steps.stream().flatMap(step -> step.controls().stream()).toList();
    }
}
