package io.ecsinput.net;

import static io.ecsinput.net.Wired.GAME;
import static io.ecsinput.net.Wired.JUMP;
import static io.ecsinput.net.Wired.MOVE;
import static io.ecsinput.net.Wired.TICK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Aspect;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.EveryFrame;
import io.ecsinput.FixedStep;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Device;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.Pad;
import io.ecsinput.device.PadAxisEvent;
import io.ecsinput.event.EventSystem;
import io.ecsinput.testing.SyncTest;
import io.ecsinput.testing.TestInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What becomes of input that is held as a rollback starts or closes. */
class HandoverTest {
    private final List<String> byTick = new ArrayList<>();
    private final List<String> byPlainTick = new ArrayList<>();
    private final List<String> byFrame = new ArrayList<>();
    private final List<String> bySubscriber = new ArrayList<>();
    private final List<String> ofDevices = new ArrayList<>();
    private final TestInput input = TestInput.with(new Tick(), new PlainTick(), new Frame(), new Raw());
    private final FixedStep step = new FixedStep(input.world(), 60);
    private final ActiveContext controls = input.inputs().add(GAME);

    HandoverTest() {
        input.bus().subscribe(ActionEvent.class, event -> bySubscriber.add(event.toString()));
    }

    private final class Tick extends EventSystem<ActionEvent> {
        @Override
        protected void process(ActionEvent event) {
            byTick.add(event.toString());
        }
    }

    private final class PlainTick extends IteratingSystem {
        PlainTick() {
            super(Aspect.all(ActionEvent.class));
        }

        @Override
        protected void process(int entity) {
            byPlainTick.add(world.getMapper(ActionEvent.class).get(entity).toString());
        }
    }

    @EveryFrame
    private final class Frame extends EventSystem<ActionEvent> {
        @Override
        protected void process(ActionEvent event) {
            byFrame.add(event.toString());
        }
    }

    private final class Raw extends EventSystem<DeviceEvent> {
        @Override
        protected void process(DeviceEvent event) {
            if (event instanceof KeyEvent key) {
                ofDevices.add(key.key().name() + " " + key.phase());
            } else if (event instanceof PadAxisEvent stick) {
                ofDevices.add("stick " + stick.x());
            }
        }
    }

    private Rollback start(ActiveContext context) {
        Rollback rollback = new Rollback(input.world(), context, Link.alone());
        rollback.setInputDelay(0);
        return rollback;
    }

    private Rollback startWithRepeats() {
        Rollback rollback = start(controls);
        rollback.predict(2, () -> 0, saved -> {});
        SyncTest.watch(rollback, () -> 0);
        return rollback;
    }

    private void frame() {
        List.of(byTick, byPlainTick, byFrame, bySubscriber, ofDevices).forEach(List::clear);
        step.frame(TICK);
        assertThat(byPlainTick).isEqualTo(byTick);
    }

    private void everyoneHears(String... events) {
        frame();
        assertThat(List.of(byTick, byFrame, bySubscriber))
                .allSatisfy(heard -> assertThat(heard).containsExactly(events));
    }

    @Test
    void theStartCancelsAButtonAndAnAxisCarriesOn() {
        input.press(Key.SPACE, Key.W);
        frame();

        start(controls);

        everyoneHears("game.jump CANCELLED", "game.move CHANGED 0.0 0.0", "game.move CHANGED 0.0 1.0");
        assertThat(controls.state(JUMP).isPressed()).isFalse();
        input.release(Key.SPACE, Key.W);
        everyoneHears("game.move CHANGED 0.0 0.0");
    }

    @Test
    void theCloseCancelsAButtonAndAnAxisCarriesOn() {
        Rollback rollback = start(controls);
        input.press(Key.SPACE, Key.W);
        frame();

        rollback.close();

        everyoneHears("game.jump CANCELLED", "game.move CHANGED 0.0 0.0", "game.move CHANGED 0.0 1.0");
        assertThat(input.inputs().state(JUMP).isPressed()).isFalse();
        assertThat(input.inputs().state(MOVE).y()).isEqualTo(1);
        input.release(Key.SPACE, Key.W);
        everyoneHears("game.move CHANGED 0.0 0.0");
    }

