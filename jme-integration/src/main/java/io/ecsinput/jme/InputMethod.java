package io.ecsinput.jme;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Keeps the input method (IME) off while nothing takes text, because it would swallow the keys that move the player. */
final class InputMethod {
    private final BooleanSupplier isOn;
    private final Consumer<Boolean> turn;
    private boolean switchedOff;

    InputMethod(BooleanSupplier isOn, Consumer<Boolean> turn) {
        this.isOn = isOn;
        this.turn = turn;
    }

    /** Switches it back on only if it was on before, since a player who types Latin letters does not want it. */
    void follow(boolean typing) {
        if (typing ? switchedOff : isOn.getAsBoolean()) {
            switchedOff = !typing;
            turn.accept(typing);
        }
    }
}
