package io.ecsinput.sample.controls;

import io.ecsinput.device.MessageEvent;
import java.util.function.IntConsumer;

/** What the window tells the simulation, each with a number. They travel as device events, so recordings hold them. */
public enum WindowMessage {
    WIDTH,
    HEIGHT,
    POINT_AT_ENTRY,
    CHOOSE_ENTRY,
    SELECT_ITEM,
    USE_ITEM,
    CONTINUE_DIALOGUE,
    SEND_CHAT,
    CLOSE_SCREEN,
    START_NIGHT;

    /** Returns the text to pass to {@code Devices.message}. */
    public String with(int number) {
        return name() + " " + number;
    }

    /** Gives a handler the event's number, if the event is this message. */
    public void ifIn(MessageEvent event, IntConsumer handler) {
        ifIn(event.text(), handler);
    }

    /** Does the same for a message that has come over the network. */
    public void ifIn(String text, IntConsumer handler) {
        if (text.matches(name() + " [0-9]{1,9}")) {
            handler.accept(Integer.parseInt(text.substring(name().length() + 1)));
        }
    }
}
