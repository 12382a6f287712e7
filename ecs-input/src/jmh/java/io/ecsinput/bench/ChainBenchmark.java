package io.ecsinput.bench;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.bus.EventBus;
import io.ecsinput.event.EventSystem;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Four systems pass one event along in one pass, among 100,000 entities. */
@State(Scope.Thread)
@Fork(3)
public class ChainBenchmark extends PackedHeap {
    @Param({"ours", "on-demand", "hand-written"})
    public String variant;

    public static final class Fire extends Component {}

    public static final class Shot extends Component {}

    public static final class Damage extends Component {}

    public static final class Died extends Component {}

    private final List<Component> events = List.of(new Fire(), new Shot(), new Damage(), new Died());
    private World world;
    private EventBus bus;
    private long passes;
    private long deaths;

    private class PlainLink extends IteratingSystem {
        private final int step;

        PlainLink(int step) {
            super(Aspect.all(events.get(step).getClass()));
            this.step = step;
        }

        @Override
        protected void process(int entity) {
            if (bus == null) {
                world.delete(entity);
            }
            publishEvent(step + 1);
        }
    }

    private class TypedLink<T> extends EventSystem<T> {
        private final int step;

        TypedLink(int step) {
            this.step = step;
        }

        @Override
        protected void process(T event) {
            publishEvent(step + 1);
        }
    }

    @Setup
    public void setUp() {
        boolean onDemand = variant.equals("on-demand");
        BaseSystem[] links = onDemand
                ? new BaseSystem[] {
                    new TypedLink<Fire>(0) {},
                    new TypedLink<Shot>(1) {},
                    new TypedLink<Damage>(2) {},
                    new TypedLink<Died>(3) {}
                }
                : new BaseSystem[] {new PlainLink(0) {}, new PlainLink(1) {}, new PlainLink(2) {}, new PlainLink(3) {}};
        WorldConfigurationBuilder builder = switch (variant) {
            case "hand-written" -> new WorldConfigurationBuilder();
            case "on-demand" -> Worlds.createBuilder(new EcsInputPlugin().entitiesOnDemand());
            default -> Worlds.createBuilder();
        };
        world = Worlds.populated(builder.with(links), 100_000);
        bus = world.getSystem(EventBus.class);
    }

    private void publishEvent(int step) {
        if (step == events.size()) {
            deaths++;
        } else if (bus == null) {
            world.edit(world.create()).add(events.get(step));
        } else {
            bus.publish(events.get(step));
        }
    }

    @Benchmark
    public void pass() {
        passes++;
        publishEvent(0);
        world.process();
    }

    @TearDown
    public void checkDeliveries() {
        Worlds.require(deaths, passes, variant);
    }
}
