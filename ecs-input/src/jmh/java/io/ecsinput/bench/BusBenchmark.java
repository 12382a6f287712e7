package io.ecsinput.bench;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.simsilica.event.EventType;
import io.ecsinput.bench.Listeners.Ping;
import io.ecsinput.bus.EventBus;
import java.util.Arrays;
import java.util.function.Consumer;
import net.engio.mbassy.bus.MBassador;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** 64 events a pass to 8 subscribers of different classes. With 4 types, consecutive events differ in type. */
@State(Scope.Thread)
@Fork(2)
public class BusBenchmark extends PackedHeap {
    private static final int EVENT_COUNT = 64;
    private static final int TYPE_COUNT = 4;

    @Param({
        "lambdas",
        "annotated",
        "between-passes",
        "4-types",
        "SiO2",
        "SiO2-4-types",
        "contrib-eventbus",
        "greenrobot",
        "Guava",
        "MBassador"
    })
    public String variant;

    private final Ping[] pings = new Ping[EVENT_COUNT];
    private final Listeners listeners = new Listeners();
    private Runnable pass;
    private long passCount;

    @Setup
    public void setUp() {
        int typeCount = variant.endsWith("4-types") ? TYPE_COUNT : 1;
        Arrays.setAll(pings, i -> createPing(i % typeCount, i + 1));
        pass = switch (variant) {
            case "lambdas", "annotated", "between-passes", "4-types" -> createLibraryPass();
            case "SiO2-4-types" -> createSio2PassWithFourTypes();
            default -> {
                Consumer<Ping> publisher = createPeerPublisher();
                yield () -> publishAll(publisher);
            }
        };
    }

    private static Ping createPing(int typeIndex, int value) {
        return switch (typeIndex) {
            case 0 -> new Ping(value);
            case 1 -> new Ping(value) {};
            case 2 -> new Ping(value) {};
            default -> new Ping(value) {};
        };
    }

    private void publishAll(Consumer<Ping> publisher) {
        for (Ping ping : pings) {
            publisher.accept(ping);
        }
    }

    /** Publishes from a system, as games do, except for "between-passes", which publishes outside the pass. */
    private Runnable createLibraryPass() {
        boolean fromSystem = !variant.equals("between-passes");
        World world = Worlds.build(Worlds.createBuilder().with(new BaseSystem() {
            EventBus bus;

            @Override
            protected void processSystem() {
                for (int i = 0; fromSystem && i < EVENT_COUNT; i++) {
                    bus.publish(pings[i]);
                }
            }
        }));
        EventBus bus = world.getSystem(EventBus.class);
        if (variant.equals("annotated")) {
            listeners.all.forEach(bus::register);
        } else {
            listeners.lambdas().forEach(lambda -> bus.subscribe(Ping.class, lambda));
        }
        Consumer<Ping> publisher = bus::publish;
        return fromSystem
                ? world::process
                : () -> {
                    publishAll(publisher);
                    world.process();
                };
    }

    private EventType<Ping> createSio2Type(String name) {
        EventType<Ping> type = EventType.create(name, Ping.class);
        listeners.sio2Lambdas().forEach(lambda -> com.simsilica.event.EventBus.addListener(type, lambda));
        return type;
    }

    /** SiO2 dispatches on an {@code EventType} that the publisher passes, so it needs no look-up by class. */
    @SuppressWarnings("unchecked")
    private Runnable createSio2PassWithFourTypes() {
        com.simsilica.event.EventBus peer = com.simsilica.event.EventBus.getInstance();
        EventType<Ping>[] types = (EventType<Ping>[]) new EventType<?>[TYPE_COUNT];
        Arrays.setAll(types, i -> createSio2Type("Ping" + i));
        return () -> {
            for (int i = 0; i < EVENT_COUNT; i++) {
                peer.publishEvent(types[i % TYPE_COUNT], pings[i]);
            }
        };
    }

    private Consumer<Ping> createPeerPublisher() {
        return switch (variant) {
            case "SiO2" -> {
                EventType<Ping> type = createSio2Type("Ping");
                com.simsilica.event.EventBus peer = com.simsilica.event.EventBus.getInstance();
                yield ping -> peer.publishEvent(type, ping);
            }
            case "contrib-eventbus" -> {
                var peer = new net.mostlyoriginal.api.event.common.EventSystem();
                Worlds.build(new WorldConfigurationBuilder().with(peer));
                listeners.all.forEach(peer::registerEvents);
                yield peer::dispatch;
            }
            case "greenrobot" -> {
                var peer = new org.greenrobot.eventbus.EventBus();
                listeners.all.forEach(peer::register);
                yield peer::post;
            }
            case "Guava" -> {
                var peer = new com.google.common.eventbus.EventBus();
                listeners.all.forEach(peer::register);
                yield peer::post;
            }
            default -> {
                MBassador<Ping> peer = new MBassador<>(error -> {
                    throw new AssertionError(error);
                });
                listeners.all.forEach(peer::subscribe);
                yield peer::publish;
            }
        };
    }

    @Benchmark
    public void pass() {
        passCount++;
        pass.run();
    }

    @TearDown
    public void checkDeliveries() {
        listeners.all.forEach(
                listener -> Worlds.require(listener.sum, passCount * EVENT_COUNT * (EVENT_COUNT + 1) / 2, variant));
    }
}
