package io.ecsinput;

import com.artemis.Aspect;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IntervalIteratingSystem;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.Player;
import io.ecsinput.action.VectorAction;
import io.ecsinput.bus.EventBus;
import io.ecsinput.bus.Subscribe;
import io.ecsinput.device.Button;
import io.ecsinput.device.Device;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.event.EventSystem;
import io.ecsinput.menu.ControlsMenu;
import io.ecsinput.rebind.Proposal;
import io.ecsinput.rebind.Rebinding;
import io.ecsinput.replay.Recorder;
import io.ecsinput.trace.Trace;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;

/**
 * Uses each feature for the first time in the middle of a game, and prints the CPU time of its slowest frame. It needs a
 * fresh JVM, and waits for the warm-up before its first frame. With the argument "play" it skips the screens and tools.
 */
public final class FirstUses {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private record Note(int value) {}

    public static final class Hit extends PooledComponent {
        int damage;

        @Override
        protected void reset() {
            damage = 0;
        }
    }

    private final ButtonAction jump = Action.button("jump");
    private final VectorAction move = Action.vector("move");
    private final InputContext game = InputContext.named("game")
            .bind(jump, Key.SPACE, Pad.SOUTH)
            .bind(move, Bindings.wasd(), Pad.LEFT_STICK)
            .bind(Action.vector("look"), Mouse.MOTION)
            .bind(Action.axis("zoom"), Mouse.WHEEL)
            .bind(Action.button("save"), Bindings.chord(Modifier.CTRL, Key.X))
            .bind(Action.button("tap"), Gestures.tap(), Key.E)
            .bind(Action.button("hold"), Gestures.hold(), Key.E)
            .bind(Action.button("double"), Gestures.doubleTap(), Key.E)
            .bind(Action.button("scroll"), Gestures.repeat(), Key.E)
            .bind(Action.button("crouch"), Gestures.toggle(), Key.E)
            .bind(Action.button("box"), Gestures.drag(), Mouse.LEFT)
            .bind(Action.button("throw"), Gestures.together(), Bindings.chord(Key.F, Key.G))
            .bind(Action.button("combo"), Gestures.sequence(jump, jump));
    private final World world = new World(new WorldConfigurationBuilder()
            .with(new EcsInputPlugin())
            .with(new IntervalIteratingSystem(Aspect.one(Hit.class, ActionEvent.class), 0.05f) {
                @Override
                protected void process(int event) {}
            })
            .with(new EventSystem<ActionEvent>() {
                @Override
                protected void process(ActionEvent event) {
                    if (event.pressed(jump) && state(jump).presses() > 1) {
                        consume();
                    }
                }
            })
            .build());
    private final Devices devices = world.getSystem(Devices.class);
    private final Inputs inputs = world.getSystem(Inputs.class);
    private final EventBus bus = world.getSystem(EventBus.class);
    private final FixedStep step = new FixedStep(world, 0);
    private final Map<String, Runnable> uses = new LinkedHashMap<>();

    private FirstUses() {}

    public static void main(String[] arguments) throws IOException, ExecutionException, InterruptedException {
        FirstUses game = new FirstUses();
        game.addPlay();
        if (!arguments[0].equals("play")) {
            game.addScreensAndTools();
        }
        EcsInputPlugin.startWarmUp().get();
        game.play();
    }

