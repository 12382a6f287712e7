package io.ecsinput.net;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.systems.IntervalIteratingSystem;
import io.ecsinput.EveryFrame;
import io.ecsinput.FixedStep;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.Actions;
import io.ecsinput.action.ButtonState;
import io.ecsinput.action.Timeline;
import io.ecsinput.device.Button;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.event.Consumed;
import io.ecsinput.event.EventSystem;
import io.ecsinput.testing.TestInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A small game whose state is one number. All that a system, a subscriber or polling is told goes into it. */
final class Machine {
    record Jumped(int player) {}

    record Landed(int player) {}

    record Echo(long value) {}

    final TestInput input =
            TestInput.with(new Echoes(), new Rules(), new Greedy(), new Polling(), new Slow(), new Sound());
    final FixedStep step = new FixedStep(input.world(), 60);
    final Rollback rollback;
    final List<Integer> heroes = new ArrayList<>();
    final List<Long> checksums = new ArrayList<>();
    final List<String> heard = new ArrayList<>();
    final List<Object> news = new ArrayList<>();
    long state;
    long repeatedTicks;

    /** State that is not saved, which goes into the state from this tick on. */
    long leaksFrom = Long.MAX_VALUE;

    Machine(Link link, int window) {
        rollback = new Rollback(input.world(), input.inputs().add(Wired.GAME), link);
        rollback.predict(window, () -> state, saved -> state = saved);
        rollback.onConfirmed(() -> state, (tick, checksum) -> checksums.add(checksum));
        for (int player = 0; player < link.players(); player++) {
            heroes.add(input.world().create());
            rollback.control(player, heroes.get(player));
        }
        input.inputs().subscribe(Wired.FIRE, event -> mix(event.heldSeconds() + event.cursorX()));
    }

    void frame() {
        step.frame(Wired.TICK);
    }

    void playAtRandom(Random random) {
        List<Button> buttons = List.of(Key.SPACE, Key.W, Key.A, Key.E, Key.B, Key.DOWN, Mouse.LEFT);
        Button button = buttons.get(random.nextInt(buttons.size()));
        switch (random.nextInt(20)) {
            case 0, 1 -> input.press(button);
            case 2, 3 -> input.release(button);
            case 4 -> input.tap(button);
            case 5 -> input.moveMouse(random.nextFloat(-9, 9), random.nextInt(5));
            default -> {}
        }
    }

    private void mix(Object value) {
        state = 31 * state + value.toString().hashCode();
    }

    /** Comes first, so that what later systems publish is unread at the end of a tick. */
    private final class Echoes extends EventSystem<Echo> {
        @Override
        protected void process(Echo echo) {
            mix(echo);
        }
    }

    /** Consumes some presses, depending on the state. */
    private final class Greedy extends EventSystem<ActionEvent> {
        @Override
        protected void process(ActionEvent event) {
            if (event.pressed(Wired.DOWN) && state % 2 == 0) {
                consume();
            }
        }
    }

    private final class Rules extends EventSystem<Object> {
        @Override
        protected void begin() {
            repeatedTicks += rollback.isRepeating() ? 1 : 0;
            mix(input.devices().pass() + " " + input.devices().nanos() + " "
                    + (rollback.tick() >= leaksFrom ? repeatedTicks : 0));
        }

        @Override
        protected void process(Object event) {
            mix(event);
            if (event instanceof ActionEvent action && action.pressed(Wired.JUMP)) {
                int player = heroes.indexOf(action.player());
                input.bus().publish(new Jumped(player));
                input.bus().publish(new Echo(state));
                input.bus().publishAfter(Duration.ofMillis(400), new Landed(player));
            }
        }
    }

    private void poll(int hero) {
        Actions actions = input.world().getMapper(Actions.class).get(hero);
        ButtonState down = actions.state(Wired.DOWN);
        mix(down.presses() + " " + down.isPressed() + down.justReleased() + Wired.describe(down.details())
                + down.details().cursorX() + actions.state(Wired.MOVE).deltaX(Timeline.GAME)
                + actions.state(Wired.MOVE).deltaY()
                + actions.state(Wired.LOOK).deltaX() + actions.state(Wired.BOW).heldSeconds()
                + actions.state(Wired.BOW).progress()
                + input.inputs().state(Wired.STEER).value());
    }

    private final class Polling extends BaseSystem {
        @Override
        protected void processSystem() {
            for (int hero : heroes) {
                poll(hero);
                mix(state % 7 == 0
                        && input.inputs().state(Wired.JUMP, hero).takePress(Duration.ofMillis(150), Timeline.GAME));
            }
        }
    }

    private final class Slow extends IntervalIteratingSystem {
        Slow() {
            super(Aspect.all(ActionEvent.class).exclude(Consumed.class), 0.07f);
        }

        @Override
        protected void begin() {
            heroes.forEach(Machine.this::poll);
        }

        @Override
        protected void process(int entity) {
            mix(world.getMapper(ActionEvent.class).get(entity));
        }
    }

    @EveryFrame
    private final class Sound extends EventSystem<Object> {
        @Override
        protected void process(Object event) {
            if (event instanceof ActionEvent action && action.is(Wired.JUMP)) {
                heard.add(heroes.indexOf(action.player()) + " " + action.phase());
            } else if (event instanceof Jumped || event instanceof Landed) {
                heard.add(event.toString());
            } else if (event instanceof PlayerMessage || event instanceof PlayerLeft) {
                news.add(event);
            }
        }
    }
}
