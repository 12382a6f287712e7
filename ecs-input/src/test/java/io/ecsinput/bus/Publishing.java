package io.ecsinput.bus;

import com.artemis.World;
import io.ecsinput.event.Reader;
import io.ecsinput.event.Step;
import io.ecsinput.event.Subscription;
import io.ecsinput.testing.TestInput;
import java.util.ArrayList;
import java.util.List;

/** A world with a system to act from, between two that read. */
abstract class Publishing {
    sealed interface News permits Damage, Heal {}

    record Damage(int amount) implements News {}

    record Heal(int amount) implements News {}

    final Reader<News> before = new Reader<>() {};
    final Step system = new Step();
    final Reader<News> after = new Reader<>() {};
    final TestInput input = TestInput.with(before, system, after);
    final World world = input.world();
    final EventBus bus = input.bus();
    final List<String> calls = new ArrayList<>();

    Subscription listener(String name, Class<?> type) {
        return bus.subscribe(type, event -> calls.add(name));
    }

    void publishAndPass(Object... events) {
        List.of(events).forEach(bus::publish);
        input.frame();
    }
}