    @Test
    void theTicksOfTheNextRollbackHearNothingOfThisMachinesOwnContext() {
        Rollback rollback = start(controls);
        input.press(Key.SPACE, Key.W);
        frame();

        rollback.close();
        start(controls);
        frame();

        assertThat(byTick)
                .containsExactly("game.jump CANCELLED", "game.move CHANGED 0.0 0.0", "game.move CHANGED 0.0 1.0");
    }

    @Test
    void aToggleStaysOnThroughTheStartAndTheClose() {
        ButtonAction crouch = Action.button("crouch");
        ActiveContext hero = input.inputs().add(InputContext.named("hero").bind(crouch, Gestures.toggle(), Key.C));
        input.tap(Key.C);
        frame();

        Rollback rollback = start(hero);
        everyoneHears("hero.crouch CANCELLED", "hero.crouch PRESSED");
        rollback.close();
        everyoneHears("hero.crouch CANCELLED", "hero.crouch PRESSED");
    }

    @Test
    void whatStaysLocalEndsOnlyForTheSystemsOfTheTick() {
        input.inputs()
                .add(InputContext.named("map")
                        .bind(Action.button("show"), Key.M)
                        .bind(Action.axis("zoom"), Bindings.axis(Key.O, Key.P)));
        input.press(Key.M, Key.P);
        frame();

        Rollback rollback = start(controls);
        frame();
        assertThat(byTick).containsExactly("map.show CANCELLED", "map.zoom CHANGED 0.0");
        assertThat(List.of(byFrame, bySubscriber)).allMatch(List::isEmpty);

        rollback.close();
        input.release(Key.M, Key.P);
        frame();
        assertThat(byTick).isEmpty();
        assertThat(byFrame)
                .containsExactly("map.show RELEASED", "map.zoom CHANGED 0.0")
                .isEqualTo(bySubscriber);
    }

    @Test
    void anActionThatIsKeptLocalCarriesOn() {
        input.press(Key.W);
        frame();

        Rollback rollback = start(controls);
        rollback.keepLocal(MOVE, JUMP);
        input.press(Key.SPACE);
        frame();
        assertThat(byFrame).endsWith("game.move CHANGED 0.0 1.0", "game.jump PRESSED");

        rollback.close();
        everyoneHears();
    }

    @Test
    void aSystemOfTheTickGetsTheEndsOfKeysAndSticks() {
        Device pad = input.plugIn("Pad");
        input.press(Key.X, Key.Y).move(pad, Pad.RIGHT_STICK, 0.25f, 0);
        frame();
        input.release(Key.Y);

        Rollback rollback = start(controls);
        frame();
        assertThat(ofDevices).containsExactly("X CANCELLED", "Y CANCELLED", "stick 0.0");

        rollback.close();
        input.release(Key.X).move(pad, Pad.RIGHT_STICK, 0, 0);
        frame();
        assertThat(ofDevices).isEmpty();
    }

    @Test
    void edgesThatNoTickHasReadYetStartNothingInTheFirstTick() {
        input.press(Key.SPACE);
        frame();
        input.release(Key.SPACE).press(Key.DOWN);
        step.frame(0);

        start(controls);
        frame();

        assertThat(byTick).containsExactly("game.jump CANCELLED");
    }

    @Test
    void aBusEventThatNoTickHasReadYetIsKept() {
        List<String> read = new ArrayList<>();
        TestInput other = TestInput.with(new EventSystem<String>() {
            @Override
            protected void process(String event) {
                read.add(event);
            }
        });
        FixedStep ticks = new FixedStep(other.world(), 60);
        other.bus().publish("unread");
        ticks.frame(0);
        other.bus().publish("queued");

        new Rollback(other.world(), other.inputs().add(GAME), Link.alone());
        ticks.frame(TICK);

        assertThat(read).containsExactly("unread", "queued");
    }

