package io.ecsinput.jme;

import com.artemis.WorldConfigurationBuilder;
import com.jme3.input.InputManager;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.AnalogListener;
import com.jme3.input.controls.Trigger;
import com.jme3.input.event.InputEvent;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ContextEvent;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.TypedEvent;
import io.ecsinput.action.VectorAction;
import io.ecsinput.event.EventSystem;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** An application with the app state attached, and a system that notes what it sees. */
abstract class InApp {
    static final ButtonAction FIRE = Action.button("fire");
    static final ButtonAction JUMP = Action.button("jump");
    static final AxisAction STEER = Action.axis("steer");
    static final VectorAction LOOK = Action.vector("look");

    static final class Log extends EventSystem<ContextEvent> {
        private final List<String> lines = new ArrayList<>();
        boolean disposed;

        @Override
        protected void process(ContextEvent event) {
            lines.add(
                    event instanceof ActionEvent action
                            ? action + (action.reason() == null ? "" : " " + action.reason())
                            : Character.toString(((TypedEvent) event).codePoint()));
        }

        List<String> take() {
            List<String> taken = List.copyOf(lines);
            lines.clear();
            return taken;
        }

        @Override
        protected void dispose() {
            disposed = true;
        }
    }

    final ScriptedApp app = new ScriptedApp(settings -> {});
    final Hardware hardware = app.hardware;
    final Log log = new Log();
    final EcsInputAppState ecs = new EcsInputAppState(new WorldConfigurationBuilder().with(log));
    final Inputs inputs = ecs.inputs();

    /** What jME's own mappings were told. */
    final List<String> mapped = new ArrayList<>();

    InApp() {
        app.getStateManager().attach(ecs);
    }

    static InputContext game() {
        return InputContext.named("game");
    }

    List<String> frame() {
        app.frame();
        return log.take();
    }

    void mapAction(Trigger trigger) {
        app.getInputManager().addMapping("action", trigger);
        app.getInputManager()
                .addListener((ActionListener) (name, down, tpf) -> mapped.add(down ? "down" : "up"), "action");
    }

    void mapAnalog(Trigger... triggers) {
        app.getInputManager().addMapping("analog", triggers);
        app.getInputManager().addListener((AnalogListener) (name, value, tpf) -> mapped.add("moved"), "analog");
    }

    /** Returns one of the InputManager's private lists. */
    List<?> listeners(String name) throws ReflectiveOperationException {
        Field field = InputManager.class.getDeclaredField(name);
        field.setAccessible(true);
        return (List<?>) field.get(app.getInputManager());
    }

    /** Adds a raw listener, as a GUI toolkit does. */
    static void addGui(ScriptedApp app, Consumer<InputEvent> gui) {
        app.getInputManager().addRawInputListener(new RawListener() {
            @Override
            void onEvent(InputEvent event) {
                gui.accept(event);
            }
        });
    }
}
