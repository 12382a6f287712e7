package io.ecsinput.play;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/** One step of random play. The two numbers choose among whatever its kind has to choose from. */
record Move(Kind kind, int a, int b) {
    enum Kind {
        PRESS(14),
        RELEASE(12),
        REPEAT(2),
        TYPE(3),
        MOUSE(3),
        WHEEL(2),
        PAD_BUTTON(5),
        STICK(6),
        PLUG(1),
        FOCUS(1),
        GUI_TAKES(1),
        GUI_BLOCKS(1),
        OPEN(5),
        SUBSCRIBE(3),
        CLOSE(4),
        DELETE(2),
        REORDER(3),
        SWITCH(2),
        REBIND(1),
        ASSIGN(1),
        DRIVE(2),
        PUBLISH(4),
        CHURN(3),
        /** Opens or closes a secret context above all other receivers. */
        SECRET(2),
        /** Changes the value of the bindings' condition. */
        CONDITION(1),
        /** Makes the early system throw on one of its next events. */
        EARLY_THROWS(1),
        THROW(1),
        /** Makes a reading system throw on one of its next events, or before or after them. */
        SYSTEM_THROWS(1),
        /** Disables a reading system, makes it sit passes out, or lets it go on. */
        PAUSE(3),
        /** Makes a reading system start or stop consuming. */
        CONSUME(3),
        RESET(1),
        /** Makes the next move happen inside a handler. */
        IN_HANDLER(4),
        /** Makes the next move happen inside a game system. */
        IN_SYSTEM(2),
        FRAME(14);

        final int weight;

        Kind(int weight) {
            this.weight = weight;
        }
    }

    /** Each kind as often as it is likely. */
    static final List<Kind> KINDS = Arrays.stream(Kind.values())
            .flatMap(kind -> Collections.nCopies(kind.weight, kind).stream())
            .toList();

    static final int CHOICES = 720;

    static Move random(Random random) {
        return new Move(KINDS.get(random.nextInt(KINDS.size())), random.nextInt(CHOICES), random.nextInt(CHOICES));
    }

    static Arbitrary<List<Move>> createLists(int maxSize) {
        Arbitrary<Integer> choice =
                Arbitraries.integers().between(0, CHOICES - 1).withDistribution(RandomDistribution.uniform());
        return Combinators.combine(Arbitraries.of(KINDS), choice, choice)
                .as(Move::new)
                .list()
                .ofMaxSize(maxSize)
                .withSizeDistribution(RandomDistribution.uniform());
    }

    <T> T first(List<T> choices) {
        return choices.get(a % choices.size());
    }

    <T> T second(List<T> choices) {
        return choices.get(b % choices.size());
    }
}
