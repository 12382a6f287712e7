package io.ecsinput.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.testing.TestInput;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An exception in a plain system's loop leaves no press without its end. */
class ThrowingLoopTest {
    public static class Damage extends Component {
        int amount;

        static Damage createDamage(int amount) {
            Damage damage = new Damage();
            damage.amount = amount;
            return damage;
        }
    }

    /** Throws before its loop while {@code failing} is set. */
    static class CustomLoop extends BaseEntitySystem {
        final List<String> events = new ArrayList<>();
        ComponentMapper<KeyEvent> keyEvents;
        boolean failing;

        CustomLoop() {
            super(Aspect.all(KeyEvent.class));
        }

        @Override
        protected void processSystem() {
            if (failing) {
                throw new ArithmeticException("Simulated failure.");
            }
            IntBag ids = getEntityIds();
            for (int i = 0; i < ids.size(); i++) {
                events.add(keyEvents.get(ids.get(i)).toString());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void anIteratingSystemThatThrowsLosesNoEvent(int failingEventNumber) {
        class Thrower extends IteratingSystem {
            final List<String> events = new ArrayList<>();
            ComponentMapper<Event> eventMapper;

            Thrower() {
                super(Aspect.one(Damage.class, KeyEvent.class));
            }

            @Override
            protected void process(int entity) {
                Object payload = eventMapper.get(entity).payload();
                events.add(payload instanceof Damage damage ? "damage " + damage.amount : payload.toString());
                if (events.size() == failingEventNumber) {
                    throw new ArithmeticException("Simulated failure.");
                }
            }
        }
        Thrower thrower = new Thrower();
        CustomLoop later = new CustomLoop();
        TestInput input = TestInput.with(thrower, later);
        input.bus().publish(Damage.createDamage(1));
        input.bus().publish(Damage.createDamage(2));

        assertThatThrownBy(input.tap(Key.A).tap(Key.B)::frame).isInstanceOf(ArithmeticException.class);
        input.bus().publish(Damage.createDamage(3));
        input.frame().frame();

        assertThat(thrower.events)
                .containsExactly(
                        "damage 1", "damage 2", "A PRESSED", "A RELEASED", "B PRESSED", "B RELEASED", "damage 3");
        assertThat(later.events).containsExactly("A PRESSED", "A RELEASED", "B PRESSED", "B RELEASED");
    }

    @Test
    void aCustomLoopThatThrowsGetsACancelForEachMissedEnd() {
        CustomLoop loop = new CustomLoop();
        TestInput input = TestInput.with(loop).press(Key.A, Key.B, Key.C).frame();
        loop.events.clear();

        loop.failing = true;
        assertThatThrownBy(input.release(Key.A, Key.B)::frame).isInstanceOf(ArithmeticException.class);
        loop.failing = false;
        input.frame().release(Key.C).frame().frame();

        assertThat(loop.events).containsExactly("A CANCELLED", "B CANCELLED", "C RELEASED");
    }
}
