package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Device;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.TextEvent;
import io.ecsinput.event.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A key that has been pressed before takes a cached route, which must follow every change to its receivers. */
class RepeatedPressTest {
    private static final ButtonAction JUMP = Action.button("jump");

    private final World world =
            new World(new WorldConfigurationBuilder().with(new EcsInputPlugin()).build());
    private final Devices devices = world.getSystem(Devices.class);
    private final Inputs inputs = world.getSystem(Inputs.class);
    private final InputContext game = InputContext.named("game").bind(JUMP, Key.TAB);
    private final List<String> log = new ArrayList<>();

    /** Does not use {@code TestInput}, which reads every device event and so turns the cache off. */
    RepeatedPressTest() {
        inputs.add(game);
        world.getSystem(EventBus.class).subscribe(ActionEvent.class, event -> log.add(event.toString()));
        tapKey();
        tapKey();
        log.clear();
    }

    private void tapKey() {
        devices.press(Key.TAB);
        devices.release(Key.TAB);
        world.process();
    }

    @Test
    void itIsPolledAndCountedLikeTheFirst() {
        devices.press(Key.TAB);
        world.process();

        assertThat(log).containsExactly("game.jump PRESSED");
        assertThat(inputs.state(JUMP).justPressed()).isTrue();
        assertThat(inputs.state(JUMP).details().clicks()).isEqualTo(3);
        assertThat(inputs.wouldTake(Device.KEYBOARD, Key.TAB)).isTrue();
    }

    @Test
    void aNewSubscriberCanTakeTheNextPressButNotTheHeldOnesRelease() {
        devices.press(Key.TAB);
        world.process();
        inputs.subscribe(Key.TAB, event -> {
                    log.add(event.toString());
                    inputs.consume();
                })
                .push();
        devices.release(Key.TAB);
        tapKey();

        assertThat(log).containsExactly("game.jump PRESSED", "game.jump RELEASED", "Tab PRESSED", "Tab RELEASED");
    }

    @Test
    void aMenuThatAHandlerOpensGetsTheNextPressOfTheSameFrame() {
        inputs.subscribe(
                        JUMP,
                        _ -> inputs.push(InputContext.named("menu").modal().bind(Action.button("next"), Key.TAB)))
                .once();
        tapKeyTwice();

        assertThat(log)
                .containsExactly("game.jump PRESSED", "game.jump CANCELLED", "menu.next PRESSED", "menu.next RELEASED");
    }

    private void tapKeyTwice() {
        devices.press(Key.TAB);
        devices.release(Key.TAB);
        tapKey();
    }

    @Test
    void aRebindingAGuiAndADesktopShortcutEachStopIt() {
        devices.press(Key.LEFT_ALT);
        tapKey();
        devices.release(Key.LEFT_ALT);
        tapKeyTwice();
        assertThat(log).hasSize(4);

        devices.setGuiTakes(true);
        tapKey();
        devices.setGuiTakes(false);
        tapKeyTwice();
        assertThat(log).hasSize(8);

        inputs.player(0).rebind(game, JUMP, List.of(Bindings.button(Key.J)));
        assertThat(inputs.wouldTake(Device.KEYBOARD, Key.TAB)).isFalse();
        tapKey();
        assertThat(log).hasSize(8);
    }

    @Test
    void aNewAspectGetsItsDeviceEvents() {
        EntitySubscription keys = world.getAspectSubscriptionManager().get(Aspect.all(KeyEvent.class));
        tapKey();

        assertThat(keys.getEntities().size()).isEqualTo(2);
    }

    @Test
    void aLossOfFocusCancelsIt() {
        devices.press(Key.TAB);
        devices.setFocused(false);
        devices.setFocused(true);
        tapKey();

        assertThat(log)
                .containsExactly("game.jump PRESSED", "game.jump CANCELLED", "game.jump PRESSED", "game.jump RELEASED");
    }

    @Test
    void itsCharacterDoesNotReleaseIt() {
        devices.press(Key.TAB);
        devices.type('x');
        world.process();

        assertThat(log).containsExactly("game.jump PRESSED");
    }

    @Test
    void itsCharacterFollowsANewOrderOfTextSubscribers() {
        List<Subscription> fields = Stream.of("name", "chat")
                .map(name -> world.getSystem(EventBus.class).subscribe(TextEvent.class, _ -> {
                    log.add(name);
                    inputs.consume();
                }))
                .toList();
        for (int i = 0; i < 3; i++) {
            if (i == 2) {
                fields.getLast().push();
            }
            devices.press(Key.O);
            devices.type('o');
            devices.release(Key.O);
            world.process();
        }

        assertThat(log).containsExactly("name", "name", "chat");
    }
}
