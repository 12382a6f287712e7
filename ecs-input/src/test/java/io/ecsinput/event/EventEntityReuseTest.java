package io.ecsinput.event;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import io.ecsinput.InputInvocationStrategy;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.testing.TestInput;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which events get entities, and that a game cannot observe the reuse of those entities. */
class EventEntityReuseTest {
    public static class Marker extends Component {}

    record Score(int points) {}

    /** Records the payloads of the entities that enter and leave a subscription. */
    private static final class PayloadListener implements EntitySubscription.SubscriptionListener {
        final List<Object> insertedPayloads = new ArrayList<>();
        final List<Object> removedPayloads = new ArrayList<>();
        private final ComponentMapper<Event> events;

        PayloadListener(World world) {
            events = world.getMapper(Event.class);
        }

        @Override
        public void inserted(IntBag entities) {
            addPayloads(entities, insertedPayloads);
        }

        @Override
        public void removed(IntBag entities) {
            addPayloads(entities, removedPayloads);
        }

        private void addPayloads(IntBag entities, List<Object> payloads) {
            for (int i = 0; i < entities.size(); i++) {
                payloads.add(events.get(entities.get(i)).payload());
            }
        }
    }

    private static EntitySubscription getSubscription(TestInput input, Aspect.Builder aspect) {
        return input.world().getAspectSubscriptionManager().get(aspect);
    }

    private static void publishScores(TestInput input, int count) {
        for (int points = 0; points < count; points++) {
            input.bus().publish(new Score(points));
            input.frame();
        }
    }

    @Test
    void anEventThatOnlySubscribersAndPollingSeeGetsNoEntity() {
        RateProbes.WovenPoller poller = new RateProbes.WovenPoller();
        List<Score> scores = new ArrayList<>();
        TestInput input = TestInput.with(poller);
        input.inputs().add(RateProbes.GAME).ownedBy(input.world().create());
        input.bus().subscribe(Score.class, scores::add);
        EntitySubscription allEntities = getSubscription(input.frame(), Aspect.all());
        int entityCount = allEntities.getEntities().size();

        input.bus().publish(new Score(1));
        input.tap(Key.SPACE).frame();

        assertThat(allEntities.getEntities().size()).isEqualTo(entityCount);
        assertThat(scores).containsExactly(new Score(1));
        assertThat(poller.pressCount).isOne();
    }

    @Test
    void anAspectThatIsCreatedLaterGetsTheEventsThatItNames() {
        TestInput input = TestInput.with().tap(Key.A).frame();
        publishScores(input, 1);

        EntitySubscription keyEvents = getSubscription(input, Aspect.all(KeyEvent.class));
        input.tap(Key.A).frame();
        assertThat(keyEvents.getEntities().size()).isEqualTo(2);

        EntitySubscription allEvents = getSubscription(input, Aspect.all(Event.class));
        publishScores(input, 1);
        assertThat(allEvents.getEntities().size()).isOne();

        input.frame();
        assertThat(allEvents.getEntities().size()).isZero();
    }

    @Test
    void aListenerSeesOneInsertionAndOneRemovalPerEvent() {
        TestInput input = TestInput.with(new Reader<Score>() {});
        EntitySubscription allEvents = getSubscription(input, Aspect.all(Event.class));
        // Entities are reused until the listener is added.
        publishScores(input, 3);
        input.frame();
        PayloadListener listener = new PayloadListener(input.world());
        allEvents.addSubscriptionListener(listener);

        publishScores(input, 5);
        input.frame();

        assertThat(List.of(listener.insertedPayloads, listener.removedPayloads))
                .containsOnly(IntStream.range(0, 5).<Object>mapToObj(Score::new).toList());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aComponentThatTheGameAddedIsAbsentFromLaterEvents(boolean consumedTag) {
        Class<? extends Component> componentClass = consumedTag ? Consumed.class : Marker.class;
        List<Boolean> hadComponent = new ArrayList<>();
        TestInput input = TestInput.with(new EventSystem<Score>() {
            @Override
            protected void process(Score score) {
                hadComponent.add(world.getMapper(componentClass).has(eventEntity()));
                world.getMapper(componentClass).set(eventEntity(), score.points() % 2 == 0);
            }
        });

        publishScores(input, 6);

        assertThat(hadComponent).hasSize(6).containsOnly(false);
    }

    @Test
    void aReferenceToAnEventsEntityExpiresWithTheEvent() {
        List<EntityRef> references = new ArrayList<>();
        TestInput input = TestInput.with(new EventSystem<Score>() {
            @Override
            protected void process(Score score) {
                references.add(world.getSystem(EventBus.class).ref(eventEntity()));
            }
        });

        publishScores(input, 3);

        assertThat(references)
                .extracting(reference -> reference.id() == EntityRef.NONE)
                .containsExactly(true, true, false);
    }

    private static void deleteAllEntities(World world) {
        IntBag ids = world.getAspectSubscriptionManager().get(Aspect.all()).getEntities();
        for (int i = 0; i < ids.size(); i++) {
            world.delete(ids.get(i));
        }
    }

    @Test
    void aLevelChangeUnderAForeignStrategyKeepsTheNewEntities() {
        Step unloader = new Step();
        Step loader = new Step() {};
        TestInput input =
                Strategies.play(new ForeignStrategyTest.ProfilingStrategy(), unloader, loader, new Reader<Score>() {});
        World world = input.world();
        EntitySubscription markedEntities = world.getAspectSubscriptionManager().get(Aspect.all(Marker.class));
        input.bus().publish(new Score(1));
        input.frame();

        unloader.next(() -> deleteAllEntities(world));
        loader.next(() -> IntStream.range(0, 10)
                .forEach(_ -> world.getMapper(Marker.class).create(world.create())));
        input.frame().frame();

        assertThat(markedEntities.getEntities().size()).isEqualTo(10);
    }

    @Test
    void aLevelChangeUnderASubclassThatUpdatesEntityStatesFreesEachIdOnce() {
        TestInput input = Strategies.play(
                new InputInvocationStrategy() {
                    @Override
                    protected void process() {
                        for (int i = 0; i < systems.size(); i++) {
                            updateEntityStates();
                            runSystem(systems.get(i));
                        }
                        updateEntityStates();
                    }
                },
                new Reader<Score>() {});
        World world = input.world();
        input.inputs().subscribe(Key.L, _ -> deleteAllEntities(world));
        input.bus().publish(new Score(1));
        input.frame();

        input.press(Key.L).frame().frame();

        assertThat(IntStream.range(0, 10).map(_ -> world.create()).toArray()).doesNotHaveDuplicates();
    }
}
