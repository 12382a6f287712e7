package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Covers the forms that the window tests cannot make, such as Windows's two characters for one key. */
class DeadKeyTest {
    private final DeadKey deadKey = new DeadKey();
    private final StringBuilder typed = new StringBuilder();

    @Test
    void anAccentThatFitsNoLetterIsDropped() {
        openConsole();
        key("m", 'm', "^m");
        key("a", 'a', "a");

        assertThat(typed).hasToString("ma");
    }

    @Test
    void aSymbolThatOnlyTheSystemKnowsIsKept() {
        openConsole();
        key("7", 0, "^/");

        assertThat(typed).hasToString("/");
    }

    @Test
    void aDeadKeyThatIsHeldUntilItRepeatsStillSpoilsNothing() {
        openConsole();
        deadKey.keyDown("^", '^', true, true);
        deadKey.accepts('^');
        deadKey.keyDown("^", '^', true, true);
        deadKey.follow("console");
        key("e", 'e', "ê");

        assertThat(typed).hasToString("e");
    }

    @Test
    void accentsWorkInATextFieldThatTheLibraryDoesNotKnowOf() {
        key("´", '´', "");
        deadKey.follow(null);
        key("e", 'e', "é");

        assertThat(typed).hasToString("é");
    }

    private void openConsole() {
        key("^", '^', "");
        deadKey.follow("console");
    }

    private void key(String label, int character, String fromSystem) {
        int replacement = deadKey.keyDown(label, character, false, true);
        if (replacement != 0) {
            typed.appendCodePoint(replacement);
        }
        fromSystem.codePoints().filter(deadKey::accepts).forEach(typed::appendCodePoint);
        deadKey.otherKey();
    }
}
