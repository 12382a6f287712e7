package io.ecsinput.play;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.FixedStep;
import io.ecsinput.action.ActionDriver;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ContextEvent;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.Player;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.ButtonEvent;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.MouseMotionEvent;
import io.ecsinput.device.PadAxisEvent;
import io.ecsinput.device.Phase;
import io.ecsinput.device.TextEvent;
import io.ecsinput.device.WheelEvent;
import io.ecsinput.event.Consumed;
import io.ecsinput.event.EntityRef;
import io.ecsinput.event.EventSystem;
import io.ecsinput.event.LibraryEntity;
import io.ecsinput.event.Priority;
import io.ecsinput.event.Receiver;
import io.ecsinput.event.Step;
import io.ecsinput.event.Subscription;
import io.ecsinput.internal.EngineSystem;
import io.ecsinput.internal.event.PassObserver;
import io.ecsinput.play.Move.Kind;
import io.ecsinput.play.Setup.Option;
import io.ecsinput.replay.Recorder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A world in which anything can happen anywhere, with the rules checked after every pass. */
final class Play {
    private static final int MAX_RECEIVERS = 12;
    private static final List<Integer> PRIORITIES = List.of(0, 0, 1, -1, 5, 9_999, 10_000, Integer.MIN_VALUE);

    /** All of the frame rates that are compared have a frame boundary this many times a second. */
    private static final int COMMON_FRAME_RATE = 6;

    final InvariantChecker checker;
    final ActionLogger actions = new ActionLogger();
    final ActionLogger lowerActions = new ActionLogger();
    final World world;
    private final FixedStep fixedStep;
    private final @Nullable FixedStep lowerStep;
    private final Setup setup;
    private final int loggerCount;
    private final List<InputContext> definitions = Contexts.createAll(() -> this.condition);
    private final DeviceSimulator simulator;
    private final Inputs inputs;
    private final EventBus bus;
    private final Step system = new Step();
    private final ReadingSystems readers;
    private final List<Receiver<?>> receivers = new ArrayList<>();
    private final List<Integer> gameEntities = new ArrayList<>();
    private final Map<ActiveContext, ActionDriver> drivers = new LinkedHashMap<>();
    private final ArrayDeque<Move> inHandler = new ArrayDeque<>();
    private final Map<Subscription, PairingChecker> subscribersPairs = new LinkedHashMap<>();
    private double motion;
    private Kind where;
    private boolean deletedInHandler;
    private boolean mustThrow;
    private int faults;
    private int published;
    private int passesSinceReset = 9;

    private boolean condition = true;
    private int eventsUntilEarlyThrow = -1;
    private @Nullable ActiveContext secret;

    private long passCount;

    /** The number of passes of each frame, if the play is recorded. */
    private final List<Integer> passCounts = new ArrayList<>();

    /** The play whose recording this one replays, if any. */
    private @Nullable Play recorded;

    private final class EarlySystem extends EventSystem<DeviceEvent> {
        @Override
        protected void process(DeviceEvent event) {
            if (event instanceof KeyEvent key && (key.pressed(Key.D) || key.released(Key.SPACE))) {
                consume();
            }
            if (checker.isRelevant(event) && eventsUntilEarlyThrow >= 0 && eventsUntilEarlyThrow-- == 0) {
                throw new ReadingSystems.InjectedException();
            }
        }
    }

    Play(Setup setup) {
        this.setup = setup;
        checker = new InvariantChecker(setup);
        readers = new ReadingSystems(setup, checker);
        EcsInputPlugin plugin = new EcsInputPlugin();
        WorldConfigurationBuilder builder = new WorldConfigurationBuilder()
                .with(setup.has(Option.ENTITIES_ON_DEMAND) ? plugin.entitiesOnDemand() : plugin);
        if (setup.schedule() == null) {
            builder.with(system);
        } else {
            readers.join(builder, system, setup.schedule());
        }
        if (setup.has(Option.EARLY_SYSTEM)) {
            builder.with(EcsInputPlugin.EARLY, new EarlySystem());
        }
        world = new World(builder.with(actions).build());
        fixedStep = new FixedStep(world, setup.schedule() == Schedule.FIXED_STEP ? 25 : 0);
        readers.devices = world.getSystem(Devices.class);
        simulator = new DeviceSimulator(readers.devices);
        inputs = world.getSystem(Inputs.class);
        bus = world.getSystem(EventBus.class);
        List<Class<?>> loggedTypes =
                setup.has(Option.NO_DEVICE_LOG) ? List.of(ContextEvent.class, Integer.class) : List.of(Object.class);
        loggedTypes.forEach(type -> bus.subscribe(type, this::observeEvent)
                .priority(Integer.MAX_VALUE)
                .includingConsumed());
        loggerCount = loggedTypes.size();
        bus.onError(fault ->
                checker.require(fault.getCause() instanceof ArithmeticException && faults-- > 0, fault.toString()));
        inputs.declare(definitions.toArray(InputContext[]::new));
        receivers.add(inputs.add(definitions.getFirst()));
        lowerStep = setup.has(Option.LOWER_WORLD) ? createLowerWorld() : null;
    }

