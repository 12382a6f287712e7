package io.ecsinput.menu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.Action;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.testing.TestInput;
import java.util.List;
import org.junit.jupiter.api.Test;

class NamedBindingTest {
    private static final ButtonAction SELECT = Action.button("select");
    private static final InputContext HOTBAR =
            InputContext.named("hotbar").bind(SELECT, Key.DIGIT_1, Key.DIGIT_2, Key.DIGIT_3);

    private final TestInput input = TestInput.with();
    private final ControlsMenu menu = new ControlsMenu(input.world(), HOTBAR);

    @Test
    void eachNamedDefaultKeepsItsRowAndItsIndex() {
        menu.nameBindings(SELECT, "Sword", "Bow", "Staff").open();

        menu.pointer().clear(2, 0);
        input.frame();
        assertThat(getRows()).containsExactly("Select: ", "Sword: ", "Bow: 2", "Staff: 3");
        assertThat(menu.pages().getLast().lines().get(1).cells().getFirst().kind())
                .isEqualTo(Cell.Kind.BLANK);

        bindCell(2, 0, Key.Q);
        bindCell(4, 1, Key.E);
        assertThat(getRows()).containsExactly("Select: ", "Sword: Q", "Bow: 2", "Staff: 3E");
        assertThat(getIndexes()).containsExactly(0, 1, 2, 2);

        bindCell(3, 0, Key.Q);
        assertThat(menu.pages().getLast().notes().getFirst()).contains("\"Sword\"");
    }

    @Test
    void anEmptyCellWithNoNameReplacesAClearedDefaultAndOtherwiseAdds() {
        menu.open();
        for (int i = 0; i < 2; i++) {
            menu.pointer().clear(1, 0);
            input.frame();
        }

        bindCell(1, 1, Key.Q);
        assertThat(getIndexes()).containsExactly(0, 2);

        Device pad = input.plugIn("pad");
        menu.pointer().click(1, 2);
        input.frame().tap(pad, Pad.NORTH).frame();
        assertThat(getIndexes()).containsExactly(0, 2, -1);
    }

    @Test
    void moreNamesThanDefaultsAreRefused() {
        assertThatThrownBy(() -> menu.nameBindings(SELECT, "a", "b", "c", "d"))
                .hasMessageContaining("4 names for the 3");
    }

    private void bindCell(int line, int cell, Key key) {
        menu.pointer().click(line, cell);
        input.frame().tap(key).frame();
    }

    private List<Integer> getIndexes() {
        return menu.rebinding().slots(HOTBAR, SELECT).stream()
                .map(menu.rebinding()::bindingIndex)
                .toList();
    }

    private List<String> getRows() {
        return menu.pages().getFirst().lines().stream()
                .filter(line -> !line.label().isEmpty())
                .map(line -> line.label() + ": " + line.cells().get(0).text()
                        + line.cells().get(1).text())
                .toList();
    }
}
