package io.ecsinput.jme;

import com.artemis.World;
import com.jme3.app.LegacyApplication;
import com.jme3.input.InputManager;
import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.dummy.DummyKeyInput;
import com.jme3.input.dummy.DummyMouseInput;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.system.NullContext;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Key;
import java.util.concurrent.Future;

/**
 * Sends keys and clicks through an app state on the warm-up thread, so that the frame of a player's first input loads no
 * classes. It must not touch jME's or a GUI library's singletons, which belong to the render thread.
 */
final class WarmUp {
    /** Class initialization submits this once per JVM. */
    private static final Future<?> COMPLETION =
            EcsInputPlugin.addWarmUpTask(world -> new WindowlessApplication().sendInput(world));

    private WarmUp() {}

    static Future<?> startOnce() {
        return COMPLETION;
    }

    /** An application whose devices alternate between presses and releases. It gets no built-in GUI bridges. */
    static final class WindowlessApplication extends LegacyApplication {
        private boolean pressed;

        private WindowlessApplication() {
            KeyInput keys = new DummyKeyInput() {
                @Override
                public void update() {
                    reportEvents();
                }
            };
            MouseInput mouse = new DummyMouseInput();
            keys.initialize();
            mouse.initialize();
            inputManager = new InputManager(mouse, keys, null, null);
            context = new NullContext() {
                @Override
                public Type getType() {
                    return Type.Display;
                }
            };
            context.setSystemListener(this);
        }

        private void sendInput(World world) {
            EcsInputAppState state = EcsInputAppState.running(world);
            state.inputs().add(InputContext.named("game").bind(Action.button("jump"), Key.SPACE));
            stateManager.attach(state);
            runFrames(4);
            state.inputs().push(InputContext.named("menu").exclusive());
            runFrames(2);
            stateManager.cleanup();
        }

        private void runFrames(int frameCount) {
            for (int i = 0; i < frameCount; i++) {
                inputManager.update(1);
                stateManager.update(1);
                pressed = !pressed;
            }
        }

        private void reportEvents() {
            inputManager.onKeyEvent(new KeyInputEvent(KeyInput.KEY_SPACE, ' ', pressed, false));
            inputManager.onKeyEvent(new KeyInputEvent(KeyInput.KEY_A, 'a', pressed, false));
            inputManager.onMouseMotionEvent(new MouseMotionEvent(1, 1, 1, 1, 1, 1));
            inputManager.onMouseButtonEvent(new MouseButtonEvent(MouseInput.BUTTON_LEFT, pressed, 1, 1));
        }
    }
}
