package io.ecsinput.replay;

import static java.util.stream.Collectors.joining;

import io.ecsinput.action.Action;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.action.Gesture;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Opposites;
import io.ecsinput.action.Processor;
import io.ecsinput.action.ValueBinding;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Control;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Unbound;
import io.ecsinput.internal.binding.BindingChecks;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.binding.IndexedBinding;
import io.ecsinput.internal.binding.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Serializes one action's bindings as text, and parses that text. A custom part, which is a condition, or a gesture or
 * processor that the game implements, is written as its index among the custom parts of the action's defaults.
 */
final class BindingsText {
    /** The reference to a custom part that no default has. */
    private static final String UNDECLARED = "?";

    private static final String INDEX_FIELD = ", index ";

    private final InputContext context;
    private final Action<?> action;
    private final List<Object> customParts;

    BindingsText(InputContext context, Action<?> action) {
        this.context = context;
        this.action = action;
        customParts = context.bindings(action).stream()
                .flatMap(BindingsText::streamCustomParts)
                .toList();
    }

    /** Returns the action's type and its default bindings. */
    String writeDefaults() {
        String type = action instanceof ButtonAction ? "button" : action instanceof AxisAction ? "axis" : "vector";
        return type + " [" + write(IndexedBinding.indexByPosition(context.bindings(action))) + "]";
    }

    /** Returns the key of this action for {@code player}. */
    ActionKey createKey(int player) {
        return new ActionKey(
                player, context.name(), action.name(), writeDefaults().hashCode());
    }

    /** Writes a binding's index only if that differs from its position. */
    String write(List<IndexedBinding> bindings) {
        return IntStream.range(0, bindings.size())
                .mapToObj(i -> writeBinding(bindings.get(i).binding())
                        + (bindings.get(i).index() == i
                                ? ""
                                : INDEX_FIELD + bindings.get(i).index()))
                .collect(joining("; "));
    }

    /**
     * Parses {@code text}. If {@code candidates} serialize to that text, it returns them instead, since they may have
     * custom parts that no default has.
     *
     * @throws RecordingException if the text is malformed, or this action cannot have the bindings
     */
    List<IndexedBinding> read(String text, List<IndexedBinding> candidates) throws RecordingException {
        try {
            if (write(candidates).equals(text)) {
                return candidates;
            }
            List<IndexedBinding> bindings = new ArrayList<>();
            for (String item : text.isEmpty() ? new String[0] : text.split("; ", -1)) {
                String[] parts = item.split(INDEX_FIELD, 2);
                int index = parts.length == 1 ? bindings.size() : Integer.parseInt(parts[1]);
                bindings.add(new IndexedBinding(readBinding(parts[0]), index));
            }
            BindingChecks.requireFit(context, action, IndexedBinding.toBindings(bindings));
            return List.copyOf(bindings);
        } catch (RuntimeException e) {
            throw new RecordingException("The recorded bindings of " + context.name() + "." + action.name()
                    + " cannot be used. " + e.getMessage());
        }
    }

    private static Stream<Object> streamCustomParts(Binding binding) {
        Stream<?> parts = binding instanceof ValueBinding<?> value
                ? Stream.concat(Stream.of(value.deadZone()), value.processors().stream())
                        .filter(processor -> Notation.PROCESSORS.nameOf(processor) == null)
                : Stream.of(((ButtonBinding) binding).gesture())
                        .filter(gesture -> Notation.GESTURES.nameOf(gesture) == null);
        return Stream.concat(Stream.ofNullable(binding.condition()), parts);
    }

