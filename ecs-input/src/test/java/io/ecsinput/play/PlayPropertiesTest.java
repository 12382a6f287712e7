package io.ecsinput.play;

import io.ecsinput.play.Setup.Option;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterContainer;

/** Random play, in which the rules are checked after every pass. The soak profile raises the number of tries. */
class PlayPropertiesTest {
    private static long generated;

    @AfterContainer
    static void report() {
        System.out.printf("%,d moves of random play%n", generated);
    }

    @Provide
    Arbitrary<List<Move>> plays() {
        return Move.createLists(500);
    }

    @Property(seed = "1")
    void theRulesHoldWhateverHappens(
            @ForAll("plays") List<Move> moves, @ForAll Schedule schedule, @ForAll boolean earlySystem) {
        generated += moves.size();
        new Play(Setup.of(schedule).with(Option.EARLY_SYSTEM, earlySystem))
                .run(moves)
                .finish();
    }
}
