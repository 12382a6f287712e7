package io.ecsinput.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.WheelEvent;
import io.ecsinput.testing.TestInput;
import org.junit.jupiter.api.Test;

class EarlySystemTest {
    private final Step step = new Step();
    private final EventSystem<DeviceEvent> taker = new EventSystem<>() {
        @Override
        protected void process(DeviceEvent event) {
            if (event instanceof WheelEvent || (event instanceof KeyEvent key && key.pressed(Key.A))) {
                consume();
            }
        }
    };
    private final TestInput input = TestInput.of(new World(new WorldConfigurationBuilder()
            .with(new EcsInputPlugin())
            .with(EcsInputPlugin.EARLY, taker, step)
            .build()));

    EarlySystemTest() {
        input.inputs()
                .add(InputContext.named("game")
                        .bind(Action.button("taken"), Key.A, Mouse.WHEEL_UP)
                        .bind(Action.button("free"), Key.B));
    }

    @Test
    void takingATurnOfTheWheelTakesItsNotch() {
        assertThat(input.scroll(1).frame().actions()).isEmpty();
    }

    @Test
    void whatItTookStaysTakenThoughAnExceptionPutsRoutingOff() {
        step.next(() -> Integer.parseInt("x"));
        assertThatThrownBy(input.press(Key.A, Key.B)::frame).isInstanceOf(NumberFormatException.class);

        assertThat(input.frame().actions()).containsExactly("game.free PRESSED");

        input.frame();
        assertThat(input.world()
                        .getAspectSubscriptionManager()
                        .get(Aspect.all(Event.class))
                        .getEntities()
                        .size())
                .isZero();
    }
}
