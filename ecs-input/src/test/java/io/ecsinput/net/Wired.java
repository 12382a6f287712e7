package io.ecsinput.net;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActionDetails;
import io.ecsinput.action.ActionDriver;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Processors;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.testing.SimulatedNetwork;
import io.ecsinput.testing.TestInput;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/** A client whose input goes to a server, through two streams and a simulated network. */
abstract class Wired {
    static final float TICK = 1 / 60f;
    static final ButtonAction JUMP = Action.button("jump");
    static final ButtonAction FIRE = Action.button("fire");
    static final ButtonAction DOWN = Action.button("down");
    static final ButtonAction BOW = Action.button("bow");
    static final AxisAction STEER = Action.axis("steer");
    static final VectorAction MOVE = Action.vector("move");
    static final VectorAction LOOK = Action.vector("look");
    static final InputContext GAME = game(2);

    final TestInput client = TestInput.with();
    final ActiveContext local = client.inputs().add(GAME);
    final InputCapture capture = new InputCapture(local);
    final TestInput server = TestInput.with();
    final ActiveContext remote = server.inputs().add(GAME).withoutDevices();
    final ActionDriver driver = remote.driver();
    final List<String> sent = log(client);
    final List<String> arrived = log(server);
    final TickInput tick = new TickInput(GAME);
    final ByteBuffer packet = ByteBuffer.allocate(TickStream.MAX_PACKET_BYTES);
    final SimulatedNetwork network = new SimulatedNetwork(2, 1);
    final TickStream atServer = new TickStream(GAME);
    TickStream atClient = new TickStream(GAME);

    static InputContext game(float steering) {
        InputContext game = InputContext.named("game")
                .bind(JUMP, Key.SPACE)
                .bind(FIRE, Gestures.repeat(), Mouse.LEFT)
                .bind(DOWN, Key.DOWN)
                .bind(BOW, Gestures.hold(Duration.ofSeconds(2)), Key.B)
                .bind(STEER, Bindings.axis(Key.Q, Key.E).with(Processors.scale(steering)))
                .bind(MOVE, Bindings.wasd(), Pad.LEFT_STICK)
                .bind(LOOK, Mouse.MOTION);
        EnumSet.range(Key.DIGIT_1, Key.DIGIT_9)
                .forEach(key -> game.bind(Action.button("slot" + key.name().charAt(6)), key));
        return game;
    }

    /** Floats are printed with as many digits as tell them apart, so equal lines mean equal bits. */
    static List<String> log(TestInput input) {
        List<String> lines = new ArrayList<>();
        input.bus()
                .subscribe(
                        ActionEvent.class,
                        event -> lines.add(event + " " + event.reason() + " " + event.heldSeconds() + " "
                                + event.cursorX() + " " + event.cursorY() + " " + describe(event)));
        return lines;
    }

    static String describe(ActionDetails details) {
        return details.startX() + " " + details.startY() + " " + details.clicks() + " "
                + details.wasHeld(Modifier.SHIFT) + " " + details.bindingIndex() + " " + details.endedSequence();
    }

    /** Runs a tick at both ends, and returns the server's actions. */
    List<String> tick() {
        client.frame();
        atClient.send(capture.take(tick));
        return serve();
    }

    List<String> serve() {
        exchange(atClient, network.link(0));
        exchange(atServer, network.link(1));
        network.advance(TICK);
        while (atServer.receive(tick)) {
            driver.apply(tick);
        }
        return server.frame().actions();
    }

    void exchange(TickStream stream, Link link) {
        while (link.receive(packet.clear()) != Link.NOBODY) {
            stream.read(packet.flip());
        }
        stream.write(packet.clear(), TICK);
        link.send(1 - link.localPlayer(), packet.flip());
    }

    void settle() {
        for (int i = 0; i < 60; i++) {
            tick();
        }
    }

    void makeNetworkBad() {
        network.loss(0.2).doubling(0.1).delay(Duration.ofMillis(20), Duration.ofMillis(80));
    }
}
