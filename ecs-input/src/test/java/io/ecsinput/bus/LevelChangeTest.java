package io.ecsinput.bus;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.io.JsonArtemisSerializer;
import com.artemis.io.SaveFileFormat;
import com.artemis.managers.WorldSerializationManager;
import com.artemis.utils.IntBag;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Player;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Pad;
import io.ecsinput.event.LibraryEntity;
import io.ecsinput.event.Reader;
import io.ecsinput.event.Step;
import io.ecsinput.testing.TestInput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelChangeTest {
    private static final ButtonAction JUMP = Action.button("jump");
    private static final InputContext GAME = InputContext.named("game").bind(JUMP, Key.SPACE);

    record Damage(int amount) {}

    public static class Health extends Component {
        public int points;
    }

    static class Log extends Reader<Object> {
        final List<String> called = new ArrayList<>();

        @Subscribe
        void on(Damage event) {
            called.add(event.toString());
        }

        @Subscribe
        void on(ActionEvent event) {
            called.add(event.toString());
        }
    }

    private final Step system = new Step();
    private final Log log = new Log();
    private final WorldSerializationManager saves = new WorldSerializationManager();
    private final TestInput input = TestInput.with(system, log, saves);
    private final World world = input.world();
    private final EventBus bus = input.bus();

    private IntBag entities(Aspect.Builder aspect) {
        return world.getAspectSubscriptionManager().get(aspect).getEntities();
    }

    private void delete(Aspect.Builder aspect) {
        IntBag doomed = entities(aspect);
        IntStream.range(0, doomed.size()).forEach(i -> world.delete(doomed.get(i)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void deletingEveryEntityGivesOneCancelAndSystemsMethodsStillWork(boolean inAPass) {
        input.inputs().add(GAME);
        input.press(Key.SPACE).frame();
        bus.publishAfter(ofMillis(30), new Damage(1));
        Runnable wipe = () -> {
            delete(Aspect.all());
            bus.reset();
        };

        if (inAPass) {
            system.next(wipe);
        } else {
            wipe.run();
        }
        input.frame().frame().frame();
        bus.publish(new Damage(2));
        input.release(Key.SPACE).frame();

        assertThat(log.called).containsExactly("game.jump PRESSED", "game.jump CANCELLED", "Damage[amount=2]");
        assertThat(log.seen).containsOnlyOnce("game.jump CANCELLED").doesNotContain("Damage[amount=1]");
    }

    @Test
    void aResetDropsLiveAndWaitingEventsButKeepsEndingsAndReceivers() {
        input.inputs().add(GAME);
        input.press(Key.SPACE).frame();
        log.seen.clear();
        bus.publish(new Damage(1));
        system.next(() -> {
            bus.publish(new Damage(2));
            input.press(Key.A);
            bus.reset();
            bus.publish(new Damage(3));
        });

        input.release(Key.SPACE).frame().press(Key.SPACE).frame();

        assertThat(log.seen).containsExactly("game.jump RELEASED", "Damage[amount=3]", "game.jump PRESSED");
    }

    @Test
    void aResetFromAHandlerStopsItsEventAndTheInputBehindIt() {
        input.inputs().subscribe(Key.ENTER, event -> bus.reset()).once();
        input.inputs().add(InputContext.named("game").bind(JUMP, Key.ENTER, Key.SPACE));

        input.press(Key.ENTER, Key.SPACE).frame().release(Key.ENTER, Key.SPACE).frame();

        assertThat(input.actions()).isEmpty();
    }

    @Test
    void aSaveLeavesTheLibraryOutAndALoadReplaysNothing() {
        saves.setSerializer(new JsonArtemisSerializer(world));
        int hero = world.create();
        world.getMapper(Health.class).create(hero).points = 7;
        Player player = input.inputs().player(0).assign(Device.KEYBOARD).control(hero, GAME);
        bus.subscribe(Damage.class, event -> {}).on(hero);
        bus.publishTo(hero, new Damage(1));
        input.tap(Key.SPACE).frame();

        ByteArrayOutputStream file = new ByteArrayOutputStream();
        saves.save(file, new SaveFileFormat(entities(Aspect.exclude(LibraryEntity.class))));
        delete(Aspect.exclude(LibraryEntity.class));
        bus.reset();
        input.frame();
        log.called.clear();
        IntBag loaded = saves.load(new ByteArrayInputStream(file.toByteArray()), SaveFileFormat.class).entities;
        player.control(loaded.get(0));
        input.press(Key.SPACE).frame();

        assertThat(file.toString(StandardCharsets.UTF_8)).doesNotContain("Priority", "Referenced", "Damage");
        assertThat(loaded.size()).isEqualTo(1);
        assertThat(world.getMapper(Health.class).get(loaded.get(0)).points).isEqualTo(7);
        assertThat(log.called).containsExactly("game.jump PRESSED");
        assertThat(input.inputs().state(JUMP, loaded.get(0)).isPressed()).isTrue();
    }

    @Test
    void aResetKeepsAnAxisReturningToRestAndDropsItsOtherValues() {
        input.inputs().add(InputContext.named("game").bind(Action.vector("move"), Bindings.wasd()));
        input.press(Key.W).frame();
        log.seen.clear();
        system.next(bus::reset);

        input.release(Key.W).tap(Key.D).frame();

        assertThat(log.seen).filteredOn(seen -> seen.contains("move")).containsExactly("game.move CHANGED 0.0 0.0");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void afterALevelChangeButtonsWaitAndAxesCarryOn(boolean routedBeforeTheChange) {
        VectorAction move = Action.vector("move");
        Device pad = input.plugIn("Pad");
        InputContext hero =
                InputContext.named("hero").bind(JUMP, Key.SPACE).bind(move, Bindings.wasd(), Pad.LEFT_STICK);
        Player player = input.inputs().player(0).control(world.create(), hero);
        input.frame().press(Key.W, Key.SPACE).move(pad, Pad.LEFT_STICK, 1, 0);
        if (routedBeforeTheChange) {
            input.frame();
        }

        delete(Aspect.exclude(LibraryEntity.class));
        bus.reset();
        player.control(world.create());
        log.seen.clear();
        input.frame();

        assertThat(input.inputs().state(move).x()).isCloseTo(0.707f, within(1e-3f));
        assertThat(input.inputs().state(move).y()).isCloseTo(0.707f, within(1e-3f));
        assertThat(input.inputs().state(JUMP).isPressed()).isFalse();
        assertThat(log.seen)
                .filteredOn(seen -> seen.contains("move"))
                .last()
                .asString()
                .contains("0.707");
        input.release(Key.W).move(pad, Pad.LEFT_STICK, 0, 0).frame();
        assertThat(input.inputs().state(move).y()).isZero();
    }

    @Test
    void aResetHidesThisPassesPressesFromLaterSystems() {
        system.next(bus::reset);

        input.press(Key.A).frame();

        assertThat(log.seen).doesNotContain("A PRESSED");
    }
}
