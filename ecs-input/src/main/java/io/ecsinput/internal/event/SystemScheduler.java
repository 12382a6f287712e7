package io.ecsinput.internal.event;

import com.artemis.BaseSystem;
import com.artemis.SystemInvocationStrategy;
import com.artemis.World;
import io.ecsinput.action.ContextEvent;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.internal.util.ArtemisAccess;
import io.ecsinput.internal.util.Faults;
import io.ecsinput.internal.util.Names;
import io.ecsinput.internal.util.PassKind;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs each system's turn. Between turns it delivers what the last system published, so that subscribers get it first and
 * later systems get it in the same pass.
 */
public final class SystemScheduler {
    /** Stops listeners and subscribers that answer each other for ever from hanging an update. */
    private static final int MAX_UPDATE_ROUNDS = 128;

    /** The game's systems, in the world's order. */
    public final List<SystemReader> readers = new ArrayList<>();

    public final TickOrder order;

    public int earlySystemCount;
    /** Is present if the world's strategy does not call {@code runSystem}. */
    public @Nullable ForeignStrategy foreignStrategy;

    final ExecutionState state;
    final EventLog log;
    public boolean isBuilding = true;

    private final World world;
    private final EventQueue queue;
    private final BusPublisher publisher;
    private final Updater updater = new Updater();
    private final IdentityHashMap<BaseSystem, SystemReader> readersBySystem = new IdentityHashMap<>();
    private @Nullable SystemReader current;
    /** Whether {@link #runTurn} is running the current turn, rather than a strategy that calls {@code process()}. */
    private boolean inDrivenTurn;

    private boolean inPluginSystem;
    /** Whether receivers are being served. */
    private boolean serving;

    /** Gives access to {@code updateEntityStates()}, which Artemis offers only to strategies. */
    private static final class Updater extends SystemInvocationStrategy {
        @Override
        protected void process() {
            updateEntityStates();
        }

        void attach(World updated) {
            setWorld(updated);
        }
    }

    public SystemScheduler(ReceiverRegistry receivers, EventQueue queue, EventLog log, BusPublisher publisher) {
        this.queue = queue;
        this.log = log;
        this.publisher = publisher;
        world = receivers.world;
        state = receivers.state;
        order = new TickOrder(readers, log);
        updater.attach(world);
    }

    public void addSystem(BaseSystem system, int index, boolean early) {
        SystemReader reader = new SystemReader(system, index, early, this);
        readers.add(reader);
        state.systemsById.put(reader.presses.id, reader);
        earlySystemCount += early ? 1 : 0;
        readersBySystem.put(system, reader);
        log.addCursor(reader);
    }

    /** Returns the reader of one of the game's systems, or null for a system of Artemis or of the plugin. */
    public @Nullable SystemReader findReader(BaseSystem system) {
        return readersBySystem.get(system);
    }

    /** Finds the systems that read input through an aspect, and throws for one that cannot be served exactly. */
    public void checkSystems() {
        for (SystemReader reader : readers) {
            if (!reader.findSubscriptions().isEmpty()) {
                createInputTypes();
                break;
            }
        }
        log.invalidateReaders();
        for (EventType type : log.types.all) {
            log.findReaders(type);
        }
    }

    void createInputTypes() {
        log.types.createAll(DeviceEvent.class);
        log.types.createAll(ContextEvent.class);
    }

    /** Checks the systems once more before the first pass, since the game may have given them subscriptions. */
    public void finishBuilding() {
        try {
            checkSystems();
        } finally {
            isBuilding = false;
        }
    }

    /** Compacts long backlogs, and returns the latest routing of a domain that no system will poll or look up again. */
    public long trimBacklogs(ExecutionDomain domain) {
        long passed = Long.MAX_VALUE;
        for (int i = 0; i < readers.size(); i++) {
            SystemReader reader = readers.get(i);
            if (reader.unread.size() > Backlog.MAX_UNMERGED
                    && reader.domain == domain
                    && domain.polling.routing() % Backlog.ROUTINGS_PER_COMPACTION == 0) {
                Backlog.compact(reader);
            }
            if (foreignStrategy == null || reader.eventClass != null) {
                passed = Math.min(passed, domain.polling.getMarkRouting(reader.pollScope));
                passed = reader.domain == domain ? Math.min(passed, reader.getPassedRouting()) : passed;
            }
        }
        return passed;
    }

