package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.action.Action;
import io.ecsinput.action.Binding;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.action.Gesture;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Button;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.replay.Recorder;
import io.ecsinput.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

/** Plays random rebinds, loads, saves, replays and updates, beside a plain model of what the player has chosen. */
class ChoicesPropertyTest {
    private static final int ACTIONS = 4;
    private static final List<Gesture> GESTURES = List.of(Gestures.press(), Gestures.hold(), Gestures.toggle());
    private static final List<Button> KEYS =
            List.of(Key.A, Key.B, Key.C, Key.D, Key.E, Key.F, Key.G, Key.H, Key.I, Key.J);
    private static final List<Button> PAD = List.of(Pad.SOUTH, Pad.EAST, Pad.WEST, Pad.NORTH, Pad.START, Pad.SELECT);

    /** One action's bindings on one kind of device. */
    private record Cell(int action, Device.Kind device) {}

    private Random random;
    private Path file;
    private Path recording;
    private Run run;
    private Replay replay;

    /** How often each action has been renamed, and then the context. */
    private int[] renames;

    // The model: the choices in the game, the choices in the file, and the cells that a save has yet to write.
    private Map<Cell, List<Binding>> chosen;
    private Map<Cell, List<Binding>> saved;
    private Set<Cell> unsaved;

    @BeforeProperty
    void makeTheFolder() throws IOException {
        file = Files.createTempDirectory("choices").resolve("bindings.toml");
        recording = file.resolveSibling("play.rec");
    }

    @AfterProperty
    void removeTheFolder() throws IOException {
        run.input.world().dispose();
        Files.deleteIfExists(file);
        Files.deleteIfExists(recording);
        Files.delete(file.getParent());
    }

    @Property(seed = "4", tries = 40)
    void noChoiceIsLost(@ForAll long seed) throws IOException {
        random = new Random(seed);
        renames = new int[ACTIONS + 1];
        saved = new HashMap<>();
        unsaved = new HashSet<>();
        Files.deleteIfExists(file);
        start(newVersion());
        for (int step = 0; step < 40; step++) {
            switch (random.nextInt(12)) {
                case 0 -> reset(random.nextInt(ACTIONS));
                case 1 -> load();
                case 2, 3 -> save();
                case 4 -> start(random.nextBoolean() ? newVersion() : run.context);
                case 5 -> replaySomeoneElse();
                case 6 -> run.input.frame();
                default -> rebind(random.nextInt(ACTIONS));
            }
            if (replay == null || replay.isFinished()) {
                assertThatEveryChoiceIsInForce();
            }
        }
        save();
        start(newVersion());
        load();
        assertThatEveryChoiceIsInForce();
    }

    /** Starts the game, which usually loads the file, and may do so before it has a context. */
    private void start(InputContext context) throws IOException {
        if (run != null) {
            run.input.world().dispose();
        }
        replay = null;
        chosen = new HashMap<>();
        unsaved.clear();
        run = new Run(context, random.nextBoolean());
        if (random.nextInt(4) > 0) {
            load();
        }
        run.input.inputs().add(context);
    }

    /** Returns a version of the game with new defaults in a new order, and perhaps a new name for something. */
    private InputContext newVersion() {
        renames[random.nextInt(renames.length)] += random.nextInt(2);
        InputContext context = InputContext.named("g" + renames[ACTIONS]);
        IntStream.range(0, renames[ACTIONS]).forEach(old -> context.formerly("g" + old));
        List<Button> keys = shuffled(KEYS);
        List<Button> pad = shuffled(PAD);
        for (int i = 0; i < ACTIONS; i++) {
            List<ButtonBinding> defaults = new ArrayList<>(List.of(
                    Bindings.button(keys.remove(0)),
                    Bindings.button(keys.remove(0)).with(Gestures.hold())));
            if (random.nextBoolean()) {
                defaults.add(Bindings.button(pad.remove(0)));
            }
            context.bind(action(i), shuffled(defaults).toArray(ButtonBinding[]::new));
            for (int old = 0; old < renames[i]; old++) {
                context.formerly(action(i), "action" + i + "-" + old);
            }
        }
        return context;
    }

    private void rebind(int action) {
        // Between passes, this is the player's own list even while a replay runs.
        List<Binding> bindings = new ArrayList<>(run.rebinding.bindings(run.context, action(action)));
        Device.Kind device = random.nextBoolean() ? Device.Kind.PAD : Device.Kind.KEYBOARD;
        List<Binding> before = on(device, bindings);
        if (!before.isEmpty() && random.nextInt(3) > 0) {
            bindings.remove(pick(before));
        }
        if (random.nextInt(5) > 0) {
            bindings.add(Bindings.button(pick(device == Device.Kind.PAD ? PAD : KEYS))
                    .with(pick(GESTURES)));
        }
        if (!on(device, bindings).equals(before)) {
            run.rebind(action(action), bindings.toArray(Binding[]::new));
            chosen.put(new Cell(action, device), on(device, bindings));
            unsaved.add(new Cell(action, device));
        }
    }

    private void reset(int action) {
        run.rebinding.reset(run.context, action(action));
        chosen.keySet().removeIf(cell -> cell.action == action);
        unsaved.add(new Cell(action, Device.Kind.KEYBOARD));
        unsaved.add(new Cell(action, Device.Kind.PAD));
    }

    private void load() throws IOException {
        run.rebinding.load(file);
        chosen = new HashMap<>(saved);
        unsaved.clear();
    }

    private void save() throws IOException {
        run.save(file);
        saved.keySet().removeAll(unsaved);
        unsaved.stream().filter(chosen::containsKey).forEach(cell -> saved.put(cell, chosen.get(cell)));
        unsaved.clear();
    }

    private void replaySomeoneElse() throws IOException {
        if (replay != null) {
            replay.close();
        }
        Run other = new Run(run.context);
        Recorder recorder = Recorder.start(other.input.world(), recording);
        for (int pass = 0; pass < 2; pass++) {
            other.bind(action(random.nextInt(ACTIONS)), 0, pick(KEYS)).input.frame();
        }
        recorder.close();
        replay = Replay.open(run.input.world(), recording);
        run.input.frame();
    }

    private void assertThatEveryChoiceIsInForce() {
        for (int i = 0; i < ACTIONS; i++) {
            for (Device.Kind device : List.of(Device.Kind.KEYBOARD, Device.Kind.PAD)) {
                List<Binding> inForce = on(device, run.bindings(action(i)));
                List<Binding> defaults = on(device, run.context.bindings(action(i)));
                if (chosen.containsKey(new Cell(i, device))) {
                    assertThat(inForce).isEqualTo(chosen.get(new Cell(i, device)));
                } else {
                    assertThat(defaults).containsAll(inForce);
                    assertThat(defaults).allMatch(usual -> inForce.contains(usual) || isChosenControl(usual));
                }
            }
        }
    }

    private boolean isChosenControl(Binding usual) {
        return chosen.values().stream()
                .flatMap(List::stream)
                .anyMatch(it -> it.controls().equals(usual.controls()));
    }

    private ButtonAction action(int number) {
        return Action.button("action" + number + "-" + renames[number]);
    }

    private static List<Binding> on(Device.Kind device, List<Binding> bindings) {
        return bindings.stream()
                .filter(binding -> binding.controls().get(0).deviceKind() == device)
                .toList();
    }

    private <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
