package io.ecsinput.jme.controls;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.action.Action;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.menu.ControlsMenu;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Rebinds a key on a detached screen, once per JVM, so that the real screen has no classes left to load. It runs on the
 * render thread, because drawing uses Lemur's singleton and jME's asset manager.
 */
final class ScreenWarmUp {
    private static final AtomicBoolean STARTED = new AtomicBoolean();

    private ScreenWarmUp() {}

    static void runOnce() {
        if (STARTED.getAndSet(true)) {
            return;
        }
        World world = new World(
                new WorldConfigurationBuilder().with(new EcsInputPlugin()).build());
        ControlsMenu menu = new ControlsMenu(
                world,
                InputContext.named("game")
                        .bind(Action.button("jump"), Key.SPACE, Mouse.LEFT, Pad.SOUTH)
                        .bind(Action.vector("move"), Bindings.wasd(), Pad.LEFT_STICK));
        ScreenView view = new ScreenView(menu);
        Devices devices = world.getSystem(Devices.class);
        menu.open();
        // This captures a key that is in use, and resolves the conflict.
        for (Key key : List.of(Key.ENTER, Key.W, Key.ENTER)) {
            devices.press(key);
            devices.release(key);
            world.process();
            view.update(1280, 720, List.of());
        }
        menu.rebinding().restore(menu.rebinding().snapshot());
        world.dispose();
    }
}
