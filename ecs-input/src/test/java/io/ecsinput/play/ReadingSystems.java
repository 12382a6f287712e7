package io.ecsinput.play;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Entity;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.EntityProcessingSystem;
import com.artemis.systems.IntervalIteratingSystem;
import com.artemis.systems.IteratingSystem;
import io.ecsinput.EveryFrame;
import io.ecsinput.device.Devices;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.event.Consumed;
import io.ecsinput.event.Event;
import io.ecsinput.event.EventSystem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Reading systems of every sort, before and after the one that acts. They consume, pause and throw as the play says.
 * Each must get its events once and in order, and an end for each press that it saw.
 */
final class ReadingSystems {
    /** What a reading system throws. */
    static final class InjectedException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** What one system does, and what it has seen. */
    private final class Probe {
        final String name;
        final boolean spy;
        final ExpectedEvents expected;
        final PairingChecker pairs;
        BaseSystem system;
        boolean consuming;
        boolean sittingOut;
        /** How many more events, beginnings and ends of turns it passes before it throws. If negative, it does not throw. */
        int stepsUntilThrow = -1;

        /** For how many more passes a pause may cost it events. Its turn may have come before the pause ended. */
        int passesOfPause;

        Probe(String name, boolean spy) {
            this.name = name;
            this.spy = spy;
            expected = new ExpectedEvents(name);
            pairs = new PairingChecker(name, checker);
            probes.add(this);
        }

        Aspect.Builder aspect() {
            return spy ? Aspect.all(Event.class) : Aspect.all(Event.class).exclude(Consumed.class);
        }

        void see(Object event, Runnable consume) {
            boolean isRelevant = checker.isRelevant(event) || (!spy && event instanceof KeyEvent);
            if (isRelevant && !runsInFrames()) {
                checker.tickLog.add(devices.pass() + " " + name + ": " + event);
            }
            pairs.see(event);
            if (spy || event instanceof Integer) {
                expected.see(event.toString(), checker);
            }
            checker.require(spy || !consumedBusEvents.contains(event), "a consumed event reached a later system");
            if (consuming) {
                checker.consumed(event, false);
                noteConsumed(event);
                consume.run();
            }
            if (isRelevant) {
                maybeThrow();
            }
        }

        void see(World world, int entity) {
            see(
                    world.getMapper(Event.class).get(entity).payload(),
                    () -> world.getMapper(Consumed.class).create(entity));
        }

        void maybeThrow() {
            if (stepsUntilThrow >= 0 && stepsUntilThrow-- == 0) {
                throw new InjectedException();
            }
        }

        boolean runsInFrames() {
            return system.getClass().isAnnotationPresent(EveryFrame.class);
        }

        boolean isPaused() {
            return sittingOut || !system.isEnabled();
        }
    }

    private static class Typed extends EventSystem<Object> {
        final Probe probe;

        Typed(Probe probe) {
            this.probe = probe;
            probe.system = this;
        }

        @Override
        protected boolean includesConsumed() {
            return probe.spy;
        }

        @Override
        protected boolean checkProcessing() {
            return !probe.sittingOut;
        }

        @Override
        protected void process(Object event) {
            probe.see(event, this::consume);
        }
    }

    private static class Plain extends IteratingSystem {
        final Probe probe;

        Plain(Probe probe) {
            super(probe.aspect());
            this.probe = probe;
            probe.system = this;
        }

        @Override
        protected boolean checkProcessing() {
            return !probe.sittingOut;
        }

        @Override
        protected void begin() {
            probe.maybeThrow();
        }

        @Override
        protected void process(int entity) {
            probe.see(world, entity);
        }
    }

    private static class Processing extends EntityProcessingSystem {
        final Probe probe;

        Processing(Probe probe) {
            super(probe.aspect());
            this.probe = probe;
            probe.system = this;
        }

        @Override
        protected boolean checkProcessing() {
            return !probe.sittingOut;
        }

        @Override
        protected void process(Entity entity) {
            probe.see(world, entity.getId());
        }

        @Override
        protected void end() {
            probe.maybeThrow();
        }
    }

    private static class Slow extends IntervalIteratingSystem {
        final Probe probe;