    /** Runs a system of Artemis or of the plugin for a strategy that calls {@code runSystem}. */
    public void runPluginSystem(BaseSystem system) {
        inPluginSystem = true;
        try {
            system.process();
        } finally {
            inPluginSystem = false;
        }
    }

    /** Throws if a subclass of the library's strategy has called a plugin system's {@code process()} directly. */
    public void requireDrivenTurn() {
        if (foreignStrategy == null && !inPluginSystem) {
            throw new IllegalStateException(
                    Names.of(world.getInvocationStrategy().getClass())
                            + " calls system.process(). Call runSystem(system) in its place.");
        }
    }

    /** Runs a system if the running pass is one of its own. */
    public void runSystem(SystemReader reader) {
        PassKind kind = state.passKind;
        boolean inDomain = reader.domain == state.current;
        if (inDomain && (kind == PassKind.WHOLE || reader.everyFrame == (kind == PassKind.FRAME))) {
            runTurn(reader);
        } else if (inDomain && needsExtraTurn(reader)) {
            float delta = world.delta;
            world.delta = 0;
            state.current.polling.inExtraTurn = true;
            try {
                runTurn(reader);
            } finally {
                world.delta = delta;
                state.current.polling.inExtraTurn = false;
            }
        } else if (mustPause(reader)) {
            reader.pause();
        }
    }

    /** A disabled tick system misses nothing in a frame, since it may be enabled before its turn in the next tick. */
    private boolean mustPause(SystemReader reader) {
        return !reader.system.isEnabled() && (state.passKind != PassKind.FRAME || reader.everyFrame || reader.early);
    }

    /** Returns whether a system must read events in a pass of the other kind, since those who come after it are about to. */
    private boolean needsExtraTurn(SystemReader reader) {
        if (reader.early || !reader.everyFrame) {
            return reader.early && !reader.unread.isEmpty();
        }
        deliverPending();
        return order.precedesTickReader(reader);
    }

    private void runTurn(SystemReader reader) {
        // A subscriber may be about to enable the system.
        deliverPending();
        if (!reader.system.isEnabled()) {
            reader.pause();
            return;
        }
        updateEventEntities(); // An exception before the events leaves them unread.
        boolean keepsEvents = reader.eventClass != null || reader.entityList != null;
        try {
            if (reader.entityList == null && reader.intervalTimer == null) {
                beginTurn(reader, true);
                reader.system.process();
                keepsEvents = reader.keepsBacklog;
            } else {
                keepsEvents = runSteps(reader, reader.entityList);
            }
        } catch (Throwable thrown) {
            throw Faults.<RuntimeException>throwUnchecked(thrown);
        } finally {
            boolean hasRead = reader.reading;
            endTurn();
            if (!hasRead && !keepsEvents) {
                reader.pause();
            }
            state.local.polling.buttonLimit = Long.MAX_VALUE;
        }
    }

    /** Does the work of {@code process()} step by step. Returns true if an interval system only waits for its time. */
    private boolean runSteps(SystemReader reader, @Nullable EntityList list) throws Throwable {
        BaseSystem system = reader.system;
        float waitedBefore = reader.getIntervalSeconds();
        beginTurn(reader, true);
        if (list != null && list.neededForCheck) {
            showEvents(list);
        }
        if (!(boolean) ArtemisAccess.Steps.CHECK_PROCESSING.invokeExact(system)) {
            float waited = reader.getIntervalSeconds();
            return reader.intervalTimer != null
                    && (waited > waitedBefore
                            || waited == waitedBefore + world.delta
                            || (list != null && !list.neededForCheck));
        }
        if (list != null && !list.neededForCheck) {
            showEvents(list);
        }
        ArtemisAccess.Steps.BEGIN.invokeExact(system);
        reader.reading = true;
        if (list == null) {
            ArtemisAccess.Steps.PROCESS_SYSTEM.invokeExact(system);
        } else {
            list.process();
        }
        ArtemisAccess.Steps.END.invokeExact(system);
        return false;
    }

    private void showEvents(EntityList list) {
        if (list.prepareEvents()) {
            updater.process();
        }
        list.show();
    }

