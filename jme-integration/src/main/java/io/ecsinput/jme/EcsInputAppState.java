package io.ecsinput.jme;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.jme3.app.Application;
import com.jme3.app.state.AppStateManager;
import com.jme3.app.state.BaseAppState;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.EveryFrame;
import io.ecsinput.FixedStep;
import io.ecsinput.action.Inputs;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Devices;
import java.util.Objects;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Feeds a world with jME's raw input, and processes it. It can be used as soon as it is constructed. A control that an
 * active context takes is kept from jME's own mappings, though not from a GUI. Disabling or detaching it cancels what
 * is held. Use it on jME's render thread.
 */
public final class EcsInputAppState extends BaseAppState {
    private enum Role {
        BUILDS,
        RUNS,
        FEEDS
    }

    private final World world;
    private final Role role;
    private final Devices devices;
    private final Inputs inputs;
    private final FixedStep fixedStep;
    private final WorldLayer layer;
    private volatile boolean attached;

    /** Whether it was attached again before the clean-up of its detaching, which must then spare the world. */
    private volatile boolean attachedAgain;

    /** Builds a world with no systems of the game's, for subscribers and polling. Detaching disposes it. */
    public EcsInputAppState() {
        this(new WorldConfigurationBuilder());
    }

    /** Builds a world of the game's systems, adding the plugin unless it is there. Detaching disposes the world. */
    public EcsInputAppState(WorldConfigurationBuilder systems) {
        this(new World(systems.dependsOn(EcsInputPlugin.class).build()), Role.BUILDS);
    }

    private EcsInputAppState(World world, Role role) {
        this.world = Objects.requireNonNull(world, "The world is null.");
        this.role = role;
        devices = world.getSystem(Devices.class);
        if (devices == null) {
            throw new IllegalStateException("EcsInputAppState needs the ecs-input plugin, which this world lacks. "
                    + "Add .with(new EcsInputPlugin()) to its WorldConfigurationBuilder.");
        }
        inputs = world.getSystem(Inputs.class);
        fixedStep = new FixedStep(world, 0);
        layer = new WorldLayer(world, role == Role.FEEDS ? null : fixedStep, () -> attached && isEnabled());
        var _ = startWarmUp();
    }

    /**
     * Does what {@link EcsInputPlugin#startWarmUp} does, and then the same for this module's code. Constructing the first
     * app state starts it too; call this early in {@code main} to make that faster.
     *
     * @return its completion, which the game need not wait for
     */
    public static Future<?> startWarmUp() {
        return WarmUp.startOnce();
    }

    /** Feeds and processes a world that the game built and will dispose. This state can be attached again and again. */
    public static EcsInputAppState running(World world) {
        return new EcsInputAppState(world, Role.RUNS);
    }

    /** Only feeds a world, which the game processes on the render thread. Cancels arrive in its next pass. */
    public static EcsInputAppState feeding(World world) {
        return new EcsInputAppState(world, Role.FEEDS);
    }

    /** Returns the world. */
    public World world() {
        return world;
    }

    /** Returns the world's contexts, players and polled state. */
    public Inputs inputs() {
        return inputs;
    }

    /** Returns the world's bus. */
    public EventBus bus() {
        return world.getSystem(EventBus.class);
    }

    /**
     * Runs the world's systems at a fixed rate, and those that are marked {@link EveryFrame} once a frame. With 0, the
     * default, all of them run once a frame. See {@link FixedStep}.
     */
    public void setTicksPerSecond(double ticksPerSecond) {
        fixedStepFor("setTicksPerSecond").setTicksPerSecond(ticksPerSecond);
    }

    /** Sets how many ticks one frame may catch up on; 5 by default. Time beyond that is lost, but input is not. */
    public void setMaxTicksPerFrame(int ticks) {
        fixedStepFor("setMaxTicksPerFrame").setMaxTicksPerFrame(ticks);
    }

    /**
     * Sets the game's speed; 1 by default. Under a fixed step it changes the number of ticks, and otherwise it multiplies
     * {@code world.delta}. Input and gestures keep to real time, so 0 is a pause that a key can end.
     */
    public void setTimeScale(float scale) {
        fixedStepFor("setTimeScale").setTimeScale(scale);
    }

    /** Returns the game's speed. */
    public float timeScale() {
        return fixedStep.timeScale();
    }

    /** Returns how far to blend from the previous tick's state to the latest, from 0 to 1. With no fixed step, 1. */
    public float interpolation() {
        return fixedStep.interpolation();
    }

    /** Replaces the source of standard pad layouts. Call it before attaching. */
    public void setPadLayout(PadLayout layout) {
        layer.setPadLayout(Objects.requireNonNull(layout, "The pad layout is null."));
    }

    /**
     * Sets whether a grabbed cursor reports the mouse's motion without the desktop's acceleration, where the platform can.
     * It does by default. Some virtual machines and remote desktops need it off.
     */
    public void setRawMouseMotion(boolean raw) {
        layer.setRawMouseMotion(raw);
    }

    /** Adds the bridge to a GUI library, at any time. Lemur and Nifty need none. Add it to each of several worlds. */
    public void addGui(GuiBridge gui) {
        layer.addGui(Objects.requireNonNull(gui, "The GUI bridge is null."));
    }

    /**
     * Puts another state's world below this one, whichever is attached first. This world runs first in each frame, and
     * what it takes arrives there consumed. While one of the two is disabled or detached the other gets the input
     * alone; such a change cancels what is held in the lower world.
     *
     * @param lower the other state, which may have a third below it, or null to part them
     */
    public void passOnTo(@Nullable EcsInputAppState lower) {
        layer.setBelow(lower == null ? null : lower.layer);
    }

    @Override
    public void stateAttached(AppStateManager states) {
        if (devices.isDisposed()) {
            throw new IllegalStateException("This EcsInputAppState's world was disposed. To pause it, call setEnabled("
                    + "false); to attach one again after detaching, make it with EcsInputAppState.running(world).");
        }
        attached = true;
        attachedAgain = isInitialized();
        // Tasks run before the frame's input, and initialize() only after it.
        states.getApplication().enqueue(() -> layer.follow(states.getApplication()));
    }

    @Override
    public void stateDetached(AppStateManager states) {
        attached = false;
        attachedAgain = false;
        states.getApplication().enqueue(() -> {
            layer.follow(states.getApplication());
            if (!isInitialized() && !attached) {
                disposeIfBuilt();
            }
        });
    }

    @Override
    protected void initialize(Application app) {
        attachedAgain = false;
        layer.follow(app);
    }

    @Override
    protected void onEnable() {
        layer.follow(getApplication());
    }

    @Override
    protected void onDisable() {
        layer.suspend();
    }

    @Override
    protected void cleanup(Application app) {
        if (!attachedAgain) {
            disposeIfBuilt();
        }
    }

    @Override
    public void update(float seconds) {
        layer.update(seconds);
    }

    /** Catches a GUI that a later app state set up in this frame. */
    @Override
    public void postRender() {
        layer.restoreListenerOrder();
    }

    private void disposeIfBuilt() {
        if (role == Role.BUILDS && !devices.isDisposed()) {
            world.dispose();
        }
    }

    private FixedStep fixedStepFor(String call) {
        if (role == Role.FEEDS) {
            throw new IllegalStateException(
                    call + "() needs a state that processes its world. Make it with EcsInputAppState.running(world).");
        }
        return fixedStep;
    }
}
