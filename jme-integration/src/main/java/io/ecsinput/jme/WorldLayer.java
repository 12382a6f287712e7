package io.ecsinput.jme;

import com.artemis.World;
import com.jme3.app.Application;
import io.ecsinput.FixedStep;
import io.ecsinput.action.Inputs;
import io.ecsinput.device.Devices;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A world's position in a stack of worlds, which most often holds only one. A layer is on while its app state is attached
 * and enabled. The topmost layer that is on gets the application's input, and passes it to the next one that is on.
 */
final class WorldLayer {
    private final World world;
    private final Devices devices;
    private final Inputs inputs;
    private final @Nullable FixedStep fixedStep;
    private final BooleanSupplier isRequested;
    private final BooleanSupplier isOn = this::isOn;
    private final Pads pads;
    private final Cursor cursor = new Cursor();
    private final List<GuiBridge> guis = new ArrayList<>();
    private @Nullable PadLayout padLayout;
    private @Nullable Application app;
    private @Nullable Connection connection;
    private boolean suspended;
    private boolean running;
    private boolean processing;
    private boolean cancelsToDeliver;

    // The neighbours in the order that the game stated.
    private @Nullable WorldLayer above;
    private @Nullable WorldLayer below;

    // The nearest layers above and below that are on.
    private @Nullable WorldLayer source;
    private @Nullable WorldLayer target;

    // jME updates states in the order of attaching, so a lower layer may have its turn first. It then runs the upper
    // one early, and that one skips its own turn.
    private boolean sourceHasRun;
    private boolean ranEarly;

    /** The fixed step is null if the game processes the world itself. */
    WorldLayer(World world, @Nullable FixedStep fixedStep, BooleanSupplier isRequested) {
        this.world = world;
        devices = world.getSystem(Devices.class);
        inputs = world.getSystem(Inputs.class);
        this.fixedStep = fixedStep;
        this.isRequested = isRequested;
        pads = new Pads(devices, inputs);
    }

    void setPadLayout(PadLayout layout) {
        if (connection != null) {
            throw new IllegalStateException("setPadLayout() came after the pads were read. Call it before attaching.");
        }
        padLayout = layout;
    }

    void setRawMouseMotion(boolean raw) {
        cursor.raw = raw;
    }

    void addGui(GuiBridge gui) {
        guis.add(gui);
        if (connection != null) {
            connection.guis.add(gui);
        }
    }

    void setBelow(@Nullable WorldLayer lower) {
        for (WorldLayer each = lower; each != null; each = each.below) {
            if (each == this) {
                throw new IllegalArgumentException("A state cannot be below itself. Pass input on in one direction.");
            }
        }
        if (lower != null && lower.above != null && lower.above != this) {
            throw new IllegalStateException("That state is below another already. Call passOnTo(null) on that one.");
        }
        WorldLayer previousLower = below;
        if (previousLower != null) {
            previousLower.above = null;
        }
        below = lower;
        if (lower != null) {
            lower.above = this;
        }
        rewire();
        if (previousLower != null) {
            previousLower.rewire();
        }
    }

    /** Starts or stops, according to the app state. */
    void follow(Application app) {
        this.app = app;
        suspended = false;
        rewire();
    }

    /** Stops even if the app state is still attached and enabled, which it is when the application ends. */
    void suspend() {
        suspended = true;
        rewire();
    }

    void update(float seconds) {
        if (ranEarly) {
            ranEarly = false;
        } else {
            run(seconds);
        }
    }

    void restoreListenerOrder() {
        if (connection != null) {
            connection.restoreListenerOrder();
        }
    }

    private void run(float seconds) {
        WorldLayer first = sourceHasRun ? null : source;
        if (first != null) {
            first.run(seconds);
            first.ranEarly = first.running;
        }
        sourceHasRun = false;
        try {
            if (fixedStep != null && isOn()) {
                processing = true;
                fixedStep.frame(seconds, isOn);
            }
        } finally {
            processing = false;
            deliverCancels();
        }
        if (target != null) {
            target.sourceHasRun = true;
        }
        updateCursor();
        restoreListenerOrder();
    }

    /** A lower world's contexts may have changed the cursor after the connected one ran. */
    private void updateCursor() {
        if (source != null) {
            source.updateCursor();
        } else if (connection != null) {
            connection.updateCursor();
        }
    }

    private boolean isOn() {
        return !suspended && isRequested.getAsBoolean() && !devices.isDisposed();
    }

    /** Connects the layers that are on. Cancels are delivered last, because their handlers may change the stack again. */
    private void rewire() {
        List<WorldLayer> stack = new ArrayList<>();
        for (WorldLayer each = top(); each != null; each = each.below) {
            stack.add(each);
            app = app == null ? each.app : app;
        }
        List<WorldLayer> on =
                stack.stream().filter(it -> app != null && it.isOn()).toList();
        for (WorldLayer each : stack) {
            int index = on.indexOf(each);
            each.app = app;
            each.source = index > 0 ? on.get(index - 1) : null;
            each.setTarget(index >= 0 && index + 1 < on.size() ? on.get(index + 1) : null);
            each.setRunning(index >= 0);
            if (index != 0) {
                each.disconnect();
            }
        }
        on.stream().findFirst().ifPresent(WorldLayer::connect);
        stack.forEach(WorldLayer::deliverCancels);
    }

    private WorldLayer top() {
        return above == null ? this : above.top();
    }

    private void setTarget(@Nullable WorldLayer next) {
        if (target != next && !devices.isDisposed()) {
            inputs.passOnTo(next == null ? null : next.inputs);
        }
        target = next;
    }

    private void setRunning(boolean on) {
        if (running == on) {
            return;
        }
        running = on;
        sourceHasRun = false;
        ranEarly = false;
        if (!devices.isDisposed() && app != null && app.getInputManager() != null) {
            Application host = app;
            devices.setKeyNames(key -> on ? Backend.keyName(host, key) : null);
            cancelsToDeliver |= !on;
        }
    }

    private void connect() {
        if (connection == null && app != null && app.getInputManager() != null) {
            connection = new Connection(app, devices, inputs, pads, cursor, padLayout);
            guis.forEach(connection.guis::add);
        }
    }

    private void disconnect() {
        if (connection != null) {
            connection.close();
            connection = null;
            if (!devices.isDisposed()) {
                devices.cancelHeld();
            }
        }
    }

    /** Runs a pass of no length, so that systems learn of the cancels too. A pass that is running ends first. */
    private void deliverCancels() {
        if (cancelsToDeliver && fixedStep != null && !processing && !devices.isDisposed()) {
            cancelsToDeliver = false;
            devices.setNextDelta(0);
            world.setDelta(0);
            processing = true;
            try {
                world.process();
            } finally {
                processing = false;
            }
        }
    }
}
