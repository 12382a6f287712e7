package io.ecsinput.bus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.PooledComponent;
import io.ecsinput.event.EventSystem;
import io.ecsinput.event.HandlerException;
import io.ecsinput.testing.TestInput;
import io.ecsinput.trace.Trace;
import io.ecsinput.trace.TracedEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Events that are pooled, refer to themselves, are huge, or outlive their target. */
class AwkwardEventTest extends Publishing {
    public static class Hits extends PooledComponent {
        final int[] amounts = new int[1];
        final List<String> names = new ArrayList<>();

        @Override
        protected void reset() {
            amounts[0] = 0;
            names.clear();
        }

        @Override
        public String toString() {
            return amounts[0] + " " + names;
        }
    }

    record Node(List<Node> links) {}

    static final class Loop {
        @Override
        public String toString() {
            return List.of(this).toString();
        }
    }

    private static Hits hits() {
        Hits hits = new Hits();
        hits.amounts[0] = 7;
        hits.names.add("orc");
        return hits;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void recyclingAPooledEventLeavesThePublishersOwnAlone(boolean gameDeletesIt) {
        TestInput pooled = TestInput.with(new EventSystem<Hits>() {
            @Override
            protected void process(Hits event) {
                calls.add(event.toString());
                if (gameDeletesIt) {
                    world.delete(eventEntity());
                }
            }
        });
        Hits hits = hits();

        for (int i = 0; i < 3; i++) {
            pooled.bus().publish(hits);
            pooled.frame().frame();
        }
        Hits reused = pooled.world().getMapper(Hits.class).create(pooled.world().create());

        assertThat(calls).containsExactly("7 [orc]", "7 [orc]", "7 [orc]");
        assertThat(reused.names).isEmpty();
        assertThat(reused.amounts).isNotSameAs(hits.amounts);
    }

    @Test
    void aPooledEventThatIsPassedOnWithADelayArrivesWhole() {
        TestInput pooled = TestInput.with(new EventSystem<Hits>() {
            @Override
            protected void process(Hits event) {
                calls.add(event.toString());
                if (calls.size() == 1) {
                    world.getSystem(EventBus.class).publishAfter(Duration.ofMillis(100), event);
                }
            }
        });

        pooled.bus().publish(hits());
        pooled.advance(Duration.ofMillis(200));

        assertThat(calls).containsExactly("7 [orc]", "7 [orc]");
    }

    @Test
    void describingAnEventIsSafeAndShort() {
        Node ring = new Node(new ArrayList<>());
        ring.links.add(new Node(List.of(ring)));
        Node tree = new Node(List.of());
        for (int depth = 0; depth < 60; depth++) {
            tree = new Node(List.of(tree, tree));
        }
        List<String> messages = new ArrayList<>();
        Trace trace = Trace.of(world).start().showText(true);
        bus.onError(fault -> messages.add(fault.getMessage()));
        bus.subscribe(Object.class, event -> Integer.parseInt("x".repeat(100_000)));
        listener("later", Object.class);

        publishAndPass(ring, tree, new Loop(), "y".repeat(100_000));

        assertThat(calls).hasSize(4);
        assertThat(messages).hasSize(4).allMatch(message -> message.length() < 800);
        assertThat(trace.events())
                .extracting(TracedEvent::event)
                .allMatch(text -> text.length() < 310)
                .contains("Loop");
        assertThat(messages.get(0)).contains("Node[links=[Node[links=[");
    }

    @Test
    void aQuestionBetweenPassesThrowsIfAHandlerDoes() {
        bus.subscribe(Heal.class, heal -> Integer.parseInt("x"));
        input.frame();

        assertThatThrownBy(() -> bus.ask(new Heal(1))).isInstanceOf(HandlerException.class);
        input.frame();
    }

    @Test
    void aDelayedEventWhoseTargetHasGoneIsDroppedAndTheTraceSaysSo() {
        Trace trace = Trace.of(world).start();
        listener("poisoned", Damage.class);
        int hero = world.create();
        bus.publishAfter(Duration.ofMillis(100), hero, new Damage(1));

        world.delete(hero);
        input.advance(Duration.ofMillis(200));

        assertThat(calls).isEmpty();
        assertThat(after.seen).isEmpty();
        assertThat(trace.events()).extracting(TracedEvent::consumedBy).containsExactly("the deletion of its target");
    }
}
