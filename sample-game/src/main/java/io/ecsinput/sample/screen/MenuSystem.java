package io.ecsinput.sample.screen;

import com.artemis.annotations.Wire;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.bus.EventBus;
import io.ecsinput.bus.Subscribe;
import io.ecsinput.event.EventSystem;
import io.ecsinput.menu.ControlsMenu;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.controls.ControlsMenus;
import io.ecsinput.sample.play.Company;
import io.ecsinput.sample.play.Events.RoundEnded;
import io.ecsinput.sample.play.Events.StartRound;
import io.ecsinput.sample.play.RoundSystem;
import io.ecsinput.sample.screen.Page.Entry;
import java.util.List;

/** Opens the pause menu, and the one that ends a round. */
public final class MenuSystem extends EventSystem<RoundEnded> {
    @Wire
    private Company company;

    @Wire
    private Screens screens;

    @Wire
    private RoundSystem rounds;

    @Wire
    private EventBus bus;

    private Menu menu;
    private ControlsMenu controls;

    /** The player wants to leave the game. */
    public record Quit() {}

    public Menu menu() {
        return menu;
    }

    /** The controls screen's decisions are part of the simulation, so that a replay needs no window for them. */
    public ControlsMenu controls() {
        return controls;
    }

    @Override
    protected void initialize() {
        menu = new Menu(screens, bus);
        bus.register(menu);
        controls = ControlsMenus.of(world);
    }

    /** This is a subscriber because the next key of the same frame must already go to the menu. */
    @Subscribe
    void pause(ActionEvent event) {
        if (event.pressed(Controls.OPEN_MENU)) {
            List<Entry> entries = List.of(
                    new Entry("Resume", () -> screens.close(Screen.MENU)),
                    new Entry("Start again", this::startAgain),
                    new Entry("Controls", controls::open),
                    quit());
            menu.open(Screen.MENU, new Page("Paused", entries));
        }
    }

    @Override
    protected void process(RoundEnded event) {
        if (!event.won()) {
            showEnding("The dark has won this time", start("Try again", rounds.night()));
        } else if (rounds.isGameWon()) {
            showEnding("The storm is over. You win!", start("Play again", 1));
        } else {
            showEnding("The courtyard is safe tonight", start("Next night", rounds.night() + 1));
        }
    }

    /** A stray arrow key is enough to join, so there must be a way back to one player. */
    private void startAgain() {
        company.ask(new StartRound(1, true));
    }

    private void showEnding(String title, Entry onward) {
        menu.open(Screen.ENDING, new Page(title, List.of(onward, quit())));
    }

    private Entry start(String label, int night) {
        return new Entry(label, () -> company.ask(new StartRound(night, false)));
    }

    private Entry quit() {
        return new Entry("Quit", () -> bus.publish(new Quit()));
    }
}
