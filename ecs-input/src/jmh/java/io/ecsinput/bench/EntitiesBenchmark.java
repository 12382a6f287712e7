package io.ecsinput.bench;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import io.ecsinput.bus.EventBus;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Events that two plain systems read, in a big world: ours against hand-written create, process and delete. */
@State(Scope.Thread)
@Fork(3) // Artemis's scans of a big world run up to 1.7 times slower in one JVM than in the next.
public class EntitiesBenchmark extends PackedHeap {
    /** The suffix "-listener" adds a subscription listener to the events' aspect, which observes every insertion. */
    @Param({"100", "100-listener", "10k", "100k", "burst", "burst-listener"})
    public String scenario;

    @Param({"ours", "hand-written"})
    public String variant;

    public static final class Hit extends PooledComponent {
        int damage;

        @Override
        protected void reset() {
            damage = 0;
        }
    }

    private static class Reader extends IteratingSystem {
        ComponentMapper<Hit> hits;
        long sum;

        Reader() {
            super(Aspect.all(Hit.class));
        }

        @Override
        protected void process(int entity) {
            sum += hits.get(entity).damage;
        }
    }

    private static final class Sweeper extends IteratingSystem {
        Sweeper() {
            super(Aspect.all(Hit.class));
        }

        @Override
        protected void process(int entity) {
            world.delete(entity);
        }
    }

    private static final class CountingListener implements EntitySubscription.SubscriptionListener {
        long insertedCount;
        long removedCount;

        @Override
        public void inserted(IntBag entities) {
            insertedCount += entities.size();
        }

        @Override
        public void removed(IntBag entities) {
            removedCount += entities.size();
        }
    }

    private final Reader first = new Reader();
    private final Reader second = new Reader() {};
    private final CountingListener listener = new CountingListener();
    private World world;
    private Runnable publisher;
    private int eventCount;
    private long passCount;

    @Setup
    public void setUp() {
        int entityCount = switch (scenario) {
            case "100", "100-listener" -> 100;
            case "100k" -> 100_000;
            default -> 10_000;
        };
        eventCount = scenario.startsWith("burst") ? 1024 : 4;
        if (variant.equals("ours")) {
            world = Worlds.populated(Worlds.createBuilder().with(first, second), entityCount);
            publisher = createBusPublisher();
        } else {
            world = Worlds.populated(new WorldConfigurationBuilder().with(first, second, new Sweeper()), entityCount);
            publisher = createEntityPublisher();
        }
        if (scenario.endsWith("-listener")) {
            world.getAspectSubscriptionManager().get(Aspect.all(Hit.class)).addSubscriptionListener(listener);
        }
    }

    private Runnable createBusPublisher() {
        EventBus bus = world.getSystem(EventBus.class);
        Hit hit = new Hit();
        hit.damage = 3;
        return () -> bus.publish(hit);
    }

    private Runnable createEntityPublisher() {
        Archetype archetype = new ArchetypeBuilder().add(Hit.class).build(world);
        ComponentMapper<Hit> hits = world.getMapper(Hit.class);
        return () -> hits.get(world.create(archetype)).damage = 3;
    }

    @Benchmark
    public void pass() {
        passCount++;
        for (int i = 0; i < eventCount; i++) {
            publisher.run();
        }
        world.process();
    }

    @TearDown
    public void checkDeliveries() {
        Worlds.require(first.sum, passCount * eventCount * 3, variant);
        Worlds.require(second.sum, first.sum, variant);
        if (scenario.endsWith("-listener")) {
            // The library deletes the last pass's entities in the next pass.
            world.process();
            Worlds.require(listener.insertedCount, passCount * eventCount, "insertedCount");
            Worlds.require(listener.removedCount, passCount * eventCount, "removedCount");
        }
    }
}
