package io.ecsinput.bench;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.jme3.input.InputManager;
import com.jme3.input.MouseInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.AnalogListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.input.controls.MouseAxisTrigger;
import com.jme3.input.event.InputEvent;
import com.jme3.input.event.MouseMotionEvent;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.VectorAction;
import io.ecsinput.bench.Stopwatch.Elapsed;
import io.ecsinput.bus.EventBus;
import io.ecsinput.bus.Subscribe;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.event.EventSystem;
import io.ecsinput.jme.EcsInputAppState;
import io.ecsinput.jme.JmeControls;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * A game's first six seconds in a fresh JVM, paced at 60 frames a second: a few keys, a hold, mouse look, four bus events
 * a pass to three subscribers, and a menu that opens and closes. Input and bus events start a second after the build.
 * The peer uses jME's mappings, and a list of listeners as its bus.
 */
public final class ColdPlay {
    private static final int IDLE_PASS_COUNT = 60;
    private static final int ACTIVE_PASS_COUNT = 300;
    private static final float FRAME = 1 / 60f;
    private static final long FRAME_NANOS = 1_000_000_000 / 60;

    private record Hit(int damage) {}

    private final KeyboardApp app = new KeyboardApp(List.of());
    private final Hit hit = new Hit(1);
    private int hitsPerPass;
    private int hits;
    private int jumps;
    private int holds;
    private int menus;
    private float walked;
    private float looked;

    private ColdPlay() {}

    /**
     * Takes "ours" or "jME", and prints the times of the build, of the first pass and of the slowest later pass. With
     * "Artemis" it only builds a world with no plugin, and with "world" one with the plugin. With "early" it builds that
     * world after the warm-up has completed.
     */
    public static void main(String[] arguments) throws ExecutionException, InterruptedException {
        switch (arguments[0]) {
            case "ours", "jME" -> new ColdPlay().play(arguments[0].equals("ours"));
            case "early" -> {
                EcsInputPlugin.startWarmUp().get();
                buildWorld(true);
            }
            default -> buildWorld(arguments[0].equals("world"));
        }
    }

    /** Uses no lambda, so that the build pays for bootstrapping {@code invokedynamic} if it needs that. */
    private static void buildWorld(boolean withPlugin) {
        Stopwatch stopwatch = new Stopwatch();
        WorldConfigurationBuilder builder = new WorldConfigurationBuilder();
        if (withPlugin) {
            builder.with(new EcsInputPlugin());
        }
        var _ = new World(builder.build());
        stopwatch.stop().print("build");
    }

    private void play(boolean ours) {
        List<List<InputEvent>> script = new ArrayList<>();
        for (int pass = -IDLE_PASS_COUNT; pass < ACTIVE_PASS_COUNT; pass++) {
            script.add(createEvents(pass));
        }
        Stopwatch stopwatch = new Stopwatch();
        Runnable afterInput = ours ? ours() : jme();
        Elapsed build = stopwatch.stop();
        List<Elapsed> passes = new ArrayList<>();
        long deadline = System.nanoTime();
        for (List<InputEvent> events : script) {
            hitsPerPass = passes.size() < IDLE_PASS_COUNT ? 0 : 4;
            app.send(events);
            stopwatch = new Stopwatch();
            app.getInputManager().update(FRAME);
            afterInput.run();
            passes.add(stopwatch.stop());
            deadline += FRAME_NANOS;
            while (System.nanoTime() < deadline) {
                LockSupport.parkNanos(deadline - System.nanoTime());
            }
        }
        if (hits != ACTIVE_PASS_COUNT * 12 || jumps != 3 || holds != 1 || menus != 1 || walked == 0 || looked == 0) {
            throw new AssertionError("Unexpected hits, jumps, holds, menus, walked or looked: "
                    + List.of(hits, jumps, holds, menus, walked, looked));
        }
        build.print("build");
        passes.removeFirst().print("first");
        passes.stream().reduce(Elapsed::max).orElseThrow().print("slowest");
    }

    /** Returns the input of a pass, counted from the first that has any. */
    private static List<InputEvent> createEvents(int time) {
        List<InputEvent> events = new ArrayList<>();
        hold(events, time, Key.W, 0, 100);
        hold(events, time, Key.D, 70, 130);
        hold(events, time, Key.E, 150, 210);
        hold(events, time, Key.ESCAPE, 220, 225);
        hold(events, time, Key.DOWN, 240, 245);
        hold(events, time, Key.ESCAPE, 270, 275);
        for (int jump = 20; jump < 150; jump += 50) {
            hold(events, time, Key.SPACE, jump, jump + 6);
        }
        if (time % 100 >= 20) {
            events.add(new MouseMotionEvent(time, 100, 1, time % 3 - 1, 0, 0));
        }
        return events;
    }

