package io.ecsinput.replay;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.action.Action;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Block;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.testing.TestInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A recording is the same, byte for byte, whatever was typed in private and whenever. */
class PrivateTypingTest {
    private static final ButtonAction SEND = Action.button("send");

    enum Typing {
        SECRET,
        SECRET_UNDER_A_SUBSCRIBER,
        SECRET_UNDER_A_CONTEXT,
        SECRET_UNDER_A_PASS_THROUGH_CONTEXT,
        GUI_FIELD,
        GUI_THAT_CONSUMES
    }

    private static TestInput open(Typing typing) {
        TestInput input = TestInput.with();
        InputContext field = InputContext.named("field").text().bind(SEND, Key.ENTER);
        input.inputs().push(typing.name().startsWith("SECRET") ? field.secret() : field);
        InputContext letters =
                InputContext.named("letters").bind(Action.button("a"), Key.A).bind(Action.button("b"), Key.B);
        switch (typing) {
            case SECRET -> {}
            case SECRET_UNDER_A_SUBSCRIBER ->
                input.bus()
                        .subscribe(KeyEvent.class, event -> {
                            if (event.key() != Key.ENTER) {
                                input.bus().consume();
                            }
                        })
                        .push();
            case SECRET_UNDER_A_CONTEXT -> input.inputs().push(letters);
            case SECRET_UNDER_A_PASS_THROUGH_CONTEXT -> input.inputs().push(letters.passThrough());
            case GUI_FIELD -> input.devices().setBlock(Block.KEYS);
            case GUI_THAT_CONSUMES -> input.devices().setGuiTakes(true);
        }
        return input;
    }

    private static void play(TestInput input, String password, int pause) {
        for (int frame = 0; frame < 40; frame++) {
            if (frame % pause == 0 && frame / pause < password.length()) {
                input.type(password.substring(frame / pause, frame / pause + 1));
            }
            input.frame();
        }
        input.devices().setGuiTakes(false);
        input.tap(Key.ENTER).frame();
    }

    private static byte[] record(Typing typing, String password, int pause) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        TestInput input = open(typing);
        Recorder recorder = Recorder.start(input.world(), file);
        play(input, password, pause);
        recorder.close();
        return file.toByteArray();
    }

    @ParameterizedTest
    @EnumSource
    void neitherTheKeysNorTheirTimesShowAndTheCommandsReplay(Typing typing, @TempDir Path folder) throws IOException {
        byte[] recording = record(typing, "abba 42", 3);
        assertThat(recording).isEqualTo(record(typing, "bé", 5));

        TestInput viewer = open(typing);
        Replay.open(viewer.world(), Files.write(folder.resolve("play.rec"), recording))
                .runToEnd();
        assertThat(viewer.actions()).containsExactly("field.send PRESSED", "field.send RELEASED");
    }

    @Test
    void aGameCanAskForAGuisText(@TempDir Path folder) throws IOException {
        TestInput input = open(Typing.GUI_FIELD);
        Recorder recorder =
                Recorder.start(input.world(), folder.resolve("play.rec")).includingGuiText();
        play(input, "ab", 1);
        recorder.close();
        TestInput viewer = TestInput.with();
        viewer.inputs().push(InputContext.named("field").text().bind(SEND, Key.ENTER));

        Replay.open(viewer.world(), folder.resolve("play.rec")).runToEnd();

        assertThat(viewer.deviceEvents()).isEqualTo(input.deviceEvents()).contains("A PRESSED", "text");
    }
}
