package io.ecsinput.trace;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonSource;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.MouseButtonEvent;
import io.ecsinput.device.Pad;
import io.ecsinput.device.TextEvent;
import io.ecsinput.event.Consumed;
import io.ecsinput.event.EventSystem;
import io.ecsinput.event.SubscriberListing;
import io.ecsinput.event.Subscription;
import io.ecsinput.testing.TestInput;
import java.util.List;
import org.junit.jupiter.api.Test;

class TraceTest {
    private static final ButtonAction STOP = Action.button("stop");
    private static final ButtonAction LIGHT = Action.button("light");
    private static final VectorAction LOOK = Action.vector("look");

    static class KeyEater extends EventSystem<KeyEvent> {
        @Override
        protected void process(KeyEvent event) {
            if (event.key() == Key.F1) {
                consume();
            }
        }
    }

    static class ClickEater extends IteratingSystem {
        ClickEater() {
            super(Aspect.all(MouseButtonEvent.class).exclude(Consumed.class));
        }

        @Override
        protected void process(int entity) {
            world.getMapper(Consumed.class).create(entity);
        }
    }

    private final InputContext explore =
            InputContext.named("explore").bind(STOP, Key.SPACE).bind(LIGHT, Gestures.hold(), Key.F);
    private final TestInput input =
            TestInput.with(new KeyEater(), new ClickEater()).frameRate(20);
    private final Inputs inputs = input.inputs();
    private final Trace trace = Trace.of(input.world()).start();

    private List<String> lines() {
        return trace.events().stream().map(TracedEvent::toString).toList();
    }

    private String explainStopBoundTo(ButtonSource source, Button... pressed) {
        ActiveContext context =
                inputs.add(InputContext.named("game").bind(STOP, source).bind(LIGHT, Bindings.chord(Key.TAB, Key.S)));
        input.press(pressed).frame().release(pressed).frame();
        String why = trace.explain(context, STOP);
        context.close();
        return why;
    }

    @Test
    void aConsumedKeyIsExplainedByItsTaker() {
        inputs.add(explore);
        inputs.push(InputContext.named("hud"));
        inputs.push(InputContext.named("dialogue").bind(Action.button("continue"), Key.SPACE));

        input.press(Key.SPACE).characters(" ").frame();

        assertThat(trace.explain(STOP)).isEqualTo("explore.stop: Space was taken by dialogue.continue (priority 2)");
        assertThat(trace.events().get(0))
                .isEqualTo(new TracedEvent(
                        1,
                        "Space PRESSED",
                        List.of("TestInput.log (priority 2147483647)", "context dialogue (priority 2)"),
                        "dialogue.continue (priority 2)",
                        List.of("dialogue.continue PRESSED")));
        assertThat(trace.held())
                .containsExactly(new HeldControl(Device.KEYBOARD, "Space", "dialogue.continue (priority 2)"));

        input.release(Key.SPACE).frame();
        assertThat(lines())
                .contains("2 Space RELEASED: taken by dialogue.continue (priority 2) -> dialogue.continue RELEASED");
        assertThat(trace.held()).isEmpty();
    }

    @Test
    void aHoldIsExplainedAtEachStage() {
        inputs.add(explore);
        assertThat(trace.explain(LIGHT)).isEqualTo("explore.light: F has not been used since the trace began");

        input.press(Key.F).advance(ofMillis(250));
        assertThat(trace.explain(LIGHT)).contains("has not fired yet");
        input.release(Key.F).frame();
        assertThat(trace.explain(LIGHT)).isEqualTo("explore.light: released after 0.25 s of a 0.4 s hold");

        input.press(Key.F).advance(ofMillis(450));
        assertThat(trace.explain(LIGHT)).isEqualTo("explore.light: it fired in pass 15");
        assertThat(lines()).contains("7 F PRESSED: taken by explore.light (priority 0) -> explore.light PRESSED");

        input.release(Key.F).press(Key.F).frame().focus(false).frame();
        assertThat(trace.explain(LIGHT)).isEqualTo("explore.light: its gesture was cancelled (FOCUS_LOST)");
    }

