package io.ecsinput.rebind;

import static io.ecsinput.rebind.FilePropertyTest.pick;
import static io.ecsinput.rebind.FilePropertyTest.resolveConflicts;
import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Processors;
import io.ecsinput.device.Button;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.internal.binding.Chord;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A world that was rebound step by step, with play between the steps, equals one that loads the resulting file. */
class ReboundEqualsLoadedTest {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final ButtonAction CROUCH = Action.button("crouch");
    private static final InputContext SYSTEM = InputContext.named("system")
            .bind(
                    Action.button("menu"),
                    Bindings.button(Key.P),
                    Bindings.button(Key.ESCAPE).locked(true))
            .bind(Action.axis("zoom"), Bindings.axis(Mouse.WHEEL), Bindings.axis(Key.Q, Key.E));
    private static final InputContext GAME = InputContext.named("game")
            .bind(JUMP, Key.SPACE, Pad.SOUTH)
            .bind(
                    CROUCH,
                    Bindings.button(Key.C).with(Gestures.toggle()),
                    Bindings.button(Pad.EAST).with(Gestures.hold()))
            .bind(Action.button("select"), Key.DIGIT_1, Key.DIGIT_2, Mouse.LEFT, Key.DIGIT_3)
            .bind(Action.button("throw"), Gestures.together(), Bindings.chord(Key.Q, Key.C))
            .bind(Action.button("slide"), Gestures.sequence(CROUCH, JUMP))
            .bind(Action.button("dive"), Gestures.sequence(JUMP, CROUCH))
            .bind(Action.button("unbound"))
            .bind(Action.vector("move"), Bindings.wasd(), Pad.LEFT_STICK)
            .bind(
                    Action.vector("look"),
                    Bindings.vector(Mouse.MOTION).whileHeld(Mouse.RIGHT),
                    Bindings.vector(Pad.RIGHT_STICK).with(Processors.curve(2)));
    private static final List<InputContext> CONTEXTS = List.of(SYSTEM, GAME);
    private static final List<Button> BUTTONS = List.of(
            Key.SPACE,
            Key.C,
            Key.P,
            Key.Q,
            Key.E,
            Key.W,
            Key.A,
            Key.J,
            Key.DIGIT_1,
            Key.DIGIT_2,
            Key.DIGIT_3,
            Key.ESCAPE,
            Key.LEFT_CTRL,
            Mouse.LEFT,
            Mouse.RIGHT,
            Pad.SOUTH,
            Pad.EAST,
            Pad.NORTH);
    private static final List<Control> CONTROLS = Stream.<Control>concat(
                    BUTTONS.stream(),
                    Stream.of(
                            Mouse.WHEEL_UP,
                            Mouse.WHEEL,
                            Mouse.MOTION,
                            Pad.LEFT_STICK,
                            Pad.RIGHT_STICK,
                            Pad.LEFT_STICK_UP))
            .toList();

    private final Game rebound = new Game();
    private final Game loaded = new Game();

