package io.ecsinput.bus;

import static io.ecsinput.event.Worker.onAnotherThread;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Key;
import io.ecsinput.event.EntityRef;
import io.ecsinput.event.Subscription;
import io.ecsinput.event.Worker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ThreadTest extends Publishing {
    private record Numbered(int thread, int number) {}

    @Test
    @Tag("slow")
    void fourThreadsPublishAMillionEventsWithNoneLostDoubledOrReordered() {
        int each = 250_000;
        int[] next = new int[4];
        Thread worldThread = Thread.currentThread();
        World game = new World(
                new WorldConfigurationBuilder().with(new EcsInputPlugin()).build());
        EventBus gameBus = game.getSystem(EventBus.class);
        gameBus.subscribe(Numbered.class, event -> {
            if (event.number() != next[event.thread()]++ || Thread.currentThread() != worldThread) {
                throw new AssertionError("out of turn");
            }
        });

        CompletableFuture<Void> workers = CompletableFuture.allOf(IntStream.range(0, 4)
                .mapToObj(thread -> CompletableFuture.runAsync(
                        () -> IntStream.range(0, each).forEach(i -> gameBus.publish(new Numbered(thread, i))),
                        task -> new Thread(task).start()))
                .toArray(CompletableFuture<?>[]::new));
        while (!workers.isDone()) {
            game.process();
        }
        workers.join();
        game.process();

        assertThat(next).containsOnly(each);
    }

    @Test
    void eventsBetweenPassesKeepTheOrderInWhichThreadsTookTurns() {
        List<Integer> heard = new ArrayList<>();
        bus.subscribe(Integer.class, heard::add);
        int next = 0;
        for (int run : new int[] {1, 3, 700, 700, 1500, 2}) {
            input.frame();
            for (int i = 0; i < run; i++) {
                bus.publish(next++);
            }
            int fromWorker = next++;
            Worker.onAnotherThread(() -> bus.publish(fromWorker));
            bus.publish(next++);
        }
        input.frame();

        assertThat(heard).isEqualTo(IntStream.range(0, next).boxed().toList());
    }

    @Test
    void aThreadThatHasHandedTheWorldOverGoesOnPublishingInOrder() {
        int events = 200_000;
        int[] next = {0};
        World game = new World(
                new WorldConfigurationBuilder().with(new EcsInputPlugin()).build());
        EventBus gameBus = game.getSystem(EventBus.class);
        gameBus.subscribe(Integer.class, number -> assertThat(number).isEqualTo(next[0]++));
        game.process();
        gameBus.publish(0);

        CompletableFuture<Void> newOwner = CompletableFuture.runAsync(
                () -> {
                    while (next[0] < events) {
                        game.process();
                    }
                },
                task -> Thread.ofPlatform().daemon().start(task));
        IntStream.range(1, events).forEach(gameBus::publish);

        assertThat(newOwner).succeedsWithin(Duration.ofMinutes(1));
    }

    @Test
    void aWorldCanBeBuiltOnOneThreadAndRunOnAnother() {
        bus.subscribe(Damage.class, event -> calls.add(Thread.currentThread().getName()));
        bus.publish(new Damage(1));

        onAnotherThread(input::frame);

        assertThat(calls).containsExactly("worker");
        assertThatThrownBy(() -> listener("late", Heal.class))
                .hasMessageContainingAll("subscribe()", "world's thread \"worker\"", "publish an event");
        assertThat(bus.publish(new Damage(2))).isTrue();
    }

    @Test
    void callsThatNeedTheWorldsThreadSaySo() {
        Subscription subscription = listener("mine", Damage.class);
        Delayed delayed = bus.publishAfter(ofSeconds(9), "later");
        input.frame();

        List<Runnable> refused = List.of(
                subscription::close,
                subscription::push,
                delayed::cancel,
                bus::reset,
                () -> bus.ask("now"),
                () -> bus.publishTo(0, "aimed"),
                () -> bus.publishAfter(ofSeconds(1), "later"),
                () -> input.press(Key.A),
                () -> input.inputs().state(Action.button("jump")),
                () -> input.inputs().push(InputContext.named("menu")));

        assertThat(refused)
                .allSatisfy(call -> assertThat(onAnotherThread(() -> catchThrowable(call::run)))
                        .hasMessageContaining("was called from \"worker\""));
    }

    @Test
    void aWorkerAimsThroughAReference() {
        int hero = world.create();
        listener("hero", Damage.class).aimedAt(hero);
        EntityRef ref = bus.ref(hero);
        input.frame();

        onAnotherThread(() -> bus.publishTo(ref, new Damage(1)));
        input.frame();

        assertThat(calls).containsExactly("hero");
    }

    @Test
    void aWorkerThatPublishesAfterDisposeIsToldSo() {
        world.dispose();

        assertThat(onAnotherThread(() -> bus.publish(new Damage(1)))).isFalse();
    }
}
