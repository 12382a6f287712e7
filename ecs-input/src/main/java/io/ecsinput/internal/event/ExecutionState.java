package io.ecsinput.internal.event;

import io.ecsinput.internal.util.Faults;
import io.ecsinput.internal.util.PassKind;
import io.ecsinput.internal.util.PendingChanges;
import io.ecsinput.internal.util.ThreadGuard;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a world is executing now: which domain, which kind of pass, and whose poll window applies. */
public final class ExecutionState {
    /** The cached routes of device events. */
    public interface Routes {
        void clear();
    }

    public final ThreadGuard guard = new ThreadGuard();
    public final Faults faults = new Faults();
    public final PendingChanges changes = new PendingChanges();
    public final ExecutionDomain local;
    final int systemCount;

    /** The game's systems by their IDs as readers. */
    final Map<Long, EventReader> systemsById = new HashMap<>();

    /** The domains that take part in passes, starting with the local one. */
    public ExecutionDomain[] domains;
    /** The domain of the running pass. Between passes it is the local one. */
    public ExecutionDomain current;
    /** The kind that the next pass will have, unless an observer sets another. */
    public PassKind nextKind = PassKind.WHOLE;
    /** The kind of the running pass. */
    public PassKind passKind = PassKind.WHOLE;
    /** Whether a fixed step is running the passes of one frame, which code outside the world polls as a whole. */
    public boolean inFrame;

    public PassObserver[] observers = {};
    /** Is set by {@link #setTracer}. */
    public @Nullable Tracer tracer;

    /** Is told of the bus events that nobody listens to. */
    @Nullable
    Consumer<Object> unheardObserver;

    /** Whether any of those three exists. While none does, a delivery tests only this. */
    public boolean isObserved;
    /**
     * Whether a pass may have work that most passes lack: timers, drivers' requests, delayed events, owed ends or a reset.
     * Whatever causes such work sets this, and each pass clears it unless some remains.
     */
    public boolean hasScheduledWork = true;

    public @Nullable Routes routes;

    int pollScope = PollWindow.FRAME;

    @SuppressWarnings("NullAway") // The domain only stores this object, and reads the fields that are set before it.
    public ExecutionState(int systemCount) {
        this.systemCount = systemCount;
        local = new ExecutionDomain(this);
        current = local;
        domains = new ExecutionDomain[] {local};
    }

    /** Returns whether the running code may poll and reset a domain. Only the local domain reaches the others. */
    public boolean canAccess(ExecutionDomain domain) {
        return current == local || current == domain;
    }

    /** Sets the domain and the kind of the next pass. Both rarely change, and a test is cheaper than a store. */
    public void select(ExecutionDomain domain, PassKind kind) {
        if (current != domain || passKind != kind || nextKind != kind) {
            current = domain;
            passKind = kind;
            nextKind = kind;
        }
    }

    /** Advances the running domain's clock. Subscribers have seen none of the new pass's input yet. */
    public void beginPass(float worldDelta) {
        current.clock.advance(passKind, worldDelta);
        moveMarks(PollWindow.PASS);
    }

    public void endPass() {
        pollScope = PollWindow.FRAME;
        guard.endPass();
    }

    public void beginFrame() {
        moveMarks(PollWindow.FRAME);
        inFrame = true;
    }

    /** Makes a scope's poll window empty in every domain. */
    void moveMarks(int scope) {
        for (ExecutionDomain domain : domains) {
            domain.polling.moveMark(scope);
        }
    }

    /** Adds an observer. Adding and removing replace the array, so they do not disturb a running notification. */
    public void addObserver(PassObserver observer) {
        observers = Stream.concat(Stream.of(observers), Stream.of(observer)).toArray(PassObserver[]::new);
        updateObserved();
    }

    public void removeObserver(PassObserver observer) {
        observers = Stream.of(observers).filter(other -> other != observer).toArray(PassObserver[]::new);
        updateObserved();
    }

    public void setTracer(@Nullable Tracer newTracer) {
        tracer = newTracer;
        updateObserved();
    }

    public void setUnheardObserver(Consumer<Object> observer) {
        unheardObserver = observer;
        updateObserved();
    }

    /** Call it after each change to who may get a device event. */
    void invalidateRoutes() {
        if (routes != null) {
            routes.clear();
        }
    }

    private void updateObserved() {
        isObserved = observers.length > 0 || tracer != null || unheardObserver != null;
        invalidateRoutes();
    }
}
