package io.ecsinput.sample.gui;

import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import io.ecsinput.EveryFrame;
import io.ecsinput.action.Action;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.Player;
import io.ecsinput.device.Devices;
import io.ecsinput.event.EntityRef;
import io.ecsinput.event.EventSystem;
import io.ecsinput.rebind.Rebinding;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.gui.Card.Place;
import io.ecsinput.sample.gui.Card.Row;
import io.ecsinput.sample.gui.Prompts.Shortcut;
import io.ecsinput.sample.play.Clock;
import io.ecsinput.sample.play.Company;
import io.ecsinput.sample.play.Courtyard;
import io.ecsinput.sample.play.Hero;
import io.ecsinput.sample.play.Kind;
import io.ecsinput.sample.play.RoundSystem;
import io.ecsinput.sample.play.Satchel;
import io.ecsinput.sample.play.Vec;
import io.ecsinput.sample.play.Viewpoint;
import io.ecsinput.sample.screen.Chat;
import io.ecsinput.sample.screen.MenuSystem;
import io.ecsinput.sample.screen.Screens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes what is always on show: the goal, the controls, hints beside things in reach, and the latest chat line. */
@EveryFrame
public final class HudCards extends EventSystem<Chat.Said> {
    private static final double SPEECH_SECONDS = 6;
    private static final int LONGEST_ONE_LINER = 50;

    @Wire
    private Company company;

    @Wire
    private Inputs inputs;

    @Wire
    private Devices devices;

    @Wire
    private Clock clock;

    @Wire
    private Courtyard courtyard;

    @Wire
    private Satchel satchel;

    @Wire
    private Screens screens;

    @Wire
    private ComponentMapper<Hero> heroes;

    @Wire
    private RoundSystem rounds;

    @Wire
    private MenuSystem menus;

    private final Gui gui;
    private final CardLayer layer;
    private String speech = "";
    private double speechEnds;

    public HudCards(Gui gui) {
        this.gui = gui;
        layer = new CardLayer(gui, 0);
    }

    @Override
    protected void process(Chat.Said said) {
        speech = (said.fromHere() ? "You: " : "Friend: ") + said.text();
        speechEnds = clock.now() + SPEECH_SECONDS;
    }

    @Override
    protected void end() {
        layer.show(menus.controls().isOpen() ? List.of() : cards(), devices);
    }

    private List<Card> cards() {
        List<Card> cards = new ArrayList<>();
        String lit = courtyard.lanterns(true).count() + " / "
                + courtyard.all(Kind.LANTERN).count();
        cards.add(strip(
                Place.at(0.5f, 1),
                Row.title("Night " + rounds.night() + " of " + RoundSystem.NIGHTS),
                Row.title("Lanterns " + lit)));
        cards.add(strip(Place.at(1, 1), Row.text(satchel.selected().title, "x" + satchel.count(satchel.selected()))));
        courtyard.all(Kind.HERO).filter(company::isLocal).forEach(hero -> cards.add(controls(playerOf(hero))));
        if (screens.shown().isEmpty()) {
            cards.addAll(hints(courtyard::darkLanternInReach, Controls.LIGHT, "Hold to light"));
            cards.addAll(hints(courtyard::villagerInReach, Controls.TALK, "Talk"));
        }
        if (!company.isShared() && inputs.player(1).entity() == EntityRef.NONE) {
            cards.add(invitation());
        }
        // A shared game starts its clock anew.
        if (clock.now() < speechEnds && speechEnds <= clock.now() + SPEECH_SECONDS) {
            float width = speech.length() > LONGEST_ONE_LINER ? 600 : 0;
            cards.add(new Card(Place.at(0.5f, 0.16f), width, List.of(Row.text(speech))));
        }
        return cards;
    }

    private Card controls(Player player) {
        Prompts keys = promptsOf(player);
        Stream<Row> prompts = Stream.of(
                Row.prompt(keys.of(Controls.MOVE), "Walk"),
                Row.prompt(keys.of(Controls.DASH), "Dash"),
                Row.prompt(keys.of(Controls.SHOUT), "twice: Shout"),
                Row.prompt(keys.of(Controls.USE_ITEM), "Use"),
                Row.prompt(keys.of(Controls.HEAL), "Heal"),
                Row.prompt(keys.of(Controls.OPEN_INVENTORY), "Items"),
                Row.prompt(keys.of(Controls.OPEN_CHAT), "Chat"),
                Row.prompt(keys.of(Controls.OPEN_MENU), "Menu"));
        return new Card(
                barOf(player.number()),
                0,
                prompts.filter(row -> !row.keys().isEmpty()).toList());
    }

    /** Names a join control for each kind of connected device, since the second player may pick up any of them. */
    private Card invitation() {
        Rebinding rebinding = Rebinding.of(world);
        String keys = devices.connected().stream()
                .flatMap(device -> rebinding.bindings(Controls.LOBBY, Controls.JOIN).stream()
                        .filter(binding -> binding.controls().get(0).deviceKind() == device.kind())
                        .limit(1))
                .map(rebinding::label)
                .distinct()
                .collect(Collectors.joining(" or "));
        String text = "Join as a second player";
        // A symbol shows only the device that was used last, so a choice of devices needs words.
        List<Prompts.Shortcut> symbols = new Prompts(rebinding, Controls.LOBBY).of(Controls.JOIN);
        boolean saysAll = symbols.stream().anyMatch(it -> it.prompt().label().equals(keys));
        return strip(barOf(1), saysAll ? Row.prompt(symbols, text) : Row.text(keys, text));
    }

    private Prompts promptsOf(Player player) {
        return new Prompts(
                Rebinding.of(world, player.number()), player.contexts().get(0).definition());
    }

    private Player playerOf(int hero) {
        return inputs.player(company.isShared() ? 0 : heroes.get(hero).player);
    }

    /** Heroes at the same thing share a hint, since two would lie on top of each other. */
    private List<Card> hints(Function<Integer, Optional<Integer>> inReach, Action<?> action, String text) {
        Map<Integer, List<Shortcut>> keysAt = new HashMap<>();
        courtyard
                .all(Kind.HERO)
                .filter(company::isLocal)
                .forEach(hero -> inReach.apply(hero).ifPresent(thing -> {
                    for (Shortcut key : promptsOf(playerOf(hero)).of(action)) {
                        List<Shortcut> keys = keysAt.computeIfAbsent(thing, _ -> new ArrayList<>());
                        if (keys.stream()
                                .noneMatch(it ->
                                        it.prompt().label().equals(key.prompt().label()))) {
                            keys.add(key);
                        }
                    }
                }));
        return keysAt.entrySet().stream()
                .map(it -> over(it.getKey(), Row.prompt(it.getValue(), text)))
                .toList();
    }

    private Card over(int entity, Row row) {
        Viewpoint view = gui.viewpoint();
        Vec pixel = view.pixelOf(courtyard.positionOf(entity).plus(new Vec(0, 2)));
        Place place = new Place(new Vec(pixel.x() / view.width(), pixel.y() / view.height()), new Vec(0.5f, 0));
        return strip(place, row);
    }

    private static Place barOf(int player) {
        return Place.at(0.5f, player == 0 ? 0.055f : 0);
    }

    private static Card strip(Place place, Row... rows) {
        return new Card(place, 0, List.of(rows));
    }
}
