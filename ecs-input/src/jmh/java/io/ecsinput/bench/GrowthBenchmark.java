package io.ecsinput.bench;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IntervalIteratingSystem;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import io.ecsinput.FixedStep;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionDriver;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.Actions;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.VectorAction;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.event.EventSystem;
import io.ecsinput.event.Subscription;
import io.ecsinput.menu.ControlsMenu;
import io.ecsinput.net.Link;
import io.ecsinput.net.Rollback;
import io.ecsinput.testing.SyncTest;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Each feature at its usual size, and at ten times that. */
@State(Scope.Thread)
@Fork(1)
public class GrowthBenchmark extends PackedHeap {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final VectorAction MOVE = Action.vector("move");
    private static final InputContext BOT =
            InputContext.named("bot").bind(JUMP, Key.SPACE).bind(MOVE, Bindings.wasd());
    private static final String NEWS = "news";

    @Param({
        "bots",
        "owned-contexts",
        "aimed-subscribers",
        "driven-bots",
        "once-subscribers",
        "once-action-subscribers",
        "once-key-subscribers",
        "backlog",
        "gestures",
        "controls-menu",
        "rollback"
    })
    public String work;

    @Param({"1", "10"})
    public int times;

    private World world;
    private Inputs inputs;
    private EventBus bus;
    private Devices devices;
    private Runnable round;
    private long rounds;
    private long results;
    private int resultsPerRound;

    @Setup
    public void setUp() {
        round = switch (work) {
            case "bots" ->
                spawning(400 * times, entity -> inputs.add(BOT).ownedBy(entity).withoutDevices());
            case "owned-contexts" ->
                spawning(400 * times, entity -> inputs.add(BOT).ownedBy(entity));
            case "aimed-subscribers" ->
                spawning(400 * times, entity -> {
                    bus.subscribe(String.class, _ -> {}).aimedAt(entity);
                    bus.publishTo(entity, NEWS);
                });
            case "driven-bots" -> drivenBots(400 * times);
            case "once-subscribers" ->
                onceSubscribers(400 * times, handler -> bus.subscribe(String.class, handler), () -> bus.publish(NEWS));
            case "once-action-subscribers" ->
                onceSubscribers(400 * times, handler -> inputs.subscribe(JUMP, handler), () -> tap(Key.SPACE));
            case "once-key-subscribers" ->
                onceSubscribers(400 * times, handler -> inputs.subscribe(Key.X, handler), () -> tap(Key.X));
            case "backlog" -> backlog(6 * times);
            case "gestures" -> gestures(8 * times);
            case "controls-menu" -> controlsMenu(20 * times);
            default -> rollback(16 * times);
        };
    }

    private void build(BaseSystem... systems) {
        WorldConfigurationBuilder builder = Worlds.createBuilder();
        world = Worlds.build(builder.with(systems));
        inputs = world.getSystem(Inputs.class);
        bus = world.getSystem(EventBus.class);
        devices = world.getSystem(Devices.class);
    }

    /** Makes entities from events, polls each as it is made, and deletes them from events too. */
    private Runnable spawning(int count, IntConsumer equip) {
        build();
        resultsPerRound = count;
        IntBag spawned = new IntBag();
        bus.subscribe(Boolean.class, spawn -> {
            if (spawn) {
                int entity = world.create();
                equip.accept(entity);
                spawned.add(entity);
                results += inputs.state(JUMP, entity).isPressed() ? 0 : 1;
            } else {
                world.delete(spawned.removeIndex(spawned.size() - 1));
            }
        });
        return () -> {
            for (boolean spawn : List.of(true, false)) {
                for (int i = 0; i < count; i++) {
                    bus.publish(spawn);
                }
                world.process();
            }
        };
    }

