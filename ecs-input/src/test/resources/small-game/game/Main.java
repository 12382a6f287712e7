package game;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.systems.IntervalIteratingSystem;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.bus.EventBus;
import io.ecsinput.bus.Subscribe;
import io.ecsinput.device.Key;
import io.ecsinput.event.EventSystem;
import io.ecsinput.rebind.Rebinding;
import io.ecsinput.testing.TestInput;

/** A game that uses each part of the library that needs reflection or another library. */
public class Main {
    static final ButtonAction FIRE = Action.button("fire");

    public static class Shot extends PooledComponent {
        private int power;

        @Override
        protected void reset() {}
    }

    static class Gun extends EventSystem<ActionEvent> {
        EventBus bus;

        @Subscribe(action = "fire")
        private void hear(ActionEvent event) {
            System.out.println("subscriber: " + event);
        }

        @Override
        protected void process(ActionEvent event) {
            Shot shot = new Shot();
            shot.power = 3;
            bus.publish(shot);
        }
    }

    static class Hits extends IntervalIteratingSystem {
        ComponentMapper<Shot> shots;

        Hits() {
            super(Aspect.all(Shot.class), 0.01f);
        }

        @Override
        protected void process(int entity) {
            System.out.println("plain system: " + shots.get(entity).power);
        }
    }

    public static void main(String[] arguments) {
        TestInput input = TestInput.with(new Gun(), new Hits());
        input.inputs().add(InputContext.named("game").bind(FIRE, Key.F)).ownedBy(input.world().create());
        Rebinding.of(input.world()).restore("[game]\nfire = 'G'");
        input.press(Key.G).frame();
        System.out.println("in a named module: " + EventBus.class.getModule().isNamed());
    }
}
