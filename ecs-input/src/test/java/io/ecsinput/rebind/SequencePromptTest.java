package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import java.util.List;
import org.junit.jupiter.api.Test;

class SequencePromptTest extends Screen {
    @Test
    void aSequenceListsItsStepsAndFollowsTheirBindings() {
        assertThat(rebinding.prompt(EXPLORE, COMBO)).isEqualTo("Space, 1");

        bind(slot(POTION, 0), Key.K);

        Prompt prompt = rebinding.promptFor(EXPLORE, COMBO).orElseThrow();
        assertThat(prompt.steps()).extracting(Prompt::label).containsExactly("Space", "K");
        assertThat(prompt.controls()).containsExactly(Key.SPACE, Key.K);
    }

    @Test
    void aSequenceFollowsTheLastDeviceIfEveryStepIsOnIt() {
        input.tap(input.plugIn("PS5 Controller"), Pad.NORTH).frame();
        assertThat(rebinding.promptFor(EXPLORE, COMBO)).isEmpty();
        assertThat(rebinding.prompt(EXPLORE, COMBO)).isEqualTo("Circle, 1");

        bind(rebinding.newSlot(EXPLORE, POTION), Pad.WEST);
        assertThat(rebinding.promptFor(EXPLORE, COMBO)).map(Prompt::label).contains("Circle, Square");
    }

    @Test
    void aSequenceWithAnUnboundStepHasNoPrompt() {
        inputs.player(0).rebind(EXPLORE, POTION, List.of());

        assertThat(rebinding.prompt(EXPLORE, COMBO)).isEmpty();
    }
}