    private static void hold(List<InputEvent> events, int time, Key key, int from, int to) {
        if (time == from || time == to) {
            events.add(KeyboardApp.edge(key, time == from));
        }
    }

    private Runnable ours() {
        ButtonAction jump = Action.button("jump");
        ButtonAction use = Action.button("use");
        ButtonAction pause = Action.button("pause");
        VectorAction move = Action.vector("move");
        VectorAction look = Action.vector("look");
        InputContext menu =
                InputContext.named("menu").modal().bind(pause, Key.ESCAPE).bind(Action.button("next"), Key.DOWN);
        BaseSystem hero = new BaseSystem() {
            Inputs inputs;
            EventBus bus;

            @Override
            protected void processSystem() {
                walked += inputs.state(move).y();
                looked += inputs.state(look).x();
                for (int i = 0; i < hitsPerPass; i++) {
                    bus.publish(hit);
                }
            }

            @Subscribe
            @SuppressWarnings("unused")
            void on(Hit event) {
                hits += event.damage();
            }
        };
        BaseSystem actions = new EventSystem<ActionEvent>() {
            Inputs inputs;
            ActiveContext open;

            @Override
            protected void process(ActionEvent event) {
                jumps += event.pressed(jump) ? 1 : 0;
                holds += event.pressed(use) ? 1 : 0;
                if (event.pressed(pause) && open == null) {
                    open = inputs.push(menu);
                } else if (event.pressed(pause)) {
                    open.close();
                    open = null;
                    menus++;
                }
            }
        };
        EcsInputAppState ecs = new EcsInputAppState(new WorldConfigurationBuilder().with(actions, hero));
        ecs.inputs()
                .add(InputContext.named("game")
                        .bind(jump, Key.SPACE)
                        .bind(use, Gestures.hold(), Key.E)
                        .bind(pause, Key.ESCAPE)
                        .bind(move, Bindings.wasd())
                        .bind(look, Mouse.MOTION));
        ecs.bus().subscribe(Hit.class, event -> hits += event.damage());
        ecs.bus().subscribe(Hit.class, event -> hits += event.damage());
        app.getStateManager().attach(ecs);
        return () -> app.getStateManager().update(FRAME);
    }

    private Runnable jme() {
        Mappings game = new Mappings(app.getInputManager());
        List<Consumer<Hit>> listeners = List.of(
                event -> hits += event.damage(), event -> hits += event.damage(), event -> hits += event.damage());
        return () -> {
            app.getStateManager().update(FRAME);
            game.update();
            for (int i = 0; i < hitsPerPass; i++) {
                for (int j = 0; j < listeners.size(); j++) {
                    listeners.get(j).accept(hit);
                }
            }
        };
    }

    private final class Mappings implements ActionListener, AnalogListener {
        private static final List<Key> GAME_KEYS = List.of(Key.W, Key.A, Key.S, Key.D, Key.E, Key.SPACE);

        private final InputManager inputManager;
        private boolean paused;
        private int usedFor = -1;

        Mappings(InputManager inputManager) {
            this.inputManager = inputManager;
            map(Key.ESCAPE);
            mapGame();
        }

        private void map(Key key) {
            inputManager.addMapping(key.name(), new KeyTrigger(JmeControls.code(key)));
            inputManager.addListener(this, key.name());
        }

        private void mapGame() {
            for (Key key : GAME_KEYS) {
                map(key);
            }
            inputManager.addMapping("look", new MouseAxisTrigger(MouseInput.AXIS_X, false));
            inputManager.addListener(this, "look");
        }

        void update() {
            holds += usedFor >= 0 && ++usedFor == 30 ? 1 : 0;
            if (paused && !inputManager.hasMapping("DOWN")) {
                for (Key key : GAME_KEYS) {
                    inputManager.deleteMapping(key.name());
                }
                inputManager.deleteMapping("look");
                map(Key.DOWN);
            } else if (!paused && inputManager.hasMapping("DOWN")) {
                inputManager.deleteMapping("DOWN");
                mapGame();
                menus++;
            }
        }

        @Override
        public void onAction(String name, boolean pressed, float seconds) {
            switch (name) {
                case "SPACE" -> jumps += pressed ? 1 : 0;
                case "E" -> usedFor = pressed ? 0 : -1;
                case "ESCAPE" -> paused ^= pressed;
                default -> {}
            }
        }

        @Override
        public void onAnalog(String name, float value, float seconds) {
            walked += name.equals("W") ? 1 : 0;
            looked += name.equals("look") ? value : 0;
        }
    }
}
