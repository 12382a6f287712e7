package io.ecsinput.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.trace.Trace;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("soak")
class SoakTest {
    private static final int PASSES_A_MINUTE = 60 * 60;

    private static long liveBytes() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @Test
    void anHourOfPlayLeavesMemoryAndEntitiesFlat() {
        assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(64 << 20);
        Play play = new Play(Setup.of(Schedule.FIXED_STEP, Setup.Option.EARLY_SYSTEM)).run(List.of());
        Trace.of(play.world).start();
        Random random = new Random(4);
        List<Long> bytes = new ArrayList<>();
        int mostEntities = 0;
        long moves = 0;

        for (int minute = 1; minute <= 60; minute++) {
            while (play.checker.pass < minute * PASSES_A_MINUTE) {
                play.make(Move.random(random));
                moves++;
                mostEntities = Math.max(mostEntities, play.entityCount());
            }
            play.clearLogs();
            bytes.add(liveBytes());
        }
        play.finish();

        System.out.printf(
                "%,d moves; at most %d entities; live heap %,d bytes after 10 minutes and %,d after 60%n",
                moves, mostEntities, bytes.get(9), bytes.get(59));
        assertThat(bytes.get(59)).isLessThan(bytes.get(9) + (256 << 10));
        assertThat(mostEntities).isLessThan(500);
    }
}