    private FixedStep createLowerWorld() {
        World lower = new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin())
                .with(lowerActions)
                .build());
        lower.getSystem(Inputs.class).add(definitions.getFirst());
        inputs.passOnTo(lower.getSystem(Inputs.class));
        return new FixedStep(lower, 0);
    }

    private void observeEvent(Object event) {
        checker.see(event);
        readers.expect(event);
        if (event instanceof KeyEvent key && key.phase() != Phase.REPEATED && checksKeyEdges()) {
            simulator.keyEdges.see(event.toString(), checker);
        } else if (event instanceof MouseMotionEvent moved) {
            motion += moved.dx();
        }
        Move move = checker.isRelevant(event) ? inHandler.poll() : null;
        if (move != null) {
            deletedInHandler |= EnumSet.of(Kind.DELETE, Kind.CHURN, Kind.ASSIGN).contains(move.kind());
            change(move);
        }
    }

    Play run(List<Move> moves) {
        simulator.plug(0);
        return makeAll(moves);
    }

    Play makeAll(List<Move> moves) {
        moves.forEach(this::make);
        return this;
    }

    /** Runs 60 ticks a second. Each move is made at the same time whatever {@code framesPerSecond} is. */
    Play runAtFrameRate(List<Move> moves, int framesPerSecond) {
        fixedStep.setTicksPerSecond(60);
        simulator.plug(0);
        Runnable advance =
                () -> IntStream.range(0, framesPerSecond / COMMON_FRAME_RATE).forEach(_ -> runFrame(framesPerSecond));
        advance.run();
        for (Move move : moves) {
            if (move.kind() == Kind.FRAME) {
                advance.run();
            } else {
                make(move);
            }
        }
        return this;
    }

    Recorder record(Path file) throws IOException {
        EngineSystem.engineOf(world, "Play").state.addObserver(new PassObserver() {
            @Override
            public void onPassStart() {
                passCount++;
            }
        });
        return Recorder.start(world, file);
    }

    /** Makes each frame run as many passes as it did in {@code live}, so that moves are made between the same passes. */
    Play followPasses(Play live) {
        recorded = live;
        return this;
    }

    private boolean checksKeyEdges() {
        return !setup.has(Option.NO_DEVICE_LOG) && (recorded == null || !setup.has(Option.IGNORES_TYPING));
    }

    void make(Move move) {
        Kind place = where;
        where = null;
        if (move.kind().compareTo(Kind.GUI_BLOCKS) <= 0) {
            simulator.make(move);
        } else if (move.kind() == Kind.IN_HANDLER || move.kind() == Kind.IN_SYSTEM) {
            where = move.kind();
        } else if (move.kind() == Kind.FRAME) {
            for (int tick = move.first(List.of(1, 1, 1, 0, 2, 5)); tick > 0; tick--) {
                runFrame(move.second(List.of(60, 60, 10, 4)));
            }
        } else if (place == Kind.IN_HANDLER) {
            inHandler.add(move);
        } else if (place == Kind.IN_SYSTEM) {
            system.next(() -> change(move));
        } else {
            change(move);
        }
    }

    private void change(Move move) {
        checker.orderChanged = true;
        receivers.removeIf(Receiver::isClosed);
        drivers.keySet().removeIf(Receiver::isClosed);
        subscribersPairs.keySet().removeIf(Receiver::isClosed);
        switch (move.kind()) {
            case OPEN -> add(() -> open(move), move);
            case SUBSCRIBE -> add(() -> subscribe(move), move);
            case REBIND ->
                inputs.player(move.b() % 2)
                        .rebind(
                                move.first(definitions),
                                Contexts.JUMP,
                                List.of(Bindings.button(Contexts.BUTTONS.get(move.b() / 2 % 8))));
            case ASSIGN -> assign(move);
            case PUBLISH -> publish(move);
            case CHURN -> churn(move);
            case SECRET -> toggleSecret();
            case CONDITION -> condition = !condition;
            case EARLY_THROWS -> eventsUntilEarlyThrow = move.a() % 4;
            case THROW -> mustThrow = true;
            case SYSTEM_THROWS, PAUSE, CONSUME -> readers.make(move);
            case RESET -> {
                bus.reset();
                simulator.noteReset();
                readers.noteReset();
                passesSinceReset = 0;
            }
            default -> {
                if (!receivers.isEmpty()) {
                    change(move.first(receivers), move);
                }
            }
        }
    }

    /** The secret is on top, since the keys that a higher receiver takes from it are by design not in a recording. */
    private void toggleSecret() {
        if (secret == null) {
            secret = inputs.add(Contexts.SECRET).priority(Integer.MAX_VALUE);
        } else {
            secret.close();
            secret = null;
        }
    }

    private void change(Receiver<?> receiver, Move move) {
        // A receiver that has lost its entity stays open for the last events that were aimed at that.
        boolean hasEntity = receiver.entity() != EntityRef.NONE;
        switch (move.kind()) {
            case CLOSE -> receiver.close();
            case DELETE -> {
                if (hasEntity) {
                    world.delete(receiver.entity());
                }
            }
            case SWITCH -> receiver.enabled(move.b() % 2 == 0);
            case REORDER -> {
                if (move.b() % 3 == 0) {
                    receiver.push();
                } else if (!hasEntity || move.b() % 3 == 1) {
                    receiver.priority(move.second(PRIORITIES));
                } else {
                    world.getMapper(Priority.class).get(receiver.entity()).set(move.second(PRIORITIES));
                }
            }
            case DRIVE -> {
                if (receiver instanceof ActiveContext context) {
                    drive(drivers.computeIfAbsent(context, ActiveContext::driver), move);
                }
            }
            default -> throw new AssertionError(move);
        }
    }

    private static void drive(ActionDriver driver, Move move) {
        if (move.b() % 2 == 0) {
            driver.press(Contexts.JUMP);
        } else {
            driver.release(Contexts.JUMP);
        }
    }

    private void add(Supplier<Receiver<?>> register, Move move) {
        if (receivers.size() < MAX_RECEIVERS) {
            Receiver<?> receiver = register.get();
            receivers.add(move.b() % 3 == 0 ? receiver : receiver.push());
            if (move.b() % 4 == 0 && !gameEntities.isEmpty()) {
                receiver.ownedBy(gameEntities.get(move.b() / 4 % gameEntities.size()));
            }
        }
    }

    private Subscription subscribe(Move move) {
        Subscription[] self = new Subscription[1];
        PairingChecker pairs = new PairingChecker("a subscriber", checker);
        Consumer<Object> handler = event -> {
            if (event instanceof TextEvent && !checker.isRelevant(event)) {
                return;
            }
            checker.called(self[0], event);
            pairs.see(event);
            if (move.a() / 4 % 2 == 0) {
                bus.consume();
                checker.consumed(event, true);
                readers.noteConsumed(event);
                if (event instanceof ButtonEvent edge && edge.pressed()) {
                    checker.took(self[0]);
                }
            }
            if (mustThrow) {
                mustThrow = false;
                faults++;
                throw new ArithmeticException();
            }
        };
        self[0] = switch (move.a() % 4) {
            case 0 -> inputs.subscribe(Contexts.BUTTONS.get(move.a() / 8 % 8), handler);
            case 1 -> inputs.subscribe(move.a() / 8 % 3 == 0 ? Contexts.MOVE : Contexts.JUMP, handler);
            case 2 -> bus.subscribe(Integer.class, handler);
            default ->
                bus.subscribe(
                        List.of(ButtonEvent.class, TextEvent.class, WheelEvent.class, PadAxisEvent.class)
                                .get(move.a() / 8 % 4),
                        handler);
        };
        subscribersPairs.put(self[0], pairs);
        return self[0];
    }

    private void assign(Move move) {
        Player player = inputs.player(move.a() % 2);
        if (move.a() % 5 == 0) {
            player.leave();
        } else if (move.a() % 5 == 1) {
            player.unassign(simulator.device(move.b()));
        } else {
            player.assign(simulator.device(move.b())).control(newEntity(), definitions.getFirst());
        }
    }

    private void publish(Move move) {
        if (move.a() % 4 == 0 && !gameEntities.isEmpty()) {
            bus.publishTo(move.second(gameEntities), published++);
        } else if (move.a() % 4 == 1) {
            bus.publishAfter(ofMillis(move.b()), published++);
        } else {
            bus.publish(published++);
        }
    }

    private void churn(Move move) {
        if (move.a() % 2 == 0 || gameEntities.isEmpty()) {
            newEntity();
        } else {
            world.delete(gameEntities.remove(/* index */ move.b() % gameEntities.size()));
        }
    }

    private int newEntity() {
        if (gameEntities.size() == 8) {
            world.delete(gameEntities.removeFirst());
        }
        gameEntities.add(world.create());
        return gameEntities.get(gameEntities.size() - 1);
    }

    private void runPasses(float seconds) {
        long firstPass = passCount;
        try {
            if (recorded == null || setup.schedule() != Schedule.FIXED_STEP) {
                fixedStep.frame(seconds);
            } else {
                IntStream.range(0, recorded.passCounts.get(passCounts.size())).forEach(_ -> world.process());
            }
        } finally {
            passCounts.add((int) (passCount - firstPass));
        }
    }

    void runFrame(int framesPerSecond) {
        checker.pass++;
        deletedInHandler = false;
        boolean threw = false;
        try {
            runPasses(1f / framesPerSecond);
        } catch (ReadingSystems.InjectedException expected) {
            threw = true;
        }
        if (lowerStep != null) {
            lowerStep.frame(1f / framesPerSecond);
        }
        passesSinceReset += threw ? 0 : 1;
        boolean clean = passesSinceReset > 2;
        checker.require(faults == 0, "a handler's exception was swallowed");
        for (int entity : gameEntities) {
            checker.require(
                    world.getEntityManager().isActive(entity)
                            && !world.getMapper(LibraryEntity.class).has(entity)
                            && !world.getMapper(Consumed.class).has(entity),
                    "the library touched a game entity");
        }
        if (!threw) {
            if (checksKeyEdges()) {
                simulator.keyEdges.requireComplete(checker);
            }
            checker.require(
                    !clean || setup.has(Option.NO_DEVICE_LOG) || motion == simulator.motion,
                    "motion was lost or doubled");
            motion = 0;
            simulator.motion = 0;
        }
        readers.afterPass(threw);
        // A handler in the pass's last step may have deleted an entity, whose cancels come in the next pass.
        List<ActiveContext> contexts = inputs.contexts();
        if (!deletedInHandler && !threw) {
            checker.checkPolling(contexts);
            checker.checkModals(contexts, drivers.keySet());
        }
    }

    void clearLogs() {
        checker.log.clear();
        checker.tickLog.clear();
        actions.clear();
        passCounts.clear();
    }

    int entityCount() {
        return world.getAspectSubscriptionManager()
                .get(Aspect.all())
                .getEntities()
                .size();
    }

    /** Lets go of everything, after which everything must come to rest. */
    Play finish() {
        inHandler.clear();
        eventsUntilEarlyThrow = -1;
        readers.clearPausesAndFaults();
        IntStream.range(0, 4).forEach(i -> runFrame(10));
        readers.clearPausesAndFaults();
        eventsUntilEarlyThrow = -1;
        subscribersPairs.keySet().stream().filter(it -> !it.isClosed()).forEach(it -> it.enabled(true));
        simulator.releaseAll();
        drivers.values().forEach(ActionDriver::close);
        for (int i = 0; i < 12; i++) {
            runFrame(2);
        }
        subscribersPairs.forEach((subscriber, pairs) -> pairs.requireAtRest(!subscriber.isClosed()));
        readers.requireAtRest();
        checker.checkAtRest();
        assertThat(entityCount())
                .as("entities: the game's, the receivers' and the loggers'")
                .isEqualTo(gameEntities.size()
                        + loggerCount
                        + inputs.contexts().size()
                        + (int) receivers.stream()
                                .filter(it -> it instanceof Subscription && !it.isClosed())
                                .count());
        return this;
    }

    /** Some contexts hear no devices, as a bot's. The checker takes every modal one to block, so those all hear. */
    private ActiveContext open(Move move) {
        ActiveContext context = inputs.add(move.first(definitions));
        return move.b() % 7 == 0 && context.definition().mode() != InputContext.Mode.MODAL
                ? context.withoutDevices()
                : context;
    }
}
