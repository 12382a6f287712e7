package io.ecsinput.net;

import com.artemis.World;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.internal.Engine;
import io.ecsinput.internal.EngineSystem;
import io.ecsinput.internal.InputPass;
import io.ecsinput.internal.util.ApiAccess;
import io.ecsinput.internal.util.Checks;
import io.ecsinput.internal.util.PassKind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Runs one game on several machines, by giving each the same input in the same tick. From its start until it is closed,
 * it runs the ticks of the world's {@code FixedStep}. By default it waits for every player's input, which is lockstep.
 * With {@link #predict} it goes ahead, and simulates ticks again when their input comes.
 *
 * <p>The systems of a tick hear only the players' input and what ticks publish. Devices, and all else that is this
 * machine's own, reach subscribers and {@code @EveryFrame} systems. Use it on the world's thread.
 */
public final class Rollback implements AutoCloseable {
    /** The longest prediction, and the longest input delay. */
    static final int MAX_TICKS = 60;

    private static final int MAX_PLAYERS = 64;

    static {
        // Setting the checksum from outside starts a sync test.
        ApiAccess.<Rollback, LongSupplier>register(Rollback.class, rollback -> rollback.checksum, Rollback::testSync);
    }

    private final Engine engine;
    private final Ticks handler = new Ticks();
    private final InputCapture capture;
    private final Simulation simulation;
    private final PlayerSlot localPlayer;
    private final PeerGroup network;
    private final long firstTick;
    /** One more than may be predicted. A tick uses the one at its number's remainder. */
    private final List<TickSnapshot<?>> snapshots = new ArrayList<>();

    private int inputDelay = 2;
    private LongSupplier checksum = () -> 0;
    private ConfirmedTick confirmationListener = (_, _) -> {};
    private boolean testsSync;
    private float tickSeconds;
    private long tick;
    private long firstUnsimulatedTick;
    private long firstUnconfirmedTick;

    /** Is told of each tick, once no input can change it any more. */
    @FunctionalInterface
    public interface ConfirmedTick {
        /** Takes a tick's number, and the game's checksum after that tick. */
        void confirmed(long tick, long checksum);
    }

    /**
     * Starts at the link's first tick. Call it between frames, with the game in the same state on every machine.
     *
     * @param controls the context that this machine's player works. Its events now reach the game only through the ticks,
     *     and the buttons that it holds are cancelled.
     */
    public Rollback(World world, ActiveContext controls, Link link) {
        int local = Checks.present(link, "The link").localPlayer();
        if (link.players() > MAX_PLAYERS || local < 0 || local >= link.players() || link.firstTick() < 0) {
            throw new IllegalArgumentException("The link is for player " + local + " of " + link.players() + " at tick "
                    + link.firstTick() + ". Use up to " + MAX_PLAYERS + " players, and no negative number.");
        }
        engine = EngineSystem.engineOf(world, "Rollback");
        requireBetweenFrames("A Rollback was started");
        if (engine.scheduler.foreignStrategy != null) {
            throw new IllegalStateException("A Rollback cannot decide when systems run, since "
                    + engine.scheduler.foreignStrategy.describeCure());
        }
        if (engine.pass.tickHandler != null
                || engine.pass.isRecorded
                || engine.input.deviceQueue.hasExclusiveSource()) {
            throw new IllegalStateException("This world has a Rollback, a recorder or a replay. Close that first.");
        }
        firstTick = link.firstTick();
        tick = firstTick;
        firstUnconfirmedTick = firstTick;
        capture = new InputCapture(controls, true);
        simulation = new Simulation(engine, capture.tick.layout, link.players(), firstTick);
        localPlayer = simulation.players[local];
        network = new PeerGroup(link, simulation.players, localPlayer);
        predict(0, () -> 0, _ -> {});
        engine.pass.tickHandler = handler;
    }

    /**
     * Makes an entity the {@code player()} of a player's events, and gives it their {@code Actions}. It may be called in
     * a tick, and is undone with that tick.
     */
    public void control(int player, int entity) {
        if (player < 0 || player >= simulation.players.length) {
            throw new IllegalArgumentException(
                    "There is no player " + player + " among " + simulation.players.length + ".");
        }
        engine.guard.check("control");
        simulation.players[player].context.setWeakOwner(engine.receivers.handles.of(entity));
    }

    /** Leaves actions out of the shared input, such as the one that opens a menu. Their events come at once, as before. */
    public void keepLocal(Action<?>... actions) {
        Stream.of(actions).forEach(capture.buffer::ignore);
    }

    /** Sets how many ticks this machine's input waits before it counts, from 0 to 60; 2 by default. */
    public void setInputDelay(int ticks) {
        inputDelay = requireTicks("setInputDelay", ticks);
    }

    /** Sets how long a player may be silent before the game goes on without them; 3 seconds by default. */
    public void setTimeout(Duration silence) {
        Stream.of(network.peers).forEach(peer -> peer.stream.setTimeout(silence));
    }

    /**
     * Lets the game run ahead of the other players' input. Call it before the first tick.
     *
     * @param ticks how far, from 0 to 60
     * @param save returns a copy of the game's state
     * @param load puts such a state back, and may be given the same one again
     */
    public <S> void predict(int ticks, Supplier<S> save, Consumer<S> load) {
        requireTicks("predict", ticks);
        Checks.present(save, "The way to save");
        Checks.present(load, "The way to load");
        requireUnstarted("predict");
        snapshots.clear();
        while (snapshots.size() <= ticks) {
            snapshots.add(new TickSnapshot<>(simulation, save, load));
        }
    }

    /** Has a checksum taken after each tick, and reported once the tick is final. Machines that differ are out of sync. */
    public void onConfirmed(LongSupplier checksum, ConfirmedTick listener) {
        this.checksum = Checks.present(checksum, "The checksum");
        confirmationListener = Checks.present(listener, "The listener");
    }

    /** Sends up to 256 characters with this machine's input. Every machine gets them as a {@link PlayerMessage}. */
    public void say(String message) {
        if (engine.state.current == simulation.domain) {
            throw new IllegalStateException(
                    "say() was called in a tick, which runs on every machine and may run again. "
                            + "Call it from an @EveryFrame system.");
        }
        capture.say(message);
    }

    /** Returns the number of the running tick or, between ticks, of the next. */
    public long tick() {
        return tick;
    }

    /** Returns whether the running tick has run before. A subscriber that plays a sound should then do nothing. */
    public boolean isRepeating() {
        return tick < firstUnsimulatedTick;
    }

    /** Cancels what the players hold, and gives the ticks back to the fixed step. Call it between frames. */
    @Override
    public void close() {
        if (engine.pass.tickHandler == handler && !engine.guard.isDisposed()) {
            requireBetweenFrames("A Rollback was closed");
            engine.pass.tickHandler = null;
            simulation.close();
            capture.close();
        }
    }

    /** Rolls back as far as it may after every tick, and throws if a checksum then differs. */
    private void testSync(LongSupplier gameChecksum) {
        requireUnstarted("SyncTest.watch");
        if (snapshots.size() == 1 || simulation.players.length > 1) {
            throw new IllegalStateException(
                    "A sync test needs a Rollback on Link.alone() that predicts at least one tick. Call predict() first.");
        }
        checksum = gameChecksum;
        testsSync = true;
    }

    private void requireBetweenFrames(String operation) {
        engine.guard.check("Rollback");
        if (engine.guard.isInPass()) {
            throw new IllegalStateException(operation + " by a system or a subscriber. Do that between frames.");
        }
    }

    private void requireUnstarted(String call) {
        if (localPlayer.nextTick > firstTick) {
            throw new IllegalStateException(call + "() was called after the first tick. Call it before.");
        }
    }

    private static int requireTicks(String call, int ticks) {
        if (ticks < 0 || ticks > MAX_TICKS) {
            throw new IllegalArgumentException(
                    call + "(" + ticks + ") is impossible. Use from 0 to " + MAX_TICKS + ".");
        }
        return ticks;
    }

    /** The prediction is that nothing happens, so a player whose input has not come plays nothing. */
    private final class Ticks implements InputPass.TickHandler {
        @Override
        public void runTick(float seconds) {
            tickSeconds = seconds;
            repeatFrom(network.receive(tick + MAX_TICKS));
            boolean skips = network.shouldSkipTick();
            while (!skips && localPlayer.nextTick <= tick + inputDelay) {
                network.addInput(capture.take(localPlayer.addInput()));
            }
            network.send(seconds);
            int maxPrediction = snapshots.size() - 1;
            if (!skips && tick - getFirstIncompleteTick() < maxPrediction) {
                simulateTick(true);
                repeatFrom(testsSync ? Math.max(firstTick, tick - maxPrediction) : tick);
            }
        }

        @Override
        public void playInput() {
            for (PlayerSlot player : simulation.players) {
                if (tick < player.nextTick) {
                    player.play(tick, capture.buffer.ignored, engine);
                }
            }
        }
    }

    /** Simulates again any ticks that have run from {@code fromTick} on, and then reports those that are final. */
    private void repeatFrom(long fromTick) {
        if (fromTick < tick) {
            tick = fromTick;
            getSnapshot(tick).restore();
            simulateTick(false);
        }
        // This also completes a correction that a system's exception interrupted.
        while (isRepeating()) {
            simulateTick(true);
        }
        while (firstUnconfirmedTick < Math.min(tick, getFirstIncompleteTick())) {
            confirmationListener.confirmed(firstUnconfirmedTick, getSnapshot(firstUnconfirmedTick++).checksum);
        }
    }

    /** Returns the first tick that lacks the input of a player who has not left. */
    private long getFirstIncompleteTick() {
        long first = Long.MAX_VALUE;
        for (PlayerSlot player : simulation.players) {
            first = player.disconnectEvent == null ? Math.min(first, player.nextTick) : first;
        }
        return first;
    }

    private TickSnapshot<?> getSnapshot(long tickNumber) {
        return snapshots.get(Math.floorMod(tickNumber, snapshots.size()));
    }

    private void simulateTick(boolean needsSnapshot) {
        TickSnapshot<?> snapshot = getSnapshot(tick);
        if (needsSnapshot && (tick >= getFirstIncompleteTick() || testsSync)) {
            snapshot.save();
        }
        boolean repeating = isRepeating();
        try {
            engine.pass.run(simulation.domain, PassKind.TICK, tickSeconds);
        } finally {
            // A tick that threw has still run, on this machine as on the others.
            simulation.frameFeed.showTick(snapshot.shownEvents, repeating);
            for (PlayerSlot player : simulation.players) {
                player.context.setWeakOwner(player.context.ownerHandle);
            }
            firstUnsimulatedTick = Math.max(firstUnsimulatedTick, ++tick);
        }
        long previousChecksum = snapshot.checksum;
        snapshot.checksum = checksum.getAsLong();
        if (repeating && testsSync && snapshot.checksum != previousChecksum) {
            throw new AssertionError(
                    "Tick " + (tick - 1)
                            + " gave another checksum when it was simulated again. It uses state that is not saved and loaded, or something from outside the ticks.");
        }
    }
}