    @Test
    void theFirstTickGetsTheCancelsOfKeysThenActionsThenTheQueuedBusEvents() {
        List<String> read = new ArrayList<>();
        TestInput other = TestInput.with(new EventSystem<Object>() {
            @Override
            protected void process(Object event) {
                read.add(event.toString());
            }
        });
        FixedStep ticks = new FixedStep(other.world(), 60);
        other.inputs()
                .add(InputContext.named("map")
                        .bind(Action.button("show"), Key.M)
                        .bind(Action.button("pan"), Key.P));
        other.press(Key.P, Key.M, Key.Y, Key.X);
        ticks.frame(TICK);
        read.clear();
        other.bus().publish("queued");

        new Rollback(other.world(), other.inputs().add(GAME), Link.alone());
        ticks.frame(TICK);

        assertThat(read).endsWith("X CANCELLED", "Y CANCELLED", "map.show CANCELLED", "map.pan CANCELLED", "queued");
    }

    @Test
    void anEarlySystemGetsItsCancelsInTheFirstTickAndNoTurnOutsideIt() {
        List<String> read = new ArrayList<>();
        TestInput other = TestInput.of(new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin())
                .with(EcsInputPlugin.EARLY, new EventSystem<KeyEvent>() {
                    @Override
                    protected void process(KeyEvent event) {
                        read.add(event + " " + world.delta);
                    }
                })
                .build()));
        FixedStep ticks = new FixedStep(other.world(), 50);
        other.press(Key.X);
        ticks.frame(0.02f);

        new Rollback(other.world(), other.inputs().add(GAME), Link.alone());
        other.press(Key.Y);
        ticks.frame(0.02f);

        assertThat(read).containsExactly("X PRESSED 0.02", "X CANCELLED 0.02");
    }

    @Test
    void aHandlerOfTheStartsEventsPollsTheWholePass() {
        List<Float> deltas = new ArrayList<>();
        input.bus()
                .subscribe(
                        ActionEvent.class, _ -> deltas.add(controls.state(MOVE).deltaY()));
        input.press(Key.W);
        frame();
        deltas.clear();

        start(controls);
        frame();

        assertThat(deltas.getFirst()).isCloseTo(TICK, within(1e-6f));
    }

    @Test
    void anEventDelayedOutsideTheTicksNeverEntersTheNextRollback() {
        List<String> readByTick = new ArrayList<>();
        List<String> readBySubscriber = new ArrayList<>();
        TestInput other = TestInput.with(new EventSystem<String>() {
            @Override
            protected void process(String event) {
                readByTick.add(event);
            }
        });
        other.bus().subscribe(String.class, readBySubscriber::add);
        FixedStep ticks = new FixedStep(other.world(), 60);
        ActiveContext context = other.inputs().add(GAME);
        Rollback first = new Rollback(other.world(), context, Link.alone());
        ticks.frame(TICK);
        other.bus().publishAfter(Duration.ofMillis(40), "local");
        first.close();

        new Rollback(other.world(), context, Link.alone());
        ticks.frame(4 * TICK);

        assertThat(readBySubscriber).containsExactly("local");
        assertThat(readByTick).isEmpty();
    }

    @Test
    void theFirstTickHasTheSameCancelsWhenItRunsAgain() {
        Rollback earlier = start(controls);
        input.press(Key.SPACE);
        frame();
        earlier.close();
        Rollback rollback = startWithRepeats();

        frame();

        assertThat(byTick).containsExactly("game.jump CANCELLED", "game.jump CANCELLED");

        rollback.close();
        input.press(Key.X);
        frame();
        startWithRepeats();
        frame();
        assertThat(ofDevices).containsExactly("X CANCELLED", "X CANCELLED");
    }
}
