package io.ecsinput.action;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PollingTest extends Playing {
    private static final ButtonAction CHARGE = Action.button("charge");

    private static Named<Function<ActiveContext, Object>> poll(String name, Function<ActiveContext, Object> read) {
        return Named.of(name, read);
    }

    static Stream<Named<Function<ActiveContext, Object>>> polls() {
        return Stream.of(
                poll("isPressed", game -> game.state(JUMP).isPressed()),
                poll("justPressed", game -> game.state(JUMP).justPressed()),
                poll("justReleased", game -> game.state(JUMP).justReleased()),
                poll("takePress", game -> game.state(JUMP).takePress(ofSeconds(1))),
                poll("heldSeconds", game -> game.state(CHARGE).heldSeconds()),
                poll("progress", game -> game.state(CHARGE).progress()),
                poll("x", game -> game.state(MOVE).x()),
                poll("y", game -> game.state(MOVE).y()),
                poll("deltaX", game -> game.state(MOVE).deltaX()),
                poll("deltaY", game -> game.state(MOVE).deltaY()));
    }

    @ParameterizedTest
    @MethodSource("polls")
    void theVeryFirstPollAfterAModalIsPushedReadsRest(Function<ActiveContext, Object> poll) {
        ActiveContext game = inputs.add(game().bind(JUMP, Key.SPACE)
                .bind(CHARGE, Gestures.hold(), Key.C)
                .bind(MOVE, Bindings.wasd()));
        Object atRest = poll.apply(game);
        input.press(Key.C, Key.W, Key.D)
                .advance(ofMillis(100))
                .tap(Key.SPACE)
                .press(Key.SPACE)
                .frame();
        assertThat(poll.apply(game)).isNotEqualTo(atRest);
        input.release(Key.SPACE).press(Key.SPACE).frame();

        inputs.push(menu().modal());

        assertThat(poll.apply(game)).isEqualTo(atRest);
    }

    @Test
    void anActionThatNobodyBindsIsAtRest() {
        ButtonState jump = inputs.state(JUMP);
        VectorState move = inputs.state(MOVE);
        AxisState steer = inputs.state(STEER);

        assertThat(List.of(jump.isPressed(), jump.justPressed(), jump.justReleased(), jump.takePress(ofSeconds(1))))
                .containsOnly(false);
        assertThat(List.of(
                        jump.heldSeconds(),
                        jump.progress(),
                        move.x(),
                        move.y(),
                        move.deltaX(),
                        move.deltaY(),
                        steer.value(),
                        steer.delta()))
                .containsOnly(0f);
    }

    @Test
    void aPassesWayIsThePositionTimesItsLengthPlusMotion() {
        inputs.add(game().bind(MOVE, Bindings.wasd(), Mouse.MOTION));

        input.frameRate(4).press(Key.W).moveMouse(3, 2).frame();

        assertThat(List.of(inputs.state(MOVE).deltaX(), inputs.state(MOVE).deltaY()))
                .containsExactly(3f, 2.25f);
    }

    @Test
    void anEventAnswersOnlyForItsOwnActionAndPhase() {
        inputs.add(game().bind(JUMP, Gestures.repeat(ofMillis(10), ofSeconds(9)), Key.SPACE)
                .bind(FIRE, Key.F));
        input.bus()
                .subscribe(
                        ActionEvent.class,
                        event -> calls.add(event.phase() + ":"
                                + (event.pressed(JUMP) ? " pressed" : "")
                                + (event.pressedOrRepeated(JUMP) ? " stepped" : "")
                                + (event.released(JUMP) ? " released" : "")
                                + (event.ended(JUMP) ? " ended" : "")));

        input.tap(Key.F)
                .press(Key.SPACE)
                .frame()
                .frame()
                .release(Key.SPACE)
                .press(Key.SPACE)
                .focus(false)
                .frame();

        assertThat(calls)
                .containsExactly(
                        "PRESSED:",
                        "RELEASED:",
                        "PRESSED: pressed stepped",
                        "REPEATED: stepped",
                        "RELEASED: released ended",
                        "PRESSED: pressed stepped",
                        "CANCELLED: ended");
    }
}