    private String writeBinding(Binding binding) {
        StringJoiner fields = new StringJoiner(", ");
        fields.add(binding.controls().stream().map(Control::id).collect(joining("/")));
        binding.held().forEach(held -> fields.add("held " + held.id()));
        if (binding instanceof ValueBinding<?> value) {
            fields.add("zone " + writePart(Notation.PROCESSORS, value.deadZone()));
            BindingParts.addedProcessors(value).forEach(it -> fields.add("with " + writePart(Notation.PROCESSORS, it)));
            fields.add("sensitivity " + value.sensitivity());
            fields.add("opposites " + value.opposites().name());
            if (value.isInvertedX()) {
                fields.add("invertX");
            }
            if (value.isInvertedY()) {
                fields.add("invertY");
            }
        } else if (binding instanceof ButtonBinding button && !button.gesture().equals(Gestures.press())) {
            // The steps of a sequence are never parsed. They are written so that a change to them is detected.
            Stream<String> steps = button.gesture().watches().stream().map(step -> " " + step.name());
            String suffix = steps.collect(joining()).replaceAll("[,;]", "_");
            fields.add("gesture " + writePart(Notation.GESTURES, button.gesture()) + suffix);
        }
        if (binding.condition() != null) {
            fields.add("when " + writeReference(binding.condition()));
        }
        if (binding.isLocked()) {
            fields.add("locked");
        }
        return fields.toString();
    }

    private <T> String writePart(Notation<T> notation, T part) {
        return Objects.requireNonNullElseGet(notation.write(part), () -> writeReference(part));
    }

    /** A rebuilt definition has new lambda instances, so a lambda of the same class matches if no equal one exists. */
    private String writeReference(Object part) {
        int index = customParts.indexOf(part);
        if (index < 0 && part.getClass().isSynthetic()) {
            index = customParts.stream().map(Object::getClass).toList().indexOf(part.getClass());
        }
        return index < 0 ? UNDECLARED : "#" + index;
    }

    private Binding readBinding(String text) {
        List<String> fields = List.of(text.split(", ", -1));
        List<ButtonGroup> held = fields.stream()
                .filter(field -> field.startsWith("held "))
                .map(field -> readButtonGroup(field.substring("held ".length())))
                .toList();
        Stream<Control> controls = Stream.of(fields.getFirst().split("/", -1)).map(BindingsText::readControl);
        Binding binding = fields.getFirst().isEmpty()
                ? new ButtonBinding(List.of(), Gestures.press(), null)
                : BindingParts.bare(action, held, controls.toList());
        for (String field : fields.subList(1 + held.size(), fields.size())) {
            String[] words = field.split(" ", 2);
            binding = applySetting(binding, words[0], words[words.length - 1]);
        }
        return binding;
    }

    private Binding applySetting(Binding binding, String setting, String text) {
        if (setting.equals("locked")) {
            return binding.locked(true);
        }
        if (binding instanceof ButtonBinding button) {
            return setting.equals("when")
                    ? button.when((IntPredicate) readReference(text))
                    : button.with((Gesture) readPart(Notation.GESTURES, text));
        }
        ValueBinding<?> value = (ValueBinding<?>) binding;
        return switch (setting) {
            case "when" -> value.when((IntPredicate) readReference(text));
            case "zone" -> value.deadZone((Processor) readPart(Notation.PROCESSORS, text));
            case "with" -> value.with((Processor) readPart(Notation.PROCESSORS, text));
            case "sensitivity" -> value.sensitivity(Float.parseFloat(text));
            case "opposites" -> value.opposites(Opposites.valueOf(text));
            case "invertX" -> value.inverted(true, value.isInvertedY());
            case "invertY" -> value.inverted(value.isInvertedX(), true);
            default -> throw new IllegalArgumentException("There is no setting " + setting + ".");
        };
    }

    private Object readPart(Notation<?> notation, String text) {
        return text.startsWith("#") || text.startsWith(UNDECLARED) ? readReference(text) : notation.read(text);
    }

    private Object readReference(String text) {
        if (text.startsWith(UNDECLARED)) {
            throw new IllegalArgumentException("They have a gesture, a processor or a condition that no default has."
                    + " Rebind the action in the same way before the replay.");
        }
        return customParts.get(Integer.parseInt(text.split(" ", 2)[0].substring(1)));
    }

    private static ButtonGroup readButtonGroup(String id) {
        return Stream.<ButtonGroup>of(Modifier.values())
                .filter(modifier -> modifier.id().equals(id))
                .findFirst()
                .orElseGet(() -> (ButtonGroup) readControl(id));
    }

    private static Control readControl(String id) {
        Control control = id.equals(Unbound.BUTTON.id()) ? Unbound.BUTTON : Format.CONTROLS_BY_ID.get(id);
        return Objects.requireNonNull(control, () -> "There is no control " + id + ".");
    }
}
