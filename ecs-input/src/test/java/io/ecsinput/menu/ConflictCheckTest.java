package io.ecsinput.menu;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Key;
import io.ecsinput.rebind.BindingSlot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConflictCheckTest extends InMenu {
    @ParameterizedTest
    @CsvSource({"Swap, Space, J", "Replace, Space, ''", "Keep both, Space, Space", "Cancel, J, Space"})
    void aResetAsksAboutItsConflicts(String answer, String expectedJump, String expectedFire) {
        tap(Key.F1);
        bindFirstCell("Jump", Key.J);
        bindFirstCell("Fire", Key.SPACE);

        click("Jump", 4);
        press("Reset to default");
        assertThat(page().title()).isEqualTo("Space is already in use");
        press(answer);
        press("Back");

        assertThat(cells("Jump")).startsWith(expectedJump);
        assertThat(cells("Fire")).startsWith(expectedFire);
    }

    @Test
    void aResetWithSeveralConflictsReplacesThemAll() {
        tap(Key.F1);
        bindFirstCell("Up", Key.I);
        bindFirstCell("Down", Key.K);
        bindFirstCell("Jump", Key.S);
        rebinding.propose(new BindingSlot(DRIVING, HORN, 0), Key.W).keepBoth();

        click("Move", 4);
        press("Reset to default");
        assertThat(page().notes()).hasSize(2);
        assertThat(buttons()).containsExactly("Replace", "Keep both", "Cancel");
        press("Replace");

        assertThat(rebinding.isDefault(WALKING, MOVE)).isTrue();
        assertThat(rebinding.prompt(WALKING, JUMP) + rebinding.prompt(DRIVING, HORN))
                .doesNotContain("S", "W");
    }

    @Test
    void theDialogNamesAConflictThatASwapWouldStart() {
        rebinding.propose(new BindingSlot(DRIVING, HORN, 0), Key.SPACE).keepBoth();
        tap(Key.F1);

        bindFirstCell("Jump", Key.E);

        assertThat(page().notes())
                .anyMatch(note -> note.startsWith("Space is in use as well") && note.contains("Horn"));
    }

    @Test
    void theCaptureOfAHoldExplainsWhyItRefusesTheWheel() {
        tap(Key.F1);
        click("Revive ally", 0);

        input.scroll(2).frame();
        assertThat(page().notes()).hasSize(2).last().asString().startsWith("The wheel cannot be held down.");

        tap(Key.K);
        assertThat(cells("Revive ally")).startsWith("K");
    }

    private void bindFirstCell(String row, Key key) {
        click(row, 0);
        tap(key);
    }
}
