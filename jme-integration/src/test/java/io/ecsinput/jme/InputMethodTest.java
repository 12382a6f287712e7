package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class InputMethodTest {
    private boolean on;
    private final InputMethod method = new InputMethod(() -> on, value -> on = value);

    @Test
    void itIsOnOnlyWhileSomethingTakesText() {
        on = true;
        method.follow(false);
        method.follow(false);
        assertThat(on).isFalse();

        method.follow(true);
        assertThat(on).isTrue();
    }

    @Test
    void aPlayerWhoSwitchedItOffWhileTypingDoesNotGetItBack() {
        on = true;
        method.follow(false);
        method.follow(true);
        on = false;

        method.follow(true);
        method.follow(false);
        method.follow(true);

        assertThat(on).isFalse();
    }
}
