package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.systems.IntervalIteratingSystem;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.net.InputCapture;
import io.ecsinput.net.TickInput;
import io.ecsinput.testing.TestInput;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActionsComponentTest {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final VectorAction MOVE = Action.vector("move");
    private static final VectorAction LOOK = Action.vector("look");
    private static final InputContext GAME = InputContext.named("game")
            .bind(JUMP, Key.SPACE)
            .bind(MOVE, Bindings.wasd())
            .bind(LOOK, Mouse.MOTION);

    static class Heroes extends IntervalIteratingSystem {
        final Map<Integer, Integer> jumps = new TreeMap<>();
        ComponentMapper<Actions> actions;
        float walked;
        float turned;

        Heroes(float interval) {
            super(Aspect.all(Actions.class), interval);
        }

        @Override
        protected void process(int hero) {
            jumps.merge(hero, actions.get(hero).state(JUMP).presses(), Integer::sum);
            walked += actions.get(hero).state(MOVE).deltaY();
            turned += actions.get(hero).state(LOOK).deltaX();
        }
    }

    @Test
    void aPlayerABotAndARemotePlayerAreReadTheSameWay() {
        Heroes heroes = new Heroes(0);
        TestInput input = TestInput.with(heroes);
        int player = input.world().create();
        int bot = input.world().create();
        int remote = input.world().create();
        input.inputs().player(0).control(player, GAME);
        input.inputs().add(GAME).ownedBy(bot).withoutDevices().driver().press(JUMP);
        TestInput client = TestInput.with();
        InputCapture onClient = new InputCapture(client.inputs().add(GAME));
        client.tap(Key.SPACE).tap(Key.SPACE).frame();
        input.inputs().add(GAME).ownedBy(remote).withoutDevices().driver().apply(onClient.take(new TickInput(GAME)));

        input.tap(Key.SPACE).tap(Key.SPACE).tap(Key.SPACE).frame().frame();

        assertThat(heroes.jumps).isEqualTo(Map.of(player, 3, bot, 1, remote, 2));
        assertThat(heroes.actions.get(bot).state(JUMP)).isSameAs(input.inputs().state(JUMP, bot));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.05f, 0.7f})
    void aSystemAtAnyRateGetsEachPressAndEachPixelOnce(float interval) {
        Heroes heroes = new Heroes(interval);
        TestInput input = TestInput.with(heroes);
        int hero = input.world().create();
        input.inputs().add(GAME).ownedBy(hero);

        input.press(Key.W);
        IntStream.range(0, 120)
                .forEach(frame -> input.tap(Key.SPACE).moveMouse(2, 0).frame());
        input.release(Key.W).advance(Duration.ofSeconds(2));

        assertThat(heroes.jumps).containsEntry(hero, 120);
        assertThat(heroes.turned).isEqualTo(240);
        assertThat(heroes.walked).isCloseTo(2, within(1e-3f));
    }

    @Test
    void aDisabledSystemIsToldNothingOfWhatItMissed() {
        Heroes heroes = new Heroes(0);
        TestInput input = TestInput.with(heroes);
        int hero = input.world().create();
        input.inputs().add(GAME).ownedBy(hero);

        heroes.setEnabled(false);
        input.tap(Key.SPACE).moveMouse(9, 0).frame();
        heroes.setEnabled(true);
        input.frame();

        assertThat(heroes.jumps).containsEntry(hero, 0);
        assertThat(heroes.turned).isZero();
    }

    @Test
    void itFollowsTheEntitysTopmostContextAndRestsWithNone() {
        TestInput input = TestInput.with();
        int hero = input.world().create();
        ActiveContext walking = input.inputs().add(GAME).ownedBy(hero);
        ActiveContext driving =
                input.inputs().push(InputContext.named("car").bind(JUMP, Key.H)).ownedBy(hero);
        Actions actions = input.world().getMapper(Actions.class).get(hero);

        input.press(Key.SPACE).frame();
        assertThat(actions.state(JUMP).isPressed()).isFalse();
        driving.close();
        assertThat(actions.state(JUMP).isPressed()).isTrue();
        walking.close();
        assertThat(actions.state(JUMP).isPressed()).isFalse();

        input.inputs().add(GAME).ownedBy(hero);
        input.press(Key.W).frame();
        assertThat(actions.state(MOVE).y()).isEqualTo(1);
    }
}
