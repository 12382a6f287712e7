package io.ecsinput;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.annotations.Fluid;
import com.artemis.annotations.Transient;
import com.artemis.systems.IntervalIteratingSystem;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.CursorMode;
import io.ecsinput.action.Gesture;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.Processors;
import io.ecsinput.action.VectorAction;
import io.ecsinput.bus.EventBus;
import io.ecsinput.bus.Subscribe;
import io.ecsinput.device.Block;
import io.ecsinput.device.Button;
import io.ecsinput.device.CursorPlace;
import io.ecsinput.device.Device;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.event.Consumed;
import io.ecsinput.event.Event;
import io.ecsinput.event.EventSystem;
import io.ecsinput.rebind.Rebinding;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Uses each feature once in a temporary world, on the {@link WarmUpThread}. Loading classes and linking lambdas would
 * otherwise add several milliseconds to the frame of a feature's first use.
 */
final class WarmUp {
    /** With a small capacity, the JIT would profile Artemis's scans as short loops, which is slower in a big world. */
    private static final int ENTITY_CAPACITY = 16_384;

    /** The JDK compiles a class for a method handle at its 128th call, which takes about a millisecond. */
    private static final int CALLS_TO_CUSTOMIZE_HANDLE = 128;

    private final ButtonAction jump = Action.button("jump");
    private final VectorAction move = Action.vector("move");
    private final InputContext game = InputContext.named("game")
            .bind(jump, Key.SPACE, Pad.SOUTH, Mouse.LEFT, Pad.RIGHT_TRIGGER)
            .bind(
                    Action.button("chord"),
                    Bindings.chord(Modifier.CTRL, Key.SPACE).when(() -> true))
            .bind(Action.button("together"), Gestures.together(), Bindings.chord(Key.F, Key.G))
            .bind(Action.button("sequence"), Gestures.sequence(jump, jump))
            .bind(move, Bindings.wasd().with(Processors.smooth()), Pad.LEFT_STICK)
            .bind(Action.vector("look"), Bindings.vector(Mouse.MOTION).with(Processors.curve(2)))
            .bind(Action.axis("zoom"), Mouse.WHEEL);

    private final World world = createWorld(new TypedReader(), new AspectReader(), new IntervalReader());
    private final Devices devices = world.getSystem(Devices.class);
    private final Inputs inputs = world.getSystem(Inputs.class);
    private final EventBus bus = world.getSystem(EventBus.class);
    private final FixedStep step = new FixedStep(world, 0);

    /** An event that is copied to its entity, with a field of each common type. */
    @Fluid(exclude = true)
    @Transient
    public static final class PooledEvent extends PooledComponent {
        @Nullable
        String stringValue;

        int intValue;
        float floatValue;
        boolean booleanValue;
        long longValue;
        double doubleValue;

        @Override
        protected void reset() {}
    }

    @SuppressWarnings("unused") // The bus calls the annotated methods.
    private final class TypedReader extends EventSystem<Object> {
        @Override
        protected void process(Object event) {
            if (state(jump).justPressed()) {
                consume();
            }
        }

        @Subscribe
        void handleEvent(PooledEvent event) {}

        @Subscribe
        boolean consumeRequest(String request) {
            return true;
        }
    }

    private static final class AspectReader extends IteratingSystem {
        AspectReader() {
            super(Aspect.all(Event.class));
        }

        @Override
        protected void process(int event) {}
    }

    private static final class IntervalReader extends IntervalIteratingSystem {
        IntervalReader() {
            super(Aspect.all(Event.class), 0);
        }

        @Override
        protected void process(int event) {
            world.getMapper(Consumed.class).create(event);
        }
    }

    /**
     * Builds a world with the plugin and {@code readers}. It avoids {@code WorldConfigurationBuilder.build()}, whose
     * {@code Sort.instance()} is shared with the game's thread and is not thread-safe.
     */
    static World createWorld(BaseSystem... readers) {
        EcsInputPlugin.Systems plugin = new EcsInputPlugin().createSystems();
        WorldConfiguration configuration = new WorldConfiguration().expectedEntityCount(ENTITY_CAPACITY);
        List.of(plugin.engine(), plugin.devices(), plugin.inputs()).forEach(configuration::setSystem);
        List.of(readers).forEach(configuration::setSystem);
        return new World(configuration.setSystem(plugin.bus()));
    }

