package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.device.TextEvent;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** What was worked out for a button's first press must never outlast a change. */
class SecondPressTest extends Playing {
    private final InputContext game = game().bind(JUMP, Key.SPACE, Pad.SOUTH);

    /** Taps Space, and checks that the forecast for an engine agrees with what happens. */
    private void assertSpacePresses(String... actions) {
        boolean foreseen = inputs.wouldTake(Device.KEYBOARD, Key.SPACE);
        assertThat(input.press(Key.SPACE).frame().actions()).containsExactly(actions);
        assertThat(foreseen).isEqualTo(actions.length > 0);
        input.release(Key.SPACE).frame().actions();
    }

    @Test
    void followsAContextThatIsSwitchedOffAndOn() {
        ActiveContext context = inputs.add(game);
        assertSpacePresses("game.jump PRESSED");
        context.enabled(false);
        assertSpacePresses();
        context.enabled(true);
        assertSpacePresses("game.jump PRESSED");
        context.withoutDevices();
        assertSpacePresses();
    }

    @Test
    void followsContextsThatComeGoAndChangePlaces() {
        ActiveContext context = inputs.add(game);
        assertSpacePresses("game.jump PRESSED");
        ActiveContext menu = inputs.push(menu().bind(CLOSE, Key.SPACE));
        assertSpacePresses("menu.close PRESSED");
        context.push();
        assertSpacePresses("game.jump PRESSED");
        context.close();
        assertSpacePresses("menu.close PRESSED");
        menu.close();
        assertSpacePresses();
    }

    @Test
    void followsBindings() {
        InputContext both = game().bind(JUMP, Key.SPACE).bind(FIRE, Key.F);
        inputs.add(both);
        assertSpacePresses("game.jump PRESSED");
        inputs.player(0).rebind(both, FIRE, List.of(Bindings.button(Key.SPACE)));
        assertSpacePresses("game.jump PRESSED", "game.fire PRESSED");
        inputs.player(0).rebind(both, JUMP, List.of());
        assertSpacePresses("game.fire PRESSED");
        inputs.player(0).rebind(both, FIRE, List.of());
        assertSpacePresses();
    }

    @Test
    void followsBindingsThatAHandlerChangesInTheMiddleOfThePress() {
        inputs.add(game);
        inputs.subscribe(Key.SPACE, event -> inputs.player(0).rebind(game, JUMP, List.of()))
                .once()
                .push();

        input.tap(Key.SPACE).frame().actions();

        assertSpacePresses();
    }

    @Test
    void followsAContextThatAHandlerSwitchesOffInTheMiddleOfThePress() {
        AtomicBoolean armed = new AtomicBoolean();
        inputs.add(menu().bind(CLOSE, Key.SPACE));
        ActiveContext context = inputs.push(game);
        inputs.subscribe(Key.SPACE, event -> context.enabled(!armed.get())).push();
        assertSpacePresses("game.jump PRESSED");

        armed.set(true);

        assertSpacePresses("menu.close PRESSED");
    }

    @Test
    void followsWhoseKeyItIs() {
        inputs.player(0).control(input.world().create(), game);
        assertSpacePresses("game.jump PRESSED");
        Player other = inputs.player(1).assignKeys(Key.SPACE);
        assertSpacePresses();
        other.leave();
        assertSpacePresses("game.jump PRESSED");
    }

    @Test
    void asksAConditionAndTestsAChordAgain() {
        AtomicBoolean armed = new AtomicBoolean(true);
        inputs.add(game().bind(FIRE, Bindings.button(Key.SPACE).when(armed::get))
                .bind(JUMP, Bindings.chord(Key.Q, Key.SPACE)));
        assertSpacePresses("game.fire PRESSED");
        armed.set(false);
        assertSpacePresses();
        input.press(Key.Q).frame();
        assertSpacePresses("game.jump PRESSED");
    }

    @Test
    void tellsTwoPadsApart() {
        Device mine = input.plugIn("Pad");
        Device other = input.plugIn("Pad");
        inputs.player(0).assign(mine).control(input.world().create(), game);

        assertThat(List.of(mine, other, mine))
                .extracting(pad -> inputs.wouldTake(pad, Pad.SOUTH))
                .containsExactly(true, false, true);
        assertThat(input.tap(mine, Pad.SOUTH).tap(other, Pad.SOUTH).frame().actions())
                .containsExactly("game.jump PRESSED", "game.jump RELEASED");
    }

    @Test
    void firesNoFalseBindingThatARebindLeftAloneOnItsKey() {
        InputContext both = game().bind(
                        JUMP,
                        Bindings.button(Key.E).when(() -> !inputs.state(FIRE).isPressed()))
                .bind(FIRE, Bindings.button(Key.E).when(() -> false));
        inputs.add(both);
        inputs.subscribe(Key.E, event -> inputs.player(0).rebind(both, JUMP, List.of()))
                .push();

        assertThat(input.press(Key.E).frame().actions()).isEmpty();
    }

    @Test
    void givesItsLetterToASubscriberThatCameAfterTheFirst() {
        input.type("a").frame();
        input.bus().subscribe(TextEvent.class, text -> calls.add(Character.toString(text.codePoint())));

        input.type("a").frame();

        assertThat(calls).containsExactly("a");
    }

    @Test
    void isOneOfManyThatHoldAnAction() {
        inputs.add(game().bind(JUMP, Key.A, Key.B, Key.C));

        assertThat(input.press(Key.A, Key.B, Key.C)
                        .release(Key.A, Key.C)
                        .tap(Key.A)
                        .frame()
                        .actions())
                .containsExactly("game.jump PRESSED");
        assertThat(input.release(Key.B).frame().actions()).containsExactly("game.jump RELEASED");
    }
}