        Slow(Probe probe, float interval) {
            super(probe.aspect(), interval);
            this.probe = probe;
            probe.system = this;
        }

        @Override
        protected void process(int entity) {
            probe.see(world, entity);
        }
    }

    @EveryFrame
    private static final class Drawing extends Typed {
        Drawing(Probe probe) {
            super(probe);
        }
    }

    Devices devices;

    @EveryFrame
    private static final class Menu extends Typed {
        Menu(Probe probe) {
            super(probe);
        }
    }

    private final Setup setup;
    private final InvariantChecker checker;
    private final List<Probe> probes = new ArrayList<>();
    private final Set<Object> consumedBusEvents = new HashSet<>();

    ReadingSystems(Setup setup, InvariantChecker checker) {
        this.setup = setup;
        this.checker = checker;
    }

    void join(WorldConfigurationBuilder world, BaseSystem acting, Schedule schedule) {
        world.with(
                new Menu(new Probe("the menu system", false)),
                new Typed(new Probe("the first spy", true)),
                new Plain(new Probe("the first plain system", false)),
                new Slow(new Probe("the slow system", false), 0.15f),
                acting,
                new Typed(new Probe("the event system", false)) {},
                new Drawing(new Probe("the drawing system", false)),
                new Processing(new Probe("the processing system", false)),
                new Processing(new Probe("the processing spy", true)) {},
                new Slow(new Probe("the slow spy", true), 0.05f) {},
                new Plain(new Probe("the plain spy", true)) {});
        if (schedule == Schedule.RANDOM_RATES) {
            world.register(Schedule.randomRates());
        }
    }

    /** Takes each event as the first subscriber gets it. */
    void expect(Object event) {
        for (Probe probe : probes) {
            if (probe.spy || event instanceof Integer) {
                // Whether an end or a repeat must come depends on its press, which the pairs check.
                boolean followsAPress =
                        PairingChecker.isEnd(event) || event.toString().endsWith("REPEATED");
                probe.expected.add(event.toString(), probe.passesOfPause == 0 && !followsAPress);
            }
        }
    }

    void noteConsumed(Object event) {
        if (event instanceof Integer number && !probes.isEmpty()) {
            consumedBusEvents.add(event);
            consumedBusEvents.remove(number - 1000);
            probes.stream().filter(probe -> !probe.spy).forEach(probe -> probe.expected.markOptional(event.toString()));
        }
    }

    void noteReset() {
        probes.forEach(probe -> probe.expected.markAllOptional());
    }

    void make(Move move) {
        if (probes.isEmpty()) {
            return;
        }
        Probe probe = move.first(probes);
        switch (move.kind()) {
            case SYSTEM_THROWS -> probe.stepsUntilThrow = move.b() % 6;
            case CONSUME -> probe.consuming = move.b() % 3 == 0;
            default -> {
                // A frame system's checkProcessing() is asked once a frame, so its effect has the frame rate's timing.
                boolean isFrameTimed = probe.runsInFrames() && setup.has(Setup.Option.IGNORES_PER_PASS_EVENTS);
                probe.sittingOut = move.b() % 4 == 0 && !(probe.system instanceof Slow) && !isFrameTimed;
                probe.system.setEnabled(move.b() % 4 != 1);
                notePause(probe);
            }
        }
    }

    private static void notePause(Probe probe) {
        if (probe.isPaused()) {
            probe.passesOfPause = 4;
            probe.expected.markAllOptional();
        }
    }

    void afterPass(boolean threw) {
        for (Probe probe : probes) {
            probe.passesOfPause = Math.max(0, probe.passesOfPause - (threw ? 0 : 1));
            notePause(probe);
        }
    }

    /** Ends all pauses and exceptions. */
    void clearPausesAndFaults() {
        for (Probe probe : probes) {
            probe.sittingOut = false;
            probe.stepsUntilThrow = -1;
            probe.system.setEnabled(true);
        }
    }

    void requireAtRest() {
        for (Probe probe : probes) {
            probe.expected.requireComplete(checker);
            probe.pairs.requireAtRest(true);
        }
    }
}
