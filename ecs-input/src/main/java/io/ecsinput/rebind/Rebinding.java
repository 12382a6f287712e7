package io.ecsinput.rebind;

import com.artemis.World;
import io.ecsinput.action.Action;
import io.ecsinput.action.Binding;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.action.Gesture;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.ValueBinding;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Devices;
import io.ecsinput.device.PadFamily;
import io.ecsinput.internal.Engine;
import io.ecsinput.internal.EngineSystem;
import io.ecsinput.internal.binding.BindingChecks;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.binding.ChoiceSource;
import io.ecsinput.internal.binding.Chord;
import io.ecsinput.internal.binding.IndexedBinding;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a controls screen needs for one player: it lists, captures, compares, resets, loads and saves their
 * bindings. It knows the contexts that {@link Inputs#declare} or an activation made known. Use it on the world's thread.
 */
public final class Rebinding {
    private final Shared shared;
    private final Engine engine;

    private final Keymap keymap;
    private final ActiveDevices activeDevices;
    private final Labels labels;
    private final ConflictFinder conflictFinder;
    private final Storage storage;
    private @Nullable Capture capture;

    /** What a world's players have in common. */
    private static final class Shared {
        final Map<Integer, Rebinding> players = new HashMap<>();
        final Set<List<String>> disjointContexts = new HashSet<>();

        @Nullable
        ResourceBundle bundle;

        /** How many times the bundle or a pad's family may have changed. */
        long labelChangeCount;

        @Nullable
        String getTranslation(String key) {
            return bundle != null && bundle.containsKey(key) ? bundle.getString(key) : null;
        }
    }

    private Rebinding(World world, Engine engine, Shared shared, int player) {
        this.shared = shared;
        this.engine = engine;
        Inputs inputs = world.getSystem(Inputs.class);
        Devices devices = world.getSystem(Devices.class);
        keymap = new Keymap(inputs, engine.contexts.players.get(player), engine.guard, engine.contexts);
        activeDevices = new ActiveDevices(devices, keymap.player());
        labels = new Labels(devices, activeDevices, shared::getTranslation);
        conflictFinder = new ConflictFinder(keymap, shared.disjointContexts);
        storage = new Storage(keymap, activeDevices, conflictFinder);
    }

    /** Returns the one for player 0. Contexts that belong to no player follow these bindings too. */
    public static Rebinding of(World world) {
        return of(world, 0);
    }

    /** Returns the one for a player, by number from 0. It is the same object each time. */
    public static Rebinding of(World world, int player) {
        Engine engine = EngineSystem.engineOf(world, "Rebinding");
        engine.guard.check("Rebinding.of");
        Shared shared = engine.feature(Shared.class, Shared::new);
        return shared.players.computeIfAbsent(player, number -> new Rebinding(world, engine, shared, number));
    }

    /** Returns the known contexts that have actions, in the order in which they became known. */
    public List<InputContext> contexts() {
        return keymap.inputs().declared().stream()
                .filter(context -> !context.actions().isEmpty())
                .toList();
    }

    /** Returns an action's bindings in force, except those with no controls, such as sequences. */
    public List<Binding> bindings(InputContext context, Action<?> action) {
        return IndexedBinding.toBindings(keymap.getBindings(new ContextAction(context, action)));
    }

    /** Returns a slot for each of an action's bindings, or for each part of a composite, and for an axis's held button. */
    public List<BindingSlot> slots(InputContext context, Action<?> action) {
        ContextAction target = new ContextAction(context, action);
        return BindingSlot.listAll(target, keymap.getBindings(target));
    }

    /** Returns the {@code bindingIndex()} of a slot's events: the index of the default that it replaces, or -1. */
    public int bindingIndex(BindingSlot slot) {
        return keymap.getBindingIndex(slot);
    }

    /** Returns the empty slot after an action's bindings, which adds a binding when it is filled. */
    public BindingSlot newSlot(InputContext context, Action<?> action) {
        return new BindingSlot(context, action, bindings(context, action).size());
    }

    /** Returns a binding's label, such as "Ctrl+S", "Left Mouse" or "W/A/S/D". Keys follow the current layout. */
    public String label(Binding binding) {
        return labels.getLabel(binding);
    }

    /** Returns a control's label. */
    public String label(Control control) {
        return labels.getLabel(control);
    }

    /** Returns the label of what a slot holds, or "" if it is empty. */
    public String label(BindingSlot slot) {
        return slot.part() == Part.WHOLE
                ? keymap.getBinding(slot).map(labels::getLabel).orElse("")
                : keymap.getChord(slot).map(labels::getLabel).orElse("");
    }

    /**
     * Returns an action's first binding on what the player used last: a pad, or the keyboard and mouse. It is empty if
     * the action has none there whose controls are the player's. A sequence comes last, and needs a prompt for each step.
     */
    public Optional<Prompt> promptFor(InputContext context, Action<?> action) {
        return findPrompt(context, action, activeDevices::matchesLastDevice);
    }

    /** Returns the label of {@link #promptFor}, or else of a binding on another of the player's devices, or else "". */
    public String prompt(InputContext context, Action<?> action) {
        return promptFor(context, action)
                .or(() -> findPrompt(context, action, _ -> true))
                .map(Prompt::label)
                .orElse("");
    }

    private Optional<Prompt> findPrompt(InputContext context, Action<?> action, Predicate<Binding> filter) {
        ContextAction target = new ContextAction(context, action);
        return keymap.player().bindings(target.context(), target.action()).stream()
                .sorted(Comparator.comparing(BindingParts::isSequence))
                .map(binding -> BindingParts.isSequence(binding)
                        ? findSequencePrompt(context, binding, filter)
                        : activeDevices
                                .findDevice(binding)
                                .filter(_ -> filter.test(binding))
                                .map(device -> createPrompt(binding, device)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Prompt> findSequencePrompt(InputContext context, Binding sequence, Predicate<Binding> filter) {
        List<ButtonAction> actions = BindingParts.getGesture(sequence).watches();
        List<Prompt> steps = actions.stream()
                .flatMap(step -> promptFor(context, step).or(() -> findPrompt(context, step, filter)).stream())
                .toList();
        if (steps.size() < actions.size()) {
            return Optional.empty();
        }
        String label = steps.stream().map(Prompt::label).collect(Collectors.joining(", "));
        return Optional.of(
                new Prompt(sequence, steps.getLast().device(), steps.getLast().family(), label, steps));
    }

    private Prompt createPrompt(Binding binding, Device device) {
        PadFamily family = device.kind() == Device.Kind.PAD ? padFamily() : PadFamily.NEUTRAL;
        return new Prompt(binding, device, family, label(binding));
    }

    /** Returns a number that changes whenever a binding, a label or a prompt may have. It makes no garbage. */
    public long version() {
        return engine.contexts.players.version() + engine.contexts.players.deviceVersion() + shared.labelChangeCount;
    }

    /** Returns the family whose names the labels use: the chosen one, or else that of the player's pad. */
    public PadFamily padFamily() {
        return activeDevices.getFamily();
    }

    /** Returns the family that the player has chosen, if any. */
    public Optional<PadFamily> chosenPadFamily() {
        return Optional.ofNullable(activeDevices.chosenFamily);
    }

    /** Overrides the family of the player's pad, or with null infers it from the pad's name again. {@link #save} keeps the choice. */
    public void choosePadFamily(@Nullable PadFamily family) {
        // A choice that is made in a replay is not the player's.
        if (keymap.choices() == keymap.player().ownChoices()) {
            storage.choosePadFamily(family);
            shared.labelChangeCount++;
        }
    }

    /**
     * Translates labels, for all players. The keys are like {@code control.mouse.left}, {@code control.Ctrl} and {@code
     * control.playstation.pad.south}. What the bundle lacks stays English, and the keyboard's layout comes first.
     */
    public void translate(ResourceBundle bundle) {
        engine.guard.check("translate");
        shared.bundle = Objects.requireNonNull(bundle, "The bundle is null.");
        shared.labelChangeCount++;
    }

    /** Returns whether a slot's binding is {@linkplain Binding#locked locked}. Changing its controls then throws. */
    public boolean isLocked(BindingSlot slot) {
        return keymap.isLocked(slot);
    }

    /** Waits for the player's next control that fits a slot, and proposes it. This cancels their previous capture. */
    public Capture capture(BindingSlot slot, Consumer<Proposal> handler) {
        Objects.requireNonNull(handler, "The handler for a capture is null.");
        keymap.requireFillable(slot);
        // This is a loop because the handler of a cancelled capture may start another.
        while (capture != null && capture.isWaiting()) {
            capture.cancel();
        }
        capture = new Capture(engine, keymap, slot, chord -> handler.accept(propose(slot, chord)));
        return capture;
    }

    /** Proposes a button, a stick or an axis for a slot. It throws IllegalArgumentException if that cannot work there. */
    public Proposal propose(BindingSlot slot, Control control) {
        return propose(slot, Chord.of(control));
    }

    /** Proposes a chord for a button action's slot, or for a held button's: the buttons to hold, then the main one. */
    public Proposal proposeChord(BindingSlot slot, ButtonGroup... buttons) {
        return propose(slot, Chord.of(Bindings.chord(buttons)));
    }

    private Proposal propose(BindingSlot slot, Chord chord) {
        return Proposal.forChord(conflictFinder, labels, slot, chord);
    }

    /** Proposes to {@link #reset} an action, with the conflicts that its defaults would have. */
    public Proposal proposeReset(InputContext context, Action<?> action) {
        return Proposal.forReset(conflictFinder, labels, new ContextAction(context, action));
    }

    /** Says that no two of these contexts are ever open at once, so that they never conflict. It counts for all players. */
    public void neverTogether(InputContext... contexts) {
        engine.guard.check("neverTogether");
        List<String> names = Stream.of(contexts).map(InputContext::name).toList();
        names.forEach(first -> names.forEach(second -> shared.disjointContexts.add(List.of(first, second))));
    }

    /** Removes a binding, or one part of a composite. Clearing a composite's last part, or an axis's held button, removes the binding. */
    public void clear(BindingSlot slot) {
        keymap.requireUnlocked(slot);
        keymap.clearSlot(slot);
    }

    /** Changes the settings, such as the sensitivity or the dead zone, of a slot's 1D or 2D binding, even a locked one. */
    public void tune(BindingSlot slot, UnaryOperator<ValueBinding<?>> change) {
        keymap.replaceBinding(slot, List.of(change.apply(requireBinding(slot, ValueBinding.class))));
    }

    /**
     * Gives a slot's button binding another gesture, such as a toggle.
     *
     * @throws IllegalArgumentException if the binding's controls cannot perform the gesture, or if it could keep one of
     *     the action's locked bindings from working
     */
    public void setGesture(BindingSlot slot, Gesture gesture) {
        ButtonBinding old = requireBinding(slot, ButtonBinding.class);
        Binding changed = old.with(gesture);
        String unusableReason = BindingChecks.findUnusableReason(changed);
        if (unusableReason != null && BindingChecks.findUnusableReason(old) == null) {
            throw new IllegalArgumentException(slot + " cannot have that gesture. " + unusableReason);
        }
        if (!slot.getTarget().getDefaults().enforceLocks(changed).equals(changed)) {
            throw new IllegalArgumentException(slot + " cannot have that gesture, since its action has a locked"
                    + " binding. Use a press, or a hold of up to 10 seconds.");
        }
        keymap.replaceBinding(slot, List.of(changed));
    }

    /** Makes a slot's button binding a hold of some length. That of a locked one is at most 10 seconds. */
    public void setHoldTime(BindingSlot slot, Duration time) {
        setGesture(slot, Gestures.hold(time));
    }

    private <B> B requireBinding(BindingSlot slot, Class<B> type) {
        return keymap.getBinding(slot)
                .filter(type::isInstance)
                .map(type::cast)
                .orElseThrow(
                        () -> new IllegalArgumentException(slot + " holds no " + type.getSimpleName() + " to adjust."));
    }

    /** Returns whether an action has the bindings that the game declared. */
    public boolean isDefault(InputContext context, Action<?> action) {
        ContextAction target = new ContextAction(context, action);
        return keymap.getBindings(target).equals(target.getDefaults().getVisible());
    }

    /** Gives an action its declared bindings back, whatever else is on their controls. See {@link #proposeReset}. */
    public void reset(InputContext context, Action<?> action) {
        keymap.reset(new ContextAction(context, action));
    }

    /** Discards every choice, including those that were loaded for contexts which the game has not used yet. */
    public void resetAll() {
        if (keymap.choices() == keymap.player().ownChoices()) {
            storage.resetAll();
            shared.labelChangeCount++;
        } else {
            keymap.choices().load(ChoiceSource.EMPTY);
        }
    }

    /**
     * Replaces the player's choices with a file's, at any time. A missing file means the defaults. An entry for a
     * context that is not known yet applies once the game declares or opens that context.
     *
     * @return the entries that this build has no use for, those that cannot fire, and those on a control that is another
     *     action's default
     * @throws BindingsFileException if the file has errors. The entries that have none are in force all the same,
     *     unless the file as a whole cannot be read.
     */
    public List<Problem> load(Path file) throws IOException {
        engine.guard.check("load");
        shared.labelChangeCount++;
        return storage.load(file);
    }

    /**
     * Writes what the player has changed or reset, atomically, and creates the folder if need be. Everything else in
     * the file stays as it is, including comments, unknown entries and lines with errors. After {@link #resetAll}, a
     * file that would still have errors is replaced.
     *
     * @return where the old file was copied to, if it had to be replaced
     * @throws BindingsFileException if the file has a newer version, and is left alone; or if a choice has a part that
     *     a file cannot hold, such as a lambda, and was saved without it
     */
    public Optional<Path> save(Path file) throws IOException {
        engine.guard.check("save");
        return storage.save(file);
    }

    /** Returns every binding, defaults included, in the format of a file. */
    public String snapshot() {
        return new Snapshots(keymap).createSnapshot();
    }

    /**
     * Gives the known actions the bindings of a {@link #snapshot}, or their defaults if it leaves them out. An action
     * that has those bindings already is left alone, so nothing that it holds is cancelled.
     *
     * @throws IllegalArgumentException if the text has errors; no binding changes then
     */
    public void restore(String snapshot) {
        new Snapshots(keymap).restoreSnapshot(snapshot);
    }
}
