package io.ecsinput.replay;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.action.Action;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.testing.TestInput;
import io.ecsinput.trace.Trace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Typing that a secret context never gets to take in the usual way. */
class SecretTest {
    private final InputContext login = InputContext.named("login").secret().bind(Action.button("send"), Key.ENTER);
    private final TestInput input = TestInput.with();
    private Path file;

    @BeforeEach
    void record(@TempDir Path folder) throws IOException {
        file = folder.resolve("login.rec");
        Recorder.start(input.world(), file);
    }

    private String recorded() throws IOException {
        input.world().dispose();
        return Files.readString(file, StandardCharsets.ISO_8859_1);
    }

    @Test
    void keysThatAResetDropsBetweenPassesStaySecret() throws IOException {
        Trace trace = Trace.of(input.world()).start().showText(true);
        input.inputs().push(login);

        input.frame().tap(Key.COMMA).press(Key.PERIOD).bus().reset();
        input.frame();

        assertThat(trace.events() + recorded()).doesNotContain("Comma", "Period");
    }

    @Test
    void keysThatAHandlersResetDropsStaySecret() throws IOException {
        input.inputs().push(login);
        input.bus().subscribe(String.class, loaded -> input.bus().reset());

        input.bus().publish("loaded");
        input.press(Key.COMMA).frame().frame();

        assertThat(recorded()).doesNotContain("Comma");
    }

    @Test
    void aLowerWorldsSecretIsKeptOutOfTheUpperWorldsTraceAndRecording() throws IOException {
        Trace trace = Trace.of(input.world()).start().showText(true);
        TestInput lower = TestInput.with();
        input.inputs().passOnTo(lower.inputs());
        lower.inputs().push(login);

        input.press(Key.COMMA).characters("§").release(Key.COMMA).characters("§");
        input.tap(Key.ENTER).frame();
        lower.frame();

        assertThat(lower.typed()).isEqualTo("§§");
        assertThat(lower.actions()).containsExactly("login.send PRESSED", "login.send RELEASED");
        assertThat(trace.events().toString()).doesNotContain("Comma", "§");
        assertThat(recorded()).doesNotContain("Comma").contains("Enter");
    }

    @Test
    void aLowerWorldsTypingIsMaskedInTheUpperWorldsTrace() {
        Trace trace = Trace.of(input.world()).start();
        TestInput lower = TestInput.with();
        input.inputs().passOnTo(lower.inputs());
        lower.inputs().push(InputContext.named("chat").text());

        input.type("z").frame();

        assertThat(trace.events().toString()).contains("* PRESSED").doesNotContain("Z");
        input.world().dispose();
    }

    @Test
    void aSecretContextsShiftChordReplays() throws IOException {
        input.inputs().push(login.bind(Action.button("back"), Bindings.chord(Modifier.SHIFT, Key.TAB)));
        input.press(Key.LEFT_SHIFT, Key.TAB).frame().world().dispose();

        TestInput again = TestInput.with();
        again.inputs().push(login);
        Replay.open(again.world(), file).runToEnd();

        assertThat(again.actions()).containsExactly("login.back PRESSED");
    }

    @Test
    void shiftStaysSecretWhereNoChordNeedsIt() throws IOException {
        input.inputs().push(login);

        input.tap(Key.LEFT_SHIFT).frame();

        assertThat(recorded()).doesNotContain("Shift");
    }

    @Test
    void typingThatAModalInterruptsStaysSecret() throws IOException {
        input.inputs().push(login);
        input.inputs().push(InputContext.named("popup").modal());

        input.press(Key.COMMA).characters(",").frame();

        assertThat(recorded()).doesNotContain("Comma");
    }
}
