package io.ecsinput.rebind;

import static io.ecsinput.rebind.Run.FIRE;
import static io.ecsinput.rebind.Run.G;
import static io.ecsinput.rebind.Run.JUMP;
import static io.ecsinput.rebind.Run.LOOK;
import static io.ecsinput.rebind.Run.g;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.action.Action;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameUpdateTest {
    private static final InputContext JOURNAL = InputContext.named("journal").bind(Action.button("read"), Key.J);

    private final Path file;

    GameUpdateTest(@TempDir Path folder) {
        file = folder.resolve("bindings.toml");
    }

    @Test
    void aNewDefaultGivesWayToTheKeyThatThePlayerChose() throws IOException {
        new Run(G).bind(JUMP, 0, Key.J).save(file);
        Run updated = new Run(g().bind(JUMP, Key.SPACE).bind(FIRE, Key.J, Mouse.LEFT));

        assertThat(updated.rebinding.load(file)).singleElement().asString().contains("g.jump is on J", "g.fire");
        assertThat(updated.press(Key.J)).containsExactly("g.jump PRESSED");
        assertThat(updated.labels(FIRE)).containsExactly("Left Mouse");

        updated.bind(JUMP, 1, Pad.SOUTH).bind(FIRE, 1, Pad.EAST);
        assertThat(updated.press(Key.J)).containsExactly("g.jump PRESSED");
        updated.bind(JUMP, 0, Key.K);
        assertThat(updated.press(Key.J)).containsExactly("g.fire PRESSED");
    }

    @Test
    void aNewDefaultOfAnotherContextOnAChosenKeyIsReported() throws IOException {
        new Run(G).bind(JUMP, 0, Key.J).save(file);
        Run above = new Run(G);
        above.input.inputs().push(JOURNAL);
        Run below = new Run(G);
        below.input.inputs().add(JOURNAL).priority(-1);
        Run closed = new Run(G);
        closed.input.inputs().declare(JOURNAL);

        assertThat(above.rebinding.load(file))
                .singleElement()
                .asString()
                .contains("g.jump is on J", "journal.read", "so g.jump may need");
        assertThat(below.rebinding.load(file)).singleElement().asString().contains("so journal.read may need");
        assertThat(closed.rebinding.load(file)).singleElement().asString().contains("Whichever");

        Files.writeString(file, "version = 1\n[g]\njump = 'J'");
        assertThat(above.rebinding.load(file)).hasSize(1);
        assertThat(below.rebinding.load(file)).isEmpty();
        assertThat(closed.rebinding.load(file)).isEmpty();
    }

    @Test
    void anOverlapBetweenContextsThatThePlayerOrTheGameMeantIsNotReported() throws IOException {
        Run first = new Run(G);
        first.input.inputs().push(JOURNAL);
        first.bind(JUMP, 0, Key.J).save(file);
        Run next = new Run(G);
        next.input.inputs().declare(JOURNAL);
        assertThat(next.rebinding.load(file)).isEmpty();
        next.bind(JUMP, 1, Pad.SOUTH).save(file);
        assertThat(next.rebinding.load(file)).isEmpty();

        Files.writeString(file, "[g]\njump.keyboard = 'J'\n[journal]\nread.keyboard = 'J'");
        assertThat(next.rebinding.load(file)).isEmpty();
        next.rebinding.neverTogether(G, JOURNAL);
        assertThat(next.rebinding.load(Files.writeString(file, "[g]\njump.keyboard = 'J'")))
                .isEmpty();
    }

    @Test
    void aNewCompositeLosesOnlyTheDirectionThatThePlayerChose() throws IOException {
        new Run(G).bind(JUMP, 0, Key.W).save(file);

        assertThat(Run.loading(file, g().bind(JUMP, Key.SPACE).bind(LOOK, Bindings.wasd()))
                        .labels(LOOK))
                .containsExactly("(none)/A/S/D");
    }

    @Test
    void aPlayerWhoKeptBothStillHasBoth() throws IOException {
        new Run(G).bind(JUMP, 0, Key.F).save(file);
        Run next = new Run(G);

        assertThat(next.rebinding.load(file)).isEmpty();
        assertThat(next.press(Key.F)).containsExactlyInAnyOrder("g.jump PRESSED", "g.fire PRESSED");
    }

    @Test
    void aResetBringsBackADefaultThatGaveWay() throws IOException {
        Run run = Run.loading(Files.writeString(file, "[g]\njump.keyboard = 'F'"), G);
        run.rebinding.reset(G, FIRE);
        run.save(file);

        assertThat(run.labels(FIRE)).containsExactly("F");
        assertThat(Run.loading(file, G).labels(FIRE)).containsExactly("F");
    }

    @Test
    void aVersionOneEntryOnAnotherActionsDefaultFiresBothAndIsReported() throws IOException {
        Run run = new Run(G);

        assertThat(run.rebinding.load(Files.writeString(file, "version = 1\n[g]\njump = 'F'")))
                .singleElement()
                .asString()
                .contains("Both fire");
        assertThat(run.press(Key.F)).hasSize(2);
    }

    @Test
    void savedKeysKeepTheirGesturesWhenDefaultsAreReorderedInsertedOrMoved() throws IOException {
        ButtonBinding hold = Bindings.button(Key.R).with(Gestures.hold());
        ButtonBinding toggle = Bindings.button(Key.Y).with(Gestures.toggle());
        ButtonBinding press = Bindings.button(Key.SPACE);
        Run run = new Run(g().bind(JUMP, press, hold, toggle))
                .bind(JUMP, 0, Key.J)
                .bind(JUMP, 1, Key.K);
        run.save(file);

        for (InputContext update : List.of(
                g().bind(JUMP, toggle, hold, press),
                g().bind(JUMP, Gestures.doubleTap(), Key.J).bind(JUMP, press.when(() -> false), press, hold, toggle),
                g().bind(JUMP, Gestures.toggle(), Key.A)
                        .bind(JUMP, Gestures.hold(), Key.B)
                        .bind(JUMP, Key.C))) {
            assertThat(Run.loading(file, update).bindings(JUMP)).isEqualTo(run.bindings(JUMP));
        }
    }

    @Test
    void aSavedKeyFollowsANewHoldTimeThatThePlayerNeverSet() throws IOException {
        new Run(g().bind(JUMP, Gestures.hold(), Key.R)).bind(JUMP, 0, Key.J).save(file);

        assertThat(Run.loading(file, g().bind(JUMP, Gestures.hold(ofMillis(900)), Key.R))
                        .bindings(JUMP))
                .containsExactly(Bindings.button(Key.J).with(Gestures.hold(ofMillis(900))));
    }

    @Test
    void defaultsArriveForAKindOfDeviceThatThePlayerLeftAlone() throws IOException {
        Run run = new Run(g().bind(LOOK, Mouse.MOTION).bind(JUMP, Key.SPACE, Pad.SOUTH));
        run.rebinding.tune(new BindingSlot(run.context, LOOK, 0), look -> look.sensitivity(2));
        run.rebinding.clear(new BindingSlot(run.context, JUMP, 1));
        run.save(file);

        Run updated =
                Run.loading(file, g().bind(LOOK, Mouse.MOTION, Pad.RIGHT_STICK).bind(JUMP, Key.X, Pad.EAST));

        assertThat(updated.bindings(LOOK))
                .containsExactly(Bindings.vector(Mouse.MOTION).sensitivity(2), Bindings.vector(Pad.RIGHT_STICK));
        assertThat(updated.labels(JUMP)).containsExactly("X");
    }

    @Test
    void aChoiceOutlastsAVersionWhoseDefaultItIs() throws IOException {
        new Run(G).bind(JUMP, 0, Key.J).bind(FIRE, 0, Key.F).save(file);
        Run.loading(file, g().bind(JUMP, Key.J)).bind(JUMP, 1, Pad.SOUTH).save(file);
        Run third = Run.loading(file, g().bind(JUMP, Key.X).bind(FIRE, Key.Y));

        assertThat(third.labels(JUMP)).containsExactly("J", "Pad South");
        assertThat(third.labels(FIRE)).containsExactly("F");
    }

    @Test
    void choicesFollowARenamedContextAndAction() throws IOException {
        new Run(G).bind(JUMP, 0, Key.J).bind(FIRE, 0, Key.K).save(file);
        ButtonAction leap = Action.button("leap");
        InputContext renamed = InputContext.named("walk")
                .formerly("g")
                .bind(leap, Key.SPACE)
                .formerly(leap, "jump")
                .bind(FIRE, Key.F);
        Run run = new Run(renamed);

        assertThat(run.rebinding.load(file)).isEmpty();
        assertThat(run.press(Key.J)).containsExactly("walk.leap PRESSED");

        run.bind(leap, 0, Key.L).rebinding.reset(renamed, FIRE);
        run.save(file);
        assertThat(Run.loading(file, renamed).labels(leap)).containsExactly("L");
        assertThat(file).content().doesNotContain("jump", "fire");
    }
}
