package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.Gestures;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Controls that could never work for their action, or that would bypass the game's rules. */
class UnusableBindingTest extends Screen {
    private Path file;

    @BeforeEach
    void resolveFile(@TempDir Path directory) {
        file = directory.resolve("bindings.toml");
    }

    @Test
    void aCaptureForAHoldRefusesTheWheelAndKeepsWaiting() {
        List<String> reasons = new ArrayList<>();
        Capture capture = rebinding.capture(slot(REST, 0), Proposal::keepBoth).onRefusal(reasons::add);

        input.scroll(1).frame();
        assertThat(reasons).containsExactly("The wheel cannot be held down, which a hold requires.");
        assertThat(capture.isWaiting()).isTrue();

        input.tap(Key.K).frame();
        assertThat(labels(REST)).containsExactly("K", "Y");
    }

    @Test
    void noOtherChangeCombinesTheWheelWithAHold() {
        bind(slot(INVENTORY, 0), Mouse.WHEEL_UP);

        assertThat(rebinding.propose(slot(INVENTORY, 0), Key.R).canSwap()).isFalse();
        assertThatThrownBy(() -> rebinding.propose(slot(REST, 0), Mouse.WHEEL_DOWN))
                .hasMessageContaining("a hold");
        assertThatThrownBy(() -> rebinding.proposeChord(slot(STOP, 0), Mouse.WHEEL_DOWN, Key.K))
                .hasMessageContaining("a chord");
        assertThatThrownBy(() -> rebinding.setGesture(slot(INVENTORY, 0), Gestures.drag()))
                .hasMessageContaining("a drag");
        assertThat(rebinding.propose(slot(REST, 1), Mouse.WHEEL_DOWN).conflicts())
                .extracting(Conflict::slot)
                .containsExactly(slot(ZOOM, 0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rest = \"mouse.wheelUp\"",
                "stop = { control = \"mouse.wheelUp\", gesture = \"drag\" }",
                "stop = \"mouse.wheelUp+K\"",
                "look = { control = \"mouse.motion\", held = \"mouse.wheelUp\" }"
            })
    void loadReportsAWheelThatMustBeHeld(String entry) throws IOException {
        assertThat(rebinding.load(Files.writeString(file, "[explore]\n" + entry)))
                .anyMatch(note ->
                        note.line() == 2 && note.message().contains("never fires. The wheel cannot be held down"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"combo = \"K\"", "combo = { keyboard = { control = \"K\", like = \"none\" } }"})
    void aKeyForASequenceIsReportedAndIgnoredAndItsLineStays(String entry) throws IOException {
        assertThat(rebinding.load(Files.writeString(file, "[explore]\n" + entry + "\n")))
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("explore.combo", "is a sequence", "ignored");

        assertThat(input.tap(Key.K).frame().actions()).isEmpty();
        assertThat(input.tap(Key.SPACE).tap(Key.Q).frame().actions()).contains("explore.combo PRESSED");
        bind(slot(TALK, 0), Key.T);
        rebinding.save(file);
        assertThat(file).content().contains(entry);
    }

    @Test
    void aScreenCannotGiveASequenceAKey() {
        List<String> reasons = new ArrayList<>();
        rebinding.capture(rebinding.newSlot(EXPLORE, COMBO), Proposal::keepBoth).onRefusal(reasons::add);
        input.tap(Key.K).frame();

        assertThat(reasons).singleElement().asString().contains("is a sequence");
        assertThatThrownBy(() -> bind(slot(COMBO, 0), Key.K)).hasMessageContaining("is a sequence");
        assertThat(labels(COMBO)).isEmpty();
    }
}
