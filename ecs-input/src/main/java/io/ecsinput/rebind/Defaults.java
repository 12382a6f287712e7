package io.ecsinput.rebind;

import static io.ecsinput.internal.binding.BindingParts.hasSameControls;
import static io.ecsinput.internal.binding.BindingParts.hasSameDevice;

import io.ecsinput.action.Action;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.action.Gesture;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.Hold;
import io.ecsinput.action.ValueBinding;
import io.ecsinput.device.Control;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.binding.IndexedBinding;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An action's declared bindings. A player's binding takes its condition, gesture and processors from one of them, its
 * template.
 */
record Defaults(Action<?> action, List<Binding> all) {
    /** The value of {@code like} or {@code replaces} that refers to no default. */
    static final String NONE = "none";

    /** Stands for an omitted {@code like}, which has the same effect as a number past the last template. */
    static final Long IMPLICIT_TEMPLATE = Long.MAX_VALUE;

    static final String SEQUENCE_OBSTACLE = "The action is a sequence, which takes no control. Rebind its steps.";

    private static final Duration MAX_LOCKED_HOLD = Duration.ofSeconds(10);

    /** Excludes the bindings with no controls, such as sequences, which a player cannot change. */
    static List<IndexedBinding> filterVisible(List<IndexedBinding> bindings) {
        return bindings.stream()
                .filter(it -> !it.binding().controls().isEmpty())
                .toList();
    }

    List<IndexedBinding> getIndexed() {
        return IndexedBinding.indexByPosition(all);
    }

    List<IndexedBinding> getVisible() {
        return filterVisible(getIndexed());
    }

    /** Returns the default with {@code index}, unless there is none or it is a sequence. */
    Optional<Binding> findTemplate(int index) {
        return index >= 0 && index < all.size()
                ? Optional.of(all.get(index)).filter(Defaults::isTemplate)
                : Optional.empty();
    }

    List<Binding> getTemplates() {
        return all.stream().filter(Defaults::isTemplate).toList();
    }

    /** Returns whether all defaults are sequences, so that a control would bypass the sequence. */
    boolean hasOnlySequences() {
        return !all.isEmpty() && all.stream().allMatch(BindingParts::isSequence);
    }

    /** A sequence cannot be a template, since it ignores controls. */
    private static boolean isTemplate(Binding binding) {
        return !binding.controls().isEmpty() && !BindingParts.isSequence(binding);
    }

    /**
     * Applies to {@code bare} the template that a file's {@code like} selects by name or by number. A number past the
     * end gives {@code implicit} and is no error, since an update of the game may have removed that default.
     */
    Binding applyLike(Object like, Binding bare, Binding implicit) {
        List<Binding> templates = getTemplates();
        return switch (like) {
            case String name -> name.equalsIgnoreCase(NONE) ? bare : applyNamed(DefaultName.parse(name), bare);
            case Long number
            when number <= templates.size() -> applyTemplate(templates.get(number.intValue() - 1), bare);
            default -> implicit;
        };
    }

    /** Applies the closest template to {@code bare}. The template at {@code index} wins a tie, and then the first. */
    Binding applyClosest(Binding bare, int index) {
        List<Binding> templates = getTemplates();
        return IntStream.range(0, templates.size())
                .boxed()
                .max(Comparator.comparing((Integer i) -> hasSameControls(templates.get(i), bare))
                        .thenComparing(i -> isRelative(templates.get(i)) == isRelative(bare))
                        .thenComparing(i -> hasSameShape(templates.get(i), bare))
                        .thenComparing(i -> hasSameDevice(templates.get(i), bare))
                        .thenComparing(i -> i == index)
                        .thenComparingInt(i -> -i))
                .map(i -> applyTemplate(templates.get(i), bare))
                .orElse(bare);
    }

    /** Applies the template with {@code name} to {@code bare} or, if an update changed that one, the most similar. */
    Binding applyNamed(DefaultName name, Binding bare) {
        Optional<Binding> template = getTemplates().stream().max(compareSimilarity(name, bare));
        return template.map(it -> applyTemplate(it, bare)).orElse(bare);
    }

