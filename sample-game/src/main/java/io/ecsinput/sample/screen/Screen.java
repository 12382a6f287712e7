package io.ecsinput.sample.screen;

import io.ecsinput.action.InputContext;
import io.ecsinput.sample.controls.Controls;

/** What can be open over the courtyard. */
public enum Screen {
    DIALOGUE,
    INVENTORY,
    CHAT,
    MENU,
    ENDING;

    public InputContext context() {
        return switch (this) {
            case DIALOGUE -> Controls.DIALOGUE;
            case INVENTORY -> Controls.INVENTORY;
            case CHAT -> Controls.CHAT;
            case MENU -> Controls.MENU;
            case ENDING -> Controls.ENDING;
        };
    }
}
