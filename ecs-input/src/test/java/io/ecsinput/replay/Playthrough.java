package io.ecsinput.replay;

import static java.time.Duration.ofMillis;

import com.artemis.World;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionDriver;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Processors;
import io.ecsinput.action.TypedEvent;
import io.ecsinput.device.Block;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.event.EventSystem;
import io.ecsinput.event.Step;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A small game that logs everything it is told, and a script that uses every sort of record. */
final class Playthrough {
    static final ButtonAction JUMP = Action.button("jump");
    static final ButtonAction CHAT = Action.button("chat");
    static final ButtonAction SEND = Action.button("send");
    static final InputContext GAME = InputContext.named("game")
            .bind(JUMP, Key.SPACE, Pad.SOUTH, Mouse.LEFT, Mouse.WHEEL_UP)
            .bind(Action.button("light"), Gestures.hold(), Key.F)
            .bind(CHAT, Key.T)
            .bind(Action.vector("move"), Bindings.wasd().with(Processors.smooth()), Pad.LEFT_STICK)
            .bind(Action.vector("look"), Mouse.MOTION);

    final List<String> log = new ArrayList<>();
    final Step step = new Step();
    final TestInput input;
    final World world;
    final ActiveContext game;

    Playthrough() {
        this(InputContext.named("chat").text());
    }

    Playthrough(InputContext chat) {
        chat.bind(SEND, Key.ENTER, Bindings.chord(Modifier.CTRL, Key.S));
        input = TestInput.with(step, new EventSystem<Object>() {
            private int pass;

            @Override
            protected void begin() {
                pass++;
            }

            @Override
            protected void process(Object event) {
                String character = event instanceof TypedEvent typed ? " " + Character.toString(typed.codePoint()) : "";
                log.add(pass + " " + world.getDelta() + " " + event + character);
            }
        });
        world = input.world();
        input.inputs().declare(chat);
        game = input.inputs().add(GAME);
        input.bus().subscribe(ActionEvent.class, event -> {
            if (event.pressed(CHAT)) {
                input.inputs().push(chat);
            } else if (event.pressed(SEND)) {
                event.context().close();
            }
        });
    }

    void play() {
        Device pad = input.plugIn("Gamepad");
        input.frameRate(10).press(Key.W).advance(ofMillis(200)).release(Key.W).frame();
        input.press(Key.F).advance(ofMillis(600)).release(Key.F).frameRate(30);
        input.type("thi é").tap(Key.ENTER).frame();
        input.moveMouse(3, 4)
                .press(Mouse.LEFT)
                .moveMouse(1, 0)
                .release(Mouse.LEFT)
                .scroll(0.6f)
                .frame()
                .scroll(0.6f)
                .frame();
        input.devices().setGuiTakes(true);
        input.tap(Mouse.LEFT).devices().setGuiTakes(false);
        input.devices().message("menu 2");
        input.press(pad, Pad.SOUTH)
                .move(pad, Pad.LEFT_STICK, 0.7f, -0.2f)
                .frame()
                .unplug(pad)
                .frame();
        input.press(Key.SPACE)
                .repeat(Key.SPACE)
                .frame()
                .focus(false)
                .frame()
                .focus(true)
                .frame();
        input.press(Key.SPACE).frame().devices().setBlock(Block.KEYS);
        input.frame().release(Key.SPACE).devices().setBlock(Block.NONE);
        input.inputs().player(0).rebind(GAME, JUMP, List.of(Bindings.button(Key.J)));
        input.tap(Key.SPACE).tap(Key.J).frame();
        try (ActionDriver button = game.driver()) {
            button.press(JUMP);
            input.frame();
        }
        input.frame();
    }

    /** Records the script, and returns what the game was told. */
    static List<String> record(Path file) throws IOException {
        Playthrough playthrough = new Playthrough();
        Recorder recorder = Recorder.start(playthrough.world, file);
        playthrough.play();
        recorder.close();
        return playthrough.log;
    }

    static List<String> replay(Path file) throws IOException {
        Playthrough playthrough = new Playthrough();
        Replay.open(playthrough.world, file).runToEnd();
        return playthrough.log;
    }
}
