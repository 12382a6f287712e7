package io.ecsinput.bench;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.action.Action;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Device;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.testing.TestInput;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A world of 100,000 entities with keys held and four pads reporting that they are at rest. */
@State(Scope.Thread)
@Fork(2)
public class IdleBenchmark extends PackedHeap {
    private static final VectorAction MOVE = Action.vector("move");

    @Param({"ours", "empty-systems"})
    public String variant;

    private static class Empty extends BaseSystem {
        @Override
        protected void processSystem() {}
    }

    private World world;
    private Devices devices;
    private Device[] pads = {};
    private long events;

    @Setup
    public void setUp() {
        if (!variant.equals("ours")) {
            // With no early system, only two of the plugin's three run.
            world = Worlds.populated(new WorldConfigurationBuilder().with(new Empty(), new Empty() {}), 100_000);
            return;
        }
        world = Worlds.populated(Worlds.createBuilder(), 100_000);
        TestInput input = TestInput.of(world);
        devices = input.devices();
        pads = IntStream.range(0, 4).mapToObj(i -> input.plugIn("Pad")).toArray(Device[]::new);
        input.inputs()
                .add(InputContext.named("game")
                        .bind(MOVE, Bindings.wasd(), Pad.LEFT_STICK)
                        .bind(Action.button("fire"), Key.SPACE, Key.F));
        input.press(Key.W, Key.D, Key.SPACE, Key.F).frame().frame();
        input.bus().subscribe(Object.class, event -> events++).includingConsumed();
    }

    @Benchmark
    public void pass() {
        for (Device pad : pads) {
            devices.move(pad, Pad.LEFT_STICK, 0, 0);
            devices.move(pad, Pad.RIGHT_STICK, 0, 0);
            devices.move(pad, Pad.LEFT_TRIGGER, 0);
            devices.move(pad, Pad.RIGHT_TRIGGER, 0);
        }
        world.process();
    }

    @TearDown
    public void checkThatNothingHappened() {
        if (events != 0) {
            throw new AssertionError(events + " events in idle passes");
        }
    }
}