    private void addPlay() {
        Consumer<Object> listener = event -> {};
        Consumer<Player> joiner = player -> {};
        Note note = new Note(1);
        Hit hit = new Hit();
        InputContext chat = InputContext.named("chat").text().bind(jump, Key.ENTER);
        inputs.add(game);
        inputs.onJoin(Pad.START, joiner);
        uses.put("keys", () -> tap(Key.SPACE, Key.W));
        uses.put("chord", () -> tap(Key.LEFT_CTRL, Key.X));
        uses.put("gestures", () -> {
            tap(Key.E);
            devices.press(Key.E);
        });
        uses.put("together", () -> tap(Key.F, Key.G));
        uses.put("sequence", () -> {
            tap(Key.SPACE);
            tap(Key.SPACE);
        });
        uses.put("drag", () -> {
            devices.press(Mouse.LEFT);
            devices.moveMouse(100, 0, 100, 0);
            devices.release(Mouse.LEFT);
        });
        uses.put("wheel", () -> devices.scroll(1));
        uses.put("pad", () -> {
            Device pad = devices.connect(0, "Pad");
            devices.move(pad, Pad.LEFT_STICK, 1, 0);
            devices.press(pad, Pad.START);
        });
        uses.put("unplug", () -> devices.disconnect(devices.connected().get(2)));
        uses.put("focus", () -> {
            devices.setFocused(false);
            devices.setFocused(true);
        });
        uses.put("text", () -> {
            inputs.push(chat);
            devices.press(Key.A);
            devices.type('a');
        });
        uses.put("close", () -> inputs.contexts().get(0).close());
        uses.put("subscribe", () -> bus.subscribe(Note.class, listener).once());
        uses.put("record-event", () -> bus.publish(note));
        uses.put("pooled-event", () -> bus.publishTo(world.create(), hit));
        uses.put("delay", () -> bus.publishAfter(Duration.ofMillis(100), note));
        uses.put(
                "bot",
                () -> inputs.add(game)
                        .withoutDevices()
                        .ownedBy(world.create())
                        .driver()
                        .press(jump));
        uses.put("fixed-step", () -> step.setTicksPerSecond(30));
        uses.put("reset", bus::reset);
    }

    /** A game makes these objects as it starts, and a player gets to them later. */
    private void addScreensAndTools() throws IOException {
        Object subscriber = new Object() {
            @Subscribe
            @SuppressWarnings("unused")
            void on(Note note) {}
        };
        Consumer<Proposal> accept = Proposal::replace;
        Rebinding rebinding = Rebinding.of(world);
        rebinding.load(Path.of("no-such-bindings.toml"));
        ControlsMenu menu = new ControlsMenu(world, game);
        uses.put("register", () -> bus.register(subscriber));
        uses.put("prompt", () -> rebinding.prompt(game, jump));
        uses.put("controls-menu", () -> {
            menu.open();
            var _ = menu.pages();
        });
        uses.put("close-menu", menu::close);
        uses.put("rebind", () -> {
            rebinding.capture(rebinding.slots(game, jump).get(0), accept);
            tap(Key.J);
        });
        uses.put("bindings-text", () -> rebinding.restore(rebinding.snapshot()));
        uses.put("trace", () -> {
            Trace.of(world).start();
            tap(Key.J);
        });
        uses.put("recording", () -> {
            try {
                Recorder.start(world, OutputStream.nullOutputStream());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private void tap(Button... buttons) {
        for (Button button : buttons) {
            devices.press(button);
        }
        for (Button button : buttons) {
            devices.release(button);
        }
    }

    private void play() {
        step.frame(1 / 60f);
        // This loads what the loop needs, so that all that loads after the first line is the library's doing.
        List<Map.Entry<String, Runnable>> all = List.copyOf(uses.entrySet());
        long begun = THREADS.getCurrentThreadCpuTime();
        step.frame(1 / 60f);
        print("nothing", THREADS.getCurrentThreadCpuTime() - begun);
        for (Map.Entry<String, Runnable> use : all) {
            long slowest = 0;
            for (int frame = 0; frame < 60; frame++) {
                long start = THREADS.getCurrentThreadCpuTime();
                if (frame == 0) {
                    use.getValue().run();
                }
                step.frame(1 / 60f);
                slowest = Math.max(slowest, THREADS.getCurrentThreadCpuTime() - start);
            }
            print(use.getKey(), slowest);
        }
    }

    private static void print(String name, long nanos) {
        IO.println(name + " " + nanos);
    }
}