    @Test
    void tapsAreExplainedByTheirTimesAndTheirRivals() {
        ButtonAction dash = Action.button("dash");
        inputs.add(
                InputContext.named("game").bind(STOP, Gestures.tap(), Key.E).bind(dash, Gestures.doubleTap(), Key.E));

        input.press(Key.E).advance(ofSeconds(1)).release(Key.E).frame();
        assertThat(trace.explain(STOP)).isEqualTo("game.stop: held for longer than a 0.2 s tap");
        assertThat(trace.explain(dash)).isEqualTo("game.dash: it needs 2 taps, with under 0.3 s between them");

        input.tap(Key.E).press(Key.E).frame();
        assertThat(trace.explain(STOP)).isEqualTo("game.stop: the gesture of game.dash won the press");
    }

    @Test
    void aBindingThatDidNotMatchSaysWhy() {
        assertThat(explainStopBoundTo(Bindings.chord(Modifier.CTRL, Key.S), Key.S))
                .endsWith("S reached the context, but Ctrl was not held");
        assertThat(explainStopBoundTo(Bindings.button(Key.S).when(() -> false), Key.S))
                .endsWith("but its condition was false");
        assertThat(explainStopBoundTo(Key.S, Key.TAB, Key.S)).endsWith("but the longer chord of game.light won");

        inputs.player(1).assignKeys(Key.X).control(input.world().create(), explore);
        input.tap(Key.SPACE).frame();
        assertThat(trace.explain(STOP)).endsWith("but it was not this player's");
    }

    @Test
    void anotherPlayersInputExplainsAnActionOnlyIfThereIsNoOther() {
        InputContext game = InputContext.named("game").bind(LIGHT, Gestures.hold(), Pad.SOUTH);
        Device mine = input.plugIn("mine");
        Device theirs = input.plugIn("theirs");
        ActiveContext context = inputs.player(0)
                .assign(mine)
                .control(input.world().create(), game)
                .contexts()
                .get(0);
        inputs.player(1).assign(theirs).control(input.world().create(), game);

        input.tap(theirs, Pad.SOUTH).frame();
        assertThat(trace.explain(context, LIGHT)).endsWith("not this player's");

        input.tap(mine, Pad.SOUTH).frame().tap(theirs, Pad.SOUTH).frame();
        assertThat(trace.explain(context, LIGHT)).endsWith("of a 0.4 s hold");
    }

    @Test
    void anActionThatCouldNotFireSaysWhy() {
        assertThat(trace.explain(STOP)).isEqualTo("stop: no open context binds it");
        assertThat(trace.explain(explore, STOP)).isEqualTo("explore.stop: the context is not open; add or push it");
        input.tap(Key.SPACE).frame();

        ActiveContext context = inputs.add(explore);
        assertThat(trace.explain(STOP)).isEqualTo("explore.stop: the context did not bind Space when that was used");
        inputs.player(0).rebind(explore, STOP, List.of());
        assertThat(trace.explain(STOP)).isEqualTo("explore.stop: it is bound to nothing");
        context.withoutDevices();
        assertThat(trace.explain(STOP)).contains("the context ignores devices");
        context.enabled(false);
        assertThat(trace.explain(explore, STOP)).isEqualTo("explore.stop: the context is switched off");
    }

    @Test
    void subscribersSystemsModalsAndTheGuiAreNamed() {
        inputs.add(explore);
        Subscription subscriber = inputs.subscribe(STOP, event -> inputs.consume());
        input.press(Key.SPACE, Key.F1, Mouse.LEFT).frame();
        assertThat(trace.explain(STOP)).endsWith("its event was taken by " + subscriber + " (priority 0)");

        inputs.push(InputContext.named("menu").modal());
        input.press(Key.F2).devices().setGuiTakes(true);
        input.press(Mouse.RIGHT).frame();

        assertThat(lines())
                .contains(
                        "1 F1 PRESSED: taken by KeyEater",
                        "1 mouse.left PRESSED: taken by ClickEater",
                        "2 F2 PRESSED: taken by the modal context menu (priority 1)",
                        "2 mouse.right PRESSED: taken by the GUI or a world above");
    }