    /** Orders templates from the least to the most likely to be the one that {@code name} refers to. */
    Comparator<Binding> compareSimilarity(DefaultName name, Binding bare) {
        return Comparator.comparing((Binding template) -> name.hasControlsOf(template) && name.hasGestureOf(template))
                .thenComparing(template -> isRelative(template) == isRelative(bare))
                .thenComparing(template -> hasSameDevice(template, bare) && name.hasGestureOf(template))
                .thenComparing(template -> !name.equals(DefaultName.PLAIN) && name.hasGestureOf(template))
                .thenComparing(name::hasControlsOf)
                .thenComparing(template -> hasSameShape(template, bare))
                .thenComparing(template -> hasSameDevice(template, bare))
                .thenComparing(name::hasGestureOf)
                // A file names only the templates that are not plain.
                .thenComparing(template -> isPlain(template) == name.equals(DefaultName.PLAIN));
    }

    /** Returns {@code template} on the controls of {@code bare}. Processors do not transfer between mouse and stick. */
    static Binding applyTemplate(Binding template, Binding bare) {
        if (isRelative(template) != isRelative(bare)) {
            return template.condition() == null ? bare : ((ValueBinding<?>) bare).when(template.condition());
        }
        return BindingParts.copyControls(bare, template).locked(false);
    }

    /** Returns whether a binding has no settings, apart from its lock. */
    boolean isPlain(Binding binding) {
        return binding.locked(false).equals(stripSettings(binding));
    }

    Binding stripSettings(Binding binding) {
        return BindingParts.bare(action, binding.held(), binding.controls());
    }

    /** Returns {@code chosen} together with the defaults that no player can remove: locked ones and sequences. */
    List<IndexedBinding> addMandatory(List<IndexedBinding> chosen) {
        List<IndexedBinding> bindings = new ArrayList<>(chosen);
        bindings.replaceAll(it -> it.withBinding(it.binding().locked(false)));
        for (IndexedBinding declared : getIndexed()) {
            Optional<Integer> match = IntStream.range(0, bindings.size())
                    .filter(i -> !bindings.get(i).binding().isLocked()
                            && hasSameControls(
                                    declared.binding(), bindings.get(i).binding()))
                    .boxed()
                    .min(Comparator.comparing(i -> bindings.get(i).index() != declared.index()));
            if (declared.binding().controls().isEmpty() || (declared.binding().isLocked() && match.isEmpty())) {
                bindings.add(Math.min(declared.index(), bindings.size()), declared);
            } else if (declared.binding().isLocked()) {
                bindings.set(
                        match.get(),
                        declared.withBinding(bindings.get(match.get()).binding().locked(true)));
            }
        }
        return bindings;
    }

    /**
     * Returns {@code binding}, or a substitute if it could keep a locked binding from working. A locked button has its
     * default's gesture or a short hold. No other button may be a toggle, which would keep the action held.
     */
    Binding enforceLocks(Binding binding) {
        if (!(binding instanceof ButtonBinding button) || all.stream().noneMatch(Binding::isLocked)) {
            return binding;
        }
        List<ButtonBinding> declared = all.stream()
                .map(ButtonBinding.class::cast)
                .filter(it -> !button.isLocked() || (it.isLocked() && hasSameControls(it, button)))
                .toList();
        Gesture gesture = button.gesture();
        boolean isDeclared = declared.stream().anyMatch(it -> it.gesture().equals(gesture));
        if (!button.isLocked()) {
            return isDeclared || !gesture.equals(Gestures.toggle()) ? button : button.with(Gestures.press());
        }
        boolean isShortHold = gesture instanceof Hold(Duration time) && time.compareTo(MAX_LOCKED_HOLD) <= 0;
        boolean isSafe = (isDeclared || isShortHold || gesture.equals(Gestures.press()))
                && (button.condition() == null
                        || declared.stream().anyMatch(it -> Objects.equals(it.condition(), button.condition())));
        return isSafe || declared.isEmpty() ? button : declared.getFirst();
    }

    /** Returns whether both are mouse movement, both composites, or both single controls. */
    static boolean hasSameShape(Binding a, Binding b) {
        return isRelative(a) == isRelative(b) && BindingParts.isComposite(a) == BindingParts.isComposite(b);
    }

    private static boolean isRelative(Binding binding) {
        return binding instanceof ValueBinding
                && binding.controls().stream().anyMatch(control -> control.style() == Control.Style.RELATIVE);
    }
}