    void run() {
        for (Gesture gesture : List.of(
                Gestures.tap(),
                Gestures.doubleTap(),
                Gestures.hold(),
                Gestures.repeat(),
                Gestures.drag(),
                Gestures.toggle(),
                Gestures.onRelease())) {
            game.bind(Action.button("gesture" + game.actions().size()), gesture, Mouse.RIGHT, Pad.LEFT_STICK_UP);
        }
        inputs.add(game);
        // The most common features come first, in case the game's input arrives before the warm-up ends.
        useKeyboardAndMouse();
        useContexts();
        useBus();
        usePads();
        for (int i = 0; i < CALLS_TO_CUSTOMIZE_HANDLE / 2; i++) {
            bus.publish(new PooledEvent());
            bus.publish(new PooledEvent());
            tapButton(Key.SPACE);
        }
        step.setTicksPerSecond(10);
        tapButton(Key.SPACE);
        Rebinding.of(world).prompt(game, jump);
        bus.reset();
        runFrame();
        world.dispose();
    }

    private void useKeyboardAndMouse() {
        inputs.subscribe(Key.W, _ -> {});
        inputs.subscribe(jump, _ -> inputs.consume()).once();
        devices.scroll(2);
        devices.setCursorPlace(CursorPlace.GAME);
        List.of(Key.SPACE, Key.SPACE, Key.F, Mouse.LEFT, Mouse.RIGHT).forEach(this::tapButton);
        List.of(Key.W, Key.LEFT_CTRL, Key.SPACE, Key.F, Key.G, Mouse.RIGHT).forEach(devices::press);
        devices.repeat(Key.W);
        runFrame();
        devices.moveMouse(100, 0, 100, 0);
        step.frame(1);
        devices.setBlock(Block.KEYS);
        devices.setFocused(false);
        devices.setFocused(true);
        devices.setBlock(Block.NONE);
        runFrame();
    }

    private void useContexts() {
        devices.press(Key.W);
        for (InputContext screen : List.of(
                InputContext.named("menu").modal(), InputContext.named("chat").text())) {
            ActiveContext context = inputs.push(screen.bind(jump, Key.ENTER).cursor(CursorMode.FREE));
            devices.press(Key.A);
            devices.type('a');
            devices.release(Key.A);
            tapButton(Key.ENTER);
            context.enabled(false).close();
            runFrame();
        }
        devices.release(Key.W);
    }

    private void useBus() {
        int bot = world.create();
        inputs.add(game)
                .withoutDevices()
                .ownedBy(bot)
                .driver()
                .press(jump)
                .release(jump)
                .set(move, 1, 0)
                .close();
        inputs.state(jump, bot).takePress(Duration.ZERO);
        bus.subscribe(PooledEvent.class, _ -> {}).aimedAt(bot);
        bus.subscribe(Integer.class, world::delete);
        bus.publishTo(bot, new PooledEvent());
        bus.publishAfter(Duration.ZERO, bot);
        bus.publishAfter(Duration.ofDays(1), new PooledEvent()).cancel();
        bus.register(new TypedReader()).close();
        bus.ask("request");
        runFrame();
        runFrame();
    }

    private void usePads() {
        inputs.onJoin(Pad.START, player -> player.control(world.create(), game));
        Device pad = devices.connect(0, "Pad");
        devices.press(pad, Pad.START);
        devices.move(pad, Pad.RIGHT_TRIGGER, 1);
        devices.move(pad, Pad.LEFT_STICK, 0, 1);
        runFrame();
        devices.move(pad, Pad.LEFT_STICK, 0, -0.1f);
        runFrame();
        devices.disconnect(pad);
        devices.connect(0, "Pad");
        var _ = devices.connected();
        runFrame();
        inputs.player(0).leave();
    }

    private void tapButton(Button button) {
        inputs.wouldTake(Device.KEYBOARD, button);
        devices.press(button);
        runFrame();
        devices.release(button);
        runFrame();
    }

    private void runFrame() {
        step.frame(0.1f);
        inputs.state(jump).progress();
        inputs.state(move).deltaX();
        inputs.state(Action.button("unbound")).isPressed();
        inputs.frameLook(move).update(0.1f);
    }
}