    /** Each subscriber consumes one event, and so closes. */
    private Runnable onceSubscribers(int count, Function<Consumer<Object>, Subscription> subscribe, Runnable emit) {
        build();
        inputs.add(BOT);
        resultsPerRound = count;
        Consumer<Object> handler = _ -> {
            results++;
            bus.consume();
        };
        return () -> {
            for (int i = 0; i < count; i++) {
                subscribe.apply(handler).once();
            }
            for (int i = 0; i < count; i++) {
                emit.run();
            }
            world.process();
        };
    }

    /** Every bot jumps in every pass, which a system, a subscriber and polling of the component each count. */
    private Runnable drivenBots(int count) {
        build(
                new EventSystem<ActionEvent>() {
                    @Override
                    protected void process(ActionEvent event) {
                        results += event.pressed(JUMP) ? 1 : 0;
                    }
                },
                new IteratingSystem(Aspect.all(Actions.class)) {
                    ComponentMapper<Actions> actions;

                    @Override
                    protected void process(int bot) {
                        results += actions.get(bot).state(JUMP).presses();
                    }
                });
        inputs.subscribe(JUMP, event -> results += event.pressed(JUMP) ? 1 : 0);
        resultsPerRound = 3 * count;
        ActionDriver[] drivers = new ActionDriver[count];
        Arrays.setAll(
                drivers,
                _ -> inputs.add(BOT).withoutDevices().ownedBy(world.create()).driver());
        return () -> {
            for (ActionDriver driver : drivers) {
                driver.press(JUMP).release(JUMP);
            }
            world.process();
        };
    }

    /** A tap in each of some passes waits for an interval system, which reads and polls them in the last. */
    private Runnable backlog(int passes) {
        build(new IntervalIteratingSystem(Aspect.all(ActionEvent.class), passes / 64f) {
            @Override
            protected void begin() {
                results += inputs.state(JUMP).presses();
            }

            @Override
            protected void process(int event) {
                results++;
            }
        });
        world.setDelta(1 / 64f);
        inputs.add(BOT);
        resultsPerRound = 3 * passes;
        return () -> {
            for (int i = 0; i < passes; i++) {
                tap(Key.SPACE);
                world.process();
            }
        };
    }

    /** Some keys go down together and come up a pass later, each with a tap and a hold. */
    private Runnable gestures(int count) {
        build();
        Key[] keys = Arrays.copyOf(Key.values(), count);
        InputContext game = InputContext.named("game");
        for (Key key : keys) {
            game.bind(Action.button("tap" + key), Gestures.tap(), key)
                    .bind(Action.button("hold" + key), Gestures.hold(), key);
        }
        inputs.add(game);
        bus.subscribe(ActionEvent.class, _ -> results++);
        resultsPerRound = 2 * count;
        return () -> {
            for (Key key : keys) {
                devices.press(key);
            }
            world.process();
            for (Key key : keys) {
                devices.release(key);
            }
            world.process();
        };
    }

    private Runnable controlsMenu(int actions) {
        build();
        ControlsMenu menu = new ControlsMenu(world, Worlds.contextOf(JUMP, actions));
        resultsPerRound = 1;
        return () -> {
            menu.open();
            tap(Key.DOWN);
            world.process();
            results += menu.pages().size();
            menu.close();
        };
    }

    /** Every tick has a tap, and then goes back eight ticks. */
    private Runnable rollback(int actions) {
        build();
        FixedStep step = new FixedStep(world, 64);
        Rollback rollback = new Rollback(world, inputs.add(Worlds.contextOf(JUMP, actions)), Link.alone());
        rollback.predict(8, () -> 0, _ -> {});
        SyncTest.watch(rollback, () -> 0);
        resultsPerRound = 1;
        return () -> {
            long before = rollback.tick();
            tap(Key.SPACE);
            step.frame(1 / 64f);
            results += rollback.tick() - before;
        };
    }

    private void tap(Key key) {
        devices.press(key);
        devices.release(key);
    }

    @Benchmark
    public void round() {
        rounds++;
        round.run();
    }

    @TearDown
    public void checkResults() {
        Worlds.require(results, rounds * resultsPerRound, work);
    }
}
