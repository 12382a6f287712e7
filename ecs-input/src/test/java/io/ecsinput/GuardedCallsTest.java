package io.ecsinput;

import static io.ecsinput.event.Worker.onAnotherThread;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.artemis.BaseSystem;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Block;
import io.ecsinput.device.Button;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.net.TickInput;
import io.ecsinput.testing.TestInput;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Goes through every public method, so that a new one cannot forget to check its thread. */
class GuardedCallsTest {
    private static final ButtonAction JUMP = Action.button("jump");

    private final TestInput input = TestInput.with();
    private final InputContext game = InputContext.named("game").bind(JUMP, Key.SPACE);
    private final ActiveContext context = input.inputs().add(game);
    private final Map<Class<?>, Object> samples = Map.ofEntries(
            entry(int.class, 1),
            entry(float.class, 0.5f),
            entry(boolean.class, true),
            entry(Object.class, "event"),
            entry(Class.class, String.class),
            entry(List.class, List.of()),
            entry(Consumer.class, (Consumer<Object>) event -> {}),
            entry(Duration.class, Duration.ZERO),
            entry(Key.class, Key.A),
            entry(Button.class, Key.A),
            entry(Control.class, Key.A),
            entry(Device.class, Device.KEYBOARD),
            entry(Block.class, Block.ALL),
            entry(Action.class, JUMP),
            entry(ButtonAction.class, JUMP),
            entry(AxisAction.class, Action.axis("steer")),
            entry(VectorAction.class, Action.vector("move")),
            entry(TickInput.class, new TickInput(game)),
            entry(InputContext.class, game));

    @Test
    void onlyPublishingAndReadingAValueWorkOffTheWorldsThread() {
        assertUnguarded(input.bus(), "isDisposed publish publishTo");
        assertUnguarded(input.inputs(), "frameLook isDisposed lastDevice");
        assertUnguarded(input.devices(), "block connected delta isDisposed isDown nanos pass travelX travelY");
        assertUnguarded(input.inputs().player(0), "canBind contexts devices entity has keys lastDevice number");
        assertUnguarded(context, "definition entity isAbove isActive isClosed name owner priority");
        assertUnguarded(context.driver(), "");
        assertUnguarded(
                input.bus().subscribe(String.class, event -> {}),
                "entity includesConsumed isAbove isActive isClosed owner priority");
    }

    private void assertUnguarded(Object handle, String names) {
        input.frame();
        Set<String> unguarded = new TreeSet<>();
        Class<?> api = handle instanceof BaseSystem
                ? handle.getClass()
                : handle.getClass().getInterfaces()[0];
        for (Method method : api.getMethods()) {
            if (method.getDeclaringClass().getName().startsWith("io.ecsinput") && !isRefusedToAWorker(handle, method)) {
                unguarded.add(method.getName());
            }
        }
        unguarded.remove("setEnabled");
        assertThat(String.join(" ", unguarded)).isEqualTo(names);
    }

    private boolean isRefusedToAWorker(Object handle, Method method) {
        Object[] arguments = Arrays.stream(method.getParameterTypes())
                .map(type -> type.isArray() ? Array.newInstance(type.componentType(), 0) : samples.get(type))
                .toArray();
        Throwable thrown = onAnotherThread(() -> catchThrowable(() -> method.invoke(handle, arguments)));
        return thrown != null && String.valueOf(thrown.getCause()).contains("was called from \"worker\"");
    }
}
