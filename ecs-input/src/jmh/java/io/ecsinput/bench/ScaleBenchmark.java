package io.ecsinput.bench;

import com.artemis.Aspect;
import com.artemis.EntitySubscription;
import com.artemis.World;
import io.ecsinput.action.Action;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.event.Event;
import io.ecsinput.rebind.Rebinding;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The same work at a small and a large size, to show what its cost grows with. */
@State(Scope.Thread)
@Fork(1)
public class ScaleBenchmark extends PackedHeap {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final Integer EVENT = 1;

    @Param({"bindings", "other-subscribers", "mouse", "burst", "quiet-after-burst", "churn", "receivers", "load"})
    public String work;

    @Param({"small", "large"})
    public String size;

    private World world;
    private Inputs inputs;
    private EventBus bus;
    private Devices devices;
    private Runnable pass;
    private long passes;
    private long delivered;
    private int deliveriesPerPass = 1;

    @Setup
    public void setUp() {
        world = Worlds.build(Worlds.createBuilder());
        inputs = world.getSystem(Inputs.class);
        bus = world.getSystem(EventBus.class);
        devices = world.getSystem(Devices.class);
        bus.subscribe(Integer.class, event -> delivered++);
        boolean large = size.equals("large");
        pass = switch (work) {
            case "bindings" -> edgesAmong(large ? 10_000 : 10);
            case "mouse" -> mouseReports(large ? 8000 / 60 : 125 / 60);
            case "burst" -> burst(large ? 1_000_000 : 10_000);
            case "quiet-after-burst" -> quietAfter(large ? 100_000 : 1);
            case "churn" -> churnAmong(large ? 10_000 : 10);
            case "receivers" -> receivers(large ? 10_000 : 100);
            case "load" -> load(large ? 10_000 : 100);
            default -> eventAmong(large ? 10_000 : 10);
        };
    }

    private Runnable edgesAmong(int bindings) {
        inputs.add(Worlds.contextOf(JUMP, bindings));
        inputs.subscribe(JUMP, event -> delivered++);
        deliveriesPerPass = 2;
        return () -> {
            devices.press(Key.SPACE);
            devices.release(Key.SPACE);
        };
    }

    /** Subscribers are entities, and Artemis takes longer over any larger world, so both sizes get as many in all. */
    private void fillUpFor(int subscribers) {
        IntStream.range(subscribers, 10_000).forEach(i -> world.create());
    }

    private Runnable eventAmong(int subscribers) {
        fillUpFor(subscribers);
        int target = world.create();
        int other = world.create();
        for (int i = 0; i < subscribers / 2; i++) {
            bus.subscribe(String.class, event -> delivered++);
            bus.subscribe(Integer.class, event -> delivered++).aimedAt(other);
        }
        return () -> bus.publishTo(target, EVENT);
    }

    /** Counts entities, of which there must be one for the motion and one for the action at either rate. */
    private Runnable mouseReports(int reports) {
        inputs.add(InputContext.named("game").bind(Action.vector("look"), Mouse.MOTION));
        EntitySubscription events = world.getAspectSubscriptionManager().get(Aspect.all(Event.class));
        deliveriesPerPass = 2;
        delivered = 2;
        return () -> {
            delivered += events.getEntities().size();
            for (int i = 0; i < reports; i++) {
                devices.moveMouse(i, 0, 1, 0);
            }
        };
    }

    private Runnable burst(int events) {
        deliveriesPerPass = events;
        return () -> {
            for (int i = 0; i < events; i++) {
                bus.publish(EVENT);
            }
        };
    }

    private Runnable quietAfter(int events) {
        burst(events).run();
        world.process();
        delivered -= events;
        deliveriesPerPass = 1;
        // Each pass counts itself, so any event that came late would show.
        return () -> delivered++;
    }

    private Runnable churnAmong(int subscribers) {
        fillUpFor(subscribers);
        IntStream.range(0, subscribers).forEach(i -> bus.subscribe(String.class, event -> delivered++));
        deliveriesPerPass = 2;
        return () -> {
            bus.subscribe(Integer.class, event -> delivered++).push().once();
            bus.publish(EVENT);
        };
    }

    private Runnable receivers(int count) {
        deliveriesPerPass = count + 1;
        return () -> {
            for (int i = 0; i < count; i++) {
                bus.subscribe(Integer.class, event -> delivered++).push().once();
            }
            bus.publish(EVENT);
        };
    }

    /** Parses and applies a text in which every action is bound. */
    private Runnable load(int actions) {
        inputs.add(Worlds.contextOf(JUMP, actions));
        Rebinding rebinding = Rebinding.of(world);
        String text = rebinding.snapshot();
        return () -> {
            rebinding.restore(text);
            bus.publish(EVENT);
        };
    }

    @Benchmark
    public void pass() {
        passes++;
        pass.run();
        world.process();
    }

    @TearDown
    public void checkDeliveries() {
        Worlds.require(delivered, passes * deliveriesPerPass, work);
    }
}
