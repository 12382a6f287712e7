package io.ecsinput.sample;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.device.Button;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.replay.Recorder;
import io.ecsinput.sample.controls.WindowMessage;
import io.ecsinput.sample.play.Courtyard;
import io.ecsinput.sample.play.Events.Cue;
import io.ecsinput.sample.play.Events.Feedback;
import io.ecsinput.sample.play.Events.HealthChanged;
import io.ecsinput.sample.play.Events.RoundEnded;
import io.ecsinput.sample.play.Kind;
import io.ecsinput.sample.play.Vec;
import io.ecsinput.sample.play.Viewpoint;
import io.ecsinput.sample.screen.MenuSystem;
import io.ecsinput.sample.screen.Page;
import io.ecsinput.sample.screen.Screen;
import io.ecsinput.sample.screen.Screens;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The real simulation after its first pass, with methods that act as a player and read what a player sees. */
final class HeadlessGame {
    final List<String> trace = new ArrayList<>();
    final TestInput input;
    final Courtyard courtyard;
    final List<RoundEnded> endings = new ArrayList<>();
    int hearts;

    HeadlessGame(BaseSystem... views) {
        this(Simulation.systems().with(views));
        begin();
    }

    /** Records until the world is disposed. */
    HeadlessGame(Path recording) throws IOException {
        this(Simulation.systems());
        Recorder.start(input.world(), recording);
        begin();
    }

    private HeadlessGame(WorldConfigurationBuilder systems) {
        input = TestInput.of(new World(systems.with(new TraceSystem(trace::add)).build()));
        courtyard = system(Courtyard.class);
    }

    private void begin() {
        input.bus().subscribe(HealthChanged.class, health -> hearts = health.hearts());
        input.bus().subscribe(RoundEnded.class, endings::add);
        input.frame();
    }

    <T extends BaseSystem> T system(Class<T> type) {
        return input.world().getSystem(type);
    }

    int hero() {
        return input.inputs().player(0).entity();
    }

    Vec position(int player) {
        return courtyard.positionOf(input.inputs().player(player).entity());
    }

    List<Screen> screens() {
        return system(Screens.class).shown();
    }

    /** Returns the feedback that the rules have given since the published events were last read. */
    List<Cue> cues() {
        return input.published().stream()
                .filter(Feedback.class::isInstance)
                .map(event -> ((Feedback) event).cue())
                .toList();
    }

    Page page() {
        return system(MenuSystem.class).menu().page();
    }

    /** Clicks the menu's entries of these names, one after another. */
    void choose(String... labels) {
        for (String label : labels) {
            List<String> offered =
                    page().entries().stream().map(Page.Entry::label).toList();
            assertThat(offered).contains(label);
            send(WindowMessage.CHOOSE_ENTRY, offered.indexOf(label));
        }
    }

    void tap(Button... buttons) {
        for (Button button : buttons) {
            input.tap(button).frame();
        }
    }

    void send(WindowMessage message, int number) {
        input.devices().message(message.with(number));
        input.frame();
    }

    void pass(double seconds) {
        input.advance(Duration.ofMillis(Math.round(1000 * seconds)));
    }

    /** Plays until something is so, and fails if a minute is not enough. */
    void passUntil(BooleanSupplier done) {
        for (int frame = 0; !done.getAsBoolean(); frame++) {
            assertThat(frame).as("frames waited").isLessThan(3600);
            input.frame();
        }
    }

    void click(Vec pixel) {
        input.moveMouseTo(pixel.x(), pixel.y()).tap(Mouse.LEFT).frame();
    }

    void walkTo(Vec place) {
        click(Viewpoint.DEFAULT.pixelOf(place));
        passUntil(() -> position(0).distanceTo(place) < 0.7f || !endings.isEmpty());
    }

    void walkToDarkLantern() {
        walkTo(courtyard.positionOf(
                courtyard.nearest(courtyard.lanterns(false), hero()).orElseThrow()));
    }

    void holdLight(double seconds) {
        input.press(Key.F);
        pass(seconds);
        input.release(Key.F).frame();
    }

    /** Lights a lantern, and waits until the shade that it draws is within a distance. */
    int lureShade(float distance) {
        walkToDarkLantern();
        holdLight(1.6);
        passUntil(() -> creatureWithin(distance).isPresent());
        return creatureWithin(distance).orElseThrow();
    }

    Optional<Integer> creatureWithin(float distance) {
        return courtyard
                .nearest(courtyard.all(Kind::isCreature), hero())
                .filter(it -> courtyard.distance(it, hero()) < distance);
    }

    void dashAt(int creature) {
        click(Viewpoint.DEFAULT.pixelOf(courtyard.positionOf(creature)));
        tap(Key.LEFT_SHIFT);
        pass(0.3);
    }
}