    static IntStream listSeeds() {
        return IntStream.range(0, 25);
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void bothHaveTheSameBindingsIndexesAndEvents(int seed, @TempDir Path directory) throws IOException {
        Random random = new Random(seed);
        Path file = directory.resolve("bindings.toml");
        String snapshot = rebound.rebinding.snapshot();
        for (int step = 0; step < 30; step++) {
            changeBinding(rebound.rebinding, random);
            rebound.play(random.nextLong(), 3);
            switch (random.nextInt(30)) {
                case 0 -> rebound.rebinding.save(file);
                case 1 -> rebound.rebinding.load(file);
                case 2 -> snapshot = rebound.rebinding.snapshot();
                case 3 -> rebound.rebinding.restore(snapshot);
                default -> {}
            }
        }
        rebound.rebinding.save(file);
        loaded.rebinding.load(file);

        assertThat(loaded.listBindings()).as(Files.readString(file)).isEqualTo(rebound.listBindings());
        assertThat(loaded.playFromRest(seed))
                .as(Files.readString(file))
                .isNotEmpty()
                .isEqualTo(rebound.playFromRest(seed));
    }

    private static void changeBinding(Rebinding rebinding, Random random) {
        InputContext context = random.nextInt(4) == 0 ? SYSTEM : GAME;
        Action<?> action = pick(
                context.actions().stream()
                        .filter(it ->
                                !new ContextAction(context, it).getDefaults().hasOnlySequences())
                        .toList(),
                random);
        List<BindingSlot> slots = new ArrayList<>(rebinding.slots(context, action));
        BindingSlot newSlot = rebinding.newSlot(context, action);
        int replaces = random.nextInt(context.bindings(action).size() + 1) - 1;
        Part part = action instanceof ButtonAction || random.nextBoolean() ? Part.WHOLE : pick(Part.of(action), random);
        slots.add(new BindingSlot(context, action, newSlot.index(), part, replaces));
        BindingSlot slot = pick(slots, random);
        int choice = random.nextInt(10);
        if (choice == 0) {
            resolveConflicts(rebinding.proposeReset(context, action), random);
        } else if (choice == 1 && slot.index() < newSlot.index() && !(action instanceof ButtonAction)) {
            rebinding.tune(slot, it -> it.sensitivity(2).inverted(random.nextBoolean(), false));
        } else if (rebinding.isLocked(slot)) {
            rebinding.setHoldTime(slot, Duration.ofMillis(50));
        } else if (choice < 4) {
            rebinding.clear(slot);
        } else {
            List<Control> fitting =
                    CONTROLS.stream().filter(it -> slot.accepts(Chord.of(it))).toList();
            Control control = pick(fitting, random);
            try {
                resolveConflicts(
                        action instanceof ButtonAction && choice == 4
                                ? rebinding.proposeChord(slot, Modifier.CTRL, (Button) control)
                                : rebinding.propose(slot, control),
                        random);
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).hasMessageContaining("The wheel cannot be held down");
            }
        }
    }

    /** A world with both contexts open, which logs its action events. */
    private static final class Game {
        final TestInput input = TestInput.with();
        final Rebinding rebinding = Rebinding.of(input.world());
        final Device pad = input.plugIn("pad");
        final List<String> events = new ArrayList<>();

        long firstPass;

        Game() {
            CONTEXTS.forEach(input.inputs()::push);
            input.frame()
                    .bus()
                    .subscribe(
                            ActionEvent.class,
                            event -> events.add(input.devices().pass() - firstPass + " " + event + " index "
                                    + event.bindingIndex()));
        }

        List<List<Object>> listBindings() {
            List<List<Object>> rows = new ArrayList<>();
            for (InputContext context : CONTEXTS) {
                for (Action<?> action : context.actions()) {
                    List<Integer> indexes = rebinding.slots(context, action).stream()
                            .map(rebinding::bindingIndex)
                            .toList();
                    rows.add(List.of(action, input.inputs().player(0).bindings(context, action), indexes));
                }
            }
            return rows;
        }

        /** Ends what earlier play has left held or toggled, and returns the events of random input. */
        List<String> playFromRest(long seed) {
            BUTTONS.forEach(button -> setButton(button, false));
            input.move(pad, Pad.LEFT_STICK, 0, 0)
                    .move(pad, Pad.RIGHT_STICK, 0, 0)
                    .advance(Duration.ofSeconds(1));
            input.bus().reset();
            input.advance(Duration.ofSeconds(1));
            events.clear();
            firstPass = input.devices().pass();
            play(seed, 200);
            return events;
        }

        void play(long seed, int moveCount) {
            Random random = new Random(seed);
            for (int move = 0; move < moveCount; move++) {
                switch (random.nextInt(12)) {
                    case 0 -> input.moveMouse(random.nextInt(40), random.nextInt(40));
                    case 1 -> input.scroll(random.nextInt(3) - 1);
                    case 2 ->
                        input.move(
                                pad,
                                random.nextBoolean() ? Pad.LEFT_STICK : Pad.RIGHT_STICK,
                                random.nextInt(3) - 1,
                                random.nextInt(3) - 1);
                    case 3 -> input.advance(Duration.ofMillis(random.nextInt(300)));
                    case 4, 5 -> input.frame();
                    default -> setButton(pick(BUTTONS, random), random.nextBoolean());
                }
            }
            input.frame();
        }

        private void setButton(Button button, boolean isDown) {
            Device device = button.deviceKind() == Device.Kind.PAD
                    ? pad
                    : button instanceof Key ? Device.KEYBOARD : Device.MOUSE;
            if (isDown) {
                input.press(device, button);
            } else {
                input.release(device, button);
            }
        }
    }
}
