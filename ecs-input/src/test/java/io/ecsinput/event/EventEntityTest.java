package io.ecsinput.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.PooledComponent;
import com.artemis.SystemInvocationStrategy;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Device;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.Pad;
import io.ecsinput.device.TextEvent;
import io.ecsinput.testing.TestInput;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventEntityTest {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final InputContext GAME = InputContext.named("game").bind(JUMP, Key.SPACE);

    public static class Damage extends Component {
        public int amount;
    }

    public static class Heal extends PooledComponent {
        private int amount;

        @Override
        protected void reset() {
            amount = 0;
        }
    }

    static class Hidden extends Component {}

    /** A plain Artemis system, which knows only aspects and mappers. */
    static class Plain<C extends Component> extends IteratingSystem {
        final List<Object> seen = new ArrayList<>();
        private final Class<C> type;
        private final Function<C, Object> reading;

        Plain(Class<C> type, Function<C, Object> reading) {
            super(Aspect.all(type).exclude(Consumed.class));
            this.type = type;
            this.reading = reading;
        }

        @Override
        protected void process(int entity) {
            seen.add(reading.apply(world.getMapper(type).get(entity)));
        }
    }

    static class SpaceTaker extends Reader<KeyEvent> {
        @Override
        protected void process(KeyEvent event) {
            super.process(event);
            if (event.pressed(Key.SPACE)) {
                consume();
            }
        }
    }

    private static TestInput withEarly(BaseSystem early, BaseSystem... systems) {
        return TestInput.of(new World(new WorldConfigurationBuilder()
                .with(systems)
                .with(new EcsInputPlugin())
                .with(EcsInputPlugin.EARLY, early)
                .build()));
    }

    private static int count(World world, Aspect.Builder aspect) {
        return world.getAspectSubscriptionManager().get(aspect).getEntities().size();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPlainSystemReadsInOrderWhateverIdsAreFree(boolean early) {
        Plain<TextEvent> plain = new Plain<>(TextEvent.class, event -> Character.toString(event.codePoint()));
        TestInput input = early ? withEarly(new Step(), plain) : TestInput.with(plain);
        IntStream.range(0, 10).forEach(i -> input.world().create());
        for (int free : new int[] {9, 4, 6}) {
            input.world().delete(free);
            input.frame();
        }

        input.characters("abc").frame().frame();

        assertThat(plain.seen).containsExactly("a", "b", "c");
    }

    @Test
    void aConsumedEventSkipsLaterSystemsUnlessTheyAskForIt() {
        Plain<KeyEvent> plain = new Plain<>(KeyEvent.class, KeyEvent::key);
        Reader<KeyEvent> later = new Reader<>() {};
        Reader<KeyEvent> spy = new Reader<>() {
            @Override
            protected boolean includesConsumed() {
                return true;
            }

            @Override
            protected void process(KeyEvent event) {
                seen.add(event.key() + " " + isConsumed());
            }
        };
        TestInput input = TestInput.with(new SpaceTaker(), plain, later, spy);
        input.inputs().add(InputContext.named("game").bind(JUMP, Key.J));

        input.press(Key.SPACE, Key.J, Key.A).frame();

        assertThat(plain.seen).containsExactly(Key.A);
        assertThat(later.seen).containsExactly("A PRESSED");
        assertThat(spy.seen).containsExactly("SPACE true", "J true", "A false");
    }

    @Test
    void anEarlySystemThatTakesAPressOwnsItsCharacterAndItsRelease() {
        SpaceTaker early = new SpaceTaker();
        Reader<DeviceEvent> later = new Reader<>() {};
        TestInput input = withEarly(early, later);
        input.inputs().add(GAME);
        input.inputs().add(InputContext.named("chat").text());

        input.press(Key.SPACE)
                .characters(" ")
                .frame()
                .repeat(Key.SPACE)
                .release(Key.SPACE)
                .frame();

        assertThat(early.seen).containsExactly("Space PRESSED", "Space REPEATED", "Space RELEASED");
        assertThat(later.seen).isEmpty();
        assertThat(input.actions()).isEmpty();
        assertThat(input.typed()).isEmpty();
    }

    @Test
    void anEarlySystemCannotKeepAReleaseFromItsOwner() {
        TestInput input = withEarly(new EventSystem<KeyEvent>() {
            @Override
            protected void process(KeyEvent event) {
                if (!event.pressed()) {
                    world.delete(eventEntity());
                }
            }
        });
        input.inputs().add(GAME);

        input.tap(Key.SPACE).frame();

        assertThat(input.actions()).containsExactly("game.jump PRESSED", "game.jump RELEASED");
    }

    @Test
    void inputSurvivesAnEarlySystemThatThrows() {
        Step early = new Step();
        TestInput input = withEarly(early);
        input.inputs().add(GAME);
        input.press(Key.SPACE).frame();

        early.next(() -> Integer.parseInt("x"));
        assertThatThrownBy(input.release(Key.SPACE)::frame).isInstanceOf(NumberFormatException.class);
        input.frame().frame();

        assertThat(input.actions()).containsExactly("game.jump PRESSED", "game.jump RELEASED");
        assertThat(count(input.world(), Aspect.all(Event.class))).isZero();
    }

    @Test
    void systemsOfHighPriorityStillComeAfterRouting() {
        Reader<ActionEvent> high = new Reader<>() {};
        TestInput input = TestInput.of(new World(new WorldConfigurationBuilder()
                .with(WorldConfigurationBuilder.Priority.HIGH, high)
                .with(new EcsInputPlugin())
                .alwaysDelayComponentRemoval(true)
                .build()));
        input.inputs().add(GAME);

        for (int i = 0; i < 4; i++) {
            input.tap(Key.SPACE).frame();
        }

        assertThat(high.seen).hasSize(8).startsWith("game.jump PRESSED", "game.jump RELEASED");
    }

    @Test
    void aSystemThatSitsAPassOutGetsNoBacklog() {
        Reader<String> reader = new Reader<>() {};
        TestInput input = TestInput.with(reader);

        reader.setEnabled(false);
        input.bus().publish("missed");
        input.frame();
        reader.setEnabled(true);
        input.bus().publish("seen");
        input.frame();

        assertThat(reader.seen).containsExactly("seen");
    }

    @Test
    void eventsThatAreComponentsMatchAspects() {
        Plain<Damage> damages = new Plain<>(Damage.class, damage -> damage);
        Plain<Heal> heals = new Plain<>(Heal.class, heal -> heal.amount) {};
        Reader<Hidden> hidden = new Reader<>() {};
        TestInput input = TestInput.with(damages, heals, hidden);
        Damage damage = new Damage();
        Heal heal = new Heal();
        heal.amount = 7;

        List.of(damage, heal, new Hidden()).forEach(input.bus()::publish);
        input.frame().frame();

        assertThat(damages.seen).containsExactly(damage);
        assertThat(heals.seen).containsExactly(7);
        assertThat(heal.amount).isEqualTo(7);
        assertThat(hidden.seen).hasSize(1);
    }

    @Test
    void anIdlePassCreatesNoEntity() {
        TestInput input = TestInput.with(new Plain<>(Event.class, Event::payload));
        input.inputs().add(InputContext.named("game").bind(Action.vector("move"), Bindings.wasd(), Pad.LEFT_STICK));
        Device pad = input.plugIn("Pad");
        input.press(Key.W).move(pad, Pad.LEFT_STICK, 0.5f, 0).frame();
        assertThat(count(input.world(), Aspect.all(Event.class))).isPositive();

        input.move(pad, Pad.LEFT_STICK, 0.5f, 0).moveMouse(0, 0).frame();

        assertThat(count(input.world(), Aspect.all(Event.class))).isZero();
    }

    @Test
    void onDemandAnEventSystemGetsAnEntityWhenItAsksAndACopyOfAPooledEvent() {
        List<Object> seen = new ArrayList<>();
        TestInput input = TestInput.of(new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin().entitiesOnDemand())
                .with(new EventSystem<Object>() {
                    @Override
                    protected void process(Object event) {
                        seen.add(
                                event instanceof Heal
                                        ? event
                                        : world.getMapper(Event.class)
                                                .get(eventEntity())
                                                .payload());
                    }
                })
                .build()));
        Heal heal = new Heal();

        input.bus().publish("news");
        input.bus().publish(heal);
        input.frame();

        assertThat(seen).hasSize(2).startsWith("news").doesNotContain(heal);
        assertThat(count(input.frame().world(), Aspect.all(Event.class))).isZero();
    }

    @Test
    void onDemandOnlyEventsThatAreAskedForGetEntities() {
        Plain<KeyEvent> plain = new Plain<>(KeyEvent.class, KeyEvent::key);
        Reader<String> reader = new Reader<>() {};
        TestInput input = TestInput.of(new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin().entitiesOnDemand())
                .with(plain, reader)
                .build()));
        Runnable pass = () -> {
            List.of("news", 7, new Damage()).forEach(input.bus()::publish);
            input.tap(Key.A).moveMouse(1, 1).frame();
        };
        int receivers = count(input.frame().world(), Aspect.exclude(Damage.class));

        pass.run();
        assertThat(count(input.world(), Aspect.exclude(Damage.class))).isEqualTo(receivers + 2);
        assertThat(plain.seen).hasSize(2);
        assertThat(reader.seen).hasSize(1);

        assertThat(count(input.world(), Aspect.all(Event.class))).isEqualTo(2);
        pass.run();
        assertThat(count(input.world(), Aspect.all(Event.class))).isEqualTo(6);
    }

    @Test
    void onDemandAnEventThatIsAskedForIsFoundAnywhereAmongOthers() {
        Reader<String> reader = new Reader<>() {};
        TestInput input = TestInput.of(new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin().entitiesOnDemand())
                .with(reader)
                .build()));

        for (String pass : List.of("1 2", "a 1", "1", "1 b", "c", "1 d 2", "1 2", "e f")) {
            for (String word : pass.split(" ", -1)) {
                input.bus().publish(Character.isDigit(word.charAt(0)) ? Integer.valueOf(word) : word);
            }
            input.frame();
        }

        assertThat(reader.seen).containsExactly("a", "b", "c", "d", "e", "f");
    }

    @Test
    void aFastMouseCausesNoMoreEntitiesThanASlowOne() {
        TestInput input = TestInput.with(new Plain<>(Event.class, Event::payload));

        IntStream.range(0, 133).forEach(i -> input.moveMouse(1, 0));
        input.frame();

        assertThat(count(input.world(), Aspect.all(Event.class))).isEqualTo(1);
    }

    @Test
    void oneMarkerLeavesAllOfTheLibrarysEntitiesOut() {
        TestInput input = TestInput.with();
        input.inputs().add(GAME).ownedBy(input.world().create());
        input.bus().publish("news");

        input.press(Key.SPACE).frame();

        assertThat(count(input.world(), Aspect.exclude(LibraryEntity.class))).isEqualTo(1);
    }

    @Test
    void anIdThatTheGameFreedAndReusedIsLeftAlone() {
        TestInput input = TestInput.with(new EventSystem<String>() {
            @Override
            protected void process(String event) {
                world.delete(eventEntity());
                consume();
            }
        });
        input.bus().publish("news");
        input.frame();

        int reused = input.world().create();
        input.frame().frame();

        assertThat(input.world().getEntityManager().isActive(reused)).isTrue();
        assertThat(input.world().getMapper(Consumed.class).has(reused)).isFalse();
    }

    @Test
    void aWorldWithoutThePluginSaysWhoNeedsItAndHowToAddIt() {
        assertThatThrownBy(() -> new World(
                        new WorldConfigurationBuilder().with(new SpaceTaker()).build()))
                .hasMessageContainingAll("SpaceTaker", "new EcsInputPlugin()");
    }

    @Test
    void aSystemThatDoesNotNameItsEventsIsRefused() {
        class Vague<T> extends Reader<T> {}

        assertThatThrownBy(Vague<String>::new).hasMessageContainingAll("Vague", "super(MyEvent.class)");
    }

    @Test
    void facadesAreInjectedAndReadyInInitialize() {
        List<String> calls = new ArrayList<>();
        TestInput input = TestInput.of(new World(new WorldConfigurationBuilder()
                .with(WorldConfigurationBuilder.Priority.HIGHEST, new Step() {
                    EventBus bus;
                    Inputs inputs;

                    @Override
                    protected void initialize() {
                        inputs.add(GAME);
                        bus.subscribe(String.class, calls::add);
                        bus.publish("ready");
                    }
                })
                .with(new EcsInputPlugin())
                .build()));

        input.press(Key.SPACE).frame();

        assertThat(calls).containsExactly("ready");
        assertThat(input.actions()).containsExactly("game.jump PRESSED");
    }

    @Test
    void aStrategyThatRunsEverySystemMakesOnePassOfIt() {
        Reader<KeyEvent> reader = new Reader<>() {};
        SystemInvocationStrategy everySystem = new SystemInvocationStrategy() {
            @Override
            protected void process() {
                for (int i = 0; i < systems.size(); i++) {
                    updateEntityStates();
                    systems.get(i).process();
                }
            }
        };
        TestInput input = TestInput.of(new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin())
                .with(reader)
                .register(everySystem)
                .build()));

        input.tap(Key.A).frame().frame();

        assertThat(reader.seen).containsExactly("A PRESSED", "A RELEASED");
        assertThat(input.devices().pass()).isEqualTo(2);
        assertThat(input.devices().isEnabled()).isTrue();
    }

    @Test
    void aTagThatCameTooLateDoesNotConsumeTheNextEventWithThatId() {
        IteratingSystem careless = new IteratingSystem(Aspect.all(Damage.class)) {
            @Override
            protected void process(int event) {
                world.delete(event);
                world.getMapper(Consumed.class).create(event);
            }
        };
        Reader<KeyEvent> keys = new Reader<>() {};
        TestInput input = TestInput.with(careless, keys);
        input.bus().publish(new Damage());
        input.frame().frame();

        input.press(Key.W).frame();

        assertThat(keys.seen).containsExactly("W PRESSED");
    }
}
