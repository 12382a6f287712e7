package io.ecsinput.event;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.Actions;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.event.Strategies.Logic;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Systems of each shape that record what they read and poll, for tests of invocation strategies. */
final class RateProbes {
    static final ButtonAction JUMP = Action.button("jump");
    static final VectorAction LOOK = Action.vector("look");
    static final InputContext GAME =
            InputContext.named("game").bind(JUMP, Key.SPACE).bind(LOOK, Mouse.MOTION);
    static final String PRESSED = "game.jump PRESSED";
    static final String RELEASED = "game.jump RELEASED";
    static final String CANCELLED = "game.jump CANCELLED";

    private RateProbes() {}

    /** Returns the events of {@code tapCount} taps of jump. */
    static List<String> createTapEvents(int tapCount) {
        return IntStream.range(0, 2 * tapCount)
                .mapToObj(i -> i % 2 == 0 ? PRESSED : RELEASED)
                .toList();
    }

    /** Reads the events of jump, and polls in {@code begin()}. */
    static class TypedReader extends EventSystem<ActionEvent> implements Logic {
        final List<String> events = new ArrayList<>();
        int pressCount;
        float pixels;

        @Override
        protected void begin() {
            pressCount += state(JUMP).presses();
            pixels += state(LOOK).deltaX();
        }

        @Override
        protected void process(ActionEvent event) {
            if (event.is(JUMP)) {
                events.add(event.toString());
            }
        }
    }

    /** Reads the events of jump through an aspect. */
    static class IteratingReader extends IteratingSystem implements Logic {
        final List<String> events = new ArrayList<>();
        ComponentMapper<ActionEvent> actionEvents;

        IteratingReader() {
            super(Aspect.all(ActionEvent.class));
        }

        @Override
        protected void process(int entity) {
            if (actionEvents.get(entity).is(JUMP)) {
                events.add(actionEvents.get(entity).toString());
            }
        }
    }

    /** Reads the events of jump with the loop that Artemis's weaver generates. */
    static class WovenReader extends BaseEntitySystem implements Logic {
        final List<String> events = new ArrayList<>();
        ComponentMapper<ActionEvent> actionEvents;

        WovenReader() {
            super(Aspect.all(ActionEvent.class));
        }

        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            int[] ids = entities.getData();
            for (int i = 0, size = entities.size(); i < size; i++) {
                if (actionEvents.get(ids[i]).is(JUMP)) {
                    events.add(actionEvents.get(ids[i]).toString());
                }
            }
        }
    }

    /** Polls the {@code Actions} component. */
    static class IteratingPoller extends IteratingSystem implements Logic {
        ComponentMapper<Actions> actions;
        int pressCount;

        IteratingPoller() {
            super(Aspect.all(Actions.class));
        }

        @Override
        protected void process(int entity) {
            pressCount += actions.get(entity).state(JUMP).presses();
        }
    }

    /** Polls {@code Actions} and {@code Inputs} in the loop that Artemis's weaver generates. */
    static class WovenPoller extends BaseEntitySystem implements Logic {
        ComponentMapper<Actions> actions;
        Inputs inputs;
        int pressCount;
        int inputsPressCount;
        float pixels;
        boolean jumpHeld;

        WovenPoller() {
            super(Aspect.all(Actions.class));
        }

        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            int[] ids = entities.getData();
            for (int i = 0, size = entities.size(); i < size; i++) {
                pressCount += actions.get(ids[i]).state(JUMP).presses();
                inputsPressCount += inputs.state(JUMP, ids[i]).presses();
                pixels += actions.get(ids[i]).state(LOOK).deltaX();
                jumpHeld = actions.get(ids[i]).state(JUMP).isPressed();
            }
        }
    }
}
