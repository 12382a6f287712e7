package io.ecsinput.sample.gui;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import io.ecsinput.EveryFrame;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.device.Devices;
import io.ecsinput.rebind.Rebinding;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.controls.WindowMessage;
import io.ecsinput.sample.gui.Card.Place;
import io.ecsinput.sample.gui.Card.Row;
import io.ecsinput.sample.play.Item;
import io.ecsinput.sample.play.Satchel;
import io.ecsinput.sample.play.Vec;
import io.ecsinput.sample.screen.Chat;
import io.ecsinput.sample.screen.Dialogue;
import io.ecsinput.sample.screen.MenuSystem;
import io.ecsinput.sample.screen.Page;
import io.ecsinput.sample.screen.Screen;
import io.ecsinput.sample.screen.Screens;
import java.util.ArrayList;
import java.util.List;

/** Describes the screens that are open. */
@EveryFrame
public final class ScreenCards extends BaseSystem {
    @Wire
    private Inputs inputs;

    @Wire
    private Screens screens;

    @Wire
    private Dialogue dialogue;

    @Wire
    private Satchel satchel;

    @Wire
    private Chat chat;

    @Wire
    private MenuSystem menus;

    @Wire
    private Devices devices;

    private final CardLayer layer;

    public ScreenCards(Gui gui) {
        layer = new CardLayer(gui, 2);
    }

    @Override
    protected void processSystem() {
        List<Screen> shown = menus.controls().isOpen() ? List.of() : screens.shown();
        layer.show(shown.stream().map(this::card).toList(), devices);
    }

    private Card card(Screen screen) {
        Prompts keys = prompts(screen.context());
        Row close = Row.button(keys.of(Controls.CLOSE), "Close", Screens.closing(screen));
        return switch (screen) {
            case DIALOGUE ->
                new Card(
                        Place.at(0.5f, 0.84f),
                        420,
                        List.of(
                                Row.title("The villager"),
                                Row.text(dialogue.line()),
                                Row.button(
                                        keys.of(Controls.CONTINUE),
                                        "Continue",
                                        WindowMessage.CONTINUE_DIALOGUE.with(0)),
                                close));
            case CHAT ->
                new Card(
                        new Place(new Vec(0, 0.12f), Vec.ZERO),
                        400,
                        List.of(
                                Row.title("Chat"),
                                Row.text(chat.draft() + "_"),
                                Row.button(keys.of(Controls.SEND), "Send", WindowMessage.SEND_CHAT.with(0)),
                                close));
            case INVENTORY -> inventory(close);
            case MENU, ENDING -> menu(keys);
        };
    }

    private Card inventory(Row close) {
        Prompts keys = prompts(Controls.EXPLORE);
        List<Row> rows = new ArrayList<>(List.of(Row.title("Inventory")));
        Item[] items = Item.values();
        // The next item is the one above, since the wheel turns up to reach it.
        for (int i = items.length - 1; i >= 0; i--) {
            String text = items[i].title + "  x" + satchel.count(items[i]);
            rows.add(Row.choice(text, items[i] == satchel.selected(), WindowMessage.SELECT_ITEM.with(i), ""));
        }
        rows.add(Row.text("It " + satchel.selected().effect + "."));
        rows.add(Row.prompt(keys.of(Controls.NEXT_ITEM), "Next item"));
        rows.add(Row.button(keys.of(Controls.USE_ITEM), "Use", WindowMessage.USE_ITEM.with(0)));
        rows.add(close);
        return new Card(Place.at(1, 0.5f), 320, rows);
    }

    private Card menu(Prompts keys) {
        Page page = menus.menu().page();
        int selected = menus.menu().selected();
        List<Row> rows = new ArrayList<>(List.of(Row.title(page.title())));
        for (int i = 0; i < page.entries().size(); i++) {
            Page.Entry entry = page.entries().get(i);
            rows.add(Row.choice(
                    entry.label(),
                    i == selected,
                    WindowMessage.CHOOSE_ENTRY.with(i),
                    WindowMessage.POINT_AT_ENTRY.with(i)));
        }
        rows.add(Row.prompt(keys.of(Controls.UP, Controls.DOWN), "Select"));
        rows.add(Row.prompt(keys.of(Controls.CHOOSE), "Choose"));
        return new Card(Place.at(0.5f, 0.5f), 420, rows);
    }

    /** Either player can work a screen, so its prompts are for the one who acted last. */
    private Prompts prompts(InputContext context) {
        int player = inputs.player(1).devices().contains(inputs.lastDevice()) ? 1 : 0;
        return new Prompts(Rebinding.of(world, player), context);
    }
}
