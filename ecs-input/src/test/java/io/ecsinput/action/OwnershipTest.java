package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Device;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.device.WheelEvent;
import io.ecsinput.event.Subscription;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class OwnershipTest extends Playing {
    @Test
    void anOwnerGetsItsRepeatsAndReleaseThroughANewModal() {
        taker("owner", Key.SPACE);
        input.press(Key.SPACE).frame();
        inputs.push(menu().modal());
        taker("newcomer", Key.SPACE).push();

        input.repeat(Key.SPACE).release(Key.SPACE).frame();

        assertThat(calls).containsExactly("owner PRESSED", "owner REPEATED", "owner RELEASED");
    }

    @Test
    void aSubscriberThatConsumesOnlyReleasesCannotKeepOneFromItsOwner() {
        inputs.subscribe(Key.SPACE, event -> {
            if (event.released(Key.SPACE)) {
                inputs.consume();
            }
        });
        taker("owner", Key.SPACE);

        input.tap(Key.SPACE).frame();

        assertThat(calls).containsExactly("owner PRESSED", "owner RELEASED");
    }

    @Test
    void aSubscriberDecidesPressByPress() {
        AtomicBoolean talking = new AtomicBoolean(true);
        inputs.subscribe(Key.SPACE, event -> {
            if (talking.get()) {
                inputs.consume();
            }
        });
        inputs.add(game().bind(JUMP, Key.SPACE));

        input.press(Key.SPACE).frame();
        talking.set(false);
        input.release(Key.SPACE).frame();
        assertThat(input.actions()).isEmpty();

        input.press(Key.SPACE).frame();
        assertThat(input.actions()).containsExactly("game.jump PRESSED");
    }

    @Test
    void theContextBelowADeletedOwnerGetsOnlyTheNextPress() {
        inputs.add(game().bind(JUMP, Key.SPACE));
        ActiveContext owner = inputs.push(menu().bind(CLOSE, Key.SPACE));
        input.press(Key.SPACE).frame();

        input.world().delete(owner.entity());
        input.frame()
                .repeat(Key.SPACE)
                .release(Key.SPACE)
                .frame()
                .press(Key.SPACE)
                .frame();

        assertThat(input.actions())
                .containsExactly("menu.close PRESSED", "menu.close CANCELLED CONTEXT_DELETED", "game.jump PRESSED");
    }

    @Test
    void oneKeyOpensAndClosesTheMapOncePerPress() {
        ButtonAction open = Action.button("map");
        InputContext map = InputContext.named("map").bind(CLOSE, Key.M);
        inputs.add(game().bind(open, Key.M));
        input.bus().subscribe(ActionEvent.class, event -> {
            if (event.pressed(open)) {
                calls.add("opened");
                inputs.push(map);
            } else if (event.pressed(CLOSE)) {
                calls.add("closed");
                event.context().close();
            }
        });

        input.press(Key.M).frame().repeat(Key.M).frame().release(Key.M).frame();
        input.press(Key.M).frame().repeat(Key.M).frame();

        assertThat(calls).containsExactly("opened", "closed");
    }

    @Test
    void repeatsAndDoubledPressesAreOnePress() {
        inputs.add(game().bind(FIRE, Key.S));

        input.press(Key.S).frame().repeat(Key.S).press(Key.S).frame();

        assertThat(input.actions()).containsExactly("game.fire PRESSED");
        assertThat(inputs.state(FIRE).isPressed()).isTrue();
    }

    @Test
    void aReleaseOrRepeatWithNoPressReachesNobody() {
        input.bus()
                .subscribe(DeviceEvent.class, event -> calls.add(event.toString()))
                .includingConsumed();

        input.repeat(Key.S).release(Key.S).frame();

        assertThat(calls).isEmpty();
    }

    @Test
    void aDragThatBeganOnAWidgetNeverReachesTheWorld() {
        inputs.add(game().bind(FIRE, Mouse.LEFT).bind(LOOK, Mouse.MOTION));
        input.bus()
                .subscribe(DeviceEvent.class, event -> calls.add(event.toString()))
                .priority(1);

        input.devices().setGuiTakes(true);
        input.press(Mouse.LEFT).devices().setGuiTakes(false);
        input.frame().moveMouse(5, 5).frame().release(Mouse.LEFT).frame();
        assertThat(input.actions()).isEmpty();
        assertThat(calls).isEmpty();

        input.moveMouse(1, 2).frame();
        assertThat(input.actions()).containsExactly("game.look CHANGED 1.0 2.0");
    }

    @Test
    void aPressInTheWorldEndsThereThoughAWidgetTakesTheRelease() {
        inputs.add(game().bind(FIRE, Mouse.LEFT));

        input.press(Mouse.LEFT).frame().devices().setGuiTakes(true);
        input.release(Mouse.LEFT).frame();

        assertThat(input.actions()).containsExactly("game.fire PRESSED", "game.fire RELEASED");
    }

    @Test
    void aSubscriberThatConsumesAnActionsPressOwnsIt() {
        inputs.add(game().bind(JUMP, Key.SPACE));
        inputs.subscribe(JUMP, event -> {
            if (event.pressed(JUMP)) {
                inputs.consume();
            }
        });
        inputs.subscribe(JUMP, event -> calls.add(event.toString()));

        input.press(Key.SPACE).frame();
        assertThat(inputs.state(JUMP).isPressed()).isFalse();
        input.release(Key.SPACE).frame();

        assertThat(calls).isEmpty();
    }

    @Test
    void aNotchBelongsToWhoeverTookItsTurnOfTheWheel() {
        observer("above", Mouse.WHEEL_UP).priority(2);
        input.bus().subscribe(WheelEvent.class, event -> input.bus().consume()).priority(1);
        inputs.add(game().bind(JUMP, Mouse.WHEEL_UP));

        input.scroll(1).frame();

        assertThat(input.actions()).isEmpty();
        assertThat(calls).containsExactly("above PRESSED", "above RELEASED");
    }

    @Test
    void aSubscriberIsToldWhenItsPressIsCutOff() {
        taker("owner", Key.SPACE);

        input.press(Key.SPACE).frame().devices().setFocused(false);
        input.release(Key.SPACE).frame();

        assertThat(calls).containsExactly("owner PRESSED", "owner CANCELLED");
    }

    @Test
    void aReleaseIsConsumedAtThePointWhereItsPressWas() {
        observer("above", Key.SPACE);
        inputs.add(game().bind(JUMP, Key.SPACE));
        inputs.subscribe(Key.SPACE, event -> calls.add("logger " + event.phase()))
                .includingConsumed();
        Subscription repentant = observer("below", Key.SPACE).includingConsumed();
        observer("hidden", Key.SPACE);

        input.press(Key.SPACE).frame();
        repentant.close();
        input.repeat(Key.SPACE).release(Key.SPACE).frame();

        assertThat(calls)
                .containsExactly(
                        "above PRESSED",
                        "logger PRESSED",
                        "below PRESSED",
                        "above REPEATED",
                        "logger REPEATED",
                        "above RELEASED",
                        "logger RELEASED");
    }

    @Test
    void aSubscriberThatWasNotCalledForAPressGetsNeitherItsRepeatsNorItsRelease() {
        Subscription late = observer("late", Key.SPACE).enabled(false);
        input.press(Key.SPACE).frame();

        late.enabled(true);
        input.repeat(Key.SPACE).release(Key.SPACE).frame();

        assertThat(calls).isEmpty();
    }

    @Test
    void aReleaseCannotBeConsumed() {
        inputs.subscribe(Key.SPACE, event -> {
            if (!event.pressed()) {
                inputs.consume();
            }
        });
        observer("between", Key.SPACE);
        taker("owner", Key.SPACE);

        input.tap(Key.SPACE).frame();

        assertThat(calls).containsExactly("between PRESSED", "owner PRESSED", "between RELEASED", "owner RELEASED");
    }

    @Test
    void aNotchThatAGuiTookPressesNothing() {
        inputs.add(game().bind(JUMP, Mouse.WHEEL_UP));

        input.devices().setGuiTakes(true);
        input.scroll(1).frame();
        assertThat(input.actions()).isEmpty();

        input.devices().setGuiTakes(false);
        input.scroll(1).frame();
        assertThat(input.actions()).containsExactly("game.jump PRESSED", "game.jump RELEASED");
    }

    @Test
    void aPassThroughAxisKeepsAKeyThatAButtonBelowItTook() {
        inputs.add(game().bind(JUMP, Key.D));
        inputs.push(menu().passThrough().bind(STEER, Key.D).bind(CLOSE, Key.D));

        input.press(Key.D).frame();

        assertThat(input.actions())
                .containsExactlyInAnyOrder("menu.close PRESSED", "game.jump PRESSED", "menu.steer CHANGED 1.0");
    }

    @Test
    void wouldTakeForeseesChordsChangesAndBothWaysOfTheWheel() {
        inputs.add(game().bind(JUMP, Bindings.chord(Modifier.CTRL, Key.S)));
        assertThat(inputs.wouldTake(Device.KEYBOARD, Key.S)).isFalse();
        assertThat(inputs.wouldTake(Device.MOUSE, Mouse.WHEEL)).isFalse();
        assertThat(inputs.hasBound(Device.Kind.MOUSE)).isFalse();

        input.press(Key.RIGHT_CTRL);
        assertThat(inputs.wouldTake(Device.KEYBOARD, Key.S)).isTrue();

        for (var way : List.of(Mouse.WHEEL_UP, Mouse.WHEEL_DOWN)) {
            try (ActiveContext zoom = inputs.push(menu().bind(CLOSE, way))) {
                assertThat(inputs.wouldTake(Device.MOUSE, Mouse.WHEEL))
                        .as("%s on %s", zoom, way)
                        .isTrue();
            }
        }
        inputs.push(menu().bind(CLOSE, Pad.SOUTH));
        assertThat(inputs.hasBound(Device.Kind.PAD)).isTrue();
    }

    @Test
    void onlyModalAndTextContextsCoverAControl() {
        inputs.add(game().bind(JUMP, Key.S));
        assertThat(inputs.covers(Device.KEYBOARD, Key.S)).isFalse();

        inputs.push(menu().text());
        assertThat(inputs.covers(Device.KEYBOARD, Key.S)).isTrue();
        assertThat(inputs.covers(Device.MOUSE, Mouse.LEFT)).isFalse();

        ActiveContext dialog = inputs.push(menu().modal());
        assertThat(inputs.covers(Device.MOUSE, Mouse.LEFT)).isTrue();
        dialog.close();
        assertThat(inputs.covers(Device.MOUSE, Mouse.LEFT)).isFalse();
    }

    @Test
    void aPressInheritsNoAudienceFromAnEarlierOne() {
        observer("first", Key.A);
        ActiveContext watcher = inputs.add(menu().passThrough().bind(STEER, Key.B, Key.C));
        input.tap(Key.A).tap(Key.B).frame();
        taker("taker", Key.C).push();

        input.press(Key.C).frame();
        assertThat(watcher.state(STEER).value()).isZero();
        input.release(Key.C).frame();

        assertThat(calls).containsExactly("first PRESSED", "first RELEASED", "taker PRESSED", "taker RELEASED");
    }
}
