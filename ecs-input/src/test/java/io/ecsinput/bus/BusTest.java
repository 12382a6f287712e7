package io.ecsinput.bus;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.event.EntityRef;
import io.ecsinput.event.EventSystem;
import io.ecsinput.event.Reader;
import io.ecsinput.event.Step;
import io.ecsinput.event.SubscriberListing;
import io.ecsinput.event.Subscription;
import io.ecsinput.testing.TestInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BusTest extends Publishing {
    @Test
    void changesDuringDeliveryCountFromTheNextEvent() {
        List<Subscription> doomed = new ArrayList<>();
        doomed.add(bus.subscribe(Damage.class, event -> {
            calls.add("A");
            doomed.forEach(Subscription::close);
            listener("D", Damage.class).push();
        }));
        doomed.add(listener("B", Damage.class));
        listener("C", Damage.class);

        publishAndPass(new Damage(1), new Damage(2));

        assertThat(calls).containsExactly("A", "C", "D", "C");
    }

    @Test
    void subscribersAndLaterSystemsGetAMidPassEventInThatPassAndEarlierSystemsInTheNext() {
        listener("got", Damage.class);
        List<Damage> events = IntStream.range(0, 1000).mapToObj(Damage::new).toList();
        system.next(() -> events.forEach(bus::publish));

        input.frame();
        assertThat(calls).hasSize(1000);
        assertThat(after.seen).hasSize(1000);
        assertThat(before.seen).isEmpty();

        input.frame().frame();
        assertThat(calls).hasSize(1000);
        assertThat(before.seen)
                .isEqualTo(after.seen)
                .isEqualTo(events.stream().map(Damage::toString).toList());
    }

    /** Another thread links the handlers, and the route takes that up after its next delivery. */
    private void keepBusyUntilLinked() {
        publishAndPass(Collections.nCopies(10_000, new Damage(0)).toArray());
        assertThat(ForkJoinPool.commonPool().awaitQuiescence(1, TimeUnit.MINUTES))
                .isTrue();
        publishAndPass(new Damage(0));
    }

    @Test
    void aBusyRouteIsLinked() {
        listener("first", Damage.class);
        listener("second", Damage.class);
        List<Boolean> linked = new ArrayList<>();
        bus.subscribe(Damage.class, event -> {
            if (event.amount() == 1) {
                linked.add(!Arrays.toString(new Throwable().getStackTrace()).contains("deliverInLoop"));
            }
        });

        publishAndPass(new Damage(1));
        keepBusyUntilLinked();
        publishAndPass(new Damage(1));

        assertThat(linked).containsExactly(false, true);
    }

    @Test
    void aSystemThatIsInNoWorldCanBeRegisteredLikeAnyObject() {
        bus.register(new Step() {
            @Subscribe
            @SuppressWarnings("unused")
            void on(Damage event) {
                calls.add("outsider");
            }
        });
        listener("next", Damage.class);

        publishAndPass(new Damage(1));

        assertThat(calls).containsExactly("outsider", "next");
    }

    @Test
    void aBusyRouteBehavesTheSameOnceItsHandlersAreLinked() {
        bus.onError(fault -> calls.add("fault"));
        List<Subscription> late = new ArrayList<>();
        bus.subscribe(Damage.class, event -> {
            switch (event.amount()) {
                case 1 -> bus.consume();
                case 2 -> throw new IllegalStateException();
                case 3 -> late.get(0).close();
                default -> {}
            }
        });
        late.add(listener("second", Damage.class));
        listener("third", News.class);
        int hero = world.create();
        listener("aimed", Damage.class).aimedAt(hero);
        keepBusyUntilLinked();
        calls.clear();

        bus.publishTo(hero, new Damage(0));
        publishAndPass(new Damage(1), new Damage(2), new Damage(3), new Damage(0));

        assertThat(calls).containsExactly("second", "third", "aimed", "fault", "second", "third", "third", "third");
    }

    @ParameterizedTest
    @CsvSource({"close,false,0", "close,true,0", "disable,false,0", "disable,true,0", "once,false,1", "once,true,1"})
    void aLinkedRouteObeysAChangeMadeInTheMiddleOfADelivery(String change, boolean inAnAsk, int callsLeft) {
        List<Subscription> late = new ArrayList<>();
        Runnable changeIt = () -> {
            switch (change) {
                case "close" -> late.get(0).close();
                case "disable" -> late.get(0).enabled(false);
                default -> late.get(0).once();
            }
        };
        bus.subscribe(String.class, question -> changeIt.run());
        bus.subscribe(Damage.class, event -> {
            if (event.amount() == 1 && inAnAsk) {
                bus.ask("now");
            } else if (event.amount() == 1) {
                changeIt.run();
            }
        });
        late.add(listener("changed", Damage.class));
        listener("last", Damage.class);
        keepBusyUntilLinked();
        calls.clear();

        publishAndPass(new Damage(1));
        publishAndPass(Collections.nCopies(10_002, new Damage(0)).toArray());

        assertThat(Collections.frequency(calls, "changed")).isEqualTo(callsLeft);
        assertThat(Collections.frequency(calls, "last")).isEqualTo(10_003);
    }

    @Test
    void aQueueThatGrowsAndShrinksKeepsItsOrder() {
        List<String> expected = new ArrayList<>();
        for (int size : new int[] {5, 20_000, 3, 3, 3, 3, 9_000, 1}) {
            system.next(() -> IntStream.range(0, size).forEach(i -> {
                News news = i % 3 == 0 ? new Heal(i) : new Damage(i);
                bus.publish(news);
                expected.add(news.toString());
            }));
            input.frame();
        }

        assertThat(input.frame().published()).hasSameSizeAs(expected);
        assertThat(after.seen).isEqualTo(expected);
    }

    @Test
    void publishingFromAHandlerQueues() {
        bus.subscribe(Damage.class, event -> {
            bus.publish(new Heal(event.amount()));
            calls.add("damage " + event.amount());
        });
        bus.subscribe(Heal.class, event -> calls.add("heal " + event.amount()));

        publishAndPass(new Damage(1), new Damage(2));

        assertThat(calls).containsExactly("damage 1", "damage 2", "heal 1", "heal 2");
    }

    @Test
    void aConsumedEventSkipsLaterSubscribersAndSystems() {
        bus.subscribe(Damage.class, event -> {
            if (event.amount() > 5) {
                bus.consume();
            }
        });
        listener("later", Damage.class);
        listener("spy", Damage.class).includingConsumed();

        publishAndPass(new Damage(9), new Damage(1));

        assertThat(calls).containsExactly("spy", "later", "spy");
        assertThat(after.seen).containsExactly("Damage[amount=1]");
    }

    @Test
    void aOnceOnlySubscriberGetsOneEventEvenIfItAsksAgain() {
        bus.subscribe(Damage.class, event -> calls.add("once " + bus.ask(new Damage(3))))
                .once();

        publishAndPass(new Damage(1), new Damage(2));

        assertThat(calls).containsExactly("once false");
    }

    @Test
    void aimedSubscribersHearOnlyTheirOwnEventsInOnePriorityOrder() {
        int hero = world.create();
        int wolf = world.create();
        listener("hero low", News.class).aimedAt(hero).priority(-1);
        bus.subscribe(Damage.class, event -> calls.add("anyone " + (bus.target() == hero)));
        listener("hero high", Damage.class).aimedAt(hero).priority(1);
        listener("hero healed", Heal.class).aimedAt(hero);
        listener("wolf", Damage.class).aimedAt(wolf);

        bus.publishTo(hero, new Damage(1));
        publishAndPass(new Damage(2));

        assertThat(calls).containsExactly("hero high", "anyone true", "hero low", "anyone false");
    }

    @Test
    void anEntityThatReusesATargetsIdGetsNothing() {
        int target = world.create();
        Subscription old = listener("old", Damage.class).aimedAt(target);
        bus.subscribe(Damage.class, event -> calls.add("target " + bus.target()));
        bus.publishAfter(ofSeconds(1), target, new Damage(1));
        int oldEntity = old.entity();
        world.delete(target);
        input.frame();

        List<Integer> reused = List.of(world.create(), world.create());
        reused.forEach(entity -> listener("new", Damage.class).aimedAt(entity));
        input.advance(ofSeconds(2));

        assertThat(reused).containsExactlyInAnyOrder(target, oldEntity);
        assertThat(calls).isEmpty();
    }

    @Test
    void aTargetThatWasDeletedEarlierInThePassIsKnownToBeGone() {
        Step later = new Step() {};
        Step earlier = new Step();
        List<Integer> targets = new ArrayList<>();
        TestInput game = TestInput.with(earlier, later, new EventSystem<Damage>() {
            @Override
            protected void process(Damage event) {
                targets.add(target());
            }
        });
        int gone = game.world().create();
        int alive = game.world().create();
        earlier.next(() -> game.world().delete(gone));
        later.next(() -> List.of(gone, alive).forEach(target -> game.bus().publishTo(target, new Damage(1))));

        game.frame().world().create();
        game.frame();

        assertThat(targets).containsExactly(EntityRef.NONE, alive);
    }

    @Test
    void delaysRunOnGameTimeAndCanBeCancelled() {
        bus.publishAfter(ofMillis(500), "later");
        bus.publishAfter(ofMillis(100), "first");
        Delayed second = bus.publishAfter(ofMillis(100), "second");
        assertThat(bus.publishAfter(ofMillis(100), "never").cancel()).isTrue();

        world.setDelta(0);
        input.devices().setNextDelta(10);
        world.process();
        assertThat(input.advance(ofMillis(80)).published()).isEmpty();
        assertThat(input.frame().published()).containsExactly("first", "second");
        assertThat(input.advance(ofSeconds(1)).published()).containsExactly("later");
        assertThat(second.cancel()).isFalse();
    }

    @Test
    void askingDeliversAtOnceAndSystemsSeeItInOrder() {
        bus.subscribe(Heal.class, event -> {
            calls.add("asked");
            if (event.amount() > 5) {
                bus.consume();
            }
        });
        system.next(() -> {
            bus.publish(new Damage(1));
            calls.add("vetoed " + bus.ask(new Heal(9)));
            calls.add("vetoed " + bus.ask(new Heal(2)));
        });

        input.frame();

        assertThat(calls).containsExactly("asked", "vetoed true", "asked", "vetoed false");
        assertThat(after.seen).containsExactly("Damage[amount=1]", "Heal[amount=2]");
    }

    @Test
    void anAskBetweenPassesKeepsItsPlaceToo() {
        int door = world.create();
        bus.subscribe(Heal.class, event -> calls.add("door")).aimedAt(door);

        bus.publish(new Damage(1));
        assertThat(bus.ask(door, new Heal(2))).isFalse();
        assertThat(calls).containsExactly("door");

        assertThat(input.frame().published()).hasSize(2);
        assertThat(after.seen).containsExactly("Damage[amount=1]", "Heal[amount=2]");
    }

    @Test
    void aHandlerThatAsksCanStillConsumeItsOwnEvent() {
        bus.subscribe(Damage.class, event -> {
            bus.ask(new Heal(1));
            bus.consume();
        });
        listener("heal", Heal.class);

        publishAndPass(new Damage(1));

        assertThat(after.seen).containsExactly("Heal[amount=1]");
    }

    @Test
    void eventsThatNobodyListensToAreObserved() {
        World quiet = new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin())
                .with(new Reader<Heal>() {})
                .build());
        EventBus quietBus = quiet.getSystem(EventBus.class);
        quiet.getAspectSubscriptionManager().get(Aspect.one(Wanted.class));
        List<Object> unheard = new ArrayList<>();
        quietBus.onUnheard(unheard::add);
        quietBus.subscribe(String.class, event -> {});
        Unwanted unwanted = new Unwanted();

        List.of("heard", new Heal(1), new Wanted(), new Damage(1), unwanted).forEach(quietBus::publish);
        quiet.getSystem(Devices.class).setFocused(false);
        quiet.process();

        assertThat(unheard).containsExactly(new Damage(1), unwanted);
    }

    public static class Wanted extends Component {}

    public static class Unwanted extends Component {}

    @Test
    void whatCannotBeAnEventIsRefused() {
        assertThatThrownBy(() -> bus.publish(null)).hasMessageContaining("The event is null");
        assertThatThrownBy(() -> bus.publish(new KeyEvent())).hasMessageContainingAll("KeyEvent", "reused");
        assertThatThrownBy(() -> bus.subscribe(int.class, event -> {})).hasMessageContaining("wrapper");
        assertThatThrownBy(() -> bus.subscribe(Damage.class, null)).hasMessageContaining("handler for Damage");
        assertThatThrownBy(() -> bus.publishAfter(ofMillis(-1), "past")).hasMessageContaining("The delay");
    }

    static class Armour implements Consumer<Damage> {
        @Override
        public void accept(Damage event) {}
    }

    @Test
    void theListingShowsEachTypesSubscribersInDeliveryOrder() {
        int hero = world.create();
        bus.subscribe(Damage.class, new Armour()).priority(5).ownedBy(hero);
        int line = new Throwable().getStackTrace()[0].getLineNumber() + 1;
        bus.subscribe(News.class, event -> {}).aimedAt(hero);
        input.inputs().push(InputContext.named("game").bind(Action.button("jump"), Key.SPACE));
        input.inputs().subscribe(Key.SPACE, event -> {});

        SubscriberListing listing = bus.subscribers();

        assertThat(listing.entries())
                .extracting(SubscriberListing.Entry::event)
                .containsExactly("Damage", "News", "Object", "key Space");
        assertThat(listing.toString().lines())
                .containsSubsequence(
                        "Damage",
                        "       5  Armour.accept, owned by entity " + hero,
                        "       0  BusTest.theListingShowsEachTypesSubscribersInDeliveryOrder (BusTest.java:" + line
                                + "), aimed at entity " + hero,
                        "  system  Publishing$1.process",
                        "  system  Publishing$2.process",
                        "key Space",
                        "       6  context game");
    }

    @Test
    void anAimedQuestionSaysWhetherItWasConsumedHoweverOftenItIsAsked() {
        int locked = world.create();
        int open = world.create();
        bus.subscribe(String.class, question -> bus.consume()).aimedAt(locked);
        bus.setMaxRounds(1);

        assertThat(List.of(bus.ask(locked, "open?"), bus.ask(open, "open?"), bus.ask(locked, "open?")))
                .containsExactly(true, false, true);
    }

    @Test
    void aHandlerStillHasItsOwnEventAfterAskingAndNobodyHasOneAfterIt() {
        int hero = world.create();
        listener("asked", String.class);
        bus.subscribe(Damage.class, event -> {
            bus.ask("really?");
            calls.add(bus.target() == hero ? "hero" : "lost");
            bus.consume();
        });
        listener("hidden", Damage.class);

        bus.publishTo(hero, new Damage(1));
        input.frame();

        assertThat(calls).containsExactly("asked", "hero");
        assertThatThrownBy(bus::consume).hasMessageContaining("outside a subscriber");
    }

    @Test
    void anEventDoesNotInheritTheTargetOfAnEarlierOne() {
        int hero = world.create();
        listener("hero", Damage.class).aimedAt(hero);
        bus.publishTo(hero, new Damage(1));
        input.frame();

        IntStream.range(0, 100).forEach(i -> publishAndPass(new Damage(i)));

        assertThat(calls).containsExactly("hero");
    }

    @Test
    void aFullQueueCountsAimedEventsByTheirOwnType() {
        int hero = world.create();
        bus.setMaxWaiting(3);
        IntStream.range(0, 3).forEach(i -> bus.publishTo(hero, new Damage(i)));

        assertThatThrownBy(() -> bus.publish(new Heal(1))).hasMessageContaining("3 of them " + Damage.class.getName());
    }

    @Test
    void anObserverOfUnheardEventsThatThrowsIsNamedAndCostsNobodyAnEvent() {
        bus.onError(fault -> calls.add(fault.getMessage().substring(0, 23)));
        bus.onUnheard(event -> {
            throw new IllegalStateException();
        });
        listener("next", Damage.class);

        bus.publish("nobody listens");
        publishAndPass(new Damage(1));

        assertThat(calls).containsExactly("The observer of unheard", "next");
    }

    @Test
    void aDelayedEventComesInThePassThatReachesItsTime() {
        listener("due", Damage.class);
        bus.publishAfter(Duration.ofMillis(500), new Damage(1));

        input.frameRate(4).frame();
        assertThat(calls).isEmpty();
        input.frame();
        assertThat(calls).containsExactly("due");
    }

    @Test
    void aResetDropsWhatWasPublishedSinceTheLastPass() {
        listener("stale", Damage.class);
        bus.publish(new Damage(1));

        bus.reset();
        input.frame();

        assertThat(calls).isEmpty();
    }

    @Test
    void eachOfManyConsumingOnceSubscribersGetsOneEventAndAnObserverBelowGetsAll() {
        TestInput queue = TestInput.with();
        List<Integer> taken = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            int index = i;
            queue.bus()
                    .subscribe(Integer.class, event -> {
                        taken.add(event - index);
                        queue.bus().consume();
                    })
                    .once();
        }
        List<Integer> observed = new ArrayList<>();
        Subscription observer = queue.bus().subscribe(Number.class, event -> observed.add(event.intValue()));
        IntStream.range(0, 100).forEach(queue.bus()::publish);
        queue.frame();
        observer.includingConsumed();
        IntStream.range(100, 205).forEach(queue.bus()::publish);
        queue.frame();

        assertThat(taken).hasSize(200).containsOnly(0);
        assertThat(observed).isEqualTo(IntStream.range(100, 205).boxed().toList());
    }
}
