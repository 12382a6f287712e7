package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReboundTest extends Playing {
    private final InputContext game =
            game().bind(JUMP, Key.B).bind(FIRE, Key.F).bind(STEER, Bindings.axis(Key.A, Key.D));

    @Test
    void rebindingAHeldActionCancelsItAndNoOther() {
        inputs.add(game);
        input.press(Key.B, Key.F).frame().actions();

        inputs.player(0).rebind(game, JUMP, List.of(Bindings.button(Key.C)));

        assertThat(input.frame().actions()).containsExactly("game.jump CANCELLED REBOUND");
        assertThat(input.release(Key.B).tap(Key.B).frame().actions()).isEmpty();
        assertThat(input.press(Key.C).frame().actions()).containsExactly("game.jump PRESSED");
    }

    @Test
    void aReboundAxisLetsGoOfItsOldKey() {
        inputs.add(game);
        input.press(Key.A).frame().actions();

        inputs.player(0).rebind(game, STEER, List.of(Bindings.axis(Key.Q, Key.D)));

        assertThat(input.frame().actions()).containsExactly("game.steer CHANGED 0.0");
    }

    @Test
    void aPlayerWithPartOfAKeyboardGetsTheKeysTheyBind() {
        int friend = input.world().create();
        inputs.player(0).assign(Device.KEYBOARD).control(input.world().create(), game);
        inputs.player(1).assignKeys(Key.F).control(friend, game).rebind(game, FIRE, List.of(Bindings.button(Key.K)));

        input.press(Key.K).frame();

        assertThat(inputs.state(FIRE, friend).isPressed()).isTrue();
        assertThat(inputs.player(0).bindings(game, FIRE)).isEqualTo(game.bindings(FIRE));
    }

    @Test
    void aBindingOfTheWrongSortIsRefused() {
        Player player = inputs.player(0);

        assertThatThrownBy(() -> player.rebind(game, JUMP, List.of(Bindings.wasd())))
                .hasMessageContaining("game.jump needs a ButtonBinding");
        assertThatThrownBy(() -> player.rebind(game, CLOSE, List.of())).hasMessageContaining("no game.close");
        assertThatThrownBy(() ->
                        player.rebind(game, JUMP, List.of(Bindings.button(Key.A).with(Gestures.sequence(JUMP, JUMP)))))
                .hasMessageContaining("sequence");
    }

    @Test
    void anAxisNoLongerAnswersToOrHidesItsOldKeyAndItsNeighbourKeepsIt() {
        inputs.add(menu().bind(CLOSE, Key.A, Key.D));
        InputContext two = InputContext.named("two")
                .bind(STEER, Bindings.axis(Key.A, Key.D))
                .bind(MOVE, Bindings.vector(Key.W, Key.S, Key.X, Key.D));
        inputs.push(two);
        input.frame();

        inputs.player(0).rebind(two, STEER, List.of(Bindings.axis(Key.Q, Key.E)));

        assertThat(input.press(Key.A, Key.D).frame().actions())
                .containsExactly("menu.close PRESSED", "two.move CHANGED 1.0 0.0");
        assertThat(input.press(Key.E).frame().actions()).containsExactly("two.steer CHANGED 1.0");
    }

    @Test
    void anActionThatSharedTheOldKeyKeepsIt() {
        InputContext shared = menu().bind(JUMP, Key.B).bind(FIRE, Key.B);
        inputs.add(shared);
        input.frame();

        inputs.player(0).rebind(shared, JUMP, List.of(Bindings.button(Key.C)));

        assertThat(input.press(Key.B).frame().actions()).containsExactly("menu.fire PRESSED");
    }

    @Test
    void aNewBindingIsCancelledLikeAnyOtherAndADriverStillHoldsOn() {
        ActiveContext active = inputs.add(game);
        active.driver().press(FIRE);
        input.frame();
        inputs.player(0).rebind(game, JUMP, List.of(Bindings.button(Key.C)));
        inputs.player(0).rebind(game, FIRE, List.of(Bindings.button(Key.G)));
        input.press(Key.C).frame().actions();

        active.close();

        assertThat(input.frame().actions())
                .containsExactly("game.jump CANCELLED CONTEXT_DELETED", "game.fire CANCELLED CONTEXT_DELETED");
    }

    @Test
    void aSequenceThatIsReplacedStopsWatchingAndAnotherGoesOn() {
        ButtonAction combo = Action.button("combo");
        InputContext moves = menu().bind(JUMP, Key.B)
                .bind(combo, Gestures.sequence(JUMP, JUMP))
                .bind(FIRE, Gestures.sequence(JUMP, JUMP));
        inputs.add(moves);
        input.frame();

        inputs.player(0).rebind(moves, combo, List.of(Bindings.button(Key.C)));

        assertThat(input.tap(Key.B).tap(Key.B).frame().actions())
                .contains("menu.fire PRESSED")
                .doesNotContain("menu.combo PRESSED");
    }

    @Test
    void aKeyThatWasBoundAndUnboundGoesBackToTheRestOfTheKeyboard() {
        Player first = inputs.player(0).assign(Device.KEYBOARD);
        Player second = inputs.player(1).assignKeys(Key.F).control(input.world().create(), game);
        second.rebind(game, FIRE, List.of(Bindings.button(Key.K)));
        second.rebind(game, JUMP, List.of(Bindings.button(Key.K)));

        second.rebind(game, FIRE, game.bindings(FIRE));
        assertThat(first.has(Device.KEYBOARD, Key.K)).isFalse();
        second.rebind(game, JUMP, game.bindings(JUMP));
        assertThat(first.has(Device.KEYBOARD, Key.K)).isTrue();
    }

    @Test
    void actionsOnOneKeyEmitInTheOrderOfTheDefinitionWhicheverWasReboundFirst() {
        AxisAction lean = Action.axis("lean");
        InputContext context =
                game().bind(JUMP, Key.J).bind(FIRE, Key.F).bind(STEER, Key.S).bind(lean, Key.L);
        inputs.add(context);
        for (Action<?> action : context.actions().reversed()) {
            inputs.player(0)
                    .rebind(
                            context,
                            action,
                            List.of(
                                    action instanceof ButtonAction
                                            ? Bindings.button(Key.SPACE)
                                            : Bindings.axis(Key.X)));
            input.frame();
        }
        input.press(Key.SPACE, Key.X).frame();

        assertThat(input.actions())
                .containsExactly(
                        "game.jump PRESSED", "game.fire PRESSED", "game.steer CHANGED 1.0", "game.lean CHANGED 1.0");
    }
}
