package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.event.EntityRef;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayerTest extends Playing {
    private final InputContext game = game().bind(JUMP, Pad.SOUTH, Key.SPACE, Key.ENTER)
            .bind(MOVE, Pad.LEFT_STICK, Bindings.wasd(), Bindings.arrows());
    private final Device firstPad = input.devices().connect(0, "Pad");
    private final Device secondPad = input.devices().connect(1, "Pad");
    private final int hero = input.world().create();
    private final int friend = input.world().create();
    private final Player one = inputs.player(0);
    private final Player two = inputs.player(1);

    PlayerTest() {
        inputs.subscribe(
                JUMP,
                event -> calls.add((event.player() == hero ? "hero " : event.player() == friend ? "friend " : "nobody ")
                        + event.phase()));
    }

    private void onePadEach() {
        one.assign(firstPad).control(hero, game);
        two.assign(secondPad).control(friend, game);
    }

    @Test
    void oneDefinitionGivesEachPlayerTheirOwnStateAndEvents() {
        onePadEach();

        input.press(secondPad, Pad.SOUTH)
                .move(firstPad, Pad.LEFT_STICK, 1, 0)
                .press(Key.SPACE)
                .frame();

        assertThat(calls).containsExactly("friend PRESSED");
        assertThat(List.of(
                        inputs.state(MOVE, hero).x(), inputs.state(MOVE, friend).x()))
                .containsExactly(1f, 0f);
        assertThat(inputs.state(JUMP, hero).isPressed()).isFalse();
    }

    @Test
    void twoPlayersShareAKeyboardAndADefinition() {
        one.assign(Device.KEYBOARD).control(hero, game);
        two.assignKeys(menu().bind(MOVE, Bindings.arrows(), Pad.LEFT_STICK).bind(JUMP, Key.ENTER))
                .control(friend, game);

        input.press(Key.D, Key.LEFT, Key.ENTER, Key.SPACE).frame();

        assertThat(calls).containsExactly("friend PRESSED", "hero PRESSED");
        assertThat(List.of(
                        inputs.state(MOVE, hero).x(), inputs.state(MOVE, friend).x()))
                .containsExactly(1f, -1f);
    }

    @Test
    void aPlayerWithNothingAssignedHasWhatNobodyElseHas() {
        one.control(hero, game);
        two.assign(secondPad).control(friend, game);

        input.press(secondPad, Pad.SOUTH).press(firstPad, Pad.SOUTH).frame();

        assertThat(calls).containsExactly("friend PRESSED", "hero PRESSED");
    }

    @Test
    void anUnpluggedPadCancelsOnlyItsPlayerAndGoesBackToThem() {
        onePadEach();
        input.press(firstPad, Pad.SOUTH)
                .press(secondPad, Pad.SOUTH)
                .move(firstPad, Pad.LEFT_STICK, 1, 0)
                .frame();
        input.actions();

        input.devices().disconnect(firstPad);
        input.press(secondPad, Pad.SOUTH).frame();
        assertThat(input.actions()).containsExactly("game.jump CANCELLED DEVICE_GONE", "game.move CHANGED 0.0 0.0");
        assertThat(inputs.state(JUMP, friend).isPressed()).isTrue();

        Device returned = input.devices().connect(5, "Pad");
        input.press(returned, Pad.SOUTH).frame();
        assertThat(calls).endsWith("hero CANCELLED", "hero PRESSED");
    }

    @Test
    void twinPadsThatBothReturnAreToldApartByTheirSlots() {
        input.devices().disconnect(firstPad);
        input.devices().disconnect(secondPad);

        assertThat(input.devices().connect(0, "Wheel")).isNotIn(firstPad, secondPad);
        assertThat(input.devices().connect(1, "Pad")).isEqualTo(secondPad);
        assertThat(input.devices().connect(2, "Pad")).isEqualTo(firstPad);
    }

    @Test
    void padsDoNothingWhileTheWindowIsUnfocused() {
        inputs.add(game.bind(FIRE, Pad.LEFT_STICK_RIGHT));

        input.devices().setFocused(false);
        input.press(firstPad, Pad.SOUTH).move(firstPad, Pad.LEFT_STICK, 1, 0).frame();
        assertThat(input.actions()).isEmpty();

        input.devices().setFocused(true);
        input.release(firstPad, Pad.SOUTH).move(firstPad, Pad.LEFT_STICK, 1, 0).frame();
        assertThat(input.actions()).containsExactly("game.move CHANGED 1.0 0.0");
    }

    @Test
    void aPlayersModalLeavesTheOthersPlaying() {
        one.assign(Device.KEYBOARD).control(hero, game);
        two.assignKeys(Key.ENTER).control(friend, game);
        input.press(Key.SPACE, Key.ENTER).frame();

        inputs.push(menu().modalForPlayer()).ownedBy(hero);
        input.frame().release(Key.SPACE, Key.ENTER).press(Key.SPACE, Key.ENTER).frame();

        assertThat(calls)
                .containsExactly(
                        "hero PRESSED", "friend PRESSED", "hero CANCELLED", "friend RELEASED", "friend PRESSED");
    }

    @Test
    void aPlayerWhoLeavesTakesTheirScreensAlong() {
        onePadEach();
        ActiveContext bag = inputs.push(menu().modalForPlayer()).ownedBy(hero);
        one.control(hero);
        assertThat(bag.isClosed()).isFalse();

        one.leave();
        input.press(secondPad, Pad.SOUTH).frame();

        assertThat(calls).containsExactly("friend PRESSED");
    }

    @Test
    void aFullModalStopsEveryoneAndAnswersOnlyToItsPlayer() {
        onePadEach();
        inputs.push(menu().modal().bind(CLOSE, Pad.SOUTH)).ownedBy(hero);

        input.press(secondPad, Pad.SOUTH).press(firstPad, Pad.SOUTH).frame();

        assertThat(input.actions()).containsExactly("menu.close PRESSED");
    }

    @Test
    void aButtonOnAFreeDeviceJoinsOnceAndDoesNothingElse() {
        one.assign(firstPad).control(hero, game);
        List<Integer> joined = new ArrayList<>();
        inputs.onJoin(
                Pad.SOUTH, player -> joined.add(player.control(friend, game).number()));

        input.press(firstPad, Pad.SOUTH).tap(secondPad, Pad.SOUTH).frame();
        assertThat(calls).containsExactly("hero PRESSED");
        input.press(secondPad, Pad.SOUTH).frame();

        assertThat(joined).containsExactly(1);
        assertThat(two.devices()).containsExactly(secondPad);
        assertThat(calls).endsWith("friend PRESSED");
    }

    @Test
    void joiningOnTheKeyboardBringsTheMouse() {
        inputs.onJoin(Key.ENTER, player -> {});

        input.tap(Key.ENTER).frame();

        assertThat(one.devices()).containsExactly(Device.KEYBOARD, Device.MOUSE);
    }

    @Test
    void takingADeviceAwayCancelsWhatItHeldAndLeavingFreesIt() {
        onePadEach();
        input.press(firstPad, Pad.SOUTH).press(secondPad, Pad.SOUTH).frame().actions();

        one.unassign(firstPad);
        input.frame();
        two.leave();
        input.frame();

        assertThat(input.actions())
                .containsExactly("game.jump CANCELLED DEVICE_GONE", "game.jump CANCELLED CONTEXT_DELETED");
        assertThat(two.devices()).isEmpty();
        assertThat(two.entity()).isEqualTo(EntityRef.NONE);
    }

    @Test
    void eachPlayerRemembersTheDeviceTheyUsedLast() {
        one.assign(Device.KEYBOARD, firstPad).control(hero, game);
        two.assign(secondPad).control(friend, game);

        input.press(firstPad, Pad.NORTH).press(secondPad, Pad.NORTH).frame();
        assertThat(one.lastDevice()).isEqualTo(firstPad);

        input.press(Key.X).move(firstPad, Pad.LEFT_STICK, 0.1f, 0).frame();
        assertThat(List.of(one.lastDevice(), two.lastDevice())).containsExactly(Device.KEYBOARD, secondPad);
        assertThat(inputs.lastDevice()).isEqualTo(Device.KEYBOARD);
    }

    @Test
    void aConditionIsAskedAboutItsOwnPlayer() {
        InputContext shared = game().bind(JUMP, Bindings.button(Key.SPACE).when(player -> player == friend));
        inputs.add(shared).ownedBy(hero);
        inputs.add(shared).ownedBy(friend);

        input.press(Key.SPACE).frame();

        assertThat(calls).containsExactly("friend PRESSED");
    }

    @Test
    void oneCallGivesANewEntityThePlayersContextsAndDevices() {
        one.assign(firstPad).control(hero, game);
        input.press(firstPad, Pad.SOUTH).frame();
        input.world().delete(hero);
        input.release(firstPad, Pad.SOUTH).frame();

        one.control(friend);
        input.press(secondPad, Pad.SOUTH).press(firstPad, Pad.SOUTH).frame();

        assertThat(calls).containsExactly("hero PRESSED", "nobody CANCELLED", "friend PRESSED");
    }

    @Test
    void aContextsKeysIncludeThoseThatItsChordsHold() {
        InputContext guest = menu().bind(CLOSE, Bindings.chord(Key.RIGHT_SHIFT, Key.UP));
        inputs.player(1).assignKeys(guest).control(input.world().create(), guest);

        input.press(Key.RIGHT_SHIFT, Key.UP).frame();

        assertThat(input.actions()).containsExactly("menu.close PRESSED");
    }

    @Test
    void aKeyHasOnePlayerAndGoesWithTheKeyboardOrOnLeaving() {
        Device pad = input.plugIn("Spare");
        Player first = inputs.player(0).assignKeys(Key.A, Key.B).assign(pad);
        Player second = inputs.player(1).assignKeys(Key.B, Key.C);
        assertThat(first.keys()).containsExactly(Key.A);

        assertThat(first.unassign(pad).keys()).containsExactly(Key.A);
        assertThat(first.unassign(Device.KEYBOARD).keys()).isEmpty();
        second.leave();
        assertThat(second.keys()).isEmpty();
    }

    @Test
    void controllingAgainReplacesTheContextsAndANewEntityEndsTheOldOnesScreens() {
        int hero = input.world().create();
        Player player = inputs.player(0).control(hero, game().bind(JUMP, Key.SPACE));
        ActiveContext screen = inputs.push(menu()).ownedBy(hero);

        player.control(hero);
        assertThat(player.contexts()).hasSize(1);
        assertThat(input.press(Key.SPACE).frame().actions()).containsExactly("game.jump PRESSED");
        assertThat(inputs.contexts()).containsExactly(screen, player.contexts().get(0));

        player.control(input.world().create());
        assertThat(screen.isClosed()).isTrue();
    }

    @Test
    void takingControlOfAnEntityCancelsWhatItHeldOnOtherDevices() {
        int hero = input.world().create();
        inputs.add(game().bind(JUMP, Key.SPACE)).ownedBy(hero);
        Player player = inputs.player(0).assign(input.plugIn("Spare"));
        input.press(Key.SPACE).frame().actions();

        player.control(hero);

        assertThat(input.frame().actions()).containsExactly("game.jump CANCELLED DEVICE_GONE");
    }

    @Test
    void theLastDeviceIsForgottenOnlyWhenItIsTakenAway() {
        Device pad = input.plugIn("Spare");
        Player player = inputs.player(0).assign(Device.KEYBOARD, pad);
        input.tap(pad, Pad.SOUTH).frame();

        assertThat(player.assign(Device.MOUSE).lastDevice()).isEqualTo(pad);
        assertThat(player.unassign(pad).lastDevice()).isEqualTo(Device.KEYBOARD);
    }

    @Test
    void thePressThatJoinsReachesNoContextBelow() {
        Device pad = input.plugIn("Spare");
        inputs.add(game().bind(JUMP, Pad.START));
        inputs.onJoin(Pad.START, joined -> calls.add(joined.toString()));

        input.press(pad, Pad.START).frame();

        assertThat(calls).containsExactly("player 0");
        assertThat(input.actions()).isEmpty();
    }

    @Test
    void aContextThatBringsAReboundKeyTakesItFromWhoeverHoldsIt() {
        InputContext car = InputContext.named("car").bind(FIRE, Key.F);
        one.control(hero, game);
        two.assignKeys(Key.F).control(friend);
        two.rebind(car, FIRE, List.of(Bindings.button(Key.SPACE)));
        input.press(Key.SPACE).frame();

        inputs.add(car).ownedBy(friend);
        input.frame();

        assertThat(calls).containsExactly("hero PRESSED", "hero CANCELLED");
    }
}
