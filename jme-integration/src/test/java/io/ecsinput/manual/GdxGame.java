package io.ecsinput.manual;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3WindowAdapter;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.TypedEvent;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.event.EventSystem;

/** The libGDX program that {@link GdxIT} drives. It prints what a system, a subscriber and polling notice. */
public final class GdxGame extends ApplicationAdapter {
    private static final ButtonAction WALK = Action.button("walk");
    private static final ButtonAction TALK = Action.button("talk");

    private final World world = new World(new WorldConfigurationBuilder()
            .with(new EcsInputPlugin())
            .with(new Printer())
            .build());
    private final Inputs inputs = world.getSystem(Inputs.class);
    private final GdxInput input = new GdxInput(world.getSystem(Devices.class));

    static final class Printer extends EventSystem<ActionEvent> {
        @Override
        protected void process(ActionEvent event) {
            System.out.println("> " + event + (event.reason() == null ? "" : " " + event.reason()));
        }
    }

    /** Opens the window. */
    public static void main(String[] arguments) {
        GdxGame game = new GdxGame();
        var config = new Lwjgl3ApplicationConfiguration();
        config.setTitle("GdxGame");
        config.setWindowedMode(400, 300);
        config.setForegroundFPS(60);
        config.disableAudio(true);
        config.setWindowListener(new Lwjgl3WindowAdapter() {
            @Override
            public void focusLost() {
                game.input.setFocused(false);
            }

            @Override
            public void focusGained() {
                game.input.setFocused(true);
                System.out.println("> focused");
            }
        });
        new Lwjgl3Application(game, config);
    }

    @Override
    public void create() {
        Gdx.input.setInputProcessor(input);
        inputs.add(InputContext.named("game")
                .bind(WALK, Key.W)
                .bind(TALK, Key.T)
                .bind(Action.button("fire"), Mouse.RIGHT)
                .bind(Action.button("zoom"), Mouse.WHEEL_UP)
                .bind(Action.vector("look"), Mouse.MOTION));
        inputs.subscribe(TALK, event -> inputs.push(InputContext.named("chat").text()))
                .once();
        world.getSystem(EventBus.class)
                .subscribe(
                        TypedEvent.class,
                        event -> System.out.println("> typed " + Character.toString(event.codePoint())));
        System.out.println("ready");
    }

    @Override
    public void render() {
        world.setDelta(Gdx.graphics.getDeltaTime());
        world.process();
        if (inputs.state(WALK).justPressed()) {
            System.out.println("> polled walk");
        }
    }
}
