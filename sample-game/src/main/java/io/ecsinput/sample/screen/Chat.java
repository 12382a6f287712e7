package io.ecsinput.sample.screen;

import com.artemis.annotations.Wire;
import io.ecsinput.EveryFrame;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.TypedEvent;
import io.ecsinput.bus.EventBus;
import io.ecsinput.bus.Subscribe;
import io.ecsinput.device.MessageEvent;
import io.ecsinput.event.EventSystem;
import io.ecsinput.net.PlayerMessage;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.controls.WindowMessage;
import io.ecsinput.sample.play.Company;

/** Keeps the line that is being typed. It reads several types of event, which reach it in the order they happened. */
@EveryFrame
public final class Chat extends EventSystem<Object> {
    private static final int LONGEST = 200;

    /** Starts a line of chat among the messages of a shared game. */
    private static final String PREFIX = "CHAT ";

    @Wire
    private Company company;

    @Wire
    private Screens screens;

    @Wire
    private EventBus bus;

    private final StringBuilder draft = new StringBuilder();

    /** A line was sent, from this machine or from another. */
    public record Said(String text, boolean fromHere) {}

    public String draft() {
        return draft.toString();
    }

    /** This is a subscriber because the very next key after T must be text, and the one after Enter must not. */
    @Subscribe
    void openOrClose(ActionEvent event) {
        if (event.pressed(Controls.OPEN_CHAT)) {
            screens.open(Screen.CHAT);
        } else if (event.pressed(Controls.SEND)) {
            screens.close(Screen.CHAT);
        }
    }

    /** This is a subscriber for the same reason: a click on Send closes the chat. */
    @Subscribe
    void click(MessageEvent event) {
        WindowMessage.SEND_CHAT.ifIn(event, _ -> screens.close(Screen.CHAT));
    }

    @Override
    protected void process(Object event) {
        if (event instanceof TypedEvent typed && draft.length() < LONGEST) {
            draft.appendCodePoint(typed.codePoint());
        } else if (event instanceof ActionEvent action) {
            edit(action);
        } else if (event instanceof MessageEvent message) {
            WindowMessage.SEND_CHAT.ifIn(message, _ -> send());
        } else if (event instanceof Screens.Closed closed && closed.screen() == Screen.CHAT) {
            draft.setLength(0);
        }
    }

    private void edit(ActionEvent event) {
        if (event.pressedOrRepeated(Controls.ERASE) && !draft.isEmpty()) {
            draft.setLength(draft.offsetByCodePoints(draft.length(), -1));
        } else if (event.pressed(Controls.SEND)) {
            send();
        }
    }

    private void send() {
        if (draft().isBlank()) {
            return;
        }
        if (company.isShared()) {
            company.say(PREFIX + draft());
        } else {
            bus.publish(new Said(draft(), true));
        }
    }

    /** This is a subscriber so that the line is published in its tick, which is the same on both machines. */
    @Subscribe
    void hear(PlayerMessage message) {
        if (message.text().startsWith(PREFIX)) {
            // A line break or an escape from another machine must not reach the terminal.
            String text = message.text().substring(PREFIX.length()).replaceAll("\\p{Cc}", " ");
            bus.publish(new Said(text, company.isLocalPlayer(message.player())));
        }
    }
}
