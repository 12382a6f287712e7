package io.ecsinput.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.systems.IntervalIteratingSystem;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.FixedStep;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionDriver;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonState;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.bus.Subscribe;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.MouseMotionEvent;
import io.ecsinput.net.InputCapture;
import io.ecsinput.net.TickInput;
import io.ecsinput.testing.TestInput;
import io.ecsinput.trace.Trace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whoever consumes a press owns it, and an end goes to exactly those who saw the press. */
class ConsumingTest {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final AxisAction STEER = Action.axis("steer");
    private static final InputContext GAME = InputContext.named("game")
            .bind(JUMP, Gestures.repeat(), Key.SPACE)
            .bind(STEER, Bindings.axis(Key.A, Key.D))
            .bind(Action.button("double"), Gestures.sequence(JUMP, JUMP));

    enum Way {
        SUBSCRIBER,
        EVENT_SYSTEM,
        PLAIN_SYSTEM
    }

    private final List<String> dialogueSaw = new ArrayList<>();
    private final Reader<ActionEvent> later = new Reader<>() {};
    private final Step poller = new Step();
    private boolean consuming = true;
    private Consumer<Boolean> enableDialogue;
    private TestInput input;
    private ActiveContext game;

    class Dialogue extends EventSystem<ActionEvent> {
        @Override
        protected void process(ActionEvent event) {
            if (see(event)) {
                consume();
            }
        }
    }

    class PlainDialogue extends IteratingSystem {
        PlainDialogue() {
            super(Aspect.all(ActionEvent.class).exclude(Consumed.class));
        }

        @Override
        protected void process(int entity) {
            if (see(world.getMapper(ActionEvent.class).get(entity))) {
                world.getMapper(Consumed.class).create(entity);
            }
        }
    }

    private boolean see(ActionEvent event) {
        dialogueSaw.add(event.toString());
        return consuming && !event.action().name().equals("double");
    }

    private void start(Way way) {
        BaseSystem dialogue = way == Way.EVENT_SYSTEM
                ? new Dialogue()
                : way == Way.PLAIN_SYSTEM ? new PlainDialogue() : new Step() {};
        input = TestInput.with(dialogue, poller, later);
        game = input.inputs().add(GAME);
        enableDialogue = dialogue::setEnabled;
        if (way == Way.SUBSCRIBER) {
            enableDialogue = input.bus().subscribe(ActionEvent.class, event -> {
                if (see(event)) {
                    input.bus().consume();
                }
            })::enabled;
        }
    }