    void beginTurn(SystemReader reader, boolean driven) {
        current = reader;
        inDrivenTurn = driven;
        log.entities.currentReader = reader;
        state.pollScope = reader.pollScope;
        log.precedingSystem = reader.index;
        reader.waitsForTicks = state.passKind == PassKind.FRAME && reader.everyFrame;
        if (reader.waitsForTicks) {
            state.local.polling.buttonLimit = order.getButtonLimit(reader);
        }
    }

    /** Ends the running turn, if there is one. */
    public void endTurn() {
        SystemReader reader = current;
        if (reader == null) {
            return;
        }
        if (reader.entityList != null) {
            reader.entityList.hide();
        }
        if (reader.reading) {
            reader.reading = false;
            reader.paused = false;

            reader.releasePassed();
            state.moveMarks(reader.pollScope);
        }
        if (state.tracer != null && inDrivenTurn) {
            readAllTags(reader);
        }
        current = null;
        inDrivenTurn = false;
        log.entities.currentReader = null;
        state.pollScope = getScopeBetweenTurns();
    }

    /** Under a foreign strategy, code that polls between the known turns is a system that runs once a pass. */
    private int getScopeBetweenTurns() {
        return foreignStrategy != null && state.guard.isInPass() ? PollWindow.LATEST_ROUTING : PollWindow.FRAME;
    }

    /** Lets a trace name a system that tags an event which it does not read. A long backlog would slow each turn. */
    public void readAllTags(@Nullable SystemReader suspect) {
        log.forEachRecord(256, record -> log.entities.readTag(record, suspect));
    }

    public boolean isInLateTurn() {
        return current != null && !current.early;
    }

    boolean isTurnOf(SystemReader reader) {
        return current == reader;
    }

    /** Returns whether a system that runs now was started by a strategy, rather than by another system or a handler. */
    boolean isBetweenTurns() {
        return !inDrivenTurn && !serving && (current == null || !current.inEventLoop);
    }

    /** Called by an {@code EventSystem} before it reads its events. */
    public void beginEvents(SystemReader reader) {
        if (foreignStrategy != null && isBetweenTurns()) {
            foreignStrategy.beginEvents(reader);
        }
        reader.reading |= current == reader;
        reader.inEventLoop = true;
    }

    /** Called by an {@code EventSystem} after it has read its events, or has thrown. */
    public void endEvents(SystemReader reader) {
        reader.inEventLoop = false;
        if (current != reader) {
            // The game has called process() by hand, outside the system's turn.
            reader.releasePassed();
        } else if (foreignStrategy != null) {
            foreignStrategy.endEvents(reader);
        }
    }

    /** Says whether the engine is serving receivers, who poll the running pass. */
    public void setServing(boolean isServing) {
        if (current != null) {
            endTurn();
        }
        serving = isServing;
        state.pollScope = serving ? PollWindow.PASS : getScopeBetweenTurns();
    }

    /** Ends the running turn, and delivers what has been published to the subscribers. */
    public void deliverPending() {
        if (current != null) {
            endTurn();
        }
        // A game's strategy may run systems before or after the plugin's, and so outside what counts as a pass.
        if (publisher.hasOwnEvents && state.current == state.local) {
            publisher.drainInbox();
        }
        if (!serving && queue.hasWork()) {
            setServing(true);
            try {
                queue.drain();
            } finally {
                setServing(false);
            }
        }
    }

    /**
     * Brings subscribers, event entities and Artemis's subscriptions up to date. Subscribers come first, so that an entity
     * gets the events that were aimed at it before its deletion.
     */
    public void flush() {
        deliverPending();
        updateEventEntities();
    }

    private void updateEventEntities() {
        int rounds = 0;
        do {
            if (rounds > 0) {
                deliverPending();
            }
            if (log.entities.hasBatch) {
                log.entities.applyBatch();
            }
            updater.process();
            if (log.retiredCount > 0 || !log.entities.removedIds.isEmpty()) {
                log.recycleRetired();
            }
        } while (queue.hasWork() && ++rounds < MAX_UPDATE_ROUNDS);
    }

    /** Processes the entity changes that the game has made, and nothing else. */
    public void updateEntities() {
        updater.process();
    }

    /** Pauses the systems that are disabled, so that they keep no event alive. */
    public void pauseDisabled() {
        for (int i = 0; i < readers.size(); i++) {
            if (!readers.get(i).unread.isEmpty() && mustPause(readers.get(i))) {
                readers.get(i).pause();
            }
        }
    }
}
