package io.ecsinput;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.InvocationStrategy;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.EntityProcessingSystem;
import com.artemis.systems.IntervalIteratingSystem;
import com.artemis.systems.IteratingSystem;
import com.sun.management.ThreadMXBean;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.Actions;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.ButtonEvent;
import io.ecsinput.device.Device;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.event.Consumed;
import io.ecsinput.event.EntityRef;
import io.ecsinput.event.EventSystem;
import io.ecsinput.event.Priority;
import io.ecsinput.event.Subscription;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GarbageTest {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final int PASSES = 500;

    private final World world =
            new World(new WorldConfigurationBuilder().with(new EcsInputPlugin()).build());
    private final Devices devices = world.getSystem(Devices.class);
    private final Inputs inputs = world.getSystem(Inputs.class);
    private final EventBus bus = world.getSystem(EventBus.class);
    private final Device pad = devices.connect(0, "Pad");
    private final EntityRef hero = bus.ref(world.create());
    private final Died died = new Died();
    private int jumps;

    public static final class Died extends Component {}

    private void play() {
        for (int pass = 0; pass < PASSES; pass++) {
            devices.press(Key.SPACE);
            devices.press(Key.W);
            devices.release(Key.SPACE);
            devices.release(Key.W);
            devices.press(Mouse.LEFT);
            devices.moveMouse(20 * pass, 0, 1, 0);
            devices.release(Mouse.LEFT);
            devices.press(Key.J);
            devices.press(pass % 2 == 0 ? Key.K : Key.J);
            devices.release(Key.J);
            devices.release(Key.K);
            devices.move(pad, Pad.LEFT_STICK, pass % 2 - 0.3f, 0);
            bus.publish("news");
            bus.publishTo(hero, Key.A);
            bus.publish(died);
            world.process();
            jumps += inputs.state(JUMP).justPressed() ? 1 : 0;
        }
    }

    @Test
    void aWarmPassOfInputPollingAndEventsAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        inputs.add(InputContext.named("game")
                .bind(JUMP, Gestures.tap(), Key.SPACE)
                .bind(Action.button("box"), Gestures.drag(), Mouse.LEFT)
                .bind(Action.button("punch"), Key.J)
                .bind(Action.button("throw"), Gestures.together(), Bindings.chord(Key.J, Key.K))
                .bind(Action.button("combo"), Gestures.strictSequence(Duration.ofSeconds(1), JUMP, JUMP))
                .bind(Action.button("vault"), Bindings.chord(Key.SPACE, Key.W))
                .bind(Action.vector("move"), Bindings.wasd(), Pad.LEFT_STICK, Mouse.MOTION));
        bus.subscribe(Object.class, event -> {});
        play();

        long before = threads.getCurrentThreadAllocatedBytes();
        play();
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;

        assertThat(jumps).isEqualTo(2 * PASSES);
        // The smallest object takes 16 bytes, and the JVM may make a few of its own.
        assertThat(bytes).isLessThan(16 * PASSES);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void systemsOfEverySortReadConsumeAndPollWithNoGarbage(boolean ownStrategy) {
        World busy = new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin())
                .with(
                        new IteratingSystem(Aspect.all(ActionEvent.class).exclude(Consumed.class)) {
                            @Override
                            protected void process(int entity) {
                                world.getMapper(Consumed.class).set(entity, entity % 2 == 0);
                                world.getSystem(EventBus.class).publish("news");
                            }
                        },
                        new IntervalIteratingSystem(Aspect.all(Actions.class, Priority.class), 0.1f) {
                            @Override
                            protected void process(int entity) {
                                jumps += world.getMapper(Actions.class)
                                        .get(entity)
                                        .state(JUMP)
                                        .presses();
                            }
                        },
                        new EntityProcessingSystem(Aspect.all(KeyEvent.class)) {
                            @Override
                            protected void process(Entity entity) {}
                        },
                        new EventSystem<Object>() {
                            @Override
                            protected void process(Object event) {
                                jumps += state(JUMP).presses();
                            }
                        })
                .register(
                        ownStrategy
                                ? new InputInvocationStrategy() {
                                    @Override
                                    protected void process() {
                                        for (int i = 0; i < systems.size(); i++) {
                                            runSystem(systems.get(i));
                                        }
                                    }
                                }
                                : new InvocationStrategy())
                .build());
        busy.getSystem(Inputs.class)
                .add(InputContext.named("game").bind(JUMP, Key.SPACE).bind(Action.vector("look"), Mouse.MOTION))
                .on(busy.create());
        Devices keys = busy.getSystem(Devices.class);
        FixedStep step = new FixedStep(busy, 60);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long before = 0;
        for (int frame = -PASSES; frame < PASSES; frame++) {
            before = frame == 0 ? threads.getCurrentThreadAllocatedBytes() : before;
            keys.press(Key.SPACE);
            keys.moveMouse(frame, 0, 1, 0);
            keys.release(Key.SPACE);
            step.frame(0.01f);
        }

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(16 * PASSES);
        assertThat(jumps).isPositive();
    }

    @Test
    void aClosedSubscriberIsLetGoThoughItsKeyIsNeverPressedAgain() {
        WeakReference<Object> kept = hearKeysAndClose();
        devices.release(Key.B);
        world.process();

        System.gc();
        assertThat(kept.get()).isNull();
    }

    private WeakReference<Object> hearKeysAndClose() {
        List<ButtonEvent> seen = new ArrayList<>();
        List<Subscription> listening = List.of(inputs.subscribe(Key.A, seen::add), inputs.subscribe(Key.B, seen::add));
        devices.press(Key.A);
        devices.release(Key.A);
        devices.press(Key.B);
        world.process();
        listening.forEach(Subscription::close);
        assertThat(seen).hasSize(3);
        return new WeakReference<>(seen);
    }

    @Test
    void aClosedContextIsLetGoThoughNoLaterPassIsAsBusy() {
        WeakReference<ActiveContext> kept = new WeakReference<>(
                inputs.push(InputContext.named("chat").text().bind(JUMP, Key.ENTER)));
        devices.type('a');
        devices.press(Key.ENTER);
        devices.release(Key.ENTER);
        devices.press(Key.ENTER);
        devices.release(Key.ENTER);
        world.process();

        kept.get().close();
        world.process();
        world.process();

        System.gc();
        assertThat(kept.get()).isNull();
    }

    @Test
    void anEventIsLetGoAfterItsPass() {
        WeakReference<Object> kept = publish(new Object());

        world.process();
        world.process();

        System.gc();
        assertThat(kept.get()).isNull();
    }

    private WeakReference<Object> publish(Object event) {
        bus.publish(event);
        return new WeakReference<>(event);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void theMemoryOfABurstIsGivenBack(int busyPassesAfterIt) {
        World lean = new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin().entitiesOnDemand())
                .build());
        Devices keys = lean.getSystem(Devices.class);
        List<WeakReference<Object>> pooled = new ArrayList<>();
        lean.getSystem(Inputs.class).subscribe(Key.A, event -> pooled.add(new WeakReference<>(event)));

        for (int pass = 0; pass < 10; pass++) {
            for (int tap = pass == 0 ? 20_000 : pass <= busyPassesAfterIt ? 1 : 0; tap > 0; tap--) {
                keys.press(Key.A);
                keys.release(Key.A);
            }
            lean.process();
        }

        System.gc();
        assertThat(pooled.stream().filter(event -> event.get() != null).count()).isLessThan(5_000);
        lean.dispose();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aContextThatClosesWhileAKeyOfItsAxisIsDownIsLetGo(boolean bot) {
        devices.press(Key.W);
        world.process();
        ActiveContext walking = inputs.add(InputContext.named("walk").bind(Action.vector("move"), Bindings.wasd()));
        WeakReference<ActiveContext> closed = new WeakReference<>(bot ? walking.withoutDevices() : walking);
        world.process();

        walking.close();
        walking = null;
        world.process();
        devices.release(Key.W);
        world.process();
        world.process();
        System.gc();

        assertThat(closed.get()).isNull();
    }
}