    @ParameterizedTest
    @EnumSource
    void theOwnerGetsTheRepeatsAndTheEndAndNobodyAfterItGetsAnything(Way way) {
        start(way);
        List<Object> polled = new ArrayList<>();
        poller.next(() -> {
            ButtonState jump = input.inputs().state(JUMP);
            polled.addAll(List.of(jump.isPressed(), jump.justPressed(), jump.takePress(Duration.ofSeconds(1))));
        });

        input.press(Key.SPACE).frame();
        consuming = false;
        input.advance(Duration.ofMillis(550));
        assertThat(input.inputs().state(JUMP).heldSeconds()).isZero();
        input.release(Key.SPACE).frame();

        assertThat(dialogueSaw).containsExactly("game.jump PRESSED", "game.jump REPEATED", "game.jump RELEASED");
        assertThat(later.seen).isEmpty();
        assertThat(polled).containsExactly(false, false, false);
        assertThat(input.inputs().state(JUMP).justReleased()).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void aConsumedPressIsNotSent(Way way) {
        start(way);
        TestInput server = TestInput.with();
        ActionDriver remote = server.inputs().add(GAME).withoutDevices().driver();

        InputCapture capture = new InputCapture(game);

        input.press(Key.SPACE).frame();
        remote.apply(capture.take(new TickInput(GAME)));
        input.release(Key.SPACE).frame();
        remote.apply(capture.take(new TickInput(GAME)));

        assertThat(server.frame().actions()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aConsumedPressStillCountsInASequence(Way way) {
        start(way);

        input.tap(Key.SPACE).frame().tap(Key.SPACE).frame();

        assertThat(later.seen).containsExactly("game.double PRESSED", "game.double RELEASED");
    }

    @ParameterizedTest
    @EnumSource
    void startingToConsumeWhileKeysAreHeldLeavesNothingStuck(Way way) {
        start(way);
        consuming = false;
        input.press(Key.SPACE, Key.D).frame();
        consuming = true;

        input.release(Key.SPACE, Key.D).frame();

        assertThat(later.seen)
                .containsExactly(
                        "game.jump PRESSED", "game.steer CHANGED 1.0", "game.jump RELEASED", "game.steer CHANGED 0.0");
    }

    @ParameterizedTest
    @EnumSource
    void aPausedReaderGetsTheEndsThatItIsOwedAndNothingElse(Way way) {
        start(way);
        input.press(Key.SPACE, Key.D).frame();
        enableDialogue.accept(false);

        input.release(Key.SPACE, Key.D)
                .frame()
                .tap(Key.SPACE)
                .press(Key.A)
                .frame()
                .frame();
        assertThat(input.world()
                        .getAspectSubscriptionManager()
                        .get(Aspect.all(Event.class))
                        .getEntities()
                        .size())
                .isZero();
        dialogueSaw.clear();
        enableDialogue.accept(true);
        input.frame().release(Key.A).frame();

        assertThat(dialogueSaw).containsExactly("game.jump RELEASED", "game.steer CHANGED 0.0");
    }

    class Annotated extends Step {
        @Subscribe(key = Key.Q)
        void on(KeyEvent event) {
            dialogueSaw.add(event.toString());
        }
    }

    @Test
    void aDisabledSystemsAnnotatedMethodGetsItsEndOnceItIsEnabled() {
        Step annotated = new Annotated();
        input = TestInput.with(annotated).press(Key.Q).frame();
        annotated.setEnabled(false);
        input.release(Key.Q).frame().tap(Key.Q).frame();

        annotated.setEnabled(true);
        input.frame();

        assertThat(dialogueSaw).containsExactly("Q PRESSED", "Q RELEASED");
    }

    @ParameterizedTest
    @EnumSource(names = "SUBSCRIBER", mode = EnumSource.Mode.EXCLUDE)
    void theTraceNamesTheSystemThatConsumed(Way way) {
        start(way);
        Trace trace = Trace.of(input.world()).start();

        input.press(Key.SPACE).frame();

        assertThat(trace.explain(JUMP))
                .endsWith(way == Way.EVENT_SYSTEM ? "taken by Dialogue" : "taken by PlainDialogue");
        assertThat(input.bus().subscribers().toString()).contains("Dialogue.process");
    }

    @Test
    void aPlainSystemDoesNotGetTheBusEventThatItThrewOnAgain() {
        List<String> seen = new ArrayList<>();
        TestInput game = TestInput.with(new IteratingSystem(Aspect.all(Event.class)) {
            @Override
            protected void process(int entity) {
                Object event = world.getMapper(Event.class).get(entity).payload();
                if (event instanceof KeyEvent key) {
                    seen.add(key.key().id());
                } else if (event instanceof String poison) {
                    seen.add(poison);
                    throw new ArithmeticException();
                }
            }
        });
        // The system ignores the motion, which comes between the key and the bus event.
        game.bus().subscribe(MouseMotionEvent.class, _ -> game.bus().publish("poison"));

        assertThatThrownBy(game.press(Key.A).moveMouse(1, 1)::frame).isInstanceOf(ArithmeticException.class);
        game.press(Key.B).frame();

        assertThat(seen).containsExactly("A", "poison", "B");
    }

    @Test
    void aPlainSystemThatThrowsInItsLoopGetsTheRestOfItsInputNextTime() {
        input = TestInput.with(new IteratingSystem(Aspect.all(KeyEvent.class)) {
            @Override
            protected void process(int entity) {
                KeyEvent event = world.getMapper(KeyEvent.class).get(entity);
                dialogueSaw.add(event.toString());
                if (event.pressed(Key.B)) {
                    throw new ArithmeticException();
                }
            }
        });
        input.press(Key.A).frame().press(Key.B).release(Key.A).tap(Key.C);

        assertThatThrownBy(input::frame).isInstanceOf(ArithmeticException.class);
        input.frame().frame();

        assertThat(dialogueSaw).containsExactly("A PRESSED", "B PRESSED", "A RELEASED", "C PRESSED", "C RELEASED");
    }

    @Test
    void anEventSystemPollsItsOwnView() {
        class Charge extends Dialogue {
            final List<Boolean> held = new ArrayList<>();

            @Override
            protected void end() {
                held.add(state(JUMP).isPressed());
            }
        }
        Charge owner = new Charge();
        Charge after = new Charge() {};
        input = TestInput.with(owner, after);
        input.inputs().add(GAME);

        input.press(Key.SPACE).frame().frame().release(Key.SPACE).frame();

        assertThat(owner.held).containsExactly(true, true, false);
        assertThat(after.held).containsOnly(false);
    }

    static class KeyTaker extends Reader<DeviceEvent> {
        @Override
        protected void process(DeviceEvent event) {
            super.process(event);
            if (event instanceof KeyEvent key && key.pressed()) {
                consume();
            }
        }
    }

    @Test
    void aSystemThatConsumesAKeyOwnsItsCharactersAndKeepsItFromAxes() {
        KeyTaker taker = new KeyTaker();
        Reader<DeviceEvent> after = new Reader<>() {};
        input = TestInput.with(taker, after);

        input.press(Key.D).characters("d").frame().repeat(Key.D).characters("d").frame();
        input.inputs().add(GAME);
        assertThat(input.frame().inputs().state(STEER).value()).isZero();
        input.release(Key.D).frame();

        assertThat(taker.seen).containsExactly("D PRESSED", "text", "D REPEATED", "text", "D RELEASED");
        assertThat(after.seen).isEmpty();
    }

    @Test
    void aLowerWorldWaitsForATickSystemThatMayConsume() {
        TestInput lower = TestInput.with();
        lower.inputs().add(GAME);
        input = TestInput.with(new KeyTaker());
        input.inputs().passOnTo(lower.inputs());
        FixedStep step = new FixedStep(input.world(), 20);

        input.press(Key.SPACE);
        for (int frame = 0; frame < 10; frame++) {
            step.frame(0.01f);
            lower.frame();
        }

        assertThat(lower.deviceEvents()).containsExactly("Space PRESSED");
        assertThat(lower.actions()).isEmpty();
    }

    @Test
    void aPressThatASlowSystemConsumesLaterIsCancelledInALowerWorld() {
        TestInput lower = TestInput.with();
        lower.inputs().add(GAME);
        input = TestInput.with(new IntervalIteratingSystem(Aspect.all(KeyEvent.class), 0.1f) {
            @Override
            protected void process(int entity) {
                world.getMapper(Consumed.class).create(entity);
            }
        });
        input.inputs().passOnTo(lower.inputs());

        input.press(Key.SPACE);
        for (int frame = 0; frame < 10; frame++) {
            input.frame();
            lower.frame();
        }

        assertThat(lower.actions()).containsExactly("game.jump PRESSED", "game.jump CANCELLED RESET");
    }
}
