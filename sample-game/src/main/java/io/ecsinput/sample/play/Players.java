package io.ecsinput.sample.play;

import com.artemis.ComponentMapper;
import com.artemis.World;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.bus.Subscribe;
import io.ecsinput.device.Device;
import io.ecsinput.event.Priority;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.play.Events.Cue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Gives each player a hero, and lets a second player join and leave. */
final class Players {
    private final World world;
    private final Company company;
    private final Inputs inputs;
    private final Courtyard courtyard;
    private final ComponentMapper<Hero> heroes;
    private final List<InputContext> contextOfPlayer = new ArrayList<>(List.of(Controls.EXPLORE));

    Players(World world) {
        this.world = world;
        company = world.getSystem(Company.class);
        inputs = world.getSystem(Inputs.class);
        courtyard = world.getSystem(Courtyard.class);
        heroes = world.getMapper(Hero.class);
        inputs.declare(Controls.all());
        inputs.add(Controls.DEBUG).priority(Priority.ABOVE_SCREENS);
        openLobby();
    }

    void spawnHeroes() {
        IntStream.range(0, company.isShared() ? company.players() : contextOfPlayer.size())
                .forEach(this::spawnHero);
    }

    /** Returns the first player's controls with no hero, for a shared game, in which nobody joins at this machine. */
    ActiveContext handOverControls() {
        dismissSecond();
        inputs.contexts().stream()
                .filter(context -> context.definition() == Controls.LOBBY)
                .forEach(ActiveContext::close);
        return inputs.player(0)
                .control(world.create(), Controls.EXPLORE)
                .contexts()
                .get(0);
    }

    /** This is a subscriber because the next key of the same frame must already go to the new hero. */
    @Subscribe(action = "join")
    void join(ActionEvent event) {
        if (!event.pressed(Controls.JOIN)) {
            return;
        }
        // The first player has no devices assigned, and so gets every device that is not the second player's.
        if (event.device().kind() == Device.Kind.PAD) {
            inputs.player(1).assign(event.device());
            contextOfPlayer.add(Controls.EXPLORE);
        } else {
            // The two share the keyboard. Each one's context takes the keys that it binds, even after a rebinding.
            contextOfPlayer.add(Controls.GUEST);
        }
        event.context().close();
        courtyard.announce(Cue.ARRIVE, spawnHero(1));
    }

    void dismissSecond() {
        if (contextOfPlayer.size() > 1) {
            contextOfPlayer.remove(1);
            inputs.player(1).leave();
            openLobby();
        }
    }

    private void openLobby() {
        // The lobby is below the heroes, so that nobody joins when the first player has bound the arrows.
        inputs.add(Controls.LOBBY).priority(-1);
    }

    private int spawnHero(int player) {
        int hero = courtyard.spawn(Kind.HERO, new Vec(-0.4f + 2.4f * player, -2));
        heroes.create(hero).player = player;
        if (company.isShared()) {
            company.control(player, hero);
        } else {
            inputs.player(player).control(hero, contextOfPlayer.get(player));
        }
        return hero;
    }
}