    @Test
    void anEarlySystemIsNamed() {
        TestInput early = TestInput.of(new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin())
                .with(EcsInputPlugin.EARLY, new KeyEater())
                .build()));
        early.inputs().add(InputContext.named("game").bind(STOP, Key.F1));
        Trace earlyTrace = Trace.of(early.world()).start();

        early.press(Key.F1).frame();

        assertThat(earlyTrace.explain(STOP)).isEqualTo("game.stop: F1 was taken by KeyEater");
    }

    private record Said(String text) {}

    @Test
    void typingIsMaskedUnlessAskedFor() {
        inputs.add(explore);
        inputs.push(InputContext.named("chat").text());
        input.bus().publish(new Said("z q"));
        input.devices().message("z q");

        input.type("z ").press(Key.Q).characters("q").repeat(Key.Q).frame();

        assertThat(trace.events() + " " + trace.held()
                        + trace.events().stream().map(TracedEvent::offeredTo).toList())
                .doesNotContain("z", "q", "Z ", "Q", "Space", "explore");
        assertThat(trace.explain(STOP))
                .isEqualTo("explore.stop: the latest keys were typing, taken by the text context chat (priority 1)");

        trace.showText(true);
        assertThat(lines().toString()).contains("Said[text=z q]", "Z PRESSED", "chat text z", "Q REPEATED");
        assertThat(trace.explain(STOP))
                .isEqualTo("explore.stop: Space was taken by the text context chat (priority 1)");
    }

    @Test
    void aKeyIsMaskedOnceSomeoneReadsItsCharacterAndNotBefore() {
        input.type("z").frame();
        input.bus().subscribe(TextEvent.class, event -> {});
        input.type("q").frame();
        input.devices().setGuiTakes(true);
        input.type("j").frame();

        assertThat(lines().toString()).contains("Z PRESSED").doesNotContain("Q", "J", "text z");
    }

    @Test
    void whatASecretContextTakesIsNeverShown() {
        inputs.push(InputContext.named("login").secret());

        input.type("zq").frame();

        assertThat(input.typed()).isEqualTo("zq");
        assertThat(trace.showText(true).events().toString())
                .contains("* PRESSED")
                .doesNotContain("z", "q", "Z", "Q");
    }

    @Test
    void theHistoryIsBoundedAndMovementDoesNotCrowdItOut() {
        inputs.add(explore.bind(LOOK, Mouse.MOTION));
        input.tap(Key.SPACE).frame();
        for (int i = 0; i < 500; i++) {
            input.moveMouse(1, 0).frame();
        }
        assertThat(lines()).hasSize(6);
        assertThat(trace.explain(LOOK)).isEqualTo("explore.look: it fired in pass 501");

        trace.capacity(3);
        input.tap(Key.A).tap(Key.B).frame();

        assertThat(lines()).hasSize(3);
        assertThat(trace.explain(STOP)).isEqualTo("explore.stop: it fired in pass 1");
    }

    @Test
    void subscribersAreCountedAndAStoppedTraceKeepsNothing() {
        input.bus().subscribe(Said.class, event -> {});
        input.bus().publish(new Said("one"));
        input.bus().publish(new Said("two"));
        input.frame();
        SubscriberListing.Line line = input.bus().subscribers().entries().stream()
                .filter(entry -> entry.event().equals("Said"))
                .findFirst()
                .orElseThrow()
                .receivers()
                .get(1);
        assertThat(trace.callsOf(line)).isEqualTo(2);

        trace.stop();
        inputs.add(explore);
        input.tap(Key.SPACE).frame();

        assertThat(Trace.of(input.world()).isOn()).isFalse();
        assertThat(trace.events()).isEmpty();
        assertThatThrownBy(() -> trace.explain(STOP)).hasMessageContaining("Call start()");
    }

    @Test
    void theEndOfAPressFromBeforeTheTraceIsNotBlamedOnTheGui() {
        TestInput late = TestInput.with();
        late.inputs().add(InputContext.named("explore").bind(STOP, Mouse.LEFT));
        late.press(Mouse.LEFT).frame();
        Trace started = Trace.of(late.world()).start();

        late.release(Mouse.LEFT).frame();

        assertThat(started.events().get(0).consumedBy()).isEqualTo("whoever took its press before the trace began");
    }
}
