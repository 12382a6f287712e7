package io.ecsinput.testing;

import io.ecsinput.internal.util.ApiAccess;
import io.ecsinput.internal.util.Checks;
import io.ecsinput.net.Rollback;
import java.util.function.LongSupplier;

/** Finds state that a game does not save, and code that does not do the same twice, with no network. */
public final class SyncTest {

    private SyncTest() {}

    /**
     * Makes a rollback go back as far as it may predict after every tick, and simulate those ticks again. The frame in
     * which a tick's checksum first differs throws an {@link AssertionError} that names the tick.
     *
     * @param rollback is on {@code Link.alone()}, predicts, and has not had its first tick
     */
    public static void watch(Rollback rollback, LongSupplier checksum) {
        ApiAccess.<Rollback, LongSupplier>of(Rollback.class).set(rollback, Checks.present(checksum, "The checksum"));
    }
}
