package io.ecsinput.bench;

import com.artemis.World;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionDriver;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.VectorAction;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Device;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.event.EventSystem;
import io.ecsinput.net.InputCapture;
import io.ecsinput.net.TickInput;
import io.ecsinput.replay.Recorder;
import io.ecsinput.trace.Trace;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One pass with two presses and two releases, or four events, through each further feature. */
@State(Scope.Thread)
@Fork(1)
public class FeatureBenchmark extends PackedHeap {
    private static final ButtonAction FIRE = Action.button("fire");
    private static final ButtonAction KICK = Action.button("kick");
    private static final VectorAction MOVE = Action.vector("move");
    private static final Duration SOON = Duration.ofMillis(100);

    private record Hit(int damage) {}

    @Param({
        "plain",
        "gestures",
        "chords",
        "drags",
        "together",
        "sequences",
        "polling",
        "four-players",
        "trace",
        "recording",
        "record-events",
        "threads",
        "delays",
        "tickInput"
    })
    public String feature;

    private final Hit hit = new Hit(1);
    private World world;
    private Inputs inputs;
    private EventBus bus;
    private Devices devices;
    private Runnable pass;
    private Thread worker;
    private volatile long passes;
    private volatile long published;
    private long delivered;

    @Setup
    public void setUp() throws IOException {
        world = Worlds.build(Worlds.createBuilder().with(new EventSystem<Hit>() {
            @Override
            protected void process(Hit event) {
                delivered += event.damage();
            }
        }));
        inputs = world.getSystem(Inputs.class);
        bus = world.getSystem(EventBus.class);
        devices = world.getSystem(Devices.class);
        bus.subscribe(ActionEvent.class, event -> delivered++);
        InputContext game = InputContext.named("game");
        pass = switch (feature) {
            case "gestures" ->
                tapping(game.bind(FIRE, Gestures.tap(), Key.F).bind(Action.button("hold"), Gestures.hold(), Key.F));
            case "chords" -> {
                devices.press(Key.LEFT_CTRL);
                yield tapping(
                        game.bind(FIRE, Bindings.chord(Modifier.CTRL, Key.F)).bind(Action.button("plain"), Key.F));
            }
            case "drags" ->
                drags(game.bind(FIRE, Gestures.drag(), Mouse.LEFT)
                        .bind(Action.button("click"), Gestures.tap(), Mouse.LEFT));
            case "together" ->
                together(game.bind(Action.button("plain"), Key.F)
                        .bind(FIRE, Gestures.together(), Bindings.chord(Key.F, Key.G)));
            case "sequences" ->
                tapping(game.bind(FIRE, Key.F)
                        .bind(KICK, Key.G)
                        .bind(Action.button("combo"), Gestures.sequence(FIRE, FIRE, KICK)));
            case "polling" ->
                polling(tapping(game.bind(MOVE, Bindings.vector(Key.F, Key.S, Key.A, Key.D))
                        .bind(FIRE, Key.X)));
            case "four-players" -> fourPlayers(game.bind(MOVE, Pad.LEFT_STICK));
            case "record-events" -> () -> publish(4);
            case "threads" -> fromAWorker();
            case "delays" -> delays();
            case "tickInput" -> tickInput(game.bind(FIRE, Key.F));
            default -> tapping(game.bind(FIRE, Key.F));
        };
        if (feature.equals("trace")) {
            Trace.of(world).start();
        } else if (feature.equals("recording")) {
            Recorder.start(world, OutputStream.nullOutputStream());
        }
    }

    private Runnable tapping(InputContext game) {
        inputs.add(game);
        return () -> {
            tap();
            tap();
        };
    }

    private void tap() {
        devices.press(Key.F);
        devices.release(Key.F);
    }

    private Runnable drags(InputContext game) {
        inputs.add(game);
        return () -> {
            for (int i = 0; i < 2; i++) {
                devices.press(Mouse.LEFT);
                devices.moveMouse(100 * i, 0, 100, 0);
                devices.release(Mouse.LEFT);
            }
        };
    }

    private Runnable together(InputContext game) {
        inputs.add(game);
        return () -> {
            devices.press(Key.G);
            tap();
            devices.release(Key.G);
            tap();
        };
    }

    private Runnable polling(Runnable input) {
        return () -> {
            input.run();
            delivered += inputs.state(FIRE).justPressed() || inputs.state(MOVE).y() != 0 ? 1 : 0;
        };
    }

    private Runnable fourPlayers(InputContext game) {
        Device[] pads = IntStream.range(0, 4)
                .mapToObj(slot -> devices.connect(slot, "Pad"))
                .toArray(Device[]::new);
        IntStream.range(0, 4)
                .forEach(number -> inputs.player(number).assign(pads[number]).control(world.create(), game));
        return () -> {
            for (Device pad : pads) {
                devices.move(pad, Pad.LEFT_STICK, passes % 2 == 0 ? 0.6f : 0.8f, 0);
            }
        };
    }

    private void publish(int events) {
        for (int i = 0; i < events; i++) {
            bus.publish(hit);
        }
    }

    /** The worker stays at most a pass's worth ahead, so the time includes handing over between two cores. */
    private Runnable fromAWorker() {
        worker = new Thread(() -> {
            for (long done = 0; !Thread.currentThread().isInterrupted(); ) {
                if (done < passes) {
                    publish(4);
                    published = ++done;
                }
            }
        });
        worker.setDaemon(true);
        worker.start();
        return () -> {
            while (published < passes) {
                Thread.onSpinWait();
            }
        };
    }

    private Runnable delays() {
        // Each pass is as long as the delay, so that its events come due in it.
        world.setDelta(0.11f);
        return () -> {
            for (int i = 0; i < 4; i++) {
                bus.publishAfter(SOON, hit);
            }
        };
    }

    /** Each tap is two events here, and two more a pass later in the context that follows this one. */
    private Runnable tickInput(InputContext game) {
        InputCapture local = new InputCapture(inputs.add(game));
        TickInput tick = new TickInput(game);
        ActionDriver remote = inputs.add(game).withoutDevices().driver();
        delivered = 2;
        return () -> {
            remote.apply(local.take(tick));
            tap();
        };
    }

    @Benchmark
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only this thread writes it.
    public void pass() {
        passes++;
        pass.run();
        world.process();
    }

    @TearDown
    public void checkDeliveries() {
        if (worker != null) {
            worker.interrupt();
        }
        Worlds.require(delivered, passes * 4, feature);
    }
}
