package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import io.ecsinput.device.Phase;
import io.ecsinput.event.EventSystem;
import io.ecsinput.replay.Recorder;
import io.ecsinput.replay.Replay;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Plays a script, and checks that a system, a subscriber, polling and a replay all learn of the same presses. */
final class ThreeWays {
    private final TestInput input;
    private final List<String> bySystem = new ArrayList<>();
    private final List<String> bySubscriber = new ArrayList<>();
    private final List<String> byPolling = new ArrayList<>();

    private ThreeWays(int rate, InputContext context, BiFunction<String, ActionDetails, String> describe) {
        input = TestInput.with(
                        new EventSystem<ActionEvent>() {
                            @Override
                            protected void process(ActionEvent event) {
                                if (event.phase() == Phase.PRESSED) {
                                    bySystem.add(describe.apply(event.action().name(), event));
                                }
                            }
                        },
                        new BaseSystem() {
                            @Override
                            protected void processSystem() {
                                for (Action<?> action : context.actions()) {
                                    if (action instanceof ButtonAction button) {
                                        ButtonState state =
                                                world.getSystem(Inputs.class).state(button);
                                        for (int i = 0; i < state.presses(); i++) {
                                            byPolling.add(describe.apply(button.name(), state.details()));
                                        }
                                    }
                                }
                            }
                        })
                .frameRate(rate);
        input.bus().subscribe(ActionEvent.class, event -> {
            if (event.phase() == Phase.PRESSED) {
                bySubscriber.add(describe.apply(event.action().name(), event));
            }
        });
        input.inputs().add(context);
    }

    static List<String> presses(int rate, InputContext context, Consumer<TestInput> script) {
        return presses(rate, context, (name, details) -> name, script);
    }

    static List<String> presses(
            int rate,
            InputContext context,
            BiFunction<String, ActionDetails, String> describe,
            Consumer<TestInput> script) {
        ThreeWays live = new ThreeWays(rate, context, describe);
        ThreeWays again = new ThreeWays(rate, context, describe);
        try {
            Path recording = Files.createTempFile("three-ways", ".rec");
            Recorder recorder = Recorder.start(live.input.world(), recording);
            script.accept(live.input);
            live.input.advance(Duration.ofSeconds(1));
            recorder.close();
            Replay.open(again.input.world(), recording).runToEnd();
            Files.delete(recording);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        assertThat(live.bySubscriber).as("a subscriber").isEqualTo(live.bySystem);
        assertThat(live.byPolling).as("polling").containsExactlyInAnyOrderElementsOf(live.bySystem);
        assertThat(again.bySystem).as("a replay").isEqualTo(live.bySystem);
        return live.bySystem;
    }
}
