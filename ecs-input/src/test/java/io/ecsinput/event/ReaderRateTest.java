package io.ecsinput.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.Entity;
import com.artemis.EntitySubscription;
import com.artemis.InvocationStrategy;
import com.artemis.systems.DelayedIteratingSystem;
import com.artemis.systems.EntityProcessingSystem;
import com.artemis.systems.IntervalEntityProcessingSystem;
import com.artemis.systems.IntervalIteratingSystem;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.Actions;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.event.Strategies.Logic;
import io.ecsinput.testing.TestInput;
import io.ecsinput.trace.Trace;
import io.ecsinput.trace.TracedEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each system gets each event once and in order, whenever its turns come. */
class ReaderRateTest {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final InputContext GAME = InputContext.named("game").bind(JUMP, Key.SPACE);
    private static final List<Integer> ALL =
            IntStream.rangeClosed(1, 600).boxed().toList();

    public static class Boom extends Component {
        int number;

        static Boom numbered(int number) {
            Boom boom = new Boom();
            boom.number = number;
            return boom;
        }
    }

    public static class Loud extends Component {}

    record Shot() {}

    record Died() {}

    static class Bomb extends BaseSystem {
        EventBus bus;
        int published;

        @Override
        protected void processSystem() {
            if (published < 600) {
                bus.publish(Boom.numbered(++published));
            }
        }
    }

    static class Plain extends IteratingSystem {
        final List<Integer> seen = new ArrayList<>();
        ComponentMapper<Boom> booms;

        Plain() {
            super(Aspect.all(Boom.class));
        }

        @Override
        protected void process(int entity) {
            seen.add(booms.get(entity).number);
        }
    }

    static class Ticking extends Plain implements Logic {}

    static class Slow extends IntervalIteratingSystem {
        final List<Integer> seen = new ArrayList<>();
        ComponentMapper<Boom> booms;

        Slow(float interval) {
            super(Aspect.all(Boom.class), interval);
        }

        @Override
        protected void process(int entity) {
            seen.add(booms.get(entity).number);
        }
    }

    static class SlowProcessing extends IntervalEntityProcessingSystem {
        final List<Integer> seen = new ArrayList<>();

        SlowProcessing() {
            super(Aspect.all(Boom.class), 2.5f);
        }

        @Override
        protected void process(Entity entity) {
            seen.add(entity.getComponent(Boom.class).number);
        }
    }

    static class Processing extends EntityProcessingSystem implements Logic {
        final List<Integer> seen = new ArrayList<>();

        Processing() {
            super(Aspect.all(Boom.class));
        }

        @Override
        protected void process(Entity entity) {
            seen.add(entity.getComponent(Boom.class).number);
        }
    }

    /** Asks for its entities again and again in one turn, and not through its own field. */
    static class HandWritten extends BaseEntitySystem implements Logic {
        final List<Integer> seen = new ArrayList<>();
        ComponentMapper<Boom> booms;

        HandWritten() {
            super(Aspect.all(Boom.class));
        }

        @Override
        protected boolean checkProcessing() {
            return !getEntityIds().isEmpty();
        }

        @Override
        protected void processSystem() {
            for (int i = 0; i < getSubscription().getEntities().size(); i++) {
                seen.add(booms.get(getSubscription().getEntities().get(i)).number);
            }
        }
    }

    static class Typed extends EventSystem<Boom> implements Logic {
        final List<Integer> seen = new ArrayList<>();

        @Override
        protected void process(Boom boom) {
            seen.add(boom.number);
        }
    }

