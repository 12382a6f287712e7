package io.ecsinput.bus;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Key;
import io.ecsinput.event.HandlerException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class FaultTest extends Publishing {
    private void breakOnDamage(int amount) {
        bus.subscribe(Damage.class, event -> {
            if (event.amount() >= amount) {
                throw new IllegalStateException("broken " + event.amount());
            }
        });
    }

    @Test
    void aHandlerThatThrowsCostsNobodyAnEventAndSurfaces() {
        breakOnDamage(2);
        bus.subscribe(Damage.class, event -> calls.add("got " + event.amount()));

        assertThatThrownBy(() -> publishAndPass(new Damage(1), new Damage(2), new Damage(3)))
                .isInstanceOf(HandlerException.class)
                .hasMessageContainingAll("FaultTest.breakOnDamage", "Damage[amount=2]")
                .hasRootCauseMessage("broken 2")
                .satisfies(fault -> assertThat(fault.getSuppressed()).hasSize(1));
        input.frame().frame();

        assertThat(calls).containsExactly("got 1", "got 2", "got 3");
        assertThat(after.seen).hasSize(3);
    }

    @Test
    void aFloodOfFaultsKeepsOnlyTheFirstFew() {
        breakOnDamage(0);

        assertThatThrownBy(() -> publishAndPass(
                        IntStream.range(0, 100).mapToObj(Damage::new).toArray()))
                .satisfies(fault -> assertThat(fault.getSuppressed()).hasSize(16));
    }

    @Test
    void anErrorHandlerReplacesRethrowingUnlessItThrowsItself() {
        breakOnDamage(1);
        bus.onError(fault -> calls.add(fault.getCause().getMessage()));
        publishAndPass(new Damage(1));
        assertThat(calls).containsExactly("broken 1");

        bus.onError(fault -> Integer.parseInt("x"));
        assertThatThrownBy(() -> publishAndPass(new Damage(2)))
                .hasMessageContainingAll("error handler threw", "broken 2");
        assertThat(after.seen).hasSize(2);
    }

    @Test
    void aSystemThatThrowsLeavesSubscribersAndPollingCorrect() {
        ButtonAction jump = Action.button("jump");
        input.inputs().add(InputContext.named("game").bind(jump, Key.SPACE));
        bus.subscribe(News.class, event -> calls.add(event.toString()));
        system.next(() -> {
            bus.publish(new Heal(2));
            throw new IllegalStateException("broken system");
        });

        input.press(Key.SPACE);
        assertThatThrownBy(() -> publishAndPass(new Damage(1))).hasMessage("broken system");
        publishAndPass(new Heal(3));
        input.frame();

        assertThat(calls).containsExactly("Damage[amount=1]", "Heal[amount=2]", "Heal[amount=3]");
        assertThat(before.seen).isEqualTo(calls);
        assertThat(input.actions()).containsExactly("game.jump PRESSED");
        assertThat(input.inputs().state(jump).isPressed()).isTrue();
    }

    @Test
    void anEndlessCascadeCarriesOverInOrderAndItsCulpritIsLoggedOnce() {
        bus.subscribe(Damage.class, event -> bus.publish(new Damage(event.amount() + 1)));
        List<String> logged = new ArrayList<>();
        Logger logger = Logger.getLogger("io.ecsinput.event");
        logger.setFilter(entry -> !logged.add(entry.getMessage()));
        try {
            publishAndPass(new Damage(0));
            assertThat(input.published()).hasSize(64);
            bus.setMaxRounds(10);
            input.frame().frame();
        } finally {
            logger.setFilter(null);
        }

        assertThat(after.seen)
                .isEqualTo(IntStream.range(0, 84)
                        .mapToObj(i -> new Damage(i).toString())
                        .toList());
        assertThat(logged).singleElement().asString().contains("FaultTest.anEndlessCascade", "Damage", "64 rounds");
    }

    @Test
    void handlersThatSwitchContextsForEverDoNotHangThePass() {
        AxisAction steer = Action.axis("steer");
        ActiveContext game = input.inputs().add(InputContext.named("game").bind(steer, Key.D));
        input.inputs().subscribe(steer, event -> game.enabled(event.x() == 0));

        input.press(Key.D).frame();

        assertThat(input.actions()).hasSize(64);
    }

    @Test
    void askingForEverIsStopped() {
        bus.subscribe(Damage.class, bus::ask);

        assertThatThrownBy(() -> publishAndPass(new Damage(1))).hasMessageContainingAll("Damage", "64 asks deep");
    }

    @Test
    void pastTheLimitPublishThrowsNamesTheCommonestAndDropsNothing() {
        bus.setMaxWaiting(10);
        bus.publishAfter(Duration.ZERO, new Damage(0));
        IntStream.range(1, 10).forEach(i -> bus.publish(i < 7 ? new Damage(i) : new Heal(i)));

        assertThatThrownBy(() -> bus.publish(new Heal(10)))
                .hasMessageContainingAll("10 events are waiting", "7 of them " + Damage.class.getName());
        assertThatThrownBy(() -> bus.publishAfter(ofSeconds(1), "late")).hasMessageContaining("waiting");
        input.frame();
        assertThat(after.seen).hasSize(10);

        system.next(() -> IntStream.range(0, 11).forEach(i -> bus.publish(new Heal(i))));
        assertThatThrownBy(input::frame).hasMessageContaining("10 of them " + Heal.class.getName());
        input.frame();
        assertThat(after.seen).hasSize(20);
    }

    @Test
    @Tag("slow")
    void theDefaultLimitIsAMillion() {
        Damage event = new Damage(1);
        IntStream.range(0, 1_000_000).forEach(i -> bus.publish(event));

        assertThatThrownBy(() -> bus.publish(event)).hasMessageContaining("1000000 events are waiting");
    }

    @Test
    void aHandlerCannotProcessTheWorld() {
        bus.subscribe(Damage.class, event -> world.process());

        assertThatThrownBy(() -> publishAndPass(new Damage(1))).hasMessageContaining("world.process() from a handler");
        assertThat(after.seen).hasSize(1);
    }
}
