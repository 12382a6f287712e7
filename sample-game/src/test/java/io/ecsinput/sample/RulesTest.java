package io.ecsinput.sample;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.sample.controls.WindowMessage;
import io.ecsinput.sample.play.Courtyard;
import io.ecsinput.sample.play.Events.Cue;
import io.ecsinput.sample.play.Events.Damage;
import io.ecsinput.sample.play.Events.Feedback;
import io.ecsinput.sample.play.Events.RoundEnded;
import io.ecsinput.sample.play.HealthSystem;
import io.ecsinput.sample.play.Item;
import io.ecsinput.sample.play.Kind;
import io.ecsinput.sample.play.Lantern;
import io.ecsinput.sample.play.RoundSystem;
import io.ecsinput.sample.play.Satchel;
import io.ecsinput.sample.play.Vec;
import io.ecsinput.sample.play.Viewpoint;
import io.ecsinput.sample.screen.Screen;
import io.ecsinput.sample.sound.Clip;
import io.ecsinput.sample.sound.PlaySound;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RulesTest {
    private final HeadlessGame game = new HeadlessGame();
    private final TestInput input = game.input;
    private final Courtyard courtyard = game.courtyard;
    private final Satchel satchel = game.system(Satchel.class);

    @Test
    void aClickFindsTheGroundInAResizedWindow() {
        game.send(WindowMessage.WIDTH, 640);
        game.send(WindowMessage.HEIGHT, 900);
        game.click(new Vec(320 - 6 * 24, 450));
        game.pass(3);

        assertThat(game.position(0).distanceTo(new Vec(-6, 0))).isLessThan(0.2f);
    }

    @Test
    void aHeroFollowsADragToItsEnd() {
        dragTo(new Vec(-4, -2), new Vec(4, -2));
        game.pass(2);
        assertThat(game.position(0).distanceTo(new Vec(4, -2))).isLessThan(0.2f);

        input.moveMouse(48, 0).release(Mouse.LEFT).frame().moveMouse(-300, 0);
        game.pass(2);
        assertThat(game.position(0).distanceTo(new Vec(5, -2))).isLessThan(0.2f);
    }

    @Test
    void aMenuEndsADragWhereTheHeroStands() {
        dragTo(new Vec(-4, -2), new Vec(4, -2));
        game.tap(Key.ESCAPE);
        Vec stood = game.position(0);

        game.tap(Key.ESCAPE);
        input.moveMouse(48, 0);
        game.pass(2);

        assertThat(game.position(0).distanceTo(stood)).isLessThan(0.1f);
    }

    private void dragTo(Vec start, Vec end) {
        Vec from = Viewpoint.DEFAULT.pixelOf(start);
        Vec to = Viewpoint.DEFAULT.pixelOf(end);
        input.moveMouseTo(from.x(), from.y()).press(Mouse.LEFT).frame();
        input.moveMouseTo(to.x(), to.y()).frame();
    }

    @Test
    void wallsAndTheFountainStopAHero() {
        game.click(Viewpoint.DEFAULT.pixelOf(new Vec(0, 1.6f)));
        game.pass(3);
        assertThat(game.position(0).distanceTo(new Vec(0, 1.6f))).isGreaterThan(Kind.FOUNTAIN.radius);

        input.press(Key.S);
        game.pass(5);
        assertThat(game.position(0).y()).isEqualTo(-5.5f);
    }

    @Test
    void onlyAFullHoldBesideALanternLightsIt() {
        game.holdLight(2);
        game.walkToDarkLantern();
        game.holdLight(1);
        assertThat(courtyard.lanterns(true)).isEmpty();

        game.holdLight(1.6);
        assertThat(courtyard.lanterns(true)).hasSize(1);
    }

    @Test
    void aDashPressedJustTooEarlyIsKeptButOneFarTooEarlyIsNot() {
        game.tap(Key.LEFT_SHIFT, Key.LEFT_SHIFT);
        game.pass(1);
        assertThat(game.cues()).containsExactly(Cue.DASH);

        game.tap(Key.LEFT_SHIFT);
        game.pass(0.7);
        game.tap(Key.LEFT_SHIFT);
        game.pass(0.2);
        assertThat(game.cues()).containsExactly(Cue.DASH, Cue.DASH);
    }

    @Test
    void aDashBanishesAShadeUnhurt() {
        game.dashAt(game.lureShade(3));

        assertThat(game.cues()).contains(Cue.BANISH).doesNotContain(Cue.HURT);
    }

    @Test
    void aDoubleTapScaresAShadeOff() {
        int shade = game.lureShade(2);
        game.tap(Key.R, Key.R);
        game.pass(1);

        assertThat(courtyard.distance(shade, game.hero())).isGreaterThan(4);
    }

    @Test
    void aFlareIsPickedUpAndBanishesEveryCreature() {
        game.walkTo(new Vec(7.5f, 0));
        game.lureShade(5);
        input.scroll(1).frame();
        game.tap(Key.Q);

        assertThat(courtyard.all(Kind::isCreature)).isEmpty();
        assertThat(satchel.count(Item.FLARE)).isZero();
    }

    @Test
    void theChordDrinksAPotionWhateverIsSelected() {
        game.walkTo(new Vec(-7.5f, 0));
        input.bus().publish(new Damage(3));
        input.frame();
        input.scroll(-1).press(Key.LEFT_CTRL).tap(Key.Q).frame().frame();

        assertThat(game.hearts).isEqualTo(4);
        assertThat(satchel.selected()).isEqualTo(Item.TEA);
        assertThat(satchel.count(Item.TEA)).isOne();
    }

    @Test
    void aMothPutsALanternOut() {
        input.bus().subscribe(Damage.class, damage -> input.bus().consume());
        game.lureShade(5);
        game.walkTo(new Vec(6, -4));
        game.passUntil(() -> courtyard.lanterns(true).findAny().isEmpty());

        assertThat(game.cues()).containsSubsequence(Cue.LIGHT, Cue.SNUFF);
    }

    @Test
    void aPotionIsNotWastedAtFullHealth() {
        game.tap(Key.Q);

        assertThat(game.cues()).containsExactly(Cue.REFUSE);
        assertThat(satchel.count(Item.POTION)).isOne();
    }

    @Test
    void standingStillLosesAndOneCanStartAgain() {
        game.lureShade(5);
        game.passUntil(() -> !game.endings.isEmpty());
        assertThat(game.endings).containsExactly(new RoundEnded(false));
        assertThat(game.hearts).isZero();

        game.tap(Key.ESCAPE, Key.ENTER, Key.E);
        assertThat(game.hearts).isEqualTo(HealthSystem.FULL);
        assertThat(courtyard.lanterns(true)).isEmpty();
        assertThat(courtyard.all(Kind::isCreature)).isEmpty();
        assertThat(game.screens()).containsExactly(Screen.DIALOGUE);
    }

    @Test
    void aNightEndsOnceThoughTheLastHeartGoesWithTheLastLantern() {
        game.walkToDarkLantern();
        int last = courtyard.darkLanternInReach(game.hero()).orElseThrow();
        courtyard
                .all(Kind.LANTERN)
                .forEach(it -> input.world().getMapper(Lantern.class).get(it).lit = it != last);
        input.bus().subscribe(Feedback.class, event -> {
            if (event.cue() == Cue.LIGHT) {
                input.bus().publish(new Damage(HealthSystem.FULL));
            }
        });

        input.press(Key.F);
        game.pass(2);

        assertThat(game.endings).containsExactly(new RoundEnded(true));
    }

    @Test
    void aCarefulPlayerWinsEveryNight() throws IOException {
        HeadlessGame recorded = new HeadlessGame(Path.of("target/win.rec"));
        for (int night = 1; night <= RoundSystem.NIGHTS; night++) {
            if (night > 1) {
                recorded.tap(Key.ENTER);
                recorded.endings.clear();
            }
            playThrough(recorded);
            assertThat(recorded.endings).as("night %d", night).containsExactly(new RoundEnded(true));
            // Time for whoever watches the recording to read the screen.
            recorded.pass(3);
        }

        assertThat(recorded.page().title()).contains("You win");
        assertThat(recorded.screens()).containsExactly(Screen.ENDING);
        assertThat(recorded.input.published()).contains(PlaySound.of(Clip.VICTORY));
        recorded.input.world().dispose();
    }

    @Test
    void theSameInputPlaysOutTheSameWhateverTheEntityIds() {
        HeadlessGame other = new HeadlessGame();
        other.input.bus().subscribe(Feedback.class, event -> other.input.bus().publish("an event that takes an id"));

        playThrough(game);
        playThrough(other);

        assertThat(other.trace).isEqualTo(game.trace);
        assertThat(other.input.published())
                .filteredOn(Feedback.class::isInstance)
                .isEqualTo(input.published().stream()
                        .filter(Feedback.class::isInstance)
                        .toList());
    }

    @Test
    void aSecondPlayerOnTheArrowsMovesAloneAndStaysForTheNextRound() {
        game.tap(Key.UP);
        input.bus().publish(new Damage(HealthSystem.FULL));
        game.passUntil(() -> !game.endings.isEmpty());
        game.choose("Try again");
        Vec first = game.position(0);
        Vec second = game.position(1);
        input.press(Key.RIGHT);
        game.pass(0.5);

        assertThat(game.position(0)).isEqualTo(first);
        assertThat(game.position(1).x()).isGreaterThan(second.x() + 1);
    }

    @Test
    void startingAgainFreesTheSecondPlayersPlaceAndPad() {
        Device pad = input.plugIn("Pad");
        input.tap(pad, Pad.RIGHT_STICK_PRESS).frame();

        game.tap(Key.ESCAPE);
        game.choose("Start again");
        assertThat(courtyard.all(Kind.HERO)).hasSize(1);

        game.tap(Key.UP);
        input.move(pad, Pad.LEFT_STICK, -1, 0);
        game.pass(0.5);
        assertThat(courtyard.all(Kind.HERO)).hasSize(2);
        assertThat(game.position(0).x()).isLessThan(-2);
    }

    @Test
    void aPadMovesTheFirstHeroUntilItJoinsAsTheSecond() {
        Device pad = input.plugIn("Pad");
        input.move(pad, Pad.LEFT_STICK, -1, 0);
        game.pass(0.5);
        assertThat(game.position(0).x()).isLessThan(-2);

        input.move(pad, Pad.LEFT_STICK, 0, 0).press(pad, Pad.RIGHT_STICK_PRESS).frame();
        Vec first = game.position(0);
        input.move(pad, Pad.LEFT_STICK, 1, 0);
        game.pass(0.5);
        assertThat(game.position(0)).isEqualTo(first);
        assertThat(game.position(1).x()).isGreaterThan(3);
    }

    private static void playThrough(HeadlessGame game) {
        game.tap(Key.E, Key.SPACE, Key.SPACE, Key.SPACE, Key.SPACE);
        for (int lantern = 0; lantern < 30 && game.endings.isEmpty(); lantern++) {
            game.creatureWithin(3.5f).ifPresent(game::dashAt);
            game.walkToDarkLantern();
            if (game.hearts <= 3) {
                game.tap(Key.Q);
            }
            game.input.press(Key.F);
            for (int frame = 0; frame < 100; frame++) {
                if (game.creatureWithin(1.5f).isPresent()) {
                    game.input.tap(Key.R).tap(Key.R);
                }
                game.input.frame();
            }
            game.input.release(Key.F).frame();
        }
    }
}
