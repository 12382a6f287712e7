package io.ecsinput;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.event.EventSystem;
import io.ecsinput.event.Subscription;
import java.lang.management.ManagementFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a game has finished with is given back. The limits are far below what keeping it would take. */
class LeakTest {
    public static class Ember extends Component {}

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static World worldOf(BaseSystem... systems) {
        return new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin())
                .with(systems)
                .build());
    }

    private static void talk(World world, int from, int to) {
        Inputs inputs = world.getSystem(Inputs.class);
        for (int i = from; i < to; i++) {
            ButtonAction answer = Action.button("answer " + i);
            ActiveContext dialogue =
                    inputs.push(InputContext.named("dialogue " + i).bind(answer, Key.SPACE));
            Subscription listener = inputs.subscribe(answer, new Consumer<>() {
                @Override
                public void accept(ActionEvent event) {}
            });
            world.getSystem(Devices.class).press(Key.SPACE);
            world.process();
            assertThat(inputs.state(answer).isPressed()).isTrue();
            dialogue.close();
            listener.close();
            world.getSystem(Devices.class).release(Key.SPACE);
            world.process();
            assertThat(inputs.state(answer).isPressed()).isFalse();
        }
    }

    @Test
    void closedContextsAndTheirActionsNamesAreForgotten() {
        World world = worldOf();
        InputContext declared = InputContext.named("menu");
        world.getSystem(Inputs.class).declare(declared);
        world.getSystem(Inputs.class).add(InputContext.named("open"));
        talk(world, 0, 1_000);
        long before = liveBytes();

        talk(world, 1_000, 21_000);

        assertThat(liveBytes() - before).isLessThan(20_000 * 25);
        assertThat(world.getSystem(Inputs.class).declared())
                .extracting(InputContext::name)
                .contains("menu", "open", "dialogue 20999");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nobody", "event system", "plain system"})
    void aBurstsMemoryIsGivenBack(String reader) {
        AtomicInteger read = new AtomicInteger();
        World world = switch (reader) {
            case "nobody" -> worldOf();
            case "event system" ->
                worldOf(new EventSystem<Ember>() {
                    @Override
                    protected void process(Ember ember) {
                        read.incrementAndGet();
                    }
                });
            default ->
                worldOf(new IteratingSystem(Aspect.all(Ember.class)) {
                    @Override
                    protected void process(int entity) {
                        read.incrementAndGet();
                    }
                });
        };
        if (reader.equals("plain system")) {
            // It needs all the entities at once, and Artemis's tables stay as large as they have ever been.
            IntStream.range(0, 250_000).forEach(i -> world.delete(world.create()));
        }
        world.process();
        long before = liveBytes();

        IntStream.range(0, 250_000).forEach(i -> world.getSystem(EventBus.class).publish(new Ember()));
        IntStream.range(0, 4).forEach(pass -> world.process());

        assertThat(liveBytes() - before).isLessThan(reader.equals("plain system") ? 24 << 20 : 3 << 20);
        assertThat(read).hasValue(reader.equals("nobody") ? 0 : 250_000);
        world.dispose();
    }
}
