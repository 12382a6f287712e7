package io.ecsinput.sample.screen;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.bus.EventBus;
import io.ecsinput.bus.Subscribe;
import io.ecsinput.device.MessageEvent;
import io.ecsinput.sample.controls.Controls;
import io.ecsinput.sample.controls.WindowMessage;
import io.ecsinput.sample.play.Company;
import io.ecsinput.sample.play.Events.Paused;
import io.ecsinput.sample.play.Events.RoundStarted;
import io.ecsinput.sample.play.RoundSystem;
import io.ecsinput.sample.sound.Channel;
import io.ecsinput.sample.sound.Clip;
import io.ecsinput.sample.sound.PlaySound;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Opens and closes screens. Each open screen is a pushed context, so Escape goes to the newest one.
 *
 * <p>Screens are switched by subscribers, here and elsewhere in this package, because a switch must count for the next
 * key of the same frame. A system gets its turn only after all of the frame's keys have been routed.
 */
public final class Screens extends BaseSystem {
    @Wire
    private RoundSystem rounds;

    @Wire
    private Company company;

    @Wire
    private Inputs inputs;

    @Wire
    private EventBus bus;

    private final Map<Screen, ActiveContext> open = new EnumMap<>(Screen.class);
    private boolean clockStopped;

    /** A screen has been closed. */
    record Closed(Screen screen) {}

    /** Returns whether to draw a screen, which is when it is open and no menu covers it. */
    public boolean shows(Screen screen) {
        return open.containsKey(screen) && (isModal(screen) || !isPaused());
    }

    /** Returns the screens to draw. */
    public List<Screen> shown() {
        return open.keySet().stream().filter(this::shows).toList();
    }

    /** Returns the message with which the window closes a screen. */
    public static String closing(Screen screen) {
        return WindowMessage.CLOSE_SCREEN.with(List.of(Screen.values()).indexOf(screen));
    }

    /** Opens a screen, and returns false if it was open already. */
    boolean open(Screen screen) {
        if (open.containsKey(screen)) {
            return false;
        }
        open.put(screen, inputs.push(screen.context()));
        play(Clip.OPEN);
        return true;
    }

    void close(Screen screen) {
        ActiveContext context = open.remove(screen);
        if (context != null) {
            context.close();
            bus.publish(new Closed(screen));
            play(Clip.CLOSE);
        }
    }

    /** Stops the game's clock while a menu is open. With a guest, only the end of a round stops it. */
    @Override
    protected void processSystem() {
        boolean stopped = company.hasGuest() ? rounds.isOver() : isPaused();
        if (clockStopped != stopped) {
            clockStopped = stopped;
            bus.publish(new Paused(clockStopped));
        }
    }

    /** This is a subscriber because a second Escape in the same frame must reach the screen below. */
    @Subscribe
    void act(ActionEvent event) {
        if (event.pressed(Controls.OPEN_INVENTORY)) {
            open(Screen.INVENTORY);
        } else if (event.pressed(Controls.CLOSE)) {
            closeIf(screen -> event.isFrom(screen.context()));
        }
    }

    /** This is a subscriber because a key that follows the click must not go to the closed screen. */
    @Subscribe
    void click(MessageEvent event) {
        closeIf(screen -> event.text().equals(closing(screen)));
    }

    /** This is a subscriber because the next key must reach the heroes of the new round. */
    @Subscribe
    void closeAll(RoundStarted event) {
        closeIf(screen -> true);
    }

    private void closeIf(Predicate<Screen> test) {
        Stream.of(Screen.values()).filter(test).forEach(this::close);
    }

    private void play(Clip clip) {
        bus.publish(PlaySound.of(clip).on(Channel.INTERFACE));
    }

    private boolean isPaused() {
        return open.keySet().stream().anyMatch(Screens::isModal);
    }

    private static boolean isModal(Screen screen) {
        return screen.context().mode() == InputContext.Mode.MODAL;
    }
}
