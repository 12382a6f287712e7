package io.ecsinput.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.EveryFrame;
import io.ecsinput.FixedStep;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.Gestures;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Key;
import io.ecsinput.event.EventSystem;
import io.ecsinput.testing.SimulatedNetwork;
import io.ecsinput.testing.SyncTest;
import io.ecsinput.testing.TestInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RollbackTest {
    private SimulatedNetwork network = new SimulatedNetwork(2, 3);
    private List<Machine> machines = List.of();

    private void start(int players, int window) {
        network = new SimulatedNetwork(players, 3)
                .loss(0.2)
                .doubling(0.1)
                .delay(Duration.ofMillis(30), Duration.ofMillis(90));
        machines = IntStream.range(0, players)
                .mapToObj(player -> new Machine(network.link(player), window))
                .toList();
    }

    private void run(int frames) {
        for (int i = 0; i < frames; i++) {
            machines.forEach(Machine::frame);
            network.advance(Wired.TICK);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 8, 10000", "4, 8, 10000", "2, 0, 1000"})
    void allMachinesAgreeOnEveryTick(int players, int window, int ticks) {
        start(players, window);
        Random random = new Random(4);
        for (int frames = 0;
                frames < 10 * ticks && machines.stream().anyMatch(it -> it.checksums.size() < ticks);
                frames++) {
            for (Machine machine : machines) {
                machine.playAtRandom(random);
                // Frames of any length must give the same ticks.
                float part = random.nextFloat(Wired.TICK);
                machine.step.frame(part);
                machine.step.frame(Wired.TICK - part);
            }
            network.advance(Wired.TICK);
        }

        for (Machine machine : machines) {
            List<Long> first = machines.get(0).checksums;
            assertThat(IntStream.range(0, ticks)
                            .filter(tick -> !machine.checksums.get(tick).equals(first.get(tick)))
                            .findFirst())
                    .isEmpty();
            assertThat(machine.repeatedTicks > ticks / 2).isEqualTo(window > 0);
        }
    }

    @Test
    void aSystemOfTheFrameHearsEachEventOnceEvenIfItCameLate() {
        start(2, 8);
        for (int i = 0; i < 50; i++) {
            machines.forEach(machine -> machine.input.tap(Key.SPACE));
            run(1 + i % 5);
        }
        run(120);

        for (Machine machine : machines) {
            assertThat(machine.heard.stream().collect(Collectors.groupingBy(line -> line, Collectors.counting())))
                    .hasSize(8)
                    .allSatisfy((line, count) -> assertThat(count).as(line).isEqualTo(50));
        }
    }

    @Test
    void repeatedTicksReadNoLiveInputMoveNoRealClockAndInventNoEdge() {
        Machine machine = new Machine(Link.alone(), 7);
        machine.rollback.setInputDelay(0);
        SyncTest.watch(machine.rollback, () -> machine.state);
        ButtonAction menu = Action.button("menu");
        ActiveContext own = machine.input
                .inputs()
                .add(InputContext.named("own").bind(menu, Gestures.hold(Duration.ofMillis(400)), Key.M));
        machine.input.press(Key.M, Key.SPACE);

        for (int frame = 0; frame < 30; frame++) {
            machine.frame();
            if (frame != 24) {
                assertThat(own.state(menu).isPressed()).isEqualTo(frame > 24);
                assertThat(machine.heard.contains("Landed[player=0]")).isEqualTo(frame > 24);
            }
        }

        assertThat(machine.repeatedTicks).isGreaterThan(180);
        assertThat(machine.heard).containsExactly("0 PRESSED", "Jumped[player=0]", "Landed[player=0]");
    }

    @Test
    void theSyncTestPassesASoundGameAndNamesTheFirstTickOfOneThatIsNot() {
        Machine machine = new Machine(Link.alone(), 8);
        machine.leaksFrom = 2000;
        SyncTest.watch(machine.rollback, () -> machine.state);
        Random random = new Random(5);

        assertThatThrownBy(() -> {
                    for (int i = 0; i < 3000; i++) {
                        machine.playAtRandom(random);
                        machine.frame();
                    }
                })
                .hasMessageStartingWith("Tick 2000 ");
    }

    @Test
    void closingCancelsWhatASystemOfTheFrameSawPressed() {
        Machine machine = new Machine(Link.alone(), 0);
        machine.rollback.setInputDelay(0);
        machine.input.press(Key.SPACE);
        machine.frame();

        machine.rollback.close();
        machine.frame();

        assertThat(machine.heard).containsExactly("0 PRESSED", "Jumped[player=0]", "0 CANCELLED");
    }

    @Test
    void aSystemOfTheFrameGetsTheEndOfWhatItSawBeforeTheStartAndNoOther() {
        List<String> heard = new ArrayList<>();
        @EveryFrame
        final class Sound extends EventSystem<ActionEvent> {
            @Override
            protected void process(ActionEvent event) {
                heard.add((event.player() < 0 ? "own " : "") + event);
            }
        }
        TestInput input = TestInput.with(new Sound());
        ActiveContext controls = input.inputs().add(Wired.GAME);
        FixedStep step = new FixedStep(input.world(), 60);
        input.press(Key.SPACE, Key.W);
        step.frame(Wired.TICK);
        heard.clear();
        Rollback rollback = new Rollback(input.world(), controls, Link.alone());
        rollback.setInputDelay(0);
        rollback.control(0, input.world().create());

        input.release(Key.SPACE, Key.W);
        step.frame(Wired.TICK);
        assertThat(heard).containsOnlyOnce("own game.jump CANCELLED", "own game.move CHANGED 0.0 0.0");

        heard.clear();
        input.press(Key.SPACE, Key.W);
        step.frame(Wired.TICK);
        input.release(Key.SPACE, Key.W);
        step.frame(Wired.TICK);
        assertThat(heard)
                .containsExactly(
                        "game.jump PRESSED",
                        "game.move CHANGED 0.0 1.0",
                        "game.jump RELEASED",
                        "game.move CHANGED 0.0 0.0");
    }

    @Test
    void aMessageReachesEveryMachineOnce() {
        start(2, 8);

        machines.get(1).rollback.say("héllo 🙂");
        run(60);

        machines.forEach(machine -> assertThat(machine.news).containsExactly(new PlayerMessage(1, "héllo 🙂")));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 8})
    void theGameGoesOnWithoutASilentPlayerAndCancelsWhatTheyHeld(int window) {
        start(2, window);
        machines.get(1).input.press(Key.SPACE);
        run(60);
        Machine host = machines.get(0);
        machines = List.of(host);

        run(300);

        assertThat(host.news).containsExactly(new PlayerLeft(1, "The player has gone silent."));
        assertThat(host.heard).containsOnlyOnce("1 PRESSED", "1 CANCELLED");
        assertThat(host.checksums).hasSizeGreaterThan(100);
    }

    @Test
    void aPlayerWithOtherControlsIsLeftOutWithTheCause() {
        Machine host = new Machine(network.link(0), 0);
        TestInput other = TestInput.with();
        new Rollback(other.world(), other.inputs().add(Wired.game(3)), network.link(1));
        new FixedStep(other.world(), 60).frame(Wired.TICK);

        host.frame();

        assertThat(host.news.toString()).contains("another definition");
    }

    @Test
    void theMachineThatStartsFirstWaitsUntilBothAreLevel() {
        machines = List.of(new Machine(network.link(0), 30), new Machine(network.link(1), 30));
        for (int i = 0; i < 25; i++) {
            machines.get(0).frame();
        }

        run(400);

        assertThat(machines.get(0).rollback.tick() - machines.get(1).rollback.tick())
                .isBetween(0L, 4L);
    }

    @Test
    void aPlayerOutlivesTheirEntityAndClosingGivesTheTicksBack() {
        TestInput input = TestInput.with();
        ActiveContext controls = input.inputs().add(Wired.GAME);
        List<String> events = new ArrayList<>();
        input.bus().subscribe(ActionEvent.class, event -> events.add(event + " " + event.player()));
        FixedStep step = new FixedStep(input.world(), 60);
        Rollback rollback = new Rollback(input.world(), controls, Link.alone());
        rollback.setInputDelay(0);
        rollback.keepLocal(Wired.DOWN);
        int first = input.world().create();
        int second = input.world().create();
        rollback.control(0, first);
        input.world().delete(first);
        step.frame(Wired.TICK);
        rollback.control(0, second);

        input.press(Key.SPACE, Key.DOWN);
        step.frame(Wired.TICK);
        rollback.close();
        input.press(Key.W);
        step.frame(Wired.TICK);

        assertThat(events)
                .containsExactly(
                        "game.down PRESSED -1",
                        "game.jump PRESSED " + second,
                        "game.jump CANCELLED " + second,
                        "game.move CHANGED 0.0 1.0 -1");
    }
}
