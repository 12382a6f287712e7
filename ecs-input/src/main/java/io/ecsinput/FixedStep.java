package io.ecsinput;

import com.artemis.World;
import io.ecsinput.internal.Engine;
import io.ecsinput.internal.EngineSystem;
import io.ecsinput.internal.InputPass;
import io.ecsinput.internal.event.ForeignStrategy;
import io.ecsinput.internal.event.InputClock;
import io.ecsinput.internal.event.SystemReader;
import io.ecsinput.internal.util.PassKind;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/**
 * Runs a world's systems in ticks of a fixed length, and those that are marked {@link EveryFrame} once a frame. Call
 * {@link #frame} in place of {@code world.process()}, on the world's thread.
 *
 * <p>Both sorts of system get each event, each press and each pixel of motion once. Subscribers get input in the frame
 * in which it comes, whether or not that frame has a tick.
 */
public final class FixedStep {
    /** Frame times are floats, so sixty frames of 1/60 s can fall a hair short of sixty ticks. */
    private static final double SLACK_SECONDS = 1e-6;

    private final World world;
    private final Engine engine;
    private double step;
    private int maxTicksPerFrame = 5;
    private float timeScale = 1;
    private boolean hasFrameSystems;

    /** How far the next tick has come, from 0 to 1. */
    private double progress;

    /** The real seconds that have gone by, and that no pass has put on the input clock yet. */
    private double unclocked;

    /** The seconds since a pass last took input from the devices. */
    private float unreported;

    /** Takes a world that has the plugin, and its rate. With a rate of 0, each frame is one pass of all systems. */
    public FixedStep(World world, double ticksPerSecond) {
        this.world = Objects.requireNonNull(world, "The world is null.");
        engine = EngineSystem.engineOf(world, "FixedStep");
        setTicksPerSecond(ticksPerSecond);
    }

    /** Changes the rate. With 0, each frame is one pass of all systems. */
    public void setTicksPerSecond(double ticksPerSecond) {
        requireAtLeast("setTicksPerSecond", ticksPerSecond, 0);
        ForeignStrategy foreign = engine.scheduler.foreignStrategy;
        for (SystemReader system : engine.scheduler.readers) {
            hasFrameSystems |= system.everyFrame;
            if (ticksPerSecond > 0 && system.everyFrame && foreign != null) {
                throw new IllegalStateException(
                        system + " is marked @EveryFrame, but the strategy " + foreign.describeCure());
            }
        }
        step = ticksPerSecond == 0 ? 0 : 1 / ticksPerSecond;
        progress = 0;
    }

    /**
     * Sets how many ticks one frame may catch up on; 5 by default, and that many times more in a game that is sped up.
     * Time beyond that is lost, but input is not.
     */
    public void setMaxTicksPerFrame(int ticks) {
        requireAtLeast("setMaxTicksPerFrame", ticks, 1);
        maxTicksPerFrame = ticks;
    }

    /**
     * Sets the game's speed; 1 by default. It changes how many ticks there are, and never their length. At 0, ticks go
     * on at their usual rate with a {@code world.delta} of 0. Gestures keep to real time at any speed.
     */
    public void setTimeScale(float scale) {
        requireAtLeast("setTimeScale", scale, 0);
        timeScale = scale;
    }

    /** Returns the game's speed. */
    public float timeScale() {
        return timeScale;
    }

    /** Returns how far to blend from the previous tick's state to the latest, from 0 to 1. With a rate of 0, it is 1. */
    public float interpolation() {
        return step == 0 ? 1 : (float) Math.clamp(progress, 0, 1);
    }

    /** Runs the ticks that fit into a frame of some real seconds, and then the systems that run once a frame. */
    public void frame(float seconds) {
        frame(seconds, () -> true);
    }

    /** Runs a frame, but only while a condition holds. It is tested before each pass. */
    public void frame(float seconds, BooleanSupplier goOn) {
        float length = seconds > 0 && Float.isFinite(seconds) ? seconds : 0;
        engine.state.beginFrame();
        try {
            if (!goOn.getAsBoolean()) {
                return;
            }
            if (step == 0 && engine.pass.tickHandler != null) {
                throw new IllegalStateException(
                        "A Rollback needs a fixed step. Call setTicksPerSecond() with more than 0.");
            }
            if (step == 0) {
                unclocked = length;
                pass(PassKind.WHOLE, length * timeScale);
            } else if (engine.input.deviceQueue.hasExclusiveSource()) {
                replay(length, goOn);
            } else {
                play(length, goOn);
            }
        } finally {
            engine.state.inFrame = false;
        }
    }

    private void play(float seconds, BooleanSupplier goOn) {
        unreported += seconds;
        double left = seconds;
        int ticks = 0;
        // A system or a handler may change the rate or the speed, so each tick looks at them anew.
        while (step > 0 && left + SLACK_SECONDS >= untilTick() && goOn.getAsBoolean()) {
            if (ticks++ >= mostTicks()) {
                // Catching up on a long stall would only cause the next one.
                left %= realSecondsPerTick();
                break;
            }
            double wait = untilTick();
            left -= wait;
            unclocked += wait;
            progress = 0;
            tick();
        }
        unclocked += left;
        progress += step == 0 ? 0 : left / realSecondsPerTick();
        // With no tick, this pass is what lets a menu answer.
        if ((hasFrameSystems || ticks == 0) && engine.scheduler.foreignStrategy == null && goOn.getAsBoolean()) {
            pass(PassKind.FRAME, seconds * timeScale);
        }
    }

    private void tick() {
        InputPass.TickHandler handler = engine.pass.tickHandler;
        if (handler == null) {
            pass(
                    engine.scheduler.foreignStrategy == null ? PassKind.TICK : PassKind.WHOLE,
                    timeScale == 0 ? 0 : (float) step);
        } else {
            // The tick systems are in the handler's domain, so this pass only takes in this machine's input.
            pass(PassKind.TICK, 0);
            handler.runTick((float) step);
        }
    }

    /** A recording says what each pass is and how long it took, so all that is left to do is to keep its pace. */
    private void replay(float seconds, BooleanSupplier goOn) {
        progress = Math.min(progress + seconds / step, mostTicks() + 1);
        while (engine.input.deviceQueue.hasExclusiveSource()
                && step > 0
                && (1 - progress) * step <= SLACK_SECONDS
                && goOn.getAsBoolean()) {
            world.process();
            progress -= engine.state.local.clock.delta / step;
        }
        progress = engine.input.deviceQueue.hasExclusiveSource() ? progress : 0;
    }

    private double realSecondsPerTick() {
        return timeScale == 0 ? step : step / timeScale;
    }

    private double untilTick() {
        return (1 - progress) * realSecondsPerTick();
    }

    private double mostTicks() {
        return Math.ceil(maxTicksPerFrame * (double) Math.max(1, timeScale));
    }

    private void pass(PassKind kind, float worldDelta) {
        InputClock clock = engine.state.local.clock;
        clock.nextFrameSeconds = unreported;
        clock.nextDelta = (float) Math.max(0, unclocked);
        unreported = 0;
        unclocked = Math.min(0, unclocked);
        engine.pass.run(engine.state.local, kind, worldDelta);
    }

    private static void requireAtLeast(String call, double value, double lowest) {
        if (!(value >= lowest) || Double.isInfinite(value)) {
            throw new IllegalArgumentException(
                    call + "(" + value + ") is impossible. Use a finite " + lowest + " or more.");
        }
    }
}
