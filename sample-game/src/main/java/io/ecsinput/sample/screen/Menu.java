package io.ecsinput.sample.screen;

import io.ecsinput.action.ActionEvent;
import io.ecsinput.bus.EventBus;
import io.ecsinput.bus.Subscribe;
import io.ecsinput.device.MessageEvent;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.controls.WindowMessage;
import io.ecsinput.sample.screen.Page.Entry;
import io.ecsinput.sample.sound.Channel;
import io.ecsinput.sample.sound.Clip;
import io.ecsinput.sample.sound.PlaySound;
import java.util.List;

/** A page of entries, which the keyboard, the mouse and pads can all work. */
public final class Menu {
    private final Screens screens;
    private final EventBus bus;
    private Page page = new Page("", List.of());
    private int selected;

    Menu(Screens screens, EventBus bus) {
        this.screens = screens;
        this.bus = bus;
    }

    public Page page() {
        return page;
    }

    /** Returns the index of the selected entry. */
    public int selected() {
        return selected;
    }

    /** Opens a screen with a page. */
    void open(Screen screen, Page page) {
        this.page = page;
        selected = 0;
        screens.open(screen);
    }

    /**
     * This is a subscriber because a choice can close the menu or open the controls screen, which must count for the next key.
     * Up and down are here too, since they decide which entry is chosen.
     */
    @Subscribe
    void act(ActionEvent event) {
        if (event.pressedOrRepeated(Controls.UP)) {
            step(-1);
        } else if (event.pressedOrRepeated(Controls.DOWN)) {
            step(1);
        } else if (event.pressed(Controls.CHOOSE)) {
            choose(selected());
        }
    }

    /** This is a subscriber for the same reason: a click chooses an entry. */
    @Subscribe
    void click(MessageEvent event) {
        // A click can arrive just after a key has closed the menu.
        if (screens.shows(Screen.MENU) || screens.shows(Screen.ENDING)) {
            WindowMessage.POINT_AT_ENTRY.ifIn(event, this::select);
            WindowMessage.CHOOSE_ENTRY.ifIn(event, this::choose);
        }
    }

    private void step(int steps) {
        select(Math.floorMod(selected() + steps, Math.max(1, page().entries().size())));
    }

    private void select(int index) {
        if (index != selected()) {
            selected = index;
            tick();
        }
    }

    private void choose(int index) {
        List<Entry> entries = page().entries();
        if (index >= 0 && index < entries.size()) {
            select(index);
            entries.get(index).effect().run();
        }
    }

    private void tick() {
        bus.publish(PlaySound.of(Clip.TICK).on(Channel.INTERFACE));
    }
}