    private static int eventEntities(TestInput input) {
        return input.world()
                .getAspectSubscriptionManager()
                .get(Aspect.all(Event.class))
                .getEntities()
                .size();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 30, 60, 120})
    void everySortOfSystemGetsAllEventsInOrder(int logicRate) {
        Plain earlier = new Plain();
        Ticking ticking = new Ticking();
        Slow slow = new Slow(0.1f);
        SlowProcessing slowProcessing = new SlowProcessing();
        Processing processing = new Processing();
        HandWritten handWritten = new HandWritten();
        Typed typed = new Typed();
        TestInput input = Strategies.play(
                logicRate == 0 ? new InvocationStrategy() : Strategies.logicAt(logicRate),
                earlier,
                new Bomb(),
                ticking,
                slow,
                slowProcessing,
                processing,
                handWritten,
                typed);

        input.advance(Duration.ofSeconds(13));

        assertThat(List.of(
                        earlier.seen,
                        ticking.seen,
                        slow.seen,
                        slowProcessing.seen,
                        processing.seen,
                        handWritten.seen,
                        typed.seen))
                .containsOnly(ALL);
        assertThat(eventEntities(input)).isZero();
    }

    static class Subscribing extends BaseSystem {
        final List<Integer> seen = new ArrayList<>();
        EntitySubscription booms;

        @Override
        protected void initialize() {
            booms = world.getAspectSubscriptionManager().get(Aspect.all(Boom.class));
        }

        @Override
        protected boolean checkProcessing() {
            return !booms.getActiveEntityIds().isEmpty();
        }

        @Override
        protected void processSystem() {
            IntBag ids = booms.getEntities();
            IntStream.range(0, ids.size())
                    .forEach(i -> seen.add(world.getMapper(Boom.class).get(ids.get(i)).number));
        }
    }

    @Test
    void aSystemReadsThroughASubscriptionInItsFieldToo() {
        Subscribing earlier = new Subscribing();
        Subscribing later = new Subscribing() {};

        TestInput.with(earlier, new Bomb(), new Slow(1), later).advance(Duration.ofSeconds(11));

        assertThat(List.of(earlier.seen, later.seen)).containsOnly(ALL);
    }

    @Test
    void aSystemThatWouldReadInTwoWaysIsRefused() {
        class Both extends Subscribing {
            @SuppressWarnings("UnusedVariable") // The library finds it.
            EntitySubscription everything;

            @Override
            protected void initialize() {
                super.initialize();
                everything = world.getAspectSubscriptionManager().get(Aspect.all(Event.class));
            }
        }

        assertThatThrownBy(TestInput.with(new Bomb(), new Both())::frame)
                .hasMessageContainingAll("Both", "two ways", "Aspect.one()");
    }

    @Test
    void underAGamesStrategyALookAtAnotherSystemsEntitiesStealsNothing() {
        Plain plain = new Plain();
        BaseSystem camera = new BaseSystem() {
            @Override
            protected void processSystem() {
                assertThat(plain.getEntityIds().get(0)).isNotNegative();
            }
        };

        TestInput input = Strategies.play(Strategies.logicAt(60), new Bomb(), camera, plain);
        IntStream.range(0, 600).forEach(pass -> input.frame());

        assertThat(plain.seen).isEqualTo(ALL);
    }

    @Test
    void anIntervalSystemMayRunOnAClockOfItsOwn() {
        Slow slow = new Slow(1) {
            private int asked;

            @Override
            protected float getTimeDelta() {
                return asked++ % 2 * 0.25f + 0.01f;
            }
        };

        TestInput.with(new Bomb(), slow).advance(Duration.ofSeconds(11));

        assertThat(slow.seen).isEqualTo(ALL);
    }

    @Test
    void deletingEveryEntityLosesNoEventThatWaitsForASystem() {
        Plain earlier = new Plain();
        TestInput input = TestInput.with(earlier, new Bomb()).frame();
        IntBag all =
                input.world().getAspectSubscriptionManager().get(Aspect.all()).getEntities();

        IntStream.range(0, all.size()).forEach(i -> input.world().delete(all.get(i)));
        input.frame();

        assertThat(earlier.seen).containsExactly(1);
    }

    @Test
    void aSystemMayResetAndThenTagTheEventThatItIsReading() {
        Plain restarter = new Plain() {
            @Override
            protected void process(int entity) {
                if (booms.get(entity).number == 1) {
                    world.getSystem(EventBus.class).reset();
                    world.getMapper(Consumed.class).create(entity);
                }
            }
        };
        Typed later = new Typed();

        TestInput.with(new Bomb(), restarter, later).advance(Duration.ofSeconds(11));

        assertThat(later.seen).isEqualTo(ALL.subList(1, 600));
    }

    @Test
    void aDelayedSystemIsRefusedAsAReader() {
        class Fuse extends DelayedIteratingSystem {
            Fuse() {
                super(Aspect.all(KeyEvent.class));
            }

            @Override
            protected float getRemainingDelay(int entity) {
                return 1;
            }

            @Override
            protected void processDelta(int entity, float seconds) {}

            @Override
            protected void processExpired(int entity) {}
        }

        assertThatThrownBy(() -> TestInput.with(new Fuse()))
                .hasMessageContainingAll("Fuse", "KeyEvent", "publishAfter");
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void aHundredJumpsAreAHundredAtAnyFrameRate(int framesPerSecond) {
        class Jumps extends Reader<ActionEvent> implements Logic {}
        class Hero extends IteratingSystem implements Logic {
            ComponentMapper<Actions> actions;
            int jumps;

            Hero() {
                super(Aspect.all(Loud.class));
            }

            @Override
            protected void process(int entity) {
                jumps += actions.get(entity).state(JUMP).presses();
            }
        }
        class Poller extends IteratingSystem implements Logic {
            Inputs inputs;
            int jumps;

            Poller() {
                super(Aspect.all(Loud.class));
            }

            @Override
            protected void process(int entity) {
                jumps += inputs.state(JUMP, entity).presses();
            }
        }
        class Viewer extends Reader<String> implements Logic {
            int jumps;

            @Override
            protected void begin() {
                jumps += state(JUMP).presses();
            }
        }
        Jumps jumps = new Jumps();
        Hero hero = new Hero();
        Poller poller = new Poller();
        Viewer viewer = new Viewer();
        TestInput input = Strategies.play(Strategies.logicAt(60), jumps, hero, poller, viewer)
                .frameRate(framesPerSecond);
        int entity = input.world().create();
        input.world().getMapper(Loud.class).create(entity);
        input.inputs().add(GAME).ownedBy(entity);

        IntStream.range(0, 100).forEach(i -> input.tap(Key.SPACE).frame());
        input.advance(Duration.ofMillis(100));

        assertThat(jumps.seen).filteredOn("game.jump PRESSED"::equals).hasSize(100);
        assertThat(List.of(hero.jumps, poller.jumps, viewer.jumps)).containsOnly(100);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aChainOfSystemsEndsInOneFrameAndSubscribersComeFirst(boolean ownStrategy) {
        List<String> order = new ArrayList<>();
        class Gun extends EventSystem<ActionEvent> {
            EventBus bus;

            @Override
            protected void process(ActionEvent event) {
                bus.publish(new Shot());
            }
        }
        class Hit extends EventSystem<Shot> {
            EventBus bus;

            @Override
            protected void process(Shot shot) {
                order.add("system: shot");
                bus.publish(Boom.numbered(1));
            }
        }
        class Health extends Plain {
            EventBus bus;

            @Override
            protected void process(int entity) {
                bus.publish(new Died());
            }
        }
        Reader<Died> obituary = new Reader<>() {};
        TestInput input = Strategies.play(
                ownStrategy ? Strategies.logicAt(60) : new InvocationStrategy(),
                new Gun(),
                new Hit(),
                new Health(),
                obituary);
        input.inputs().add(GAME);
        input.bus().subscribe(Shot.class, shot -> order.add("subscriber: shot"));

        input.press(Key.SPACE).frame();

        assertThat(obituary.seen).containsExactly("Died[]");
        assertThat(order).containsExactly("subscriber: shot", "system: shot");
    }

    @Test
    void aChainOfLogicSystemsEndsInOneTickThoughTheyRunBeforeTheLibrarys() {
        class Source extends Bomb implements Logic {}
        Typed typed = new Typed();

        Strategies.play(Strategies.logicAt(60), new Source(), typed).frame();

        assertThat(typed.seen).containsExactly(1);
    }

    @Test
    void deviceActionAndBusEventsShareOneOrder() {
        Reader<Object> reader = new Reader<>() {
            @Override
            protected boolean includesConsumed() {
                return true;
            }
        };
        TestInput input = TestInput.with(reader);
        input.inputs().add(GAME);
        input.inputs().subscribe(JUMP, event -> input.bus().publish("heard " + event.phase()));

        input.tap(Key.SPACE).frame();

        assertThat(reader.seen)
                .containsExactly(
                        "Space PRESSED",
                        "game.jump PRESSED",
                        "heard PRESSED",
                        "Space RELEASED",
                        "game.jump RELEASED",
                        "heard RELEASED");
    }

    @Test
    void theGamesOwnEntitiesStayInAReadersBagAndALookStealsNothing() {
        Plain plain = new Plain();
        Step looker = new Step();
        TestInput input = TestInput.with(looker, plain);
        input.world().getMapper(Boom.class).create(input.world().create());
        input.bus().publish(Boom.numbered(7));
        looker.next(() -> plain.getEntityIds().getData());

        input.frame().frame();

        assertThat(plain.seen).containsExactly(0, 7, 0);
    }

    @Test
    void aSystemCanAddAComponentToAnEventForALaterOne() {
        List<Integer> loud = new ArrayList<>();
        TestInput input = TestInput.with(
                new EventSystem<Boom>() {
                    @Override
                    protected void process(Boom boom) {
                        world.getMapper(Loud.class).set(eventEntity(), boom.number > 1);
                    }
                },
                new IteratingSystem(Aspect.all(Boom.class, Loud.class)) {
                    @Override
                    protected void process(int entity) {
                        loud.add(world.getMapper(Boom.class).get(entity).number);
                    }
                });
        List.of(1, 2).forEach(number -> input.bus().publish(Boom.numbered(number)));

        input.frame().frame();

        assertThat(loud).containsExactly(2);
    }

    @Test
    void aSlowReaderKeepsOnlyItsOwnEventsAlive() {
        TestInput input = TestInput.with(new Slow(10));
        input.bus().publish(Boom.numbered(1));

        input.tap(Key.A).frame().frame();

        assertThat(eventEntities(input)).isEqualTo(1);
    }

    @Test
    void aSystemsExceptionCostsLaterReadersNothingAndDoublesNothing() {
        Plain before = new Plain();
        Typed thrower = new Typed() {
            @Override
            protected void process(Boom boom) {
                super.process(boom);
                Objects.checkIndex(boom.number - 2, 9);
            }
        };
        Plain after = new Plain() {};
        TestInput input = TestInput.with(before, thrower, after);
        List.of(1, 2).forEach(number -> input.bus().publish(Boom.numbered(number)));

        assertThatThrownBy(input::frame).isInstanceOf(IndexOutOfBoundsException.class);
        input.frame().frame();

        assertThat(List.of(before.seen, thrower.seen, after.seen)).containsOnly(List.of(1, 2));
    }

    @Test
    void aSystemThatSitsOutIsPausedUnlessItKeepsItsBacklog() {
        AtomicBoolean working = new AtomicBoolean();
        class Idle extends Typed {
            @Override
            protected boolean checkProcessing() {
                return working.get();
            }
        }
        class Patient extends Idle {
            @Override
            protected boolean keepsBacklog() {
                return true;
            }
        }
        class Picky extends Slow {
            Picky() {
                super(0.01f);
            }

            @Override
            protected boolean checkProcessing() {
                return working.get() && super.checkProcessing();
            }
        }
        Idle idle = new Idle();
        Patient patient = new Patient();
        Picky picky = new Picky();
        TestInput input = TestInput.with(idle, patient, picky);
        Trace trace = Trace.of(input.world()).start();

        input.bus().publish(Boom.numbered(1));
        input.frame().frame();
        working.set(true);
        input.bus().publish(Boom.numbered(2));
        input.frame();

        assertThat(List.of(idle.seen, picky.seen)).containsOnly(List.of(2));
        assertThat(patient.seen).containsExactly(1, 2);
        assertThat(trace.events())
                .extracting(TracedEvent::skippedBy)
                .containsExactly(List.of("Idle", "Picky"), List.of());
    }

    @ParameterizedTest
    @ValueSource(strings = {"system", "own strategy", "between passes", "subscriber"})
    void anEntityHearsWhatWasAimedAtItBeforeItsDeletion(String from) {
        List<Integer> targets = new ArrayList<>();
        Step step = new Step();
        TestInput input = Strategies.play(
                from.equals("own strategy") ? Strategies.logicAt(60) : new InvocationStrategy(),
                step,
                new EventSystem<Died>() {
                    @Override
                    protected void process(Died died) {
                        targets.add(target());
                    }
                });
        EventBus bus = input.bus();
        int barrel = input.frame().world().create();
        Subscription barrels =
                bus.subscribe(Died.class, died -> targets.add(bus.target())).aimedAt(barrel);
        Runnable explode = () -> {
            bus.publishTo(barrel, new Died());
            input.world().delete(barrel);
            bus.publishTo(barrel, new Died());
        };
        switch (from) {
            case "between passes" -> explode.run();
            case "subscriber" -> input.press(Key.X).inputs().subscribe(Key.X, event -> explode.run());
            default -> step.next(explode);
        }

        input.frame();

        assertThat(targets).containsExactly(barrel, barrel, EntityRef.NONE);
        assertThat(barrels.isClosed()).isTrue();
    }

    @Test
    void aTargetIsGoneForAReaderThatComesInALaterPass() {
        List<Integer> targets = new ArrayList<>();
        Step step = new Step();
        TestInput input = TestInput.with(
                new EventSystem<Died>() {
                    @Override
                    protected void process(Died died) {
                        targets.add(target());
                    }
                },
                step);
        int barrel = input.world().create();
        step.next(() -> {
            input.bus().publishTo(barrel, new Died());
            input.world().delete(barrel);
        });

        input.frame().world().create();
        input.frame();

        assertThat(targets).containsExactly(EntityRef.NONE);
    }

    static class WithAStaticField extends BaseSystem {
        static EntitySubscription booms;
        int seen;

        @Override
        protected void initialize() {
            booms = world.getAspectSubscriptionManager().get(Aspect.all(Boom.class));
        }

        @Override
        protected void processSystem() {
            seen += booms.getEntities().size();
        }
    }

    @Test
    void aSystemMayKeepItsSubscriptionInAStaticField() {
        WithAStaticField system = new WithAStaticField();
        TestInput input = TestInput.with(system);

        input.bus().publish(new Boom());
        input.frame().frame();

        assertThat(system.seen).isOne();
    }
}
