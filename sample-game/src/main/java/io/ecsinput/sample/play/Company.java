package io.ecsinput.sample.play;

import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.bus.EventBus;
import io.ecsinput.event.EventSystem;
import io.ecsinput.net.Link;
import io.ecsinput.net.PlayerMessage;
import io.ecsinput.net.Rollback;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.controls.WindowMessage;
import io.ecsinput.sample.play.Events.StartRound;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The keepers of a game that is shared over a network. Whatever changes such a game must reach every machine in the same
 * tick, so what a player chooses in a window travels as a message with their input, and is carried out here.
 */
public final class Company extends EventSystem<PlayerMessage> {
    @Wire
    private RoundSystem rounds;

    @Wire
    private Courtyard courtyard;

    @Wire
    private Satchel satchel;

    @Wire
    private ItemSystem items;

    @Wire
    private EventBus bus;

    @Wire
    private ComponentMapper<Hero> heroes;

    /** Each player's window, by which their clicks are placed. */
    private final List<Viewpoint> windows = new ArrayList<>();

    private @Nullable Rollback rollback;
    private @Nullable ActiveContext controls;
    private int localPlayer;
    private int nightAskedFor;

    /** Goes on with the players of a link. A new guest means a new round, and a host who is left alone plays on. */
    public Rollback share(Link link) {
        boolean playsOn = rollback != null && link.players() == 1;
        if (rollback != null) {
            rollback.close();
        }
        controls = controls == null ? rounds.players().handOverControls() : controls;
        Rollback next = new Rollback(world, controls, link);
        next.keepLocal(Controls.OPEN_MENU, Controls.OPEN_CHAT, Controls.OPEN_INVENTORY);
        rollback = next;
        localPlayer = link.localPlayer();
        windows.clear();
        IntStream.range(0, link.players()).forEach(player -> windows.add(Viewpoint.DEFAULT));
        if (playsOn) {
            courtyard.all(Kind.HERO).filter(hero -> !isLocal(hero)).forEach(world::delete);
            courtyard.all(Kind.HERO).filter(this::isLocal).forEach(hero -> next.control(localPlayer, hero));
        } else {
            // A round leaves these alone, and they have run for different times on the two machines.
            world.getSystem(Clock.class).restart();
            world.getSystem(SpawnSystem.class).restart();
            bus.publish(new StartRound(1, false));
        }
        return next;
    }

    public boolean isShared() {
        return rollback != null;
    }

    /** Returns whether another machine plays too, so that a menu cannot pause the game. */
    public boolean hasGuest() {
        return players() > 1;
    }

    /** Returns whether somebody at this machine plays a hero. */
    public boolean isLocal(int hero) {
        return !isShared() || isLocalPlayer(heroes.get(hero).player);
    }

    public boolean isLocalPlayer(int player) {
        return player == localPlayer;
    }

    /** Sends a message to every machine of a shared game, this one too. */
    public void say(String message) {
        Objects.requireNonNull(rollback).say(message);
    }

    /** Starts a round, on every machine if the game is shared. */
    public void ask(StartRound round) {
        if (isShared()) {
            say(WindowMessage.START_NIGHT.with(round.night()));
        } else {
            bus.publish(round);
        }
    }

    int players() {
        return windows.size();
    }

    void control(int player, int hero) {
        Objects.requireNonNull(rollback).control(player, hero);
    }

    Viewpoint viewpointOf(int player) {
        return windows.get(player);
    }

    @Override
    protected void process(PlayerMessage message) {
        int player = message.player();
        String text = message.text();
        WindowMessage.WIDTH.ifIn(
                text,
                width -> windows.set(
                        player, new Viewpoint(width, viewpointOf(player).height())));
        WindowMessage.HEIGHT.ifIn(
                text,
                height -> windows.set(player, new Viewpoint(viewpointOf(player).width(), height)));
        WindowMessage.SELECT_ITEM.ifIn(text, satchel::select);
        WindowMessage.USE_ITEM.ifIn(
                text,
                _ -> courtyard
                        .all(Kind.HERO)
                        .filter(hero -> heroes.get(hero).player == player)
                        .forEach(hero -> items.use(satchel.selected(), hero)));
        WindowMessage.START_NIGHT.ifIn(text, night -> nightAskedFor = Math.min(night, RoundSystem.NIGHTS));
    }

    /** Both players may ask in one tick, and one round is enough. */
    @Override
    protected void end() {
        if (nightAskedFor > 0) {
            bus.publish(new StartRound(nightAskedFor, false));
            nightAskedFor = 0;
        }
    }
}
