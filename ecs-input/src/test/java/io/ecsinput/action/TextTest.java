package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.device.TextEvent;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest extends Playing {
    private static final ButtonAction CHAT = Action.button("chat");
    private final InputContext chat = InputContext.named("chat").text().bind(CLOSE, Key.GRAVE);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aChatBoxCatchesTheVeryNextLetterButNotItsOwn(boolean oneFrame) {
        inputs.add(game().bind(CHAT, Key.T).bind(MOVE, Bindings.wasd()));
        inputs.subscribe(CHAT, event -> {
            if (event.pressed(CHAT)) {
                inputs.push(chat);
            }
        });
        List<Runnable> steps = List.of(
                () -> input.press(Key.T),
                () -> input.characters("t"),
                () -> input.release(Key.T),
                () -> input.type("w"));

        for (Runnable step : steps) {
            step.run();
            if (!oneFrame) {
                input.frame();
            }
        }
        input.frame();

        assertThat(input.typed()).isEqualTo("w");
        assertThat(input.actions()).noneMatch(action -> action.contains("move"));
    }

    @Test
    void aChatBoxOpenedThroughTheBusCatchesTheNextLetterToo() {
        inputs.subscribe(Key.T, event -> input.bus().publish("open")).once();
        input.bus().subscribe(String.class, event -> inputs.push(chat));

        input.type("two").frame();

        assertThat(input.typed()).isEqualTo("wo");
    }

    @Test
    void theRepeatsOfAKeyHeldFromBeforeTypeNothing() {
        inputs.add(game().bind(MOVE, Bindings.wasd()));
        input.press(Key.W).characters("w").frame();
        inputs.push(chat);

        input.repeat(Key.W).characters("w").frame();

        assertThat(input.typed()).isEmpty();
        assertVector(MOVE, 0, 0);
    }

    @Test
    void aKeyHeldInTheBoxRepeatsAndWalksNowhereAfterwards() {
        inputs.add(game().bind(MOVE, Bindings.wasd()));
        ActiveContext box = inputs.push(chat);

        input.press(Key.W).characters("w").repeat(Key.W).characters("w").frame();
        box.close();
        input.repeat(Key.W).characters("w").frame();

        assertThat(input.typed()).isEqualTo("ww");
        assertVector(MOVE, 0, 0);
    }

    @Test
    void aKeyThatTheBoxBindsActsAndTypesNothing() {
        inputs.push(chat);

        input.press(Key.GRAVE).characters("`").frame();

        assertThat(input.actions()).containsExactly("chat.close PRESSED");
        assertThat(input.typed()).isEmpty();
    }

    @Test
    void charactersWithNoKeyArriveWholeAndControlCharactersDoNot() {
        inputs.push(chat);

        input.characters("é日😀\b\n").devices().type(0xD83D);
        input.frame();

        assertThat(input.typed()).isEqualTo("é日😀");
    }

    @Test
    void theMouseAndPadsPassAndKeepWhatTheyHold() {
        Device pad = input.plugIn("Pad");
        inputs.add(game().bind(FIRE, Key.F, Mouse.LEFT).bind(JUMP, Key.SPACE, Pad.SOUTH));
        input.press(Key.F, Mouse.LEFT, Key.SPACE).frame().actions();

        inputs.push(chat);
        input.frame().press(pad, Pad.SOUTH).release(Mouse.LEFT).frame();

        assertThat(input.actions())
                .containsExactly("game.jump CANCELLED BLOCKED", "game.jump PRESSED", "game.fire RELEASED");
    }

    @Test
    void aModalAboveTheBoxStopsTheTyping() {
        inputs.push(chat);
        input.press(Key.A).characters("a").frame();

        inputs.push(menu().modal());
        input.repeat(Key.A).characters("aé").type("b").frame();

        assertThat(input.typed()).isEqualTo("a");
    }

    @Test
    void textSubscribersGetOnlyTheLettersOfKeysThatReachThem() {
        inputs.push(game().bind(JUMP, Key.J));
        input.bus().subscribe(TextEvent.class, event -> calls.add(Character.toString(event.codePoint())));

        input.type("jo").frame();

        assertThat(calls).containsExactly("o");
    }

    @Test
    void typingAndActionsComeInOneOrder() {
        inputs.push(chat);
        input.bus().subscribe(ContextEvent.class, event -> calls.add(event.toString()));

        input.type("a").press(Key.GRAVE).type("b").frame();

        assertThat(calls).containsExactly("chat text", "chat.close PRESSED", "chat text");
    }

    @Test
    void aLetterBelongsToItsKeyThoughAnotherKeyOrAButtonEndsInBetween() {
        inputs.push(menu().text());
        input.press(Key.A).frame();

        input.repeat(Key.A).tap(Mouse.LEFT).characters("a").frame();

        assertThat(input.typed()).isEqualTo("a");
    }

    @Test
    void aDoubledPressKeepsItsLetterWithTheKeysOwner() {
        inputs.add(game().bind(JUMP, Key.T));
        input.press(Key.T).characters("t").frame();
        inputs.push(menu().text());

        input.press(Key.T).characters("t").frame();

        assertThat(input.typed()).isEmpty();
    }
}
